#include "app/commands.h"
#include "app/model_calibration.h"
#include "core/data/run_json.h"
#include "core/data/text.h"
#include "core/models/dirty_pages.h"
#include "core/models/writeback_text.h"

namespace benchscope {
namespace {

Result<WritebackCase> readCase(const QCommandLineParser& arguments) {
    WritebackCase setup{.walOnOwnDisk = arguments.isSet("wal-disk")};
    OptionReader options(arguments);
    options.read("tablespaces", setup.tablespaces);
    options.read("disks", setup.disks);
    options.read("flush-after", setup.flushAfter);
    options.read("context", flushContextKeys(), setup.context);
    if (!arguments.isSet("calibrate")) {
        options.refuseOtherWords();
    }

    TRY(options.outcome());
    TRY(checkWriteback(setup, {}));
    return setup;
}

QString requestsCsv(const std::vector<FlushRequest>& requests) {
    QByteArray csv = "tablespace,database,relfilenode,fork,segment,first_block,pages\n";
    for (const FlushRequest& request : requests) {
        const SegmentFile& file = request.file;
        for (const quint32 field : {file.tablespace, file.database, file.relfilenode, file.fork, file.segment,
                                    request.firstBlock, request.pages}) {
            csv += QByteArray::number(field) + ',';
        }
        csv.back() = '\n';
    }
    return QString::fromLatin1(csv);
}

/// Lists each figure once for JSON and once for the table.
class Figures {
public:
    void add(const QString& key, std::optional<double> value, Basis basis) {
        if (value) {
            m_printout.json[key] = *value;
            m_bases[key] = basisKey(basis);
            addRow(key, *value, basis);
        }
    }

    void add(const TpsSummary& summary, Basis basis) {
        const QJsonObject json = toJson(summary);
        m_printout.json["per_second"] = json;
        m_bases["per_second"] = basisKey(basis);
        for (const QString key : {"mean", "stddev", "min", "q1", "median", "q3", "max"}) {
            addRow("tps_" + key, json[key].toDouble(), basis);
        }
        if (summary.stallShare) {
            addRow("stall_share", *summary.stallShare, basis);
        }
    }

    [[nodiscard]] Printout printout() const {
        Printout whole = m_printout;
        whole.json["basis"] = m_bases;
        return whole;
    }

private:
    void addRow(const QString& key, double value, Basis basis) {
        m_printout.table.rows.push_back({key, roundedCell(value), basisKey(basis), originKey(Origin::Modelled)});
    }

    Printout m_printout{.table = {.headings = {"figure", "value", "basis", "origin"}}};
    QJsonObject m_bases;
};

Printout writebackPrintout(const WritebackResult& result, const WritebackModel& model) {
    const auto summary = result.run ? perSecond(*result.run, model.stallTps) : std::nullopt;
    Figures figures;
    figures.add("dirty_pages", result.dirtyPages, result.drawn ? result.diskBasis : Basis::Exact);
    figures.add("requests", result.flushes.requests, result.flushBasis);
    figures.add("mean_pages", result.flushes.meanPages(), result.flushBasis);
    figures.add("file_changes", result.flushes.fileChanges, result.flushBasis);
    figures.add("utilisation", result.utilisation, result.diskBasis);
    figures.add("overrun_s", result.overrunS, result.diskBasis);
    if (summary) {
        figures.add(*summary, result.diskBasis);
    }

    Printout printout = figures.printout();
    const WritebackCase& setup = result.setup;
    printout.json["origin"] = originKey(Origin::Modelled);
    printout.json["params"] = toJson(paramsOf(setup));
    printout.json["constants"] = toJson(model.constants);
    if (summary) {
        printout.json["timeline"] = toJson(*result.run)["timeline"];
        printout.remarks << fill(Tr::tr("%1: %2"), result.run->name, summaryLine(*summary));
    }
    printout.remarks << basisNotes();
    return printout;
}

Result<ExitStatus> writeback(const QCommandLineParser& arguments, const Task& task) {
    const auto setup = TRY(readCase(arguments));
    const std::optional<double> stallTps = TRY(chosenStallTps(arguments));

    const bool real = arguments.isSet("dirty");
    const auto dirty = TRY(real ? readDirtyPages(arguments.value("dirty"), task) : std::vector<DirtyPage>());
    if (real && arguments.isSet("tablespaces")) {
        printNotice(Tr::tr("warning: --tablespaces is not used, because the dirty pages name their own"));
    }
    if (real && *chosenFormat(arguments) == Format::Csv) {
        TRY(printText(requestsCsv(flushRequests(dirty, setup.flushAfter, setup.context))));
        return ExitStatus::Done;
    }

    std::optional<Calibration> calibration;
    if (arguments.isSet("calibrate")) {
        calibration =
            TRY(calibrateOn(arguments.values("calibrate") + arguments.positionalArguments(), arguments, task));
    }
    WritebackModel model = TRY(withOptions(calibration ? calibration->model : WritebackModel(), arguments));
    const auto result = TRY(simulateWriteback(setup, model, real ? &dirty : nullptr));
    model.stallTps = stallTps ? stallTps : model.stallTps;

    Printout printout = writebackPrintout(result, model);
    if (calibration) {
        printout.json["calibration"] = toJson(*calibration);
        printout.remarks << calibrationNotes(*calibration) << caseLines(*calibration);
    }
    TRY(print(printout, *chosenFormat(arguments)));
    return ExitStatus::Done;
}

} // namespace

Command modelWritebackCommand() {
    const QList<QCommandLineOption> setup{
        {"tablespaces", Tr::tr("How many tablespaces hold the tables; by default 16."), "T"},
        {"disks", Tr::tr("How many disks hold the tablespaces; by default 1."), "D"},
        {"context", Tr::tr("shared (the default, as in PostgreSQL) or per-tablespace."), "CONTEXT"},
        {"dirty", Tr::tr("Real dirty pages, as pg_buffercache lists them. With --format csv, print each request."),
         "FILE"},
        {"wal-disk", Tr::tr("Give the WAL a disk of its own, so that no commit waits for a flush.")},
        stallOption()};
    return {.name = "model writeback",
            .synopsis = "[--tablespaces T] [--disks D] [--context CONTEXT] [--dirty FILE]",
            .summary = Tr::tr("Print a checkpoint's flush requests, and the simulated rate of commits."),
            .example = "benchscope model writeback --tablespaces 16 --context per-tablespace",
            .options = setup + writebackModelOptions(),
            .run = writeback};
}

} // namespace benchscope
