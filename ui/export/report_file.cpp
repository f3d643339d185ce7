#include "ui/export/report_file.h"

#include "core/data/text.h"
#include "core/report/answer_report.h"
#include "ui/render/figure_file.h"
#include "ui/render/figure_painter.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPdfWriter>
#include <QTextDocument>

namespace benchscope {
namespace {

constexpr int tableWidth = 140;

QString reportTitle() {
    return Tr::tr("Benchmark report");
}

Document beforeCharts(std::span<const Run> runs, const ChartOptions& options) {
    return answerBlocks(answersOf(runs, {options.stallTps, options.budgetMs}));
}

Document afterCharts(std::span<const Run> runs, const ChartOptions& options) {
    return appendixBlocks(runs, {options.stallTps, options.budgetMs}, tableWidth);
}

class PdfPages {
public:
    explicit PdfPages(QIODevice* device) : m_writer(device) {
        m_writer.setResolution(96);
        m_writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Landscape, {36, 36, 36, 36}});
        m_writer.setTitle(reportTitle());
        m_writer.setCreator("Benchscope");
        m_painter.begin(&m_writer);
    }

    void addText(const Document& document, const QString& title, const QFont& font) {
        QTextDocument text;
        text.documentLayout()->setPaintDevice(&m_writer);
        text.setDefaultFont(font);
        text.setHtml(toHtml(document, title, tableWidth));
        text.setPageSize(size());
        for (int page = 0; page < text.pageCount(); ++page) {
            startPage();
            QAbstractTextDocumentLayout::PaintContext context;
            context.clip = {QPointF(0, page * size().height()), size()};
            context.palette.setColor(QPalette::Text, Qt::black);
            m_painter.save();
            m_painter.translate(-context.clip.topLeft());
            m_painter.setClipRect(context.clip);
            text.documentLayout()->draw(&m_painter, context);
            m_painter.restore();
        }
    }

    void addFigure(const Figure& figure, const Theme& theme, const std::stop_token& stop) {
        startPage();
        const QSizeF natural = suitableSize(figure);
        const double shrink = std::min(size().width() / natural.width(), size().height() / natural.height());
        m_painter.save();
        m_painter.scale(shrink, shrink);
        paintFigure(m_painter, figure, {size().width() / shrink, natural.height()}, theme, {}, stop);
        m_painter.restore();
    }

private:
    [[nodiscard]] QSizeF size() const { return QSize(m_writer.width(), m_writer.height()); }

    void startPage() {
        if (std::exchange(m_begun, true)) {
            m_writer.newPage();
        }
    }

    QPdfWriter m_writer;
    QPainter m_painter;
    bool m_begun = false;
};

} // namespace

QByteArray htmlReport(std::span<const Run> runs, const std::vector<Figure>& figures, const ChartOptions& options,
                      const Theme& theme, const Task& task) {
    Document document = beforeCharts(runs, options);
    if (!figures.empty()) {
        document.emplace_back(block::Heading{Tr::tr("Charts")});
    }
    for (const Figure& figure : figures) {
        const QByteArray svg = figureSvg(figure, {.theme = theme}, task.stop);
        document.emplace_back(block::Picture{"data:image/svg+xml;base64," + svg.toBase64(), figure.front().title});
    }
    return toHtml(concatenated({document, afterCharts(runs, options)}), reportTitle(), tableWidth).toUtf8();
}

QByteArray pdfReport(std::span<const Run> runs, const std::vector<Figure>& figures, const ChartOptions& options,
                     const Theme& theme, const Task& task) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        PdfPages pages(&buffer);
        pages.addText(beforeCharts(runs, options), reportTitle(), theme.font);
        for (const Figure& figure : figures) {
            pages.addFigure(figure, theme, task.stop);
        }
        pages.addText(afterCharts(runs, options), {}, theme.smallFont());
    }
    return buffer.data();
}

} // namespace benchscope
