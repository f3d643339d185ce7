#pragma once

#include "core/import/evidence/evidence.h"
#include "core/import/evidence/options.h"
#include "core/import/words/lines.h"

namespace benchscope::reading {

/// Reads one file of monitoring, a line at a time.
class MonitorReader {
public:
    virtual ~MonitorReader() = default;

    [[nodiscard]] virtual Result<void> read(const Line& line) = 0;
    [[nodiscard]] virtual Result<Evidence> finish() = 0;
};

/// Null unless `head`, the first lines of a file, shows it to be of that kind.
using Monitor = std::unique_ptr<MonitorReader>(std::span<const Line> head, const Source& source,
                                               const ImportOptions& options);

Monitor vmstatReader;
Monitor iostatReader;
Monitor iostatJsonReader;
/// For CSV and psql's output, with a time in a column or in the titles of `\watch`.
Monitor sampledTableReader;

/// Whether a line speaks of a benchmark's results, as in a mail that also quotes a monitor.
[[nodiscard]] bool mentionsResults(std::span<const Line> head);

/// What blanks part.
[[nodiscard]] QList<QStringView> fieldsOf(QStringView line);

/// Digits, with a point or a comma before the decimals. It is several times quicker than `parseNumber`.
[[nodiscard]] std::optional<double> plainNumber(QStringView text);

/// Nothing unless all are plain numbers.
[[nodiscard]] std::optional<std::vector<double>> plainNumbers(std::span<const QStringView> fields);

} // namespace benchscope::reading
