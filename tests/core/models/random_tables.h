#pragma once

#include "core/models/routing.h"

#include <QStringList>

#include <random>
#include <set>

namespace benchscope::test {

/// One level of a table, in the model's spelling and in SQL.
struct Level {
    QString strategy;
    QStringList columns;
    QStringList bounds;
    QStringList clauses;

    void add(const QString& bound, const QString& clause) {
        bounds << bound;
        clauses << (bound == "default" ? "DEFAULT" : "FOR VALUES " + clause);
    }
};

/// A statement's condition, likewise.
struct Where {
    QStringList model;
    QStringList clauses{"true"};
    QStringList values;

    void compare(const QString& columnAndOperator, int value) {
        values << QString::number(value);
        clauses << QString("%1 $%2").arg(columnAndOperator).arg(values.size());
    }
};

/// Bounds and keys are small, so that they often meet.
class Dice {
public:
    Dice(unsigned seed, int version) : m_engine(seed), m_version(version) {}

    int below(int end) { return static_cast<int>(m_engine() % static_cast<unsigned>(end)); }
    int small() { return below(9) - 4; }

    QString value() {
        const int kind = below(8);
        return kind == 0 ? "NULL" : QString::number(kind == 1 ? static_cast<qint64>(m_engine()) : small());
    }

    Level level(const QString& prefix, int mostColumns) {
        Level level{.strategy = QStringList{"range", "range", "list", "hash"}.at(below(m_version > 10 ? 4 : 3))};
        for (int count = level.strategy == "list" ? 1 : 1 + below(mostColumns); count > 0; --count) {
            level.columns << prefix + QString::number(count);
        }
        while (level.bounds.isEmpty()) {
            if (level.strategy == "range") {
                addRanges(level);
            } else if (level.strategy == "list") {
                addLists(level);
            } else {
                addHashes(level);
            }
        }
        if (level.strategy != "hash" && m_version > 10 && below(2) == 0) {
            level.add("default", {});
        }
        return level;
    }

    Where where(const QStringList& columns) {
        Where where;
        for (const QString& column : columns) {
            const int kind = below(10);
            const int low = small();
            const int high = low + 1 + below(4);
            if (kind < 4) {
                where.model << QString::number(low);
                where.compare(column + " =", low);
            } else if (kind < 8) {
                where.model << QString("%1..%2").arg(kind == 4 ? "MIN" : QString::number(low),
                                                     kind == 5 ? "MAX" : QString::number(high));
                if (kind != 4) {
                    where.compare(column + " >=", low);
                }
                if (kind != 5) {
                    where.compare(column + " <", high);
                }
            } else {
                where.model << (kind == 8 ? "NULL" : "*");
                where.clauses << (kind == 8 ? column + " IS NULL" : "true");
            }
        }
        return where;
    }

private:
    static constexpr int infinite = 99;

    int boundValue() {
        if (below(6) > 0) {
            return small();
        }
        return below(2) == 0 ? -infinite : infinite;
    }

    static QString boundWord(int value) {
        if (value == infinite) {
            return "MAXVALUE";
        }
        return value == -infinite ? "MINVALUE" : QString::number(value);
    }

    void addRanges(Level& level) {
        std::set<std::vector<int>> cuts;
        for (int count = 2 + below(7); count > 0; --count) {
            std::vector<int> cut;
            while (std::ssize(cut) < level.columns.size()) {
                const bool open = !cut.empty() && std::abs(cut.back()) == infinite;
                cut.push_back(open ? cut.back() : boundValue());
            }
            cuts.insert(cut);
        }

        QString lower;
        for (const std::vector<int>& cut : cuts) {
            QStringList words;
            for (const int value : cut) {
                words << boundWord(value);
            }
            const QString upper = words.join(',');
            if (!lower.isEmpty() && below(4) > 0) {
                level.add(QString(lower + ".." + upper).replace(',', ':'),
                          QString("FROM (%1) TO (%2)").arg(lower, upper));
            }
            lower = upper;
        }
    }

    void addLists(Level& level) {
        std::map<int, QStringList> lists;
        for (const char* value : {"NULL", "-3", "-2", "-1", "0", "1", "2", "3"}) {
            lists[below(5)] << value;
        }
        lists.erase(0);
        for (const auto& [child, values] : lists) {
            level.add(values.join(' '), QString("IN (%1)").arg(values.join(',')));
        }
    }

    /// Some remainders are split in two, and some are missing.
    void addHashes(Level& level) {
        const int base = 1 + below(5);
        for (int first = 0; first < base; ++first) {
            const int modulus = base * (1 + below(2));
            for (int remainder = first; remainder < modulus && below(8) > 0; remainder += base) {
                level.add(QString::number(remainder) + '%' + QString::number(modulus),
                          QString("WITH (MODULUS %1, REMAINDER %2)").arg(modulus).arg(remainder));
            }
        }
    }

    std::mt19937_64 m_engine;
    int m_version;
};

/// A random table `t`, whose leaves are named `p_` and then as the model names them.
struct Table {
    QStringList columns;
    QString sql;
    QString description;
    Result<PartitionLayout> layout;

    explicit Table(Dice& dice) {
        const bool twoLevels = dice.below(3) == 0;
        const Level top = dice.level("a", twoLevels ? 1 : 3);
        const Level below = twoLevels ? dice.level("b", 2) : Level();
        columns = top.columns + below.columns;
        const auto partitionBy = [](const Level& level) {
            return QString(" PARTITION BY %1 (%2)").arg(level.strategy, level.columns.join(','));
        };
        const auto nameOf = [](const Level& level, qsizetype i) {
            return '_' + (level.bounds[i] == "default" ? "default" : QString::number(i));
        };

        sql = QString("DROP TABLE IF EXISTS t; CREATE TABLE t (%1 bigint, v int)%2;")
                  .arg(columns.join(" bigint, "), partitionBy(top));
        for (qsizetype i = 0; i < top.bounds.size(); ++i) {
            const QString child = 'p' + nameOf(top, i);
            const bool again = twoLevels && top.bounds[i] != "default";
            sql += QString("CREATE TABLE %1 PARTITION OF t %2%3;")
                       .arg(child, top.clauses[i], again ? partitionBy(below) : "");
            for (qsizetype j = 0; again && j < below.bounds.size(); ++j) {
                sql += QString("CREATE TABLE %1 PARTITION OF %2 %3;")
                           .arg(child + nameOf(below, j), child, below.clauses[j]);
            }
        }

        const QString strategy = top.strategy + (twoLevels ? '/' + below.strategy : "");
        const QString bounds = top.bounds.join(';') + (twoLevels ? '/' + below.bounds.join(';') : "");
        description = strategy + ' ' + bounds + " with ";
        layout = parseLayout(strategy, bounds, static_cast<std::size_t>(columns.size()));
    }

    [[nodiscard]] QString tableOf(const Leaf& leaf) const { return "p_" + layout->nameOf(leaf).replace('/', '_'); }
};

} // namespace benchscope::test
