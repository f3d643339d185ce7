#include "core/import/group/restatements.h"

#include "core/data/grouping.h"
#include "core/data/run_json.h"
#include "core/data/text.h"
#include "core/import/words/numbers.h"

#include <cmath>
#include <numeric>
#include <set>

namespace benchscope::reading {

namespace {

using Kind = Candidate::Kind;

/// The figures of an output, or the average of its repeats.
struct Original {
    std::optional<double> tps;
    std::optional<double> latencyMs;
    const Candidate* candidate = nullptr;
    bool isAverage = false;
};

/// How much of a tool's output it is.
auto fullnessOf(const Candidate& candidate) {
    const Run& run = candidate.run;
    const bool isOutput = candidate.kind != Kind::Figures && candidate.doubt.isEmpty();
    return std::tuple(isOutput, run.transactions.has_value(), run.timeline.has_value(), run.provenance.facts.size(),
                      run.detail ? run.detail->output.size() : 0);
}

/// A report may call a variant what it likes, but "master" is not "patched".
bool contradicts(const Params& left, const Params& right) {
    return std::ranges::any_of(left, [&](const auto& entry) {
        const auto other = right.find(entry.first);
        if (other == right.end() || other->second == entry.second) {
            return false;
        }
        const auto usualName = [](const ParamValue& value) { return readLabel(toText(value)).variant; };
        const QString own = usualName(entry.second);
        const QString others = usualName(other->second);
        const bool areNumbers =
            std::holds_alternative<double>(entry.second) && std::holds_alternative<double>(other->second);
        return areNumbers || entry.first == param::queryMode ||
               (entry.first == param::variant && !own.isEmpty() && !others.isEmpty() && own != others &&
                !own.contains(u' ') && !others.contains(u' '));
    });
}

/// Some people round, and some cut digits off.
bool isRoundingOf(double written, double exact) {
    const double digit = lastDigitOf(written);
    return exact > written - digit / 1.99 && exact < written + digit;
}

double significantDigits(double figure) {
    return std::log10(figure / lastDigitOf(figure));
}

class Originals {
public:
    explicit Originals(const std::vector<Candidate>& named) {
        std::vector<const Candidate*> all;
        for (const Candidate& candidate : named) {
            add({candidate.run.tps, candidate.run.latencyAvgMs, &candidate});
            all.push_back(&candidate);
        }
        for (const auto& repeats : groupedBy(all, [](const Candidate* of) { return std::tie(of->run.params); })) {
            if (repeats.size() > 1) {
                addAverages(repeats);
            }
        }
    }

    /// Null if it restates none.
    [[nodiscard]] const Original* restatedBy(const Candidate& candidate) const {
        constexpr int mostCompared = 100;
        const Run& run = candidate.run;
        const auto figure = run.tps ? run.tps : run.latencyAvgMs;
        if (!(figure > 0) || significantDigits(*figure) < 1.5 || run.statedSummary || candidate.kind == Kind::Export) {
            return nullptr;
        }

        const auto& index = run.tps ? m_byTps : m_byLatency;
        auto near = index.upper_bound(*figure - lastDigitOf(*figure) / 1.99);
        for (int compared = 0; near != index.end() && isRoundingOf(*figure, near->first) && compared < mostCompared;
             ++near, ++compared) {
            if (agrees(candidate, near->second)) {
                return &near->second;
            }
        }
        return nullptr;
    }

private:
    static bool agrees(const Candidate& candidate, const Original& original) {
        const Run& run = candidate.run;
        const Candidate& output = *original.candidate;
        const bool isSameLatency =
            !run.latencyAvgMs || !original.latencyMs || isRoundingOf(*run.latencyAvgMs, *original.latencyMs);
        const bool isSameCount = original.isAverage || !run.transactions || !output.run.transactions ||
                                 run.transactions == output.run.transactions;

        // Whole summaries of one text are repeats, however much they are alike.
        const bool isRepeat =
            candidate.kind != Kind::Figures && run.transactions && candidate.source.path == output.source.path;
        const bool isOfOneRun = candidate.kind != Kind::Figures && candidate.doubt.isEmpty();
        return isSameLatency && isSameCount && !isRepeat && !(original.isAverage && isOfOneRun) &&
               fullnessOf(candidate) < fullnessOf(output) && !contradicts(run.params, output.run.params);
    }

