#include "core/wording/origin_text.h"

#include "core/data/disk_description.h"
#include "core/data/text.h"

namespace benchscope {

QString originText(Origin origin) {
    const QStringList texts{QString(), Tr::tr("emulated disks"), Tr::tr("published figures"), Tr::tr("modelled")};
    return texts.at(static_cast<qsizetype>(origin));
}

QString emulationSentence(const RunRefs& runs) {
    RunRefs emulated = runs;
    std::erase_if(emulated, [](const Run* run) { return run->origin != Origin::Emulated; });
    if (emulated.empty()) {
        return {};
    }

    const auto disk = diskOf(*emulated.front());
    if (!disk || std::ranges::any_of(emulated, [&](const Run* run) { return diskOf(*run) != disk; })) {
        return Tr::tr("The disks are emulated.");
    }
    return fill(Tr::tr("The disks are emulated, with seeks of %1 to %2 ms and %3 MB/s."), disk->nearSeekS * 1000,
                disk->farSeekS * 1000, disk->bytesPerS / 0x1p20);
}

QString durabilitySentence(const RunRefs& runs) {
    for (const QString setting : {"fsync", "synchronous_commit"}) {
        const auto isOff = [&](const Run* run) { return settingOf(*run, setting) == "off"; };
        if (!runs.empty() && std::ranges::all_of(runs, isOff)) {
            return fill(Tr::tr("Commits did not wait for the disk (%1=off)."), setting);
        }
    }
    return {};
}

} // namespace benchscope
