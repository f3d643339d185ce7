#include "core/bench/experiment/editable_text.h"

#include "core/bench/experiment/experiment_text.h"
#include "core/data/text.h"

#include <QRegularExpression>

namespace benchscope::bench {
namespace {

qsizetype startOfNextLine(const QString& text, qsizetype offset) {
    const qsizetype end = text.indexOf(u'\n', offset);
    return end < 0 ? text.size() : end + 1;
}

qsizetype offsetOf(const QString& text, qint64 line, qint64 column) {
    qsizetype offset = 0;
    for (qint64 passed = 1; passed < line; ++passed) {
        offset = startOfNextLine(text, offset);
    }
    for (qint64 passed = 1; passed < column && offset < text.size(); ++passed) {
        offset += text[offset].isHighSurrogate() ? 2 : 1;
    }
    return offset;
}

struct EntryOffsets {
    qsizetype line = 0;
    qsizetype value = 0;
    qsizetype end = 0;
};

EntryOffsets offsetsOf(const QString& text, const Entry& entry) {
    const qint64 line = entry.place.line.value_or(1);
    return {offsetOf(text, line, 1), offsetOf(text, line, entry.extent.firstColumn),
            offsetOf(text, entry.extent.lastLine, entry.extent.endColumn)};
}

/// The comments between the items of a list, a line each.
QString commentsInside(const QString& text, const EntryOffsets& offsets) {
    static const QRegularExpression stringOrComment(R"("(?:\\.|[^"\\])*+"|'[^']*+'|(#.*\n))");
    const QString value = text.sliced(offsets.value, offsets.end - offsets.value);
    if (!value.startsWith(u'[')) {
        return {};
    }

    QString comments;
    for (const QRegularExpressionMatch& match : stringOrComment.globalMatch(value)) {
        comments += match.captured(1);
    }
    return comments;
}

/// Empty for a key outside all tables.
QString tableOf(const QString& key) {
    return key.contains(u'.') ? key.section(u'.', 0, 0) : QString();
}

std::map<QString, QStringList> valuesByKey(const std::vector<Entry>& entries) {
    std::map<QString, QStringList> values;
    for (const Entry& entry : entries) {
        values[entry.key] = entry.values;
    }
    return values;
}

} // namespace

Result<EditableText> EditableText::read(const ExperimentSource& source) {
    const Document document = TRY(readDocument(source));
    EditableText editable;
    editable.m_source = source;
    editable.m_entries = document.main.entries;
    for (const auto& [prefix, sections] :
         {std::pair{scriptPrefix, document.scripts}, {queryPrefix, document.queries}}) {
        if (sections.empty()) {
            continue;
        }
        for (Entry entry : sections.front().entries) {
            entry.key.prepend(prefix);
            editable.m_entries.push_back(entry);
        }
    }
    return editable;
}

const Entry* EditableText::find(const QString& key) const {
    const auto found = std::ranges::find(m_entries, key, &Entry::key);
    return found == m_entries.end() ? nullptr : &*found;
}

QStringList EditableText::values(const QString& key) const {
    const Entry* entry = find(key);
    return entry != nullptr ? entry->values : QStringList();
}

QStringList EditableText::keysUnder(const QString& prefix) const {
    QStringList keys;
    for (const Entry& entry : m_entries) {
        if (entry.key.startsWith(prefix)) {
            keys << entry.key;
        }
    }
    return keys;
}

Result<void> EditableText::set(const QString& key, const QStringList& values) {
    const Entry* entry = find(key);
    if (entry == nullptr) {
        return adopt(withEntryAdded(key, tomlValues(values)), key, Entry{key, values});
    }
    if (entry->values == values) {
        return {};
    }
    return adopt(withValueReplaced(*entry, tomlValues(values)), key, Entry{key, values});
}

Result<void> EditableText::remove(const QString& key) {
    const Entry* entry = find(key);
    if (entry == nullptr) {
        return {};
    }

    const EntryOffsets offsets = offsetsOf(text(), *entry);
    const qsizetype nextLine = startOfNextLine(text(), offsets.end);
    const QString remark = text().sliced(offsets.end, nextLine - offsets.end).trimmed();
    const QString comments = commentsInside(text(), offsets) + (remark.isEmpty() ? QString() : remark + u'\n');
    return adopt(text().first(offsets.line) + comments + text().sliced(nextLine), key, std::nullopt);
}

Result<void> EditableText::rename(const QString& key, const QString& newKey) {
    static const QRegularExpression lastName(R"((?:[\w-]+|"(?:\\.|[^"\\\n])*"|'[^'\n]*')(?=[ \t]*=[ \t]*\z))");
    const Entry* entry = find(key);
    if (entry == nullptr || key == newKey) {
        return {};
    }

    const EntryOffsets offsets = offsetsOf(text(), *entry);
    const QRegularExpressionMatch name = lastName.match(text().first(offsets.value), offsets.line);
    QString changed = text();
    if (name.hasMatch()) {
        changed.replace(name.capturedStart(), name.capturedLength(), tomlKey(newKey).section(u'.', 1));
    }
    return adopt(changed, key, Entry{newKey, entry->values});
}

QString EditableText::withValueReplaced(const Entry& entry, const QString& value) const {
    const EntryOffsets offsets = offsetsOf(text(), entry);
    QString changed = text();
    changed.replace(offsets.value, offsets.end - offsets.value, value);
    return changed.insert(offsets.line, commentsInside(text(), offsets));
}

QString EditableText::withEntryAdded(const QString& key, const QString& value) const {
    QString changed = text().isEmpty() || text().endsWith(u'\n') ? text() : text() + u'\n';
    const QString table = tableOf(key);
    const QRegularExpression headingForm(fill(R"(^[ \t]*\[\[?[ \t]*%1[ \t]*\])", QRegularExpression::escape(table)),
                                         QRegularExpression::MultilineOption);
    if ((key.startsWith(scriptPrefix) || key.startsWith(queryPrefix)) && !changed.contains(headingForm)) {
        changed += fill("\n[[%1]]\n", table);
    }
    const qsizetype heading = table.isEmpty() ? -1 : changed.indexOf(headingForm);

    // The new line follows the last of its own table, or else the table's heading, or else the last key outside tables.
    const auto lastOf = [this](const QString& wanted) {
        return std::find_if(m_entries.rbegin(), m_entries.rend(),
                            [&](const Entry& entry) { return tableOf(entry.key) == wanted; });
    };
    auto neighbour = lastOf(table);
    if (neighbour == m_entries.rend() && heading < 0) {
        neighbour = lastOf({});
    }
    const qsizetype after = neighbour == m_entries.rend() ? heading : offsetsOf(changed, *neighbour).end;

    const QString spelling = heading < 0 ? tomlKey(key) : tomlKey(key).section(u'.', 1);
    return changed.insert(after < 0 ? 0 : startOfNextLine(changed, after), fill("%1 = %2\n", spelling, value));
}

/// TOML has many ways to write one table, so each change is checked by reading its result.
Result<void> EditableText::adopt(const QString& text, const QString& oldKey, const std::optional<Entry>& newEntry) {
    auto expected = valuesByKey(m_entries);
    expected.erase(oldKey);
    if (newEntry) {
        expected[newEntry->key] = newEntry->values;
    }

    auto changed = read({text, m_source.file, m_source.isStored});
    if (!changed || valuesByKey(changed->m_entries) != expected) {
        return badInput(fill(Tr::tr("%1 can be changed in this way only in the TOML text"), oldKey));
    }
    *this = std::move(*changed);
    return {};
}

} // namespace benchscope::bench
