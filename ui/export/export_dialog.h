#pragma once

#include "ui/export/exporter.h"
#include "ui/running_task.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;

namespace benchscope {

/// Asks what to share and where, and shows how it will look.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    /// `shown` has what the window shows, if that is a figure. `mail` gives the text for a mail, on another thread.
    ExportDialog(ExportRequest shown, std::function<QString()> mail, QWidget* parent);

    /// Without runs or options.
    [[nodiscard]] ExportRequest request() const;

    void accept() override;

private:
    [[nodiscard]] std::optional<Preset> preset() const;
    void listFormats();
    void listPresets();
    void fillForm();
    void layOut();
    void followFormat();
    void suggestSize();
    void browse();
    void preview();
    void previewMail();
    void previewPicture();

    ExportRequest m_shown;
    std::function<QString()> m_mail;
    /// For each entry of the list of presets, before scaling.
    QList<QSize> m_sizes;
    /// What the width and height were last set to; the user's own are left alone.
    QSize m_suggested;
    QFormLayout* m_form;
    QComboBox* m_format;
    QLineEdit* m_path;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QComboBox* m_preset;
    QComboBox* m_theme;
    QLineEdit* m_headline;
    QLabel* m_picture;
    QPlainTextEdit* m_text;
    QPushButton* m_copy = nullptr;
    LatestTask m_preview;
};

} // namespace benchscope
