#include "core/import/text/stated_figures.h"

#include "core/data/text.h"
#include "core/import/source/warnings.h"
#include "core/import/table/figures.h"
#include "core/import/text/draft.h"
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
        withNumbers(R"((?<![\w.,#])@\s*(?:±|\+/?-)\s*@\s*(?:tps\s*)?\[([^\]]{9,120})\](?:\s*@\s*%)?)");
    static const QRegularExpression spaced(R"([,;]?\s+|;)");
    const auto match = line.contains(u'[') ? shape.match(line) : QRegularExpressionMatch();
    QStringList parts = match.captured(3).trimmed().split(spaced);
    if (parts.size() == 1) {
        parts = parts.front().split(u',');
    }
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

struct StatedAverage {
    QString label;
    QString number;
    /// Nothing if the line does not say of what.
    std::optional<Heading> meaning;
};

/// "average TPS: 66225.3".
std::optional<StatedAverage> averageIn(const QString& line) {
    static const QRegularExpression average =
        withNumbers(R"(^(.{0,60}?)\b(?:average|avg|mean|median)[\s_.]*(\p{L}*)[\s*]*[:=][\s*]*@[\s*]*(\p{L}*)[\s.]*$)");
    const auto match = average.match(line);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return StatedAverage{match.captured(1), match.captured(3), resultNamedIn(line)};
}

/// Whether a figure, as far as its digits go, is the mean or the median of others.
bool isAverageOf(const QString& number, std::vector<double> figures) {
    std::ranges::sort(figures);
    const double mean = meanOfFigures(figures);
    const double median = medianOfSorted(figures);
    const double stated = parseNumber(number).value_or(-1);
    return std::min(std::abs(stated - mean), std::abs(stated - median)) <= lastDigitOf(stated);
}

class StatedReader {
public:
    StatedReader(const Candidate& model, const ImportOptions& options) : m_model(model), m_options(options) {}

    void read(const Line& line) {
        static const QRegularExpression threshold = withNumbers(R"((?:<=?|≤)\s*@\s*tps)");
        static const QRegularExpression bareFigure = withNumbers(R"(^\s*@\s*$)");
        if (line.text.size() > 300) {
            return;
        }
        if (line.text.contains(bareFigure) && parseNumber(line.text.trimmed()) >= 0) {
            m_list.push_back(line);
            return;
        }

        const auto average = averageIn(line.text);
        if (endList(average)) {
            leaveOut(line, Tr::tr("it is the average of the figures above it"));
        } else if (average && average->meaning) {
            addFigure(line, average->label, average->number, *average->meaning).doubt = remarkDoubt();
        } else if (const auto stated = summaryIn(line.text)) {
            addSummary(*stated, line);
        } else if (const auto match = threshold.match(line.text); match.hasMatch() && line.text.contains(u'[')) {
            m_stallTps = parseNumber(match.capturedView(1));
            m_evidence.noteRead(line.number);
        } else if (!readRate(line)) {
            m_captions.see(line.text);
        }
    }

    [[nodiscard]] Evidence finish() {
        endList(std::nullopt);
        return std::move(m_evidence);
    }

private:
    void leaveOut(const Line& line, const QString& reason) {
        m_evidence.leftOut.push_back({.cause = reason, .file = m_model.source.path, .line = line.number});
    }

    Candidate& addRun(const Line& line, const QString& label) {
        Candidate& found = m_evidence.runs.emplace_back(m_model);
        m_evidence.noteRead(line.number);
        found.line = line.number;
        found.quoteDepth = line.quoteDepth;
        found.caption = m_captions.takeForResult();
        found.caption.params.insert(m_model.caption.params.begin(), m_model.caption.params.end());

        const Label read = readLabel(label);
        found.caption.add(read);
        found.run.params = read.params;
        return found;
    }

    Candidate& addFigure(const Line& line, const QString& label, const QString& number, const Heading& meaning) {
        Candidate& found = addRun(line, label);
        const double unit = meaning.isTime() ? meaning.unitMs.value_or(1) : 1;
        const double value = figureOf(number, line, found.run).value_or(0);
        setFigure(found.run, meaning.key, value * meaning.factor * unit);
        return found;
    }

