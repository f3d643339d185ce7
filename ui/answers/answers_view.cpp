#include "ui/answers/answers_view.h"

#include "core/data/text.h"
#include "core/wording/left_out_text.h"
#include "ui/controls.h"
#include "ui/run/run_controller.h"
#include "ui/views/option_controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QShortcut>
#include <QSplitter>
#include <QStackedLayout>
#include <QTableView>

namespace benchscope {
namespace {

constexpr int narrowestCard = 390;
constexpr int mostColumns = 3;

QString messageOn(const CardStates& states) {
    QStringList lines = states.uncut.empty() ? QStringList() : leftOutLines(states.uncut, 1);
    if (states.cards.empty() && lines.isEmpty()) {
        lines << Tr::tr("No run is shown. Tick some under Runs, or empty its filter.");
    }
    if (states.leftOut > 0) {
        lines << Tr::tr("%n more answer(s); filter under Runs to see them.", nullptr, static_cast<int>(states.leftOut));
    }
    return lines.join(u'\n');
}

} // namespace

AnswersView::AnswersView(StudyDocument& study, RunController& runner)
    : View(study), m_runner(runner), m_pages(new QStackedLayout(this)), m_message(named(plainLabel(), "noCards")),
      m_remarks(named(plainLabel(), "remarks")) {
    m_pages->addWidget(makeGridPage());
    m_pages->addWidget(makeExpandedPage());
    connect(&study, &StudyDocument::replaced, this, [this] { expand({}); });
    // New results get their cards, which an expanded one would hide.
    connect(&runner.sweep(), &RunningSweep::started, this, [this] { expand({}); });
    connect(&study, &StudyDocument::runsAdded, this, [this] { expand({}); });
    connect(&runner, &RunController::storedChanged, this, &AnswersView::offerNextSteps);
    connect(&runner.sweep(), &RunningSweep::started, this, &AnswersView::offerNextSteps);
    connect(&runner.sweep(), &RunningSweep::ended, this, &AnswersView::offerNextSteps);
}

QWidget* AnswersView::makeGridPage() {
    auto* content = new QWidget;
    m_grid = new QGridLayout(content);
    m_grid->setContentsMargins(6, 0, 6, 0);
    m_grid->setSpacing(6);
    m_message->setAlignment(Qt::AlignCenter);
    m_message->setMargin(12);
    m_grid->addWidget(m_message);

    QScrollArea* page = named(scrolling(content), "cardPage");
    connect(&study(), &StudyDocument::replaced, page, [page] { page->verticalScrollBar()->setValue(0); });
    return page;
}

QWidget* AnswersView::makeExpandedPage() {
    m_large = named(makeCard(), "expandedCard");
    QPushButton* back = named(plainButton(Tr::tr("← All answers")), "allAnswers");
    connect(back, &QPushButton::clicked, this, [this] { expand({}); });

    m_table = named(makeTableView(Tr::tr("Points")), "points");
    m_table->setModel(&m_points);
    m_remarks->setAlignment(Qt::AlignTop);
    m_remarks->setMargin(10);
    m_remarks->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* details = named(new QSplitter, "cardDetails");
    details->addWidget(m_table);
    details->addWidget(scrolling(m_remarks));
    details->setSizes({1700, 1000});
    auto* body = named(new QSplitter(Qt::Vertical), "cardBody");
    body->addWidget(scrolling(m_large));
    body->addWidget(details);
    body->setSizes({3000, 1000});

    auto* page = new QWidget;
    QVBoxLayout* layout = tightColumn(page);
    layout->addLayout(controlRow({{{}, back},
                                  {Tr::tr("x axis:"), scaleCombo(study(), &ChartOptions::xScale)},
                                  {Tr::tr("y axis:"), scaleCombo(study(), &ChartOptions::yScale)},
                                  {{}, fitsBox(study())}}));
    layout->addWidget(body, 1);

    auto* escape = new QShortcut(Qt::Key_Escape, page, back, &QPushButton::click);
    escape->setContext(Qt::WidgetWithChildrenShortcut);
    return page;
}

CardWidget* AnswersView::makeCard() {
    auto* card = new CardWidget(named(makeFigureView(), "card"));
    connect(card, &CardWidget::resumeWanted, &m_runner, &RunController::resume);
    connect(card, &CardWidget::repeatsWanted, &m_runner, &RunController::addRepeats);

    connect(card->figureView(), &FigureView::evidenceWanted, this, &AnswersView::evidenceWanted);

    const auto offer = [&](const QString& name, const QString& text, void (AnswersView::*signal)()) {
        connect(card->addButton(name, text), &QPushButton::clicked, this, [this, card, signal] {
            card->figureView()->setFocus();
            emit(this->*signal)();
        });
    };
    offer("copyCard", Tr::tr("Copy"), &AnswersView::copyWanted);
    offer("shareCard", Tr::tr("Share…"), &AnswersView::shareWanted);
    return card;
}

std::size_t AnswersView::currentCard() const {
    const auto used =
        std::ranges::find_if(m_cards, [&](const CardWidget* card) { return card->isAncestorOf(focusWidget()); });
    return used == m_cards.end() ? 0 : static_cast<std::size_t>(used - m_cards.begin());
}

FigureView* AnswersView::figureView() {
    if (m_expanded) {
        return m_large->figureView();
    }
    return m_cards.empty() ? nullptr : m_cards[currentCard()]->figureView();
}

FigureJob AnswersView::figureJob() {
    return [snapshot = study().snapshot(), expanded = m_expanded,
            card = m_expanded ? 0 : currentCard()](const Task& task) {
        const CardStates states = cardStates(snapshot, expanded, task);
        return card < states.cards.size() ? states.cards[card].figure : Figure();
    };
}

void AnswersView::expand(std::optional<std::size_t> card) {
    const auto earlier = std::exchange(m_expanded, card);
    m_pages->setCurrentIndex(card ? 1 : 0);
    if (card) {
        // The small card stands in until the large one is worked out.
        showExpanded({m_cards.at(*card)->figureView()->figure(), m_cards.at(*card)->runIds()});
        m_large->figureView()->setFocus();
    } else if (earlier && *earlier < m_cards.size()) {
        m_cards[*earlier]->figureView()->setFocus();
    }
    invalidate();
}

LatestTask AnswersView::refresh(const Snapshot& snapshot) {
    return startTask(
        [snapshot, expanded = m_expanded](const Task& task) { return cardStates(snapshot, expanded, task); },
        [this, expanded = m_expanded](CardStates states) {
            if (expanded != m_expanded) {
                return;
            }
            if (!expanded) {
                showCards(states);
            } else if (states.cards.empty()) {
                expand({});
            } else {
                showExpanded(std::move(states.cards.front()));
            }
        });
}

void AnswersView::showCards(const CardStates& states) {
    while (m_cards.size() > states.cards.size()) {
        delete m_cards.back();
        m_cards.pop_back();
    }
    while (m_cards.size() < states.cards.size()) {
        CardWidget* card = makeCard();
        connect(card->addButton("expandCard", Tr::tr("Expand")), &QPushButton::clicked, this,
                [this, place = m_cards.size()] { expand(place); });
        m_cards.push_back(card);
    }
    for (std::size_t place = 0; place < m_cards.size(); ++place) {
        m_cards[place]->setState(states.cards[place]);
        const qsizetype more = states.cards[place].remarks.size();
        m_cards[place]
            ->findChild<QPushButton*>("expandCard")
            ->setText(more > 0 ? fill(Tr::tr("Expand (%1 more)"), more) : Tr::tr("Expand"));
    }

    m_message->setText(messageOn(states));
    arrangeCards();
    offerNextSteps();
    m_message->setVisible(!m_message->text().isEmpty());
}

void AnswersView::showExpanded(CardState state) {
    m_large->setState(state);
    offerNextSteps();
    m_points.setTable(std::move(state.table));
    m_table->resizeColumnsToContents();
    m_remarks->setText(state.remarks.join("\n\n"));
}

void AnswersView::offerNextSteps() {
    for (CardWidget* card : findChildren<CardWidget*>()) {
        const Run* run = card->runIds().empty() ? nullptr : study().snapshot().find(card->runIds().back());
        card->offerNextStep(run != nullptr && !m_runner.sweep().isRunning() ? m_runner.storedSweepOf(*run) : nullptr);
    }
}

void AnswersView::arrangeCards() {
    const int count = static_cast<int>(m_cards.size());
    const int columns = std::clamp(width() / narrowestCard, 1, std::clamp(count, 1, mostColumns));
    // The top of a further row shows that there is one.
    constexpr int peek = 30;
    // A card that is much higher than wide would stretch its charts out of shape.
    const int tallest = std::max(width() / columns * 6 / 5, 620);
    const int rowHeight = std::min(height() - (count > columns ? peek : 2), tallest);

    for (int column = 0; column < mostColumns; ++column) {
        m_grid->setColumnStretch(column, column < columns ? 1 : 0);
    }
    for (int place = 0; CardWidget * card : m_cards) {
        card->figureView()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_grid->addWidget(card, place / columns, place % columns);
        ++place;
    }
    const int rows = (count + columns - 1) / columns;
    for (int row = 0; row <= std::max(rows, m_grid->rowCount() - 1); ++row) {
        m_grid->setRowMinimumHeight(row, row < rows ? rowHeight : 0);
        m_grid->setRowStretch(row, row == rows ? 1 : 0);
    }
    m_grid->addWidget(m_message, rows, 0, 1, columns);
}

void AnswersView::resizeEvent(QResizeEvent* /*event*/) {
    arrangeCards();
}

} // namespace benchscope
