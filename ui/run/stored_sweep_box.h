#pragma once

#include "core/bench/stored_sweeps.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace benchscope {

/// "Resume (4 left)".
[[nodiscard]] QString resumeText(int runsLeft);

/// Offers to go on with the experiments of the open study. It is hidden if there are none.
class StoredSweepBox : public QWidget {
    Q_OBJECT
public:
    explicit StoredSweepBox(QWidget* parent = nullptr);

    void setSweeps(const std::vector<bench::StoredSweep>& sweeps);

signals:
    void resumeWanted(const QString& experiment);
    void repeatsWanted(const QString& experiment);

private:
    void showRunsLeft();

    QComboBox* m_names;
    QPushButton* m_resume;
};

} // namespace benchscope
