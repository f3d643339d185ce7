#include "ui/run/run_dialog.h"

#include "core/bench/preview.h"
#include "core/bench/sweep_study.h"
#include "core/data/text.h"
#include "core/report/run_description.h"
#include "ui/run/experiment_editor.h"
#include "ui/run/live_pane.h"
#include "ui/run/server_chooser.h"

#include <QFontDatabase>
#include <QProcess>
#include <QPushButton>
#include <QVBoxLayout>

namespace benchscope {
namespace {

using namespace bench;

struct Preview {
    QString estimate;
    QString commands;
};

/// An empty `resumedStudy` plans every run.
Result<std::vector<Plan>> plansFor(const Result<Request>& request, Reach reach, const QString& resumedStudy) {
    const Request valid = TRY(request);
    std::vector<Plan> plans = TRY(makePlans(valid, reach));
    if (!resumedStudy.isEmpty()) {
        TRY(skipFinishedJobs(plans, resumedStudy));
    }
    return plans;
}

Preview previewOf(const std::vector<Plan>& plans) {
    // A text box takes its time over megabytes.
    constexpr qsizetype mostCharacters = 200'000;
    QString commands = previewText(plans);
    if (commands.size() > mostCharacters) {
        commands = commands.left(commands.lastIndexOf("\n\n", mostCharacters)) + "\n\n# " +
                   Tr::tr("benchscope run --dry-run prints the rest.");
    }
    return {estimateText(plans), commands};
}

} // namespace

RunDialog::RunDialog(QString studyPath, QWidget* parent)
    : QDialog(parent), m_studyPath(std::move(studyPath)), m_editor(new ExperimentEditor), m_server(new ServerChooser),
      m_quick(new QCheckBox(Tr::tr("&Quick: fewer points, shorter runs"))),
      m_resume(new QCheckBox(Tr::tr("Only runs that the study &lacks"))), m_assignments(new QLineEdit),
      m_tabs(new QTabWidget), m_commands(new QPlainTextEdit), m_live(new LivePane), m_status(new QLabel),
      m_progress(new QProgressBar), m_start(new QPushButton(Tr::tr("&Start"))),
      m_cancel(new QPushButton(Tr::tr("Ca&ncel"))) {
    setWindowTitle(Tr::tr("Run Benchmarks"));
    resize(1080, 640);
    m_commands->setAccessibleName(Tr::tr("Commands that will be run"));
    m_commands->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_commands->setReadOnly(true);
    m_tabs->addTab(m_editor->textPane(), Tr::tr("&Experiment"));
    m_tabs->addTab(m_commands, Tr::tr("Co&mmands"));
    m_tabs->addTab(m_live, Tr::tr("&Progress"));
    auto* top = new QHBoxLayout;
    top->addWidget(m_choices = choicesPane());
    top->addWidget(m_tabs, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top, 1);
    layout->addLayout(bottomRow());
    // Return in a text field must not start a long sweep or open a file.
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }

    m_previewDelay.setSingleShot(true);
    m_previewDelay.setInterval(300);
    const auto previewSoon = [this] { m_previewDelay.start(); };
    connect(m_editor, &ExperimentEditor::changed, this, previewSoon);
    connect(m_server, &ServerChooser::changed, this, previewSoon);
    connect(m_quick, &QCheckBox::toggled, this, previewSoon);
    connect(m_resume, &QCheckBox::toggled, this, previewSoon);
    connect(m_assignments, &QLineEdit::textChanged, this, previewSoon);
    connect(&m_previewDelay, &QTimer::timeout, this, &RunDialog::refreshPreview);
    connect(m_editor, &ExperimentEditor::failed, this, &RunDialog::showError);
    connect(&m_runner, &Background::progressed, this, &RunDialog::showProgress);
    showRunning(false);
    refreshPreview();
}

QWidget* RunDialog::choicesPane() {
    m_quick->setChecked(true);
    m_assignments->setAccessibleName(Tr::tr("Overrides"));
    m_assignments->setPlaceholderText("duration=5s clients=1,4,16");
    auto* assignmentsLabel = new QLabel(Tr::tr("Ove&rrides:"));
    assignmentsLabel->setBuddy(m_assignments);
    auto* experiments = new QGroupBox(Tr::tr("Experiments"));
    auto* inner = new QVBoxLayout(experiments);
    inner->addWidget(m_editor, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_quick, m_resume, assignmentsLabel, m_assignments}) {
        inner->addWidget(widget);
    }

    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins({});
    layout->addWidget(experiments, 4);
    layout->addWidget(m_server, 3);
    return pane;
}

