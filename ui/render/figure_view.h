#pragma once

#include "ui/render/hit_test.h"

#include <QScrollArea>
#include <QWidget>

namespace benchscope {

/// Shows a figure, with tooltips, zooming, panning and labels that hide their series. It has a least height for
/// its width: put it into `scrolling(view)`.
class FigureView : public QWidget {
    Q_OBJECT
public:
    explicit FigureView(QWidget* parent = nullptr);

    /// Hidden series stay hidden, and the zoom stays while the axes are the same.
    void setFigure(Figure figure);
    [[nodiscard]] const Figure& figure() const { return m_figure; }
    [[nodiscard]] const FigureState& state() const { return m_state; }
    /// Where everything is, at the present size.
    [[nodiscard]] const FigureLayout& placement();

    /// Replaces all marks with these, on one panel.
    void mark(std::size_t panel, std::vector<Band> bands);
    /// Dragging then selects a stretch of the x axis, and pans only with Shift.
    void setSelectsRange(bool selects) { m_selectsRange = selects; }
    /// The horizontal rule of this chart gets a handle, and follows the mouse and the keys Up and Down.
    void setMovableRule(std::optional<ChartPlace> place) { m_movableRule = place; }
    /// Narrows the x axis to `factor` of its length, keeping the value at the fraction `anchor` of it in place.
    void zoom(ChartPlace place, double factor, double anchor = 0.5);
    void showRange(ChartPlace place, Range x);
    void resetZoom();

signals:
    void pointChosen(const benchscope::ChartPoint& point, const benchscope::ChartSeries& series);
    void evidenceWanted(const benchscope::FlameChoice& choice);
    /// Nothing when the selection is dropped.
    void rangeSelected(std::optional<benchscope::Range> range);
    void zoomChanged();
    /// The rule stays where it is until the receiver sets a figure that has it at `value`.
    void ruleMoved(double value);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        QPointF start;
        Plot plot;
        bool pans = false;
        bool moved = false;
    };

    struct RuleLine {
        /// Only its scales and its area outlast the figure.
        Plot plot;
        double pixelY = 0;
    };

    [[nodiscard]] std::optional<RuleLine> movableRule();
    [[nodiscard]] std::optional<RuleLine> movableRuleAt(QPointF pixel);
    void moveRule(RuleLine& rule, double pixelY);
    bool stepRule(const QKeyEvent& event);
    void paintRuleHandle(QPainter& painter, const Theme& theme);

    void redraw();
    void paintPicture(const QRect& area);
    [[nodiscard]] std::span<const Plot> plotsInSight() const;
    void fitHeight();
    void setRange(ChartPlace place, Qt::Orientation orientation, Range range);
    void pan(const Plot& plot, QPointF pixels);
    void hover(QPointF pixel);
    /// `pressed` is the plot in which the button went down, if any.
    void click(QPointF pixel, const Plot* pressed);
    void zoomToFlameBox(const Plot& plot, QPointF pixel);
    void emphasise(const QString& label);
    void toggle(const QString& label);
    /// Nothing unless the keyboard is on a point that is in sight.
    [[nodiscard]] std::optional<PointHit> focusedPoint() const;
    void stepThroughPoints(int step);
    bool moveCursor(const QKeyEvent& event);
    [[nodiscard]] Range selectionTo(double x) const;

    Figure m_figure;
    FigureState m_state;
    FigureLayout m_layout;
    /// What that was made for. It is invalid after any change.
    QSize m_layoutSize;
    /// The part that was last in sight, kept so that the cursor moves cheaply.
    QPixmap m_picture;
    QRect m_pictureArea;
    bool m_selectsRange = false;
    std::optional<Drag> m_drag;
    std::optional<ChartPlace> m_movableRule;
    /// It lasts through the figures that the drag itself brings about.
    std::optional<RuleLine> m_draggedRule;
    /// The x value under the cursor, shared by the charts of a stack.
    std::optional<std::pair<ChartPlace, double>> m_cursor;
    /// Where a selection began, by mouse or with Shift and the arrow keys.
    std::optional<double> m_anchor;
    /// The keyboard's place among the shown points.
    std::optional<std::size_t> m_focusedPoint;
};

/// A frameless scroll area around the view, for windows too low for all its charts.
[[nodiscard]] QScrollArea* scrolling(QWidget* view);

/// Makes plain text safe as a tooltip, which would otherwise guess whether it is HTML.
[[nodiscard]] QString plainTooltip(const QString& text);

} // namespace benchscope
