#include "core/inputs/study_import.h"

#include "core/data/run_json.h"
#include "core/data/text.h"
#include "core/import/group/later_files.h"
#include "core/import/group/recordings.h"
#include "core/inputs/detail_link.h"

#include <QFileInfo>
#include <QSet>

namespace benchscope {
namespace {

using reading::LaterFiles;
using reading::Recording;

/// Whether `held`, which has the same identity, says all that `recording` does.
bool tellsAsMuch(const Recording& held, const Recording& recording) {
    const auto names = [](const Recording& of) {
        QSet<QString> all;
        for (const reading::SampleSeries& series : of.series) {
            std::ranges::for_each(std::views::keys(series.lanes), [&](const QString& name) { all << name; });
        }
        return all;
    };
    const auto ended = [](const Recording& of) {
        return std::ranges::count_if(of.events, [](const reading::ServerEvent& event) {
            return std::visit([](const auto& what) { return what.endEpoch.has_value(); }, event.what);
        });
    };

    const bool isPlacedAlike = held.zone == recording.zone && held.span().first == recording.span().first;
    if (!recording.events.empty()) {
        return isPlacedAlike && held.events.size() >= recording.events.size() && ended(held) >= ended(recording);
    }
    const bool isReadAlike = held.warnings == recording.warnings && names(held) == names(recording);
    return isPlacedAlike &&
           (held.span().second > recording.span().second || (held.span() == recording.span() && isReadAlike));
}

/// To store the rows of a table costs the same in a study of any size.
bool needsStoredRuns(const Imported& imported) {
    const auto mayJoin = [](const Run& run) { return LaterFiles::mayJoin(run) || reading::spanOf(run); };
    return !imported.recordings.empty() || std::ranges::any_of(imported.runs, mayJoin);
}

class StudyImport {
public:
    StudyImport(Study& study, Runs stored, const ImportOptions& options)
        : m_study(study), m_options(options), m_fingerprints(fingerprintsOf(stored)),
          m_files(std::move(stored), [&study](const Run& run) { return study.detail(run); }, options.given) {}

    Result<ImportOutcome> store(Imported imported) {
        const bool hasRuns = !imported.runs.empty();
        TRY(joinRuns(std::move(imported.runs)));
        findClocks();

        placeNewRecordings(std::move(imported.recordings));
        if (!hasRuns && m_recordings.empty() && !m_outcome.leftOut.empty()) {
            return tl::unexpected(m_outcome.leftOut.front());
        }
        if (!m_touched.empty() || !m_recordings.empty()) {
            TRY(m_study.forEachRecording([&](const StoredRecording& stored) { return consider(stored); }));
            TRY(writeRecordings());
            TRY(attachRecordings());
        }

        TRY(writeRuns());
        return std::move(m_outcome);
    }

private:
    struct Held {
        Recording recording;
        /// The study does not have it in this form yet.
        bool isNews = true;
    };

    static QSet<QString> fingerprintsOf(const Runs& stored) {
        QSet<QString> fingerprints;
        for (const Run& run : stored) {
            fingerprints << run.storedFingerprint;
        }
        return fingerprints;
    }

    Result<void> joinRuns(Runs runs) {
        for (Run& run : runs) {
            // Equal runs may be repeats, which the study counts.
            if (!m_fingerprints.isEmpty() && m_fingerprints.contains(fingerprint(run))) {
                m_known.push_back(std::move(run));
                continue;
            }
            const bool isNews = TRY(m_files.take(std::move(run)));
            m_outcome.held += isNews ? 0 : 1;
        }
        return {};
    }

    void findClocks() {
        for (LaterFiles::Entry& entry : m_files.entries()) {
            if (entry.isGone || !reading::spanOf(entry.run)) {
                continue;
            }
            m_clocks.add(entry.run, entry.run.provenance.sources.value(0));
            m_entries[&entry.run] = &entry;
            if (entry.isChanged || entry.run.id == 0) {
                m_touched.insert(&entry.run);
            }
        }
        m_bringsClock = !m_touched.empty();
    }

