#include "ui/export/exporter.h"

#include "core/charts/catalogue.h"
#include "core/data/text.h"
#include "core/platform/files.h"
#include "core/report/answer_report.h"
#include "core/report/figure_table.h"
#include "core/report/repeat_script.h"
#include "core/report/run_report.h"
#include "core/report/run_table.h"
#include "core/report/why_report.h"
#include "core/report/wrap.h"
#include "core/wording/languages.h"
#include "core/wording/phrases.h"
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

/// A chart that was asked for by name is the report's only one.
Result<ReportFigures> reportFiguresOf(const ExportRequest& request) {
    if (request.chart.isEmpty() || request.chart == wholeReport) {
        return reportFigures(request.runs, request.options);
    }
    const Figure figure = TRY(figureOf(request));
    return ReportFigures{.cards = figure};
}

/// Leaves out the panels for which the picture has no use or no room. Zooms and marks move along with the others.
void keepPanels(Figure& figure, FigureState& state, bool onlyLeading) {
    std::map<std::size_t, std::size_t> newPlaces;
    Figure kept;
    for (std::size_t place = 0; place < figure.size(); ++place) {
        if (onlyLeading ? figure[place].leads : !isBlankPanel(figure[place])) {
            newPlaces[place] = kept.size();
            kept.push_back(std::move(figure[place]));
        }
    }
    figure = std::move(kept);

    for (const auto zooms : {&FigureState::xZoom, &FigureState::yZoom}) {
        for (const auto& [place, range] : std::exchange(state.*zooms, {})) {
            if (newPlaces.contains(place.panel)) {
                (state.*zooms)[{newPlaces[place.panel], place.chart}] = range;
            }
        }
    }
    for (const auto& [panel, bands] : std::exchange(state.marks, {})) {
        if (newPlaces.contains(panel)) {
            state.marks[newPlaces[panel]] = bands;
        }
    }
}

template <auto paint>
auto painted(const ExportRequest& request, const Task& task)
    -> Result<decltype(paint(Figure(), PictureOptions(), task.stop))> {
    Figure figure = TRY(figureOf(request));
    if (request.figure) {
        figure = *request.figure;
    }

    PictureOptions picture = request.picture;
    const bool takesOneCard = picture.preset && picture.preset->oneCard && request.chart.isEmpty();
    keepPanels(figure, picture.state, takesOneCard && std::ranges::any_of(figure, &Panel::leads));

    if (!picture.size.isValid()) {
        picture.size = suitableSize(figure, picture.preset);
    }
    TRY(checkPictureSize(picture.size, picture.scale));
    return paint(figure, picture, task.stop);
}

template <auto write>
Result<QByteArray> report(const ExportRequest& request, const Task& task) {
    const ReportFigures figures = TRY(reportFiguresOf(request));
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

    ChartOptions options = request.options;
    options.drawsAll = true;
    const ChartKind kind = TRY(kindOf(request.chart));
    const Figure figure = TRY(drawablePanels(kind.build(request.runs, options)));
    return kind.plotsRuns ? runTable(plottedRuns(figure, request.runs)) : figureCsv(figure);
}

Result<QByteArray> json(const ExportRequest& request, const Task& /*task*/) {
    const Untranslated english;
    return QJsonDocument(jsonReport(request.runs, request.options.stallTps)).toJson();
}

Document mailDocument(std::span<const Run> runs, const ChartOptions& options) {
    return mailBlocks(runs, {options.stallTps, options.budgetMs, options.metric});
}

Result<QByteArray> text(const ExportRequest& request, const Task& /*task*/) {
    return (request.figure ? cardText(*request.figure) : mailText(request.runs, request.options)).toUtf8();
}

Result<QByteArray> markdown(const ExportRequest& request, const Task& /*task*/) {
    return toMarkdown(mailDocument(request.runs, request.options)).toUtf8();
}

Result<QByteArray> script(const ExportRequest& request, const Task& /*task*/) {
    return repeatScript(request.runs).toUtf8();
}

Result<QByteArray> folded(const ExportRequest& request, const Task& /*task*/) {
    return foldedStacks(request.runs);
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
                                               {"folded", folded},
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
    if (writer == json || chart == wholeReport || (chart.isEmpty() && writer == report<htmlReport>)) {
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

QString cardText(const Figure& figure) {
    QStringList paragraphs;
    for (const Panel& panel : figure) {
        QStringList figures;
        for (const KeyFigure& key : panel.figures) {
            figures << about(key.name, key.value);
        }
        paragraphs << panel.title << panel.subtitle << figures << panel.why << panel.caveat << panel.notes.join(u' ');
    }

    paragraphs.removeAll(QString());
    for (QString& paragraph : paragraphs) {
        paragraph = wrapped(paragraph, mailWidth);
    }
    return paragraphs.join(u'\n');
}

QString mailText(std::span<const Run> runs, const ChartOptions& options) {
    return toText(mailDocument(runs, options), mailWidth);
}

} // namespace benchscope
