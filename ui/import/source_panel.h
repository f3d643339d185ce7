#pragma once

#include "ui/import/import_preview.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;
class QPlainTextEdit;

namespace benchscope {

/// Shows the start of each file with its unread lines grey, and what was left out and why.
class SourcePanel : public QWidget {
    Q_OBJECT
public:
    explicit SourcePanel(QWidget* parent = nullptr);

    /// It stays on the file and the line that it shows, if the new reading has them.
    void setPreview(std::shared_ptr<const ImportPreview> preview);
    void goTo(const SourcePlace& place);

private:
    void showFile();
    void listNotes();

    std::shared_ptr<const ImportPreview> m_preview;
    QComboBox* m_files;
    QPlainTextEdit* m_text;
    QLabel* m_notesTitle;
    QListWidget* m_notes;
};

} // namespace benchscope
