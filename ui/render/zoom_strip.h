#pragma once

#include "ui/render/plot.h"

#include <QWidget>

namespace benchscope {

class FigureView;

/// The whole of a view's first chart in small, with the part that is in sight. A drag zooms to a stretch, or moves the
/// part in sight if it starts there; a double click shows all.
class ZoomStrip : public QWidget {
    Q_OBJECT
public:
    explicit ZoomStrip(FigureView* view);

    /// To be called when the view has another figure.
    void redraw();

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    /// Its area and its x scale. Nothing if the view has no chart over time.
    [[nodiscard]] std::optional<Plot> wholePlot() const;
    /// In pixels. It is null while all is in sight.
    [[nodiscard]] QRectF partInSight(const Plot& whole) const;

    FigureView* m_view;
    QPixmap m_traces;
    double m_pressedX = 0;
    /// The part that was in sight at the press, if that was inside it.
    QRectF m_grabbed;
};

} // namespace benchscope
