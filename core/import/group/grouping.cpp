#include "core/import/group/grouping.h"

#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/import/group/error_output.h"
#include "core/import/group/layout_proposal.h"
#include "core/import/group/logs.h"
#include "core/import/group/naming.h"
#include "core/import/group/profiles.h"
#include "core/import/group/recordings.h"
#include "core/import/group/restatements.h"
#include "core/import/group/supplements.h"

#include <QSet>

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

void attachSettings(Evidence& evidence) {
    for (Candidate& found : evidence.runs) {
        for (const QString& owner : {folderOf(found.source.path), found.execution}) {
            if (const auto saved = evidence.settings.find(owner); saved != evidence.settings.end()) {
                found.settings = saved->second;
            }
        }
    }
}

/// The tools' own outputs or, with none, the rows of several tables. They are named as they would be on their own.
std::vector<Candidate> namedOriginals(const std::vector<Candidate>& runs, const Params& given, const PathRules& rules) {
    std::vector<Candidate> outputs;
    std::vector<const Candidate*> rows;
    for (const Candidate& found : runs) {
        if (found.kind == Candidate::Kind::Figures && found.doubt.isEmpty()) {
            rows.push_back(&found);
        } else if (found.kind != Candidate::Kind::Export && found.doubt.isEmpty()) {
            outputs.push_back(found);
        }
    }

    // Only figures can be averages, for which the repeats must be known.
    if (!outputs.empty() && outputs.size() < runs.size()) {
        tellRunsApart(outputs, given, rules);
    }
    if (outputs.empty() && !rows.empty() && rows.front()->table() != rows.back()->table()) {
        std::ranges::transform(rows, std::back_inserter(outputs), [](const Candidate* row) { return *row; });
    }
    return outputs;
}

/// A log has listed its files already, and an export keeps those that it names.
void putOwnSourceFirst(Candidate& found) {
    QStringList& sources = found.run.provenance.sources;
    if (found.kind == Candidate::Kind::Log || (found.kind == Candidate::Kind::Export && !sources.isEmpty())) {
        return;
    }
    sources.removeAll(found.source.path);
    sources.prepend(found.source.path);
}

/// Of many reasons, one that names an option is of the most use.
Error nothingFound(const Evidence& evidence) {
    const std::vector<Error>& reasons = evidence.leftOut;
    if (!evidence.recordings.empty()) {
        return {.cause =
                    Tr::tr("it is a server's log or monitoring, and no run; give it together with pgbench's output, "
                           "or import it into the study that holds its run"),
                .file = evidence.recordings.front().path};
    }
    if (reasons.empty()) {
        return {.cause = Tr::tr("the input is empty")};
    }

    const auto use = [](const Error& reason) {
        return std::tuple(reason.cause.contains(",tps"), reason.cause.contains(" --"), reason.line.has_value());
    };
    Error error = std::ranges::max(reasons, {}, use);
    QSet<QString> files;
    for (const Error& reason : reasons) {
        files << reason.file;
    }
    if (files.size() > 1) {
        error.cause = fill(Tr::tr("%1 (none of the %2 files holds a run)"), error.cause, files.size());
    }
    return error;
}

} // namespace

Result<Imported> groupRuns(Evidence evidence, const ImportOptions& options, const PathRules& rules, const Task& task) {
    const auto rate = TRY(samplingRate(options.given));
    joinSupplements(evidence);
    joinErrorOutput(evidence);
    TRY(joinLogs(evidence, options.merge, rate, task));

    Params given = options.given;
    given.erase(metric::samplingRate);
    TRY(joinProfiles(evidence, given));

    for (const QString& file : std::as_const(evidence.emptyFiles)) {
        evidence.leftOut.push_back({.cause = Tr::tr("it is empty"), .file = file});
    }
    for (Recording& recording : evidence.recordings) {
        supplyZone(recording, options.timeZone);
    }

    if (evidence.runs.empty() && options.isForStudy && !evidence.recordings.empty()) {
        return Imported{.recordings = std::move(evidence.recordings), .leftOut = std::move(evidence.leftOut)};
    }
    if (evidence.runs.empty()) {
        return tl::unexpected(nothingFound(evidence));
    }

    attachSettings(evidence);
    completeParams(evidence.runs, given, rules);
    for (Candidate& found : evidence.runs) {
        if (found.kind != Candidate::Kind::Export && found.run.timeline && !found.run.tps && !found.run.transactions) {
            averageProgress(found.run);
        }
    }

    leaveOutCopies(evidence);
    leaveOutRestatements(evidence, namedOriginals(evidence.runs, given, rules));
    leaveOutDoubtful(evidence);

    Imported imported{.recordings = std::move(evidence.recordings),
                      .leftOut = std::move(evidence.leftOut),
                      .unknownColumns = std::move(evidence.unknownColumns)};
    imported.unknownColumns.removeDuplicates();
    const bool pathsSayMuch = tellRunsApart(evidence.runs, given, rules);
    if (pathsSayMuch || (options.alwaysProposesLayout && !evidence.runs.empty())) {
        imported.proposedLayout = proposeLayout(evidence.runs);
    }

    for (Candidate& found : evidence.runs) {
        putOwnSourceFirst(found);
        found.run.id = std::ssize(imported.runs) + 1;
        imported.firstLines.push_back(found.line);
        imported.runs.push_back(std::move(found.run));
    }
    return imported;
}

} // namespace benchscope::reading
