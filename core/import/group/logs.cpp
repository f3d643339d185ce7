#include "core/import/group/logs.h"

#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/data/warnings.h"
#include "core/formats/pgbench_output.h"
#include "core/import/group/pairing.h"
#include "core/import/logs/stored_log.h"
#include "core/import/source/limits.h"

#include <cmath>
#include <set>

namespace benchscope::reading {

namespace {

/// In order of time, whatever the order of the files.
std::vector<Pairing> takeLogs(Evidence& evidence) {
    // A process that is killed early leaves the files of some threads empty.
    evidence.emptyFiles.removeIf([&](const QString& file) {
        const auto named = evidence.logs.find(processName(file));
        if (named == evidence.logs.end()) {
            return false;
        }
        warn(named->second.front().warnings, warningOf(Reason::EmptyThreadLog, fileName(file)));
        return true;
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

template <typename T>
void addTo(std::optional<T>& sum, const std::optional<T>& more) {
    sum = sum && more ? std::optional(*sum + *more) : std::nullopt;
}

void addLatencies(Run& run, const Run& other) {
    const auto own = static_cast<double>(run.transactions.value_or(0));
    const double share = own / std::max(1.0, own + static_cast<double>(other.transactions.value_or(0)));
    const auto mean = [&](std::optional<double> left, std::optional<double> right) {
        return left && right ? std::optional(*left * share + *right * (1 - share)) : std::nullopt;
    };

    const auto meanSquare = [](const Run& of) {
        return of.latencyAvgMs && of.latencyStddevMs
                   ? std::optional(std::pow(*of.latencyAvgMs, 2) + std::pow(*of.latencyStddevMs, 2))
                   : std::nullopt;
    };

    const auto squares = mean(meanSquare(run), meanSquare(other));
    run.latencyAvgMs = mean(run.latencyAvgMs, other.latencyAvgMs);
    run.latencyStddevMs =
        squares ? std::optional(std::sqrt(std::max(0.0, *squares - std::pow(*run.latencyAvgMs, 2)))) : std::nullopt;

    if (!std::ranges::equal(run.statements, other.statements, {}, &Statement::sql, &Statement::sql)) {
        run.statements.clear();
    }

    for (std::size_t index = 0; index < run.statements.size(); ++index) {
        run.statements[index].latencyMs = mean(run.statements[index].latencyMs, other.statements[index].latencyMs);
    }
}

/// Adds the figures of a pgbench that ran at the same time on another host. What either lacks, the sum lacks.
void addSummary(Run& run, const Run& other) {
    addLatencies(run, other);
    addTo(run.transactions, other.transactions);
    addTo(run.failed, other.failed);
    addTo(run.skipped, other.skipped);
    addTo(run.retried, other.retried);
    addTo(run.tps, other.tps);
    addScripts(run.perScript, other.perScript);

    for (const QString& key : {param::clients, param::threads, param::rate}) {
        auto sum = numberParam(run.params, key);
        addTo(sum, numberParam(other.params, key));
        if (sum) {
            run.params[key] = *sum;
        } else {
            run.params.erase(key);
        }
    }

    run.metrics.erase(metric::lagAvgMs);
    warn(run.warnings, other.warnings);
    run.detail = std::make_shared<RunDetail>(RunDetail{.output = run.detail->output + u'\n' + other.detail->output});
}

/// Runs in a row can share a second; hosts share most of theirs.
bool ranTogether(const Log& left, const Log& right) {
    const double slackS = -std::min(left.lengthS(), right.lengthS()) / 2;
    return left.layout.kind == right.layout.kind && left.intervalS == right.intervalS && overlap(left, right, slackS);
}

/// Gives the outputs whose figures went into another's.
std::set<const Candidate*> mergeSimultaneous(std::vector<Pairing>& pairings) {
    std::set<const Candidate*> absorbed;
    std::vector<Pairing> merged;
    for (Pairing& next : pairings) {
        if (merged.empty() || !ranTogether(merged.back().log, next.log)) {
            merged.push_back(std::move(next));
            continue;
        }

        Pairing& last = merged.back();
        if (last.output != nullptr && next.output != nullptr) {
            addSummary(last.output->run, next.output->run);
            last.output->run.provenance.sources << next.output->source.path;
        } else if (last.output != nullptr) {
            // One host's summary would pass for the whole.
            absorbed.insert(last.output);
            last.output = nullptr;
        }
        absorbed.insert(next.output);

        if (next.log.totals != last.log.totals) {
            last.log.add(std::move(next.log));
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

double timelineLengthS(const Log& log) {
    if (log.seconds.empty()) {
        return log.lengthS();
    }
    return static_cast<double>(log.seconds.rbegin()->first - log.seconds.begin()->first);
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
        if (timelineLengthS(pairing.log) > 2 * limit::spanS) {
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
