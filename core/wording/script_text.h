#pragma once

#include "core/answers/answer.h"
#include "core/data/table.h"

namespace benchscope {

/// "script 2 (write.sql)", with the number that `--script` takes.
[[nodiscard]] QString scriptLabel(std::size_t number, const ScriptFigures& script);

/// "412 tps, average latency 1.9 ms, p50 latency 1.7 ms, ..."
[[nodiscard]] QString scriptFiguresText(const ScriptFigures& script);

/// A row for each script of each point of the answer's design that has several.
[[nodiscard]] Table scriptTable(const Answer& answer);

/// "INSERT", "UPDATE + SELECT". Empty unless all of `runs` that have a result ran the same few statements.
[[nodiscard]] QString statementsText(const RunRefs& runs);

} // namespace benchscope
