#pragma once

#include "core/bench/experiment/editable_text.h"
#include "core/bench/experiment/named_builds.h"

namespace benchscope {

/// What a user wants to know, and the experiment that answers it.
struct RunQuestion {
    /// Also the name of its experiment.
    QString id;
    QString name;
    QString sentence;
    /// The keys that the form asks for. A key that ends in a dot stands for its table.
    QStringList keys;
    /// The key that must have values, if the question has one.
    QString sweptKey;
    qsizetype leastBuilds = 1;

    [[nodiscard]] bool makesOwnBuilds() const { return keys.contains(bench::sourceKey); }
};

/// The id of the last question, whose experiment is a file of the user's.
inline const QString fileQuestion = QStringLiteral("file");

[[nodiscard]] std::vector<RunQuestion> runQuestions();

/// The experiment of any other question, with its `[quick]` table.
[[nodiscard]] bench::ExperimentSource originalOf(const QString& questionId);
/// The text that such a question starts with: the quick values are written into it, in place of that table.
[[nodiscard]] bench::ExperimentSource firstDraftOf(const QString& questionId);

enum class SweepLength { Quick, Thorough };

/// Gives the keys of the original's `[quick]` table the values that they have there, or else in its main table.
[[nodiscard]] Result<void> setLength(bench::EditableText& text, const bench::ExperimentSource& original,
                                     SweepLength length);

} // namespace benchscope
