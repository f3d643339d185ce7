#include "ui/run/stored_sweep_box.h"

#include "core/data/text.h"
#include "ui/controls.h"
#include "ui/run/run_look.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace benchscope {

QString resumeText(int runsLeft) {
    return fill(Tr::tr("Resume (%1 left)"), runsLeft);
}

StoredSweepBox::StoredSweepBox(QWidget* parent)
    : QWidget(parent), m_names(new QComboBox), m_resume(named(new QPushButton, "resume")) {
    m_names->setAccessibleName(Tr::tr("Experiments in this study"));
    m_names->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* repeats = named(new QPushButton(Tr::tr("Add Repeats…")), "addRepeats");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 10, 0, 0);
    layout->addWidget(headingLabel(Tr::tr("In this study")));
    layout->addWidget(m_names);
    layout->addWidget(m_resume);
    layout->addWidget(repeats);
    hide();

    connect(m_names, &QComboBox::currentIndexChanged, this, &StoredSweepBox::showRunsLeft);
    connect(m_resume, &QPushButton::clicked, this, [this] { emit resumeWanted(m_names->currentText()); });
    connect(repeats, &QPushButton::clicked, this, [this] { emit repeatsWanted(m_names->currentText()); });
}

void StoredSweepBox::setSweeps(const std::vector<bench::StoredSweep>& sweeps) {
    const QString chosen = m_names->currentText();
    m_names->clear();
    for (const bench::StoredSweep& sweep : sweeps) {
        m_names->addItem(sweep.name, sweep.runsLeft);
    }

    const int kept = m_names->findText(chosen);
    m_names->setCurrentIndex(kept < 0 ? m_names->count() - 1 : kept);
    setVisible(!sweeps.empty());
}

void StoredSweepBox::showRunsLeft() {
    const int runsLeft = m_names->currentData().toInt();
    m_resume->setText(resumeText(runsLeft));
    m_resume->setVisible(runsLeft > 0);
}

} // namespace benchscope
