#include "app/commands.h"
#include "app/console.h"
#include "app/input_options.h"
#include "core/data/text.h"
#include "core/report/why_report.h"
#include "core/wording/profile_words.h"

namespace benchscope {
namespace {

Result<WhyReport> explainSides(const RunRefs& runs, const QString& by, const QString& baseline, const Task& task) {
    const std::vector<SidePair> pairs = TRY(sidePairs(runs, by, baseline));
    std::vector<SideGaps> points;
    for (const SidePair& sides : pairs) {
        if (task.stop.stop_requested()) {
            return cancelled();
        }
        SideGaps gaps = TRY(gapsBetween(sides));
        points.push_back(std::move(gaps));
    }

    if (std::ranges::all_of(points, [](const SideGaps& point) { return point.compared.empty(); })) {
        const QStringList notes = profileNotes(points.front().profiles);
        return badInput(fill(Tr::tr("the sides have no statements, waits, counters or functions to compare. %1"),
                             notes.isEmpty() ? noProfileSentence() : notes.last()));
    }
    return gapsReport(points);
}

Result<WhyReport> explainSweep(const RunRefs& runs, const QString& x) {
    if (!hasProfile(runs)) {
        return badInput(fill(Tr::tr("there is no function to follow. %1"), noProfileSentence()));
    }

    const std::vector<ProfiledSweep> sweeps = TRY(profiledSweeps(runs, x));
    if (sweeps.empty()) {
        return badInput(fill(Tr::tr("no line has profiles, with their transactions, at two values of \"%1\""), x));
    }
    return growthReport(sweeps, x);
}

/// With neither option, it is about what the first experiment compares, or else about what it sweeps.
Result<WhyReport> explain(const Runs& runs, const Roles& asked, const Task& task) {
    const RunRefs all = refsOf(runs);
    const Roles named = declaredRoles(all);
    if (!asked.x.isEmpty()) {
        return explainSweep(all, named.x);
    }
    if (!asked.baseline.isEmpty()) {
        TRY(checkDeclaredBaseline(runs));
    }

    const std::vector<Design> designs = designsOf(runs);
    QString by = named.by;
    for (const Design& design : designs) {
        if (by.isEmpty()) {
            by = design.compared.value(0);
        }
    }
    if (!by.isEmpty()) {
        return explainSides(all, by, asked.baseline, task);
    }
    if (!designs.empty() && !designs.front().x.isEmpty()) {
        return explainSweep(all, designs.front().x);
    }
    if (varyingParams(all).isEmpty()) {
        return badInput(
            Tr::tr("the runs are of one point, so nothing differs; export --chart flame shows its profile"));
    }
    return badInput(fill(Tr::tr("name the sides with --by PARAM, or a sweep with --x PARAM; these vary: %1"),
                         fewNames(varyingParams(all))));
}

Result<ExitStatus> why(const QCommandLineParser& arguments, const Task& task) {
    const Roles roles = TRY(chosenRoles(arguments));
    if (!roles.by.isEmpty() && !roles.x.isEmpty()) {
        return badInput(Tr::tr("give --by or --x, not both"));
    }

    const Runs read = TRY(readRuns(arguments.positionalArguments(), arguments, task, roles));
    const Runs runs = withProfiledAsRepeats(read);
    const WhyReport report = TRY(explain(runs, roles, task));

    const Format format = *chosenFormat(arguments);
    const bool isData = format == Format::Json || format == Format::Csv;
    TRY(isData ? print({report.json, report.table}, format) : printDocument(report.document, format));
    return ExitStatus::Done;
}

} // namespace

Command whyCommand() {
    return {.name = "why",
            .synopsis = "PATH... [--by PARAM [--baseline VALUE] | --x PARAM]",
            .summary = Tr::tr("Say what a transaction costs more on one side, or which functions grow along a sweep."),
            .example = "benchscope why results.benchscope --by variant",
            .options = QList{formatOption()} + roleOptions() + inputOptions(),
            .run = why};
}

} // namespace benchscope
