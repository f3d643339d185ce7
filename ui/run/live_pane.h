#pragma once

#include "ui/render/figure_view.h"

#include <QPlainTextEdit>

namespace benchscope {

/// The tps of the run under way, second by second, above a line for each run that has ended.
class LivePane : public QWidget {
public:
    explicit LivePane(QWidget* parent = nullptr);

    void clear();
    void showRates(const QString& label, const std::vector<double>& tps);
    void addLine(const QString& line);

private:
    FigureView* m_chart;
    QPlainTextEdit* m_lines;
};

} // namespace benchscope