    void placeNewRecordings(std::vector<Recording> recordings) {
        for (Recording& recording : recordings) {
            if (m_clocks.isEmpty()) {
                m_outcome.waiting << recording.path;
            } else if (const auto placed = m_clocks.place(recording); !placed) {
                m_outcome.leftOut.push_back(placed.error());
                continue;
            }

            const auto same = m_recordings.find(recording.identity);
            if (same == m_recordings.end() || !tellsAsMuch(same->second.recording, recording)) {
                const QString identity = recording.identity;
                m_recordings[identity] = {std::move(recording)};
            }
        }
        m_outcome.waiting.removeDuplicates();

        for (const Held& held : std::views::values(m_recordings)) {
            m_reached.merge(m_clocks.overlappedBy(held.recording));
        }
    }

    /// Keeps a stored recording at hand if this import could bear on it.
    Result<void> consider(const StoredRecording& stored) {
        std::optional<Recording> recording = Recording::fromBytes(stored.identity, stored.content);
        if (!recording) {
            return badInput(Tr::tr("a recording in the study cannot be read; use a newer Benchscope"));
        }
        if (const auto same = m_recordings.find(stored.identity); same != m_recordings.end()) {
            return compare(stored, std::move(*recording), same->second);
        }

        const bool isWaiting = !recording->isInUnixTime() || m_clocks.overlappedBy(*recording).empty();
        if (isWaiting && m_bringsClock) {
            reading::supplyZone(*recording, m_options.timeZone);
            if (const auto placed = m_clocks.place(*recording); !placed) {
                noteStillWaiting(placed.error());
                return {};
            }
            m_outcome.undo.recordings.push_back(stored);
            m_recordings[stored.identity] = {std::move(*recording)};
        } else if (!isWaiting && bearsOnImport(*recording)) {
            m_recordings[stored.identity] = {std::move(*recording), false};
        }
        return {};
    }

    /// It is said when the first clocks come. After that it would be said at every import.
    void noteStillWaiting(const Error& reason) {
        if (m_touched.size() == m_entries.size()) {
            m_outcome.leftOut.push_back(reason);
        }
    }

    [[nodiscard]] bool bearsOnImport(const Recording& recording) const {
        return std::ranges::any_of(m_clocks.overlappedBy(recording),
                                   [&](Run* run) { return m_touched.contains(run) || m_reached.contains(run); });
    }

    /// A file that comes again may have grown, or have been given another zone.
    Result<void> compare(const StoredRecording& stored, Recording earlier, Held& later) {
        if (tellsAsMuch(earlier, later.recording)) {
            later = {std::move(earlier), false};
            ++m_outcome.held;
            return {};
        }

        m_outcome.undo.recordings.push_back(stored);
        for (Run* run : earlier.isInUnixTime() ? m_clocks.overlappedBy(earlier) : std::set<Run*>()) {
            TRY(m_files.load(*m_entries.at(run)));
            reading::detach(earlier, *run);
            m_touched.insert(run);
        }
        return {};
    }

    Result<void> writeRecordings() {
        for (const auto& [identity, held] : m_recordings) {
            if (held.isNews) {
                TRY(m_study.putRecording({identity, held.recording.toBytes()}));
                m_outcome.undo.identities << identity;
                m_touched.merge(m_clocks.overlappedBy(held.recording));
            }
        }
        return {};
    }

    Result<void> attachRecordings() {
        for (Run* run : m_touched) {
            LaterFiles::Entry& entry = *m_entries.at(run);
            TRY(m_files.load(entry));
            entry.isChanged = true;
        }

        std::vector<const Recording*> recordings;
        for (const Held& held : std::views::values(m_recordings)) {
            recordings.push_back(&held.recording);
        }
        m_clocks.attach(recordings, m_touched);

        // Their memory is better spent on writing the runs.
        m_recordings.clear();
        return {};
    }

    void noteWarnings(const LaterFiles::Entry& entry) {
        if (entry.isGone || (entry.run.id != 0 && !entry.isChanged)) {
            return;
        }

        Run warned{.name = entry.run.name, .params = entry.run.params, .warnings = entry.run.warnings};
        std::erase_if(warned.warnings, [&](const Warning& warning) {
            return entry.stored && std::ranges::count(entry.stored->warnings, warning) > 0;
        });
        if (!warned.warnings.empty()) {
            m_outcome.warned.push_back(std::move(warned));
        }
    }

