#pragma once

#include "ui/export/exporter.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace benchscope {

/// Asks what to export and where. `figure` is what the window shows, or null.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    ExportDialog(const Figure* figure, QWidget* parent);

    /// Without runs, options or figure.
    [[nodiscard]] ExportRequest request() const;
    [[nodiscard]] bool takesFigure() const;

    void accept() override;

private:
    [[nodiscard]] std::optional<Preset> preset() const;
    void followFormat();
    void suggestSize();
    void browse();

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
};

} // namespace benchscope
