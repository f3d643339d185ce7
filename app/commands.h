#pragma once

#include "app/command.h"

namespace benchscope {

/// Every subcommand, in the order of `--help`.
[[nodiscard]] std::vector<Command> allCommands();

[[nodiscard]] QString programHelp();
[[nodiscard]] QString commandHelp(const Command& command);

} // namespace benchscope
