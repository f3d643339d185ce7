#include "core/charts/sources.h"

#include "core/data/keys.h"
#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/design/factor.h"
#include "core/wording/cut_text.h"
#include "core/wording/origin_text.h"
#include "core/wording/script_text.h"

#include <QFileInfo>

namespace benchscope {
namespace {

QString fewOf(QStringList items) {
    constexpr qsizetype most = 2;
    items.removeDuplicates();
    const QString first = items.mid(0, most).join("; ");
    return items.size() > most ? fill(Tr::tr("%1 and %2 more"), first, items.size() - most) : first;
}

QString serverOf(const Run& run) {
    return ("PostgreSQL " + factOf(run, fact::serverVersion).section(u' ', 0, 0)).trimmed();
}

Params sharedWorkload(Params shared) {
    constexpr qsizetype mostKeys = 5;
    std::erase_if(shared, [](const auto& entry) {
        const QString& key = entry.first;
        return isCutKey(key) || isOfKind(key, KnownParam::Kind::Name) || !leaderOf(key).isEmpty();
    });
    for (const QString& key : orderedKeys(shared).mid(mostKeys)) {
        shared.erase(key);
    }
    return shared;
}

} // namespace

RunRefs runsOfSeries(std::span<const Series> series) {
    RunRefs runs;
    for (const Series& one : series) {
        std::ranges::copy(one.runs, std::back_inserter(runs));
    }
    return runs;
}

QStringList sourceNotes(std::span<const Series> series) {
    QStringList servers;
    QStringList files;
    QStringList authors;
    QStringList models;
    for (const Series& one : series) {
        for (const Run* run : one.runs) {
            // Repeats in two folders often have the same names.
            const QString source = run->provenance.sources.value(0);
            const QString file = run->provenance.credit.isEmpty() && one.runs.size() > 1 ? source.section(u'/', -2)
                                                                                         : QFileInfo(source).fileName();
            if (!wasMeasured(run->origin)) {
                const QString& credit = run->provenance.credit;
                QStringList& credits = run->origin == Origin::Published ? authors : models;
                credits << (credit.isEmpty() ? file : credit);
            } else if (!wasMadeHere(*run) && !file.isEmpty()) {
                files << file;
            } else {
                servers << serverOf(*run);
            }
        }
    }

    const RunRefs runs = runsOfSeries(series);
    QStringList notes{cutSentence(runs)};
    const auto say = [&](const QString& pattern, const QStringList& items) {
        if (!items.isEmpty()) {
            notes << fill(pattern, fewOf(items));
        }
    };

    say(Tr::tr("Measured on %1."), servers);
    say(Tr::tr("Measurements imported from %1."), files);
    notes << emulationSentence(runs) << durabilitySentence(runs);
    say(Tr::tr("Published figures: %1."), authors);
    say(Tr::tr("Modelled, not measured: %1."), models);
    notes.removeAll(QString());
    return notes;
}

QString subtitleOf(std::span<const Series> series) {
    Panel panel;
    if (!series.empty() && !mixesOrigins(series) && series.front().origin != Origin::Measured) {
        addToSubtitle(panel, originText(series.front().origin));
    }

    const RunRefs runs = runsOfSeries(series);
    const Params shared = sharedParams(runs);
    addToSubtitle(panel, cutText(cutOf({.params = shared})));
    addToSubtitle(panel, statementsText(runs));
    addToSubtitle(panel, describe(sharedWorkload(shared)));
    return panel.subtitle;
}

void addToSubtitle(Panel& panel, const QString& remark) {
    if (!panel.subtitle.isEmpty() && !remark.isEmpty()) {
        panel.subtitle += " · ";
    }
    panel.subtitle += remark;
}

void explainDots(Panel& panel) {
    const auto isRepeated = [](const ChartPoint& point) { return point.repeats.size() > 1; };
    if (hasSeries(panel, [&](const ChartSeries& series) { return std::ranges::any_of(series.points, isRepeated); })) {
        addToSubtitle(panel, Tr::tr("dots are repeats"));
    }
}

QString meanText(std::span<const double> values, const QString& metric) {
    const bool repeated = values.size() > 1;
    QStringList lines{fill("%1: %2", metricTitle(metric), roundedNumber(pointMean(values), repeated ? 6 : 12))};
    if (repeated) {
        const auto [lowest, highest] = std::ranges::minmax(values);
        lines << fill(Tr::tr("geometric mean of %1 runs, from %2 to %3"), values.size(), roundedNumber(lowest, 6),
                      roundedNumber(highest, 6));
    }
    return lines.join(u'\n');
}

bool mixesOrigins(std::span<const Series> series) {
    return std::ranges::count(series, series.front().origin, &Series::origin) < std::ssize(series);
}

QString legendLabel(const Series& series) {
    const bool unnamed = series.label.isEmpty();
    switch (series.origin) {
    case Origin::Emulated:
        return unnamed ? Tr::tr("emulated") : fill(Tr::tr("%1 (emulated)"), series.label);
    case Origin::Published:
        return unnamed ? Tr::tr("published") : fill(Tr::tr("%1 (published)"), series.label);
    case Origin::Modelled:
        return unnamed ? Tr::tr("modelled") : fill(Tr::tr("%1 (modelled)"), series.label);
    case Origin::Measured:
        break;
    }
    return unnamed ? Tr::tr("measured") : series.label;
}

} // namespace benchscope
