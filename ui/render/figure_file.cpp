#include "ui/render/figure_file.h"

#include "core/data/text.h"
#include "core/report/wrap.h"
#include "ui/render/figure_painter.h"
#include "ui/render/plot_flame.h"

#include <QBuffer>
#include <QFontInfo>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace benchscope {
namespace {

/// The resolution that the layout's pixels stand for.
constexpr int dotsPerInch = 96;
constexpr QSize smallestPicture(320, 240);

QSize sizeOf(const Figure& figure, const PictureOptions& options) {
    return options.size.isEmpty() ? suitableSize(figure, options.preset) : options.size;
}

QString titleOf(const Figure& figure) {
    QStringList titles;
    std::ranges::transform(figure, std::back_inserter(titles), &Panel::title);
    return withoutControls(titles.join("; "));
}

void paintOn(QPaintDevice& device, const Figure& figure, QSize size, const PictureOptions& options,
             const std::stop_token& stop, double scale = 1) {
    const double zoom = zoomFor(figure, size, options.preset);
    QPainter painter(&device);
    painter.scale(scale * zoom, scale * zoom);
    paintFigure(painter, figure, QSizeF(size) / zoom, options.theme, options.state, stop);
}

/// A browser shows the title of the shape under the mouse, which Qt has no way to write.
QString flameTooltips(const Figure& figure, QSize size, const PictureOptions& options) {
    const double zoom = zoomFor(figure, size, options.preset);
    const FigureLayout layout = layOut(figure, QSizeF(size) / zoom, options.theme, options.state);
    QString shapes;
    for (const Plot& plot : layout.plots) {
        if (!plot.chart->flame) {
            continue;
        }
        for (const auto& [box, pixels] : placedFlameBoxes(plot, options.theme)) {
            shapes += fill(
                R"(<rect x="%1" y="%2" width="%3" height="%4" fill="#000" fill-opacity="0"><title>%5</title></rect>)",
                zoom * pixels.x(), zoom * pixels.y(), zoom * pixels.width(), zoom * pixels.height(),
                plot.chart->flame->tooltipOf(box).toHtmlEscaped());
            shapes += u'\n';
        }
    }
    return shapes;
}

bool hasFlame(const Panel& panel) {
    return !panel.charts.empty() && panel.charts.front().flame;
}

int suitableWidth(const Figure& figure) {
    if (figure.size() > 1) {
        return 460 * static_cast<int>(std::ssize(figure) + std::ranges::count_if(figure, hasFlame)) + 100;
    }
    return !figure.empty() && (figure.front().columns > 2 || hasFlame(figure.front())) ? 1280 : 960;
}

} // namespace

std::vector<Preset> picturePresets() {
    return {{.name = "mail", .title = Tr::tr("Mail: 800 pixels wide"), .width = 800},
            {.name = "slide",
             .title = Tr::tr("Slide: 16:9, large text"),
             .width = 960,
             .height = 540,
             .scale = 2,
             .oneCard = true},
            // A text column of 6.5 inches, at 300 dots to the inch.
            {.name = "paper",
             .title = Tr::tr("Paper: 6.5 inches wide"),
             .width = 624,
             .scale = 300.0 / dotsPerInch,
             .oneCard = true}};
}

QSize suitableSize(const Figure& figure, const std::optional<Preset>& preset) {
    const int width = preset ? preset->width : suitableWidth(figure);
    if (preset && preset->height > 0) {
        return {width, preset->height};
    }

    const int plotHeight = std::min(width * 3 / 8, 360);
    return {width, std::max(smallestPicture.height(), heightFor(figure, width, plotHeight, Theme::light()))};
}

double zoomFor(const Figure& figure, QSize size, const std::optional<Preset>& preset) {
    constexpr int leastPlotHeight = 140;
    constexpr double narrowest = 480;
    constexpr double leastZoom = 0.3;
    const double byWidth = size.width() / static_cast<double>(preset ? preset->width : suitableWidth(figure));
    double zoom = preset ? byWidth : std::max(byWidth, std::min(1.0, size.width() / narrowest));

    const auto fits = [&] {
        const int plotHeight = zoom > 1 && !preset ? 2 * leastPlotHeight : leastPlotHeight;
        const auto width = static_cast<int>(size.width() / zoom);
        return heightFor(figure, width, plotHeight, Theme::light()) <= size.height() / zoom;
    };
    while (zoom > leastZoom && !fits()) {
        zoom = zoom > 1 ? std::max(1.0, 0.94 * zoom) : 0.94 * zoom;
    }
    return zoom;
}

Result<void> checkPictureSize(QSize size, double scale) {
    constexpr int longestSide = 16000;
    if (size.width() < smallestPicture.width() || size.height() < smallestPicture.height() || scale < 0.25 ||
        std::max(size.width(), size.height()) * std::max(scale, 1.0) > longestSide) {
        return badInput(
            fill(Tr::tr("a picture must be at least %1x%2, its scale at least 0.25, and no side over %3 pixels"),
                 smallestPicture.width(), smallestPicture.height(), longestSide));
    }
    return {};
}

QImage figureImage(const Figure& figure, const PictureOptions& options, const std::stop_token& stop) {
    const QSize size = sizeOf(figure, options);
    QImage image(size * options.scale, QImage::Format_ARGB32_Premultiplied);
    image.fill(options.theme.background);
    paintOn(image, figure, size, options, stop, options.scale);
    return image;
}

QByteArray figureSvg(const Figure& figure, const PictureOptions& options, const std::stop_token& stop) {
    const QSize size = sizeOf(figure, options);
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(dotsPerInch);
    generator.setSize(size);
    generator.setViewBox(QRect({0, 0}, size));
    // Qt 6.4 does not escape the title and later versions do, so it is kept free of markup.
    static const QRegularExpression markup("[<>&\"]");
    generator.setTitle(titleOf(figure).remove(markup));
    generator.setDescription("Benchscope");
    paintOn(generator, figure, size, options, stop);

    // Qt writes a group for each change of pen, most of them empty, and copies control characters, which XML forbids.
    static const QRegularExpression emptyGroup(R"(<g [^>]*>\s*</g>\s*)");
    // Qt names the font by an alias that browsers do not know, and they would take one with serifs.
    const QString attribute = R"(font-family="%1")";
    const QString families = fill("'%1', Verdana, sans-serif", QFontInfo(options.theme.font).family());
    QByteArray svg = QString::fromUtf8(buffer.data())
                         .remove(emptyGroup)
                         .replace(attribute.arg(options.theme.font.family()), attribute.arg(families))
                         .toUtf8();
    if (std::ranges::any_of(figure, hasFlame)) {
        svg.insert(svg.lastIndexOf("</svg>"), flameTooltips(figure, size, options).toUtf8());
    }
    std::ranges::replace_if(svg, [](unsigned char byte) { return byte < ' ' && byte != '\n'; }, ' ');
    return svg;
}

QByteArray figurePdf(const Figure& figure, const PictureOptions& options, const std::stop_token& stop) {
    const QSize size = sizeOf(figure, options);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setResolution(dotsPerInch);
    writer.setPageSize(QPageSize(QSizeF(size) / dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    writer.setTitle(titleOf(figure));
    writer.setCreator("Benchscope");
    paintOn(writer, figure, size, options, stop);
    return buffer.data();
}

QByteArray pngBytes(const QImage& image) {
    QBuffer buffer;
    image.convertToFormat(QImage::Format_RGB32).save(&buffer, "PNG");
    return buffer.data();
}

} // namespace benchscope
