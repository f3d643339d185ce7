#include "ui/run/plan_preview.h"

#include "core/data/text.h"
#include "ui/controls.h"
#include "ui/run/plan_grid_view.h"

#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace benchscope {

PlanPreview::PlanPreview(QWidget* parent)
    : QWidget(parent), m_grid(new PlanGridView),
      m_commands(named(codeEdit(Tr::tr("Commands that will be run")), "commands")) {
    m_commands->setReadOnly(true);
    m_commands->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_grid);
    layout->addWidget(m_commands, 1);
    showText({});
}

void PlanPreview::showPlan(const SweepPlan& plan) {
    m_grid->setGrid(plan.grid);
    m_grid->show();
    m_commands->setPlainText(plan.commands);
}

void PlanPreview::showText(const QString& text) {
    m_grid->hide();
    m_commands->setPlainText(text);
}

} // namespace benchscope
