#include "core/design/factor.h"

#include "core/data/metrics.h"
#include "core/data/quantity.h"
#include "core/data/text.h"

#include <QRegularExpression>
#include <QVersionNumber>

namespace benchscope {
namespace {

using Magnitudes = std::map<double, QString>;

std::optional<double> plainNumber(const QString& level) {
    return numberParam({{{}, level}}, {});
}

/// Nothing unless each level has a magnitude, and one of its own.
std::optional<Magnitudes> magnitudesOf(const QStringList& levels, std::optional<double> (*read)(const QString&)) {
    Magnitudes magnitudes;
    for (const QString& level : levels) {
        // PostgreSQL writes 0, and -1 for "automatic", without a unit.
        const auto magnitude = level == "0" || level == "-1" ? plainNumber(level) : read(level);
        if (!magnitude || !magnitudes.try_emplace(*magnitude, level).second) {
            return std::nullopt;
        }
    }
    return magnitudes;
}

/// Empty unless all levels are versions, with the same words before them.
QStringList inVersionOrder(const QStringList& levels) {
    static const QRegularExpression form(R"(\A(\p{L}*[ _-]?)(\d{1,9}(?:\.\d{1,9})*)\z)");
    const QString prefix = form.match(levels.value(0)).captured(1);
    std::multimap<QVersionNumber, QString> versions;
    for (const QString& level : levels) {
        const auto match = form.match(level);
        if (!match.hasMatch() || match.captured(1) != prefix) {
            return {};
        }
        versions.emplace(QVersionNumber::fromString(match.captured(2)), level);
    }

    const auto ordered = std::views::values(versions);
    const bool anyHasParts = levels.join(QString()).contains(u'.');
    return anyHasParts ? QStringList(ordered.begin(), ordered.end()) : QStringList();
}

/// Numbers such as 3.9 and 3.11 are versions if their name says so, or if a 3.10 stands beside a 3.9.
bool numbersAreVersions(const QString& key, const QStringList& levels) {
    static const QRegularExpression name(R"(version|release|kernel|variant|^(?:pg|postgres(?:ql)?|python|gcc)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression tens(R"(\A[1-9]\d*\.[1-9]0\z)");
    static const QRegularExpression units(R"(\A[1-9]\d*\.\d\z)");
    return key.contains(name) || (levels.indexOf(tens) >= 0 && levels.indexOf(units) >= 0);
}

Factor measuredFactor(const QString& key, Factor::Kind kind, const Magnitudes& magnitudes) {
    Factor factor{key, kind};
    for (const auto& [magnitude, level] : magnitudes) {
        factor.levels << level;
        factor.positions[level] = magnitude;
    }
    return factor;
}

Factor rankedFactor(const QString& key, Factor::Kind kind, const QStringList& levels) {
    Factor factor{key, kind, levels};
    for (qsizetype rank = 0; rank < levels.size(); ++rank) {
        factor.positions[levels[rank]] = static_cast<double>(rank);
    }
    return factor;
}

Factor factorOfLevels(const QString& key, const QStringList& levels) {
    const QStringList versions = inVersionOrder(levels);
    if (const auto numbers = magnitudesOf(levels, plainNumber)) {
        Factor factor = measuredFactor(key, Factor::Kind::Number, *numbers);
        const bool ordersDisagree = !versions.isEmpty() && versions != factor.levels;
        if (ordersDisagree && numbersAreVersions(key, levels)) {
            return rankedFactor(key, Factor::Kind::Version, versions);
        }
        return factor;
    }

    for (const auto read : {bytesIn, secondsIn}) {
        if (const auto quantities = magnitudesOf(levels, read)) {
            return measuredFactor(key, Factor::Kind::Quantity, *quantities);
        }
    }
    return versions.isEmpty() ? rankedFactor(key, Factor::Kind::Word, levels)
                              : rankedFactor(key, Factor::Kind::Version, versions);
}

} // namespace

bool Factor::hasMagnitude() const {
    return kind == Kind::Number || kind == Kind::Quantity;
}

Factor Factor::magnitudesOnly() const {
    if (hasMagnitude()) {
        return *this;
    }

    QStringList numbers = kind == Kind::Word ? levels : QStringList();
    numbers.removeIf([](const QString& level) { return !plainNumber(level); });
    return measuredFactor(key, Kind::Number, magnitudesOf(numbers, plainNumber).value_or(Magnitudes()));
}

std::optional<double> Factor::positionOf(const Params& params) const {
    const auto level = textParam(params, key);
    if (!level) {
        return kind == Kind::Number ? numberParam(params, standInFor(key)) : std::nullopt;
    }

    const auto position = positions.constFind(*level);
    return position == positions.cend() ? std::nullopt : std::optional(*position);
}

QString Factor::levelAt(double position) const {
    const auto level =
        std::ranges::lower_bound(levels, position, {}, [&](const QString& one) { return positions[one]; });
    return level != levels.end() && positions[*level] == position ? *level : exactNumber(position);
}

Factor factorOf(const RunRefs& runs, const QString& key) {
    QStringList levels;
    for (const Run* run : runs) {
        if (const auto level = textParam(run->params, key); level && !run->excluded) {
            levels << *level;
        }
    }
    levels.removeDuplicates();

    // Variants that are numbers have an order, but are still names.
    const Factor factor = factorOfLevels(key, levels);
    return key == param::variant ? rankedFactor(key, Factor::Kind::Word, factor.levels) : factor;
}

QStringList paramKeys(const RunRefs& runs) {
    Params all;
    for (const Run* run : runs) {
        if (!run->excluded) {
            all.insert(run->params.begin(), run->params.end());
        }
    }
    return orderedKeys(all);
}

QStringList varyingParams(const RunRefs& runs) {
    Params first;
    Params varying;
    for (const Run* run : runs) {
        if (run->excluded) {
            continue;
        }
        for (const auto& [key, value] : run->params) {
            first.try_emplace(key, value);
            if (first.at(key) != value) {
                varying.try_emplace(key);
            }
        }
    }

    QStringList keys = orderedKeys(varying);
    if (keys.removeOne(param::variant)) {
        keys.prepend(param::variant);
    }
    return keys;
}

std::optional<QString> namedBaseline(const QStringList& levels) {
    static const QStringList oldStates = [] {
        QStringList names{"baseline", "base", "unpatched", "control", "before", "old",
                          "master",   "main", "head",      "stock",   "vanilla"};
        std::ranges::transform(knownParams(), std::back_inserter(names), &KnownParam::plainName);
        names.removeAll(QString());
        return names;
    }();

    for (const QString& name : oldStates) {
        for (const QString& level : levels) {
            if (level.compare(name, Qt::CaseInsensitive) == 0) {
                return level;
            }
        }
    }
    return std::nullopt;
}

tl::unexpected<Error> noSuchParam(const RunRefs& runs, const QString& key) {
    return badInput(
        fill(Tr::tr("no run has the parameter \"%1\"; the parameters are: %2"), key, fewNames(paramKeys(runs))));
}

tl::unexpected<Error> noSuchMetric(const RunRefs& runs, const QString& metric) {
    return badInput(
        fill(Tr::tr("no run has the metric \"%1\"; the metrics are: %2"), metric, fewNames(availableMetrics(runs))));
}

Result<void> checkChoice(const RunRefs& runs, const QString& key, const QString& metric) {
    if (std::ranges::none_of(runs, [](const Run* run) { return isUsable(*run); })) {
        return badInput(Tr::tr("there is no run that has a result and is not excluded"));
    }
    if (std::ranges::none_of(runs, [&](const Run* run) { return !run->excluded && run->params.contains(key); })) {
        return noSuchParam(runs, key);
    }
    if (std::ranges::none_of(runs, [&](const Run* run) { return isUsable(*run) && metricValue(*run, metric); })) {
        return noSuchMetric(runs, metric);
    }
    return {};
}

Params sharedParams(const RunRefs& runs) {
    Params shared = runs.empty() ? Params() : runs.front()->params;
    for (const Run* run : runs) {
        std::erase_if(shared, [&](const auto& entry) {
            const auto own = run->params.find(entry.first);
            return own == run->params.end() || own->second != entry.second;
        });
    }
    return shared;
}

QString fewNames(const QStringList& names) {
    constexpr qsizetype most = 40;
    if (names.isEmpty()) {
        return Tr::tr("none");
    }
    return names.mid(0, most).join(", ") + (names.size() > most ? ", ..." : "");
}

} // namespace benchscope
