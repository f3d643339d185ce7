#pragma once

#include "ui/run/plan_grid.h"

#include <QTableView>

namespace benchscope {

class PlanGridModel;

/// A plan's points as cells that fill in. It is as high as its rows, and scrolls from the seventh on.
class PlanGridView : public QTableView {
    Q_OBJECT
public:
    explicit PlanGridView(QWidget* parent = nullptr);

    void setGrid(const PlanGrid& grid);
    /// Shows how far the same plan has got, and marks the point that is being run.
    void advance(const PlanGrid& grid, bool isRunning);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] int heightFor(int rows) const;

    PlanGridModel* m_model;
};

} // namespace benchscope
