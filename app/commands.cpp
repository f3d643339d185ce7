#include "app/commands.h"

#include "app/compare_command.h"
#include "app/export_command.h"
#include "app/fit_command.h"
#include "app/import_command.h"
#include "app/model_commands.h"
#include "app/run_command.h"
#include "app/show_command.h"

namespace benchscope {

std::vector<Command> allCommands() {
    std::vector<Command> commands;
    commands.push_back(runCommand());
    commands.push_back(importCommand());
    commands.push_back(showCommand());
    commands.push_back(fitCommand());
    commands.push_back(compareCommand());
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

} // namespace benchscope
