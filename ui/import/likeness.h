#pragma once

#include "core/data/run.h"

namespace benchscope {

/// What new runs are to those that the study has.
enum class Relation { NewVariant, Repeats, OwnGroup };

/// How new runs stand to a study, and the names that suggest themselves.
struct Likeness {
    /// For each new run, whether the study has its very figures.
    std::vector<bool> isKnown;
    /// Those that the input itself gives; an empty one stands for runs that have none.
    QStringList ownVariants;
    /// For the new runs as a group of their own. It may be empty.
    QString ownGroup;

    /// The study's runs of one group that have the same kinds of parameters.
    struct Earlier {
        int count = 0;
        /// Empty unless the runs name their experiment themselves.
        QString group;
        /// The one that came last is the last.
        QStringList variants;
        /// The ids of those without a variant.
        std::vector<qint64> unnamed;
        /// Some were measured at the same point as a new run.
        bool sharesPoint = false;
    };
    Earlier earlier;

    Relation likely = Relation::OwnGroup;
    /// For the new runs as a new variant, and for the earlier ones that have no name.
    QString newName;
    QString earlierName;
};

/// `subject` is that of a paste, and may be empty. Files have none.
[[nodiscard]] Likeness likenessOf(const Runs& fresh, const Runs& study, const std::optional<QString>& subject);

/// The subject line among the first lines of a mail, without "Re:"; empty if there is none.
[[nodiscard]] QString subjectLine(const QStringList& lines);

} // namespace benchscope
