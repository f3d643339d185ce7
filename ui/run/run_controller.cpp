#include "ui/run/run_controller.h"

#include "ui/run/run_dialog.h"
#include "ui/run/stored_sweep_box.h"

namespace benchscope {
namespace {

/// A study that cannot be read has nothing to offer, and the window tells of that by other means.
std::vector<bench::StoredSweep> offeredSweeps(const QString& path) {
    return bench::storedSweeps(path).value_or(std::vector<bench::StoredSweep>());
}

bool isSameSweep(const bench::StoredSweep& one, const bench::StoredSweep& other) {
    return one.source.text == other.source.text && one.runsLeft == other.runsLeft;
}

} // namespace

RunController::RunController(QWidget* window) : m_window(window) {
    connect(&m_sweep, &RunningSweep::started, this, [this] {
        if (m_form) {
            m_form->close();
        }
    });
}

RunController::~RunController() {
    delete m_followUp;
    delete m_form;
}

void RunController::followStudy(const QString& path) {
    if (path != m_sweep.studyPath()) {
        m_sweep.cancel();
        m_sweep.setStudyPath(path);
        delete m_followUp;
        setStored({});
    }

    m_reading = startTask([path](const Task&) { return offeredSweeps(path); },
                          [this](std::vector<bench::StoredSweep> stored) { setStored(std::move(stored)); });
}

const bench::StoredSweep* RunController::storedSweepOf(const Run& run) const {
    const auto found = std::ranges::find(m_stored, run.job.section(u'/', 0, -3), &bench::StoredSweep::name);
    return found == m_stored.end() ? nullptr : &*found;
}

void RunController::showForm() {
    if (!m_form) {
        m_form = new RunDialog(m_sweep, m_window);
        m_form->storedSweeps().setSweeps(m_stored);
        connect(&m_form->storedSweeps(), &StoredSweepBox::resumeWanted, this, &RunController::resume);
        connect(&m_form->storedSweeps(), &StoredSweepBox::repeatsWanted, this, &RunController::addRepeats);
    }

    m_form->show();
    m_form->raise();
    m_form->activateWindow();
}

void RunController::resume(const QString& experiment) {
    followUp(experiment, FollowUpDialog::Purpose::Resume);
}

void RunController::addRepeats(const QString& experiment) {
    followUp(experiment, FollowUpDialog::Purpose::AddRepeats);
}

void RunController::setStored(std::vector<bench::StoredSweep> stored) {
    if (std::ranges::equal(stored, m_stored, isSameSweep)) {
        return;
    }

    m_stored = std::move(stored);
    if (m_form) {
        m_form->storedSweeps().setSweeps(m_stored);
    }
    emit storedChanged();
}

void RunController::followUp(const QString& experiment, FollowUpDialog::Purpose purpose) {
    const auto stored = std::ranges::find(m_stored, experiment, &bench::StoredSweep::name);
    if (stored == m_stored.end()) {
        return;
    }

    delete m_followUp;
    m_followUp =
        new FollowUpDialog(*stored, purpose, m_sweep, m_form && m_form->isVisible() ? m_form.data() : m_window);
    m_followUp->setAttribute(Qt::WA_DeleteOnClose);
    m_followUp->open();
}

} // namespace benchscope
