#include "ui/answers/card_widget.h"

#include "core/data/text.h"
#include "ui/controls.h"
#include "ui/run/stored_sweep_box.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace benchscope {

CardWidget::CardWidget(FigureView* figure)
    : m_figure(figure), m_buttons(new QHBoxLayout), m_nextStep(named(plainButton({}), "nextStep")),
      m_evidence(named(plainButton(Tr::tr("Flame graph")), "evidence")) {
    m_buttons->setContentsMargins(8, 0, 4, 0);
    m_buttons->setSpacing(4);
    m_buttons->addWidget(m_nextStep);
    m_buttons->addWidget(m_evidence);
    m_buttons->addStretch();
    m_evidence->hide();
    connect(m_evidence, &QPushButton::clicked, this,
            [this] { emit m_figure->evidenceWanted(FlameChoice(*m_figure->figure().front().evidence)); });
    m_nextStep->hide();
    connect(m_nextStep, &QPushButton::clicked, this, [this] {
        if (m_hasRunsLeft) {
            emit resumeWanted(m_experiment);
        } else {
            emit repeatsWanted(m_experiment);
        }
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(3, 3, 3, 3);
    layout->setSpacing(0);
    layout->addWidget(m_figure, 1);
    layout->addLayout(m_buttons);
}

void CardWidget::setState(const CardState& state) {
    m_runIds = state.runIds;
    m_wantsRepeats = state.wantsRepeats;
    m_figure->setFigure(state.figure);
    m_figure->setAccessibleName(state.figure.front().title);
    m_evidence->setVisible(state.figure.front().evidence.has_value());
}

QPushButton* CardWidget::addButton(const QString& name, const QString& text) {
    QPushButton* button = named(plainButton(text), name);
    button->setFlat(true);
    m_buttons->addWidget(button);
    return button;
}

void CardWidget::offerNextStep(const bench::StoredSweep* sweep) {
    m_hasRunsLeft = sweep != nullptr && sweep->runsLeft > 0;
    m_nextStep->setVisible(m_hasRunsLeft || (sweep != nullptr && m_wantsRepeats));
    if (sweep != nullptr) {
        m_experiment = sweep->name;
        m_nextStep->setText(m_hasRunsLeft ? withoutMenuKey(resumeText(sweep->runsLeft)) : Tr::tr("Add repeats…"));
    }
}

void CardWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(withAlpha(palette().text().color(), 0.15F));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

} // namespace benchscope
