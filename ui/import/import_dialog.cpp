#include "ui/import/import_dialog.h"

#include "core/data/text.h"
#include "ui/controls.h"
#include "ui/document/study_document.h"
#include "ui/import/guess_panel.h"
#include "ui/import/imported_runs_model.h"
#include "ui/import/naming_panel.h"
#include "ui/import/runs_panel.h"
#include "ui/import/source_panel.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QSplitter>
#include <QVBoxLayout>

namespace benchscope {
namespace {

using namespace std::chrono_literals;

/// Switches that appear later would otherwise come after the buttons.
void orderTabs(const QWidgetList& panels) {
    QWidgetList stops;
    for (const QWidget* panel : panels) {
        stops << panel->findChildren<QWidget*>();
    }
    stops.removeIf([&](const QWidget* widget) {
        const bool isInPopup = widget->window() != panels.front()->window();
        return isInPopup || widget->focusPolicy() == Qt::NoFocus || widget->focusProxy() != nullptr;
    });

    for (qsizetype index = 1; index < stops.size(); ++index) {
        QWidget::setTabOrder(stops[index - 1], stops[index]);
    }
}

} // namespace

ImportDialog::ImportDialog(ImportSource source, std::shared_ptr<const Runs> studyRuns, QString studyPath,
                           QWidget* parent)
    : QDialog(parent), m_source(std::move(source)), m_studyRuns(std::move(studyRuns)),
      m_studyPath(std::move(studyPath)), m_model(new ImportedRunsModel(this)), m_naming(new NamingPanel),
      m_sourcePanel(new SourcePanel), m_runsPanel(new RunsPanel(*m_model)),
      m_guesses(new GuessPanel(std::holds_alternative<QStringList>(m_source))), m_status(named(plainLabel(), "status")),
      m_progress(new QProgressBar) {
    setWindowTitle(Tr::tr("Import"));
    layOut();
    m_naming->setFocus();

    connect(m_naming, &NamingPanel::changed, this, [this] { m_model->setNames(m_naming->names()); });
    connect(m_model, &QAbstractItemModel::dataChanged, this, &ImportDialog::updateStatus);
    connect(m_runsPanel, &RunsPanel::currentRunChanged, this,
            [this](int row) { m_sourcePanel->goTo(m_preview->places[static_cast<std::size_t>(row)]); });

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(150ms);
    connect(m_guesses, &GuessPanel::changed, this, &ImportDialog::readSoon);
    connect(&m_typingPause, &QTimer::timeout, this, &ImportDialog::read);
    read();
}

ImportDialog::~ImportDialog() {
    stopReading();

    // An open editor hands over its text while the base class closes the dialog, when the members are gone.
    m_model->disconnect(this);
}

void ImportDialog::layOut() {
    m_progress->setAccessibleName(Tr::tr("Progress of reading"));
    m_progress->setMaximumWidth(200);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = named(buttons->addButton(Tr::tr("&Import"), QDialogButtonBox::AcceptRole), "import");
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ImportDialog::reject);

    auto* result = new QWidget;
    auto* resultLayout = new QVBoxLayout(result);
    resultLayout->setContentsMargins({});
    resultLayout->setSpacing(12);
    resultLayout->addWidget(m_runsPanel, 1);
    resultLayout->addWidget(m_guesses);

    auto* sides = new QSplitter;
    sides->setChildrenCollapsible(false);
    sides->setHandleWidth(16);
    sides->addWidget(m_sourcePanel);
    sides->addWidget(result);
    sides->setSizes({4400, 5600});

    auto* foot = new QHBoxLayout;
    foot->addWidget(m_progress);
    foot->addWidget(m_status, 1);
    foot->addWidget(buttons);

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(14);
    layout->addWidget(m_naming);
    layout->addWidget(sides, 1);
    layout->addLayout(foot);
    m_import->setDefault(true);
    resize(QSize(1560, 700).boundedTo(screen()->availableSize() * 0.93));
}

void ImportDialog::readSoon() {
    stopReading();
    m_isReading = true;
    m_typingPause.start();
    updateStatus();
}

