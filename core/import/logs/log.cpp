#include "core/import/logs/log.h"

#include "core/data/warnings.h"

namespace benchscope::reading {

namespace {

/// Moves the nodes, so that two long logs are never held twice.
template <typename Map>
void addAll(Map& into, Map& from) {
    into.merge(from);
    for (auto rest = from.begin(); rest != from.end(); rest = from.erase(rest)) {
        into.at(rest->first).add(rest->second);
    }
}

} // namespace

void ScriptSecond::add(const ScriptSecond& other) {
    using Bucket = LatencyHistogram::Bucket;
    const std::vector<Bucket> left = latency.buckets();
    const std::vector<Bucket> right = other.latency.buckets();
    std::vector<Bucket> both(left.size() + right.size());
    auto fromLeft = left.begin();
    auto fromRight = right.begin();
    auto into = both.begin();
    // No branch: which side comes next cannot be predicted.
    while (fromLeft != left.end() && fromRight != right.end()) {
        const bool takesLeft = fromLeft->index <= fromRight->index;
        const bool takesRight = fromRight->index <= fromLeft->index;
        *into++ = {std::min(fromLeft->index, fromRight->index),
                   fromLeft->count * takesLeft + fromRight->count * takesRight};
        fromLeft += takesLeft;
        fromRight += takesRight;
    }
    both.erase(std::copy(fromRight, right.end(), std::copy(fromLeft, left.end(), into)), both.end());

    sumSquaresUs += other.sumSquaresUs;
    LatencyMoments moments = latency.moments();
    moments.add(other.latency.moments());
    moments.sumSquaresUs = static_cast<double>(sumSquaresUs);
    latency = LatencyHistogram(moments, both);
}

void LogSecond::add(const LogSecond& other) {
    for (const ScriptSecond& more : other.scripts) {
        const auto own = std::ranges::lower_bound(scripts, more.script, {}, &ScriptSecond::script);
        if (own != scripts.end() && own->script == more.script) {
            own->add(more);
        } else {
            scripts.insert(own, more);
        }
    }
    firstLine = std::min(firstLine, other.firstLine);
}

LatencyMoments LogSecond::moments() const {
    LatencyMoments all;
    for (const ScriptSecond& script : scripts) {
        all.add(script.latency.moments());
    }
    return all;
}

LatencyHistogram LogSecond::latency() const {
    if (scripts.empty()) {
        return {};
    }

    ScriptSecond all = scripts.front();
    for (const ScriptSecond& script : std::span(scripts).subspan(1)) {
        all.add(script);
    }
    return all.latency;
}

void LogInterval::add(const LogInterval& other) {
    succeeded += other.succeeded;
    sumUs += other.sumUs;
    sumSquaresUs += other.sumSquaresUs;
    files += other.files;
}

void LogTotals::add(const LogTotals& other) {
    succeeded += other.succeeded;
    skipped += other.skipped;
    failed += other.failed;
    retried += other.retried;
    sumUs += other.sumUs;
    beginUs = std::min(beginUs, other.beginUs);
    endUs = std::max(endUs, other.endUs);
    seventhSum += other.seventhSum;
    seventhNonZero += other.seventhNonZero;
    failedWithSeventh = failedWithSeventh || other.failedWithSeventh;
    scripts = std::max(scripts, other.scripts);
}

void Numbering::add(const Numbering& other) {
    highestClient = std::max(highestClient, other.highestClient);
    fromZero = fromZero || other.fromZero;
    steps += other.steps;
    gaps += other.gaps;
    distance += other.distance;
}

std::optional<double> Numbering::sampledShare() const {
    // A few damaged lines leave gaps too.
    if (gaps < 3 || gaps * 25 < steps) {
        return std::nullopt;
    }
    return static_cast<double>(steps) / distance;
}

void Log::add(Log other) {
    sources.insert(sources.end(), other.sources.begin(), other.sources.end());
    parts.merge(other.parts);
    seventh = seventh == SeventhField::Unknown ? other.seventh : seventh;
    totals.add(other.totals);
    numbering.add(other.numbering);
    addAll(seconds, other.seconds);
    addAll(intervals, other.intervals);
    intervalS = std::max(intervalS, other.intervalS);
    warn(warnings, other.warnings);
}

std::optional<double> Log::meanMs() const {
    if (totals.succeeded == 0) {
        return std::nullopt;
    }
    return totals.sumUs / static_cast<double>(totals.succeeded) / 1000;
}

} // namespace benchscope::reading
