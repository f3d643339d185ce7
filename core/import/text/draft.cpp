#include "core/import/text/draft.h"

#include "core/data/keys.h"
#include "core/data/text.h"

#include <cmath>

namespace benchscope::reading {

namespace {

/// Works out a run from a draft.
class SummaryReader {
public:
    SummaryReader(const Draft& draft, const Source& source, const ImportOptions& options)
        : m_draft(draft), m_options(options),
          m_found{.kind = draft.hasResult() ? Candidate::Kind::Summary : Candidate::Kind::Progress,
                  .source = source,
                  .line = draft.firstLine,
                  .quoteDepth = draft.quoteDepth,
                  .caption = draft.caption} {
        for (const auto& [field, stated] : draft.fields) {
            if (!m_mark && field >= Field::LatencyAverage) {
                m_mark = provenMark(stated.phrase.value);
            }
        }
    }

    Result<Candidate> read() {
        Run& run = m_found.run;
        run.provenance.facts = m_draft.versions;
        run.statements = m_draft.statements;
        run.detail = std::make_shared<RunDetail>(RunDetail{.output = m_draft.output});

        readSettings();
        readFigures();
        readScripts();
        warnOfFaults();

        const CommandLine* command = ownCommand();
        run.tps = readTps(command);
        readCommands(command);
        if (!m_draft.progress.empty()) {
            const auto intervalS = command != nullptr ? command->number("P") : std::nullopt;
            run.timeline = TRY(timelineOf(m_draft.progress, {intervalS, countsSkipped()}));
        }

        m_unreadable.report(run.warnings, m_found.source.path);
        if (isRemark()) {
            m_found.doubt = remarkDoubt();
        }
        return std::move(m_found);
    }

private:
    [[nodiscard]] QString text(Field field) const {
        return m_draft.has(field) ? m_draft.fields.at(field).phrase.value : QString();
    }

    std::optional<double> number(Field field) {
        const QString written = text(field);
        if (written.isEmpty() || written.back().isLetter()) {
            return std::nullopt;
        }

        const qint64 line = m_draft.fields.at(field).line;
        const bool isCount = field < Field::LatencyAverage;
        // No count has decimals, and pgbench gives every time three.
        const bool commaIsDecimal = isCount ? written.contains(u'.') : !isTps(field) && written.contains(u',');
        const DecimalMark guess = commaIsDecimal ? DecimalMark::Comma : DecimalMark::Point;
        const auto value = parseNumber(written, isCount ? guess : m_mark.value_or(guess));
        if (!(value >= 0)) {
            m_unreadable.add(line);
            return std::nullopt;
        }

        if (!isCount && !m_mark && isAmbiguous(written) && written.contains(u',')) {
            if (m_options.decimalMark) {
                return parseNumber(written, *m_options.decimalMark);
            }
            warn(m_found.run.warnings, ambiguousNumber(written, *value, line));
        }
        return value;
    }

    std::optional<qint64> count(Field field) {
        const auto value = number(field);
        return value ? std::optional<qint64>(std::llround(*value)) : std::nullopt;
    }

    void readSettings() {
        Run& run = m_found.run;
        for (const auto& [field, key] : {std::pair{Field::Clients, param::clients},
                                         {Field::Threads, param::threads},
                                         {Field::Scale, param::scale},
                                         {Field::Partitions, param::partitions}}) {
            if (const auto value = number(field)) {
                run.params[key] = *value;
            }
        }

        for (const auto& [field, key] :
             {std::pair{Field::QueryMode, param::queryMode}, {Field::PartitionMethod, param::strategy}}) {
            if (m_draft.has(field)) {
                run.params[key] = text(field).toLower();
            }
        }

        static const QRegularExpression builtin("builtin|TPC-B|SELECT only|Update only",
                                                QRegularExpression::CaseInsensitiveOption);
        if (const QString type = text(Field::TransactionType); !type.isEmpty()) {
            run.provenance.facts[fact::transactionType] = type;
            // With a custom script, 1 is only the default of -s: anything else that names a scale knows better.
            if (!type.contains(builtin) && numberParam(run.params, param::scale) == 1) {
                m_found.caption.params.insert(run.params.extract(param::scale));
            }
        }
    }

    void readFigures() {
        Run& run = m_found.run;
        run.transactions = count(Field::Processed);
        run.failed = count(Field::Failed);
        run.skipped = count(Field::Skipped);
        run.retried = count(Field::Retried);
        if (const auto average = number(Field::LatencyAverage); average > 0) {
            run.latencyAvgMs = average;
            run.latencyStddevMs = number(Field::LatencyStddev);
        }

        for (const auto& [field, key] :
             {std::pair{Field::Duration, metric::durationS}, {Field::Lag, metric::lagAvgMs}}) {
            if (const auto value = number(field)) {
                run.metrics[key] = *value;
            }
        }
    }

    /// A paste may lack some of the blocks, and the others keep their numbers.
    void readScripts() {
        const auto& scripts = m_draft.scripts;
        if (scripts.empty() || scripts.rbegin()->first < 2) {
            return;
        }

        m_found.run.perScript.resize(scripts.rbegin()->first);
        for (const auto& [number, figures] : scripts) {
            m_found.run.perScript[number - 1] = figures;
        }
    }

