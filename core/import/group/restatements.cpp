#include "core/import/group/restatements.h"

#include "core/data/grouping.h"
#include "core/data/metrics.h"
#include "core/data/run_json.h"
#include "core/data/text.h"
#include "core/import/words/numbers.h"

#include <cmath>
#include <set>

namespace benchscope::reading {

namespace {

using Kind = Candidate::Kind;

/// The figures of an output, or the average of its repeats.
struct Original {
    std::optional<double> tps;
    std::optional<double> latencyMs;
    std::optional<double> nopm;
    const Candidate* candidate = nullptr;
    bool isAverage = false;
    /// All the repeats have the same figures, so that each is their average.
    bool isConstant = true;
};

/// How much of a tool's output it is.
auto fullnessOf(const Candidate& candidate) {
    const Run& run = candidate.run;
    const bool isOutput = candidate.kind != Kind::Figures && candidate.doubt.isEmpty();
    return std::tuple(isOutput, run.transactions.has_value(), run.timeline.has_value(), run.provenance.facts.size(),
                      run.detail ? run.detail->output.size() : 0);
}

/// A report may call a variant what it likes, but "master" is not "patched".
bool areOtherVariants(const ParamValue& left, const ParamValue& right) {
    const QString leftName = readLabel(toText(left)).variant;
    const QString rightName = readLabel(toText(right)).variant;
    const auto isOneWord = [](const QString& name) { return !name.isEmpty() && !name.contains(u' '); };
    return isOneWord(leftName) && isOneWord(rightName) && leftName != rightName;
}

bool contradicts(const Params& left, const Params& right) {
    return std::ranges::any_of(left, [&](const auto& entry) {
        const auto other = right.find(entry.first);
        if (other == right.end() || other->second == entry.second) {
            return false;
        }

        const bool areNumbers =
            std::holds_alternative<double>(entry.second) && std::holds_alternative<double>(other->second);
        return areNumbers || entry.first == param::queryMode ||
               (entry.first == param::variant && areOtherVariants(entry.second, other->second));
    });
}

/// Some people round, and some cut digits off. In "10500" the zeros may stand for digits too.
std::pair<double, double> roundedFrom(double written) {
    const double digit = lastDigitOf(written);
    const double thirdDigit = std::pow(10, std::floor(std::log10(written)) - 2);
    const double half = (thirdDigit > digit && std::fmod(written, thirdDigit) == 0 ? thirdDigit : digit) / 1.99;
    return {written - half, written + std::max(half, digit)};
}

bool isRoundingOf(double written, double exact) {
    const auto [low, high] = roundedFrom(written);
    return exact > low && exact < high;
}

double significantDigits(double figure) {
    return std::log10(figure / lastDigitOf(figure));
}

std::optional<double> nopmOf(const Run& run) {
    return metricValue(run, "nopm");
}

class Originals {
public:
    explicit Originals(const std::vector<Candidate>& named) {
        std::vector<const Candidate*> all;
        for (const Candidate& candidate : named) {
            add({candidate.run.tps, candidate.run.latencyAvgMs, nopmOf(candidate.run), &candidate});
            all.push_back(&candidate);
        }

        const auto setupOf = [](const Candidate* of) {
            return std::pair(of->run.params, of->kind == Kind::Figures ? std::optional(of->table()) : std::nullopt);
        };
        for (const auto& repeats : groupedBy(all, setupOf)) {
            if (repeats.size() > 1) {
                addAverages(repeats);
            }
        }
    }

    /// Null if it restates none.
    [[nodiscard]] const Original* restatedBy(const Candidate& candidate) const {
        constexpr int mostCompared = 100;
        const Run& run = candidate.run;
        const auto [figure, index] = mainFigureOf(run);
        if (!(figure > 0) || run.statedSummary || candidate.kind == Kind::Export) {
            return nullptr;
        }

        auto near = index->upper_bound(roundedFrom(*figure).first);
        for (int compared = 0; near != index->end() && isRoundingOf(*figure, near->first) && compared < mostCompared;
             ++near, ++compared) {
            const bool isTelling = significantDigits(*figure) >= 1.5 || near->first == *figure;
            if (isTelling && agrees(candidate, near->second) &&
                isBriefer(candidate, *figure, near->second, near->first)) {
                return &near->second;
            }
        }
        return nullptr;
    }

private:
    using Index = std::multimap<double, Original>;

