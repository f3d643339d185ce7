#include "core/import/group/pairing.h"

#include "core/import/group/agreement.h"
#include "core/import/group/error_output.h"
#include "core/import/group/nearest.h"
#include "core/import/source/warnings.h"

namespace benchscope::reading {

namespace {

/// An output that no log has taken yet, in the order in which a log looks for its own.
struct Free {
    double transactions = 0;
    double latencyMs = 0;
    Candidate* output = nullptr;
    auto operator<=>(const Free&) const = default;
};

Free entryOf(Candidate& output) {
    const Run& run = output.run;
    const double transactions = run.transactions ? static_cast<double>(*run.transactions)
                                : run.timeline   ? transactionsIn(*run.timeline)
                                                 : 0;
    return {transactions, run.latencyAvgMs.value_or(0), &output};
}

enum class Reach { SameFolder, OneFolderAway, Anywhere };

class Matcher {
public:
    Matcher(std::vector<Candidate>& runs, std::optional<double> samplingRate) : m_samplingRate(samplingRate) {
        for (Candidate& found : runs) {
            if (found.kind == Candidate::Kind::Summary || found.kind == Candidate::Kind::Progress) {
                for (std::set<Free>* index : indexesOf(found)) {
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
    std::array<std::set<Free>*, 4> indexesOf(const Candidate& output) {
        const QString folder = folderOf(output.source.path);
        return {&m_byFolder[folder], &m_byParent[parentOf(folder)], &m_byStem[stemOf(output.source.path)], &m_all};
    }

    void take(Candidate& output, Pairing& pairing) {
        pairing.output = &output;
        for (std::set<Free>* index : indexesOf(output)) {
            index->erase(entryOf(output));
        }
    }

    /// Those whose name begins the log's, as `run1.txt` does `run1.4711` and `run1/log.4711`.
    [[nodiscard]] std::vector<const std::set<Free>*> namesakes(const QString& path) const {
        std::vector<const std::set<Free>*> found;
        for (qsizetype end = parentOf(folderOf(path)).size(); end <= path.size(); ++end) {
            const bool endsWord = end == path.size() || !path[end].isLetterOrNumber();
            if (const auto named = endsWord ? m_byStem.find(path.left(end)) : m_byStem.end(); named != m_byStem.end()) {
                found.push_back(&named->second);
            }
        }
        return found;
    }

    std::vector<const std::set<Free>*> within(Reach reach, const QString& folder) {
        if (reach == Reach::OneFolderAway) {
            return {&m_byFolder[parentOf(folder)], &m_byParent[folder]};
        }
        return {reach == Reach::SameFolder ? &m_byFolder[folder] : &m_all};
    }

    /// Of the outputs that agree as wanted, the one most like the log.
    [[nodiscard]] Candidate* best(const Log& log, const std::vector<const std::set<Free>*>& indexes, Agreement wanted,
                                  double mostDistance) const {
        const double share = m_samplingRate.value_or(log.numbering.sampledShare().value_or(1));
        const Free like{static_cast<double>(log.totals.succeeded) / share, log.meanMs().value_or(0)};
        Candidate* found = nullptr;
        for (const std::set<Free>* index : indexes) {
            for (const Free& free : nearest(*index, like)) {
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
        // A part of a run has about its latency; its length is the run's unless it was cut short.
        const bool isShort = hasWarning(log.warnings, code::truncated) || log.layout.kind == LogKind::Aggregate;
        const double mostDistance = wanted == Agreement::Exact ? anyDistance : isShort ? 10 : 1.5;
        Candidate* output =
            reach == Reach::SameFolder ? best(log, namesakes(pairing.path()), wanted, anyDistance) : nullptr;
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
        const std::set<Free>& beside = m_byFolder[folderOf(pairing.path())];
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
    std::map<QString, std::set<Free>> m_byFolder;
    std::map<QString, std::set<Free>> m_byParent;
    std::map<QString, std::set<Free>> m_byStem;
    std::set<Free> m_all;
};

} // namespace

void pairWithOutputs(std::vector<Pairing>& pairings, std::vector<Candidate>& runs, std::optional<double> samplingRate) {
    if (!pairings.empty()) {
        Matcher(runs, samplingRate).match(pairings);
    }
}

} // namespace benchscope::reading
