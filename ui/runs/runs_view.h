#pragma once

#include "ui/runs/runs_model.h"
#include "ui/views/view.h"

#include <QSortFilterProxyModel>

class QLabel;
class QLineEdit;
class QTableView;

namespace benchscope {

/// The study's runs as a table to tick, sort, filter and edit.
class RunsView : public View {
    Q_OBJECT
public:
    explicit RunsView(StudyDocument& study);

    /// Offered above the table and on a right click. Their keys work only here, where their runs are in sight.
    void addRunActions(const QList<QAction*>& actions);
    void focusFilter();
    /// The selected rows, or all if one at most is selected.
    [[nodiscard]] Table selectedRows() const;

private:
    LatestTask refresh(const Snapshot& snapshot) override;
    /// Of a row as the table shows it, after sorting.
    [[nodiscard]] qint64 idOfShownRow(int row) const;
    void publishSelection();
    void showSelection();

    RunsModel m_model;
    QSortFilterProxyModel m_sorted;
    QLineEdit* m_filter;
    QLabel* m_shared;
    QTableView* m_table;
    /// While the table follows the study, the study need not hear of it.
    bool m_isFollowing = false;
};

} // namespace benchscope
