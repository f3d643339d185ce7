#include "app/commands.h"

#include "app/compare_command.h"
#include "app/fit_command.h"
#include "app/import_command.h"
#include "app/show_command.h"

namespace benchscope {

std::vector<Command> allCommands() {
    std::vector<Command> commands;
    commands.push_back(importCommand());
    commands.push_back(showCommand());
    commands.push_back(fitCommand());
    commands.push_back(compareCommand());
    return commands;
}

} // namespace benchscope
