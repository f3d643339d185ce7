#include "core/inputs/selection.h"

#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/design/design.h"
#include "core/design/naming.h"
#include "core/import/table/heading.h"

namespace benchscope {
namespace {

/// The most literal first.
QStringList readingsOf(const QString& typed) {
    const reading::Heading heading = reading::readHeading(typed);
    return {typed, reading::keyOf(typed), heading.qualifier.isEmpty() ? heading.key : typed};
}

bool anyHasParam(const Runs& runs, const QString& key) {
    return std::ranges::any_of(runs, [&](const Run& run) { return run.params.contains(key); });
}

void promoteFigure(Runs& runs, const QString& typed) {
    for (const QString& key : readingsOf(typed)) {
        if (anyHasParam(runs, key)) {
            return;
        }
        for (Run& run : runs) {
            if (const auto figure = run.metrics.extract(key)) {
                run.params[key] = figure.mapped();
            }
        }
        if (anyHasParam(runs, key)) {
            return;
        }
    }
}

/// Of excluded runs too, which can be chosen like the others. The empty level stands for runs that have none.
QStringList allLevels(const Runs& runs, const QString& key) {
    QStringList levels;
    for (const Run& run : runs) {
        levels << textParam(run.params, key).value_or("");
    }
    levels.removeDuplicates();
    return levels;
}

/// The level as typed; failing that, in another letter case or as another spelling of its number.
std::optional<QString> levelCalled(const QStringList& levels, const QString& typed) {
    if (levels.contains(typed)) {
        return typed;
    }

    bool isNumber = false;
    const double number = typed.toDouble(&isNumber);
    for (const QString& level : levels) {
        // 3.10 may be a version, and so is not 3.1.
        const bool isSameWhole = isNumber && number == std::round(number) && level == exactNumber(number);
        if (isSameWhole || level.compare(typed, Qt::CaseInsensitive) == 0) {
            return level;
        }
    }
    return std::nullopt;
}

Result<QStringList> levelsCalled(const Runs& runs, const QString& key, const QString& typed) {
    QStringList levels = allLevels(runs, key);
    QStringList chosen;
    for (const QString& item : levelCalled(levels, typed) ? QStringList{typed} : typed.split(u',')) {
        const auto level = levelCalled(levels, item.trimmed());
        if (!level) {
            levels.removeAll(QString());
            return badInput(
                fill(Tr::tr("no run has %1=%2; the values of %1 are: %3"), key, item.trimmed(), fewNames(levels)));
        }
        chosen << *level;
    }
    return chosen;
}

Result<void> keepWhere(Runs& runs, const QStringList& conditions) {
    std::map<QString, QStringList> wanted;
    for (const QString& condition : conditions) {
        if (condition.indexOf(u'=') < 1) {
            return badInput(fill(Tr::tr("\"%1\" is not of the form KEY=VALUE"), condition));
        }
        const QString key = TRY(paramCalled(runs, condition.section(u'=', 0, 0).trimmed()));
        const QStringList levels = TRY(levelsCalled(runs, key, condition.section(u'=', 1).trimmed()));
        wanted[key] << levels;
    }

    QStringList met;
    for (const auto& [key, levels] : wanted) {
        QStringList had = allLevels(runs, key);
        had.removeAll(QString());
        std::erase_if(runs, [&](const Run& run) { return !levels.contains(textParam(run.params, key).value_or("")); });

        const QString condition = key + u'=' + levels.join(u',');
        if (runs.empty()) {
            return badInput(fill(Tr::tr("no run with %1 has %2; their values of %3 are: %4"), met.join(", "), condition,
                                 key, fewNames(had)));
        }
        met << condition;
    }
    return {};
}

/// What a dropped parameter had stood for may still tell the runs apart, and is then named in its place.
void dropParams(Runs& runs, const QStringList& keys) {
    const auto forget = [&] {
        for (Run& run : runs) {
            for (const QString& key : keys) {
                run.params.erase(key);
                run.derivedKeys.removeAll(key);
            }
        }
    };

    forget();
    nameFactors(runs);
    forget();
}

Result<Roles> resolvedRoles(const Runs& runs, const Roles& typed) {
    Roles roles{.baseline = typed.baseline};
    for (const auto role : {&Roles::by, &Roles::x}) {
        if (!(typed.*role).isEmpty()) {
            roles.*role = TRY(paramCalled(runs, typed.*role));
        }
    }

    for (const auto& [name, direction] : typed.better) {
        const QString metric = metricCalled(runs, name);
        if (std::ranges::none_of(runs, [&](const Run& run) { return metricValue(run, metric).has_value(); })) {
            return noSuchMetric(refsOf(runs), name);
        }
        roles.better[metric] = direction;
    }
    return roles;
}

} // namespace

Result<Runs> selectRuns(Runs runs, const Selection& selection) {
    QStringList usedAsParams = selection.compared + QStringList{selection.roles.by, selection.roles.x};
    for (const QString& condition : selection.where) {
        usedAsParams << condition.section(u'=', 0, 0).trimmed();
    }
    usedAsParams.removeAll(QString());
    for (const QString& typed : usedAsParams) {
        promoteFigure(runs, typed);
    }
    nameFactors(runs);

    QStringList dropped;
    for (const QString& typed : selection.dropped) {
        const QString key = TRY(paramCalled(runs, typed.trimmed()));
        dropped << key;
    }
    TRY(keepWhere(runs, selection.where));
    if (!dropped.isEmpty()) {
        dropParams(runs, dropped);
    }

    const Roles roles = TRY(resolvedRoles(runs, selection.roles));
    for (Run& run : runs) {
        run.roles.correct(roles);
    }
    return runs;
}

Result<QString> paramCalled(const Runs& runs, const QString& typed) {
    for (const QString& key : readingsOf(typed)) {
        if (anyHasParam(runs, key)) {
            return key;
        }
    }
    return noSuchParam(refsOf(runs), typed);
}

QString metricCalled(std::span<const Run> runs, const QString& typed) {
    for (const QString& metric : readingsOf(typed)) {
        if (std::ranges::any_of(runs, [&](const Run& run) { return metricValue(run, metric).has_value(); })) {
            return metric;
        }
    }
    return typed;
}

Result<void> checkDeclaredBaseline(std::span<const Run> runs) {
    const RunRefs all = refsOf(runs);
    const Roles roles = declaredRoles(all);
    QStringList compared{roles.by};
    for (const Design& design : roles.by.isEmpty() ? designsOf(runs) : std::vector<Design>()) {
        compared << design.compared;
    }
    compared.removeAll(QString());
    compared.removeDuplicates();

    QStringList levels;
    for (const QString& key : compared) {
        levels << factorOf(all, key).levels;
    }
    if (!levels.contains(roles.baseline)) {
        return badInput(fill(Tr::tr("no run has the baseline \"%1\"; the values of \"%2\" are: %3"), roles.baseline,
                             fewNames(compared), fewNames(levels)));
    }
    return {};
}

} // namespace benchscope
