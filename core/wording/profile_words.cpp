#include "core/wording/profile_words.h"

#include "core/data/text.h"
#include "core/wording/phrases.h"

namespace benchscope {

QString costText(double cost, const QString& unit) {
    if (unit == profile_unit::microseconds) {
        return cost < 999.5 ? fill("%1 µs", figureText(cost)) : durationText(cost / 1000);
    }
    if (unit == u'%') {
        return shareText(cost / 100);
    }

    // Three digits would turn 1002 locks into 1000.
    const QString figure = cost < 100 ? figureText(cost) : QString::number(std::llround(cost));
    return unit == "count" ? figure : fill("%1 %2", figure, unit);
}

QString samplesText(double samples) {
    return fill(Tr::tr("%1 samples"), std::llround(samples));
}

QString costTitle(const QString& unit) {
    if (unit == u'%') {
        return Tr::tr("share of the samples (%)");
    }
    return fill(Tr::tr("%1 a transaction"), unit == profile_unit::microseconds ? "µs" : unit);
}

QString gapSentence(const Gap& gap, const QString& baseline, const QString& candidate) {
    const bool isInCandidate = gap.candidate > gap.baseline;
    const auto [least, most] = std::minmax(gap.baseline, gap.candidate);
    const QString words = gap.kind == Gap::Kind::Counter
                              ? Tr::tr("%1 comes to %2 a transaction with %3, against %4 with %5")
                              : Tr::tr("%1 takes %2 a transaction with %3, against %4 with %5");
    return fill(words, gap.name, costText(most, gap.unit), isInCandidate ? candidate : baseline,
                costText(least, gap.unit), isInCandidate ? baseline : candidate);
}

QStringList profileNotes(std::span<const PointProfile> profiles) {
    constexpr double notableUnnamed = 0.02;
    constexpr double notableBroken = 0.2;
    ProfileFlaws worst;
    for (const PointProfile& profile : profiles) {
        const ProfileFlaws flaws = flawsOf(profile);
        worst = {std::max(worst.unnamedShare, flaws.unnamedShare), std::max(worst.brokenShare, flaws.brokenShare)};
    }

    QStringList notes;
    if (worst.unnamedShare >= notableUnnamed) {
        notes << fill(
            Tr::tr("The server is stripped of its symbols, so %1 of the frames are unknown, and count for their "
                   "callers. Install its debug symbols, or use a build of your own."),
            percentText(worst.unnamedShare, 0));
    }
    if (worst.brokenShare >= notableBroken) {
        notes << fill(Tr::tr("%1 of the stacks do not reach the server's main loop, so callers are missing. Build with "
                             "-fno-omit-frame-pointer, or record with --call-graph dwarf."),
                      percentText(worst.brokenShare, 0));
    }
    if (std::ranges::any_of(profiles, &PointProfile::lostKernel)) {
        notes << Tr::tr("Not every profile saw the kernel, so its time is left out of all.");
    }

    if (std::ranges::any_of(profiles, std::not_fn(&PointProfile::isPerTransaction))) {
        notes << Tr::tr("Only shares are known, as the profiles lack their transactions or count different things. "
                        "Import each beside pgbench's output.");
    } else if (!profiles.empty() && profiles.front().unit == profile_unit::samples) {
        notes << Tr::tr("Folded stacks do not say how long a sample is; --set period_ns=N gives times.");
    }
    return notes;
}

QString noProfileSentence() {
    return Tr::tr(
        "No run has a profile. Run with --profile, or import perf script's output or folded stacks beside a result.");
}

} // namespace benchscope
