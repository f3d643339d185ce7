#pragma once

#include "core/charts/writeback_card.h"
#include "ui/models/model_page.h"
#include "ui/running_task.h"

namespace benchscope {

class StudyDocument;
struct Calibration;

/// Would it help to flush each tablespace separately?
class WritebackPage : public ModelPage {
public:
    explicit WritebackPage(const StudyDocument& study);
    [[nodiscard]] Job job() const override;

    /// Takes the dirty pages from a file, in place of generated ones.
    void openDirtyPages(const QString& path);

private:
    void addConstants();
    void chooseDirtyPages();
    void useDirtyPages(std::shared_ptr<const std::vector<DirtyPage>> pages, const QString& note);
    void calibrateOn(const Snapshot& snapshot);
    void useCalibration(const Calibration& calibration, CalibrationTargets targets);
    void usePublishedModel();
    void useModel(const WritebackModel& model, const QString& source);

    QSpinBox* m_tablespaces;
    QSpinBox* m_disks;
    QSpinBox* m_flushAfter;
    QCheckBox* m_walDisk;
    QComboBox* m_picture;
    QCheckBox* m_calibrates = nullptr;
    QPushButton* m_dirtyButton = nullptr;
    QLabel* m_status = nullptr;
    QSpinBox* m_seed = nullptr;
    std::vector<QDoubleSpinBox*> m_constants;
    /// What no control holds. The controls show the model's constants rounded.
    WritebackQuestion m_question;
    LatestTask m_calibration;
    LatestTask m_reading;
};

} // namespace benchscope
