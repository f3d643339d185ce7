#include "ui/import/likeness.h"

#include "core/data/keys.h"
#include "core/data/secrets.h"
#include "core/data/text.h"
#include "core/design/design.h"
#include "core/design/traits.h"

#include <QRegularExpression>

#include <set>

namespace benchscope {
namespace {

/// What was measured, without what it is called.
Params pointOf(const Run& run) {
    Params point = run.params;
    for (const QString& key : run.derivedKeys + QStringList{param::experiment, param::variant, param::script}) {
        point.erase(key);
    }
    return point;
}

QString storedGroup(const Run& run) {
    return run.derivedKeys.contains(param::experiment) ? QString()
                                                       : textParam(run.params, param::experiment).value_or("");
}

QString variantName(const Run& run) {
    return textParam(run.params, param::variant).value_or("");
}

/// One round figure may agree by chance. A whole input does not, nor does a rate together with its count.
std::vector<bool> knownRuns(const Runs& fresh, const Runs& study) {
    const auto figuresOf = [](const Run& run) {
        std::vector<std::optional<double>> statements;
        std::ranges::transform(run.statements, std::back_inserter(statements), &Statement::latencyMs);
        return std::tuple(run.tps, run.latencyAvgMs, run.transactions, run.metrics, statements, pointOf(run));
    };
    std::set<decltype(figuresOf(Run()))> held;
    std::ranges::transform(study, std::inserter(held, held.end()), figuresOf);

    const auto isHeld = [&](const Run& run) { return held.contains(figuresOf(run)); };
    const bool allAreHeld = std::ranges::all_of(fresh, isHeld);
    std::vector<bool> isKnown;
    for (const Run& run : fresh) {
        isKnown.push_back(allAreHeld || (run.tps && run.transactions && isHeld(run)));
    }
    return isKnown;
}

struct AlikeRuns {
    RunRefs runs;
    bool sharesPoint = false;
};

/// Of several groups, it takes the one with the same subject, then one that shares a point, then the latest.
AlikeRuns findAlike(const Runs& fresh, const Runs& study, const QString& subject) {
    std::set<Params> points;
    std::set<QStringList> shapes;
    for (const Run& run : fresh) {
        const Params point = pointOf(run);
        points.insert(point);
        shapes.insert(orderedKeys(point));
    }

    std::vector<AlikeRuns> groups;
    for (RunRefs& runs : byExperiment(refsOf(study))) {
        std::erase_if(runs, [&](const Run* run) {
            const bool isUsersOwn = run->origin == Origin::Measured && run->provenance.credit.isEmpty();
            return !isUsersOwn || !shapes.contains(orderedKeys(pointOf(*run)));
        });
        if (!runs.empty()) {
            const bool shares =
                std::ranges::any_of(runs, [&](const Run* run) { return points.contains(pointOf(*run)); });
            groups.push_back({std::move(runs), shares});
        }
    }

    const auto merit = [&](const AlikeRuns& group) {
        const Run& last = *group.runs.back();
        return std::tuple(!subject.isEmpty() && storedGroup(last) == subject, group.sharesPoint, last.id);
    };
    return groups.empty() ? AlikeRuns() : std::ranges::max(groups, {}, merit);
}

Likeness::Earlier earlierOf(const AlikeRuns& alike) {
    Likeness::Earlier earlier{.count = static_cast<int>(alike.runs.size()), .sharesPoint = alike.sharesPoint};
    for (const Run* run : std::views::reverse(alike.runs)) {
        earlier.group = storedGroup(*run);
        if (const QString variant = variantName(*run); variant.isEmpty()) {
            earlier.unnamed.push_back(run->id);
        } else {
            earlier.variants << variant;
        }
    }

    earlier.variants.removeDuplicates();
    std::ranges::reverse(earlier.variants);
    return earlier;
}

/// The script or the server's version says more than "before" and "after" do, if it changed.
std::pair<QString, QString> namesOfChange(Run earlier, Run fresh) {
    const std::vector<Traits> traits = traitsOf(std::array{&earlier, &fresh});
    for (const auto& [key, pattern] : {std::pair{param::script, "%1"}, {fact::serverVersion, "PG %1"}}) {
        if (traits[0].contains(key) && traits[1].contains(key) && traits[0].at(key) != traits[1].at(key)) {
            return {fill(pattern, traits[0].at(key)), fill(pattern, traits[1].at(key))};
        }
    }

    // They are the same in every language, since comparisons know "before" for the baseline.
    return {"before", "after"};
}

/// `wanted`, with a number after it if it is taken.
QString untakenName(const QString& wanted, const QStringList& taken) {
    QString name = wanted;
    for (int number = 2; taken.contains(name); ++number) {
        name = fill("%1 %2", wanted, number);
    }
    return name;
}

QString ownGroupOf(const Runs& fresh, const Runs& study, const std::optional<QString>& subject, bool hasEarlier) {
    // Files are sorted into experiments without a name, and a study's first runs need none.
    QString name = subject.value_or("");
    if (name.isEmpty() && subject && !study.empty()) {
        name = Tr::tr("Pasted results");
    } else if (!subject && hasEarlier) {
        name = fresh.front().provenance.sources.value(0).section(u'/', -1);
    }

    QStringList taken;
    for (const Run& run : study) {
        taken << textParam(run.params, param::experiment).value_or("");
    }
    return name.isEmpty() ? name : untakenName(name, taken);
}

Relation likelyRelation(const Likeness& likeness, const std::optional<QString>& subject) {
    const Likeness::Earlier& earlier = likeness.earlier;
    const QStringList& own = likeness.ownVariants;
    if (earlier.count == 0 || (!subject.value_or("").isEmpty() && subject != earlier.group)) {
        return Relation::OwnGroup;
    }

    const bool hasOnlyEarlierVariants =
        std::ranges::all_of(own, [&](const QString& variant) { return earlier.variants.contains(variant); });
    if (own.size() > 1) {
        return hasOnlyEarlierVariants || !subject ? Relation::Repeats : Relation::OwnGroup;
    }

    // Runs with no name at new points carry a sweep on.
    const bool isNew = own.front().isEmpty() ? earlier.sharesPoint : !hasOnlyEarlierVariants;
    return isNew ? Relation::NewVariant : Relation::Repeats;
}

} // namespace

Likeness likenessOf(const Runs& fresh, const Runs& study, const std::optional<QString>& subject) {
    Likeness likeness{.isKnown = knownRuns(fresh, study)};
    std::ranges::transform(fresh, std::back_inserter(likeness.ownVariants), variantName);
    likeness.ownVariants.removeDuplicates();

    const auto knowsItsPlace = [](const Run& run) {
        return run.origin != Origin::Measured || run.params.contains(param::experiment);
    };
    const bool holdsNewRuns = std::ranges::count(likeness.isKnown, false) > 0;
    if (!holdsNewRuns || std::ranges::any_of(fresh, knowsItsPlace)) {
        return likeness;
    }

    const AlikeRuns alike = findAlike(fresh, study, subject.value_or(""));
    likeness.earlier = earlierOf(alike);
    likeness.ownGroup = ownGroupOf(fresh, study, subject, !alike.runs.empty());
    likeness.likely = likelyRelation(likeness, subject);
    if (!alike.runs.empty()) {
        const auto [earlierName, newName] = namesOfChange(*alike.runs.back(), fresh.front());
        const bool hasOwnName = likeness.ownVariants.size() == 1 && !likeness.ownVariants.front().isEmpty();
        likeness.newName = untakenName(hasOwnName ? likeness.ownVariants.front() : newName, likeness.earlier.variants);
        likeness.earlierName = untakenName(earlierName, likeness.earlier.variants + QStringList{likeness.newName});
    }
    return likeness;
}

QString subjectLine(const QStringList& lines) {
    constexpr qsizetype longestSubject = 80;
    static const QRegularExpression subject(R"(^\s*(?:(?:subject|objet|件名|re|fwd?|aw)\s*[:：]\s*)+(\S.*))",
                                            QRegularExpression::CaseInsensitiveOption);
    for (const QString& line : lines) {
        if (const auto match = subject.match(line); match.hasMatch()) {
            return withoutSecrets(match.captured(1)).simplified().left(longestSubject).trimmed();
        }
    }
    return {};
}

} // namespace benchscope