    void add(const Original& original) {
        if (original.tps) {
            m_byTps.emplace(*original.tps, original);
        }
        if (original.latencyMs) {
            m_byLatency.emplace(*original.latencyMs, original);
        }
    }

    void addAverages(const std::vector<const Candidate*>& repeats) {
        Original mean{.candidate = repeats.front(), .isAverage = true};
        Original median = mean;
        for (const auto& [own, of] :
             {std::pair{&Original::tps, &Run::tps}, {&Original::latencyMs, &Run::latencyAvgMs}}) {
            std::vector<double> values;
            for (const Candidate* repeat : repeats) {
                values.push_back((repeat->run.*of).value_or(0));
            }

            std::ranges::sort(values);
            mean.*own = std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
            median.*own = (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
        }
        add(mean);
        add(median);
    }

    std::multimap<double, Original> m_byTps;
    std::multimap<double, Original> m_byLatency;
};

} // namespace

void leaveOutCopies(Evidence& evidence) {
    std::map<std::tuple<std::optional<double>, std::optional<double>, std::optional<qint64>>, int> alike;
    const auto figuresOf = [](const Run& run) { return std::tuple(run.tps, run.latencyAvgMs, run.transactions); };
    for (const Candidate& found : evidence.runs) {
        ++alike[figuresOf(found.run)];
    }

    std::map<QString, QStringList> keptIn;
    std::map<std::tuple<QString, int, QString>, int> seen;
    leaveOut(evidence, [&](const Candidate& found) {
        if (alike[figuresOf(found.run)] == 1) {
            return QString();
        }

        const QString print = fingerprint(found.run) + found.run.name;
        QStringList& files = keptIn[print];
        if (++seen[{found.source.path, found.quoteDepth, print}] <= files.size()) {
            return fill(Tr::tr("it is a copy of a run in %1"), fileName(files.front()));
        }
        files << found.source.path;
        return QString();
    });
}

void leaveOutRestatements(Evidence& evidence, const std::vector<Candidate>& named) {
    const Originals originals(named);
    const auto tableOf = [](const Candidate& of) { return std::pair(of.source.path, of.caption.resultNumber); };
    std::map<std::pair<QString, int>, int> restatingMajority;
    for (const Candidate& candidate : evidence.runs) {
        restatingMajority[tableOf(candidate)] += originals.restatedBy(candidate) != nullptr ? 1 : -1;
    }

    // Among thousands of runs a round figure agrees with one by chance, but then its table's other rows do not.
    constexpr double digitsBeyondChance = 5;
    leaveOut(evidence, [&](const Candidate& candidate) {
        const Original* original = originals.restatedBy(candidate);
        const bool isExact = candidate.run.tps > 0 && significantDigits(*candidate.run.tps) >= digitsBeyondChance;
        if (original == nullptr || (!isExact && restatingMajority[tableOf(candidate)] < 0)) {
            return QString();
        }
        return original->isAverage ? Tr::tr("it is the average of runs whose own output was read")
                                   : Tr::tr("it restates a run whose own output was read");
    });
}

void leaveOutDoubtful(Evidence& evidence) {
    std::set<QString> soundFiles;
    for (const Candidate& candidate : evidence.runs) {
        if (candidate.doubt.isEmpty() && (candidate.kind != Kind::Progress || candidate.run.timeline)) {
            soundFiles.insert(candidate.source.path);
        }
    }

    leaveOut(evidence, [&](const Candidate& candidate) {
        const bool givesWay =
            candidate.source.isNamed() ? soundFiles.contains(candidate.source.path) : !soundFiles.empty();
        return givesWay ? candidate.doubt : QString();
    });
}

} // namespace benchscope::reading
