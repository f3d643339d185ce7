#include "app/commands.h"

#include "core/data/text.h"
#include "core/inputs/published.h"
#include "core/report/wrap.h"

namespace benchscope {
namespace {

constexpr int helpWidth = 80;

QString spelling(const QCommandLineOption& option) {
    QStringList names;
    for (const QString& name : option.names()) {
        names << (name.size() == 1 ? "-" : "--") + name;
    }
    return (names.join(", ") + u' ' + option.valueName()).trimmed();
}

QString entry(const QString& term, const QString& explanation) {
    return "  " + term + u'\n' + wrapped(explanation, helpWidth, "      ", "      ");
}

} // namespace

std::vector<Command> allCommands() {
    std::vector<Command> commands;
    commands.push_back(runCommand());
    commands.push_back(importCommand());
    commands.push_back(editCommand());
    commands.push_back(showCommand());
    commands.push_back(fitCommand());
    commands.push_back(compareCommand());
    commands.push_back(whyCommand());
    commands.push_back(historyCommand());
    commands.push_back(modelRouteCommand());
    commands.push_back(modelPruneCommand());
    commands.push_back(modelSpreadCommand());
    commands.push_back(modelLocksCommand());
    commands.push_back(modelLatencyCommand());
    commands.push_back(modelWritebackCommand());
    commands.push_back(modelDisksCommand());
    commands.push_back(exportCommand());
    return commands;
}

QString programHelp() {
    QString text = Tr::tr("Benchscope runs, imports, explains and plots PostgreSQL benchmarks.") + "\n\n" +
                   Tr::tr("Commands:") + u'\n' +
                   entry("benchscope [PATH...]", Tr::tr("Open the window, with those inputs loaded."));
    for (const Command& command : allCommands()) {
        text += u'\n' + entry(fill("benchscope %1 %2", command.name, command.synopsis), command.summary) + "      $ " +
                command.example + u'\n';
    }

    return text + u'\n' +
           wrapped(fill(Tr::tr("PATH is a study, a file, a folder, an archive, - for standard input, or published "
                               "figures: %1. \"benchscope COMMAND --help\" lists a command's options, and "
                               "\"benchscope --version\" prints the version."),
                        referenceNames().join(", ")),
                   helpWidth);
}

QString commandHelp(const Command& command) {
    QString text = fill(Tr::tr("Usage: benchscope %1 %2"), command.name, command.synopsis) + "\n\n" +
                   wrapped(command.summary, helpWidth) + u'\n' + Tr::tr("Options:") + u'\n';
    for (const QCommandLineOption& option : command.options) {
        text += entry(spelling(option), option.description());
    }
    return text + u'\n' + Tr::tr("Example:") + "\n  " + command.example + u'\n';
}

} // namespace benchscope
