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
    constexpr double leastSeconds = 5;
    ChartSpec chart{.title = label,
                    .x = {.title = Tr::tr("time, warm-up included (s)"),
                          .range = Range{0, std::max(leastSeconds, static_cast<double>(tps.size()))}},
                    .y = {.title = Tr::tr("transactions per second")},
                    .emptyText = Tr::tr("The tps of each second appears here while pgbench runs.")};
    if (!tps.empty()) {
        chart.series.push_back({.mark = Mark::Trace, .samples = {.firstX = 0.5, .y = SampleValues(tps)}});
    }
    m_chart->setFigure({Panel{.charts = {chart}}});
}

void LivePane::addLine(const QString& line) {
    m_lines->appendPlainText(line);
}

} // namespace benchscope