    /// Up to 13, only the distance between the two rates can show that each transaction made a new connection.
    bool reconnects(double including, double excluding, const CommandLine* command) {
        if (command != nullptr && command->has("C")) {
            return true;
        }

        const double ratio = excluding / including;
        const Run& run = m_found.run;
        // In a run of a few transactions, connecting once takes much of the time too.
        const bool isBrief = run.transactions && static_cast<double>(*run.transactions) <=
                                                     10 * numberParam(run.params, param::clients).value_or(1);
        const bool farApart = ratio >= (command != nullptr || isBrief ? 10 : 2);
        const bool isInDoubt = farApart || (ratio >= 1.5 && command == nullptr);
        if (isInDoubt && m_options.reconnects) {
            return *m_options.reconnects;
        }

        if (isInDoubt) {
            warn(m_found.run.warnings,
                 farApart ? warningOf(Reason::TakenForReconnecting) : warningOf(Reason::SlowConnecting, including));
        }
        return farApart;
    }

    std::optional<double> readTps(const CommandLine* command) {
        const auto including = number(Field::TpsIncluding);
        const auto excluding = number(Field::TpsExcluding);
        if (including && excluding && reconnects(*including, *excluding, command)) {
            return including;
        }
        if (excluding) {
            return excluding;
        }

        for (const Field field : {Field::TpsReconnecting, Field::Tps}) {
            if (const auto tps = number(field)) {
                return tps;
            }
        }
        return including;
    }

    void warnOfFaults() {
        Run& run = m_found.run;
        if (!m_draft.firstAbort.isEmpty()) {
            warn(run.warnings, {code::aborted, Reason::Quoted, {m_draft.firstAbort}});
        } else if (const auto planned = plannedTransactions(); planned > finishedTransactions()) {
            warn(run.warnings, warningOf(Reason::ClientsAborted, finishedTransactions(), *planned));
        }
        if (m_draft.hasDebugLines) {
            warn(run.warnings, warningOf(Reason::DebugLines));
        }
        if (m_draft.cutOffLine) {
            warn(run.warnings, cutOffLine(m_found.source.path, *m_draft.cutOffLine));
        } else if (m_draft.has(Field::Clients) && run.transactions > 0 && !m_draft.hasTps()) {
            warn(run.warnings, warningOf(Reason::SummaryCutOff));
        }
    }

    [[nodiscard]] std::optional<qint64> plannedTransactions() const {
        const QString written = m_found.run.transactions ? m_draft.fields.at(Field::Processed).phrase.text : QString();
        return written.contains(u'/') ? std::optional(written.section(u'/', -1).toLongLong()) : std::nullopt;
    }

    [[nodiscard]] qint64 finishedTransactions() const {
        const Run& run = m_found.run;
        return run.transactions.value_or(0) + run.failed.value_or(0) + run.skipped.value_or(0);
    }

    [[nodiscard]] bool agrees(const CommandLine& command) const {
        const auto differs = [&](const char* option, Field field) {
            const auto asked = command.number(option);
            return asked && m_draft.has(field) && asked != parseNumber(text(field));
        };
        const bool oneClientAsked = !command.has("c") && numberParam(m_found.run.params, param::clients) > 1;
        return !oneClientAsked && !differs("c", Field::Clients) && !differs("T", Field::Duration) &&
               !differs("t", Field::PerClient);
    }

    /// The nearest call that could have printed this.
    [[nodiscard]] const CommandLine* ownCommand() const {
        const auto found = std::find_if(m_draft.commands.rbegin(), m_draft.commands.rend(),
                                        [&](const CommandLine& command) { return agrees(command); });
        return found == m_draft.commands.rend() ? nullptr : &*found;
    }

    void warnOfLoop(const CommandLine& command) {
        if (command.has("c") && command.options.at("c").contains(u'$') &&
            !m_found.run.params.contains(param::clients) && !m_found.caption.params.contains(param::clients)) {
            warn(m_found.run.warnings, warningOf(Reason::ClientsFromVariable, command.options.at("c")));
        }
    }

    void readCommands(const CommandLine* command) {
        Run& run = m_found.run;
        if (command != nullptr) {
            command->applyTo(run);
            run.params.merge(command->params());
            m_found.options = command->environment + command->otherSetup();
            warnOfLoop(*command);
        } else if (m_draft.earlierCommand && m_draft.commands.empty() && agrees(*m_draft.earlierCommand)) {
            Params earlier = m_draft.earlierCommand->params();
            if (!m_draft.has(Field::Lag)) {
                earlier.erase(param::rate);
            }
            m_found.caption.params.merge(earlier);
        }

        if (m_draft.setupCommand) {
            run.provenance.setupCommands = {m_draft.setupCommand->words};
            m_found.caption.params.merge(m_draft.setupCommand->params());
        }
    }

    /// 9.5 writes "latency average:", and 11 gives late transactions as "N/N".
    [[nodiscard]] bool countsSkipped() const {
        return m_draft.has(Field::Late) && !text(Field::Late).contains(u'/') && m_draft.has(Field::LatencyAverage) &&
               m_draft.fields.at(Field::LatencyAverage).phrase.text.contains(u'=');
    }

    /// One round figure, as in "we got tps = 500".
    [[nodiscard]] bool isRemark() const {
        constexpr qsizetype pastedDecimals = 4;
        const bool alone = m_draft.fields.size() == 1 && m_draft.progress.empty();
        return alone && (!m_draft.hasTps() ||
                         (m_draft.has(Field::Tps) && text(Field::Tps).section(u'.', 1).size() < pastedDecimals));
    }

    const Draft& m_draft;
    const ImportOptions& m_options;
    Candidate m_found;
    std::optional<DecimalMark> m_mark;
    UnreadableLines m_unreadable = m_draft.unreadable;
};

} // namespace

QString remarkDoubt() {
    return Tr::tr("a lone figure in a sentence may be a remark");
}

bool Draft::hasContent() const {
    return hasResult() || !progress.empty() || !firstAbort.isEmpty() || hasDebugLines;
}

Result<Candidate> finish(const Draft& draft, const Source& source, const ImportOptions& options) {
    return SummaryReader(draft, source, options).read();
}

} // namespace benchscope::reading
