#pragma once

#include "ui/models/model_page.h"

namespace benchscope {

class StudyDocument;

/// How many partitions can I afford? The budget becomes an option of the study once the user has set it.
class BudgetPage : public ModelPage {
public:
    explicit BudgetPage(StudyDocument& study);
    [[nodiscard]] Job job() const override;

    /// Takes a dragged value, rounded to one that someone would type.
    void moveBudget(double ms);
    /// Lets the user choose among the lines that the job has drawn.
    void offerSetupsOf(const Figure& figure);

private:
    void addLockChoices();
    void storeBudget(std::optional<double> ms);
    void followStudy();
    void reset();

    StudyDocument& m_study;
    QDoubleSpinBox* m_budget;
    QCheckBox* m_stated;
    QComboBox* m_setup;
    QComboBox* m_version = nullptr;
    QComboBox* m_statement = nullptr;
    QComboBox* m_plan = nullptr;
    QSpinBox* m_indexes = nullptr;
    QSpinBox* m_maxLocks = nullptr;
};

} // namespace benchscope
