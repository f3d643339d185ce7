#include "core/import/group/grouping.h"

#include "core/data/keys.h"
#include "core/data/run_json.h"
#include "core/data/text.h"
#include "core/import/group/checkpoints.h"
#include "core/import/group/error_output.h"
#include "core/import/group/logs.h"
#include "core/import/group/naming.h"
#include "core/import/source/warnings.h"

namespace benchscope::reading {

namespace {

Result<std::optional<double>> samplingRate(const Params& given) {
    const auto rate = numberParam(given, metric::samplingRate);
    if (given.contains(metric::samplingRate) && !(rate >= 1e-6 && rate <= 1)) {
        return badInput(Tr::tr("sampling_rate must be a number above 0 and at most 1, such as 0.01"));
    }
    return rate;
}

/// Progress lines with no summary still give a mean.
void averageProgress(Run& run) {
    double transactions = 0;
    double timed = 0;
    double latencySum = 0;
    const std::vector<double> rates = run.timeline->steadyTps();
    for (std::size_t index = 0; index < run.timeline->tps.size(); ++index) {
        const double rate = run.timeline->tps[index].value_or(0);
        transactions += rate;
        if (const auto latency = run.timeline->latencyAvgMs[index]) {
            timed += rate;
            latencySum += rate * *latency;
        }
    }
    run.tps = transactions / static_cast<double>(rates.size());
    run.latencyAvgMs = timed > 0 ? std::optional(latencySum / timed) : std::nullopt;
}

/// A file beside its own copy or archive, or a mail that quotes itself, holds each run once. Equal rows of one table
/// are repeats, so the second of them is a copy only of another file's second.
void dropCopies(std::vector<Found>& runs) {
    std::map<std::tuple<std::optional<double>, std::optional<double>, std::optional<qint64>>, int> alike;
    const auto figuresOf = [](const Run& run) { return std::tuple(run.tps, run.latencyAvgMs, run.transactions); };
    for (const Found& found : runs) {
        ++alike[figuresOf(found.run)];
    }

    std::map<QString, int> kept;
    std::map<std::tuple<QString, int, QString>, int> seen;
    std::erase_if(runs, [&](const Found& found) {
        if (alike[figuresOf(found.run)] == 1) {
            return false;
        }
        const QString print = fingerprint(found.run) + found.run.name;
        const bool isCopy = ++seen[{found.source.path, found.quoteDepth, print}] <= kept[print];
        kept[print] += isCopy ? 0 : 1;
        return isCopy;
    });
}

Error nothingFound(const Finds& finds) {
    if (finds.skipped.empty()) {
        const QString file = finds.serverLogs.empty() ? QString() : finds.serverLogs.front().path;
        return {.cause = file.isEmpty() ? Tr::tr("the input is empty")
                                        : Tr::tr("it is a server's log; import it together with pgbench's output"),
                .file = file};
    }

    Error error = finds.skipped.front();
    if (finds.skipped.size() > 1) {
        error.cause = fill(Tr::tr("%1 (none of the %2 files holds a run)"), error.cause, finds.skipped.size());
    }
    return error;
}

} // namespace

Result<Imported> groupRuns(Finds finds, const ImportOptions& options, const Task& task) {
    const auto rate = TRY(samplingRate(options.given));
    joinErrorOutput(finds);
    TRY(joinLogs(finds, options.merge, rate, task));
    for (const QString& file : std::as_const(finds.emptyFiles)) {
        finds.skipped.push_back({.cause = Tr::tr("it is empty"), .file = file});
    }
    if (finds.runs.empty()) {
        return tl::unexpected(nothingFound(finds));
    }
    attachCheckpoints(finds);
    Params given = options.given;
    given.erase(metric::samplingRate);
    completeParams(finds.runs, given);
    for (Found& found : finds.runs) {
        if (found.kind == Found::Kind::ErrorOutput && !found.run.tps) {
            averageProgress(found.run);
        }
    }
    dropCopies(finds.runs);
    tellRunsApart(finds.runs, given);

    Imported imported{.skipped = std::move(finds.skipped), .unknownColumns = std::move(finds.unknownColumns)};
    imported.unknownColumns.removeDuplicates();
    for (Found& found : finds.runs) {
        QStringList& sources = found.run.provenance.sources;
        if (found.kind != Found::Kind::Log && (found.kind != Found::Kind::Export || sources.isEmpty())) {
            sources.removeAll(found.source.path);
            sources.prepend(found.source.path);
        }
        found.run.id = std::ssize(imported.runs) + 1;
        imported.runs.push_back(std::move(found.run));
    }
    return imported;
}

} // namespace benchscope::reading
