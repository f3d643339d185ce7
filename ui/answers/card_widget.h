#pragma once

#include "core/bench/stored_sweeps.h"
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

    /// To resume the experiment that made its runs, or else to add the repeats that its answer needs. Null for neither.
    void offerNextStep(const bench::StoredSweep* sweep);

signals:
    void resumeWanted(const QString& experiment);
    void repeatsWanted(const QString& experiment);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    FigureView* m_figure;
    QHBoxLayout* m_buttons;
    QPushButton* m_nextStep;
    QPushButton* m_evidence;
    std::vector<qint64> m_runIds;
    bool m_wantsRepeats = false;
    QString m_experiment;
    bool m_hasRunsLeft = false;
};

} // namespace benchscope
