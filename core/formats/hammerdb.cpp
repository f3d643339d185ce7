#include "core/formats/hammerdb.h"

#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/data/warnings.h"
#include "core/formats/time_zones.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>

namespace benchscope {
namespace {

constexpr double secondsPerMinute = 60;

/// A # stands for a whole number that is captured.
QRegularExpression hammerDbLine(QString form) {
    return QRegularExpression(form.replace(u'#', R"((\d{1,12}))"), QRegularExpression::CaseInsensitiveOption);
}

} // namespace

bool HammerDbReader::read(const QString& line, qint64 number) {
    static const QRegularExpression heading = hammerDbLine(R"(Hammerdb [\w ]*(?:Log|Report) @ |^(?:\+-){9})");
    static const QRegularExpression end = hammerDbLine(R"(^\s*ALL VIRTUAL USERS COMPLETE)");
    static const QRegularExpression cue =
        hammerDbLine(R"(Vuser|Hammerdb|Timestamp|Virtual User|tpm|NOPM|PROC:|CALLS:|P99:|\+-\+-)");
    if (!line.contains(cue)) {
        return false;
    }
    if (line.contains(heading)) {
        m_counter.reset();
        m_profile.reset();
        return true;
    }
    if (line.contains(end)) {
        m_step = {};
        m_result.reset();
        return true;
    }
    return readResult(line, number) || readUserLine(line) || readCounter(line, number) || readProfile(line, number);
}

bool HammerDbReader::readUserLine(const QString& line) {
    static const QRegularExpression user = hammerDbLine(
        R"((?:^|\s)(?:Vuser \d+(?::| created)|Timestamp \d+ @ |Error in Virtual User \d|\d+ Virtual Users Created))");
    static const QRegularExpression users = hammerDbLine(":# (Active )?Virtual Users configured");
    static const QRegularExpression length = hammerDbLine("(?:(rampup time)|test period) of # (?:in )?minutes");
    static const QRegularExpression failure = hammerDbLine("FINISHED FAILED|Error in Virtual User");
    constexpr qsizetype longestMessage = 300;
    if (!line.contains(user)) {
        return false;
    }

    if (const auto count = users.match(line); count.hasMatch()) {
        // Without "Active", the count includes the monitor.
        m_step.params[param::clients] = count.captured(1).toDouble() - (count.hasCaptured(2) ? 0 : 1);
    } else if (const auto minutes = length.match(line); minutes.hasMatch()) {
        m_step.metrics[minutes.hasCaptured(1) ? metric::warmupS : metric::durationS] =
            minutes.captured(2).toDouble() * secondsPerMinute;
        m_result.reset();
    } else if (line.contains(failure)) {
        const QString message = line.left(longestMessage).simplified();
        Run& run = m_result ? m_outputs[*m_result].run : m_step;
        warn(run.warnings, {code::aborted, Reason::Quoted, {message}});
    }
    return true;
}

bool HammerDbReader::readResult(const QString& line, qint64 number) {
    static const QRegularExpression start = hammerDbLine(R"(TEST RESULT\s*:\s*System achieved )");
    static const QRegularExpression orders = hammerDbLine("(?:achieved|at) # NOPM");
    static const QRegularExpression transactions = hammerDbLine(R"((?:achieved|from) # (?!NOPM)(\p{L}[\w ]*?) TPM)");
    if (!line.contains(start)) {
        return false;
    }

    const auto nopm = orders.match(line);
    const auto tpm = transactions.match(line);
    ToolOutput output{.run = std::exchange(m_step, {}), .line = number};
    if (nopm.hasMatch() && tpm.hasMatch()) {
        output.run.tps = tpm.captured(1).toDouble() / secondsPerMinute;
        output.run.metrics["nopm"] = nopm.captured(1).toDouble();
        output.run.provenance.facts[fact::transactionType] = "HammerDB TPROC-C on " + tpm.captured(2);
    } else {
        output.fault = fill(Tr::tr("line %1 does not give NOPM and TPM as HammerDB writes them"), number);
    }

    m_result = m_outputs.size();
    m_outputs.push_back(std::move(output));
    return true;
}

bool HammerDbReader::readCounter(const QString& line, qint64 number) {
    static const QRegularExpression reading =
        hammerDbLine(R"(^\s*# \p{L}[\w ]*? tpm(?: @ \w{3} (\w{3} \d\d) (\d\d:\d\d:\d\d) (\S+) (\d{4}))?\s*$)");
    const auto match = reading.match(line);
    if (!match.hasMatch()) {
        return false;
    }

    // The terminal shows the readings too, but with no time.
    const QDate date = QLocale::c().toDate(match.captured(2) + u' ' + match.captured(5), "MMM dd yyyy");
    const QTime time = QTime::fromString(match.captured(3));
    if (!date.isValid() || !time.isValid()) {
        return true;
    }

    // The first reading is always 0, and only gives the start.
    const auto clock = static_cast<double>(QDate(1970, 1, 1).daysTo(date) * 86'400 + QTime(0, 0).secsTo(time));
    const bool isFirst = !m_counter || clock < m_counterEnd;
    m_counterEnd = clock;
    if (isFirst) {
        m_counter = m_outputs.size();
        m_counterStart = clock;
        m_outputs.push_back({.line = number, .isSupplement = true});
        m_outputs.back().run.provenance.facts[fact::transactionType] = "HammerDB TPROC-C";
        return true;
    }

    const std::vector<int> offsets = utcOffsetsOf(match.captured(4));
    ToolOutput& counter = m_outputs[*m_counter];
    const double end = clock - (offsets.size() == 1 ? offsets.front() : m_counterStart);
    if (counter.rates.empty() || end > counter.rates.back().time) {
        counter.intervalS = counter.intervalS.value_or(clock - m_counterStart);
        counter.rates.push_back({.time = end, .tps = match.captured(1).toDouble() / secondsPerMinute, .line = number});
    }
    return true;
}

bool HammerDbReader::readProfile(const QString& line, qint64 number) {
    static const QRegularExpression profiled =
        hammerDbLine(R"(^\s*(?:>* ?(?:VIRTUAL USER \d+ :|SUMMARY OF \d+ ACTIVE|PROC: )|)"
                     R"(CALLS: \d+\s+MIN: |P99: \S+ms\s+P95: ))");
    static const QRegularExpression summary = hammerDbLine("SUMMARY OF # ACTIVE VIRTUAL USERS");
    static const QRegularExpression procedure = hammerDbLine(R"(PROC: (\w+))");
    static const QRegularExpression mean = hammerDbLine(R"(AVG: (\d{1,12}(?:\.\d+)?)ms)");
    if (!line.contains(profiled)) {
        return false;
    }

    // The blocks of the single users come first, and only the summary counts.
    if (const auto users = summary.match(line); users.hasMatch()) {
        m_profile = m_outputs.size();
        m_outputs.push_back({.line = number, .isSupplement = true});
        m_outputs.back().run.params[param::clients] = users.captured(1).toDouble();
        m_outputs.back().run.provenance.facts[fact::transactionType] = "HammerDB TPROC-C";
    } else if (line.contains(u"VIRTUAL USER ", Qt::CaseInsensitive)) {
        m_profile.reset();
    }
    if (!m_profile) {
        return true;
    }

    std::vector<Statement>& statements = m_outputs[*m_profile].run.statements;
    if (const auto name = procedure.match(line); name.hasMatch()) {
        statements.push_back({name.captured(1).toUpper(), {}});
    } else if (const auto latency = mean.match(line); latency.hasMatch() && !statements.empty()) {
        statements.back().latencyMs = latency.captured(1).toDouble();
    }
    return true;
}

} // namespace benchscope
