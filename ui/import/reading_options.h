#pragma once

#include "core/import/evidence/options.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace benchscope {

/// The fields in which the user says what an input leaves open: what `--cells`, `--header`, `--layout` and `--skip` do.
class ReadingOptions : public QWidget {
    Q_OBJECT
public:
    /// Pasted text has no paths to ask about.
    explicit ReadingOptions(bool hasPaths, QWidget* parent = nullptr);

    [[nodiscard]] ImportOptions options() const;
    /// Offers the layout, and the header that the importer proposes in `reasons`, each behind one click.
    void offer(const QString& layout, const QString& reasons);

signals:
    void changed();

private:
    QLineEdit* addField(const QString& name, const QString& example);

    QComboBox* m_cells;
    QLineEdit* m_header;
    QLineEdit* m_layout;
    QLineEdit* m_skip;
};

} // namespace benchscope
