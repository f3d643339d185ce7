#include "core/report/why_report.h"

#include "core/data/run_json.h"
#include "core/data/text.h"
#include "core/formats/profile_text.h"
#include "core/wording/change_text.h"
#include "core/wording/origin_text.h"
#include "core/wording/phrases.h"
#include "core/wording/profile_words.h"

#include <QJsonArray>

namespace benchscope {
namespace {

constexpr std::size_t mostFunctionRows = 12;
constexpr std::size_t mostPointsShown = 3;

/// For the reader: from what a client sees, down to the code.
constexpr std::array readingOrder{Gap::Kind::Statement, Gap::Kind::Wait, Gap::Kind::Counter, Gap::Kind::Function};

QString kindName(Gap::Kind kind) {
    const QStringList names{Tr::tr("functions"), Tr::tr("waits"), Tr::tr("counters"), Tr::tr("statements")};
    return names.at(static_cast<qsizetype>(kind));
}

Cell costCell(double cost, const QString& unit) {
    return RoundedCell{cost, costText(cost, unit)};
}

QString briefName(const QString& name) {
    constexpr qsizetype longest = 48;
    return name.size() > longest ? name.first(longest - 1) + u'…' : name;
}

/// The size of its largest gap in time.
double weightOfGaps(const SideGaps& point) {
    double weight = 0;
    for (const Gap& gap : point.gaps) {
        if (gap.unit == profile_unit::microseconds || gap.kind == Gap::Kind::Function) {
            weight = std::max(weight, gap.size());
        }
    }
    return weight;
}

QString gapsHeadline(const SideGaps& point) {
    const QString baseline = sideText(point.sides.by, point.sides.baseline);
    const QString candidate = sideText(point.sides.by, point.sides.candidate);
    if (point.gaps.empty()) {
        return fill(Tr::tr("No clear gap between %1 and %2"), candidate, baseline);
    }

    Gap top = point.gaps.front();
    top.name = briefName(top.name);
    return gapSentence(top, baseline, candidate);
}

Table gapTable(const SideGaps& point) {
    Table table{.headings = {"kind", Tr::tr("for each transaction"), sideText(point.sides.by, point.sides.baseline),
                             sideText(point.sides.by, point.sides.candidate), Tr::tr("gap")}};
    for (const Gap::Kind kind : readingOrder) {
        const auto isOfKind = [&](const Gap& gap) { return gap.kind == kind; };
        for (const Gap& gap : point.gaps | std::views::filter(isOfKind) | std::views::take(mostFunctionRows)) {
            const QString sign = gap.candidate > gap.baseline ? "+" : "-";
            table.rows.push_back({gapKindKey(kind), briefName(gap.name), costCell(gap.baseline, gap.unit),
                                  costCell(gap.candidate, gap.unit),
                                  RoundedCell{gap.candidate - gap.baseline, sign + costText(gap.size(), gap.unit)}});
        }
    }
    return table;
}

QStringList gapRemarks(const SideGaps& point) {
    QStringList lines;
    if (std::ranges::count(point.compared, Gap::Kind::Function) > 0) {
        const PointProfile& baseline = point.profiles.front();
        const PointProfile& candidate = point.profiles.back();
        lines << fill(Tr::tr("In all, %1 takes %2 (%3), and %4 takes %5 (%6)."),
                      sideText(point.sides.by, point.sides.baseline), costText(baseline.total(), baseline.unit),
                      samplesText(baseline.samples()), sideText(point.sides.by, point.sides.candidate),
                      costText(candidate.total(), candidate.unit), samplesText(candidate.samples()));
    }

    QStringList alike;
    for (const Gap::Kind kind : readingOrder) {
        if (std::ranges::count(point.compared, kind) > 0 && std::ranges::count(point.gaps, kind, &Gap::kind) == 0) {
            alike << kindName(kind);
        }
    }
    if (!alike.isEmpty()) {
        lines << fill(Tr::tr("The runs carry no gap in: %1."), listText(alike));
    }
    return lines;
}

QStringList gapNotes(std::span<const SideGaps> points) {
    std::vector<PointProfile> profiles;
    RunRefs runs;
    for (const SideGaps& point : points) {
        std::ranges::copy(point.profiles, std::back_inserter(profiles));
        std::ranges::copy(point.sides.match.candidate, std::back_inserter(runs));
    }

    QStringList notes = profileNotes(profiles);
    if (profiles.empty()) {
        notes << Tr::tr("No point has a profile on both sides, so no function is named. Run with --profile, or import "
                        "perf script's output or folded stacks beside each result.");
    }
    notes << emulationSentence(runs);
    notes.removeAll(QString());
    return notes;
}

Document gapBlocks(std::span<const SideGaps> points, const QStringList& notes) {
    std::vector<const SideGaps*> widestFirst;
    std::vector<Params> places;
    for (const SideGaps& point : points) {
        widestFirst.push_back(&point);
        places.push_back(point.sides.match.at);
    }
    std::ranges::stable_sort(widestFirst, std::greater(), [](const SideGaps* point) { return weightOfGaps(*point); });
    const QStringList keys = tellingKeys(places);

    Document document;
    for (const SideGaps* point : widestFirst | std::views::take(mostPointsShown)) {
        const QString place = describe(onlyKeys(point->sides.match.at, keys));
        document.emplace_back(block::Headline{about(place, gapsHeadline(*point)), gapRemarks(*point)});
        if (!point->gaps.empty()) {
            document.emplace_back(gapTable(*point));
        }
    }

    QStringList remarks = notes;
    if (points.size() > mostPointsShown) {
        remarks.prepend(fill(Tr::tr("These are the %1 of %2 points with the widest gaps; --where chooses others."),
                             mostPointsShown, points.size()));
    }
    if (!remarks.isEmpty()) {
        document.emplace_back(block::Bullets{remarks});
    }
    return document;
}

Document growthBlocks(const ProfiledSweep& sweep, std::span<const FunctionGrowth> growing, const QString& x) {
    const QString& unit = sweep.profiles.front().unit;
    const QString from = sizeText(x, sweep.xs.front());
    const QString to = sizeText(x, sweep.xs.back());
    const QString whole =
        fill(Tr::tr("A transaction takes %1 at %2, and %3 at %4."), costText(sweep.costs.front().total(), unit), from,
             costText(sweep.costs.back().total(), unit), to);
    if (growing.empty()) {
        return {
            block::Headline{about(sweep.series.label, fill(Tr::tr("No function clearly grows with %1"), x)), {whole}}};
    }

    Table table{.headings = {Tr::tr("function"), Tr::tr("exponent"), Tr::tr("samples"), from, to}};
    for (const FunctionGrowth& growth : growing | std::views::take(mostFunctionRows)) {
        const QString exponent = QString::asprintf("%.2f ±%.2f", growth.exponent, 2 * growth.standardError);
        table.rows.push_back({briefName(growth.name), RoundedCell{growth.exponent, exponent},
                              std::round(growth.samples), costCell(growth.firstCost, unit),
                              costCell(growth.lastCost, unit)});
    }

    const FunctionGrowth& top = growing.front();
    const QString headline =
        fill(Tr::tr("%1 grows fastest with %2, with an exponent of %3: from %4 to %5 a transaction"),
             briefName(top.name), x, top.exponent, costText(top.firstCost, unit), costText(top.lastCost, unit));
    return {block::Headline{about(sweep.series.label, headline), {whole}}, table};
}

} // namespace

WhyReport gapsReport(std::span<const SideGaps> points) {
    std::vector<std::pair<const SidePair*, const Gap*>> all;
    for (const SideGaps& point : points) {
        for (const Gap& gap : point.gaps) {
            all.emplace_back(&point.sides, &gap);
        }
    }
    std::ranges::stable_sort(all, {}, [](const auto& one) { return std::pair(one.second->kind, -one.second->size()); });

    WhyReport report{.table = {.headings = {"at", "baseline", "candidate", "kind", "name", "unit", "in_baseline",
                                            "in_candidate", "origin"}}};
    QJsonArray items;
    for (const auto& [sides, gap] : all) {
        const QString origin = originKey(sides->match.baseline.front()->origin);
        items << QJsonObject{{"at", toJson(sides->match.at)},
                             {"baseline", sides->baseline},
                             {"candidate", sides->candidate},
                             {"kind", gapKindKey(gap->kind)},
                             {"name", gap->name},
                             {"unit", gap->unit},
                             {"in_baseline", gap->baseline},
                             {"in_candidate", gap->candidate},
                             {"origin", origin}};
        report.table.rows.push_back({describe(sides->match.at), sides->baseline, sides->candidate,
                                     gapKindKey(gap->kind), gap->name, gap->unit, gap->baseline, gap->candidate,
                                     origin});
    }

    const QStringList notes = gapNotes(points);
    report.json = {{"gaps", items}, {"notes", QJsonArray::fromStringList(notes)}};
    report.document = gapBlocks(points, notes);
    return report;
}

WhyReport growthReport(std::span<const ProfiledSweep> sweeps, const QString& x) {
    WhyReport report{.table = {.headings = {"series", "name", "exponent", "standard_error", "samples", "unit", "first",
                                            "last", "origin"}}};
    QJsonArray items;
    std::vector<PointProfile> profiles;
    RunRefs runs;
    for (const ProfiledSweep& sweep : sweeps) {
        const std::vector<FunctionGrowth> growing = growingFunctions(sweep);
        const QString& unit = sweep.profiles.front().unit;
        const QString origin = originKey(sweep.series.origin);
        for (const FunctionGrowth& growth : growing) {
            const double samples = std::round(growth.samples);
            items << QJsonObject{{"series", toJson(sweep.series.params)},
                                 {"name", growth.name},
                                 {"exponent", growth.exponent},
                                 {"standard_error", growth.standardError},
                                 {"samples", samples},
                                 {"unit", unit},
                                 {"first", growth.firstCost},
                                 {"last", growth.lastCost},
                                 {"origin", origin}};
            report.table.rows.push_back({describe(sweep.series.params), growth.name, growth.exponent,
                                         growth.standardError, samples, unit, growth.firstCost, growth.lastCost,
                                         origin});
        }

        std::ranges::move(growthBlocks(sweep, growing, x), std::back_inserter(report.document));
        std::ranges::copy(sweep.profiles, std::back_inserter(profiles));
        std::ranges::copy(sweep.series.runs, std::back_inserter(runs));
    }

    QStringList notes{Tr::tr("An exponent is a measurement, and no complexity: work that is done once for each unit "
                             "often shows 1.1 to 1.5, as the caches fill. A cost includes the function's callees."),
                      emulationSentence(runs)};
    notes << profileNotes(profiles);
    notes.removeAll(QString());
    report.document.emplace_back(block::Bullets{notes});
    report.json = {{"growth", items}, {"notes", QJsonArray::fromStringList(notes)}};
    return report;
}

Result<QByteArray> foldedStacks(std::span<const Run> runs) {
    const Runs all = withProfiledAsRepeats(runs);
    const std::vector<Series> points = profiledPoints(all);
    if (points.empty()) {
        return badInput(fill(Tr::tr("there is nothing to write. %1"), noProfileSentence()));
    }

    QByteArray text;
    for (const Series& point : points) {
        const std::vector<PointProfile> profile = TRY(loadProfiles({&point.runs, 1}));
        text += foldedText(*profile.front().pooled(), points.size() > 1 ? point.label : QString());
    }
    return text;
}

} // namespace benchscope
