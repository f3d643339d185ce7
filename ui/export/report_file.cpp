#include "ui/export/report_file.h"

#include "core/charts/answer_panel.h"
#include "core/data/text.h"
#include "core/report/answer_report.h"
#include "ui/render/figure_file.h"
#include "ui/render/figure_painter.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextDocument>

namespace benchscope {
namespace {

constexpr int htmlTableWidth = 140;
constexpr int pdfTableWidth = 115;

QString reportTitle() {
    return Tr::tr("Benchmark report");
}

/// So that the first screen has every answer, as text that can be copied.
Document headlinesOf(const ReportFigures& figures) {
    return figures.headlines.size() > 1 ? Document{block::Bullets{figures.headlines}} : Document();
}

block::Picture embedded(const Panel& panel, const Theme& theme, const std::stop_token& stop) {
    const QByteArray svg = figureSvg({panel}, {.theme = theme}, stop);
    return {"data:image/svg+xml;base64," + svg.toBase64(),
            QStringList{panel.title, panel.why, panel.caveat}.join(u'\n').trimmed()};
}

/// Nobody reads hundreds of pages of one table, and Qt takes minutes to lay them out.
Document withShortTables(Document document) {
    constexpr std::size_t mostRows = 500;
    Document shortened;
    for (Block& part : document) {
        auto* table = std::get_if<Table>(&part);
        if (table != nullptr && table->rows.size() > mostRows) {
            const QString note = Tr::tr("The first %1 of %2 rows follow. The HTML report has all.");
            shortened.emplace_back(block::Paragraph{fill(note, mostRows, table->rows.size())});
            table->rows.resize(mostRows);
        }
        shortened.push_back(std::move(part));
    }
    return shortened;
}

/// Fills pages from the top down.
class PdfPages {
public:
    explicit PdfPages(QIODevice* device) : m_writer(device) {
        m_writer.setResolution(96);
        m_writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {36, 36, 36, 36}});
        m_writer.setTitle(reportTitle());
        m_writer.setCreator("Benchscope");
        m_painter.begin(&m_writer);
    }

    /// Begins on a page of its own.
    void addText(const Document& document, const QString& title, const QFont& font) {
        QTextDocument text;
        text.documentLayout()->setPaintDevice(&m_writer);
        text.setDefaultFont(font);
        text.setHtml(toHtml(document, title, pdfTableWidth));
        text.setPageSize(size());
        for (int page = 0; page < text.pageCount(); ++page) {
            makeRoom(size().height());
            QAbstractTextDocumentLayout::PaintContext context;
            context.clip = {QPointF(0, page * size().height()), size()};
            context.palette.setColor(QPalette::Text, Qt::black);
            m_painter.save();
            m_painter.translate(-context.clip.topLeft());
            m_painter.setClipRect(context.clip);
            text.documentLayout()->draw(&m_painter, context);
            m_painter.restore();
            m_top = size().height();
        }

        const double end = text.documentLayout()->blockBoundingRect(text.lastBlock()).bottom();
        m_top = end - (text.pageCount() - 1) * size().height() + gap;
    }

    /// Letters keep their size: charts that are too many for a page go on over the next.
    void addPanel(Panel panel, const Theme& theme, const std::stop_token& stop) {
        std::vector<ChartSpec> rest = std::move(panel.charts);
        do {
            panel.charts = std::exchange(rest, {});
            while (panel.charts.size() > 1 && heightOf(panel, leastPlotHeight, theme) > size().height()) {
                rest.insert(rest.begin(), std::move(panel.charts.back()));
                panel.charts.pop_back();
            }

            makeRoom(heightOf(panel, leastPlotHeight, theme));
            const double height = std::min(heightOf(panel, usualPlotHeight, theme), size().height() - m_top);
            m_painter.save();
            m_painter.translate(0, m_top);
            paintFigure(m_painter, {panel}, {size().width(), height}, theme, {}, stop);
            m_painter.restore();
            m_top += height + gap;
        } while (!rest.empty());
    }

private:
    static constexpr double gap = 10;
    static constexpr int usualPlotHeight = 260;
    static constexpr int leastPlotHeight = 170;

    [[nodiscard]] QSizeF size() const { return QSize(m_writer.width(), m_writer.height()); }

    [[nodiscard]] double heightOf(const Panel& panel, int plotHeight, const Theme& theme) const {
        return heightFor({panel}, m_writer.width(), plotHeight, theme);
    }

    void makeRoom(double height) {
        if (m_top > 0 && m_top + height > size().height()) {
            m_writer.newPage();
            m_top = 0;
        }
    }

    QPdfWriter m_writer;
    QPainter m_painter;
    double m_top = 0;
};

} // namespace

QByteArray htmlReport(std::span<const Run> runs, const ReportFigures& figures, const ChartOptions& options,
                      const Theme& theme, const Task& task) {
    Document document = headlinesOf(figures);
    for (const Panel& card : figures.cards) {
        document.emplace_back(embedded(card, theme, task.stop));
    }
    for (const Panel& panel : figures.further) {
        document.emplace_back(block::Fold{panel.title});
        document.emplace_back(embedded(panel, theme, task.stop));
    }

    const Document appendix = appendixBlocks(runs, askedIn(options), htmlTableWidth);
    return toHtml(concatenated({document, appendix}), reportTitle(), htmlTableWidth).toUtf8();
}

QByteArray pdfReport(std::span<const Run> runs, const ReportFigures& figures, const ChartOptions& options,
                     const Theme& theme, const Task& task) {
    // Ten pixels are 7.5 points.
    QFont tableFont = theme.font;
    tableFont.setPixelSize(10);

    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        PdfPages pages(&buffer);
        pages.addText(headlinesOf(figures), reportTitle(), theme.font);
        for (const std::vector<Panel>* panels : {&figures.cards, &figures.further}) {
            for (const Panel& panel : *panels) {
                pages.addPanel(panel, theme, task.stop);
            }
        }
        pages.addText(withShortTables(appendixBlocks(runs, askedIn(options), pdfTableWidth)), {}, tableFont);
    }
    return buffer.data();
}

} // namespace benchscope
