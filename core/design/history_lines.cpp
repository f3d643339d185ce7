#include "core/design/history_lines.h"

#include "core/data/grouping.h"
#include "core/data/keys.h"
#include "core/design/traits.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>

namespace benchscope {
namespace {

constexpr qsizetype dayLength = 10;

/// Nothing unless the text begins with a date in ISO's spelling.
std::optional<double> daysOf(const QString& text) {
    const QDate day = QDate::fromString(text.left(dayLength), Qt::ISODate);
    if (!day.isValid()) {
        return std::nullopt;
    }

    constexpr double millisecondsInDay = 864e5;
    const QTime time = QTime::fromString(text.mid(dayLength + 1, 8), Qt::ISODate);
    return static_cast<double>(day.toJulianDay()) + time.msecsSinceStartOfDay() / millisecondsInDay;
}

/// A run that states no date may still have a clock.
QString dateOfRun(const Run& run) {
    if (!run.provenance.date.isEmpty() || !run.timeline || !run.timeline->startEpoch) {
        return run.provenance.date;
    }
    const auto start = static_cast<qint64>(*run.timeline->startEpoch);
    return QDateTime::fromSecsSinceEpoch(start, QTimeZone::utc()).toString(Qt::ISODate);
}

QString placeAlong(const Run& run, const QString& along) {
    return textParam(run.params, along).value_or(along == alongDate ? dateOfRun(run) : factOf(run, along));
}

bool namesCommit(const QString& key) {
    static const QRegularExpression name("^(?:git_?)?(?:commit|rev|revision|sha1?|hash)(?:_?(?:id|hash|sha))?$");
    return key.contains(name);
}

QString commitOfRun(const Run& run) {
    const auto named = std::ranges::find_if(run.params, [](const auto& entry) { return namesCommit(entry.first); });
    return named == run.params.end() ? factOf(run, fact::commit) : toText(named->second);
}

/// Whether the parameter says which state of the code ran: by its name, or as a word that is new on most nights.
bool tellsStateOfCode(const RunRefs& runs, const QString& key, const QString& along) {
    static const QRegularExpression ofBuild("^(?:build|(?:build|job|pipeline)_?(?:id|no|number)|server_version)$");
    static const QRegularExpression ofMachine("host|machine|runner|node|instance|cpu|kernel");
    if (namesCommit(key) || key.contains(ofBuild)) {
        return true;
    }
    if (key.contains(ofMachine)) {
        return false;
    }

    std::map<QString, std::optional<QString>> valueAt;
    for (const Run* run : runs) {
        const auto value = textParam(run->params, key);
        const auto first = valueAt.try_emplace(placeAlong(*run, along), value).first;
        if (first->second != value) {
            return false;
        }
    }
    const Factor factor = factorOf(runs, key);
    return !factor.hasMagnitude() && factor.levels.size() >= 3 && 2 * factor.levels.size() > std::ssize(valueAt);
}

/// What has to stay the same along a line: the run's own parameters, and then its machine, settings and workload.
using Setup = std::pair<Params, Traits>;

std::map<const Run*, Setup> setupsOf(const RunRefs& runs, const QString& along) {
    QStringList passing = varyingParams(runs);
    passing.removeIf([&](const QString& key) { return !tellsStateOfCode(runs, key, along); });
    passing << along << fact::build << fact::serverVersion << fact::commit << trait::runName << trait::file
            << trait::data;
    const auto isPassing = [&](const auto& entry) { return passing.contains(entry.first); };

    std::map<const Run*, Setup> setups;
    std::vector<Traits> traits = traitsOf(runs);
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const Run* run = runs[index];
        Run bare{.params = run->params, .derivedKeys = run->derivedKeys};
        forgetDerivedParams(bare);
        std::erase_if(bare.params, isPassing);
        std::erase_if(traits[index], isPassing);
        setups[run] = {std::move(bare.params), std::move(traits[index])};
    }
    return setups;
}

/// The parameters, with the traits in which `alike` differ. A long text goes by a number.
Params lineParams(const Setup& setup, const std::vector<const Traits*>& alike) {
    constexpr qsizetype longestValue = 60;
    const auto valueIn = [](const Traits& traits, const QString& key) {
        return traits.contains(key) ? traits.at(key) : QString();
    };

    Params params = setup.first;
    for (const auto& [key, value] : setup.second) {
        QStringList values;
        std::ranges::transform(alike, std::back_inserter(values), [&](const Traits* of) { return valueIn(*of, key); });
        values.removeDuplicates();
        const bool isLong = key == trait::scriptText || value.size() > longestValue;
        if (values.size() > 1) {
            params.try_emplace(key, paramValue(key, isLong ? QString::number(values.indexOf(value) + 1) : value));
        }
    }
    return params;
}

/// Orders the runs by their dates or magnitudes, and words by the dates of their runs. Ties stay as they came.
void sortAlong(RunRefs& runs, const QString& along) {
    const Factor factor = factorOf(runs, along);
    std::map<const Run*, std::pair<double, QString>> ranks;
    for (const Run* run : runs) {
        const QString place = placeAlong(*run, along);
        const double magnitude = factor.kind == Factor::Kind::Word ? 0 : factor.positions.value(place);
        ranks[run] = {daysOf(place).value_or(magnitude), dateOfRun(*run)};
    }
    std::ranges::stable_sort(runs, {}, [&](const Run* run) -> const auto& { return ranks.at(run); });
}

std::vector<Night> nightsOf(const RunRefs& runs, const QString& along, bool isDated) {
    const auto nameOf = [&](const Run* run) { return placeAlong(*run, along).left(isDated ? dayLength : -1); };
    const auto keyOf = [&](const Run* run) {
        return std::tuple(nameOf(run), commitOfRun(*run), factOf(*run, fact::build),
                          textParam(run->params, fact::build));
    };

    std::vector<Night> nights;
    for (const RunRefs& alike : groupedBy(runs, keyOf)) {
        const Run* first = alike.front();
        const double position = isDated ? *daysOf(placeAlong(*first, along)) : static_cast<double>(nights.size());
        nights.push_back({nameOf(first), commitOfRun(*first), position, alike});
    }
    return nights;
}

/// A line that lacks only the newest night has missed it, unless another begins there and so may take its place.
void markEnds(std::vector<HistoryLine>& lines, std::vector<Night> all) {
    const Night newest = all.back();
    std::erase_if(all, [&](const Night& night) { return night.at == newest.at; });
    const bool anyBegins =
        std::ranges::any_of(lines, [&](const HistoryLine& line) { return line.nights.front().at == newest.at; });

    for (HistoryLine& line : lines) {
        const QString last = line.nights.back().at;
        if (last != newest.at && !anyBegins && last == all.back().at && line.nights.size() > 1) {
            line.nights.push_back({newest.at, newest.commit, newest.position});
        } else {
            line.hasEnded = last != newest.at;
        }
    }
}

} // namespace

