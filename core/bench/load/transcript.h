#pragma once

#include <QString>

#include <vector>

namespace benchscope::bench {

/// What one pgbench prints, as it comes. Of a flood of notices it keeps only the start.
class Transcript {
public:
    void addLine(const QString& line);

    [[nodiscard]] const QString& text() const { return m_text; }
    /// The tps of each progress line so far.
    [[nodiscard]] const std::vector<double>& rates() const { return m_rates; }

private:
    QString m_text;
    std::vector<double> m_rates;
    int m_otherLines = 0;
    bool m_inSummary = false;
};

} // namespace benchscope::bench
