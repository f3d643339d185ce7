#include "ui/document/study_file.h"

#include "core/data/text.h"
#include "core/design/naming.h"
#include "core/inputs/cutting.h"
#include "core/inputs/detail_link.h"

#include <QFileInfo>

namespace benchscope {
namespace {

Result<Runs> wholeRunsIn(const QString& path) {
    const Study study = TRY(Study::open(path, Study::Access::Read));
    return study.runs(Study::Detail::Load);
}

Result<std::vector<StoredExperiment>> experimentsIn(const QString& path) {
    const Study study = TRY(Study::open(path, Study::Access::Read));
    return study.experiments();
}

std::shared_ptr<const Runs> withoutWarmups(const std::shared_ptr<const Runs>& stored) {
    if (std::ranges::none_of(*stored, [](const Run& run) { return run.declaredWarmupS.has_value(); })) {
        return stored;
    }

    Runs runs = *stored;
    leaveOutWarmups(runs);
    return std::make_shared<const Runs>(std::move(runs));
}

Result<void> forEachRecordingIn(const QString& path, const std::function<Result<void>(const StoredRecording&)>& visit) {
    const Study study = TRY(Study::open(path, Study::Access::Read));
    return study.forEachRecording(visit);
}

} // namespace

StudyMark StudyMark::of(const Runs& runs, int lineage) {
    StudyMark mark{.lineage = lineage};
    for (const Run& run : runs) {
        mark.fingerprints[run.id] = run.storedFingerprint;
    }
    return mark;
}

bool StudyMark::isSameStudyAs(const StudyMark& earlier) const {
    bool sharesARun = false;
    for (const auto& [id, fingerprint] : earlier.fingerprints) {
        // A study never gives an id to another run.
        if (const auto held = fingerprints.find(id); held != fingerprints.end()) {
            if (held->second != fingerprint) {
                return false;
            }
            sharesARun = true;
        }
    }
    return sharesARun || (lineage == earlier.lineage && (fingerprints.empty() || earlier.fingerprints.empty()));
}

StudyFile::Stamp StudyFile::stampOf(const QString& path) {
    const QFileInfo file(path);
    return {file.lastModified(), file.size()};
}

StudyMark StudyFile::mark() const {
    return StudyMark::of(*m_runs, m_lineage);
}

Result<void> StudyFile::read() {
    // Taken first, so that a write during the reading leads to another.
    const Stamp stamp = stampOf(m_path);
    const Study study = TRY(Study::open(m_path, Study::Access::Read));
    Study held = TRY(Study::open(m_path, Study::Access::Hold));
    Runs runs = TRY(study.updated(*m_stored, m_versions));
    linkToStudy(runs, m_path);
    nameFactors(runs);

    m_stored = std::make_shared<const Runs>(std::move(runs));
    m_runs = withoutWarmups(m_stored);
    m_stamp = stamp;
    m_highestId = std::max(m_highestId, m_runs->empty() ? 0 : m_runs->back().id);
    if (const FileIdentity identity = identityOf(m_path); identity != m_identity) {
        m_identity = identity;
        ++m_lineage;
    }
    m_held = std::move(held);
    return {};
}

Result<void> StudyFile::write(const Change& change, const std::optional<StudyMark>& expected) {
    const FileIdentity identity = identityOf(m_path);
    if (!identity && m_held) {
        TRY(saveAs(m_path, {}));
    } else if (identity && (identity != m_identity || stampOf(m_path) != m_stamp)) {
        TRY(read());
    }
    if (expected && !mark().isSameStudyAs(*expected)) {
        return badInput(Tr::tr("the file now holds another study, which was left as it is"), m_path);
    }

    Study study = TRY(Study::open(m_path, Study::Access::Write));
    TRY(change(study));
    // The change is made, so a failure to read is not its failure. The window's next look at the file reports that.
    std::ignore = read();
    return {};
}

Runs StudyFile::shownWithDetail() const {
    Runs runs = *m_stored;
    for (Run& run : runs) {
        // Of a file that was overwritten or damaged, only what the window has read is left.
        run.detail = m_held->detail(run).value_or(nullptr);
    }
    return runs;
}

Result<bool> StudyFile::saveAs(const QString& path, const QStringList& inputs) {
    // The file may have gained runs that the window does not show yet.
    auto runs = wholeRunsIn(m_path);
    const bool isIntact = runs && std::ranges::includes(StudyMark::of(*runs).fingerprints, mark().fingerprints);
    if (isIntact && identityOf(path) == identityOf(m_path)) {
        // Replacing the file would cut off the other programs that write to it.
        return false;
    }

    // A sweep that was cut short has experiments with no runs yet.
    const auto experiments = isIntact ? experimentsIn(m_path) : Result<std::vector<StoredExperiment>>();
    std::vector<StoredRecording> recordings;
    const auto keep = [&](const StoredRecording& recording) {
        recordings.push_back(recording);
        return Result<void>();
    };
    const bool hasRecordings =
        isIntact ? forEachRecordingIn(m_path, keep).has_value() : m_held && m_held->forEachRecording(keep);
    TRY(Study::save(isIntact ? *runs : shownWithDetail(), path, m_highestId, inputs,
                    experiments.value_or(std::vector<StoredExperiment>()), recordings));
    m_path = path;
    m_identity = identityOf(path);
    TRY(read());
    return isIntact && hasRecordings;
}

} // namespace benchscope
