#pragma once

#include "core/data/params.h"

#include <array>

namespace benchscope::reading {

/// The parameter that a word such as "conns" or "num_part" names.
[[nodiscard]] std::optional<QString> paramNamed(const QString& word);
[[nodiscard]] bool isQueryMode(const QString& word);
/// Whether the whole text is a name that people give to one side of a comparison: "master", "before", "PG 16".
[[nodiscard]] bool isVariantName(const QString& text);
/// Without the punctuation around it, and without brackets that enclose all of it or nothing.
[[nodiscard]] QString trimmedLabel(QString text);

/// What a file name, caption or cell says about a run.
struct Label {
    Params params;
    /// One of the usual names, such as "patched".
    QString variant;
    /// What else may tell the run from others. Empty for "run 2" or "results".
    QString rest;
};

enum class LabelKind {
    Text,
    /// Takes short forms such as `c16` as well.
    FileName
};

[[nodiscard]] Label readLabel(const QString& text, LabelKind kind = LabelKind::Text);

/// Labels from the outermost to the innermost, added up.
struct Caption {
    Params params;
    QString variant;
    QStringList labels;

    void add(const Label& label);
};

/// Follows the headings and sentences of a text, to say what the next run is called.
class Captions {
public:
    void see(const QString& line);
    [[nodiscard]] Caption current() const;
    /// The last lines and the headings, the nearest first.
    [[nodiscard]] QStringList nearby() const;

private:
    std::array<QString, 6> m_headings;
    QStringList m_recent;
};

/// Whether a line is one that a person wrote, not a rule, a fence or a tool's chatter.
[[nodiscard]] bool isProse(const QString& line);

} // namespace benchscope::reading
