#include "core/import/table/units.h"

#include "core/import/words/pattern.h"

namespace benchscope::reading {

namespace {

/// The spellings of each unit, and its size.
using Spellings = std::vector<std::pair<QString, double>>;

const Spellings latencyUnits{{"ns|nsecs?|nanos|nanoseconds?|纳秒", 1e-6},
                             {"[uµμ]s|[uµμ]secs?|micros|microseconds?|微秒|мкс", 1e-3},
                             {"ms|msecs?|millis|millisecs?|milliseconds?|毫秒|ミリ秒|мс", 1},
                             {"secs?|seconds|秒", 1e3}};

class Units {
public:
    explicit Units(std::initializer_list<Spellings> lists) {
        for (const Spellings& list : lists) {
            for (const auto& [spellings, size] : list) {
                m_sizes.emplace_back(onlyWords(spellings), size);
            }
        }
    }

    [[nodiscard]] std::optional<double> sizeOf(const QString& unit) const {
        const auto found = std::ranges::find_if(
            m_sizes, [&](const auto& known) { return !unit.isEmpty() && unit.contains(known.first); });
        return found == m_sizes.end() ? std::nullopt : std::optional(found->second);
    }

private:
    std::vector<std::pair<QRegularExpression, double>> m_sizes;
};

} // namespace

QString latencyUnitPattern() {
    QStringList all;
    for (const auto& [spellings, size] : latencyUnits) {
        all << spellings;
    }
    return all.join(u'|');
}

std::optional<double> millisecondsIn(const QString& unit) {
    static const Units units{latencyUnits, Spellings{{"s|second", 1e3}, {"m|mins?|minutes?", 6e4}, {"h", 36e5}}};
    return units.sizeOf(unit);
}

std::optional<double> tpsIn(const QString& unit) {
    static const Units units{
        Spellings{{"tps", 1}, {"ktps", 1e3}, {"mtps", 1e6}, {R"(tpm|\p{L}+/min(?:ute)?)", 1.0 / 60}}};
    return units.sizeOf(unit);
}

std::optional<double> bytesIn(const QString& unit) {
    static const Units units{
        Spellings{{"b|bytes?", 1}, {"ki?b", 0x1p10}, {"mi?b", 0x1p20}, {"gi?b", 0x1p30}, {"ti?b", 0x1p40}}};
    return units.sizeOf(unit);
}

} // namespace benchscope::reading
