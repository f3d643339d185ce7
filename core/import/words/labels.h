#pragma once

#include "core/data/params.h"

namespace benchscope::reading {

/// The parameter that a word such as "conns" or "num_part" names.
[[nodiscard]] std::optional<QString> paramNamed(const QString& word);
[[nodiscard]] bool isQueryMode(const QString& word);
/// Whether the whole text is a name that people give to one side of a comparison: "master", "before", "PG 16".
[[nodiscard]] bool isVariantName(const QString& text);
[[nodiscard]] bool isCommitHash(const QString& text);
/// Without the punctuation around it, and without brackets that enclose all of it or nothing.
[[nodiscard]] QString trimmedLabel(QString text);

/// `Label::rest` is left empty where it would be longer.
inline constexpr qsizetype longestLabel = 60;

/// What a file name, caption or cell says about a run.
struct Label {
    Params params;
    /// One of the usual names, such as "patched".
    QString variant;
    /// What else may tell the run from others. Empty for "run 2" or "results", and "2" for "test 2".
    QString rest;
    /// The 2 of "run 2".
    std::optional<int> runNumber;
};

enum class LabelKind {
    Text,
    /// Takes short forms such as `c16` as well.
    FileName
};

[[nodiscard]] Label readLabel(const QString& text, LabelKind kind = LabelKind::Text);

} // namespace benchscope::reading
