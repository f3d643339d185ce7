#pragma once

#include "core/import/importer.h"
#include "ui/background.h"

#include <QDialog>

#include <variant>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QProgressBar;
class QTableView;

namespace benchscope {

class ColumnMapper;
class ImportedRunsModel;
class ReadingOptions;

/// Paths, or pasted bytes.
using ImportSource = std::variant<QStringList, QByteArray>;

/// Reads an input, shows what was recognised, and lets the user correct it before it is stored.
class ImportDialog : public QDialog {
    Q_OBJECT
public:
    explicit ImportDialog(ImportSource source, QWidget* parent = nullptr);
    ~ImportDialog() override;

    /// The ticked runs, as corrected.
    [[nodiscard]] Runs runs() const;
    /// Those that were read.
    [[nodiscard]] const QStringList& files() const { return m_files; }
    [[nodiscard]] bool isReading() const { return m_background.isBusy(); }

    void reject() override;

private:
    [[nodiscard]] QLayout* makeParameterRow();
    void read();
    void showProgress(const Progress& progress);
    void showResult(Result<Imported> imported);
    void setParameter();
    void updateButtons();

    ImportSource m_source;
    Params m_given;
    QStringList m_files;
    ImportedRunsModel* m_model;
    QLabel* m_status;
    QProgressBar* m_progress;
    QTableView* m_table;
    QComboBox* m_key;
    QLineEdit* m_value;
    QPushButton* m_set;
    QCheckBox* m_merge;
    QPlainTextEdit* m_notes;
    ColumnMapper* m_mapper;
    ReadingOptions* m_options;
    QPushButton* m_import = nullptr;
    Background m_background;
};

} // namespace benchscope
