#pragma once

#include "core/data/task.h"
#include "ui/document/snapshot.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace benchscope {

/// The controls of one model.
class ModelPage : public QWidget {
    Q_OBJECT
public:
    /// Runs on another thread, so it holds copies of the controls' values.
    using Job = std::function<Result<Figure>(const Snapshot&, const Task&)>;

    ModelPage();
    [[nodiscard]] virtual Job job() const = 0;

signals:
    void changed();

protected:
    // Each adds a labelled row whose edits signal `changed`.
    QComboBox* addChoice(const QString& label, const QStringList& choices);
    QSpinBox* addCount(const QString& label, int least, int most, int value);
    QDoubleSpinBox* addNumber(const QString& label, double least, double most, int decimals);
    QLineEdit* addText(const QString& label, const QString& text, const QString& hint);
    /// Its index is a `PlanKind`.
    QComboBox* addPlanChoice();
    QLabel* addNote(const QString& text);
    [[nodiscard]] QFormLayout& form() { return *m_form; }

private:
    void addRow(const QString& label, QWidget* field);

    QFormLayout* m_form;
};

} // namespace benchscope
