#pragma once

#include "core/bench/experiment/document.h"

namespace benchscope::bench {

/// The keys of the first `[[scripts]]` and of the first `[[queries]]` table are named with these in front.
inline const QString scriptPrefix = QStringLiteral("scripts.");
inline const QString queryPrefix = QStringLiteral("queries.");

/// The text of an experiment, whose keys can be changed one by one while its comments and all else stay as they are.
/// It knows the main table, the first script and the first query.
class EditableText {
public:
    /// The text must be TOML, but need not be a valid experiment.
    [[nodiscard]] static Result<EditableText> read(const ExperimentSource& source);

    [[nodiscard]] const QString& text() const { return m_source.text; }
    [[nodiscard]] const QString& file() const { return m_source.file; }
    [[nodiscard]] const std::vector<Entry>& entries() const { return m_entries; }
    /// Null if the text lacks the key.
    [[nodiscard]] const Entry* find(const QString& key) const;
    [[nodiscard]] QStringList values(const QString& key) const;
    /// In the order of their lines.
    [[nodiscard]] QStringList keysUnder(const QString& prefix) const;

    /// These change nothing if they fail, as they can inside an inline table.
    [[nodiscard]] Result<void> set(const QString& key, const QStringList& values);
    [[nodiscard]] Result<void> remove(const QString& key);
    /// Within its table. The line keeps its place and its comment.
    [[nodiscard]] Result<void> rename(const QString& key, const QString& newKey);

private:
    [[nodiscard]] QString withValueReplaced(const Entry& entry, const QString& value) const;
    [[nodiscard]] QString withEntryAdded(const QString& key, const QString& value) const;
    [[nodiscard]] Result<void> adopt(const QString& text, const QString& oldKey, const std::optional<Entry>& newEntry);

    ExperimentSource m_source;
    std::vector<Entry> m_entries;
};

} // namespace benchscope::bench
