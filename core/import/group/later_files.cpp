#include "core/import/group/later_files.h"

#include "core/data/cut.h"
#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/import/group/agreement.h"
#include "core/import/group/error_output.h"

#include <cmath>

namespace benchscope::reading {

namespace {

using Entry = LaterFiles::Entry;

bool hasClock(const Run& run) {
    return run.timeline && run.timeline->startEpoch;
}

bool disagreeOnParam(const Params& params, const Params& others) {
    return std::ranges::any_of(others, [&](const auto& other) {
        const auto own = params.find(other.first);
        return own != params.end() && own->second != other.second;
    });
}

/// Whether pgbench's summary gave its totals.
bool hasSummary(const Run& run) {
    const auto logged = storedLog(run);
    return logged ? logged->hasSummary : run.transactions && run.detail && !run.detail->output.isEmpty();
}

bool hasLog(const Run& run) {
    return run.latency || (run.detail && run.detail->attachments.contains(attachment::logTotals));
}

bool hasProgressLines(const Run& run) {
    return run.detail && run.detail->output.contains(u"progress: ");
}

/// Paths keep only their last folders, and none if the file was named from within its own.
bool lieTogether(const Run& run, const Run& other) {
    const auto folder = [](const Run& of) { return of.provenance.sources.value(0).section(u'/', -2, -2); };
    return folder(run) == folder(other) || folder(run).isEmpty() || folder(other).isEmpty();
}

std::optional<double> samplingRateOf(const Run& run) {
    const auto found = run.metrics.find(metric::samplingRate);
    return found == run.metrics.end() ? std::nullopt : std::optional(found->second);
}

/// The less, the better.
using Fit = std::pair<Agreement, double>;

/// It asks more than the pairing within one import does, since the right summary may not have come yet.
std::optional<Fit> fitOf(const Log& log, const Run& carrier, const Run& output) {
    const Agreement agreement = agreementOf(log, output, samplingRateOf(carrier));
    if (agreement == Agreement::None) {
        return std::nullopt;
    }

    const Fit fit{agreement, distanceBetween(log, output)};
    const auto isNear = [&] { return hasClock(output) || lieTogether(carrier, output); };
    if (!output.transactions) {
        return isNear() ? std::optional(fit) : std::nullopt;
    }

    const double lengthS = output.tps > 0 ? static_cast<double>(*output.transactions) / *output.tps : log.lengthS();
    const double apartS = std::abs(log.lengthS() - lengthS);
    if (agreement == Agreement::Exact) {
        // Under -t, all repeats have the same count.
        const bool isFixedCount = !output.metrics.contains(metric::durationS);
        return !isFixedCount || apartS <= 0.03 * lengthS + 0.1 ? std::optional(fit) : std::nullopt;
    }

    const bool lacksThreads = static_cast<double>(log.parts.size()) < numberParam(output.params, param::threads);
    const bool isAsLong = apartS <= 0.1 * lengthS + 2 + 2 * static_cast<double>(log.intervalS);
    const bool isPlausible = (agreement == Agreement::Explained || lacksThreads) && isAsLong;
    return isPlausible && isNear() ? std::optional(fit) : std::nullopt;
}

/// What the user made of a stored run outlasts what a later file suggests.
void takeLabels(Run& run, const Run& other) {
    const bool takesItsPlace = run.id == 0 && other.id != 0;
    if (takesItsPlace) {
        Params params = other.params;
        params.merge(run.params);
        run.params = params;
        run.id = other.id;
        run.storedFingerprint = other.storedFingerprint;
    } else {
        run.params.insert(other.params.begin(), other.params.end());
    }

    Roles roles = other.roles;
    roles.correct(run.roles);
    run.roles = roles;

    if (run.name.isEmpty()) {
        run.name = other.name;
    }
    if (other.note != run.note) {
        run.note += u'\n' + other.note;
    }
    run.note = run.note.trimmed();
    run.excluded = run.excluded || other.excluded;
    if (!run.declaredWarmupS) {
        run.declaredWarmupS = other.declaredWarmupS;
    }
}

void takeProfile(Run& run, const Run& other) {
    if (other.profile && other.detail && !run.profile) {
        changeDetail(run).profile = other.detail->profile;
        run.profile = other.profile;
    }
}

/// All that `gone` has left once its log is taken out goes into `home`.
void mergeInto(Entry& home, Entry& gone) {
    Run& run = home.run;
    takeLabels(run, gone.run);
    takeProfile(run, gone.run);
    if (hasProgressLines(run) || (hasSummary(gone.run) && !hasProgressLines(gone.run))) {
        gone.run.detail = nullptr;
    }
    absorbOutput(run, gone.run);

    run.provenance.sources << gone.run.provenance.sources;
    run.provenance.sources.removeDuplicates();
    home.isChanged = true;
    gone.isGone = true;
}

/// `holders` are the entries that hold the log, or a part of it.
void moveLog(Log log, std::vector<Entry*> holders, Entry& home) {
    const bool isPart =
        hasSummary(home.run) && agreementOf(log, home.run, samplingRateOf(holders.front()->run)) == Agreement::Part;
    std::erase(holders, &home);
    if (hasLog(home.run) || !home.run.transactions) {
        removeLog(home.run);
    }

    for (Entry* holder : holders) {
        const bool isAnotherRun = hasSummary(holder->run) && holder->run.tps != home.run.tps;
        removeLog(holder->run);
        holder->isChanged = true;
        if (!isAnotherRun) {
            mergeInto(home, *holder);
        }
    }

    if (isPart && !log.numbering.sampledShare()) {
        warn(log.warnings, disagreement(log, home.run, true));
    }
    applyAndStoreLog(log, home.run);
    home.isChanged = true;
}

/// Whether `log` has each file of `other`, with no fewer lines.
bool holdsAllOf(const Log& log, const Log& other) {
    return std::ranges::all_of(other.parts, [&](const auto& part) {
        const auto own = log.parts.find(part.first);
        return own != log.parts.end() && own->second >= part.second;
    });
}

bool areThreadsOfOneProcess(const Log& log, const Log& other) {
    const auto process = [](const Log& of) { return fileName(processName(of.sources.front().path)); };
    const auto isInOther = [&](const Source& source) {
        const auto name = [](const Source& of) { return fileName(withoutCompression(of.path)); };
        return std::ranges::count(other.sources, name(source), name) > 0;
    };
    return log.layout == other.layout && overlap(log, other, 0) && process(log) == process(other) &&
           std::ranges::none_of(log.sources, isInOther);
}

} // namespace

LaterFiles::LaterFiles(Runs stored, DetailReader readDetail, Params given)
    : m_readDetail(std::move(readDetail)), m_given(std::move(given)) {
    m_given.erase(metric::samplingRate);
    for (Run& run : stored) {
        Entry& entry = m_entries.emplace_back(Entry{std::move(run)});
        if (mayJoin(entry.run) && !disagreeOnParam(entry.run.params, m_given)) {
            m_joinable.push_back(&entry);
        }
    }
}

bool LaterFiles::mayJoin(const Run& run) {
    // A part of a run is not the run that a later file tells of.
    return !wasMadeHere(run) && cutOf(run).isWhole() &&
           (run.timeline || run.provenance.facts.contains(fact::transactionType));
}

bool LaterFiles::lacksGivenLabel(const Entry& entry) const {
    return !std::ranges::includes(entry.run.params, m_given);
}

Result<void> LaterFiles::load(Entry& entry) const {
    if (entry.run.id != 0 && !entry.stored && !entry.isChanged) {
        entry.run.detail = TRY(m_readDetail(entry.run));
        entry.stored = entry.run;
    }
    return {};
}

Result<std::vector<Entry*>> LaterFiles::candidates(const std::function<bool(const Run&)>& filter) const {
    std::vector<Entry*> found;
    for (Entry* entry : m_joinable) {
        if (!entry->isGone && filter(entry->run)) {
            TRY(load(*entry));
            found.push_back(entry);
        }
    }
    return found;
}

Result<bool> LaterFiles::take(Run run) {
    run.id = 0;
    Entry& own = m_entries.emplace_back(Entry{std::move(run)});
    if (m_joinable.empty() || !mayJoin(own.run)) {
        return true;
    }
    forgetDerivedParams(own.run);

    Result<bool> isNews = true;
    if (auto logged = storedLog(own.run)) {
        isNews = takeLog(own, std::move(*logged));
    } else if (hasSummary(own.run)) {
        isNews = takeSummary(own);
    } else if (own.run.timeline && hasProgressLines(own.run)) {
        isNews = takeProgress(own);
    }
    own.isGone = own.isGone || isNews == false;
    return isNews;
}

Result<Entry*> LaterFiles::withSameSummary(const Run& run) const {
    const auto isSame = [&](const Run& stored) {
        return stored.transactions == run.transactions && stored.tps == run.tps &&
               (stored.latencyAvgMs == run.latencyAvgMs || !stored.latencyAvgMs || !run.latencyAvgMs) &&
               (!hasClock(stored) || !hasClock(run) ||
                std::abs(*stored.timeline->startEpoch - *run.timeline->startEpoch) < 2);
    };
    const std::vector<Entry*> same = TRY(candidates(isSame));
    return same.empty() ? nullptr : same.front();
}

Result<LaterFiles::Owner> LaterFiles::ownerOf(const Run& run, Log log) const {
    const auto isSimultaneous = [&](const Run& stored) {
        return hasClock(stored) && *stored.timeline->startEpoch <= log.endEpoch() &&
               *stored.timeline->startEpoch + stored.timeline->secondsAt(stored.timeline->tps.size()) >=
                   log.beginEpoch();
    };
    const std::vector<Entry*> simultaneous = TRY(candidates(isSimultaneous));
    for (Entry* entry : simultaneous) {
        auto stored = storedLog(entry->run);
        if (entry->run.timeline == run.timeline || (stored && holdsAllOf(stored->log, log))) {
            return Owner{entry, stored ? std::move(stored->log) : std::move(log), false};
        }
        if (!stored) {
            continue;
        }

        if (holdsAllOf(log, stored->log)) {
            // The file has grown since its last line was cut off.
            std::erase_if(entry->run.warnings,
                          [](const Warning& warning) { return warning.reason == Reason::LineCutOff; });
            return Owner{entry, std::move(log)};
        }
        if (std::ranges::any_of(log.parts, [&](const auto& part) { return stored->log.parts.contains(part.first); })) {
            return badInput(
                fill(Tr::tr("run %1 holds some files of this log already; import all of them together"), entry->run.id),
                log.sources.front().path);
        }
        if (areThreadsOfOneProcess(log, stored->log)) {
            log.add(std::move(stored->log));
            return Owner{entry, std::move(log)};
        }
    }
    return Owner{nullptr, std::move(log)};
}

/// The summary or the progress lines that fit best, of those that have no other log.
Result<Entry*> LaterFiles::bestHome(const Log& log, const Run& carrier, const Entry* owner) const {
    const auto mayFit = [&](const Run& stored) {
        const bool isOwner = owner != nullptr && &stored == &owner->run;
        return (isOwner || !stored.latency) && !disagreeOnParam(stored.params, carrier.params) &&
               fitOf(log, carrier, stored);
    };
    std::vector<Entry*> homes = TRY(candidates(mayFit));
    std::erase_if(homes, [&](const Entry* entry) {
        return entry == owner ? !hasSummary(entry->run)
                              : hasLog(entry->run) || !(hasSummary(entry->run) || hasProgressLines(entry->run));
    });

    const auto best =
        std::ranges::min_element(homes, {}, [&](const Entry* entry) { return fitOf(log, carrier, entry->run); });
    return best == homes.end() ? nullptr : *best;
}

Result<bool> LaterFiles::takeLog(Entry& own, StoredLog logged) {
    Owner owner = TRY(ownerOf(own.run, std::move(logged.log)));
    Entry* home = nullptr;
    if (logged.hasSummary) {
        Entry* twin = TRY(withSameSummary(own.run));
        home = twin != nullptr && (twin == owner.entry || !hasLog(twin->run)) ? twin : &own;
    } else {
        home = TRY(bestHome(owner.log, own.run, owner.entry));
    }

    if (owner.entry == nullptr && (home == nullptr || home == &own)) {
        return true;
    }

    // The study has the whole log, so only the files beside it can be news.
    if (!owner.grows) {
        const Run& held = owner.entry->run;
        const bool bringsSummary = home == &own || (logged.hasSummary && home != owner.entry);
        const bool bringsProgress = hasProgressLines(own.run) && !hasProgressLines(held);
        if (!storedLog(held) || (!bringsSummary && !bringsProgress)) {
            return lacksGivenLabel(*owner.entry);
        }
    }

    std::vector<Entry*> holders{&own};
    if (owner.entry != nullptr) {
        holders.push_back(owner.entry);
    }
    if (home == nullptr) {
        // A log that has outgrown the summary which it was taken to be a part of becomes a run of its own.
        home = hasSummary(owner.entry->run) ? &own : owner.entry;
    }
    moveLog(std::move(owner.log), holders, *home);
    return true;
}

Result<bool> LaterFiles::takeSummary(Entry& own) {
    if (Entry* twin = TRY(withSameSummary(own.run))) {
        if ((own.run.timeline && !twin->run.timeline) || (own.run.profile && !twin->run.profile)) {
            mergeInto(*twin, own);
            return true;
        }
        if (twin->run.profile && twin->run.params == own.run.params) {
            return false;
        }
        // One that is all of a stored run is told from it by its parameters, as a table's row is.
        return lacksGivenLabel(*twin) || (!hasLog(twin->run) && twin->run.timeline == own.run.timeline);
    }

    const auto isUnsettled = [&](const Run& stored) {
        const bool isWhole =
            stored.latency && std::cmp_equal(stored.latency->moments().count, stored.transactions.value_or(0));
        const bool mayLackSummary = !stored.provenance.facts.contains(fact::transactionType);
        return hasClock(stored) && (mayLackSummary || !isWhole) && !disagreeOnParam(stored.params, own.run.params);
    };
    const std::vector<Entry*> unsettled = TRY(candidates(isUnsettled));

    Owner best;
    std::optional<Fit> bestFit;
    for (Entry* entry : unsettled) {
        auto stored = storedLog(entry->run);
        if (!stored) {
            continue;
        }

        const auto fit = fitOf(stored->log, entry->run, own.run);
        if (!fit || (bestFit && !(fit < bestFit))) {
            continue;
        }

        const auto present = stored->hasSummary ? fitOf(stored->log, entry->run, entry->run) : std::nullopt;
        if (!present || fit < present) {
            bestFit = fit;
            best = {entry, std::move(stored->log)};
        }
    }

    if (best.entry != nullptr) {
        moveLog(std::move(best.log), {best.entry}, own);
    } else if (Entry* progress = TRY(progressPartner(own.run))) {
        mergeInto(own, *progress);
    }
    return true;
}

/// The stored summary for progress lines, or the stored progress lines for a summary, if just one fits.
Result<Entry*> LaterFiles::progressPartner(const Run& run) const {
    const auto fits = [&](const Run& stored) {
        const Run& summary = run.transactions ? run : stored;
        const Run& progress = run.transactions ? stored : run;
        if (!summary.transactions || progress.transactions || !progress.timeline || !lieTogether(run, stored) ||
            disagreeOnParam(stored.params, run.params)) {
            return false;
        }

        const auto stem = [](const Run& of) { return fileName(stemOf(of.provenance.sources.value(0))); };
        const auto distance = progressDistance(*progress.timeline, summary);
        const double lengthS = progress.timeline->secondsAt(progress.timeline->tps.size());
        const bool isElsewhen = hasClock(summary) && hasClock(progress) &&
                                std::abs(*summary.timeline->startEpoch - *progress.timeline->startEpoch) > 2;
        return distance && !isElsewhen && (stem(run) == stem(stored) || *distance < 0.02 + 1 / lengthS);
    };
    std::vector<Entry*> partners = TRY(candidates(fits));
    std::erase_if(partners, [&](const Entry* entry) { return hasProgressLines(entry->run) == hasProgressLines(run); });
    return partners.size() == 1 ? partners.front() : nullptr;
}

Result<bool> LaterFiles::takeProgress(Entry& own) {
    const Run& run = own.run;
    const auto mayHoldThem = [&](const Run& stored) {
        return stored.timeline && stored.transactions && progressDistance(*run.timeline, stored);
    };
    const std::vector<Entry*> holders = TRY(candidates(mayHoldThem));
    const auto holdsThem = [&](const Entry* entry) {
        return entry->run.detail && entry->run.detail->output.contains(run.detail->output);
    };
    if (std::ranges::any_of(holders, holdsThem)) {
        return false;
    }

    if (Entry* summary = TRY(progressPartner(run))) {
        mergeInto(*summary, own);
    }
    return true;
}

} // namespace benchscope::reading
