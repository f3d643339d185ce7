#include "ui/views/run_view.h"

#include "core/data/text.h"
#include "core/design/stall_thresholds.h"
#include "core/report/run_description.h"
#include "core/report/setup_report.h"
#include "ui/controls.h"

#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QVBoxLayout>

namespace benchscope {
namespace {

/// Laying out more would hold up the window.
constexpr qsizetype longestOutput = 60'000;

QString outputOf(const Snapshot& snapshot, const Run& run) {
    const auto detail =
        Study::open(snapshot.path, Study::Access::Read).and_then([&](const Study& study) { return study.detail(run); });
    if (!detail) {
        return detail.error().sentence();
    }
    if (!*detail) {
        return {};
    }

    QString output = (*detail)->output;
    for (const auto& [kind, text] : (*detail)->attachments) {
        output += fill("\n-- %1\n%2", kind, text);
    }
    return output.size() > longestOutput ? output.first(longestOutput / 2) + "\n[…]\n" + output.last(longestOutput / 2)
                                         : output;
}

QStringList pagesOf(const Snapshot& snapshot) {
    if (snapshot.selected.empty()) {
        return {Tr::tr("Click a point in a chart, or a run in the list."), {}, {}, {}};
    }

    const Run& run = *snapshot.find(snapshot.selected.front());
    QString summary = describeRun(run, StallThresholds(*snapshot.runs, snapshot.options.stallTps).of(run));
    if (snapshot.selected.size() > 1) {
        summary.prepend(fill(Tr::tr("The first of %1 selected runs:"), snapshot.selected.size()) + u'\n');
    }

    QStringList pages{summary, describeCommands(run), setupLines({&run, 1}), outputOf(snapshot, run)};
    std::ranges::replace(pages, QString(), Tr::tr("Not known for this run."));
    return pages;
}

} // namespace

RunView::RunView(StudyDocument& study) : View(study) {
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    const std::array<std::pair<const char*, QString>, 4> titles{{{"runSummary", Tr::tr("Run")},
                                                                 {"runCommand", Tr::tr("Command")},
                                                                 {"runSettings", Tr::tr("Settings")},
                                                                 {"runOutput", Tr::tr("Output")}}};
    for (std::size_t index = 0; const auto& [name, title] : titles) {
        auto* page = named(new QPlainTextEdit, name);
        page->setReadOnly(true);
        page->setTabChangesFocus(true);
        page->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
        page->setAccessibleName(title);
        if (index > 0) {
            page->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        }
        tabs->addTab(page, title);
        m_pages.at(index++) = page;
    }

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(tabs);
    connect(&study, &StudyDocument::selectionChanged, this, &RunView::invalidate);
}

void RunView::refresh(const Snapshot& snapshot) {
    background().restart([snapshot](const Task&) { return pagesOf(snapshot); },
                         [this](const QStringList& texts) {
                             for (qsizetype index = 0; QPlainTextEdit * page : m_pages) {
                                 if (const QString& text = texts[index++]; text != page->toPlainText()) {
                                     page->setPlainText(text);
                                 }
                             }
                         });
}

} // namespace benchscope
