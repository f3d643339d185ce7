#include "ui/views/findings_view.h"

#include "core/data/text.h"
#include "ui/controls.h"

#include <QListWidget>
#include <QStyle>
#include <QVBoxLayout>

namespace benchscope {
namespace {

bool isWarning(const Finding& finding) {
    return finding.kind == "validity";
}

/// The user asked about the budget, so its answers come first.
std::vector<Finding> findingsOf(const Snapshot& snapshot) {
    const Runs runs = snapshot.shown();
    std::vector<Finding> all = findingsOf(answersOf(runs, {snapshot.options.stallTps, snapshot.options.budgetMs}));
    std::ranges::stable_partition(all, [](const Finding& finding) { return finding.kind == "budget"; });
    return all;
}

} // namespace

FindingsView::FindingsView(StudyDocument& study) : View(study), m_list(named(new QListWidget, "findings")) {
    m_list->setAccessibleName(Tr::tr("Findings"));
    m_list->setWordWrap(true);
    m_list->setAlternatingRowColors(true);
    m_list->setSpacing(1);
    m_list->setIconSize({fontMetrics().height(), fontMetrics().height()});
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list);
    connect(m_list, &QListWidget::itemSelectionChanged, this, [this] { choose(m_list->currentRow()); });
}

void FindingsView::refresh(const Snapshot& snapshot) {
    background().restart(
        [snapshot](const Task&) { return findingsOf(snapshot); },
        [this](std::vector<Finding> found) {
            const QSignalBlocker quiet(m_list);
            m_findings = std::move(found);
            m_list->clear();
            for (const Finding& finding : m_findings) {
                auto* item = new QListWidgetItem(finding.sentence, m_list);
                if (isWarning(finding)) {
                    item->setIcon(style()->standardIcon(QStyle::SP_MessageBoxWarning));
                }
            }
            if (m_findings.empty()) {
                (new QListWidgetItem(Tr::tr("The checked runs support no finding."), m_list))->setFlags({});
            }
        });
}

void FindingsView::choose(int row) {
    for (int index = 0; const Finding& finding : m_findings) {
        const bool open = index == row && !finding.evidence.isEmpty();
        m_list->item(index++)->setText(open ? finding.sentence + u'\n' + finding.evidence : finding.sentence);
    }
    if (row >= 0 && std::cmp_less(row, m_findings.size())) {
        const Finding& finding = m_findings[static_cast<std::size_t>(row)];
        study().select(finding.runIds);
        emit findingChosen(finding);
    }
}

} // namespace benchscope
