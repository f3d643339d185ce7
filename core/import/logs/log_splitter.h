#pragma once

#include "core/import/logs/tally.h"

#include <set>

namespace benchscope::reading {

/// Joins the stretches of one file, in order, into a log for each run. A run ends where one of its clients starts
/// again.
class LogSplitter {
public:
    /// Each log begins as a copy of `model`, which holds the layout, the source and the numbering.
    explicit LogSplitter(Log model) : m_model(std::move(model)) {}

    [[nodiscard]] Result<void> add(Stretch stretch);
    [[nodiscard]] std::vector<Log> finish(bool endsMidLine);

private:
    struct Part {
        Log log;
        std::set<std::uint64_t> clients;
        UnreadableLines unreadable;
    };

    void begin(ClientStart start);
    void keepLatecomers();
    void endRun(bool isOnlyRun);

    Log m_model;
    qint64 m_lines = 0;
    std::vector<Log> m_logs;
    Part m_run;
    /// Further clients that started after all of the run had ended. If the run's own clients start again right after
    /// them, they were the first of the next run.
    std::optional<Part> m_latecomers;
};

} // namespace benchscope::reading
