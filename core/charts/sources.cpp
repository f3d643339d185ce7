#include "core/charts/sources.h"

#include "core/data/keys.h"
#include "core/data/text.h"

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

} // namespace

QStringList sourceNotes(std::span<const Series> series) {
    QStringList servers;
    QStringList files;
    QStringList authors;
    QStringList models;
    for (const Series& one : series) {
        for (const Run* run : one.runs) {
            const QString file = QFileInfo(run->provenance.sources.value(0)).fileName();
            if (run->origin != Origin::Measured) {
                const QString& credit = run->provenance.credit;
                (run->origin == Origin::Published ? authors : models) << (credit.isEmpty() ? file : credit);
            } else if (!wasMadeHere(*run) && !file.isEmpty()) {
                files << file;
            } else {
                servers << serverOf(*run);
            }
        }
    }

    QStringList notes;
    const auto say = [&](const QString& pattern, const QStringList& items) {
        if (!items.isEmpty()) {
            notes << fill(pattern, fewOf(items));
        }
    };

    say(Tr::tr("Measured on %1."), servers);
    say(Tr::tr("Measurements imported from %1."), files);
    say(Tr::tr("Published figures: %1."), authors);
    say(Tr::tr("Modelled, not measured: %1."), models);
    return notes;
}

QString legendLabel(const Series& series) {
    const bool unnamed = series.label.isEmpty();
    switch (series.origin) {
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
