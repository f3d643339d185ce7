#include "core/models/writeback_setup.h"

#include "core/data/text.h"

namespace benchscope {

std::vector<WritebackConstant> writebackConstants() {
    using C = WritebackConstants;
    return {
        {"interval_s", Tr::tr("Checkpoint interval (s)"), &C::intervalS, 1, 86400, false},
        {"data_pages", Tr::tr("Pages that the load updates"), &C::dataPages, 1024, 1 << 25, false},
        {"transfer_ms", Tr::tr("Transfer of a page (ms)"), &C::transferMs, 0, 100, false},
        {"wal_seek_ms", Tr::tr("Seek between data and WAL (ms)"), &C::walSeekMs, 0, 1000, false},
        {"idle_tps", Tr::tr("Rate with idle disks (tps)"), &C::idleTps, 1, 1e7, true},
        {"write_share", Tr::tr("Share spent writing"), &C::writeShare, 0.01, 1, true},
        {"noise", Tr::tr("Noise between seconds"), &C::noise, 0, 2, true},
        {"near_seek_ms", Tr::tr("Seek within a file (ms)"), &C::nearSeekMs, 0, 1000, true},
        {"far_seek_ms", Tr::tr("Seek to another file (ms)"), &C::farSeekMs, 0, 1000, true},
        {"sync_s", Tr::tr("Sync phase on one disk (s)"), &C::syncS, 0, 600, true},
    };
}

Result<void> checkWriteback(const WritebackCase& setup, const WritebackConstants& constants) {
    struct Limit {
        QString name;
        double value;
        double least;
        double most;
    };

    std::vector<Limit> limits{{"tablespaces", static_cast<double>(setup.tablespaces), 1, maxModelledTablespaces},
                              {"disks", static_cast<double>(setup.disks), 1, maxModelledTablespaces},
                              {"flush-after", static_cast<double>(setup.flushAfter), 0, maxFlushAfter}};
    for (const WritebackConstant& constant : writebackConstants()) {
        limits.push_back({constant.option(), constants.*constant.field, constant.least, constant.most});
    }

    for (const Limit& limit : limits) {
        if (!(limit.value >= limit.least && limit.value <= limit.most)) {
            return badInput(fill(Tr::tr("%1 must be from %2 to %3, not %4"), limit.name, exactNumber(limit.least),
                                 exactNumber(limit.most), exactNumber(limit.value)));
        }
    }
    return {};
}

} // namespace benchscope
