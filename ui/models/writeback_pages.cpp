#include "ui/models/writeback_pages.h"

#include "core/charts/writeback_panels.h"
#include "core/data/text.h"
#include "core/inputs/published.h"
#include "core/models/dirty_pages.h"
#include "core/models/writeback_text.h"
#include "ui/document/study_document.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace benchscope {
namespace {

enum class Chart { Histograms, FlushSizes, Timeline };

Result<CalibrationTargets> publishedTargets() {
    const Runs runs = TRY(publishedRuns("reference:tablespaces"));
    return calibrationTargets(runs);
}

/// The runs to draw beside the model: the checked ones if they could carry a calibration, or else the published.
Result<CalibrationTargets> measuredOrPublished(const Snapshot& snapshot) {
    const auto measured = calibrationTargets(snapshot.shown());
    return measured ? measured : publishedTargets();
}

Result<Calibration> calibrationOf(const Result<CalibrationTargets>& targets, const Task& task) {
    const CalibrationTargets found = TRY(targets);
    return calibrate(found.cases, found.assumedModel(), task);
}

} // namespace

WritebackPage::WritebackPage(const StudyDocument& study)
    : m_chart(addChoice(Tr::tr("Show"), {Tr::tr("tps histograms"), Tr::tr("flush sizes"), Tr::tr("timeline")})),
      m_tablespaces(addCount(Tr::tr("Tablespaces"), 1, maxModelledTablespaces, WritebackCase().tablespaces)),
      m_disks(addCount(Tr::tr("Disks"), 1, maxModelledTablespaces, 1)),
      m_flushAfter(addCount(Tr::tr("Flush after (pages)"), 0, maxFlushAfter, defaultFlushAfter)),
      m_walDisk(new QCheckBox(Tr::tr("WAL on a disk of its own"))) {
    form().addRow(m_walDisk);
    connect(m_walDisk, &QCheckBox::toggled, this, &ModelPage::changed);
    m_dirtyButton = addButton({}, [this] { chooseDirtyPages(); });
    addButton(Tr::tr("Calibrate on the checked runs"), [this, &study] { calibrateOn(study.snapshot()); });
    m_status = addNote({});
    addConstants();
    const auto reset = [this] { useModel({}, Tr::tr("The constants are fitted to the published 2016 figures.")); };
    addButton(Tr::tr("Reset the constants"), reset);
    useDirtyPages({}, {});
    reset();
}

void WritebackPage::addConstants() {
    for (const WritebackConstant& constant : writebackConstants()) {
        const int decimals = constant.most > 100'000 ? 0 : 3;
        QDoubleSpinBox* box =
            m_constants.emplace_back(addNumber(constant.label, constant.least, constant.most, decimals));
        connect(box, &QDoubleSpinBox::valueChanged, this, [this, field = constant.field](double value) {
            WritebackConstants constants = m_model.constants;
            constants.*field = value;
            m_model = m_model.with(constants);
            m_status->setText(Tr::tr("The constants are your own, so no figure is a fitted one."));
        });
    }
    m_seed = addCount(Tr::tr("Seed"), 0, 1'000'000, 1);
}

QPushButton* WritebackPage::addButton(const QString& text, const std::function<void()>& action) {
    auto* button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, action);
    form().addRow(button);
    return button;
}

void WritebackPage::chooseDirtyPages() {
    if (m_dirty) {
        useDirtyPages({}, Tr::tr("The dirty pages are generated."));
    } else if (const QString path = QFileDialog::getOpenFileName(this, Tr::tr("Dirty pages from pg_buffercache"));
               !path.isEmpty()) {
        openDirtyPages(path);
    }
}

void WritebackPage::openDirtyPages(const QString& path) {
    m_background.start([path](const Task& task) { return readDirtyPages(path, task); },
                       [this, path](Result<std::vector<DirtyPage>> pages) {
                           if (pages) {
                               useDirtyPages(
                                   std::make_shared<const std::vector<DirtyPage>>(std::move(*pages)),
                                   fill(Tr::tr("The dirty pages are those of %1."), QFileInfo(path).fileName()));
                           } else {
                               m_status->setText(pages.error().sentence());
                           }
                       });
}

