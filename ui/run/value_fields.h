#pragma once

#include "ui/controls.h"
#include "ui/run/form_field.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace benchscope {

/// A line for a key. If it is empty, the key is left out.
class LineField : public FormField {
public:
    /// Commas separate the items of a list, and so do spaces where the items are words.
    enum class Takes { One, Words, Texts };

    LineField(const QString& key, Takes takes, const QString& placeholder = {});

    void setPlaceholder(const QString& text);
    void readFrom(const bench::EditableText& text) override;
    [[nodiscard]] Result<void> writeTo(bench::EditableText& text) const override;

    /// Adds a button that asks for a folder or, if the line takes a list, for files. Gives this field.
    LineField* withBrowsing(const QString& title);

private:
    Takes m_takes;
    QLineEdit* m_line;
};

/// One of a few words; the first is the default.
class ChoiceField : public FormField {
public:
    ChoiceField(const QString& key, const LabelledKeys& choices);

    void readFrom(const bench::EditableText& text) override;
    [[nodiscard]] Result<void> writeTo(bench::EditableText& text) const override;

private:
    QComboBox* m_choice;
};

/// A key that is true, or else left out.
class SwitchField : public FormField {
public:
    SwitchField(const QString& key, const QString& text);

    void readFrom(const bench::EditableText& text) override;
    [[nodiscard]] Result<void> writeTo(bench::EditableText& text) const override;

private:
    QCheckBox* m_switch;
};

/// The name and the values of the first setting.
class SettingField : public FormField {
public:
    SettingField();

    [[nodiscard]] bool holds(const QString& entryKey) const override;
    void readFrom(const bench::EditableText& text) override;
    [[nodiscard]] Result<void> writeTo(bench::EditableText& text) const override;

private:
    QLineEdit* m_name;
    QLineEdit* m_values;
};

/// A key that holds SQL.
class SqlField : public FormField {
public:
    SqlField(const QString& key, int lines, const QString& placeholder);

    void readFrom(const bench::EditableText& text) override;
    [[nodiscard]] Result<void> writeTo(bench::EditableText& text) const override;

private:
    QPlainTextEdit* m_sql;
};

/// The first script: one of pgbench's, or the user's SQL.
class ScriptField : public FormField {
public:
    ScriptField();

    void readFrom(const bench::EditableText& text) override;
    [[nodiscard]] Result<void> writeTo(bench::EditableText& text) const override;

private:
    [[nodiscard]] bool isOwnSql() const;

    QComboBox* m_kind;
    QPlainTextEdit* m_sql;
};

} // namespace benchscope