    /// A guess gives `run` a warning.
    std::optional<double> figureOf(const QString& number, const Line& line, Run& run) const {
        if (isAmbiguous(number) && number.contains(u',')) {
            if (m_options.decimalMark) {
                return parseNumber(number, *m_options.decimalMark);
            }
            warn(run.warnings, ambiguousNumber(number, *parseNumber(number), line.number));
        }
        return parseNumber(number);
    }

    /// Tells whether `average` is that of the list.
    bool endList(const std::optional<StatedAverage>& average) {
        const std::vector<Line> list = std::exchange(m_list, {});
        if (list.size() < 2) {
            // One number alone is the value of a loop.
            std::ranges::for_each(list, [&](const Line& line) { m_captions.see(line.text); });
            return false;
        }

        std::vector<double> figures;
        for (const Line& line : list) {
            figures.push_back(*parseNumber(line.text.trimmed()));
        }
        const bool hasAverage = average && isAverageOf(average->number, figures);
        const QString caption = m_captions.nearby().value(0);
        std::optional<Heading> meaning = hasAverage ? average->meaning : std::nullopt;
        if (!meaning && caption.size() <= longestLabel) {
            meaning = resultNamedIn(caption);
        }
        if (!meaning && !m_options.cells.isEmpty()) {
            meaning = resultCalled(m_options.cells);
        }

        if (!meaning) {
            leaveOut(list.front(),
                     Tr::tr("nothing says what the figures of this list are; say it with --cells METRIC"));
            return false;
        }
        for (const Line& line : list) {
            addFigure(line, {}, line.text.trimmed(), *meaning);
        }
        return hasAverage;
    }

    bool readRate(const Line& line) {
        static const QRegularExpression rate = withNumbers(
            R"(^(.{1,80}?)\s*(?:[:=：→]|[-=]>|\s[-–—]\s)[\s*~]*@[\s*]*(k\s?)?tps\b[\s*.,;]*(?:[(,]?\s*(?:lat\w*\s*)?@\s*ms\b)?)"
            R"((?:\W.{0,40}|$))");
        const auto match =
            line.text.contains(u"tps", Qt::CaseInsensitive) ? rate.match(line.text) : QRegularExpressionMatch();
        if (!(parseNumber(match.capturedView(2)) >= 0)) {
            return false;
        }

        const Heading meaning{.key = figure::tps, .factor = match.hasCaptured(3) ? 1000.0 : 1.0};
        Candidate& found = addFigure(line, match.captured(1), match.captured(2), meaning);
        found.run.latencyAvgMs = figureOf(match.captured(4), line, found.run);
        found.doubt = remarkDoubt();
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

        const bool isNew = m_said.insert({stated.summary.mean, stated.summary.stddev}).second;
        if (!isNew && !m_lastRateLine) {
            leaveOut(line, Tr::tr("it quotes a line that was read"));
            return;
        }

        const bool followsRate = m_lastRateLine && line.number - *m_lastRateLine <= mostLinesApart;
        Candidate& found = followsRate ? m_evidence.runs.back() : addRun(line, stated.label);
        m_evidence.noteRead(line.number);
        found.run.statedSummary = stated.summary;
        found.run.tps = found.run.tps.value_or(stated.summary.mean);
        found.doubt = followsRate ? QString() : Tr::tr("the line may describe a run that stands elsewhere");
        m_lastRateLine.reset();
    }

    const Candidate& m_model;
    const ImportOptions& m_options;
    Evidence m_evidence;
    /// The bare figures since the last other line.
    std::vector<Line> m_list;
    std::set<std::pair<double, double>> m_said;
    Captions m_captions;
    std::optional<double> m_stallTps;
    std::optional<qint64> m_lastRateLine;
};

} // namespace

Evidence readStatedFigures(std::span<const Line> lines, const Candidate& model, const ImportOptions& options) {
    StatedReader reader(model, options);
    for (const Line& line : lines) {
        reader.read(line);
    }
    return reader.finish();
}

} // namespace benchscope::reading
