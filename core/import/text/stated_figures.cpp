#include "core/import/text/stated_figures.h"

#include "core/import/source/warnings.h"
#include "core/import/words/numbers.h"
#include "core/import/words/pattern.h"

#include <set>

namespace benchscope::reading {

namespace {

QRegularExpression withNumbers(QString pattern) {
    return anyCase(pattern.replace(u'@', u'(' + numberPattern() + u')'));
}

struct SummaryLine {
    TpsSummary summary;
    QString label;
};

std::optional<SummaryLine> summaryIn(const QString& line) {
    static const QRegularExpression shape =
        withNumbers(R"((?<![\w.,#])@\s*(?:±|\+/?-|\x{fffd})\s*@\s*(?:tps\s*)?\[([^\]]{9,120})\](?:\s*@\s*%)?)");
    static const QRegularExpression spaced(R"([,;]?\s+|;)");
    const auto match = line.contains(u'[') ? shape.match(line) : QRegularExpressionMatch();
    QStringList parts = match.captured(3).trimmed().split(spaced);
    parts = parts.size() == 1 ? parts.front().split(u',') : parts;
    if (parts.size() != 5) {
        return std::nullopt;
    }
    std::vector<double> figures;
    for (const QString& part : QStringList{match.captured(1), match.captured(2)} + parts) {
        const auto figure = parseNumber(part);
        if (!figure) {
            return std::nullopt;
        }
        figures.push_back(*figure);
    }
    if (!std::is_sorted(figures.begin() + 2, figures.end())) {
        return std::nullopt;
    }
    TpsSummary summary{figures[0], figures[1], figures[2], figures[3], figures[4], figures[5], figures[6]};
    if (const auto percent = parseNumber(match.capturedView(4))) {
        summary.stallShare = *percent / 100;
    }
    return SummaryLine{summary, line.left(match.capturedStart()).trimmed()};
}

class StatedReader {
public:
    StatedReader(const Source& source, std::vector<Found>& runs) : m_source(source), m_runs(runs) {
        for (std::size_t index = 0; index < runs.size(); ++index) {
            m_rows[u'#' + runs[index].rowNumber] = index;
        }
    }

    void read(const Line& line) {
        static const QRegularExpression threshold = withNumbers(R"((?:<=?|≤)\s*@\s*tps)");
        if (line.text.size() > 300) {
            return;
        }
        if (const auto stated = summaryIn(line.text)) {
            addSummary(*stated, line);
        } else if (const auto match = threshold.match(line.text); match.hasMatch() && line.text.contains(u'[')) {
            m_stallTps = parseNumber(match.capturedView(1));
        } else if (!readRate(line)) {
            m_captions.see(line.text);
        }
    }

private:
    Found& addRun(const Line& line, const QString& label) {
        Found& found = m_runs.emplace_back(Found{.kind = Found::Kind::Figures,
                                                 .source = m_source,
                                                 .line = line.number,
                                                 .quoteDepth = line.quoteDepth,
                                                 .caption = m_captions.takeForResult()});
        const Label read = readLabel(label);
        found.caption.add(read);
        found.run.params = read.params;
        return found;
    }

    bool readRate(const Line& line) {
        static const QRegularExpression rate = withNumbers(
            R"(^(.{1,80}?)\s*(?:[:=：→]|[-=]>|\s[-–—]\s)[\s*~]*@[\s*]*(k\s?)?tps\b[\s*.,;]*(?:[(,]?\s*(?:lat\w*\s*)?@\s*ms\b)?)"
            R"((?:\W.{0,40}|$))");
        const auto match =
            line.text.contains(u"tps", Qt::CaseInsensitive) ? rate.match(line.text) : QRegularExpressionMatch();
        const auto tps = parseNumber(match.capturedView(2));
        if (!(tps >= 0)) {
            return false;
        }
        Found& found = addRun(line, match.captured(1));
        found.run.tps = match.hasCaptured(3) ? *tps * 1000 : tps;
        found.run.latencyAvgMs = parseNumber(match.capturedView(4));
        found.doubtful = true;
        for (const QString& number : {match.captured(2), match.captured(4)}) {
            if (isAmbiguous(number) && number.contains(u',')) {
                warn(found.run.warnings, ambiguousNumber(number, *parseNumber(number), line.number));
            }
        }
        m_lastRateLine = line.number;
        return true;
    }

    void addSummary(SummaryLine stated, const Line& line) {
        constexpr qint64 mostLinesApart = 6;
        if (m_stallTps && stated.summary.stallShare) {
            stated.summary.stallTps = m_stallTps;
        } else {
            stated.summary.stallShare.reset();
        }

        const auto row = stated.label.size() > 1 ? m_rows.find(stated.label) : m_rows.end();
        // A finding or a reply may quote the line again.
        if (!m_said.insert({stated.summary.mean, stated.summary.stddev}).second && row == m_rows.end() &&
            !m_lastRateLine) {
            return;
        }

        const bool followsRate = m_lastRateLine && line.number - *m_lastRateLine <= mostLinesApart;
        Found& found = row != m_rows.end() ? m_runs[row->second]
                       : followsRate       ? m_runs.back()
                                           : addRun(line, stated.label);
        found.run.statedSummary = stated.summary;
        if (row == m_rows.end()) {
            found.run.tps = found.run.tps.value_or(stated.summary.mean);
        }
        found.doubtful = false;
        m_lastRateLine.reset();
    }

    const Source& m_source;
    std::vector<Found>& m_runs;
    std::map<QString, std::size_t> m_rows;
    std::set<std::pair<double, double>> m_said;
    Captions m_captions;
    std::optional<double> m_stallTps;
    std::optional<qint64> m_lastRateLine;
};

} // namespace

void readStatedFigures(std::span<const Line> lines, const Source& source, std::vector<Found>& runs) {
    StatedReader reader(source, runs);
    for (const Line& line : lines) {
        reader.read(line);
    }
}

} // namespace benchscope::reading
