#include "app/commands.h"
#include "app/console.h"
#include "core/data/text.h"
#include "core/platform/interrupt.h"
#include "core/wording/languages.h"

#include <QApplication>
#include <QTemporaryDir>

#include <clocale>

namespace benchscope {
namespace {

std::optional<Command> findCommand(const QStringList& words) {
    std::optional<Command> longest;
    for (Command& command : allCommands()) {
        const QStringList name = command.name.split(u' ');
        if (words.mid(0, name.size()) == name && (!longest || command.name.size() > longest->name.size())) {
            longest = std::move(command);
        }
    }
    return longest;
}

std::unique_ptr<QCoreApplication> makeApplication(bool draws, int& argc, char** argv) {
    if (!draws) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Qt looks into the runtime folder as it starts, and complains on a benchmark host that has none.
    const QTemporaryDir runtimeFolder;
    qputenv("XDG_RUNTIME_DIR", QFile::encodeName(runtimeFolder.path()));
    return std::make_unique<QApplication>(argc, argv);
}

Result<ExitStatus> done(const Result<void>& printed) {
    return printed.map([] { return ExitStatus::Done; });
}

Result<ExitStatus> runSubcommand(const Command& command, const QStringList& words, char** argv) {
    // Qt would take options such as -style for itself, so it sees only the program's name.
    int argc = 1;
    const auto application = makeApplication(command.draws, argc, argv);
    // libarchive drops a name in a zip file that the locale cannot spell, and a benchmark host often has none set.
    std::setlocale(LC_CTYPE, "C.UTF-8");
    QCommandLineParser arguments;
    arguments.addOptions(command.options);
    arguments.addOption(QCommandLineOption(QStringList{"h", "help"}));
    // The parser passes over its first word, which here is the last of the command's name.
    const bool parsed = arguments.parse(words.mid(command.name.count(u' ')));
    const auto format = arguments.optionNames().contains("format") && parsed ? chosenFormat(arguments) : Format::Text;
    if (format == Format::Text || format == Format::Markdown) {
        useLanguage({});
    }

    if (!parsed) {
        return badInput(fill(Tr::tr("%1 See \"benchscope %2 --help\"."), arguments.errorText(), command.name));
    }
    if (!format) {
        return failure(format);
    }
    if (arguments.isSet("help")) {
        // Looked up again, now that its texts can be translated.
        return done(printText(commandHelp(*findCommand(words))));
    }

    const Task task{stopOnInterrupt(static_cast<int>(ExitStatus::Interrupted)), printProgress};
    auto outcome = command.run(arguments, task);
    printProgress({});
    return task.stop.stop_requested() && outcome ? cancelled() : outcome;
}

/// The answer to "benchscope model", which names several commands.
QStringList commandsUnder(const QString& word) {
    QStringList names;
    for (const Command& command : allCommands()) {
        if (command.name.startsWith(word + u' ')) {
            names << command.name;
        }
    }
    return names;
}

Result<ExitStatus> dispatch(int& argc, char** argv) {
    const QStringList words(argv + 1, argv + argc);
    if (const auto command = findCommand(words)) {
        return runSubcommand(*command, words, argv);
    }
    if (words.contains("--version")) {
        return done(printText("benchscope " BENCHSCOPE_VERSION "\n"));
    }
    if (words.contains("--help") || words.contains("-h") || words.value(0) == "help") {
        const QCoreApplication application(argc, argv);
        useLanguage({});
        return done(printText(programHelp()));
    }

    if (const QStringList names = commandsUnder(words.value(0)); !names.isEmpty()) {
        return badInput(fill(Tr::tr("choose one of: %1"), names.join(", ")));
    }
    return openWindow(argc, argv);
}

ExitStatus statusOf(ErrorKind kind) {
    switch (kind) {
    case ErrorKind::BenchmarkFailed:
        return ExitStatus::Failed;
    case ErrorKind::Cancelled:
        return ExitStatus::Interrupted;
    case ErrorKind::BadInput:
    case ErrorKind::DamagedStudy:
        break;
    }
    return ExitStatus::BadInput;
}

} // namespace
} // namespace benchscope

int main(int argc, char** argv) {
    using namespace benchscope;
    QCoreApplication::setOrganizationName("benchscope");
    QCoreApplication::setApplicationName("benchscope");
    QCoreApplication::setApplicationVersion(BENCHSCOPE_VERSION);
    surviveFileSizeLimit();
    const auto outcome = dispatch(argc, argv);
    if (!outcome) {
        for (const QString& sentence : outcome.error().sentences()) {
            printNotice("benchscope: " + sentence);
        }
    }
    return static_cast<int>(outcome ? *outcome : statusOf(outcome.error().kind));
}
