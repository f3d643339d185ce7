#pragma once

#include "core/bench/experiment/editable_text.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace benchscope {

/// The controls for one key of an experiment, or for one of its tables, with room below them for a mistake.
class FormField : public QWidget {
    Q_OBJECT
public:
    /// A key that ends in a dot stands for its table.
    explicit FormField(const QString& key);

    [[nodiscard]] QString key() const { return objectName(); }
    /// Whether a mistake in that entry belongs here.
    [[nodiscard]] virtual bool holds(const QString& entryKey) const;

    virtual void readFrom(const bench::EditableText& text) = 0;
    [[nodiscard]] virtual Result<void> writeTo(bench::EditableText& text) const = 0;

    /// An empty sentence takes the mistake away.
    void showMistake(const QString& sentence);

signals:
    /// By the user.
    void edited();

protected:
    /// The first one takes the focus.
    void addControl(QWidget* control);

private:
    QVBoxLayout* m_layout;
    QLabel* m_mistake;
};

} // namespace benchscope
