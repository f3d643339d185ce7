#include "core/import/group/error_output.h"

#include "core/data/warnings.h"
#include "core/import/group/nearest.h"
#include "core/import/words/pattern.h"

#include <numeric>

namespace benchscope::reading {

namespace {

double meanRate(const Timeline& timeline) {
    const std::vector<double> rates = timeline.steadyTps();
    return std::accumulate(rates.begin(), rates.end(), 0.0) / static_cast<double>(rates.size());
}

std::optional<double> distanceOfMean(const Timeline& timeline, double mean, const Run& summary) {
    if (!summary.tps) {
        return std::nullopt;
    }

    const double covered = timeline.secondsAt(timeline.tps.size());
    const double length =
        summary.transactions && summary.tps > 0 ? static_cast<double>(*summary.transactions) / *summary.tps : covered;
    const double distance = std::abs(mean - *summary.tps) / std::max({mean, *summary.tps, 1.0});
    // The last interval has no line, and may have been all that the run got done in.
    const double tolerance = 0.1 + timeline.intervalS / std::max(length, 1.0);
    const bool sameLength = covered <= length * 1.05 + 1 && covered >= length * 0.9 - 2 * timeline.intervalS;
    return sameLength && distance <= tolerance ? std::optional(distance) : std::nullopt;
}

/// pgbench prints a run's progress once, but a table of its seconds may lie beside that.
std::optional<double> distanceToSummary(const Candidate& output, double mean, const Run& summary) {
    const bool isPrinted = !output.run.detail->output.isEmpty();
    return summary.timeline && isPrinted ? std::nullopt : distanceOfMean(*output.run.timeline, mean, summary);
}

class Joiner {
public:
    explicit Joiner(std::vector<Candidate>& runs) {
        for (Candidate& found : runs) {
            if (found.kind == Candidate::Kind::Summary) {
                m_byFolder[folderOf(found.source.path)].emplace(found.run.tps.value_or(0), &found);
                m_byStem[stemOf(found.source.path)].emplace(found.run.tps.value_or(0), &found);
            }
        }
    }

    /// `before` is the run that was found just before `output`, if any.
    Candidate* summaryFor(const Candidate& output, Candidate* before) {
        const auto& progress = output.run.timeline;
        const double mean = progress ? meanRate(*progress) : 0;
        if (before != nullptr && before->source.path == output.source.path &&
            before->kind == Candidate::Kind::Summary) {
            // A command line or a version line begins another execution.
            const bool isItsOwn = !output.run.provenance.command.isEmpty() || !output.run.provenance.facts.empty();
            return !isItsOwn && (!progress || distanceToSummary(output, mean, before->run)) ? before : nullptr;
        }

        const Summaries& namesakes = m_byStem[stemOf(output.source.path)];
        const Summaries& beside = namesakes.empty() ? m_byFolder[folderOf(output.source.path)] : namesakes;
        Candidate* only = beside.size() == 1 ? beside.begin()->second : nullptr;
        if (only != nullptr && only->source.path != output.source.path &&
            (!progress || (!namesakes.empty() && !only->run.timeline))) {
            return only;
        }
        return progress ? closest(output, mean, beside) : nullptr;
    }

private:
    /// By their rate.
    using Summaries = std::set<std::pair<double, Candidate*>>;

    static Candidate* closest(const Candidate& output, double mean, const Summaries& summaries) {
        Candidate* best = nullptr;
        double least = std::numeric_limits<double>::max();
        for (const auto& [rate, summary] : nearest(summaries, {mean, nullptr})) {
            const auto distance = distanceToSummary(output, mean, summary->run);
            if (distance && *distance < least && summary->source.path != output.source.path) {
                least = *distance;
                best = summary;
            }
        }
        return best;
    }

    std::map<QString, Summaries> m_byFolder;
    std::map<QString, Summaries> m_byStem;
};

} // namespace

std::optional<double> progressDistance(const Timeline& progress, const Run& summary) {
    return distanceOfMean(progress, meanRate(progress), summary);
}

void absorbOutput(Run& run, const Run& output) {
    if (output.timeline && !run.timeline) {
        run.timeline = output.timeline;
    }
    if (hasWarning(output.warnings, code::aborted)) {
        std::erase_if(run.warnings, [](const Warning& warning) { return warning.code == code::aborted; });
    }

    warn(run.warnings, output.warnings);
    run.params.insert(output.params.begin(), output.params.end());
    run.metrics.insert(output.metrics.begin(), output.metrics.end());
    run.provenance.facts.insert(output.provenance.facts.begin(), output.provenance.facts.end());
    if (run.provenance.command.isEmpty()) {
        run.provenance.command = output.provenance.command;
    }

    if (output.detail) {
        changeDetail(run).output.prepend(output.detail->output);
    }
}

QString stemOf(const QString& path) {
    static const QRegularExpression ending =
        anyCase(R"((?:(?:^|[._-])(?:std)?(?:out|err|output|errors?|txt|log|progress|summary|results?))+$)");
    return folderOf(path) + fileName(withoutCompression(path)).remove(ending);
}

void joinErrorOutput(Evidence& evidence) {
    Joiner joiner(evidence.runs);
    std::vector<bool> spent(evidence.runs.size());
    for (std::size_t index = 0; index < evidence.runs.size(); ++index) {
        const Candidate& output = evidence.runs[index];
        if (output.kind != Candidate::Kind::Progress) {
            continue;
        }
        if (Candidate* summary = joiner.summaryFor(output, index > 0 ? &evidence.runs[index - 1] : nullptr)) {
            absorbOutput(summary->run, output.run);
            summary->run.provenance.sources << output.source.path;
            spent[index] = true;
        }
    }

    std::vector<Candidate> kept;
    for (std::size_t index = 0; index < evidence.runs.size(); ++index) {
        if (!spent[index]) {
            kept.push_back(std::move(evidence.runs[index]));
        }
    }
    evidence.runs = std::move(kept);
}

} // namespace benchscope::reading
