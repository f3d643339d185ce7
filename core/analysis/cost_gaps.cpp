#include "core/analysis/cost_gaps.h"

#include "core/analysis/bottleneck.h"
#include "core/analysis/run_facts.h"
#include "core/data/keys.h"
#include "core/data/metrics.h"
#include "core/data/text.h"

#include <QSet>

namespace benchscope {
namespace {

/// Times differ between identical runs about as much as functions do, and counts of work far less.
constexpr double timeNoise = 0.08;
constexpr double workNoise = 0.03;
/// There are a few dozen of those figures, and not a thousand.
constexpr double clearFigureDistance = 3.5;

struct Counter {
    QString metric;
    QString name;
    QString unit;
    double noise;
    /// A smaller gap is the background's, such as that of connecting.
    double leastGap;
};

std::vector<Counter> counters() {
    // What goes by the clock or by the checkpoint is spread over the transactions, and so varies as their rate does.
    return {{cost::cpuUs, "cpu", "us", timeNoise, 0},
            {cost::switches, "context_switches", "count", functionNoise, 0.2},
            {cost::ioCalls, "io_calls", "count", functionNoise, 0.2},
            {cost::readBytes, "read_bytes", "bytes", functionNoise, 500},
            {cost::writtenBytes, "written_bytes", "bytes", functionNoise, 500},
            {cost::walBytes, "wal_bytes", "bytes", timeNoise, 10},
            {cost::walRecords, "wal_records", "count", workNoise, 0.1},
            {cost::pageImages, "page_images", "count", functionNoise, 0.01},
            {cost::bufferHits, "buffer_hits", "count", timeNoise, 0.5},
            {cost::bufferReads, "buffer_reads", "count", functionNoise, 0.1},
            {metric::relationLocks, metric::relationLocks, "count", workNoise, 0.5}};
}

class GapFinder {
public:
    explicit GapFinder(const SidePair& sides) : m_match(sides.match), m_found{.sides = sides} {}

    Result<SideGaps> find() {
        TRY(addFunctions());
        addWaits();
        for (const Counter& counter : counters()) {
            addMetric({Gap::Kind::Counter, counter.name, counter.unit}, counter.metric, 1, counter.noise,
                      counter.leastGap);
        }
        addStatements();

        std::ranges::stable_sort(m_found.gaps, {}, [](const Gap& gap) { return std::pair(gap.kind, -gap.size()); });
        return std::move(m_found);
    }

private:
    Result<void> addFunctions() {
        if (!hasProfile(m_match.baseline) || !hasProfile(m_match.candidate)) {
            return {};
        }

        m_found.profiles = TRY(loadProfiles(std::array{m_match.baseline, m_match.candidate}));
        if (m_found.profiles.front().isPerTransaction()) {
            m_found.compared.push_back(Gap::Kind::Function);
            m_found.gaps = functionGaps(m_found.profiles.front(), m_found.profiles.back());
        }
        return {};
    }

    void add(Gap gap, const Tally& baseline, const Tally& candidate, double leastGap) {
        if (std::ranges::count(m_found.compared, gap.kind) == 0) {
            m_found.compared.push_back(gap.kind);
        }

        gap.baseline = baseline.mean;
        gap.candidate = candidate.mean;
        if (gap.size() > leastGap && baseline.distanceFrom(candidate) >= clearFigureDistance) {
            m_found.gaps.push_back(std::move(gap));
        }
    }

    void addMetric(const Gap& gap, const QString& metric, double factor, double noise, double leastGap) {
        std::vector<Tally> tallies;
        for (const RunRefs* side : {&m_match.baseline, &m_match.candidate}) {
            const std::vector<double> values = metricValues(*side, metric);
            if (values.empty()) {
                return;
            }
            tallies.push_back(Tally::of(values, noise));
            tallies.back().mean = pointMean(values) * factor;
        }
        add(gap, tallies.front(), tallies.back(), leastGap);
    }

    /// The microseconds of a transaction in that state. Each backend is sampled ten times a second.
    static std::optional<Tally> waitTally(const RunRefs& runs, const QString& state) {
        constexpr double samplingPeriodUs = 100'000;
        std::vector<double> values;
        double transactions = 0;
        for (const Run* run : runs) {
            if (!run->waits.empty() && run->tps > 0) {
                const auto backends = run->waits.find(state);
                values.push_back(backends == run->waits.end() ? 0 : 1e6 * backends->second / *run->tps);
                transactions += *run->tps * measuredSeconds(*run).value_or(0);
            }
        }
        if (transactions <= 0) {
            return std::nullopt;
        }
        return Tally::of(values, functionNoise, transactions / samplingPeriodUs);
    }

    void addWaits() {
        std::map<QString, double> states = meanWaits(m_match.baseline);
        states.merge(meanWaits(m_match.candidate));
        for (const QString& state : std::views::keys(states)) {
            // A backend that waits for a core is still shown as waiting for its client, so that state says too little.
            const auto baseline = waitTally(m_match.baseline, state);
            const auto candidate = waitTally(m_match.candidate, state);
            if (baseline && candidate && waitClassOf(state) != WaitClass::Pgbench) {
                add({Gap::Kind::Wait, state, profile_unit::microseconds}, *baseline, *candidate, 0);
            }
        }
    }

