#pragma once

#include "core/charts/chart_options.h"
#include "core/data/task.h"
#include "ui/render/figure_file.h"

namespace benchscope {

/// The value of `ExportRequest::chart` that makes a PDF the whole report.
inline const QString wholeReport = QStringLiteral("report");

struct ExportRequest {
    /// Its extension chooses the format.
    QString path;
    Runs runs;
    /// The files that the runs came from, which the export must not replace.
    QStringList inputs;
    ChartOptions options;
    /// A name in the catalogue. If empty: the overview for a picture, every chart for a page, all runs for CSV.
    QString chart;
    /// What the window shows, in place of `chart`.
    std::optional<Figure> figure;
    /// Makes `figure` again, for CSV, whose texts are never translated.
    FigureJob remakeFigure;
    PictureOptions picture;
};

/// Refuses an unknown extension or chart before any input is read; otherwise says if the runs need their detail.
[[nodiscard]] Result<bool> needsDetail(const QString& path, const QString& chart);

/// Replaces the file atomically. Any thread may call it.
[[nodiscard]] Result<void> exportFile(const ExportRequest& request, const Task& task = {});

/// The picture that a PNG file would hold.
[[nodiscard]] Result<QImage> chartImage(const ExportRequest& request, const Task& task);

/// The words of its cards, for a mail.
[[nodiscard]] QString cardText(const Figure& figure);

/// Within 72 columns: each experiment's answer, table and set-up.
[[nodiscard]] QString mailText(std::span<const Run> runs, const ChartOptions& options);

} // namespace benchscope
