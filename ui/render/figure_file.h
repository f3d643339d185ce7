#pragma once

#include "ui/render/plot.h"
#include "ui/render/theme.h"

#include <QImage>

#include <stop_token>

namespace benchscope {

/// What a picture is made for.
struct Preset {
    QString name;
    QString title;
    /// The width at which letters have their usual size, and the height unless it follows the figure.
    int width = 0;
    int height = 0;
    /// Pixels of a PNG for each of those.
    double scale = 1;
    /// It has room for the most important card only.
    bool oneCard = false;
};

/// Mail, slide and paper.
[[nodiscard]] std::vector<Preset> picturePresets();

struct PictureOptions {
    /// In pixels before scaling; the preset's, or one that suits the figure, if empty.
    QSize size;
    /// Pixels of a PNG for each of those.
    double scale = 2;
    Theme theme = Theme::light();
    FigureState state;
    std::optional<Preset> preset;
};

[[nodiscard]] QSize suitableSize(const Figure& figure, const std::optional<Preset>& preset = {});

/// By how much all of a picture is enlarged: letters grow with a large picture, and shrink until they fit a small one.
[[nodiscard]] double zoomFor(const Figure& figure, QSize size, const std::optional<Preset>& preset);

/// Refuses a picture that is too small to read or too large to hold.
[[nodiscard]] Result<void> checkPictureSize(QSize size, double scale);

// Any thread may call these. After a stop, what they return is incomplete.
[[nodiscard]] QImage figureImage(const Figure& figure, const PictureOptions& options, const std::stop_token& stop = {});
[[nodiscard]] QByteArray figureSvg(const Figure& figure, const PictureOptions& options,
                                   const std::stop_token& stop = {});
[[nodiscard]] QByteArray figurePdf(const Figure& figure, const PictureOptions& options,
                                   const std::stop_token& stop = {});

[[nodiscard]] QByteArray pngBytes(const QImage& image);

} // namespace benchscope
