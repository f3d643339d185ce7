#include "app/commands.h"
#include "app/console.h"
#include "app/input_options.h"
#include "core/data/text.h"
#include "core/design/design.h"
#include "core/inputs/cutting.h"

#include <QJsonArray>

namespace benchscope {
namespace {

struct RunEdit {
    ParamChanges params;
    std::optional<bool> excluded;
    std::optional<QString> note;
    Roles roles;
    /// 0 takes it back.
    std::optional<double> warmupS;

    void applyTo(Run& run) const {
        params.applyTo(run.params);
        run.excluded = excluded.value_or(run.excluded);
        run.note = note.value_or(run.note);
        run.roles.correct(roles);
        if (warmupS) {
            run.declaredWarmupS = *warmupS > 0 ? warmupS : std::nullopt;
        }
    }
};

Result<void> checkEditOptions(const QCommandLineParser& arguments) {
    const QStringList given = arguments.optionNames();
    const QStringList changes{"set", "exclude", "include", "note", "warmup", "by", "baseline", "x", "better"};
    const bool changesRuns = std::ranges::any_of(changes, [&](const QString& name) { return given.contains(name); });

    if (arguments.positionalArguments().size() != 1) {
        return badInput(Tr::tr("name one study to edit"));
    }
    if (changesRuns == given.contains("remove")) {
        return badInput(Tr::tr("say what to do: either --remove, or --set, --exclude, --include, --note, --warmup or a "
                               "role such as --by"));
    }
    if (given.contains("exclude") && given.contains("include")) {
        return badInput(Tr::tr("give either --exclude or --include"));
    }
    if (given.contains("remove") && !given.contains("where") && !given.contains("run")) {
        return badInput(Tr::tr("--remove needs --where or --run, to say which runs"));
    }
    return checkGivenOnce(arguments, {"note", "warmup"});
}

Result<RunEdit> chosenEdit(const QCommandLineParser& arguments) {
    RunEdit edit;
    edit.params = TRY(ParamChanges::parse(arguments.values("set")));
    if (arguments.isSet("exclude") || arguments.isSet("include")) {
        edit.excluded = arguments.isSet("exclude");
    }
    if (arguments.isSet("note")) {
        edit.note = arguments.value("note");
    }
    edit.warmupS = TRY(timeOption(arguments, "warmup"));
    return edit;
}

Result<void> checkWarmup(Run run, double warmupS) {
    const QString name = fill(Tr::tr("run %1"), run.id);
    if (run.failure || warmupS == 0) {
        return {};
    }
    if (run.timeline && run.timeline->warmupIntervals > 0) {
        return badInput(Tr::tr("it was measured with a warm-up of its own; cut it with --from"), name);
    }

    run.declaredWarmupS = warmupS;
    const Result<Run> measured = withoutWarmup(std::move(run));
    return measured ? Result<void>() : badInput(measured.error().cause, name);
}

/// Those of `runs` that `--run` names, or all of them.
Result<std::vector<qint64>> chosenIds(const QCommandLineParser& arguments, const Runs& runs) {
    const std::vector<qint64> all = idsOf(refsOf(runs));
    if (!arguments.isSet("run")) {
        return all;
    }

    std::set<qint64> chosen;
    for (const QString& typed : arguments.values("run").join(u',').split(u',')) {
        if (!std::ranges::binary_search(all, typed.toLongLong())) {
            QStringList ids;
            std::ranges::transform(all, std::back_inserter(ids), [](qint64 id) { return QString::number(id); });
            return badInput(fill(Tr::tr("there is no run %1; the ids are: %2"), typed, fewNames(ids)));
        }
        chosen.insert(typed.toLongLong());
    }
    return std::vector(chosen.begin(), chosen.end());
}

/// Returns the ids of the runs that it has changed or removed.
Result<std::vector<qint64>> editStudy(Study& study, const QCommandLineParser& arguments) {
    RunEdit edit = TRY(chosenEdit(arguments));
    const Roles typed = TRY(chosenRoles(arguments));
    const Selection selection = TRY(chosenSelection(arguments, typed));

    // Without the stored roles, those that come back are the user's, under their proper names.
    Runs stored = TRY(study.runs(Study::Detail::Skip));
    for (Run& run : stored) {
        run.roles = {.by = typed.by.isEmpty() && !typed.baseline.isEmpty() ? run.roles.by : QString()};
    }
    const Runs runs = TRY(selectRuns(std::move(stored), selection));
    if (!typed.baseline.isEmpty()) {
        TRY(checkDeclaredBaseline(runs));
    }
    edit.roles = declaredRoles(refsOf(runs));

    const std::vector<qint64> ids = TRY(chosenIds(arguments, runs));
    for (const Run& run : runs) {
        if (edit.warmupS && std::ranges::binary_search(ids, run.id)) {
            TRY(checkWarmup(run, *edit.warmupS));
        }
    }

    if (arguments.isSet("remove")) {
        TRY(study.remove(ids));
    } else {
        TRY(study.relabel(ids, [&](Run& run) { edit.applyTo(run); }));
    }
    return ids;
}

Result<ExitStatus> edit(const QCommandLineParser& arguments, const Task& /*task*/) {
    TRY(checkEditOptions(arguments));
    const QString path = arguments.positionalArguments().first();
    // Opening for writing would create a study.
    TRY(Study::open(path, Study::Access::Read));
    Study study = TRY(Study::open(path, Study::Access::Write));

    std::vector<qint64> ids;
    const auto work = [&]() -> Result<void> {
        ids = TRY(editStudy(study, arguments));
        return {};
    };
    TRY(study.transaction(work));

    const QString outcome = arguments.isSet("remove") ? "removed" : "changed";
    const auto count = static_cast<double>(ids.size());
    QJsonArray idList;
    std::ranges::copy(ids, std::back_inserter(idList));
    TRY(print(
        {.json = {{"study", path}, {outcome, count}, {"ids", idList}}, .table = {{"study", outcome}, {{path, count}}}},
        *chosenFormat(arguments)));
    return ExitStatus::Done;
}

} // namespace

Command editCommand() {
    const QList<QCommandLineOption> options{
        whereOption(),
        {"run", Tr::tr("Only the run with this id, which show prints under #. May be repeated."), "ID"},
        {"set", Tr::tr("Give the runs a parameter, or take it away with KEY=. May be repeated."), "KEY=VALUE"},
        {"exclude", Tr::tr("Keep the runs, but leave them out of charts and analyses.")},
        {"include", Tr::tr("Undo --exclude.")},
        {"note", Tr::tr("Give the runs this note."), "TEXT"},
        {"warmup", Tr::tr("Leave the start of the runs out of their figures, such as 30s. 0 takes that back."), "TIME"},
        {"remove", Tr::tr("Delete the runs for good.")}};
    return {.name = "edit",
            .synopsis = "STUDY [--where KEY=VALUE]... [--run ID]... --set KEY=VALUE | --exclude | --include | --note "
                        "TEXT | --warmup TIME | --remove",
            .summary = Tr::tr("Mend stored runs: all at once, or not at all."),
            .example = "benchscope edit review.benchscope --where variant=v2 --set variant=patched",
            .options = options + roleOptions() + QList{betterOption(), formatOption()},
            .run = edit};
}

} // namespace benchscope