void ImportDialog::read() {
    m_isReading = true;
    updateStatus();

    const auto work = [source = m_source, options = m_guesses->options(), study = m_studyRuns,
                       path = m_studyPath](const Task& task) {
        return std::make_shared<const ImportPreview>(previewImport(source, options, *study, path, task));
    };
    m_reading = startTask(work, [this](Preview preview) { showPreview(std::move(preview)); }, slowThreads());
    connect(m_reading.get(), &RunningTask::progressValueChanged, this, &ImportDialog::showProgress);
}

void ImportDialog::stopReading() {
    m_typingPause.stop();
    m_reading.reset();
}

void ImportDialog::showProgress(int value) {
    if (m_isReading && value > 0) {
        m_status->setText(m_reading->progressText());
        m_progress->setRange(0, RunningTask::progressSteps);
        m_progress->setValue(value);
    }
}

void ImportDialog::showPreview(Preview preview) {
    m_runsPanel->commitCell();
    m_preview = std::move(preview);
    m_isReading = false;

    m_model->setPreview(m_preview);
    m_sourcePanel->setPreview(m_preview);
    m_guesses->offer(m_preview->guesses);
    m_naming->offer(m_preview->likeness);
    orderTabs({m_naming, m_sourcePanel, m_runsPanel, m_guesses, m_import->parentWidget()});
    updateStatus();
}

QString ImportDialog::obstacle() const {
    if (m_isReading) {
        return Tr::tr("Reading…");
    }
    const bool hasRecordings = !m_preview->recordings.empty();
    if (m_preview->runs.empty() && !hasRecordings) {
        return fill(Tr::tr("Nothing can be imported: %1"), m_preview->refusal);
    }
    if (m_model->tickedCount() == 0 && !hasRecordings) {
        const bool holdsNewRuns = std::ranges::count(m_preview->likeness.isKnown, false) > 0;
        return holdsNewRuns ? Tr::tr("No run is ticked.")
                            : Tr::tr("The study has these runs already. Tick those that you want once more.");
    }
    if (const auto text = m_model->falseFigure()) {
        return fill(Tr::tr("\"%1\" is not a figure. Write it as in 1234.5, or leave the cell empty."), *text);
    }
    return m_naming->hasTakenName() ? Tr::tr("A new variant needs a name of its own.") : QString();
}

void ImportDialog::updateStatus() {
    const QString hindrance = obstacle();
    m_import->setEnabled(hindrance.isEmpty());
    m_import->setText(makesComparison() ? Tr::tr("&Import and compare") : Tr::tr("&Import"));
    m_progress->setRange(0, 0);
    m_progress->setVisible(m_isReading);

    if (!hindrance.isEmpty()) {
        m_status->setText(hindrance);
    } else if (!m_preview->refusal.isEmpty()) {
        m_status->setText(
            Tr::tr("These runs have no tps and no latency yet. Say what their figures are under Guesses."));
    } else if (m_model->tickedCount() == 0) {
        m_status->setText(Tr::tr("The server logs and the monitoring join the runs that they overlap."));
    } else {
        m_status->setText(Tr::tr("%n run(s) to import.", nullptr, m_model->tickedCount()));
    }
}

Runs ImportDialog::runs() const {
    return m_model->tickedRuns();
}

void ImportDialog::addTo(StudyDocument& study) const {
    const ImportNames names = m_naming->names();
    const auto nameEarlier = [name = names.earlierVariant](Run& run) { run.params.try_emplace(param::variant, name); };
    study.import({.runs = runs(), .recordings = m_preview->recordings, .files = m_preview->files},
                 m_model->labelsOfCopies(), names.earlier, nameEarlier);
}

bool ImportDialog::makesComparison() const {
    return m_naming->relation() == Relation::NewVariant;
}

void ImportDialog::accept() {
    m_runsPanel->commitCell();
    m_runsPanel->commitParameter();
    if (obstacle().isEmpty()) {
        QDialog::accept();
    }
}

void ImportDialog::reject() {
    stopReading();
    QDialog::reject();
}

} // namespace benchscope
