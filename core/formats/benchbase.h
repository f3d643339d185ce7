#pragma once

#include "core/data/result.h"
#include "core/formats/tool_output.h"

#include <QJsonObject>

namespace benchscope {

/// What the names of one execution's files share: `tpcc_2024-07-29` for `tpcc_2024-07-29.raw.csv`.
[[nodiscard]] QString benchBaseStem(const QString& fileName);
/// Whether the file repeats the windows for one type of transaction, as `STEM.results.NewOrder.csv` does.
[[nodiscard]] bool isForOneTransactionType(const QString& fileName);

/// Whether a text begins like a `.summary.json`.
[[nodiscard]] bool isBenchBaseSummary(const QString& head);
[[nodiscard]] Result<Run> readBenchBaseSummary(const QJsonObject& summary);

/// One row of a `.raw.csv`.
struct BenchBaseRequest {
    /// Unix time.
    std::int64_t startUs = 0;
    std::uint64_t latencyUs = 0;
};

/// The columns of one of BenchBase's CSV files.
class BenchBaseColumns {
public:
    /// Nothing unless the line is the header of a `.raw.csv`, `.samples.csv` or `.results.csv`.
    [[nodiscard]] static std::optional<BenchBaseColumns> of(const QString& header);

    /// Otherwise a row is a window of time.
    [[nodiscard]] bool hasRequests() const { return m_rate < 0; }
    /// Both give nothing for a row that is not as BenchBase writes it.
    [[nodiscard]] std::optional<BenchBaseRequest> request(const QString& row) const;
    /// Its time is the start of the window.
    [[nodiscard]] std::optional<RateReport> window(const QString& row) const;

private:
    [[nodiscard]] std::optional<double> numberIn(const QList<QStringView>& cells, qsizetype column) const;

    QChar m_separator;
    qsizetype m_count = 0;
    qsizetype m_time = -1;
    qsizetype m_rate = -1;
    qsizetype m_latency = -1;
    double m_latencyUnitMs = 1;
};

} // namespace benchscope
