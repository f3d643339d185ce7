#pragma once

#include "ui/run/sweep_planner.h"

#include <QWidget>

class QPlainTextEdit;

namespace benchscope {

class PlanGridView;

/// What will run: the grid of points, above every script and command.
class PlanPreview : public QWidget {
public:
    explicit PlanPreview(QWidget* parent = nullptr);

    void showPlan(const SweepPlan& plan);
    /// For as long as there is no plan.
    void showText(const QString& text);

private:
    PlanGridView* m_grid;
    QPlainTextEdit* m_commands;
};

} // namespace benchscope
