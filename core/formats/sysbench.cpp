#include "core/formats/sysbench.h"

#include "core/data/keys.h"
#include "core/data/secrets.h"
#include "core/data/text.h"
#include "core/data/warnings.h"

#include <QProcess>
#include <QRegularExpression>

#include <cmath>

namespace benchscope {
namespace {

/// A space stands for any blanks, and # for a number that is captured. A logger may have put words before the line.
QRegularExpression sysbenchLine(QString form) {
    form.replace(u' ', R"(\s+)").replace(u'#', R"((\d{1,12}(?:\.\d+)?))");
    return QRegularExpression(R"((?:^|\s)(?:)" + form + u')', QRegularExpression::CaseInsensitiveOption);
}

std::uint64_t wholeMicroseconds(double ms) {
    return static_cast<std::uint64_t>(std::min<double>(std::round(ms * 1000), latency_bucket::maxLatencyUs));
}

} // namespace

bool SysbenchReader::read(const QString& line, qint64 number) {
    static const QRegularExpression opening =
        sysbenchLine(R"(sysbench \d\.\d[\w.-]*(?:: multi| \(using)|Running the test with following options:)");
    static const QRegularExpression heading = sysbenchLine(R"(SQL statistics:|Latency histogram \(values are in m)");
    static const QRegularExpression message = sysbenchLine(
        R"(Initializing (?:random|worker)|Report intermediate|Threads started|Warming up|Random number generator|)"
        R"((?:Creating|Dropping) (?:table|a secondary)|Inserting \d+ records|value -+ distribution|\[\s*\d+s\s*\] queue|)"
        R"((?:queries performed|(?:General|OLTP test) statistics|Throughput|Latency \(ms\)|response time|)"
        R"(Threads fairness):\s*$)");
    static const QRegularExpression cue(
        R"(sysbench|running the test|SQL statistics|latency histogram|s \] thds|s\] threads|per sec)",
        QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestMessage = 300;
    if (!m_hasBegun && !line.contains(cue)) {
        return false;
    }

    if (readCommand(line) || line.contains(opening)) {
        m_hasBegun = true;
        m_isOpen = false;
        return true;
    }
    if (line.contains(heading)) {
        m_isOpen = m_isOpen && !m_figures.contains("transactions");
        outputAt(number);
        return true;
    }
    if (m_isOpen && line.startsWith(u"FATAL: ")) {
        warn(m_outputs.back().run.warnings, {code::aborted, Reason::Quoted, {line.left(longestMessage).simplified()}});
        return true;
    }
    return readInterval(line, number) || readBucket(line) || readFigure(line, number) ||
           (m_hasBegun && line.contains(message));
}

ToolOutput& SysbenchReader::outputAt(qint64 number) {
    m_hasBegun = true;
    if (!m_isOpen) {
        m_isOpen = true;
        m_outputs.push_back(m_commanded);
        m_outputs.back().line = number;
        m_outputs.back().run.provenance.facts.try_emplace(fact::transactionType, "sysbench");
        m_buckets.clear();
        m_figures.clear();
    }
    return m_outputs.back();
}

bool SysbenchReader::readCommand(const QString& line) {
    static const QRegularExpression call(R"((?<![\w.-])sysbench((?:\s+[^\s|;&>]+)*?\s+run(?:\s+--[^\s|;&>]+)*))");
    static const QRegularExpression option(R"(^--([a-z][\w-]*)=([^$]+)$)");
    static const QRegularExpression place("-(?:host|port|db)$");
    static const QRegularExpression noSetting("^(?:pgsql|mysql|report|verbosity|percentile|histogram|rand-seed|"
                                              "(?:num-)?threads|(?:max-|warmup-)?time|events|rate|db-driver)");
    const auto match = line.contains(u"sysbench") ? call.match(line) : QRegularExpressionMatch();
    if (!match.captured(1).contains(u"--")) {
        return false;
    }

    m_commanded = {};
    for (const QString& word : QProcess::splitCommand(match.captured(1))) {
        const auto setting = option.match(QString(word).replace(u'_', u'-'));
        const QString name = setting.captured(1);
        const QString value = word.section(u'=', 1);
        if (name.contains(place)) {
            m_commanded.labels << withoutSecrets(name.section(u'-', -1) + u'=' + value);
        } else if (!name.isEmpty() && !name.contains(noSetting)) {
            const QString key = QString(name).replace(u'-', u'_');
            m_commanded.run.params[key] = paramValue(key, value);
        } else if (!word.startsWith(u'-') && !word.contains(u'$') && word != "run") {
            const QString workload = word.section(u'/', -1).remove(".lua");
            m_commanded.run.provenance.facts[fact::transactionType] = "sysbench " + workload;
        }
    }
    return true;
}

bool SysbenchReader::readInterval(const QString& line, qint64 number) {
    static const QRegularExpression start = sysbenchLine(R"(\[\s*#s\s*\] (?:thds|threads): #,? (?:tps: #,? )?)");
    const auto match = start.match(line);
    if (!match.hasMatch()) {
        return false;
    }

    const double time = match.captured(1).toDouble();
    if (m_isOpen) {
        const std::vector<RateReport>& earlier = m_outputs.back().rates;
        const bool startsAgain = !earlier.empty() && time < earlier.back().time;
        m_isOpen = !startsAgain && !m_figures.contains("transactions");
    }

    ToolOutput& output = outputAt(number);
    output.run.params.try_emplace(param::clients, match.captured(2).toDouble());
    if (match.hasCaptured(3)) {
        output.rates.push_back({.time = time, .tps = match.captured(3).toDouble(), .line = number});
    } else {
        output.fault = fill(Tr::tr("line %1 gives no tps as sysbench writes it"), number);
    }
    return true;
}

bool SysbenchReader::readBucket(const QString& line) {
    static const QRegularExpression bucket = sysbenchLine(R"(# \|\** (\d{1,12})\s*$)");
    const auto match = m_isOpen && m_figures.empty() ? bucket.match(line) : QRegularExpressionMatch();
    if (match.captured(2).toULongLong() > 0) {
        m_buckets[wholeMicroseconds(match.captured(1).toDouble())] += match.captured(2).toULongLong();
    }
    return match.hasMatch();
}

bool SysbenchReader::readFigure(const QString& line, qint64 number) {
    static const QRegularExpression result = sysbenchLine(R"(transactions: # \(# per sec\.\)\s*$)");
    static const QRegularExpression setting =
        sysbenchLine(R"((?:Number of threads: #|Target transaction rate: #/sec)\s*$)");
    static const QRegularExpression labelled = sysbenchLine(
        R"((?:approx\. )?(transactions|min|avg|max|sum|\d\d?(?:th)? percentile|total time|time elapsed|read|write|other|)"
        R"(total|queries|ignored errors|reconnects|total number of events|events[/ ][^:]+|execution time[^:]*|)"
        R"(total time taken[^:]*|read/write requests|other operations):\s+(\d.*))");
    static const QRegularExpression figure = sysbenchLine(R"(^#(?:m?s)?\s*$)");
    static const QRegularExpression used("^(?:transactions|min|avg|max|sum|.*percentile|total time|time elapsed)$");

    // pgbench has a line for its threads too, so this one counts only after sysbench has begun.
    if (const auto match = setting.match(line); match.hasMatch() && m_hasBegun && (!m_isOpen || m_figures.empty())) {
        const bool isRate = match.hasCaptured(2);
        outputAt(number).run.params[isRate ? param::rate : param::clients] = match.captured(isRate ? 2 : 1).toDouble();
        return true;
    }

    if (const auto match = result.match(line); match.hasMatch()) {
        m_isOpen = m_isOpen && !m_figures.contains("transactions");
        outputAt(number).run.tps = match.captured(2).toDouble();
        setFigure("transactions", match.captured(1).toDouble());
        return true;
    }

    const auto match = m_isOpen ? labelled.match(line) : QRegularExpressionMatch();
    const QString label = match.captured(1).simplified().toLower();
    if (label.startsWith("execution time")) {
        m_isOpen = false;
        m_hasBegun = false;
    } else if (label.contains(used)) {
        const auto value = figure.match(match.captured(2));
        if (value.hasMatch() && label != "transactions") {
            setFigure(label, value.captured(1).toDouble());
        } else {
            m_outputs.back().fault = fill(Tr::tr("the number on line %1 is not spelled as sysbench writes it"), number);
        }
    }
    return match.hasMatch();
}

void SysbenchReader::setFigure(const QString& label, double value) {
    Run& run = m_outputs.back().run;
    m_figures[label] = value;

    // A latency of 0.00 is below what sysbench can print, or was not measured.
    if (label == "transactions") {
        run.transactions = std::llround(value);
    } else if (label == "total time" || label == "time elapsed") {
        run.metrics[metric::durationS] = std::round(value);
    } else if (label == "sum") {
        setHistogram();
    } else if (value > 0 && label == "avg") {
        run.latencyAvgMs = value;
    } else if (value > 0 && label.endsWith("percentile")) {
        run.metrics[fill("p%1_ms", label.section(u' ', 0, 0).remove("th"))] = value;
    } else if (value > 0) {
        run.metrics["latency_" + label + "_ms"] = value;
    }
}

void SysbenchReader::setHistogram() {
    if (m_buckets.empty() || !m_figures.contains("min") || !m_figures.contains("max")) {
        return;
    }

    // The outer buckets may lie beyond the extremes of the summary, which are the exact ones.
    LatencyMoments moments{.sumUs = m_figures["sum"] * 1000, .minUs = wholeMicroseconds(m_figures["min"])};
    moments.maxUs = std::max(moments.minUs, wholeMicroseconds(m_figures["max"]));
    std::vector<LatencyHistogram::Bucket> buckets;
    for (const auto& [written, count] : m_buckets) {
        const std::uint64_t latencyUs = std::clamp(written, moments.minUs, moments.maxUs);
        const std::size_t index = latency_bucket::indexOf(latencyUs);
        if (buckets.empty() || buckets.back().index != index) {
            buckets.push_back({index, 0});
        }
        buckets.back().count += count;
        moments.count += count;
        moments.sumSquaresUs += std::pow(static_cast<double>(latencyUs), 2) * static_cast<double>(count);
    }

    // A paste may have left out the middle of the histogram.
    Run& run = m_outputs.back().run;
    const double counted = static_cast<double>(run.transactions.value_or(0));
    if (std::abs(static_cast<double>(moments.count) - counted) <= counted / 100) {
        run.latency = LatencyHistogram(moments, buckets);
        run.metrics.erase("latency_min_ms");
        run.metrics.erase("latency_max_ms");
    } else {
        warn(run.warnings, warningOf(Reason::HistogramIncomplete, moments.count, counted));
    }
}

} // namespace benchscope
