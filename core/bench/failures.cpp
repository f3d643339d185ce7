#include "core/bench/failures.h"

#include "core/data/sql_script.h"
#include "core/data/text.h"

namespace benchscope::bench {
namespace {

/// The line of the script at which that command of pgbench's begins.
qint64 lineOfCommand(const QString& script, std::size_t command, bool hasWarmupCopy) {
    constexpr std::size_t commandsBeforeCopy = 3;
    const std::vector<qint64> lines = linesOfCommands(script);
    if (hasWarmupCopy) {
        // An \else stands between the two copies.
        command = (std::max(command, commandsBeforeCopy) - commandsBeforeCopy) % (lines.size() + 1);
    }
    return command < lines.size() ? lines[command] : 1;
}

} // namespace

Error placedAt(Error error, const Place& place) {
    error.file = place.file;
    error.line = place.line;
    return error;
}

Error placedInSetup(Error error, const Experiment& experiment, const Dataset& dataset) {
    if (!error.line || !error.file.isEmpty()) {
        return error;
    }

    // The user's SQL follows that of the schema.
    const qint64 linesOfSchema = dataset.sql.count(u'\n') - experiment.setupSql.count(u'\n');
    const qint64 line = *error.line - linesOfSchema;
    const bool isUsers = line > 0 && !experiment.setupSql.isEmpty();
    return placedAt(error, isUsers ? experiment.setupPlace.atLine(line) : Place());
}

Error placedInScripts(Error error, const QString& output, std::span<const WorkloadScript> scripts,
                      bool haveWarmupCopy) {
    static const QRegularExpression newer(
        R"(client \d+ script (?<script>\d+) (?:aborted in )?command (?<command>\d+))");
    static const QRegularExpression older(
        R"(client \d+ aborted in command (?<command>\d+)(?: \(\w+\))? of script (?<script>\d+))");
    const auto aborted = output.contains(newer) ? newer.match(output) : older.match(output);
    const std::size_t number = aborted.captured("script").toULongLong();
    if (aborted.hasMatch() && number < scripts.size() && scripts[number].text) {
        static const QRegularExpression numbering(R"(client \d+ .*?aborted in command .*?[:;] )");
        const qint64 line =
            lineOfCommand(*scripts[number].text, aborted.captured("command").toULongLong(), haveWarmupCopy);
        error.cause.remove(numbering);
        return placedAt(error, scripts[number].place.atLine(line));
    }

    // A script that pgbench cannot parse is named with its line.
    for (const WorkloadScript& script : scripts) {
        const QRegularExpression place(R"((?<![^\s:]))" + QRegularExpression::escape(script.name) + R"(:(\d+): )");
        if (const auto match = place.match(error.cause); match.hasMatch() && script.text) {
            qint64 line = match.captured(1).toLongLong();
            if (haveWarmupCopy) {
                const qint64 linesWithElse = script.text->count(u'\n') + 1;
                line = (line - linesBeforeWarmupCopy - 1) % linesWithElse + 1;
            }
            error.cause.remove(place);
            return placedAt(error, script.place.atLine(line));
        }
    }
    return error;
}

Error withCure(Error error, const Experiment& experiment, const Dataset& dataset) {
    static const QRegularExpression missingTable(R"(relation ".+" does not exist)");
    const bool startsEmpty = dataset == Dataset{.settings = dataset.settings};
    if (error.cause.contains(missingTable) && startsEmpty && !experiment.isInPlace) {
        error.cause =
            fill(Tr::tr("%1; a run has an empty database of its own, so make the tables with setup or setup_file, "
                        "or use those of --dsn with --in-place, or a copy of them with --set template=DATABASE"),
                 error.cause);
    }
    if (error.cause.contains(R"(syntax error at or near ":")")) {
        error.cause = fill(Tr::tr("%1; a :variable there has no value, so give it one under [variables]"), error.cause);
    }
    return error;
}

void FailedSetups::note(const Dataset& dataset, const Error& error) {
    if (error.kind == ErrorKind::Cancelled || (!error.line && error.kind != ErrorKind::BadInput)) {
        return;
    }

    Failure& failure = m_failures.emplace_back(Failure{.datasetKey = dataset.key(), .error = error});
    for (const SqlStatement& statement : splitSql(dataset.sql).value_or(std::vector<SqlStatement>())) {
        const bool isBlamed = error.file.isEmpty() && statement.line == error.line;
        if (isBlamed && !statement.generates && error.cause.contains("syntax error at")) {
            failure.unparsable << statement.text;
        }
    }
}

std::optional<Error> FailedSetups::errorOf(const Dataset& dataset) const {
    for (const Failure& failure : m_failures) {
        const QStringList& statements = failure.unparsable;
        const auto isInDataset = [&](const QString& statement) { return dataset.sql.contains(statement); };
        if (failure.datasetKey == dataset.key() ||
            (!statements.isEmpty() && std::ranges::all_of(statements, isInDataset))) {
            return failure.error;
        }
    }
    return std::nullopt;
}

} // namespace benchscope::bench
