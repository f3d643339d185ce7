#pragma once

#include "ui/models/model_page.h"

namespace benchscope {

class LocksPage : public ModelPage {
public:
    LocksPage();
    [[nodiscard]] Job job() const override;

private:
    QComboBox* m_statement;
    QComboBox* m_plan;
    QSpinBox* m_partitions;
    QSpinBox* m_indexes;
    QSpinBox* m_maxLocks;
};

class RoutingPage : public ModelPage {
public:
    RoutingPage();
    [[nodiscard]] Job job() const override;

private:
    QComboBox* m_strategy;
    QLineEdit* m_bounds;
    QLineEdit* m_keys;
    QDoubleSpinBox* m_skew;
    QLineEdit* m_where;
    QComboBox* m_statement;
    QComboBox* m_plan;
    QSpinBox* m_version;
};

} // namespace benchscope
