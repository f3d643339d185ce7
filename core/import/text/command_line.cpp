#include "core/import/text/command_line.h"

#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/import/text/labels.h"
#include "core/import/text/pattern.h"
#include "core/import/warnings.h"

namespace benchscope::reading {

namespace {

const QString switches = "CdilnNqrSv";
const QString lettersWithValue = "bcDfFhIjLMpPRstTU";

/// The long options that take a value or that matter here; a final "=" marks those with a value.
const std::map<QString, QString>& longOptions() {
    static const std::map<QString, QString> all = [] {
        std::map<QString, QString> options{{"client", "c="},     {"clients", "c="},
                                           {"jobs", "j="},       {"scale", "s="},
                                           {"time", "T="},       {"transactions", "t="},
                                           {"protocol", "M="},   {"progress", "P="},
                                           {"rate", "R="},       {"file", "f="},
                                           {"builtin", "b="},    {"connect", "C"},
                                           {"initialize", "i"},  {"progress-timestamp", "progress-timestamp"},
                                           {"log", "l"},         {"debug", "debug"},
                                           {"host", "h="},       {"port", "p="},
                                           {"define", "D="},     {"latency-limit", "L="},
                                           {"select-only", "S"}, {"skip-some-updates", "N"}};
        for (const QString name :
             {"sampling-rate", "partitions", "partition-method", "aggregate-interval", "username", "dbname",
              "log-prefix", "max-tries", "random-seed", "fillfactor", "init-steps", "tablespace", "index-tablespace"}) {
            options[name] = name + u'=';
        }
        return options;
    }();
    return all;
}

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

void setOption(const QString& option, const QString& value, CommandLine& command) {
    command.options[option] = value;
    if (option == "D") {
        command.assignments << value;
    }
}

QStringList environmentIn(const QString& beforeProgram) {
    static const QRegularExpression variable(R"re(\bPG(?:OPTIONS|HOST|PORT|DATABASE)=(?:"[^"]*"|'[^']*'|\S*))re");
    QStringList found;
    for (const auto& match : variable.globalMatch(beforeProgram)) {
        found += shellWords(match.captured());
    }
    return found;
}

/// From 17, `-d` takes the database; before, it was a switch, which more options could follow.
bool isDatabaseName(const QString& afterD) {
    static const QRegularExpression options(R"(\A[CinNqrSv]*(?:[cjPRstTL]\d*|M(?:simple|extended|prepared)?|[lf])?\z)");
    return !afterD.contains(options);
}

/// Reads "-nc4" or "-c" with its value in `next`. Tells whether it used `next`; nothing for an unknown letter.
std::optional<bool> readLetters(const QString& word, const QString& next, CommandLine& command) {
    for (qsizetype at = 1; at < word.size(); ++at) {
        if (lettersWithValue.contains(word[at])) {
            const bool apart = at + 1 == word.size();
            setOption(word[at], apart ? next : word.mid(at + 1), command);
            return apart;
        }
        if (word[at] == u'd' && isDatabaseName(word.mid(at + 1))) {
            setOption("dbname", word.mid(at + 1), command);
            return false;
        }
        if (!switches.contains(word[at])) {
            return std::nullopt;
        }
        command.options[word[at]];
    }
    return false;
}

bool readLongOption(const QString& word, const QString& next, CommandLine& command) {
    // pgbench takes any start of a name that fits one option only.
    const QString name = word.mid(2).section(u'=', 0, 0);
    const auto known = longOptions().lower_bound(name);
    if (name.isEmpty() || known == longOptions().end() || !known->first.startsWith(name)) {
        return false;
    }

    const bool apart = known->second.endsWith(u'=') && !word.contains(u'=');
    setOption(known->second.section(u'=', 0, 0), apart ? next : word.section(u'=', 1), command);
    return apart;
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

QStringList CommandLine::otherSetup() const {
    QStringList setup = assignments;
    for (const QString option : {"S", "N", "b", "f", "h", "p", "C", "L"}) {
        if (has(option)) {
            setup << (u'-' + option + u' ' + options.at(option)).trimmed();
        }
    }
    if (has("dbname")) {
        setup << options.at("dbname");
    }
    return setup;
}

void CommandLine::applyTo(Run& run) const {
    run.provenance.command = words;
    for (const auto& [option, key] : {std::pair{"T", metric::durationS}, {"sampling-rate", metric::samplingRate}}) {
        if (const auto value = number(option)) {
            run.metrics.try_emplace(key, *value);
        }
    }
    if (!hasWarning(run.warnings, code::debugOutput) && (has("debug") || mayDebug(*this, run))) {
        warn(run.warnings, {code::debugOutput,
                            has("debug") ? Tr::tr("The command asks for debug output, which slows pgbench down.")
                                         : Tr::tr("Up to PostgreSQL 16, the command's -d asks for debug output, which "
                                                  "slows pgbench down. Give the database as the last argument.")});
    }
}

std::optional<CommandLine> commandIn(const QString& line) {
    static const QRegularExpression program(
        R"((?<![\w.-])(?!sysbench)(\w{1,8}bench)(?:\.exe)?["']?(?=\s+(?:\S+\s+)?-))");
    constexpr qsizetype longestCommand = 4000;
    if (line.size() > longestCommand || !line.contains(u"bench")) {
        return std::nullopt;
    }
    // The last mention, as in "docker exec pgbench pgbench -c 4"; failing that, an earlier one.
    std::optional<CommandLine> found;
    for (const auto& match : program.globalMatch(line)) {
        CommandLine command{.words = shellWords(line.mid(match.capturedEnd())),
                            .assignments = environmentIn(line.left(match.capturedStart()))};
        QStringList plainWords;
        bool understood = true;
        for (qsizetype at = 0; at < command.words.size() && understood; ++at) {
            const QString& word = command.words.at(at);
            const QString next = command.words.value(at + 1);
            if (word.startsWith("--")) {
                at += readLongOption(word, next, command) ? 1 : 0;
            } else if (word.startsWith(u'-')) {
                const auto usedNext = readLetters(word, next, command);
                understood = usedNext.has_value();
                at += usedNext.value_or(false) ? 1 : 0;
            } else {
                plainWords << word;
            }
        }
        if (understood && plainWords.size() <= 1 && !command.options.empty() &&
            (!found || command.options.size() >= found->options.size())) {
            if (!plainWords.isEmpty()) {
                command.options["dbname"] = plainWords.front();
            }
            command.words.prepend(match.captured(1));
            found = std::move(command);
        }
    }
    return found;
}

} // namespace benchscope::reading
