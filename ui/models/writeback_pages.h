#pragma once

#include "core/models/writeback.h"
#include "ui/background.h"
#include "ui/models/model_page.h"

class QCheckBox;
class QPushButton;

namespace benchscope {

class StudyDocument;

class WritebackPage : public ModelPage {
public:
    explicit WritebackPage(const StudyDocument& study);
    [[nodiscard]] Job job() const override;

    /// Takes the dirty pages from a file, in place of generated ones.
    void openDirtyPages(const QString& path);

private:
    void addConstants();
    QPushButton* addButton(const QString& text, const std::function<void()>& action);
    void chooseDirtyPages();
    void useDirtyPages(std::shared_ptr<const std::vector<DirtyPage>> pages, const QString& note);
    void calibrateOn(const Snapshot& snapshot);
    void useModel(const WritebackModel& model, const QString& note);

    QComboBox* m_chart;
    QSpinBox* m_tablespaces;
    QSpinBox* m_disks;
    QSpinBox* m_flushAfter;
    QCheckBox* m_walDisk;
    QPushButton* m_dirtyButton = nullptr;
    QLabel* m_status = nullptr;
    QSpinBox* m_seed = nullptr;
    std::vector<QDoubleSpinBox*> m_constants;
    /// The controls show its constants rounded.
    WritebackModel m_model;
    std::shared_ptr<const std::vector<DirtyPage>> m_dirty;
    Background m_background;
};

/// The experiment with a disk for each tablespace.
class DisksPage : public ModelPage {
public:
    DisksPage();
    [[nodiscard]] Job job() const override;

private:
    QSpinBox* m_mostTablespaces;
    QSpinBox* m_flushAfter;
    QCheckBox* m_calibrates;
};

} // namespace benchscope
