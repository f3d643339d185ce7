#include "core/data/params.h"

#include "core/data/text.h"

#include <cmath>

namespace benchscope {
namespace {

QString describeOne(const QString& key, const ParamValue& value) {
    QString text = toText(value);
    const KnownParam* known = knownParam(key);
    if (known != nullptr && !known->singular.isEmpty()) {
        return text + u' ' + (text == "1" ? known->singular : key);
    }
    if (key == param::planCacheMode && text.startsWith("force_")) {
        return text.section(u'_', 1).replace(u'_', u' ');
    }

    const bool explainsItself = known != nullptr && !isSwept(key) && key != param::planCacheMode;
    return explainsItself ? text : key + u'=' + text;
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

const std::vector<KnownParam>& knownParams() {
    using enum KnownParam::Kind;
    static const std::vector<KnownParam> all{
        {param::experiment, Name},
        {param::variant, Compared},
        {param::table, Name},
        {param::script, Method},
        {.key = param::partitions,
         .kind = Size,
         .singular = "partition",
         .standIn = param::scale,
         .plainName = "unpartitioned"},
        {param::strategy, Method},
        {param::indexes, Method, "index"},
        {param::tablespaces, Compared, "tablespace"},
        {param::disks, Method, "disk"},
        {param::scale, Size},
        {param::clients, Load, "client"},
        {.key = param::threads, .kind = Load, .singular = "thread", .leader = param::clients},
        {param::rate, Load},
        {param::queryMode, Method},
        {param::planCacheMode, Method}};
    return all;
}

const KnownParam* knownParam(const QString& key) {
    const auto found = std::ranges::find(knownParams(), key, &KnownParam::key);
    return found == knownParams().end() ? nullptr : &*found;
}

bool isOfKind(const QString& key, KnownParam::Kind kind) {
    const KnownParam* known = knownParam(key);
    return known != nullptr && known->kind == kind;
}

bool isSwept(const QString& key) {
    return isOfKind(key, KnownParam::Kind::Size) || isOfKind(key, KnownParam::Kind::Load);
}

QString standInFor(const QString& key) {
    const KnownParam* known = knownParam(key);
    return known == nullptr ? QString() : known->standIn;
}

bool isStandIn(const QString& key) {
    return std::ranges::count(knownParams(), key, &KnownParam::standIn) > 0;
}

QString leaderOf(const QString& key) {
    const KnownParam* known = knownParam(key);
    return known == nullptr ? QString() : known->leader;
}

QStringList orderedKeys(const Params& params) {
    QStringList keys;
    for (const KnownParam& known : knownParams()) {
        if (params.contains(known.key)) {
            keys << known.key;
        }
    }

    for (const auto& [key, value] : params) {
        if (!knownParam(key)) {
            keys << key;
        }
    }
    return keys;
}

Params onlyKeys(Params params, const QStringList& keys) {
    std::erase_if(params, [&](const auto& entry) { return !keys.contains(entry.first); });
    return params;
}

QString describe(const Params& params) {
    QStringList parts;
    for (const QString& key : orderedKeys(params)) {
        parts << describeOne(key, params.at(key));
    }
    return parts.join(", ");
}

Result<ParamChanges> ParamChanges::parse(const QStringList& assignments) {
    ParamChanges changes;
    for (const QString& assignment : assignments) {
        const QString key = assignment.section(u'=', 0, 0).trimmed();
        if (assignment.contains(u'=') && !key.isEmpty() && assignment.section(u'=', 1).trimmed().isEmpty()) {
            changes.removed << key;
        } else {
            const Params one = TRY(parseParams({assignment}));
            changes.assigned[key] = one.at(key);
        }
    }
    return changes;
}

void ParamChanges::applyTo(Params& params) const {
    for (const QString& key : removed) {
        params.erase(key);
    }
    for (const auto& [key, value] : assigned) {
        params[key] = value;
    }
}

} // namespace benchscope