    /// The figure by which a run is looked up, and the originals by that figure.
    [[nodiscard]] std::pair<std::optional<double>, const Index*> mainFigureOf(const Run& run) const {
        if (run.tps) {
            return {run.tps, &m_byTps};
        }
        if (run.latencyAvgMs) {
            return {run.latencyAvgMs, &m_byLatency};
        }
        return {nopmOf(run), &m_byNopm};
    }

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
               !contradicts(run.params, output.run.params);
    }

    /// Of two tables, it is the one with the averages, or with fewer digits.
    static bool isBriefer(const Candidate& candidate, double written, const Original& original, double exact) {
        const Candidate& other = *original.candidate;
        if (other.kind != Kind::Figures) {
            return fullnessOf(candidate) < fullnessOf(other);
        }
        return candidate.kind == Kind::Figures && candidate.table() != other.table() &&
               (original.isAverage ? !original.isConstant : lastDigitOf(written) > lastDigitOf(exact));
    }

    void add(const Original& original) {
        if (original.tps) {
            m_byTps.emplace(*original.tps, original);
        }
        if (original.latencyMs) {
            m_byLatency.emplace(*original.latencyMs, original);
        }
        if (original.nopm) {
            m_byNopm.emplace(*original.nopm, original);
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
            mean.isConstant = mean.isConstant && values.front() == values.back();
            median.isConstant = mean.isConstant;
            mean.*own = meanOfFigures(values);
            median.*own = medianOfSorted(values);
        }
        add(mean);
        add(median);
    }

    Index m_byTps;
    Index m_byLatency;
    Index m_byNopm;
};

} // namespace

void leaveOutCopies(Evidence& evidence) {
    std::map<std::tuple<std::optional<double>, std::optional<double>, std::optional<qint64>>, int> alike;
    const auto figuresOf = [](const Run& run) { return std::tuple(run.tps, run.latencyAvgMs, run.transactions); };
    for (const Candidate& found : evidence.runs) {
        ++alike[figuresOf(found.run)];
    }

    // Of `a.log` and `all.log`, the file with fewer runs has the name that says more.
    std::map<QString, int> runsIn;
    std::vector<const Candidate*> suspects;
    for (const Candidate& found : evidence.runs) {
        ++runsIn[found.source.path];
        if (alike[figuresOf(found.run)] > 1) {
            suspects.push_back(&found);
        }
    }
    std::ranges::stable_sort(suspects, {}, [&](const Candidate* of) { return runsIn[of->source.path]; });

    std::map<QString, QStringList> keptIn;
    std::map<std::tuple<QString, int, QString>, int> seen;
    std::map<const Candidate*, QString> reasons;
    for (const Candidate* found : suspects) {
        const QString identity = fingerprint(found->run) + found->run.name;
        QStringList& files = keptIn[identity];
        const int occurrence = ++seen[{found->source.path, found->quoteDepth, identity}];
        if (occurrence <= files.size()) {
            reasons[found] = fill(Tr::tr("it is a copy of a run in %1"), fileName(files.front()));
        } else {
            files << found->source.path;
        }
    }
    leaveOut(evidence, [&](const Candidate& found) { return reasons[&found]; });
}

void leaveOutRestatements(Evidence& evidence, const std::vector<Candidate>& named) {
    const Originals originals(named);
    std::map<std::pair<QString, int>, int> restatingMajority;
    for (const Candidate& candidate : evidence.runs) {
        restatingMajority[candidate.table()] += originals.restatedBy(candidate) != nullptr ? 1 : -1;
    }

    // Among thousands of runs a round figure agrees with one by chance, but then its table's other rows do not.
    constexpr double digitsBeyondChance = 5;
    leaveOut(evidence, [&](const Candidate& candidate) {
        const Original* original = originals.restatedBy(candidate);
        if (original == nullptr) {
            return QString();
        }

        const int majority = restatingMajority[candidate.table()];
        if (original->candidate->kind == Kind::Figures) {
            const QString file = fileName(original->candidate->source.path);
            return majority < 2 ? QString() : fill(Tr::tr("it rounds or averages a table in %1"), file);
        }

        const bool isExact = candidate.run.tps > 0 && significantDigits(*candidate.run.tps) >= digitsBeyondChance;
        if (!isExact && majority < 0) {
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
