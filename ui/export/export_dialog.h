#pragma once

#include "ui/export/exporter.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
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
    void followFormat();
    void browse();

    QFormLayout* m_form;
    QComboBox* m_format;
    QLineEdit* m_path;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QDoubleSpinBox* m_scale;
    QComboBox* m_theme;
};

} // namespace benchscope
