#pragma once

#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QLabel;

namespace benchscope {

/// Gives an object the name by which tests and accessibility tools find it.
template <typename Object>
Object* named(Object* object, const QString& name) {
    object->setObjectName(name);
    return object;
}

/// A label whose shortcut leads to `control`, which also takes it as its accessible name.
[[nodiscard]] QLabel* labelFor(const QString& text, QWidget* control);

/// A row of labelled controls above a chart. A control without a label gets an empty text.
[[nodiscard]] QHBoxLayout* controlRow(const std::vector<std::pair<QString, QWidget*>>& controls);

/// A list that takes the room there is, however long its items are.
[[nodiscard]] QComboBox* narrowCombo(const QString& name, int letters = 8);

/// Replaces the items without a signal, and keeps the choice if it is still there. An item's data is its text; a first
/// item `noneText` has an empty one.
void refill(QComboBox* combo, const QStringList& items, const QString& noneText = {});

/// The keys of some choices, each with what the user sees of it.
using LabelledKeys = std::vector<std::pair<QString, QString>>;
void refill(QComboBox* combo, const LabelledKeys& items, const QString& noneText = {});

/// Lets the action's shortcut work in the text fields of its window too, which may have a use of their own for it.
void reserveShortcut(QAction* action);

/// A yes-or-no question in plain text, to which Return answers no.
[[nodiscard]] bool confirm(QWidget* parent, const QString& question);

/// Plain text, without waiting for the user.
void showProblem(QWidget* parent, const QString& sentence);

} // namespace benchscope
