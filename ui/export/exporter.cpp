#include "ui/export/exporter.h"

#include "core/charts/catalogue.h"
#include "core/data/text.h"
#include "core/platform/replace_file.h"
#include "core/report/answer_report.h"
#include "core/report/figure_table.h"
#include "core/report/repeat_script.h"
#include "core/report/run_report.h"
#include "core/report/run_table.h"
#include "core/report/wrap.h"
#include "core/wording/languages.h"
#include "ui/export/report_file.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace benchscope {
namespace {

using Writer = Result<QByteArray> (*)(const ExportRequest&, const Task&);

Result<ChartKind> kindOf(const QString& chart) {
    return chartKind(chart.isEmpty() ? "overview" : chart);
}

Result<Figure> figureOf(const ExportRequest& request) {
    if (request.figure) {
        return drawablePanels(*request.figure);
    }

    const ChartKind kind = TRY(kindOf(request.chart));
    return drawablePanels(kind.build(request.runs, request.options));
}

Result<std::vector<Figure>> reportFigures(const ExportRequest& request) {
    if (!request.chart.isEmpty() && request.chart != wholeReport) {
        const Figure figure = TRY(figureOf(request));
        return std::vector<Figure>{figure};
    }

    std::vector<Figure> figures;
    for (const ChartKind& kind : chartKinds()) {
        if (auto figure = drawablePanels(kind.inReport ? kind.build(request.runs, request.options) : Figure())) {
            figures.push_back(std::move(*figure));
        }
    }
    return figures;
}

/// Zooms and marks name their panel by its place, which moves as blank panels are left out.
PictureOptions pictureOf(const ExportRequest& request) {
    PictureOptions picture = request.picture;
    if (!request.figure) {
        return picture;
    }

    const auto moved = [&](std::size_t panel) {
        const auto before = std::span(*request.figure).first(std::min(panel, request.figure->size()));
        return panel - static_cast<std::size_t>(std::ranges::count_if(before, isBlankPanel));
    };

    for (const auto zooms : {&FigureState::xZoom, &FigureState::yZoom}) {
        for (const auto& [place, range] : std::exchange(picture.state.*zooms, {})) {
            (picture.state.*zooms)[{moved(place.panel), place.chart}] = range;
        }
    }

    for (const auto& [panel, bands] : std::exchange(picture.state.marks, {})) {
        picture.state.marks[moved(panel)] = bands;
    }
    return picture;
}

template <auto paint>
auto painted(const ExportRequest& request, const Task& task)
    -> Result<decltype(paint(Figure(), PictureOptions(), task.stop))> {
    const Figure figure = TRY(figureOf(request));
    const QSize size = request.picture.size.isValid() ? request.picture.size : suitableSize(figure);
    TRY(checkPictureSize(size, request.picture.scale));
    return paint(figure, pictureOf(request), task.stop);
}

template <auto write>
Result<QByteArray> report(const ExportRequest& request, const Task& task) {
    const std::vector<Figure> figures = TRY(reportFigures(request));
    return write(request.runs, figures, request.options, request.picture.theme, task);
}

Result<QByteArray> png(const ExportRequest& request, const Task& task) {
    return chartImage(request, task).map(pngBytes);
}

Result<QByteArray> pdf(const ExportRequest& request, const Task& task) {
    return request.chart == wholeReport ? report<pdfReport>(request, task) : painted<figurePdf>(request, task);
}

Result<QByteArray> csv(const ExportRequest& request, const Task& task) {
    const Untranslated english;
    const auto runTable = [&](const Runs& runs) {
        return toCsv(fullRunTable(runs, request.options.stallTps)).toUtf8();
    };

    if (request.remakeFigure) {
        const Figure figure = TRY(request.remakeFigure(task));
        return drawablePanels(figure).map(figureCsv);
    }
    if (request.chart.isEmpty() || request.chart == "overview") {
        return runTable(request.runs);
    }

    const Figure figure = TRY(figureOf(request));
    return kindOf(request.chart)->plotsRuns ? runTable(plottedRuns(figure, request.runs)) : figureCsv(figure);
}

Result<QByteArray> json(const ExportRequest& request, const Task& /*task*/) {
    const Untranslated english;
    return QJsonDocument(jsonReport(request.runs, request.options.stallTps)).toJson();
}

Document mailDocument(std::span<const Run> runs, const ChartOptions& options) {
    return mailBlocks(runs, {options.stallTps, options.budgetMs, options.metric});
}

Result<QByteArray> text(const ExportRequest& request, const Task& /*task*/) {
    return mailText(request.runs, request.options).toUtf8();
}

Result<QByteArray> markdown(const ExportRequest& request, const Task& /*task*/) {
    return toMarkdown(mailDocument(request.runs, request.options)).toUtf8();
}

Result<QByteArray> script(const ExportRequest& request, const Task& /*task*/) {
    return repeatScript(request.runs).toUtf8();
}

/// Of an experiment that was edited, the text of its last run.
Result<QByteArray> experimentFile(const ExportRequest& request, const Task& /*task*/) {
    QMap<QString, QString> texts;
    for (const Run& run : request.runs) {
        if (!run.provenance.experiment.isEmpty()) {
            texts[textParam(run.params, param::experiment).value_or("")] = run.provenance.experiment;
        }
    }

    if (texts.isEmpty()) {
        return badInput(Tr::tr("none of these runs has its experiment with it; only a study that benchscope run wrote "
                               "in format 2 holds one"));
    }
    if (texts.size() > 1) {
        return badInput(fill(Tr::tr("a file holds one experiment; choose with --where experiment=NAME among: %1"),
                             texts.keys().join(", ")));
    }
    return texts.first().toUtf8();
}

Result<Writer> writerFor(const QString& path) {
    static const QMap<QString, Writer> writers{{"png", png},
                                               {"svg", painted<figureSvg>},
                                               {"pdf", pdf},
                                               {"csv", csv},
                                               {"html", report<htmlReport>},
                                               {"txt", text},
                                               {"md", markdown},
                                               {"json", json},
                                               {"sh", script},
                                               {"toml", experimentFile}};
    if (const Writer writer = writers.value(QFileInfo(path).suffix().toLower())) {
        return writer;
    }
    return badInput(fill(Tr::tr("the extension must be one of: %1"), writers.keys().join(", ")), path);
}

} // namespace

Result<bool> needsDetail(const QString& path, const QString& chart) {
    const Writer writer = TRY(writerFor(path));
    if (chart == wholeReport && writer != pdf && writer != report<htmlReport>) {
        return badInput(Tr::tr("the whole report is written as .html or .pdf"), path);
    }
    if (chart == wholeReport || (chart.isEmpty() && writer == report<htmlReport>)) {
        return true;
    }
    return kindOf(chart).map(&ChartKind::needsDetail);
}

Result<void> exportFile(const ExportRequest& request, const Task& task) {
    const Writer writer = TRY(writerFor(request.path));
    const QByteArray content = TRY(writer(request, task));
    if (task.stop.stop_requested()) {
        return cancelled();
    }
    return replaceFile(request.path, content, request.inputs);
}

Result<QImage> chartImage(const ExportRequest& request, const Task& task) {
    auto image = painted<figureImage>(request, task);
    return task.stop.stop_requested() ? cancelled() : image;
}

QString mailText(std::span<const Run> runs, const ChartOptions& options) {
    return toText(mailDocument(runs, options), mailWidth);
}

} // namespace benchscope
