#include "app/model_options.h"

#include "app/input_options.h"
#include "core/data/text.h"

namespace benchscope {

void OptionReader::fail(const QString& cause) {
    if (m_outcome) {
        m_outcome = badInput(cause);
    }
}

void OptionReader::require(const QStringList& names) {
    for (const QString& name : names) {
        if (!m_arguments.isSet(name)) {
            fail(fill(Tr::tr("the option --%1 is missing"), name));
        }
    }
}

void OptionReader::refuseOtherWords() {
    if (const QStringList words = m_arguments.positionalArguments(); !words.isEmpty()) {
        fail(fill(Tr::tr("\"%1\" belongs to no option"), words.first()));
    }
}

void OptionReader::read(const QString& name, double& field) {
    if (!m_arguments.optionNames().contains(name)) {
        return; // not every command declares every constant
    }
    if (const auto number = numberOption(m_arguments, name)) {
        field = number->value_or(field);
    } else {
        fail(number.error().cause);
    }
}

int OptionReader::wholeNumber(const QString& name, const QString& text) {
    bool ok = false;
    const int number = text.toInt(&ok);
    if (!ok) {
        fail(fill(Tr::tr("--%1 needs a whole number of at most nine digits, not \"%2\""), name, text));
    }
    return number;
}

void OptionReader::read(const QString& name, int& field) {
    if (m_arguments.isSet(name)) {
        field = wholeNumber(name, m_arguments.value(name));
    }
}

void OptionReader::read(const QString& name, std::vector<int>& field) {
    if (m_arguments.isSet(name)) {
        field.clear();
        for (const QString& text : m_arguments.values(name).join(',').split(',')) {
            field.push_back(wholeNumber(name, text));
        }
    }
}

std::optional<int> OptionReader::choice(const QString& name, const QStringList& keys) {
    if (!m_arguments.isSet(name)) {
        return {};
    }
    const auto plain = [](const QString& word) { return word.toLower().replace('-', '_'); };
    const auto found = std::ranges::find(keys, plain(m_arguments.value(name)), plain);
    if (found == keys.end()) {
        fail(fill(Tr::tr("unknown --%1 \"%2\"; choose one of: %3"), name, m_arguments.value(name), keys.join(", ")));
        return {};
    }
    return static_cast<int>(found - keys.begin());
}

void OptionReader::readServer(int& version) {
    if (!m_arguments.isSet("server")) {
        return;
    }
    version = majorVersion(m_arguments.value("server")).value_or(0);
    if (version < oldestModelledVersion) {
        fail(fill(Tr::tr("unknown server version \"%1\"; the model covers %2 and newer"), m_arguments.value("server"),
                  oldestModelledVersion));
    }
}

void OptionReader::read(StatementCase& statement) {
    readServer(statement.version);
    read("statement", statementKeys(), statement.statement);
    read("plan", planKeys(), statement.plan);
}

QCommandLineOption serverOption() {
    return {"server",
            fill(Tr::tr("The version of PostgreSQL, from %1; one after %2 is modelled as that."), oldestModelledVersion,
                 newestModelledVersion),
            "VERSION"};
}

QList<QCommandLineOption> statementOptions() {
    return {serverOption(),
            {"statement", Tr::tr("insert, select or update, of one row."), "STATEMENT"},
            {"plan",
             Tr::tr("simple (unprepared; the default), custom, generic_build (the execution that makes the generic "
                    "plan) or generic_reuse."),
             "PLAN"}};
}

decltype(Command::run) printing(Result<Printout> (*make)(const QCommandLineParser&, const Task&)) {
    return [make](const QCommandLineParser& arguments, const Task& task) -> Result<ExitStatus> {
        const Printout printout = TRY(make(arguments, task));
        TRY(print(printout, *chosenFormat(arguments)));
        return ExitStatus::Done;
    };
}

} // namespace benchscope
