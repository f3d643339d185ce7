#pragma once

#include "core/formats/tool_output.h"

namespace benchscope {

/// Reads HammerDB's TPROC-C: a result for each step of a sweep, and its transaction counter and time profile as
/// supplements.
class HammerDbReader : public ToolReader {
public:
    bool read(const QString& line, qint64 number) override;

private:
    bool readUserLine(const QString& line);
    bool readResult(const QString& line, qint64 number);
    bool readCounter(const QString& line, qint64 number);
    bool readProfile(const QString& line, qint64 number);

    /// What the users have said of the step whose result is still to come.
    Run m_step;
    /// The places in the outputs of what further lines may add to.
    std::optional<std::size_t> m_result;
    std::optional<std::size_t> m_counter;
    std::optional<std::size_t> m_profile;
    /// The counter's first and last reading, on its own clock.
    double m_counterStart = 0;
    double m_counterEnd = 0;
};

} // namespace benchscope