    Result<void> writeRuns() {
        Runs fresh;
        Runs joined;
        for (LaterFiles::Entry& entry : m_files.entries()) {
            noteWarnings(entry);
            if (entry.stored && (entry.isChanged || entry.isGone)) {
                m_outcome.undo.runs.push_back(std::move(*entry.stored));
            }
            if (!entry.isGone && entry.run.id == 0) {
                fresh.push_back(std::move(entry.run));
            } else if (!entry.isGone && entry.isChanged) {
                joined.push_back(std::move(entry.run));
            }
        }
        std::ranges::move(m_known, std::back_inserter(fresh));

        TRY(m_study.remove(idsOf(refsOf(m_outcome.undo.runs))));
        TRY(m_study.restore(joined));
        m_outcome.joined = idsOf(refsOf(joined));
        m_outcome.added = TRY(m_study.add(fresh));
        m_outcome.held += std::ssize(fresh) - std::ssize(m_outcome.added);

        m_outcome.undo.ids = m_outcome.joined;
        std::ranges::copy(m_outcome.added, std::back_inserter(m_outcome.undo.ids));
        return {};
    }

    Study& m_study;
    const ImportOptions& m_options;
    QSet<QString> m_fingerprints;
    LaterFiles m_files;
    /// The imported runs that have the fingerprint of a stored one.
    Runs m_known;

    reading::TimedRuns m_clocks;
    std::map<const Run*, LaterFiles::Entry*> m_entries;
    /// The runs that are to be given the recordings, and those that an imported recording overlaps.
    std::set<Run*> m_touched;
    std::set<Run*> m_reached;
    bool m_bringsClock = false;
    /// By their identity.
    std::map<QString, Held> m_recordings;
    ImportOutcome m_outcome;
};

} // namespace

Result<void> ImportUndo::swap(Study& study) {
    ImportUndo reverse{.ids = idsOf(refsOf(runs))};
    const auto keepRecording = [&](const StoredRecording& recording) {
        if (identities.contains(recording.identity)) {
            reverse.recordings.push_back(recording);
        }
        return Result<void>();
    };

    const auto work = [&]() -> Result<void> {
        reverse.runs = TRY(study.wholeRuns(ids));
        TRY(study.remove(ids));
        TRY(study.restore(runs));

        if (!identities.isEmpty()) {
            TRY(study.forEachRecording(keepRecording));
        }
        for (const QString& identity : std::as_const(identities)) {
            TRY(study.putRecording({identity}));
        }
        for (const StoredRecording& recording : recordings) {
            TRY(study.putRecording(recording));
            reverse.identities << recording.identity;
        }
        return {};
    };
    TRY(study.transaction(work));
    *this = std::move(reverse);
    return {};
}

Result<ImportForecast> forecastImport(const QString& studyPath, const Imported& imported) {
    Runs stored;
    if (QFileInfo::exists(studyPath) && needsStoredRuns(imported)) {
        const Study study = TRY(Study::open(studyPath, Study::Access::Read));
        stored = TRY(study.runs(Study::Detail::Skip));
        linkToStudy(stored, studyPath);
    }

    ImportForecast forecast;
    LaterFiles files(std::move(stored), detailOf, {});
    for (const Run& run : imported.runs) {
        const bool isNews = TRY(files.take(run));
        const LaterFiles::Entry& own = files.entries().back();
        forecast.fates.push_back({.isHeld = !isNews, .joins = isNews && (own.isGone || own.run.id != 0)});
    }

    reading::TimedRuns clocks;
    for (LaterFiles::Entry& entry : files.entries()) {
        if (!entry.isGone) {
            clocks.add(entry.run, {});
        }
    }
    for (Recording recording : imported.recordings) {
        if (clocks.isEmpty()) {
            forecast.waiting << recording.path;
        } else if (const auto placed = clocks.place(recording)) {
            forecast.placed << recording.path;
        } else {
            forecast.leftOut.push_back(placed.error());
        }
    }
    return forecast;
}

Result<ImportOutcome> importIntoStudy(Study& study, Imported imported, const ImportOptions& options) {
    ImportOutcome outcome;
    const auto work = [&]() -> Result<void> {
        Runs stored = TRY(needsStoredRuns(imported) ? study.runs(Study::Detail::Skip) : Runs());
        outcome = TRY(StudyImport(study, std::move(stored), options).store(std::move(imported)));
        return {};
    };
    TRY(study.transaction(work));
    return outcome;
}

} // namespace benchscope
