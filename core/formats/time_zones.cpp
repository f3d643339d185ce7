#include "core/formats/time_zones.h"

#include <QRegularExpression>

#include <cmath>
#include <map>

namespace benchscope {

std::vector<int> utcOffsetsOf(const QString& zone) {
    static const std::multimap<QString, double> hours{
        {"UTC", 0},     {"GMT", 0},   {"Z", 0},     {"UCT", 0},   {"WET", 0},   {"WEST", 1},   {"BST", 1},
        {"CET", 1},     {"CEST", 2},  {"MET", 1},   {"MEST", 2},  {"EET", 2},   {"EEST", 3},   {"MSK", 3},
        {"WAT", 1},     {"CAT", 2},   {"SAST", 2},  {"EAT", 3},   {"IST", 5.5}, {"IST", 1},    {"IST", 2},
        {"IDT", 3},     {"PKT", 5},   {"WIB", 7},   {"WITA", 8},  {"WIT", 9},   {"HKT", 8},    {"SGT", 8},
        {"CST", 8},     {"CST", -6},  {"CST", -5},  {"JST", 9},   {"KST", 9},   {"AWST", 8},   {"ACST", 9.5},
        {"ACDT", 10.5}, {"AEST", 10}, {"AEDT", 11}, {"NZST", 12}, {"NZDT", 13}, {"HST", -10},  {"AKST", -9},
        {"AKDT", -8},   {"PST", -8},  {"PST", 8},   {"PDT", -7},  {"MST", -7},  {"MDT", -6},   {"CDT", -5},
        {"CDT", -4},    {"EST", -5},  {"EDT", -4},  {"AST", -4},  {"ADT", -3},  {"NST", -3.5}, {"NDT", -2.5},
        {"BRT", -3}};
    if (zone.startsWith(u'+') || zone.startsWith(u'-')) {
        const QString digits = zone.mid(1).remove(u':');
        return {(zone.startsWith(u'-') ? -1 : 1) * (digits.left(2).toInt() * 3600 + digits.mid(2).toInt() * 60)};
    }

    std::vector<int> offsets;
    for (auto [at, end] = hours.equal_range(zone); at != end; ++at) {
        offsets.push_back(static_cast<int>(at->second * 3600));
    }
    return offsets;
}

std::vector<QTimeZone> timeZonesCalled(const QString& name) {
    static const QRegularExpression offset(R"(^(?:UTC|GMT)?([+-])(0?\d|1[0-4])(?::?([0-5]\d))?$)");
    const QString upper = name.trimmed().toUpper();
    if (const auto match = offset.match(upper); match.hasMatch()) {
        const int seconds = match.captured(2).toInt() * 3600 + match.captured(3).toInt() * 60;
        const QTimeZone zone(match.captured(1) == u"-" ? -seconds : seconds);
        return zone.isValid() ? std::vector{zone} : std::vector<QTimeZone>();
    }
    if (upper == u"LOCAL") {
        return {QTimeZone::systemTimeZone()};
    }
    if (name.contains(u'/')) {
        const QByteArray id = name.trimmed().toUtf8();
        return QTimeZone::isTimeZoneIdAvailable(id) ? std::vector{QTimeZone(id)} : std::vector<QTimeZone>();
    }
    if (upper.isEmpty() || !upper.front().isLetter()) {
        return {};
    }

    std::vector<QTimeZone> zones;
    for (const int seconds : utcOffsetsOf(upper)) {
        zones.emplace_back(seconds);
    }
    return zones;
}

std::vector<QTimeZone> commonTimeZones() {
    std::vector<QTimeZone> zones;
    for (int hours = -12; hours <= 14; ++hours) {
        zones.emplace_back(hours * 3600);
    }
    for (const double hours : {-3.5, -2.5, 3.5, 4.5, 5.5, 5.75, 6.5, 9.5, 10.5}) {
        zones.emplace_back(static_cast<int>(hours * 3600));
    }
    return zones;
}

int utcOffsetAt(const QTimeZone& zone, double wallClock) {
    const auto offsetAt = [&](double epoch) {
        return zone.offsetFromUtc(QDateTime::fromSecsSinceEpoch(std::llround(epoch), QTimeZone::utc()));
    };
    return offsetAt(wallClock - offsetAt(wallClock));
}

} // namespace benchscope
