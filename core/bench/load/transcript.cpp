#include "core/bench/load/transcript.h"

#include <QRegularExpression>

namespace benchscope::bench {

void Transcript::addLine(const QString& line) {
    constexpr int mostOtherLines = 2000;
    static const QRegularExpression aborted(R"(^(?:pgbench: \w+: )?client \d+ .*aborted)");
    const bool isProgress = line.startsWith("progress: ");
    if (isProgress) {
        m_rates.push_back(line.section(' ', 3, 3).toDouble());
    }
    m_inSummary = m_inSummary || line.startsWith("transaction type: ");
    if (isProgress || m_inSummary || line.contains(aborted) || ++m_otherLines <= mostOtherLines) {
        m_text += line;
    } else if (m_otherLines == mostOtherLines + 1) {
        m_text += "[...]\n";
    }
}

} // namespace benchscope::bench
