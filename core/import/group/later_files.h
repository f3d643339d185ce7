#pragma once

#include "core/import/logs/stored_log.h"

#include <deque>

namespace benchscope::reading {

/// Joins pgbench's summaries, progress lines and logs with those of the same execution that a study holds already.
class LaterFiles {
public:
    using DetailReader = std::function<Result<std::shared_ptr<const RunDetail>>(const Run&)>;

    /// A run of the study, or one for it.
    struct Entry {
        /// Its id is 0 if it is new.
        Run run;
        /// As the study holds it, with its detail; set once that was needed.
        std::optional<Run> stored;
        bool isChanged = false;
        /// It went into another.
        bool isGone = false;
    };

    /// A stored run that contradicts `given` is another run, whatever its files hold. Files that add nothing to a run
    /// make another one if `given` says more of them.
    LaterFiles(Runs stored, DetailReader readDetail, Params given);

    /// Whether `take` could join it with anything.
    [[nodiscard]] static bool mayJoin(const Run& run);

    /// Tells whether the run holds anything that the study lacks.
    [[nodiscard]] Result<bool> take(Run run);

    [[nodiscard]] std::deque<Entry>& entries() { return m_entries; }
    /// Gives a stored run its detail.
    [[nodiscard]] Result<void> load(Entry& entry) const;

private:
    /// The entry that holds files of a log's process, and that log with them.
    struct Owner {
        Entry* entry = nullptr;
        Log log;
        bool grows = true;
    };

    Result<bool> takeLog(Entry& own, StoredLog logged);
    Result<bool> takeSummary(Entry& own);
    Result<bool> takeProgress(Entry& own);

    [[nodiscard]] bool lacksGivenLabel(const Entry& entry) const;
    [[nodiscard]] Result<Owner> ownerOf(const Run& run, Log log) const;
    [[nodiscard]] Result<Entry*> withSameSummary(const Run& run) const;
    [[nodiscard]] Result<Entry*> bestHome(const Log& log, const Run& carrier, const Entry* owner) const;
    [[nodiscard]] Result<Entry*> progressPartner(const Run& run) const;
    /// The stored runs that pass `filter`, with their details.
    [[nodiscard]] Result<std::vector<Entry*>> candidates(const std::function<bool(const Run&)>& filter) const;

    std::deque<Entry> m_entries;
    /// Those of `m_entries` that came from the study and could be joined.
    std::vector<Entry*> m_joinable;
    DetailReader m_readDetail;
    Params m_given;
};

} // namespace benchscope::reading