QLayout* RunDialog::bottomRow() {
    m_status->setAccessibleName(Tr::tr("Status"));
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_status->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_progress->setAccessibleName(Tr::tr("Progress"));
    m_progress->setFixedWidth(24 * fontMetrics().averageCharWidth());
    auto* close = new QPushButton(Tr::tr("&Close"));
    connect(m_start, &QPushButton::clicked, this, &RunDialog::start);
    connect(m_cancel, &QPushButton::clicked, &m_runner, &Background::cancel);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    auto* row = new QHBoxLayout;
    row->addWidget(m_status, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_progress, m_start, m_cancel, close}) {
        row->addWidget(widget);
    }
    return row;
}

Result<Request> RunDialog::request() const {
    const std::vector<ExperimentSource> sources = m_editor->tickedSources();
    if (sources.empty()) {
        return badInput(Tr::tr("tick at least one experiment"));
    }
    return m_server->builds().map([&](const std::vector<NamedBuild>& builds) {
        return Request{
            sources, {m_quick->isChecked(), QProcess::splitCommand(m_assignments->text())}, builds, m_server->dsn()};
    });
}

void RunDialog::refreshPreview() {
    m_previewer.restart([request = request(), resumed = m_resume->isChecked() ? m_studyPath : QString()](
                            const Task&) { return plansFor(request, Reach::Offline, resumed).map(previewOf); },
                        [this](const Result<Preview>& preview) {
                            m_commands->setPlainText(preview ? preview->commands : QString());
                            if (isRunning()) {
                                return;
                            }
                            m_start->setEnabled(preview.has_value());
                            if (preview) {
                                m_editor->markError({});
                                m_status->setText(preview->estimate);
                            } else {
                                showError(preview.error());
                            }
                        });
}

RunObserver RunDialog::observer() {
    const auto later = [this](auto action) { QMetaObject::invokeMethod(this, action, Qt::QueuedConnection); };
    return {
        .onNotice = [=, this](const QString& notice) { later([=, this] { m_live->addLine(notice); }); },
        .onRates = [=, this](const QString& label,
                             const std::vector<double>& tps) { later([=, this] { m_live->showRates(label, tps); }); },
        .onRun =
            [=, this](const Run& run) {
                later([this, name = displayName(run), tps = run.tps] {
                    ++m_runsStored;
                    if (tps) {
                        m_live->addLine(fill(Tr::tr("%1: %2 tps"), name, *tps));
                    } else {
                        ++m_runsFailed;
                    }
                    emit runStored();
                });
            },
        .onUnstoredRun =
            [=, this](const Run& run) {
                later([this, text = describeRun(run, {})] { m_live->addLine(Tr::tr("Not stored:") + u'\n' + text); });
            },
    };
}

void RunDialog::start() {
    m_previewDelay.stop();
    m_runsStored = m_runsFailed = 0;
    m_live->clear();
    m_tabs->setCurrentWidget(m_live);
    m_status->setText(Tr::tr("Starting…"));
    showRunning(true);
    m_runner.start(
        [request = request(), study = m_studyPath, resumes = m_resume->isChecked(),
         observer = observer()](const Task& task) {
            return plansFor(request, Reach::Online, resumes ? study : QString())
                .and_then([&](const std::vector<Plan>& plans) { return runPlans(plans, study, observer, task); });
        },
        [this](const Result<void>& done) {
            showRunning(false);
            if (done) {
                report(fill(Tr::tr("Done. Runs stored: %1, of which failed: %2."), m_runsStored, m_runsFailed));
            } else if (done.error().kind == ErrorKind::Cancelled) {
                report(fill(Tr::tr("Cancelled. Runs stored: %1."), m_runsStored));
            } else {
                showError(done.error());
            }
        });
}

void RunDialog::showProgress(const Progress& progress) {
    report(progress.activity);
    m_progress->setValue(static_cast<int>(progress.fraction.value_or(0) * m_progress->maximum()));
    m_progress->setFormat(fill(Tr::tr("%1 left"), timeText(progress.timeLeft.value_or(std::chrono::seconds()))));
}

void RunDialog::report(const QString& status) {
    m_status->setText(status);
    if (!isVisible()) {
        emit reported(status);
    }
}

void RunDialog::showRunning(bool running) {
    m_cancel->setEnabled(running);
    m_start->setEnabled(!running);
    m_choices->setEnabled(!running);
    m_editor->textPane()->setReadOnly(running);
    m_progress->reset();
    m_progress->setVisible(running);
}

void RunDialog::showError(const Error& error) {
    m_editor->markError(error);
    report(fill(Tr::tr("Error: %1."), error.sentence()));
}

} // namespace benchscope
