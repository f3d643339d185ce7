#include "ui/runs/run_drawer.h"

#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/design/stall_thresholds.h"
#include "core/report/run_description.h"
#include "core/report/setup_report.h"
#include "core/wording/phrases.h"
#include "ui/controls.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QPropertyAnimation>
#include <QPushButton>
#include <QShortcut>
#include <QTabWidget>
#include <QTextBrowser>

namespace benchscope {
namespace {

/// Laying out more would hold up the window.
constexpr qsizetype longestOutput = 60'000;
constexpr std::size_t mostListed = 100;
constexpr int drawerWidth = 430;

QString outputOf(const Run& run) {
    const auto detail = detailOf(run);
    if (!detail) {
        return detail.error().sentence();
    }
    if (!*detail) {
        return {};
    }

    QString output = (*detail)->output;
    for (const auto& [kind, text] : (*detail)->attachments) {
        if (kind != attachment::logTotals) {
            output += fill("\n-- %1\n%2", kind, text);
        }
    }
    return output.size() > longestOutput ? output.first(longestOutput / 2) + "\n[…]\n" + output.last(longestOutput / 2)
                                         : output;
}

QString formOf(const Run& run, std::optional<double> stallTps) {
    QString rows;
    for (const auto& [heading, fields] : runFields(run, stallTps)) {
        if (!fields.empty() && !heading.isEmpty()) {
            rows +=
                fill(R"(<tr><td colspan="2" style="padding-top: 10px"><b>%1</b></td></tr>)", heading.toHtmlEscaped());
        }
        for (const auto& [label, value] : fields) {
            rows += label.isEmpty() ? fill(R"(<tr><td colspan="2">%1</td></tr>)", value.toHtmlEscaped())
                                    : fill(R"(<tr><td width="38%">%1</td><td>%2</td></tr>)", label.toHtmlEscaped(),
                                           value.toHtmlEscaped());
        }
    }
    return fill(R"(<h3>%1</h3><table width="100%" cellpadding="2">%2</table>)", displayName(run).toHtmlEscaped(), rows);
}

/// The form as HTML, and then the pages of plain text.
QStringList pagesOf(const Snapshot& snapshot, const Run& whole) {
    const Runs parts = snapshot.partsOf({whole});
    const Run& run = parts.empty() ? whole : parts.front();
    QStringList pages{formOf(run, StallThresholds(*snapshot.runs, snapshot.options.stallTps).of(run)),
                      describeCommands(run), setupLines({&run, 1}), outputOf(whole)};
    std::ranges::replace(pages, QString(), Tr::tr("Not known for this run."));
    return pages;
}

} // namespace

RunDrawer::RunDrawer(StudyDocument& study, QWidget* parent)
    : View(study, parent), m_runs(named(new QComboBox, "drawerRuns")),
      m_timeline(named(plainButton(Tr::tr("Timeline")), "drawerTimeline")),
      m_form(named(new QTextBrowser, "runSummary")) {
    m_runs->setAccessibleName(Tr::tr("Run"));
    m_runs->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_form->setAccessibleName(Tr::tr("Figures"));
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->addTab(m_form, Tr::tr("Run"));

    const std::array<std::pair<const char*, QString>, 3> titles{
        {{"runCommand", Tr::tr("Command")}, {"runSettings", Tr::tr("Settings")}, {"runOutput", Tr::tr("Output")}}};
    for (std::size_t index = 0; const auto& [name, title] : titles) {
        QPlainTextEdit* page = named(codeEdit(title), name);
        page->setReadOnly(true);
        page->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
        tabs->addTab(page, title);
        m_pages.at(index++) = page;
    }

    QPushButton* close = named(plainButton(Tr::tr("Close")), "drawerClose");
    auto* top = new QHBoxLayout;
    top->addWidget(m_runs, 1);
    top->addWidget(m_timeline);
    top->addWidget(close);
    auto* frame = new QFrame;
    frame->setFrameShape(QFrame::StyledPanel);
    frame->setAutoFillBackground(true);
    auto* inner = new QVBoxLayout(frame);
    inner->addLayout(top);
    inner->addWidget(tabs);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(frame);
    hide();

    auto* escape = new QShortcut(Qt::Key_Escape, this, this, &RunDrawer::dismiss);
    escape->setContext(Qt::WidgetWithChildrenShortcut);
    connect(close, &QPushButton::clicked, this, &RunDrawer::dismiss);
    connect(m_timeline, &QPushButton::clicked, this, &RunDrawer::timelineWanted);
    connect(m_runs, &QComboBox::currentIndexChanged, this, &RunDrawer::invalidate);
    connect(&study, &StudyDocument::selectionChanged, this, &RunDrawer::listRuns);
    parent->installEventFilter(this);
}

QRect RunDrawer::restingPlace() const {
    return {parentWidget()->width() - drawerWidth, 0, drawerWidth, parentWidget()->height()};
}

void RunDrawer::slideIn() {
    if (study().snapshot().selected.empty() || isVisible()) {
        return;
    }

    m_opener = QApplication::focusWidget();
    setGeometry(restingPlace().translated(drawerWidth, 0));
    show();
    raise();
    m_runs->setFocus();

    auto* slide = new QPropertyAnimation(this, "pos", this);
    slide->setDuration(140);
    slide->setEasingCurve(QEasingCurve::OutCubic);
    slide->setEndValue(restingPlace().topLeft());
    slide->start(QAbstractAnimation::DeleteWhenStopped);
}

void RunDrawer::dismiss() {
    if (m_opener && isVisible()) {
        m_opener->setFocus();
    }
    hide();
}

bool RunDrawer::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        setGeometry(restingPlace());
    }
    return false;
}

void RunDrawer::listRuns() {
    const Snapshot& snapshot = study().snapshot();
    LabelledKeys items;
    bool hasTimeline = false;
    for (const qint64 id : snapshot.selected | std::views::take(mostListed)) {
        const Run& run = *snapshot.find(id);
        const QString name = fill(Tr::tr("Run %1"), id);
        items.emplace_back(QString::number(id), run.tps ? about(name, metricText(*run.tps, "tps")) : name);
        hasTimeline = hasTimeline || run.timeline;
    }

    refill(m_runs, items);
    m_timeline->setEnabled(hasTimeline);
    if (items.empty()) {
        dismiss();
    }
    invalidate();
}

LatestTask RunDrawer::refresh(const Snapshot& snapshot) {
    const Run* run = snapshot.find(m_runs->currentData().toLongLong());
    if (run == nullptr) {
        return {};
    }

    return startTask([snapshot, run](const Task&) { return pagesOf(snapshot, *run); },
                     [this](const QStringList& texts) {
                         m_form->setHtml(texts.first());
                         for (qsizetype index = 1; QPlainTextEdit * page : m_pages) {
                             if (const QString& text = texts[index++]; text != page->toPlainText()) {
                                 page->setPlainText(text);
                             }
                         }
                     });
}

} // namespace benchscope
