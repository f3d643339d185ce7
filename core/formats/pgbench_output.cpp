#include "core/formats/pgbench_output.h"

#include "core/data/keys.h"

#include <QRegularExpression>

#include <cmath>

namespace benchscope {
namespace {

const QString summaryStart = QStringLiteral("transaction type: ");

std::optional<ProgressReport> progressReport(const QString& line, const std::vector<ProgressReport>& earlier) {
    static const QRegularExpression form(
        R"(^progress: (?<epoch>\d+\.\d+) s, (?<tps>[\d.]+) tps, lat (?<latency>\S+) ms stddev [^,]+)"
        R"((?:, (?<failed>\d+) failed)?(?:, lag (?<lag>\S+) ms)?(?:, (?<skipped>\d+) skipped)?)"
        R"((?:, (?<retried>\d+) retried)?)");
    const auto match = form.match(line);
    if (!match.hasMatch()) {
        return std::nullopt;
    }

    // An interval with no transaction has no latency: pgbench prints 0 or nan.
    const auto figure = [&](const char* name) { return std::fmax(match.captured(name).toDouble(), 0); };
    const double seconds = earlier.empty() ? 1 : figure("epoch") - earlier.back().epoch;
    const double transactions = figure("tps") * seconds;
    return ProgressReport{figure("epoch"),
                          {.seconds = seconds,
                           .transactions = transactions,
                           .failed = figure("failed"),
                           .skipped = figure("skipped"),
                           .retried = figure("retried"),
                           .latencyMs = figure("latency") * transactions,
                           .lagMs = figure("lag") * transactions}};
}

/// The number after the words that begin a line.
std::optional<double> statedFigure(const QString& summary, const QString& words, const QString& after = {}) {
    const QRegularExpression line('^' + words + R"((\d+(?:\.\d+)?))" + after, QRegularExpression::MultilineOption);
    const auto match = line.match(summary);
    return match.hasMatch() ? std::optional(match.captured(1).toDouble()) : std::nullopt;
}

void readFigures(const QString& summary, PgbenchOutput& output) {
    const auto count = [&](const QString& words) {
        const auto figure = statedFigure(summary, words);
        return figure ? std::optional<qint64>(std::llround(*figure)) : std::nullopt;
    };

    Run& run = output.summary;
    run.provenance.facts[fact::transactionType] = summary.section(u'\n', 0, 0).mid(summaryStart.size());
    run.transactions = count("number of transactions actually processed: ");
    run.failed = count("number of failed transactions: ");
    run.skipped = count("number of transactions skipped: ");
    run.retried = count("number of transactions retried: ");
    run.tps = statedFigure(summary, "tps = ", R"( \((?:excluding|without|including reconnection))");
    if (const auto late = statedFigure(summary, R"(number of transactions above the \S+ ms latency limit: )")) {
        run.metrics[metric::late] = *late;
    }
    if (const auto average = statedFigure(summary, "latency average = "); average > 0) {
        run.latencyAvgMs = average;
        run.latencyStddevMs = statedFigure(summary, "latency stddev = ");
    }
    const auto lagMs = statedFigure(summary, "rate limit schedule lag: avg ");
    if (lagMs) {
        run.metrics[metric::lagAvgMs] = *lagMs;
    }

    // The first rate is the one whose clock the progress lines share: up to 13, that includes connecting.
    const double tps = statedFigure(summary, "tps = ").value_or(0);
    const auto transactions = static_cast<double>(run.transactions.value_or(0));
    output.totals = {.seconds = tps > 0 ? transactions / tps : 0,
                     .transactions = transactions,
                     .failed = static_cast<double>(run.failed.value_or(0)),
                     .skipped = static_cast<double>(run.skipped.value_or(0)),
                     .retried = static_cast<double>(run.retried.value_or(0)),
                     .latencyMs = run.latencyAvgMs.value_or(0) * transactions,
                     .lagMs = lagMs.value_or(0) * transactions};
}

void readStatements(const QStringList& summary, PgbenchOutput& output) {
    static const QRegularExpression heading(R"(^(?: - )?statement latencies in milliseconds(.*):$)");
    std::optional<QRegularExpression> row;
    for (const QString& line : summary) {
        if (const auto found = heading.match(line); found.hasMatch()) {
            const auto counts = found.captured(1).count("failures") + found.captured(1).count("retries");
            row.emplace(QString(R"(^ +(\d+\.\d{3}|-?nan)(?: +\d+){%1} +(.*))").arg(counts));
            output.statementCounts.push_back(0);
        } else if (const auto match = row ? row->match(line) : QRegularExpressionMatch(); match.hasMatch()) {
            // 0.000 is what pgbench prints for a line that never ran, or that was too quick for it.
            const double latencyMs = match.captured(1).toDouble();
            output.summary.statements.push_back(
                {match.captured(2).trimmed(), latencyMs > 0 ? std::optional(latencyMs) : std::nullopt});
            ++output.statementCounts.back();
        }
    }
}

void readScripts(const QStringList& summary, std::vector<ScriptFigures>& scripts) {
    static const QRegularExpression heading(R"(^SQL script \d+: (.*))");
    for (const QString& line : summary) {
        if (const auto match = heading.match(line); match.hasMatch()) {
            scripts.push_back({.name = match.captured(1)});
        } else if (!scripts.empty() && line.startsWith(u" - ")) {
            readScriptFigures(line, scripts.back());
        }
    }
    if (scripts.size() == 1) {
        scripts.clear();
    }
}

} // namespace

void addScripts(std::vector<ScriptFigures>& scripts, std::span<const ScriptFigures> more) {
    if (!std::ranges::equal(scripts, more, {}, &ScriptFigures::name, &ScriptFigures::name)) {
        scripts.clear();
    }

    for (std::size_t number = 0; number < scripts.size(); ++number) {
        const ScriptFigures own = scripts[number];
        const ScriptFigures& other = more[number];
        ScriptFigures& sum = scripts[number];
        sum = {.name = own.name};
        if (!own.transactions || !other.transactions) {
            continue;
        }

        sum.transactions = *own.transactions + *other.transactions;
        sum.tps = own.tps.value_or(0) + other.tps.value_or(0);
        const double sumMs = own.latencyAvgMs.value_or(0) * static_cast<double>(*own.transactions) +
                             other.latencyAvgMs.value_or(0) * static_cast<double>(*other.transactions);
        if (sumMs > 0) {
            sum.latencyAvgMs = sumMs / static_cast<double>(*sum.transactions);
        }
    }
}

void readScriptFigures(const QString& line, ScriptFigures& script) {
    // From 18 on, the count before "of total" includes failed transactions, and its line has no rate.
    static const QRegularExpression rate(
        R"((?|(?<![\d.,])(\d+) transactions \(\S+ of total, |processed: (\d+) \()tps = (\d+[.,]\d+)\))");
    static const QRegularExpression latency(R"(latency average = (\d+[.,]\d{3}) ms)");
    const auto number = [](QString text) { return text.replace(u',', u'.').toDouble(); };

    if (const auto match = rate.match(line); match.hasMatch()) {
        script.transactions = match.captured(1).toLongLong();
        script.tps = number(match.captured(2));
    }
    if (const double averageMs = number(latency.match(line).captured(1)); averageMs > 0) {
        script.latencyAvgMs = averageMs;
    }
}

void Totals::add(const Totals& other, double factor) {
    for (const auto field : {&Totals::seconds, &Totals::transactions, &Totals::failed, &Totals::skipped,
                             &Totals::retried, &Totals::latencyMs, &Totals::lagMs}) {
        this->*field += factor * other.*field;
    }
}

void setCounts(Run& run, const Totals& totals) {
    run.transactions = std::llround(totals.transactions);
    run.latencyAvgMs = totals.latencyMs / totals.transactions;
    for (const auto& [count, total] :
         {std::pair{&run.failed, totals.failed}, {&run.skipped, totals.skipped}, {&run.retried, totals.retried}}) {
        if (*count) {
            *count = std::llround(total);
        }
    }
    if (run.metrics.contains(metric::lagAvgMs)) {
        run.metrics[metric::lagAvgMs] = std::max(totals.lagMs, 0.0) / totals.transactions;
    }
}

PgbenchOutput readPgbenchOutput(const QString& text) {
    const QStringList lines = text.split(u'\n');
    const auto isStart = [](const QString& line) { return line.startsWith(summaryStart); };
    const auto lastStart = std::find_if(lines.rbegin(), lines.rend(), isStart);
    const qsizetype start = lastStart == lines.rend() ? lines.size() : lines.rend() - lastStart - 1;

    PgbenchOutput output;
    for (const QString& line : lines.first(start)) {
        if (const auto report = progressReport(line, output.progress)) {
            output.progress.push_back(*report);
        } else {
            output.messages += line + u'\n';
        }
    }

    if (const QStringList summary = lines.sliced(start); !summary.isEmpty()) {
        readFigures(summary.join(u'\n'), output);
        readStatements(summary, output);
        readScripts(summary, output.summary.perScript);
    }
    return output;
}

} // namespace benchscope
