#include "core/models/row_hash.h"

#include <bit>

namespace benchscope {

// The last round of Bob Jenkins's lookup3 on one word, from the state that the partitioning seed leaves.
quint64 columnHash(qint64 value) {
    const auto low = static_cast<quint32>(value);
    const auto high = static_cast<quint32>(value >> 32);
    quint32 a = 0xE933553EU + (low ^ (value >= 0 ? high : ~high));
    quint32 b = 0xC5DA07A8U;
    quint32 c = 0xFDFD95EDU;
    const auto mix = [](quint32& x, quint32 y, int bits) { x = (x ^ y) - std::rotl(y, bits); };
    mix(c, b, 14);
    mix(a, c, 11);
    mix(b, a, 25);
    mix(c, b, 16);
    mix(a, c, 4);
    mix(b, a, 14);
    mix(c, b, 24);
    return (quint64{b} << 32) | c;
}

quint64 rowHash(std::span<const KeyValue> key) {
    quint64 hash = 0;
    for (const KeyValue& value : key) {
        if (value) {
            hash ^= columnHash(*value) + 0x49A0F4DD15E5A8E3ULL + (hash << 54) + (hash >> 7);
        }
    }
    return hash;
}

} // namespace benchscope
