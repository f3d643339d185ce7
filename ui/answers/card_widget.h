#pragma once

#include "ui/answers/card_state.h"
#include "ui/render/figure_view.h"

class QHBoxLayout;
class QPushButton;

namespace benchscope {

/// A card's figure, with its buttons in a row below it.
class CardWidget : public QWidget {
    Q_OBJECT
public:
    /// `figure` becomes its own.
    explicit CardWidget(FigureView* figure);

    void setState(const CardState& state);
    [[nodiscard]] FigureView* figureView() const { return m_figure; }
    [[nodiscard]] const std::vector<qint64>& runIds() const { return m_runIds; }
    /// At the right end of the row.
    QPushButton* addButton(const QString& name, const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    FigureView* m_figure;
    QHBoxLayout* m_buttons;
    std::vector<qint64> m_runIds;
};

} // namespace benchscope
