#pragma once

#include "core/import/evidence/evidence.h"
#include "core/import/source/warnings.h"
#include "core/import/words/stamp.h"

namespace benchscope::reading {

/// What a column's values are.
enum class SampleKind {
    Level,
    /// A running total, whose lane is its growth per second.
    Counter,
    /// A counter if its values behave like one.
    Unknown
};

/// Collects the rows of one file of monitoring, in any order of time.
class SampleSheet {
public:
    using KindOf = std::function<SampleKind(const QString& column)>;

    /// `values` follow `columns`, and go to the lanes `GROUP.COLUMN`. NaN stands for one that is missing.
    [[nodiscard]] Result<void> add(const Stamp& stamp, const QString& group, const QStringList& columns,
                                   std::span<const double> values, qint64 line);
    void noteUnreadable(qint64 line) { m_unreadable.add(line); }

    /// The usual time between two rows of a group; nothing if none has two.
    [[nodiscard]] std::optional<double> stepS() const;
    [[nodiscard]] qint64 unreadableLines() const { return m_unreadable.count; }
    [[nodiscard]] qint64 rows() const { return m_rows; }

    /// One recording, and the lines that were left out. Without `kindOf`, all columns are levels.
    [[nodiscard]] Result<Evidence> finish(const QString& path, const KindOf& kindOf = {});

private:
    struct Group {
        QString name;
        QStringList columns;
        std::vector<double> monthFirst;
        std::vector<double> dayFirst;
        /// A list for each column.
        std::vector<std::vector<double>> values;
    };

    Group& groupFor(const QString& name, const QStringList& columns);
    [[nodiscard]] Result<double> settleOrderOfDates();
    [[nodiscard]] qint64 sortByTime();

    std::vector<Group> m_groups;
    QMultiHash<QString, std::size_t> m_byName;
    std::optional<QString> m_zone;
    QString m_start;
    qint64 m_rows = 0;
    qint64 m_lanes = 0;
    std::size_t m_values = 0;
    UnreadableLines m_unreadable;
};

} // namespace benchscope::reading
