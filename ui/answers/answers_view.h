#pragma once

#include "ui/answers/card_widget.h"
#include "ui/views/table_model.h"
#include "ui/views/view.h"

class QGridLayout;
class QLabel;
class QStackedLayout;
class QTableView;

namespace benchscope {

class RunController;

/// A card for each answer, side by side. One of them can fill the view, with its points and all else that it says.
class AnswersView : public View {
    Q_OBJECT
public:
    AnswersView(StudyDocument& study, RunController& runner);

    /// The card that is expanded, or else the one that was used last.
    [[nodiscard]] FigureView* figureView() override;
    [[nodiscard]] FigureJob figureJob() override;

signals:
    // These two are about `figureView`.
    void copyWanted();
    void shareWanted();
    void evidenceWanted(const benchscope::FlameChoice& choice);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    LatestTask refresh(const Snapshot& snapshot) override;
    [[nodiscard]] QWidget* makeGridPage();
    [[nodiscard]] QWidget* makeExpandedPage();
    [[nodiscard]] CardWidget* makeCard();
    void showCards(const CardStates& states);
    void showExpanded(CardState state);
    void expand(std::optional<std::size_t> card);
    void arrangeCards();
    void offerNextSteps();
    [[nodiscard]] std::size_t currentCard() const;

    RunController& m_runner;
    QStackedLayout* m_pages;
    QGridLayout* m_grid = nullptr;
    std::vector<CardWidget*> m_cards;
    QLabel* m_message;

    std::optional<std::size_t> m_expanded;
    CardWidget* m_large = nullptr;
    TableModel m_points;
    QTableView* m_table = nullptr;
    QLabel* m_remarks;
};

} // namespace benchscope
