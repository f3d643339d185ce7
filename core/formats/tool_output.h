#pragma once

#include "core/data/run.h"

namespace benchscope {

/// The rate that a tool reports for one interval of a run.
struct RateReport {
    /// The end of the interval: seconds since the start, or Unix time.
    double time = 0;
    double tps = 0;
    std::optional<double> latencyMs;
    double skipped = 0;
    qint64 line = 0;
};

/// What sysbench, HammerDB or BenchBase wrote in one place about one execution.
struct ToolOutput {
    Run run;
    /// In order of time.
    std::vector<RateReport> rates;
    std::optional<double> intervalS;
    /// What tells it from other executions, though it is no parameter.
    QStringList labels;
    qint64 line = 0;
    /// It only adds to a result that stands elsewhere.
    bool isSupplement = false;
    /// Why it cannot be used. Empty if it can.
    QString fault;
};

/// Follows a text for the lines of one tool. It takes only lines of the tool's exact forms.
class ToolReader {
public:
    ToolReader() = default;
    ToolReader(const ToolReader&) = delete;
    ToolReader& operator=(const ToolReader&) = delete;
    virtual ~ToolReader() = default;

    /// Tells whether the line is the tool's.
    virtual bool read(const QString& line, qint64 number) = 0;
    /// An output is added with its first line, and filled by the later ones.
    [[nodiscard]] const std::vector<ToolOutput>& outputs() const { return m_outputs; }

protected:
    std::vector<ToolOutput> m_outputs;
};

} // namespace benchscope
