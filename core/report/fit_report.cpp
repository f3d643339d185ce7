#include "core/report/fit_report.h"

#include "core/data/run_json.h"
#include "core/data/text.h"
#include "core/wording/bottleneck_text.h"
#include "core/wording/fit_text.h"
#include "core/wording/phrases.h"

namespace benchscope {
namespace {

std::optional<BudgetLimit> limitOf(const SweepFit& fit, std::optional<double> budgetMs) {
    return budgetMs ? budgetLimit(fit, *budgetMs) : std::nullopt;
}

QJsonObject pieceJson(const Piece& piece) {
    QJsonObject object{{"from", piece.from},
                       {"to", piece.to},
                       {"points", static_cast<qint64>(piece.points)},
                       {"law", lawKey(piece.law)},
                       {"a", piece.a},
                       {"b", piece.b},
                       {"error", piece.error},
                       {"cost_each", piece.costEach()},
                       {"fits_badly", piece.fitsBadly()}};
    QJsonArray rivals;
    std::ranges::transform(piece.rivals, std::back_inserter(rivals), lawKey);
    if (!rivals.isEmpty()) {
        object["not_told_from"] = rivals;
    }
    return object;
}

void addLaw(QJsonObject& object, const Growth& growth) {
    QJsonArray pieces;
    std::ranges::transform(growth.pieces, std::back_inserter(pieces), pieceJson);
    QJsonArray cliffs;
    for (const Cliff& cliff : growth.cliffs) {
        cliffs.append(QJsonObject{{"from", cliff.from}, {"to", cliff.to}, {"factor", cliff.factor}});
    }
    object["pieces"] = pieces;
    object["cliffs"] = cliffs;
}

QJsonObject intervalsJson(const UslIntervals& intervals) {
    const auto bounds = [](Interval interval) { return QJsonObject{{"low", interval.low}, {"high", interval.high}}; };
    QJsonObject object{
        {"lambda", bounds(intervals.lambda)}, {"sigma", bounds(intervals.sigma)}, {"kappa", bounds(intervals.kappa)}};
    if (intervals.peakClients) {
        object["peak_clients"] = bounds(*intervals.peakClients);
    }
    return object;
}

void addLaw(QJsonObject& object, const Scalability& scalability) {
    if (scalability.bestRate > 0) {
        object["knee_clients"] = scalability.kneeClients;
        object["best_clients"] = scalability.bestClients;
    }

    object["stops_scaling"] = scalability.stopsScaling;
    if (const auto& fit = scalability.usl) {
        QJsonObject usl{{"lambda", fit->law.lambda},      {"sigma", fit->law.sigma},
                        {"kappa", fit->law.kappa},        {"error", fit->error},
                        {"worst_error", fit->worstError}, {"fits_badly", fit->fitsBadly()}};
        if (const auto peak = fit->law.peakClients()) {
            usl["peak_clients"] = *peak;
        }
        if (fit->intervals) {
            usl["intervals"] = intervalsJson(*fit->intervals);
        }
        object["usl"] = usl;
    }
}

QJsonObject oneFitJson(const SweepFit& fit, std::optional<double> budgetMs) {
    QJsonObject object{{"series", toJson(fit.series.params)},
                       {"origin", originKey(fit.series.origin)},
                       {"x", fit.x},
                       {"y", fit.metric},
                       {"sentence", fitSentence(fit)},
                       {"notes", QJsonArray::fromStringList(fitCaveats(fit))}};
    std::visit([&](const auto& law) { addLaw(object, law); }, fit.law);
    if (fit.inverted) {
        object["fitted"] = "1000/tps";
    }

    if (const auto bottleneck = findBottleneck(fit)) {
        object["bottleneck"] =
            QJsonObject{{"sentence", bottleneckSentence(*bottleneck)}, {"evidence", bottleneckEvidence(*bottleneck)}};
    }
    if (const auto limit = limitOf(fit, budgetMs)) {
        object["budget"] = QJsonObject{{"ms", *budgetMs},
                                       {"largest", limit->size},
                                       {"extrapolated", limit->extrapolated},
                                       {"never_reached", limit->neverReached},
                                       {"from_points", limit->fromPoints}};
    }
    return object;
}

void addRows(Table& table, const SweepFit& fit, const Growth& growth, std::optional<BudgetLimit> limit) {
    table.headings =
        QStringList{"series", "from", "to", "law", "a", "b", "error", "in_budget", "extrapolated", "origin"};
    for (const Piece& piece : growth.pieces) {
        table.rows.push_back({fit.series.label, piece.from, piece.to, lawKey(piece.law), roundedCell(piece.a),
                              roundedCell(piece.b), percentCell(piece.error), limit ? Cell(limit->size) : Cell(),
                              limit && limit->extrapolated ? Cell(QString("yes")) : Cell(),
                              originCell(fit.series.origin)});
    }
}

void addRows(Table& table, const SweepFit& fit, const Scalability& scalability, std::optional<BudgetLimit>) {
    table.headings = QStringList{"series", "knee", "lambda", "sigma", "kappa", "peak", "error", "worst", "origin"};
    Cell knee;
    if (scalability.bestRate > 0 && fit.points.size() > 1) {
        const bool isStillRising = scalability.kneeClients == fit.points.back().x;
        knee = RoundedCell{scalability.kneeClients, (isStillRising ? "≥ " : "") + exactNumber(scalability.kneeClients)};
    }

    auto& row = table.rows.emplace_back(std::vector<Cell>{fit.series.label, knee});
    if (const auto& usl = scalability.usl) {
        row.insert(row.end(),
                   {roundedCell(usl->law.lambda), roundedCell(usl->law.sigma), roundedCell(usl->law.kappa),
                    roundedCell(usl->law.peakClients(), 2), percentCell(usl->error), percentCell(usl->worstError)});
    }
    row.resize(static_cast<std::size_t>(table.headings.size()));
    row.back() = originCell(fit.series.origin);
}

} // namespace

QJsonObject fitJson(std::span<const SweepFit> fits, std::optional<double> budgetMs) {
    QJsonArray items;
    for (const SweepFit& fit : fits) {
        items.append(oneFitJson(fit, budgetMs));
    }
    return {{"fits", items}};
}

Table fitTable(std::span<const SweepFit> fits, std::optional<double> budgetMs) {
    Table table;
    for (const SweepFit& fit : fits) {
        std::visit([&](const auto& law) { addRows(table, fit, law, limitOf(fit, budgetMs)); }, fit.law);
    }
    return table;
}

QStringList fitRemarks(std::span<const SweepFit> fits, std::optional<double> budgetMs) {
    QStringList remarks;
    for (const SweepFit& fit : fits) {
        QStringList sentences{about(fit.series.label, fitSentence(fit))};
        // The table holds the coefficients, but not their intervals.
        if (const auto* law = std::get_if<Scalability>(&fit.law); law && law->usl && law->usl->intervals) {
            sentences << fitEvidence(fit);
        }
        sentences << fitCaveats(fit);
        if (const auto bottleneck = findBottleneck(fit)) {
            sentences << bottleneckSentence(*bottleneck) << bottleneckEvidence(*bottleneck);
        }
        if (const auto limit = limitOf(fit, budgetMs)) {
            sentences << budgetSentence(fit, *budgetMs, *limit);
        }
        remarks << sentences.join(u' ');
    }
    return remarks;
}

} // namespace benchscope
