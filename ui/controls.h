#pragma once

#include <QWidget>

#include <optional>

class QComboBox;
class QHBoxLayout;
class QLabel;
class QPlainTextEdit;
class QPushButton;
class QTableView;
class QVBoxLayout;

namespace benchscope {

/// Gives an object the name by which tests and accessibility tools find it.
template <typename Object>
Object* named(Object* object, const QString& name) {
    object->setObjectName(name);
    return object;
}

/// A label whose shortcut leads to `control`, which also takes it as its accessible name.
[[nodiscard]] QLabel* labelFor(const QString& text, QWidget* control);

/// The same in bold, to stand above `control`.
[[nodiscard]] QLabel* sectionTitle(const QString& text, QWidget* control);

/// The text of a menu's item, for a button.
[[nodiscard]] QString withoutMenuKey(QString text);

/// Its text wraps, and is never taken for HTML.
[[nodiscard]] QLabel* plainLabel(const QString& text = {});

/// Sets the widget's letters in bold, at a multiple of their size.
void embolden(QWidget* widget, double size = 1);

/// Return presses it as Space does. Its text may be a user's.
[[nodiscard]] QPushButton* plainButton(const QString& text);

/// A table of rows that are one line high, which Tab leaves.
[[nodiscard]] QTableView* makeTableView(const QString& accessibleName);

/// In a fixed font. Tab leaves it.
[[nodiscard]] QPlainTextEdit* codeEdit(const QString& name);
/// Unlike `toPlainText`, it keeps no-break spaces.
[[nodiscard]] QString exactText(const QPlainTextEdit* edit);

/// What a user typed as a figure of a run: nothing unless it is a finite number that is not negative.
[[nodiscard]] std::optional<double> figureIn(const QString& text);

/// A dot in the colour of a series.
[[nodiscard]] QIcon dotIcon(const QColor& colour, bool filled = true);

/// Gives `owner` a column with no margins and no gaps.
[[nodiscard]] QVBoxLayout* tightColumn(QWidget* owner);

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
