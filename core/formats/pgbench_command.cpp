#include "core/formats/pgbench_command.h"

#include <QRegularExpression>

namespace benchscope {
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

void setOption(const QString& option, const QString& value, PgbenchCommand& command) {
    command.options[option] = value;
    if (option == "D") {
        command.assignments << value;
    } else if (option == "f" || option == "b") {
        command.scripts << value;
    }
}

/// From 17, `-d` takes the database; before, it was a switch, which more options could follow.
bool isDatabaseName(const QString& afterD) {
    static const QRegularExpression options(R"(\A[CinNqrSv]*(?:[cjPRstTL]\d*|M(?:simple|extended|prepared)?|[lf])?\z)");
    return !afterD.contains(options);
}

/// Reads "-nc4" or "-c" with its value in `next`. Tells whether it used `next`; nothing for an unknown letter.
std::optional<bool> readLetters(const QString& word, const QString& next, PgbenchCommand& command) {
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

bool readLongOption(const QString& word, const QString& next, PgbenchCommand& command) {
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

} // namespace

QStringList PgbenchCommand::otherSetup() const {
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

std::optional<PgbenchCommand> readPgbenchCommand(const QStringList& words) {
    PgbenchCommand command{.words = words};
    QStringList plainWords;
    for (qsizetype index = 1; index < words.size(); ++index) {
        const QString& word = words[index];
        if (!word.startsWith(u'-')) {
            plainWords << word;
            continue;
        }

        const QString next = words.value(index + 1);
        const auto usedNext =
            word.startsWith("--") ? readLongOption(word, next, command) : readLetters(word, next, command);
        if (!usedNext) {
            return std::nullopt;
        }
        index += *usedNext ? 1 : 0;
    }

    if (plainWords.size() > 1) {
        return std::nullopt;
    }
    if (!plainWords.isEmpty() && !command.options.empty()) {
        command.options["dbname"] = plainWords.front();
    }
    return command;
}

} // namespace benchscope
