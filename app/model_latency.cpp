#include "app/commands.h"
#include "app/input_options.h"
#include "app/model_options.h"
#include "core/data/run_json.h"
#include "core/data/text.h"
#include "core/models/basis.h"
#include "core/models/latency_fits.h"
#include "core/wording/cut_text.h"

namespace benchscope {
namespace {

QJsonObject fitJson(const LatencyFit& fit, const std::vector<int>& counts) {
    QJsonArray pieces;
    for (const LatencyPiece& piece : fit.model.pieces) {
        pieces << QJsonObject{{"from", piece.from},
                              {"to", piece.to},
                              {"per_partition_ms", piece.perPartitionMs},
                              {"per_pair_ms", piece.perPairMs}};
    }

    QJsonArray predictions;
    for (const int count : counts) {
        predictions << QJsonObject{{"partitions", count}, {"predicted_ms", fit.model.at(count)}};
    }

    QJsonObject json{{"series", toJson(fit.series.params)},
                     {"y", fit.metric},
                     {"server", fit.statement.version},
                     {"server_assumed", fit.versionAssumed},
                     {"plan", planKey(fit.statement.plan)},
                     {"base_ms", fit.model.baseMs},
                     {"pieces", pieces},
                     {"worst_error", fit.model.worstError},
                     {"fits_badly", fit.model.fitsBadly()},
                     {"predictions", predictions},
                     {"basis", basisKey(Basis::Fitted)}};
    if (const auto& held = fit.heldOut) {
        json["held_out"] = QJsonObject{{"partitions", held->partitions},
                                       {"measured_ms", held->measuredMs},
                                       {"predicted_ms", held->predictedMs},
                                       {"error", held->error()}};
    }
    return json;
}

Printout latencyPrintout(const std::vector<LatencyFit>& fits, const std::vector<int>& counts) {
    Printout printout{.table = {.headings = {"series", "from", "to", "base_ms", "per_partition_ms", "per_pair_ms",
                                             "worst_error", "held_out_error"}}};
    printout.remarks << Tr::tr("Fitted: latency = base + per_partition × n + per_pair × n², for n partitions. The "
                               "held-out error is that of predicting the largest count from the others.");
    QJsonArray all;
    for (const LatencyFit& fit : fits) {
        all << fitJson(fit, counts);
        for (const LatencyPiece& piece : fit.model.pieces) {
            const bool holdsLargest = fit.heldOut && &piece == &fit.model.pieces.back();
            printout.table.rows.push_back({fit.label(), piece.from, piece.to, roundedCell(fit.model.baseMs),
                                           roundedCell(piece.perPartitionMs), roundedCell(piece.perPairMs),
                                           percentCell(fit.model.worstError),
                                           holdsLargest ? percentCell(fit.heldOut->error()) : Cell()});
        }
        if (fit.model.fitsBadly()) {
            printout.remarks << fill(Tr::tr("The model is up to %1 off for %2, so do not rely on its predictions."),
                                     percentText(fit.model.worstError, 0), fit.label());
        }
        for (const int count : counts) {
            printout.remarks << fill(Tr::tr("Predicted: %1 takes %2 ms with %3 partitions."), fit.label(),
                                     fit.model.at(count), count);
        }
    }

    if (std::ranges::any_of(fits, &LatencyFit::versionAssumed)) {
        printout.remarks << fill(Tr::tr("Runs that name no server version from %1 on are modelled as on "
                                        "PostgreSQL 11; --server chooses another."),
                                 oldestModelledVersion);
    }
    printout.json = {{"fits", all}};
    return printout;
}

Result<Printout> latency(const QCommandLineParser& arguments, const Task& task) {
    int version = 0;
    std::vector<int> counts;
    OptionReader options(arguments);
    options.readServer(version);
    options.read("at", counts);
    TRY(options.outcome());
    if (std::ranges::any_of(counts, [](int count) { return count < 1 || count > maxModelledPartitions; })) {
        return badInput(fill(Tr::tr("--at takes from 1 to %1 partitions"), maxModelledPartitions));
    }

    const Runs runs = TRY(readRuns(arguments.positionalArguments(), arguments, task));
    const auto fits = fitLatencies(runs, version == 0 ? std::nullopt : std::optional(version));
    if (fits.empty()) {
        return badInput(Tr::tr("no series has the latency of an INSERT, SELECT or UPDATE at three or more partition "
                               "counts; pgbench prints those with -r"));
    }

    Printout printout = latencyPrintout(fits, counts);
    if (const QString part = cutSentence(refsOf(runs)); !part.isEmpty()) {
        printout.remarks << part;
    }
    return printout;
}

} // namespace

Command modelLatencyCommand() {
    const QCommandLineOption at("at", Tr::tr("Predict the latency at these partition counts."), "N,...");
    return {.name = "model latency",
            .synopsis = "PATH...",
            .summary = Tr::tr("Fit the cost of each partition to measured latencies, and test the fit."),
            .example = "benchscope model latency reference:partitions --at 10000",
            .options = QList{serverOption(), at, formatOption()} + inputOptions(),
            .run = printing(latency)};
}

} // namespace benchscope
