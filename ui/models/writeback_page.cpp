#include "ui/models/writeback_page.h"

#include "core/data/text.h"
#include "core/models/dirty_pages.h"
#include "core/models/writeback_text.h"
#include "ui/document/study_document.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace benchscope {
namespace {

struct CalibratedRuns {
    Calibration calibration;
    CalibrationTargets targets;
};

Result<CalibratedRuns> calibrateShown(const Snapshot& snapshot, const Task& task) {
    CalibrationTargets targets = TRY(calibrationTargets(refsOf(snapshot.shown())));
    Calibration calibration = TRY(calibrate(targets.cases, targets.assumedModel(), task));
    return CalibratedRuns{std::move(calibration), std::move(targets)};
}

} // namespace

WritebackPage::WritebackPage(const StudyDocument& study)
    : m_tablespaces(addCount(Tr::tr("Tablespaces"), 1, maxModelledTablespaces, WritebackCase().tablespaces)),
      m_disks(addCount(Tr::tr("Disks"), 1, maxModelledTablespaces, 1)),
      m_flushAfter(addCount(Tr::tr("Flush after (pages)"), 0, maxFlushAfter, defaultFlushAfter)),
      m_walDisk(addSwitch(Tr::tr("WAL on a disk of its own"))),
      m_picture(
          addChoice(Tr::tr("Show"), {Tr::tr("tps histograms"), Tr::tr("gain by tablespaces"), Tr::tr("flush sizes"),
                                     Tr::tr("timeline"), Tr::tr("model beside my runs")})) {
    addHeading(Tr::tr("Your own server"));
    m_calibrates = addSwitch(Tr::tr("Calibrate on my runs"));
    m_dirtyButton = addButton({}, [this] { chooseDirtyPages(); });
    m_status = addNote({});
    addConstants();
    useDirtyPages({}, {});
    usePublishedModel();

    connect(m_walDisk, &QCheckBox::toggled, m_picture, &QWidget::setDisabled);
    connect(m_calibrates, &QCheckBox::clicked, this, [this, &study](bool calibrates) {
        if (calibrates) {
            calibrateOn(study.snapshot());
        } else {
            usePublishedModel();
        }
    });
    connect(&study, &StudyDocument::replaced, this, [this] {
        useDirtyPages({}, {});
        usePublishedModel();
    });
}

void WritebackPage::addConstants() {
    foldRest(Tr::tr("Constants"));
    for (const WritebackConstant& constant : writebackConstants()) {
        const int decimals = constant.most > 100'000 ? 0 : 3;
        QDoubleSpinBox* box = addNumber(constant.label, constant.least, constant.most, decimals);
        m_constants.push_back(box);
        connect(box, &QDoubleSpinBox::valueChanged, this, [this, field = constant.field](double value) {
            WritebackConstants constants = m_question.model.constants;
            constants.*field = value;
            m_question.model = m_question.model.with(constants);
            m_question.source = Tr::tr("The constants are your own, so no figure is a fitted one.");
        });
    }

    m_seed = addCount(Tr::tr("Seed"), 0, 1'000'000, 1);
    addButton(Tr::tr("Reset the constants"), [this] { usePublishedModel(); });
}

void WritebackPage::chooseDirtyPages() {
    if (m_question.dirtyPages) {
        useDirtyPages({}, Tr::tr("The dirty pages are generated."));
        return;
    }

    const QString path = QFileDialog::getOpenFileName(this, Tr::tr("Dirty pages from pg_buffercache"));
    if (!path.isEmpty()) {
        openDirtyPages(path);
    }
}

void WritebackPage::openDirtyPages(const QString& path) {
    const auto done = [this, path](Result<std::vector<DirtyPage>> pages) {
        if (!pages) {
            m_status->setText(pages.error().sentence());
            return;
        }
        useDirtyPages(std::make_shared<const std::vector<DirtyPage>>(std::move(*pages)),
                      fill(Tr::tr("The dirty pages are those of %1."), QFileInfo(path).fileName()));
    };
    m_reading = startTask([path](const Task& task) { return readDirtyPages(path, task); }, done, slowThreads());
}

void WritebackPage::useDirtyPages(std::shared_ptr<const std::vector<DirtyPage>> pages, const QString& note) {
    m_dirtyButton->setText(pages ? Tr::tr("Generate the dirty pages") : Tr::tr("Open real dirty pages…"));
    m_tablespaces->setEnabled(!pages);
    m_status->setText(note);
    m_question.dirtyPages = std::move(pages);
    emit changed();
}

void WritebackPage::calibrateOn(const Snapshot& snapshot) {
    const auto done = [this](Result<CalibratedRuns> result) {
        if (!result) {
            m_calibrates->setChecked(false);
            m_status->setText(result.error().sentence());
            return;
        }
        useCalibration(result->calibration, std::move(result->targets));
    };

    m_status->setText(Tr::tr("Calibrating…"));
    m_calibration =
        startTask([snapshot](const Task& task) { return calibrateShown(snapshot, task); }, done, slowThreads());
}

void WritebackPage::useCalibration(const Calibration& calibration, CalibrationTargets targets) {
    // What the user has asked about stays.
    const WritebackCase& setup = calibration.cases.back().target.setup;
    const WritebackCase usual;
    if (m_tablespaces->value() == usual.tablespaces && m_disks->value() == usual.disks &&
        m_flushAfter->value() == usual.flushAfter) {
        m_tablespaces->setValue(setup.tablespaces);
        m_disks->setValue(setup.disks);
        m_flushAfter->setValue(setup.flushAfter);
    }

    // A prediction is best judged beside what it predicts.
    if (calibration.basis() == Basis::Predicted) {
        m_picture->setCurrentIndex(static_cast<int>(WritebackPicture::BesideRuns));
    }

    m_question.measured = std::make_shared<const CalibrationTargets>(std::move(targets));
    useModel(calibration.model, calibrationNotes(calibration).first());
}

void WritebackPage::usePublishedModel() {
    m_calibration.reset();
    m_calibrates->setChecked(false);
    m_question.measured.reset();
    useModel({}, Tr::tr("The constants are fitted to the published 2016 figures."));
}

void WritebackPage::useModel(const WritebackModel& model, const QString& source) {
    for (std::size_t i = 0; const WritebackConstant& constant : writebackConstants()) {
        m_constants[i++]->setValue(model.constants.*constant.field);
    }

    m_question.model = model;
    m_question.source = source;
    m_status->clear();
    emit changed();
}

ModelPage::Job WritebackPage::job() const {
    WritebackQuestion question = m_question;
    question.setup = {.tablespaces = m_tablespaces->value(),
                      .disks = m_disks->value(),
                      .flushAfter = m_flushAfter->value(),
                      .walOnOwnDisk = m_walDisk->isChecked()};
    question.model.seed = static_cast<quint64>(m_seed->value());
    question.picture = static_cast<WritebackPicture>(m_picture->currentIndex());
    return [question](const Snapshot& snapshot, const Task& /*task*/) -> Result<Figure> {
        const Panel card = TRY(writebackCard(question, snapshot.options));
        return Figure{card};
    };
}

} // namespace benchscope
