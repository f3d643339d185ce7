#include "core/import/group/pairing.h"

#include "core/data/warnings.h"
#include "core/import/group/agreement.h"
#include "core/import/group/error_output.h"
#include "core/import/group/nearest.h"

namespace benchscope::reading {

namespace {

/// An output that no log has taken yet, in the order in which a log looks for its own.
struct FreeOutput {
    double transactions = 0;
    double latencyMs = 0;
    Candidate* output = nullptr;
    auto operator<=>(const FreeOutput&) const = default;
};

FreeOutput entryOf(Candidate& output) {
    const Run& run = output.run;
    double transactions = 0;
    if (run.transactions) {
        transactions = static_cast<double>(*run.transactions);
    } else if (run.timeline) {
        transactions = transactionsIn(*run.timeline);
    }
    return {transactions, run.latencyAvgMs.value_or(0), &output};
}

enum class Reach { SameFolder, OneFolderAway, Anywhere };

class Matcher {
public:
    Matcher(std::vector<Candidate>& runs, std::optional<double> samplingRate) : m_samplingRate(samplingRate) {
        for (Candidate& found : runs) {
            if (found.kind == Candidate::Kind::Summary || found.kind == Candidate::Kind::Progress) {
                for (std::set<FreeOutput>* index : indexesOf(found)) {
                    index->insert(entryOf(found));
                }
            }
        }
    }

    void match(std::vector<Pairing>& pairings) {
        const bool isOnlyPair = pairings.size() == 1 && m_all.size() == 1;
        // The best agreement first, and of equal ones the nearest: a summary is taken only once.
        for (const Agreement wanted : {Agreement::Exact, Agreement::Explained, Agreement::Part}) {
            for (const Reach reach : {Reach::SameFolder, Reach::OneFolderAway, Reach::Anywhere}) {
                for (Pairing& pairing : pairings) {
                    if (pairing.output == nullptr &&
                        (reach != Reach::Anywhere || wanted == Agreement::Exact || isOnlyPair)) {
                        pair(pairing, reach, wanted);
                    }
                }
            }
        }

        for (Pairing& pairing : pairings) {
            if (pairing.output == nullptr) {
                pairWithRemains(pairing);
            }
        }
    }

private:
    std::array<std::set<FreeOutput>*, 4> indexesOf(const Candidate& output) {
        const QString folder = folderOf(output.source.path);
        return {&m_byFolder[folder], &m_byParent[parentOf(folder)], &m_byStem[stemOf(output.source.path)], &m_all};
    }

    void take(Candidate& output, Pairing& pairing) {
        pairing.output = &output;
        for (std::set<FreeOutput>* index : indexesOf(output)) {
            index->erase(entryOf(output));
        }
    }

    /// Those whose name begins the log's, as `run1.txt` does `run1.4711` and `run1/log.4711`.
    [[nodiscard]] std::vector<const std::set<FreeOutput>*> namesakes(const QString& path) const {
        std::vector<const std::set<FreeOutput>*> found;
        for (qsizetype end = parentOf(folderOf(path)).size(); end <= path.size(); ++end) {
            if (end < path.size() && path[end].isLetterOrNumber()) {
                continue;
            }
            if (const auto named = m_byStem.find(path.left(end)); named != m_byStem.end()) {
                found.push_back(&named->second);
            }
        }
        return found;
    }

    std::vector<const std::set<FreeOutput>*> within(Reach reach, const QString& folder) {
        if (reach == Reach::OneFolderAway) {
            return {&m_byFolder[parentOf(folder)], &m_byParent[folder]};
        }
        return {reach == Reach::SameFolder ? &m_byFolder[folder] : &m_all};
    }

    /// Of the outputs that agree as wanted, the one most like the log.
    [[nodiscard]] Candidate* best(const Log& log, const std::vector<const std::set<FreeOutput>*>& indexes,
                                  Agreement wanted, double mostDistance) const {
        const double share = m_samplingRate.value_or(log.numbering.sampledShare().value_or(1));
        const FreeOutput like{static_cast<double>(log.totals.succeeded) / share, log.meanMs().value_or(0)};
        Candidate* found = nullptr;
        for (const std::set<FreeOutput>* index : indexes) {
            for (const FreeOutput& free : nearest(*index, like)) {
                if (agreementOf(log, free.output->run, m_samplingRate) != wanted) {
                    continue;
                }
                if (const double distance = distanceBetween(log, free.output->run); distance < mostDistance) {
                    mostDistance = distance;
                    found = free.output;
                }
            }
        }
        return found;
    }

    void pair(Pairing& pairing, Reach reach, Agreement wanted) {
        constexpr double anyDistance = std::numeric_limits<double>::max();
        Log& log = pairing.log;
        double mostDistance = anyDistance;
        if (wanted != Agreement::Exact) {
            // A part of a run has about its latency; its length is the run's unless it was cut short.
            const bool isShort = hasWarning(log.warnings, code::truncated) || log.layout.kind == LogKind::Aggregate;
            mostDistance = isShort ? 10 : 1.5;
        }

        Candidate* output = nullptr;
        if (reach == Reach::SameFolder) {
            output = best(log, namesakes(pairing.path()), wanted, anyDistance);
        }
        if (output == nullptr) {
            output = best(log, within(reach, folderOf(pairing.path())), wanted, mostDistance);
        }

        if (output != nullptr) {
            take(*output, pairing);
            if (wanted == Agreement::Part && !log.numbering.sampledShare()) {
                warn(log.warnings, disagreement(log, output->run, true));
            }
        }
    }

    /// Aborts with no summary belong to the log beside them; a summary that is left over gets a warning.
    void pairWithRemains(Pairing& pairing) {
        const std::set<FreeOutput>& beside = m_byFolder[folderOf(pairing.path())];
        if (beside.empty()) {
            return;
        }

        Candidate& output = *beside.begin()->output;
        if (output.kind == Candidate::Kind::Progress && !output.run.timeline) {
            take(output, pairing);
        } else if (output.run.transactions) {
            const Warning warning = disagreement(pairing.log, output.run, false);
            warn(pairing.log.warnings, warning);
            warn(output.run.warnings, warning);
        }
    }

    std::optional<double> m_samplingRate;
    std::map<QString, std::set<FreeOutput>> m_byFolder;
    std::map<QString, std::set<FreeOutput>> m_byParent;
    std::map<QString, std::set<FreeOutput>> m_byStem;
    std::set<FreeOutput> m_all;
};

} // namespace

void pairWithOutputs(std::vector<Pairing>& pairings, std::vector<Candidate>& runs, std::optional<double> samplingRate) {
    if (!pairings.empty()) {
        Matcher(runs, samplingRate).match(pairings);
    }
}

} // namespace benchscope::reading
