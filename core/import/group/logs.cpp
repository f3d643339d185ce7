#include "core/import/group/logs.h"

#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/import/group/merge.h"
#include "core/import/group/pairing.h"
#include "core/import/logs/stored_log.h"
#include "core/import/source/limits.h"
#include "core/import/source/warnings.h"

#include <set>

namespace benchscope::reading {

namespace {

/// In order of time, whatever the order of the files.
std::vector<Pairing> takeLogs(Evidence& evidence) {
    // A process that is killed early leaves the files of some threads empty.
    evidence.emptyFiles.removeIf([&](const QString& file) {
        const auto named = evidence.logs.find(processName(file));
        if (named != evidence.logs.end()) {
            warn(named->second.front().warnings, warningOf(Reason::EmptyThreadLog, fileName(file)));
        }
        return named != evidence.logs.end();
    });

    std::vector<Pairing> pairings;
    for (auto& [name, logs] : evidence.logs) {
        for (Log& log : logs) {
            std::ranges::sort(log.sources, {}, &Source::path);
            pairings.push_back({std::move(log)});
        }
    }

    evidence.logs.clear();
    std::ranges::stable_sort(pairings, {}, [](const Pairing& pairing) { return pairing.log.totals.beginUs; });
    return pairings;
}

/// Gives the outputs whose figures went into another's.
std::set<const Candidate*> mergeSimultaneous(std::vector<Pairing>& pairings) {
    std::set<const Candidate*> absorbed;
    std::vector<Pairing> merged;
    for (Pairing& next : pairings) {
        Pairing* last = merged.empty() ? nullptr : &merged.back();
        // Runs in a row can share a second; hosts share most of theirs.
        const double slackS = last == nullptr ? 0 : -std::min(last->log.lengthS(), next.log.lengthS()) / 2;
        if (last == nullptr || last->log.layout.kind != next.log.layout.kind ||
            last->log.intervalS != next.log.intervalS || !overlap(last->log, next.log, slackS)) {
            merged.push_back(std::move(next));
            continue;
        }
        if (last->output != nullptr && next.output != nullptr) {
            addSummary(last->output->run, next.output->run);
            last->output->run.provenance.sources << next.output->source.path;
        } else if (last->output != nullptr) {
            // One host's summary would pass for the whole.
            absorbed.insert(std::exchange(last->output, nullptr));
        }
        absorbed.insert(next.output);
        if (next.log.totals != last->log.totals) {
            last->log.add(std::move(next.log));
        }
    }
    pairings = std::move(merged);
    return absorbed;
}

/// What the files of a merged log have in common is all that their names say about the run.
Source sourceOf(const Log& log) {
    Source source = log.sources.front();
    const auto differs = [&](const Source& other) { return processName(other.chosen) != processName(source.chosen); };
    for (const Source& other : log.sources) {
        while (differs(other) && !other.chosen.startsWith(source.chosen)) {
            source.chosen = parentOf(source.chosen);
        }
    }
    return source;
}

void apply(const Log& log, std::optional<double> samplingRate, Candidate& found) {
    if (samplingRate && found.run.transactions != log.totals.succeeded) {
        found.run.metrics.try_emplace(metric::samplingRate, *samplingRate);
    }
    if (found.kind == Candidate::Kind::Log) {
        found.source.chosen = sourceOf(log).chosen;
    } else {
        found.logName = sourceOf(log).chosen;
    }
    applyAndStoreLog(log, found.run);
}

QString withoutSummary(const Run& messages) {
    const auto quoted = std::ranges::find(messages.warnings, Reason::Quoted, &Warning::reason);
    if (quoted == messages.warnings.end()) {
        return Tr::tr("pgbench's debug output has no summary with it");
    }
    return fill(Tr::tr("pgbench's messages have no summary with them: %1"), toText(quoted->figures.front()));
}

} // namespace

Result<void> joinLogs(Evidence& evidence, bool merge, std::optional<double> samplingRate, const Task& task) {
    std::vector<Pairing> pairings = takeLogs(evidence);
    pairWithOutputs(pairings, evidence.runs, samplingRate);
    const std::set<const Candidate*> absorbed = merge ? mergeSimultaneous(pairings) : std::set<const Candidate*>();
    std::vector<Candidate> ownRuns;
    for (Pairing& pairing : pairings) {
        if (task.stop.stop_requested()) {
            return cancelled();
        }
        const auto& seconds = pairing.log.seconds;
        if ((seconds.empty()
                 ? pairing.log.lengthS()
                 : static_cast<double>(seconds.rbegin()->first - seconds.begin()->first)) > 2 * limit::spanS) {
            return spanTooLong();
        }
        if (pairing.output == nullptr) {
            pairing.output =
                &ownRuns.emplace_back(Candidate{.kind = Candidate::Kind::Log, .source = pairing.log.sources.front()});
        }
        apply(std::exchange(pairing.log, {}), samplingRate, *pairing.output);
    }

    std::vector<Candidate> runs;
    for (Candidate& found : evidence.runs) {
        if (found.kind == Candidate::Kind::Progress && !found.run.timeline) {
            evidence.leftOut.push_back(
                {.cause = withoutSummary(found.run), .file = found.source.path, .line = found.line});
        } else if (!absorbed.contains(&found)) {
            runs.push_back(std::move(found));
        }
    }

    std::ranges::move(ownRuns, std::back_inserter(runs));
    evidence.runs = std::move(runs);
    return {};
}

} // namespace benchscope::reading
