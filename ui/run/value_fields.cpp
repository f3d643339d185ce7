#include "ui/run/value_fields.h"

#include "core/data/text.h"
#include "ui/controls.h"
#include "ui/run/run_look.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QStyle>

namespace benchscope {
namespace {

const QString builtinKey = QStringLiteral("scripts.builtin");
const QString scriptSqlKey = QStringLiteral("scripts.sql");
const QString scriptFileKey = QStringLiteral("scripts.file");

/// An item in double quotes may be empty or hold commas, and has its own quotes doubled.
QStringList itemsOfLine(const QString& line, LineField::Takes takes) {
    static const QRegularExpression word(R"([^\s,、]+)", QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression text(R"re("((?:""|[^"])*+)"|[^\s,][^,]*)re");
    if (takes == LineField::Takes::One) {
        return line.trimmed().isEmpty() ? QStringList() : QStringList{line.trimmed()};
    }

    QStringList items;
    for (const QRegularExpressionMatch& match : (takes == LineField::Takes::Words ? word : text).globalMatch(line)) {
        items << (match.hasCaptured(1) ? match.captured(1).replace("\"\"", "\"") : match.captured().trimmed());
    }
    return items;
}

QString lineOfItems(QStringList items, LineField::Takes takes) {
    for (QString& item : items) {
        if (takes == LineField::Takes::Texts && itemsOfLine(item, takes) != QStringList{item}) {
            item = u'"' + item.replace("\"", "\"\"") + u'"';
        }
    }
    return items.join(", ");
}

QPlainTextEdit* sqlEdit(const QString& name, int lines) {
    QPlainTextEdit* edit = codeEdit(name);
    edit->setFixedHeight(lines * edit->fontMetrics().lineSpacing() + 12);
    return edit;
}

void showSql(QPlainTextEdit* edit, const QStringList& values) {
    const QSignalBlocker quiet(edit);
    edit->setPlainText(values.value(0));
}

} // namespace

LineField::LineField(const QString& key, Takes takes, const QString& placeholder)
    : FormField(key), m_takes(takes), m_line(new QLineEdit) {
    setPlaceholder(placeholder);
    addControl(m_line);
    connect(m_line, &QLineEdit::textEdited, this, &FormField::edited);
}

void LineField::setPlaceholder(const QString& text) {
    m_line->setPlaceholderText(text);
}

void LineField::readFrom(const bench::EditableText& text) {
    m_line->setText(lineOfItems(text.values(key()), m_takes));
}

Result<void> LineField::writeTo(bench::EditableText& text) const {
    const QStringList items = itemsOfLine(m_line->text(), m_takes);
    return items.isEmpty() ? text.remove(key()) : text.set(key(), items);
}

LineField* LineField::withBrowsing(const QString& title) {
    QAction* browse = m_line->addAction(style()->standardIcon(QStyle::SP_DirOpenIcon), QLineEdit::TrailingPosition);
    browse->setText(title);
    connect(browse, &QAction::triggered, this, [this, title] {
        QStringList paths = m_takes == Takes::One ? QStringList{QFileDialog::getExistingDirectory(this, title)}
                                                  : QFileDialog::getOpenFileNames(this, title);
        paths.sort();
        if (!paths.value(0).isEmpty()) {
            m_line->setText(lineOfItems(paths, m_takes));
            emit edited();
        }
    });
    return this;
}

ChoiceField::ChoiceField(const QString& key, const LabelledKeys& choices) : FormField(key), m_choice(new QComboBox) {
    for (const auto& [word, label] : choices) {
        m_choice->addItem(label, word);
    }
    addControl(m_choice);
    connect(m_choice, &QComboBox::activated, this, &FormField::edited);
}

void ChoiceField::readFrom(const bench::EditableText& text) {
    const QStringList words = text.values(key());
    m_choice->setCurrentIndex(words.isEmpty() ? 0 : m_choice->findData(words.front().toLower()));
}

Result<void> ChoiceField::writeTo(bench::EditableText& text) const {
    return text.set(key(), {m_choice->currentData().toString()});
}

SwitchField::SwitchField(const QString& key, const QString& text) : FormField(key), m_switch(new QCheckBox(text)) {
    addControl(m_switch);
    connect(m_switch, &QCheckBox::clicked, this, &FormField::edited);
}

void SwitchField::readFrom(const bench::EditableText& text) {
    m_switch->setChecked(text.values(key()).contains("true", Qt::CaseInsensitive));
}

Result<void> SwitchField::writeTo(bench::EditableText& text) const {
    return m_switch->isChecked() ? text.set(key(), {"true"}) : text.remove(key());
}

SettingField::SettingField() : FormField(bench::settingsPrefix), m_name(new QLineEdit), m_values(new QLineEdit) {
    const QStringList common{"checkpoint_timeout", "fsync",           "full_page_writes", "jit",
                             "max_wal_size",       "plan_cache_mode", "random_page_cost", "shared_buffers",
                             "synchronous_commit", "wal_buffers",     "wal_compression",  "work_mem"};
    m_name->setCompleter(new QCompleter(common, this));
    m_name->setPlaceholderText("work_mem");
    m_values->setPlaceholderText("4MB, 64MB");
    m_values->setAccessibleName(Tr::tr("Values of the setting"));

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(m_name, 1);
    layout->addWidget(new QLabel("="));
    layout->addWidget(m_values, 1);
    addControl(row);
    setFocusProxy(m_name);

    // A completion changes the text without editing it.
    connect(m_name, &QLineEdit::textChanged, this, &FormField::edited);
    connect(m_values, &QLineEdit::textEdited, this, &FormField::edited);
}

bool SettingField::holds(const QString& entryKey) const {
    return entryKey == key() + m_name->text().trimmed();
}

void SettingField::readFrom(const bench::EditableText& text) {
    const QString first = text.keysUnder(key()).value(0);
    const QSignalBlocker quiet(this);
    m_name->setText(first.mid(key().size()));
    m_values->setText(lineOfItems(text.values(first), LineField::Takes::Texts));
}

Result<void> SettingField::writeTo(bench::EditableText& text) const {
    const QString name = m_name->text().trimmed();
    const QStringList values = itemsOfLine(m_values->text(), LineField::Takes::Texts);
    const QString first = text.keysUnder(key()).value(0);
    if (name.isEmpty()) {
        return values.isEmpty() ? text.remove(first) : badInput(Tr::tr("name the setting"));
    }

    if (!first.isEmpty()) {
        TRY(text.rename(first, key() + name));
    }
    return text.set(key() + name, values);
}

SqlField::SqlField(const QString& key, int lines, const QString& placeholder)
    : FormField(key), m_sql(sqlEdit({}, lines)) {
    m_sql->setPlaceholderText(placeholder);
    addControl(m_sql);
    connect(m_sql, &QPlainTextEdit::textChanged, this, &FormField::edited);
}

void SqlField::readFrom(const bench::EditableText& text) {
    showSql(m_sql, text.values(key()));
}

Result<void> SqlField::writeTo(bench::EditableText& text) const {
    const QString sql = exactText(m_sql);
    return sql.isEmpty() ? text.remove(key()) : text.set(key(), {sql});
}

ScriptField::ScriptField()
    : FormField(bench::scriptPrefix), m_kind(new QComboBox), m_sql(sqlEdit(Tr::tr("SQL of the script"), 5)) {
    for (const QString& builtin : bench::builtinNames) {
        m_kind->addItem(fill(Tr::tr("pgbench's %1"), builtin), builtin);
    }
    m_kind->addItem(Tr::tr("My own SQL"), QString());
    addControl(m_kind);
    addControl(m_sql);

    connect(m_kind, &QComboBox::activated, this, [this] {
        m_sql->setVisible(isOwnSql());
        emit edited();
    });
    connect(m_sql, &QPlainTextEdit::textChanged, this, &FormField::edited);
}

void ScriptField::readFrom(const bench::EditableText& text) {
    int kind = m_kind->findData(text.values(builtinKey).value(0, "tpcb-like"));
    if (text.find(scriptSqlKey) != nullptr) {
        kind = m_kind->count() - 1;
    } else if (text.find(scriptFileKey) != nullptr) {
        kind = -1;
    }

    m_kind->setPlaceholderText(text.values(scriptFileKey).value(0));
    m_kind->setCurrentIndex(kind);
    showSql(m_sql, text.values(scriptSqlKey));
    m_sql->setVisible(isOwnSql());
}

Result<void> ScriptField::writeTo(bench::EditableText& text) const {
    TRY(text.remove(scriptFileKey));
    if (isOwnSql()) {
        TRY(text.remove(builtinKey));
        return text.set(scriptSqlKey, {exactText(m_sql)});
    }

    TRY(text.remove(scriptSqlKey));
    TRY(text.remove("scripts.name"));
    return text.set(builtinKey, {m_kind->currentData().toString()});
}

bool ScriptField::isOwnSql() const {
    return m_kind->currentIndex() == m_kind->count() - 1;
}

} // namespace benchscope
