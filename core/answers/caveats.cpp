#include "core/answers/caveats.h"

#include "core/analysis/run_facts.h"
#include "core/analysis/validity.h"
#include "core/answers/answer.h"
#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/data/warnings.h"

namespace benchscope {
namespace {

/// From the gravest: other things were compared, the figures are wrong, they may be chance, they may measure something
/// else, and the rest.
enum class Gravity { OtherThings, WrongFigures, Chance, OtherLimit, Slight, Aside };

using Graded = std::vector<std::pair<Gravity, Caveat>>;

/// What the headline rests on.
std::vector<Comparison> leadingContrasts(const Answer& answer) {
    if (answer.comparisons) {
        return answer.comparisons->candidates.front().comparisons;
    }
    if (!answer.sweeps.empty()) {
        return {answer.sweeps.front().reach};
    }
    return answer.contrasts.empty() ? answer.contrasts : std::vector{answer.contrasts.back()};
}

QStringList comparedKeys(const Answer& answer) {
    if (answer.comparisons) {
        return {answer.comparisons->by};
    }
    return answer.sweeps.empty() ? answer.design->keys : QStringList{answer.x};
}

/// What cannot but change along with a parameter.
QStringList companionsOf(const QString& key) {
    const QStringList ofBuild{fact::build,  fact::serverVersion, fact::pgbenchVersion,
                              fact::commit, fact::patches,       fact::cflags};
    const std::map<QString, QStringList> companions{
        {param::variant, ofBuild},
        {fact::build, ofBuild},
        {fact::serverVersion, ofBuild},
        {param::partitions, {param::variant, param::table, param::strategy, param::scale, "max_locks_per_transaction"}},
        {param::clients, {param::threads, "max_connections"}},
        {param::tablespaces, {fact::tablespaceDevices, fact::tablespaceFileSystems}},
        {param::disks, {fact::tablespaceDevices}},
        {param::script, {"script_text", fact::transactionType}}};
    const auto found = companions.find(key);
    return found == companions.end() ? QStringList() : found->second;
}

void addConfounding(Graded& graded, const Answer& answer, const std::vector<Comparison>& contrasts) {
    std::vector<Match> matches;
    for (const Comparison& contrast : contrasts) {
        matches.push_back({contrast.at, contrast.baseline, contrast.candidate});
    }

    QStringList expected;
    for (const QString& key : comparedKeys(answer)) {
        expected << key << companionsOf(key);
    }

    std::vector<Difference> found = differences(matches);

    // A plain table is set against as many partitions as it has rows, or units of scale.
    const auto partitions = std::ranges::find(found, param::partitions, &Difference::name);
    if (partitions != found.end() && (partitions->baseline.isEmpty() || partitions->candidate.isEmpty()) &&
        std::ranges::all_of(contrasts, [](const Comparison& point) { return point.at.contains(param::partitions); })) {
        // A plain table has one plan, whichever kind it is.
        expected << param::partitions << companionsOf(param::partitions) << param::planCacheMode;
    }

    // What an imported run does not say may well be the same, and so may the default of another version.
    const bool isAllKnown = std::ranges::all_of(answer.runs, [](const Run* run) { return wasMadeHere(*run); }) &&
                            std::ranges::count(found, fact::serverVersion, &Difference::name) == 0;
    const QStringList params = paramKeys(answer.runs);
    std::erase_if(found, [&](const Difference& difference) {
        const bool isUnknown = difference.baseline.isEmpty() || difference.candidate.isEmpty();
        return expected.contains(difference.name) || (isUnknown && !isAllKnown && !params.contains(difference.name));
    });
    if (!found.empty()) {
        graded.push_back({Gravity::OtherThings, {Confounded{found}, answer.runs}});
    }
}

void addNoise(Graded& graded, const Answer& answer, const std::vector<Comparison>& contrasts) {
    const auto hasInterval = [](const Comparison& point) { return point.adjustedP.has_value(); };
    const auto isSingle = [](const PointStalls& point) { return point.point->repeats.size() == 1; };
    const bool setsApart = !contrasts.empty() || answer.stalls.size() > 1;
    if (setsApart && std::ranges::none_of(contrasts, hasInterval) && std::ranges::all_of(answer.stalls, isSingle)) {
        const auto seconds = measuredSeconds(*answer.runs.front());
        const auto isAsLong = [&](const Run* run) {
            return std::abs(measuredSeconds(*run).value_or(0) - seconds.value_or(0)) <= seconds.value_or(0) / 10;
        };
        const NotRepeated single{std::ranges::all_of(answer.runs, isAsLong) ? seconds : std::nullopt};
        graded.push_back({Gravity::Chance, {single, answer.runs}});
        return;
    }

    TooNoisy noisy{.moreRepeats = HUGE_VAL, .allPoints = contrasts.size()};
    for (const Comparison& point : contrasts) {
        if (point.moreRepeats) {
            noisy.moreRepeats = std::min(noisy.moreRepeats, *point.moreRepeats);
            noisy.repeats = point.ratio->repeats;
            noisy.isSequential = noisy.isSequential || point.ratio->logEstimate->isSequential;
            ++noisy.points;
        }
    }
    if (noisy.points > 0) {
        graded.push_back(
            {2 * noisy.points > noisy.allPoints ? Gravity::Chance : Gravity::Slight, {noisy, answer.runs}});
    }

    // A machine does not drift by a factor of two.
    const auto mayBeDrift = [](const Comparison& point) {
        return point.adjustedP && point.ratio && !point.ratio->pairs && point.magnitude() < std::log(2);
    };
    if (answer.comparisons && std::ranges::any_of(contrasts, mayBeDrift)) {
        graded.push_back({Gravity::Slight, {NotInterleaved{}, answer.runs}});
    }
}

/// Repeats cannot show it, since each binary has just one layout. That moves a build by about 1%.
void addCodeLayout(Graded& graded, const Answer& answer, const std::vector<Comparison>& contrasts) {
    constexpr double widestByLayout = 1.028;
    // A wide interval around a large effect may end near 1 too, but that is noise and not layout.
    const double smallEffect = std::log(1.1);
    bool anyChanged = false;
    for (const Comparison& point : contrasts) {
        const auto interval = point.ratio && point.showsChange() ? point.ratio->interval95() : std::nullopt;
        if (!interval) {
            continue;
        }

        const bool isOneBuild =
            factOf(*point.baseline.front(), fact::build) == factOf(*point.candidate.front(), fact::build);
        const bool isBeyondLayout = interval->low > widestByLayout || interval->high < 1 / widestByLayout;
        if (isOneBuild || isBeyondLayout || point.magnitude() > smallEffect) {
            return;
        }
        anyChanged = true;
    }

    if (anyChanged) {
        graded.push_back({Gravity::Chance, {CodeLayout{}, answer.runs}});
    }
}

void addFaults(Graded& graded, const Answer& answer, const std::vector<Comparison>& contrasts) {
    const auto uneven = std::ranges::find(contrasts, Fault::MoreTransactionsFail, &Comparison::fault);
    if (uneven != contrasts.end()) {
        graded.push_back(
            {Gravity::OtherThings, {UnevenLosses{uneven->baselineLost, uneven->candidateLost}, answer.runs}});
    }
    if (answer.comparisons && answer.comparisons->isRateFixed) {
        graded.push_back({Gravity::WrongFigures, {FixedRate{}, answer.runs}});
    }
    if (!answer.better && !contrasts.empty()) {
        graded.push_back({Gravity::WrongFigures, {NoDirection{}, answer.runs}});
    }
}

void addHiddenTail(Graded& graded, const Answer& answer) {
    if (answer.question != question::run && answer.question != question::stalls) {
        return;
    }

    const DesignPoint& point = answer.stalls.empty() ? answer.design->points.front() : *answer.stalls.front().point;
    const RunRefs& repeats = point.repeats;
    if (const auto tail = findTail(repeats); tail && tail->fixedRateP99Ms) {
        graded.push_back({Gravity::OtherLimit, {*tail, repeats}});
    }
}

void addDoubtsOnRate(Graded& graded, const Answer& answer) {
    if (!answer.rates) {
        return;
    }
    const RateCurve& curve = answer.rates->curves.front();
    if (curve.highest() == nullptr) {
        return;
    }

    const RateTrial& held = *curve.highest();
    const auto miss = std::ranges::find(curve.trials, false, &RateTrial::holds);
    if (miss != curve.trials.end() && miss->rate < held.rate) {
        graded.push_back({Gravity::Chance, {UnsteadyLimit{miss->rate}, miss->point.allRuns()}});
    }

    const RateTrial* next = curve.firstMiss();
    if (held.point.repeats.size() < 2 && !factOf(*held.point.repeats.front(), fact::rateSearch).isEmpty()) {
        graded.push_back({Gravity::WrongFigures, {OpenSearch{held.rate}, held.point.repeats}});
    }
    if (next != nullptr && next->rate > ordinaryNoise * held.rate) {
        graded.push_back({Gravity::Chance, {OpenSearch{held.rate, next->rate}, held.point.repeats}});
    }
}

/// A warning on another point does not weaken what checkpoints cost this one, nor does one on a rate that was missed
/// weaken the finding that it was.
bool bearsOn(const Caveat& caveat, const Answer& answer) {
    const auto isAbout = [&](const RunRefs& runs) {
        return std::ranges::find_first_of(runs, caveat.runs) != runs.end();
    };
    if (!std::holds_alternative<Warning>(caveat.figures)) {
        return true;
    }
    if (!answer.rates) {
        return !answer.cost || isAbout(answer.runs);
    }

    return std::ranges::any_of(answer.rates->curves, [&](const RateCurve& curve) {
        const RateTrial* decisive = curve.highest() ? curve.highest() : curve.firstMiss();
        return isAbout(decisive ? decisive->point.repeats : curve.unthrottled.repeats);
    });
}

Gravity gravityOf(const Caveat& caveat, const Answer& answer) {
    const auto* warning = std::get_if<Warning>(&caveat.figures);
    if (warning == nullptr || warning->reason == Reason::SampleOfUnknownRate ||
        QStringList{code::aborted, "failed-transactions", "overloaded"}.contains(warning->code)) {
        return Gravity::WrongFigures;
    }
    if (warning->reason == Reason::OtherLoad) {
        // An interval allows for a rare disturbed run. Load on all of them hits both sides, and makes no factor of two.
        if (4 * caveat.runs.size() < answer.runs.size()) {
            return Gravity::Slight;
        }
        const auto isWide = [](const Comparison& point) { return point.magnitude() >= std::log(2); };
        return std::ranges::any_of(answer.contrasts, isWide) ? Gravity::OtherLimit : Gravity::WrongFigures;
    }
    if (warning->reason == Reason::SharedDevice || warning->reason == Reason::NoCheckpoint) {
        return comparedKeys(answer).contains(param::tablespaces) ? Gravity::WrongFigures : Gravity::Slight;
    }
    if (QStringList{"limited-view", "cold-statements", code::sampled}.contains(warning->code)) {
        return Gravity::Aside;
    }
    return Gravity::OtherLimit;
}

} // namespace

std::optional<int> TooNoisy::repeatsToDecide() const {
    constexpr double mostRepeats = 20;
    return moreRepeats <= mostRepeats ? std::optional(static_cast<int>(moreRepeats) + static_cast<int>(repeats))
                                      : std::nullopt;
}

QStringList TooNoisy::assignments() const {
    const auto count = repeatsToDecide();
    if (!count) {
        return {};
    }
    return isSequential ? QStringList{"repeats=auto", fill("max_repeats=%1", *count)}
                        : QStringList{fill("repeats=%1", *count)};
}

std::vector<Caveat> warningCaveats(const Design& design) {
    std::vector<Caveat> caveats;
    std::map<QString, std::size_t> places;
    const auto record = [&](const QString& code, const decltype(Caveat::figures)& figures, const Run* run) {
        const auto [place, isNew] = places.try_emplace(code, caveats.size());
        Caveat& caveat = isNew ? caveats.emplace_back() : caveats[place->second];
        const auto* earlier = std::get_if<Warning>(&caveat.figures);
        caveat.figuresVary = caveat.figuresVary || (earlier != nullptr && *earlier != std::get<Warning>(figures));
        const bool isLighterLoad = earlier != nullptr && earlier->reason == Reason::OtherLoad &&
                                   earlier->figures > std::get<Warning>(figures).figures;
        if (!isLighterLoad) {
            caveat.figures = figures;
        }
        caveat.runs.push_back(run);
    };

    for (const Run* run : design.runs) {
        if (run->excluded) {
            continue;
        }
        if (run->failure) {
            record({}, FailedRuns{*run->failure}, run);
        }
        for (const std::vector<Warning>& alike : byCode(allWarnings(*run))) {
            record(alike.front().code, alike.front(), run);
        }
    }
    return caveats;
}

void addNoStallSeen(std::vector<Caveat>& warnings, const Design& design, bool sawStall) {
    RunRefs runs = design.runs;
    std::erase_if(runs, [](const Run* run) { return !isUsable(*run) || !wasMadeHere(*run); });
    const bool triesTablespaces = design.keys.contains(param::tablespaces) || design.experiment == param::tablespaces;
    if (!triesTablespaces || runs.empty() || runs.front()->origin != Origin::Measured) {
        return;
    }

    const bool sawCheckpoint = std::ranges::any_of(runs, [](const Run* run) { return !run->checkpoints.empty(); });
    if (sawStall && sawCheckpoint) {
        return;
    }
    if (!sawCheckpoint) {
        std::erase_if(warnings, [](const Caveat& caveat) {
            const auto* warning = std::get_if<Warning>(&caveat.figures);
            return warning != nullptr && warning->reason == Reason::NoCheckpoint;
        });
    }
    warnings.insert(warnings.begin(), {NoStallSeen{sawCheckpoint}, runs});
}

std::vector<Caveat> caveatsOf(const Answer& answer, const std::vector<Caveat>& warnings) {
    const std::vector<Comparison> contrasts = leadingContrasts(answer);
    Graded graded;
    addConfounding(graded, answer, contrasts);
    addFaults(graded, answer, contrasts);
    addCodeLayout(graded, answer, contrasts);
    addNoise(graded, answer, contrasts);
    addHiddenTail(graded, answer);
    addDoubtsOnRate(graded, answer);
    if (answer.cost && answer.cost->hasTooFew()) {
        graded.push_back({Gravity::Chance, {TooFewSpells{}, answer.runs}});
    }
    for (const Caveat& caveat : warnings) {
        if (bearsOn(caveat, answer)) {
            graded.emplace_back(gravityOf(caveat, answer), caveat);
        }
    }

    std::ranges::stable_sort(graded, {}, &Graded::value_type::first);
    const auto ranked = std::views::values(graded);
    return {ranked.begin(), ranked.end()};
}

} // namespace benchscope
