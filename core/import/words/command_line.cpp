#include "core/import/words/command_line.h"

#include "core/data/keys.h"
#include "core/data/warnings.h"
#include "core/import/words/labels.h"

#include <QRegularExpression>

namespace benchscope::reading {

namespace {

/// The words up to the end of the command. Quotes protect what would otherwise end it, and so does a URI.
QStringList shellWords(const QString& text) {
    static const QRegularExpression token(
        R"re((?<end> \d?[<>]{1,2}(?!\w+>) | [|;&`\#] | --?(?=\s) )
           | (?: postgres(?:ql)?://[^\s"']*@ | "[^"]*" | '[^']*' | \\[\s"'|;&] | [^\s"'|;&`] )++ )re",
        QRegularExpression::ExtendedPatternSyntaxOption);
    static const QRegularExpression quoting(R"re("([^"]*)"|'([^']*)'|\\([\s"'|;&]))re");

    QStringList words;
    for (const auto& match : token.globalMatch(text)) {
        if (match.hasCaptured(u"end")) {
            break;
        }
        words << match.captured().replace(quoting, "\\1\\2\\3");
    }
    return words;
}

QStringList environmentIn(const QString& beforeProgram) {
    static const QRegularExpression variable(R"re(\bPG(?:OPTIONS|HOST|PORT|DATABASE)=(?:"[^"]*"|'[^']*'|\S*))re");
    QStringList found;
    for (const auto& match : variable.globalMatch(beforeProgram)) {
        found += shellWords(match.captured());
    }
    return found;
}

/// From 17, `-d` names the database.
bool mayDebug(const CommandLine& command, const Run& run) {
    const auto version = run.provenance.facts.find(fact::pgbenchVersion);
    return command.has("d") &&
           (version == run.provenance.facts.end() || version->second.left(2).remove(u'.').toInt() < 17);
}

} // namespace

std::optional<double> CommandLine::number(const QString& option) const {
    bool isNumber = false;
    const double value = has(option) ? options.at(option).toDouble(&isNumber) : 0;
    return isNumber && value > 0 && value < 1e15 ? std::optional(value) : std::nullopt;
}

Params CommandLine::params() const {
    Params params;
    if (!initialises()) {
        for (const auto& [option, key] : {std::pair{"c", param::clients}, {"j", param::threads}}) {
            if (!has(option)) {
                params[key] = 1.0;
            }
        }
        if (const QString mode = has("M") ? options.at("M") : "simple"; isQueryMode(mode)) {
            params[param::queryMode] = mode;
        }
    }

    for (const auto& [option, key] : {std::pair{"c", param::clients},
                                      {"j", param::threads},
                                      {"s", param::scale},
                                      {"R", param::rate},
                                      {"partitions", param::partitions}}) {
        if (const auto value = number(option)) {
            params[key] = *value;
        }
    }
    return params;
}

void CommandLine::applyTo(Run& run) const {
    run.provenance.command = words;
    run.provenance.environment = environment;
    for (const auto& [option, key] : {std::pair{"T", metric::durationS}, {"sampling-rate", metric::samplingRate}}) {
        if (const auto value = number(option)) {
            run.metrics.try_emplace(key, *value);
        }
    }
    if (!hasWarning(run.warnings, code::debugOutput) && (has("debug") || mayDebug(*this, run))) {
        warn(run.warnings, warningOf(has("debug") ? Reason::DebugOption : Reason::ShortDebugOption));
    }
}

std::optional<CommandLine> commandIn(const QString& line) {
    static const QRegularExpression program(
        R"re((?<![\w.-])(?!sysbench)(\w{1,8}bench)(?:\.exe)?["']?(?=\s+(?:(?:"[^"]*"|'[^']*'|\S+)\s+)?-))re");
    constexpr qsizetype longestCommand = 4000;
    if (line.size() > longestCommand || !line.contains(u"bench")) {
        return std::nullopt;
    }

    // The last mention, as in "docker exec pgbench pgbench -c 4"; failing that, an earlier one.
    std::optional<CommandLine> found;
    for (const auto& match : program.globalMatch(line)) {
        const auto command =
            readPgbenchCommand(QStringList(match.captured(1)) + shellWords(line.mid(match.capturedEnd())));
        if (command && !command->options.empty() && (!found || command->options.size() >= found->options.size())) {
            found = CommandLine{*command, environmentIn(line.left(match.capturedStart()))};
        }
    }
    return found;
}

} // namespace benchscope::reading
