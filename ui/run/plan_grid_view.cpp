#include "ui/run/plan_grid_view.h"

#include "core/data/text.h"
#include "ui/run/run_look.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace benchscope {

class PlanGridModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void reset(const PlanGrid& grid) {
        beginResetModel();
        m_grid = grid;
        m_running.reset();
        endResetModel();
    }

    void advance(const PlanGrid& grid, bool isRunning) {
        m_grid = grid;
        m_running = isRunning ? grid.nextPlace() : std::nullopt;
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    }

    [[nodiscard]] PlanGrid::Cell cellAt(const QModelIndex& at) const { return m_grid.cell({at.column(), at.row()}); }
    [[nodiscard]] QModelIndex running() const {
        return m_running ? index(m_running->y(), m_running->x()) : QModelIndex();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_grid.rows().size());
    }

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_grid.columns().size());
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        const QStringList& headings = orientation == Qt::Horizontal ? m_grid.columns() : m_grid.rows();
        return role == Qt::DisplayRole ? headings.value(section) : QVariant();
    }

    [[nodiscard]] QVariant data(const QModelIndex& at, int role) const override {
        switch (role) {
        case Qt::DisplayRole:
            return shortText(cellAt(at));
        case Qt::AccessibleTextRole:
            return longText(at);
        case Qt::ToolTipRole:
            return Qt::convertFromPlainText(longText(at), Qt::WhiteSpaceNormal);
        default:
            return {};
        }
    }

private:
    static QString shortText(const PlanGrid::Cell& cell) {
        if (cell.planned == 0) {
            return {};
        }
        if (cell.failed > 0) {
            return fill(Tr::tr("%1 failed"), cell.failed);
        }

        const QString count = fill("%1/%2", cell.done, cell.planned);
        if (cell.values.empty()) {
            return count;
        }
        return cell.done == cell.planned ? cell.figure() : count + " · " + cell.figure();
    }

    [[nodiscard]] QString longText(const QModelIndex& at) const {
        const PlanGrid::Cell cell = cellAt(at);
        QStringList lines{m_grid.rows().value(at.row()) + ", " + m_grid.columns().value(at.column()),
                          fill(Tr::tr("Runs done: %1 of %2."), cell.done, cell.planned)};
        if (!cell.values.empty()) {
            lines << cell.figure();
        }
        if (cell.failed > 0) {
            lines << fill(Tr::tr("Failed: %1."), cell.failure);
        }
        return lines.join(u'\n');
    }

    PlanGrid m_grid;
    std::optional<QPoint> m_running;
};

namespace {

/// Draws a point as a bar that its repeats fill from the left.
class PlanCellDelegate : public QStyledItemDelegate {
public:
    explicit PlanCellDelegate(PlanGridModel* model) : QStyledItemDelegate(model), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const PlanGrid::Cell cell = m_model->cellAt(index);
        const QRect box = option.rect.adjusted(2, 2, -2, -2);
        const QColor accent = option.palette.color(QPalette::Active, QPalette::Highlight);
        const QColor ink = option.palette.color(QPalette::Text);
        painter->save();

        if (cell.planned > 0) {
            const int doneWidth = box.width() * cell.done / cell.planned;
            const int failedWidth = box.width() * cell.failed / cell.planned;
            painter->fillRect(box, tint(ink, 18));
            painter->fillRect(box.x(), box.y(), doneWidth, box.height(), tint(accent, 95));
            painter->fillRect(box.x() + doneWidth, box.y(), failedWidth, box.height(),
                              tint(mistakeColour(option.palette), 85));
        }
        if (index == m_model->running()) {
            painter->setPen(QPen(accent, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
            painter->drawRect(box.adjusted(1, 1, -1, -1));
        }
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(QPen(ink, 1, Qt::DashLine));
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        }

        painter->setPen(ink);
        painter->drawText(box, Qt::AlignCenter,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, box.width()));
        painter->restore();
    }

private:
    static QColor tint(QColor colour, int alpha) {
        colour.setAlpha(alpha);
        return colour;
    }

    PlanGridModel* m_model;
};

} // namespace

PlanGridView::PlanGridView(QWidget* parent) : QTableView(parent), m_model(new PlanGridModel(this)) {
    setAccessibleName(Tr::tr("Points of the plan"));
    setModel(m_model);
    setItemDelegate(new PlanCellDelegate(m_model));
    setShowGrid(false);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    setSelectionMode(NoSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);

    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    connect(horizontalScrollBar(), &QScrollBar::rangeChanged, this, &QWidget::updateGeometry);
}

void PlanGridView::setGrid(const PlanGrid& grid) {
    constexpr qsizetype mostMeasured = 50;
    int width = fontMetrics().horizontalAdvance("0/0 · 00000 tps");
    for (const QString& heading : grid.columns().mid(0, mostMeasured)) {
        width = std::max(width, fontMetrics().horizontalAdvance(heading));
    }

    m_model->reset(grid);
    horizontalHeader()->setMinimumSectionSize(width + 12);
    updateGeometry();
}

void PlanGridView::advance(const PlanGrid& grid, bool isRunning) {
    m_model->advance(grid, isRunning);
    if (!hasFocus()) {
        scrollTo(m_model->running());
    }
}

QSize PlanGridView::sizeHint() const {
    constexpr int mostRows = 6;
    return {QTableView::sizeHint().width(), heightFor(std::min(model()->rowCount(), mostRows))};
}

QSize PlanGridView::minimumSizeHint() const {
    constexpr int leastRows = 3;
    return {QTableView::minimumSizeHint().width(), heightFor(std::min(model()->rowCount(), leastRows))};
}

void PlanGridView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    if (!hasFocus()) {
        scrollTo(m_model->running());
    }
}

int PlanGridView::heightFor(int rows) const {
    const int scrollBar = horizontalScrollBar()->maximum() > 0 ? horizontalScrollBar()->sizeHint().height() : 0;
    return horizontalHeader()->sizeHint().height() + rows * verticalHeader()->defaultSectionSize() + scrollBar +
           2 * frameWidth();
}

} // namespace benchscope
