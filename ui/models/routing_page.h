#pragma once

#include "ui/models/model_page.h"

namespace benchscope {

/// Hash, range or list?
class RoutingPage : public ModelPage {
public:
    RoutingPage();
    [[nodiscard]] Job job() const override;

private:
    void addOwnBounds();

    QSpinBox* m_partitions;
    QSpinBox* m_keys;
    QDoubleSpinBox* m_skew;
    QLineEdit* m_where;
    QComboBox* m_statement = nullptr;
    QComboBox* m_plan = nullptr;
    QSpinBox* m_version = nullptr;
    QComboBox* m_strategy = nullptr;
    QLineEdit* m_bounds = nullptr;
};

} // namespace benchscope
