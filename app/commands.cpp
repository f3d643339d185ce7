#include "app/commands.h"

#include "app/import_command.h"
#include "app/show_command.h"

namespace benchscope {

std::vector<Command> allCommands() {
    std::vector<Command> commands;
    commands.push_back(importCommand());
    commands.push_back(showCommand());
    return commands;
}

} // namespace benchscope