    void addStatements() {
        const auto hasStatements = [](const Run* run) { return !run->statements.empty(); };
        const auto baseline = std::ranges::find_if(m_match.baseline, hasStatements);
        const auto candidate = std::ranges::find_if(m_match.candidate, hasStatements);
        if (baseline == m_match.baseline.end() || candidate == m_match.candidate.end()) {
            return;
        }

        // The first UPDATE of one script is not that of another.
        const QStringList metrics = statementMetrics(**baseline);
        if (metrics != statementMetrics(**candidate)) {
            return;
        }

        // pgbench prints whole microseconds.
        constexpr double leastGapUs = 2;
        for (qsizetype index = 0; index < metrics.size(); ++index) {
            const QString& metric = metrics[index];
            const QString sql = (*baseline)->statements[static_cast<std::size_t>(index)].sql.simplified();
            if (!metric.isEmpty()) {
                addMetric({Gap::Kind::Statement, sql, profile_unit::microseconds}, metric, 1000, timeNoise, leastGapUs);
            }
        }
    }

    const Match& m_match;
    SideGaps m_found;
};

/// Of all the time. Interrupts and preemption come and go with where the scheduler happens to put a run's processes.
double leastShareOf(const QString& function) {
    return function.endsWith(kernelSuffix) ? 0.1 : 0.01;
}

/// The callers among `gaps` whose gap is nearly all that of one callee.
QSet<QString> mereCallers(const QHash<QString, double>& gaps, const PointProfile& baseline,
                          const PointProfile& candidate) {
    constexpr double most = 0.6;
    constexpr double nearlyAll = 0.85;
    const QSet<QString> names(gaps.keyBegin(), gaps.keyEnd());
    CallCosts callGaps = callCosts(candidate, names);
    const CallCosts before = callCosts(baseline, names);
    for (const auto& [call, cost] : before.asKeyValueRange()) {
        callGaps[call] -= cost;
    }

    QMultiHash<QString, QString> callees;
    for (const auto& [caller, callee] : callGaps.keys()) {
        callees.insert(caller, callee);
    }

    // Frame pointers skip the caller of a function that has no frame yet, so some of a callee's calls look like its
    // caller's own.
    const auto carries = [&](const QString& caller, const QString& callee) {
        const double direct = callGaps.value({caller, callee}) / gaps[caller];
        if (!gaps.contains(callee) || direct < most) {
            return false;
        }

        double skipped = 0;
        for (const QString& next : callees.values(callee)) {
            if (next != callee) {
                skipped += callGaps.value({caller, next}) / gaps[caller];
            }
        }
        return direct + std::max(skipped, 0.0) >= nearlyAll;
    };

    QSet<QString> callers;
    for (const auto& [caller, callee] : callGaps.keys()) {
        // Of two that call each other, neither is further down.
        if (carries(caller, callee) && !carries(callee, caller)) {
            callers << caller;
        }
    }
    return callers;
}

} // namespace

QString gapKindKey(Gap::Kind kind) {
    constexpr std::array keys{"function", "wait", "counter", "statement"};
    return keys.at(static_cast<std::size_t>(kind));
}

std::vector<Gap> functionGaps(const PointProfile& baseline, const PointProfile& candidate) {
    const FunctionCosts before(baseline);
    const FunctionCosts after(candidate);
    const double whole = std::max(before.total(), after.total());

    QHash<QString, double> clearGaps;
    for (const QString& name : before.names() + after.names()) {
        const Tally was = before.of(name).total;
        const Tally is = after.of(name).total;
        if (std::abs(is.mean - was.mean) >= leastShareOf(name) * whole && is.distanceFrom(was) >= clearDistance) {
            clearGaps[name] = is.mean - was.mean;
        }
    }

    const QSet<QString> callers = mereCallers(clearGaps, baseline, candidate);
    std::vector<Gap> gaps;
    for (const QString& name : clearGaps.keys()) {
        if (!callers.contains(name) && !(before.isTrunk(name) && after.isTrunk(name))) {
            gaps.push_back(
                {Gap::Kind::Function, name, baseline.unit, before.of(name).total.mean, after.of(name).total.mean});
        }
    }
    std::ranges::sort(gaps, {}, [](const Gap& gap) { return std::pair(-gap.size(), gap.name); });
    return gaps;
}

Result<std::vector<SidePair>> sidePairs(const RunRefs& runs, const QString& by, const QString& baseline) {
    const Factor factor = factorOf(runs, by);
    if (factor.levels.size() < 2) {
        return badInput(fill(Tr::tr("\"%1\" has only one value, so there are no sides; these vary: %2"), by,
                             fewNames(varyingParams(runs))));
    }
    const QString base = baseline.isEmpty() ? knownBaseline(runs, factor).value_or(factor.levels.first()) : baseline;

    const std::vector<RunRefs> experiments = by == param::experiment ? std::vector<RunRefs>{runs} : byExperiment(runs);
    std::vector<SidePair> pairs;
    for (const RunRefs& experiment : experiments) {
        const std::vector<DesignPoint> points = designPoints(experiment);
        std::map<QString, Side> sides;
        for (const DesignPoint& point : points) {
            if (const auto level = textParam(point.params, by); level && !point.repeats.empty()) {
                sides[*level].push_back(&point);
            }
        }

        for (const QString& level : factor.levels) {
            if (level == base || !sides.contains(level) || !sides.contains(base)) {
                continue;
            }
            for (Match& match : matchSides(sides[base], sides[level], by).matches) {
                if (!match.candidate.empty()) {
                    pairs.push_back({by, base, level, std::move(match)});
                }
            }
        }
    }

    if (pairs.empty()) {
        return badInput(fill(Tr::tr("no other value of \"%1\" was run at a point of the baseline \"%2\""), by, base));
    }
    return pairs;
}

Result<SideGaps> gapsBetween(const SidePair& sides) {
    return GapFinder(sides).find();
}

} // namespace benchscope
