#pragma once

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;
class QTableView;

namespace benchscope {

class ImportedRunsModel;

/// The table of what was read, with a row of fields that sets a parameter for many runs at once.
class RunsPanel : public QWidget {
    Q_OBJECT
public:
    explicit RunsPanel(ImportedRunsModel& model, QWidget* parent = nullptr);

    /// Hands the model the text of the cell that is being edited, if one is.
    void commitCell();
    /// Sets the parameter if a value has been typed and not yet set.
    void commitParameter();

signals:
    void currentRunChanged(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QLayout* makeParameterRow();
    void setParameter();
    void labelButton();

    ImportedRunsModel& m_model;
    QTableView* m_table;
    QComboBox* m_key;
    QLineEdit* m_value;
    QPushButton* m_set;
};

} // namespace benchscope