QString usualAlong(const RunRefs& runs) {
    for (const QString& key : varyingParams(runs)) {
        const auto isDate = [](const QString& level) { return daysOf(level).has_value(); };
        if (std::ranges::all_of(factorOf(runs, key).levels, isDate)) {
            return key;
        }
    }
    return alongDate;
}

std::vector<HistoryLine> historyLines(const RunRefs& runs, const QString& along) {
    RunRefs placed = runs;
    std::erase_if(placed,
                  [&](const Run* run) { return run->excluded || run->profiled || placeAlong(*run, along).isEmpty(); });
    sortAlong(placed, along);
    const bool isDated =
        std::ranges::all_of(placed, [&](const Run* run) { return daysOf(placeAlong(*run, along)).has_value(); });

    const std::map<const Run*, Setup> setups = setupsOf(placed, along);
    const auto groups = groupedBy(placed, [&](const Run* run) { return std::tie(setups.at(run)); });
    std::map<Params, std::vector<const Traits*>> traitsByParams;
    for (const RunRefs& group : groups) {
        const Setup& setup = setups.at(group.front());
        traitsByParams[setup.first].push_back(&setup.second);
    }

    std::vector<Series> series;
    for (const RunRefs& group : groups) {
        const Setup& setup = setups.at(group.front());
        series.push_back({.params = lineParams(setup, traitsByParams.at(setup.first)),
                          .origin = group.front()->origin,
                          .runs = group});
    }
    labelSeries(series);

    std::vector<HistoryLine> lines;
    for (const Series& one : series) {
        lines.push_back({one, along, isDated, nightsOf(one.runs, along, isDated)});
    }
    if (!lines.empty()) {
        markEnds(lines, nightsOf(placed, along, isDated));
    }
    return lines;
}

} // namespace benchscope
