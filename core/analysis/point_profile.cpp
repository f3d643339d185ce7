#include "core/analysis/point_profile.h"

#include "core/analysis/statistics.h"
#include "core/data/text.h"

#include <QSet>

#include <cmath>

namespace benchscope {
namespace {

std::vector<bool> markFunctions(const Profile& profile, const std::function<bool(const QString&)>& isMarked) {
    std::vector<bool> marks;
    std::ranges::transform(profile.functions, std::back_inserter(marks), isMarked);
    return marks;
}

bool isInKernel(const QString& function) {
    return function.endsWith(kernelSuffix);
}

bool hasKernel(const PointProfile::Repeat& repeat) {
    return std::ranges::any_of(repeat.stacks->functions, isInKernel);
}

/// What a recording of user space alone would have had.
std::shared_ptr<const Profile> withoutKernel(const Profile& profile) {
    const std::vector<bool> inKernel = markFunctions(profile, isInKernel);
    ProfileBuilder builder;
    builder.add(profile, [&](std::span<const FunctionId> stack) { return !inKernel[stack.back()]; });
    return std::make_shared<const Profile>(std::move(builder).finish());
}

/// "%" unless all count the same thing for each transaction.
QString commonUnit(std::span<const RunRefs> points) {
    QSet<QString> units;
    for (const RunRefs& runs : points) {
        for (const Run* run : runs) {
            if (run->profile) {
                units << (run->profile->transactions ? run->profile->unit : "%");
            }
        }
    }
    return units.size() == 1 ? *units.begin() : "%";
}

Result<PointProfile> loadPoint(const RunRefs& runs, const QString& unit) {
    PointProfile point{.unit = unit};
    for (const Run* run : runs) {
        if (!run->profile) {
            continue;
        }

        const auto detail = TRY(detailOf(*run));
        if (detail && detail->profile.size() > 0) {
            const ProfileFacts& facts = *run->profile;
            const double exposure =
                point.isPerTransaction() ? *facts.transactions / facts.period : detail->profile.totalSamples() / 100;
            point.repeats.push_back({{detail, &detail->profile}, exposure});
        }
    }

    if (point.repeats.empty()) {
        return badInput(
            Tr::tr("the runs have come without the stacks of their profiles, which only their study holds"));
    }
    return point;
}

struct SampleCounts {
    double total = 0;
    double own = 0;
};

/// For each function of the profile.
std::vector<SampleCounts> countSamples(const Profile& profile) {
    const std::vector<bool> unnamed = markFunctions(profile, isUnnamed);
    std::vector<SampleCounts> counts(unnamed.size());
    std::vector<std::size_t> lastCounted(unnamed.size(), profile.size());
    for (std::size_t place = 0; place < profile.size(); ++place) {
        SampleCounts* innermost = nullptr;
        for (const FunctionId frame : profile.stack(place)) {
            if (lastCounted[frame] != place) {
                lastCounted[frame] = place;
                counts[frame].total += profile.samples[place];
            }
            if (!unnamed[frame]) {
                innermost = &counts[frame];
            }
        }
        if (innermost != nullptr) {
            innermost->own += profile.samples[place];
        }
    }
    return counts;
}

void addCalls(CallCosts& costs, const Profile& profile, const QSet<QString>& callers, double exposure) {
    struct Call {
        double samples = 0;
        std::optional<std::size_t> lastCounted;
    };

    const std::vector<bool> unnamed = markFunctions(profile, isUnnamed);
    const std::vector<bool> isCaller =
        markFunctions(profile, [&](const QString& name) { return callers.contains(name); });
    QHash<std::pair<FunctionId, FunctionId>, Call> calls;
    for (std::size_t place = 0; place < profile.size(); ++place) {
        std::optional<FunctionId> caller;
        for (const FunctionId frame : profile.stack(place)) {
            if (unnamed[frame]) {
                continue;
            }
            if (caller && *caller != frame && isCaller[*caller]) {
                Call& call = calls[{*caller, frame}];
                if (call.lastCounted != place) {
                    call.lastCounted = place;
                    call.samples += profile.samples[place];
                }
            }
            caller = frame;
        }
    }

    for (const auto& [ids, call] : calls.asKeyValueRange()) {
        costs[{profile.functions[ids.first], profile.functions[ids.second]}] += call.samples / exposure;
    }
}

} // namespace

Tally Tally::of(std::span<const double> values, double usualNoise, double exposure) {
    // The usual noise weighs as much as two further repeats.
    constexpr double priorWeight = 2;
    const Sample sample = sampleOf(values);
    const double seen = sample.mean > 0 ? sample.variance / (sample.mean * sample.mean) : 0;
    const double variance =
        (priorWeight * usualNoise * usualNoise + (sample.count - 1) * seen) / (priorWeight + sample.count - 1);
    return {sample.mean, std::sqrt(variance / sample.count), exposure};
}

double Tally::distanceFrom(const Tally& other) const {
    const double level = (mean + other.mean) / 2;
    const double ofCounting = level / exposure + level / other.exposure;
    const double ofRuns = level * level * (noise * noise + other.noise * other.noise);
    return level > 0 ? std::abs(mean - other.mean) / std::sqrt(ofCounting + ofRuns) : 0;
}

double PointProfile::exposure() const {
    double sum = 0;
    for (const Repeat& repeat : repeats) {
        sum += repeat.exposure;
    }
    return sum;
}

double PointProfile::samples() const {
    double sum = 0;
    for (const Repeat& repeat : repeats) {
        sum += repeat.stacks->totalSamples();
    }
    return sum;
}

std::shared_ptr<const Profile> PointProfile::pooled() const {
    if (repeats.size() == 1) {
        return repeats.front().stacks;
    }

    ProfileBuilder builder;
    for (const Repeat& repeat : repeats) {
        builder.add(*repeat.stacks, [](std::span<const FunctionId>) { return true; });
    }
    return std::make_shared<const Profile>(std::move(builder).finish());
}

bool hasProfile(const RunRefs& runs) {
    return std::ranges::any_of(runs, [](const Run* run) { return run->profile.has_value(); });
}

std::vector<Series> profiledPoints(std::span<const Run> runs) {
    RunRefs profiled = refsOf(runs);
    std::erase_if(profiled, [](const Run* run) { return !run->profile; });
    return repeatGroups(profiled);
}

std::optional<double> profiledCost(const RunRefs& runs) {
    double cost = 0;
    double transactions = 0;
    for (const Run* run : runs) {
        if (run->profile && run->profile->transactions) {
            cost += run->profile->samples * run->profile->period;
            transactions += *run->profile->transactions;
        }
    }
    return transactions > 0 ? std::optional(cost / transactions) : std::nullopt;
}

Result<std::vector<PointProfile>> loadProfiles(std::span<const RunRefs> points) {
    const QString unit = commonUnit(points);
    std::vector<PointProfile> profiles;
    bool allHaveKernel = true;
    for (const RunRefs& runs : points) {
        PointProfile point = TRY(loadPoint(runs, unit));
        allHaveKernel = allHaveKernel && std::ranges::all_of(point.repeats, hasKernel);
        profiles.push_back(std::move(point));
    }

    for (PointProfile& point : profiles) {
        for (PointProfile::Repeat& repeat : point.repeats) {
            if (!allHaveKernel && hasKernel(repeat)) {
                repeat.stacks = withoutKernel(*repeat.stacks);
                point.lostKernel = true;
            }
        }
    }
    return profiles;
}

FunctionCosts::FunctionCosts(const PointProfile& profile) : m_total(profile.total()) {
    struct Sums {
        SampleCounts samples;
        std::vector<double> byRepeat;
    };

    QHash<QString, Sums> sums;
    for (std::size_t index = 0; index < profile.repeats.size(); ++index) {
        const PointProfile::Repeat& repeat = profile.repeats[index];
        const std::vector<SampleCounts> counts = countSamples(*repeat.stacks);
        for (FunctionId id = 0; id < counts.size(); ++id) {
            Sums& sum = sums[repeat.stacks->functions[id]];
            sum.samples.total += counts[id].total;
            sum.samples.own += counts[id].own;
            sum.byRepeat.resize(profile.repeats.size());
            sum.byRepeat[index] = counts[id].total / repeat.exposure;
        }
    }

    const double exposure = profile.exposure();
    m_unseen.total = Tally::of(std::vector(profile.repeats.size(), 0.0), functionNoise, exposure);
    for (const auto& [name, sum] : sums.asKeyValueRange()) {
        if (!isUnnamed(name)) {
            const double noise = Tally::of(sum.byRepeat, functionNoise).noise;
            m_costs[name] = {{sum.samples.total / exposure, noise, exposure}, sum.samples.own / exposure};
        }
    }
}

bool FunctionCosts::isTrunk(const QString& function) const {
    const FunctionCost cost = of(function);
    return cost.total.mean > 0.7 * m_total && cost.own < 0.3 * cost.total.mean;
}

CallCosts callCosts(const PointProfile& profile, const QSet<QString>& callers) {
    CallCosts costs;
    for (const PointProfile::Repeat& repeat : profile.repeats) {
        addCalls(costs, *repeat.stacks, callers, profile.exposure());
    }
    return costs;
}

ProfileFlaws flawsOf(const PointProfile& profile) {
    double frames = 0;
    double unnamedFrames = 0;
    double brokenSamples = 0;
    for (const PointProfile::Repeat& repeat : profile.repeats) {
        const Profile& stacks = *repeat.stacks;
        const auto inServer = stacks.find("[postgres]");
        const std::vector<bool> isMain =
            markFunctions(stacks, [](const QString& name) { return name.endsWith("Main"); });
        for (std::size_t place = 0; place < stacks.size(); ++place) {
            const auto stack = stacks.stack(place);
            const double samples = stacks.samples[place];
            frames += samples * static_cast<double>(stack.size());
            unnamedFrames += samples * static_cast<double>(std::ranges::count(stack, inServer));
            if (std::ranges::none_of(stack, [&](FunctionId frame) { return isMain[frame]; })) {
                brokenSamples += samples;
            }
        }
    }
    return frames > 0 ? ProfileFlaws{unnamedFrames / frames, brokenSamples / profile.samples()} : ProfileFlaws();
}

} // namespace benchscope