void WritebackPage::useDirtyPages(std::shared_ptr<const std::vector<DirtyPage>> pages, const QString& note) {
    m_dirty = std::move(pages);
    m_dirtyButton->setText(m_dirty ? Tr::tr("Generate the dirty pages") : Tr::tr("Open real dirty pages…"));
    m_tablespaces->setEnabled(!m_dirty);
    m_status->setText(note);
    emit changed();
}

void WritebackPage::calibrateOn(const Snapshot& snapshot) {
    m_status->setText(Tr::tr("Calibrating…"));
    m_background.start(
        [snapshot](const Task& task) { return calibrationOf(calibrationTargets(snapshot.shown()), task); },
        [this](const Result<Calibration>& calibration) {
            if (calibration) {
                const WritebackCase& setup = calibration->cases.back().target.setup;
                m_tablespaces->setValue(setup.tablespaces);
                m_disks->setValue(setup.disks);
                m_flushAfter->setValue(setup.flushAfter);
                useModel(calibration->model, calibrationNotes(*calibration).first());
            } else {
                m_status->setText(calibration.error().sentence());
            }
        });
}

void WritebackPage::useModel(const WritebackModel& model, const QString& note) {
    for (std::size_t i = 0; const WritebackConstant& constant : writebackConstants()) {
        m_constants[i++]->setValue(model.constants.*constant.field);
    }
    m_model = model;
    m_status->setText(note);
    emit changed();
}

ModelPage::Job WritebackPage::job() const {
    const WritebackCase setup{.tablespaces = m_tablespaces->value(),
                              .disks = m_disks->value(),
                              .flushAfter = m_flushAfter->value(),
                              .walOnOwnDisk = m_walDisk->isChecked()};
    WritebackModel model = m_model;
    model.seed = static_cast<quint64>(m_seed->value());
    const auto chart = static_cast<Chart>(m_chart->currentIndex());
    return [setup, model, chart, dirty = m_dirty](const Snapshot& snapshot, const Task&) -> Result<Figure> {
        const std::vector<WritebackResult> results = TRY(simulateBothContexts(setup, model, dirty.get()));
        if (chart == Chart::FlushSizes) {
            return Figure{flushSizesPanel(results)};
        }
        if (chart == Chart::Timeline && !setup.walOnOwnDisk) {
            return Figure{simulatedTimelinePanel(results, model.constants, snapshot.options)};
        }

        const Runs measured = measuredOrPublished(snapshot).value_or(CalibrationTargets()).runs;
        return Figure{simulatedTpsPanel(results, measured, snapshot.options)};
    };
}

DisksPage::DisksPage()
    : m_mostTablespaces(addCount(Tr::tr("Most tablespaces"), 2, maxModelledTablespaces, usualTablespaceCounts.back())),
      m_flushAfter(addCount(Tr::tr("Flush after (pages)"), 0, maxFlushAfter, defaultFlushAfter)),
      m_calibrates(new QCheckBox(Tr::tr("Calibrate on the checked runs"))) {
    form().addRow(m_calibrates);
    connect(m_calibrates, &QCheckBox::toggled, this, &ModelPage::changed);
    addNote(Tr::tr("PostgreSQL flushes all tablespaces through one context. This predicts what one for each would "
                   "gain. Unless you calibrate it, the model is fitted to the published 2016 figures."));
}

ModelPage::Job DisksPage::job() const {
    std::vector<int> counts;
    for (int count = 2; count < m_mostTablespaces->value(); count *= 2) {
        counts.push_back(count);
    }

    counts.push_back(m_mostTablespaces->value());
    return [counts, flushAfter = m_flushAfter->value(),
            calibrates = m_calibrates->isChecked()](const Snapshot& snapshot, const Task& task) -> Result<Figure> {
        const auto targets = calibrates ? calibrationTargets(snapshot.shown()) : publishedTargets();
        const Calibration calibration = TRY(calibrationOf(targets, task));
        const DiskExperiment experiment = TRY(runDiskExperiment(calibration, counts, flushAfter, task));
        return Figure{diskExperimentPanel(experiment)};
    };
}

} // namespace benchscope
