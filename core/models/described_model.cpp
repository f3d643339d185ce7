#include "core/models/described_model.h"

#include "core/data/cut.h"
#include "core/data/disk_description.h"

#include <boost/math/tools/roots.hpp>

#include <cmath>

namespace benchscope {
namespace {

constexpr double pageBytes = 8192;
/// What the loop device, FUSE and nbdkit add to each request.
constexpr double emulationMs = 0.5;
/// As shares of the disk. XFS deals folders out to the four quarters of the data's partition, which is half of the
/// disk.
constexpr double betweenTablespaces = 0.18;
constexpr double betweenWalAndData = 0.5;

double transactionsUntil(const Timeline& timeline, double seconds) {
    double transactions = 0;
    for (std::size_t interval = 0; interval < timeline.tps.size(); ++interval) {
        const double counted = std::clamp(seconds - timeline.secondsAt(interval), 0.0, timeline.intervalS);
        transactions += timeline.tps[interval].value_or(0) * counted;
    }
    return transactions;
}

/// The size of the data in which so many uniform picks would hit so many different pages.
double pagesBehind(double transactions, double dirtyPages) {
    const auto excess = [&](double pages) { return -pages * std::expm1(-transactions / pages) - dirtyPages; };
    constexpr double mostPages = 1 << 25;
    if (excess(mostPages) <= 0) {
        return mostPages;
    }
    return boost::math::tools::bisect(excess, dirtyPages, mostPages, boost::math::tools::eps_tolerance<double>(20))
        .second;
}

double completionTarget(const Run& run) {
    const double target = settingOf(run, "checkpoint_completion_target").toDouble();
    return target > 0 ? target : 0.9;
}

} // namespace

std::optional<WritebackModel> describedModel(const Run& run, double intervalS) {
    const auto disk = diskOf(run);
    if (!disk || !run.timeline || !run.timeline->startEpoch || run.checkpoints.empty() || cutOf(run).fromS) {
        return std::nullopt;
    }

    const Timeline& timeline = *run.timeline;
    const Checkpoint& first = run.checkpoints.front();
    const double quietS = first.knownStart().value_or(0) - *timeline.startEpoch;
    const double transactions = transactionsUntil(timeline, quietS);
    const auto dirtyPages = static_cast<double>(first.buffers.value_or(0));
    if (dirtyPages <= 0 || transactions <= 0) {
        return std::nullopt;
    }

    const auto seekMs = [&](double distance) {
        return emulationMs + 1000 * std::lerp(disk->nearSeekS, disk->farSeekS, std::sqrt(distance));
    };
    WritebackConstants constants{.intervalS = intervalS,
                                 .dataPages = pagesBehind(transactions, dirtyPages),
                                 .transferMs = 1000 * pageBytes / disk->bytesPerS,
                                 .walSeekMs = seekMs(betweenWalAndData),
                                 .writeShare = completionTarget(run),
                                 .noise = 0.05,
                                 .farSeekMs = seekMs(betweenTablespaces),
                                 .syncS = 0};

    // Each page that those transactions changed also cost the time to write its image.
    constants.idleTps = transactions / (quietS - dirtyPages * constants.transferMs / 1000);

    // The clean pages between two requests pass under the head, unless a seek is quicker.
    const double gapMs = constants.transferMs * constants.dataPages / dirtyPages;
    constants.nearSeekMs = std::min(emulationMs + gapMs, seekMs(0));

    const RunSpan span{timeline.secondsAt(timeline.steadyBegin()), timeline.secondsAt(timeline.steadyEnd())};
    if (!checkWriteback({}, constants) || span.toS - span.fromS < 1) {
        return std::nullopt;
    }
    return WritebackModel{.constants = constants, .fittedCases = {}, .span = span};
}

} // namespace benchscope
