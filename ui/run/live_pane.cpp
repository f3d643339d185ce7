#include "ui/run/live_pane.h"

#include "core/data/text.h"

#include <QVBoxLayout>

namespace benchscope {

LivePane::LivePane(QWidget* parent) : QWidget(parent), m_chart(new FigureView), m_lines(new QPlainTextEdit) {
    m_chart->setAccessibleName(Tr::tr("tps of the current run"));
    m_lines->setAccessibleName(Tr::tr("Runs that have ended"));
    m_lines->setReadOnly(true);
    m_lines->setMaximumHeight(7 * fontMetrics().lineSpacing());
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(scrolling(m_chart), 1);
    layout->addWidget(m_lines);
    clear();
}

void LivePane::clear() {
    showRates({}, {});
    m_lines->clear();
}

void LivePane::showRates(const QString& label, const std::vector<double>& tps) {
    constexpr std::size_t mostMarkers = 60;
    constexpr double leastSeconds = 5;
    ChartSeries series{.mark = tps.size() > mostMarkers ? Mark::Trace : Mark::LinePoints};
    for (const double rate : tps) {
        series.points.push_back({static_cast<double>(series.points.size() + 1), rate});
    }
    ChartSpec chart{.title = label,
                    .x = {.title = Tr::tr("time, warm-up included (s)"),
                          .range = Range{0, std::max(leastSeconds, static_cast<double>(tps.size() + 1))}},
                    .y = {.title = Tr::tr("transactions per second")},
                    .emptyText = Tr::tr("The tps of each second appears here while pgbench runs.")};
    if (!tps.empty()) {
        chart.series.push_back(std::move(series));
    }
    m_chart->setFigure({Panel{.charts = {chart}}});
}

void LivePane::addLine(const QString& line) {
    m_lines->appendPlainText(line);
}

} // namespace benchscope
