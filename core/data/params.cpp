#include "core/data/params.h"

#include "core/data/text.h"

#include <QRegularExpression>

#include <cmath>

namespace benchscope {
namespace {

const QStringList& usualKeys() {
    static const QStringList keys{param::experiment, param::variant,      "table",        param::script,
                                  param::partitions, param::strategy,     param::indexes, param::tablespaces,
                                  param::scale,      param::clients,      param::threads, param::rate,
                                  param::queryMode,  param::planCacheMode};
    return keys;
}

/// A size in bytes or a time in seconds, as PostgreSQL spells them: "16MB", "5min".
std::optional<double> quantityOf(const QString& text) {
    static const QRegularExpression form(R"(\A(\d+(?:\.\d+)?) ?([a-z]*)\z)");
    static const std::map<QString, double> units{{"", 1},        {"b", 1},       {"kb", 0x1p10}, {"mb", 0x1p20},
                                                 {"gb", 0x1p30}, {"tb", 0x1p40}, {"us", 1e-6},   {"ms", 1e-3},
                                                 {"s", 1},       {"min", 60},    {"h", 3600},    {"d", 86400}};
    const auto match = form.match(text.toLower());
    const auto unit = units.find(match.captured(2));
    if (!match.hasMatch() || unit == units.end()) {
        return std::nullopt;
    }
    return match.captured(1).toDouble() * unit->second;
}

QString describeOne(const QString& key, const ParamValue& value) {
    static const std::map<QString, QString> singulars{{param::clients, "client"},
                                                      {param::threads, "thread"},
                                                      {param::partitions, "partition"},
                                                      {param::tablespaces, "tablespace"},
                                                      {param::indexes, "index"}};
    static const QStringList selfExplaining{param::experiment, param::variant, param::queryMode,
                                            param::strategy,   param::script,  "table"};
    QString text = toText(value);
    if (const auto counted = singulars.find(key); counted != singulars.end()) {
        return text + u' ' + (text == "1" ? counted->second : key);
    }
    if (key == param::planCacheMode && text.startsWith("force_")) {
        return text.section(u'_', 1).replace(u'_', u' ');
    }
    return selfExplaining.contains(key) ? text : key + u'=' + text;
}

} // namespace

ParamValue paramValue(const QString& key, const QString& text) {
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    if (key != param::variant && isNumber && std::isfinite(number) && exactNumber(number) == text) {
        return number;
    }
    return text;
}

QString toText(const ParamValue& value) {
    const auto* number = std::get_if<double>(&value);
    return number ? exactNumber(*number) : std::get<QString>(value);
}

std::optional<double> numberParam(const Params& params, const QString& key) {
    const auto found = params.find(key);
    if (found == params.end()) {
        return std::nullopt;
    }
    if (const auto* number = std::get_if<double>(&found->second)) {
        return *number;
    }
    // "0.50" is kept as it was typed, and still has its place on an axis.
    bool isNumber = false;
    const double number = std::get<QString>(found->second).toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<QString> textParam(const Params& params, const QString& key) {
    const auto found = params.find(key);
    return found == params.end() ? std::nullopt : std::optional(toText(found->second));
}

Result<Params> parseParams(const QStringList& assignments) {
    Params params;
    for (const QString& assignment : assignments) {
        const QString key = assignment.section(u'=', 0, 0).trimmed();
        const QString value = assignment.section(u'=', 1).trimmed();
        if (key.isEmpty() || value.isEmpty()) {
            return badInput(fill(Tr::tr("\"%1\" is not of the form KEY=VALUE"), assignment));
        }
        params[key] = paramValue(key, value);
    }
    return params;
}

bool isKnownParam(const QString& key) {
    return usualKeys().contains(key);
}

bool comesBefore(const Params& left, const Params& right) {
    const auto placeOf = [](const auto& entry) {
        const auto* text = std::get_if<QString>(&entry.second);
        return std::tuple(entry.first, text ? quantityOf(*text) : std::nullopt, entry.second);
    };
    return std::ranges::lexicographical_compare(left, right, {}, placeOf, placeOf);
}

QStringList orderedKeys(const Params& params) {
    const QStringList& usual = usualKeys();
    QStringList keys;
    std::ranges::copy_if(usual, std::back_inserter(keys), [&](const QString& key) { return params.contains(key); });
    for (const auto& [key, value] : params) {
        if (!usual.contains(key)) {
            keys << key;
        }
    }
    return keys;
}

QString describe(const Params& params) {
    QStringList parts;
    for (const QString& key : orderedKeys(params)) {
        parts << describeOne(key, params.at(key));
    }
    return parts.join(", ");
}

} // namespace benchscope
