#include "core/import/table/table_runs.h"

#include "core/data/text.h"
#include "core/import/source/limits.h"
#include "core/import/table/figures.h"
#include "core/import/table/row_positions.h"

#include <cmath>
#include <set>

namespace benchscope::reading {

namespace {

using Role = Heading::Role;

/// The columns of a wide table that make one run: their qualifier and their repeat.
using Group = std::pair<QString, QString>;

/// What a column is to the runs of one group.
struct ColumnUse {
    std::size_t column = 0;
    /// The name of its figure.
    QString key;
    /// No other group has it.
    bool isOwn = false;
};

bool isFigure(const Heading& heading) {
    return heading.role == Role::Figure || heading.role == Role::OtherFigure;
}

/// A label that names a run: its parameters, and the rest as its variant.
void applyLabel(const QString& text, Run& run) {
    const Label label = readLabel(text, LabelKind::FileName);
    run.params.insert(label.params.begin(), label.params.end());
    // With nothing taken out of it, it stays as it was written.
    const bool isName = !label.rest.isEmpty() || text.size() > longestLabel;
    QString variant = label.params.empty() && isName ? text : label.rest;
    if (variant.isEmpty() && isQueryMode(text)) {
        variant = text;
    }
    if (!variant.isEmpty()) {
        const auto known = textParam(run.params, param::variant);
        run.params[param::variant] = known ? *known + ", " + variant : variant;
    }
}

/// Busy clients obey Little's law, clients = tps × latency, so a miss by a factor of 1000 is a wrong unit.
bool missesByAThousand(const Run& run) {
    const auto clients = numberParam(run.params, param::clients);
    if (!(clients > 0 && run.tps > 0 && run.latencyAvgMs > 0)) {
        return false;
    }
    const double decades = std::log10(*run.tps * *run.latencyAvgMs / 1000 / *clients);
    return std::abs(std::abs(decades) - 3) < 0.05;
}

class RowReader {
public:
    RowReader(const ResultTable& table, const Grid& grid, const Candidate& model)
        : m_table(table), m_model(model), m_figures(table, grid.separator), m_line(grid.line) {
        findGroups();
        shareOutColumns();
        grid.misfits.list(m_evidence.leftOut, model.source.path);
        if (grid.cutOffLine) {
            leaveOut(*grid.cutOffLine, Tr::tr("the row is cut off"));
        }
    }

    Result<Evidence> read(Meter& meter) {
        if (m_table.rows.size() * (m_table.positions.empty() ? m_groups.size() : 1) > limit::runs) {
            return tooManyRuns();
        }

        readRows();
        TRY(joinPositionedRows(meter));
        listUnusedColumns();

        std::vector<Warning> warnings;
        m_unreadable.report(warnings, m_model.source.path);
        m_unreadable.list(m_evidence.leftOut, m_model.source.path);
        if (m_figures.doubt()) {
            warn(warnings, *m_figures.doubt());
        }

        std::vector<Candidate>& runs = m_evidence.runs;
        const auto misses = [](const Candidate& found) { return missesByAThousand(found.run); };
        if (!m_table.isExport && runs.size() > 1 && std::ranges::all_of(runs, misses)) {
            warn(warnings, warningOf(Reason::UnitOffByThousand));
        }
        for (Candidate& found : runs) {
            warn(found.run.warnings, warnings);
        }
        return std::move(m_evidence);
    }

private:
    void leaveOut(qint64 line, const QString& reason) {
        m_evidence.leftOut.push_back({.cause = reason, .file = m_model.source.path, .line = line});
    }

    void readRows() {
        for (std::size_t row = 0; row < m_table.rows.size(); ++row) {
            m_isDerived.push_back(isDerived(row));
        }
        if (endsWithTotal()) {
            m_isDerived.back() = true;
        }

        const bool allDerived = std::ranges::find(m_isDerived, false) == m_isDerived.end();
        for (std::size_t row = 0; row < m_table.rows.size(); ++row) {
            if (m_isDerived[row] && !allDerived) {
                leaveOut(m_table.rows[row].line, Tr::tr("the row is an average, a total or a ratio of the others"));
            } else if (isNoSetup(row)) {
                m_unreadable.add(m_table.rows[row].line);
            } else if (!readRow(row) && !readFailedNight(row) && m_lastUnreadable != row) {
                leaveOut(m_table.rows[row].line, Tr::tr("the row has no figure"));
            }
        }
    }

    /// Tells whether it has a figure.
    bool readRow(std::size_t row) {
        repeatSettings(row);
        bool hasFigure = false;
        for (std::size_t group = 0; group < m_groups.size(); ++group) {
            auto found = readRun(row, group);
            hasFigure = hasFigure || found;
            if (found && m_table.positions.empty()) {
                m_evidence.runs.push_back(std::move(*found));
            } else if (found) {
                const auto& [run, position] = m_table.positions[row];
                m_positioned[{run, group}].push_back({std::move(*found), position});
            }
        }
        return hasFigure;
    }

    /// A night without a figure is one that failed, and a gate has to know. Between variants, it may just not have run.
    bool readFailedNight(std::size_t row) {
        Candidate found = m_model;
        found.line = m_table.rows[row].line;
        for (const ColumnUse& use : m_uses.front()) {
            if (!isFigure(m_table.columns[use.column].heading)) {
                readSetting(use.column, m_settingRows[use.column], found);
            }
        }
        if (found.run.provenance.date.isEmpty() || m_isWide || found.run.params.contains(param::variant)) {
            return false;
        }

        found.run.failure = Tr::tr("the row has no figure");
        m_evidence.runs.push_back(std::move(found));
        return true;
    }

    Result<void> joinPositionedRows(Meter& meter) {
        for (const auto& [key, rows] : m_positioned) {
            auto found = m_table.has(Role::Time) ? runOfMoments(rows) : runOfPercentiles(rows);
            if (!found) {
                leaveOut(m_line, found.error().cause);
                continue;
            }

            if (const auto& timeline = found->run.timeline) {
                TRY(meter.countTimeline(static_cast<double>(timeline->tps.size()), std::ssize(rows)));
            }
            m_evidence.runs.push_back(std::move(*found));
        }
        return {};
    }

    void listUnusedColumns() {
        if (m_evidence.runs.empty()) {
            return;
        }

        for (const Column& column : m_table.columns) {
            const Heading& heading = column.heading;
            QString reason = column.whyLeftOut;
            if (heading.role == Role::Counter) {
                reason = Tr::tr("it only numbers the rows, or gives no day");
            } else if (m_table.has(Role::Time) && isFigure(heading) && heading.key != figure::tps &&
                       heading.key != figure::latencyAvg) {
                reason = Tr::tr("a timeline has only tps and the average latency");
            }

            if (!reason.isEmpty()) {
                leaveOut(m_line, fill(Tr::tr("column \"%1\": %2"), column.title, reason));
            }
        }
    }

    /// A qualifier names a variant only if some result has more than one column.
    void findGroups() {
        std::map<QString, std::vector<Group>> byResult;
        for (const Column& column : m_table.columns) {
            if (column.heading.isResult()) {
                byResult[column.heading.key].push_back({column.heading.qualifier, column.heading.repeat});
            }
        }

        const auto tps = byResult.find(figure::tps);
        std::set<Group> wanted;
        for (const auto& [key, groups] : byResult) {
            // Beside one tps column, several kinds of latency all describe the same run.
            if (groups.size() > 1 && (tps == byResult.end() || tps->second.size() > 1)) {
                wanted.insert(groups.begin(), groups.end());
            }
        }

        for (const Column& column : m_table.columns) {
            const Group group{column.heading.qualifier, column.heading.repeat};
            if (column.heading.isResult() && wanted.erase(group) > 0) {
                m_groups.push_back(group);
            }
        }

        m_isWide = !m_groups.empty();
        if (!m_isWide) {
            m_groups.emplace_back();
            const auto only = byResult.size() == 1 ? byResult.begin() : tps;
            m_onlyQualifier =
                readLabel(only == byResult.end() ? QString() : only->second.front().first, LabelKind::FileName);
        }
    }

    void shareOutColumns() {
        std::map<Group, std::size_t> numbers;
        for (const Group& group : m_groups) {
            numbers.emplace(group, numbers.size());
        }

        std::map<QString, int> keyCounts;
        std::map<QString, std::vector<std::size_t>> titled;
        for (std::size_t index = 0; const Column& column : m_table.columns) {
            keyCounts[column.heading.key] += isFigure(column.heading) ? 1 : 0;
            titled[column.title].push_back(index++);
        }

        m_uses.resize(m_groups.size());
        for (std::size_t index = 0; index < m_table.columns.size(); ++index) {
            const Column& column = m_table.columns[index];
            const Heading& heading = column.heading;
            const Group own{heading.qualifier, heading.repeat};
            if (const auto owner = numbers.find(own); owner != numbers.end() && isFigure(heading)) {
                m_uses[owner->second].push_back({.column = index, .key = heading.key, .isOwn = true});
                continue;
            }

            const bool keepsKey = own == Group() || heading.role == Role::OtherFigure ||
                                  (keyCounts.at(heading.key) == 1 && heading.isResult());
            const ColumnUse shared{.column = index, .key = keepsKey ? heading.key : keyOf(column.title)};

            // Tables that stand side by side each have their own column of a setting.
            const std::vector<std::size_t>& namesakes = titled.at(column.title);
            const bool isForAll = !m_isWide || isFigure(heading) || column.title.isEmpty();
            for (std::size_t group = 0; group < m_groups.size(); ++group) {
                if (isForAll || namesakes[group * namesakes.size() / m_groups.size()] == index) {
                    m_uses[group].push_back(shared);
                }
            }
        }
    }

    [[nodiscard]] bool isDerived(std::size_t row) {
        if (m_table.isExport) {
            return false;
        }

        for (const Column& column : m_table.columns) {
            const QString& cell = column.cells[static_cast<qsizetype>(row)];
            if (column.heading.isResult() && !isMissing(cell)) {
                const auto quantity = quantityIn(cell);
                return quantity && (quantity->unit == "%" || quantity->unit == "x" || quantity->unit == "×");
            }
            if (!isFigure(column.heading) && !cell.isEmpty() && !cell.front().isDigit() && isDerivedLabel(cell)) {
                // A set-up may well be called "std" or "max".
                static const QStringList shortNames{"std", "sd", "min", "max", "sum"};
                return !shortNames.contains(cell, Qt::CaseInsensitive) || followsFromRowsAbove(row);
            }
        }
        return false;
    }

    /// Whether its first result is the least, the greatest, the sum or the deviation of some rows above it.
    bool followsFromRowsAbove(std::size_t row) {
        constexpr std::size_t mostRows = 100;
        const auto& columns = m_table.columns;
        const auto result = std::ranges::find_if(columns, [](const Column& of) { return of.heading.isResult(); });
        const auto column = static_cast<std::size_t>(result - columns.begin());
        const auto stated = result == columns.end() ? std::nullopt : m_figures.read(column, row);

        double count = 0;
        double sum = 0;
        double squares = 0;
        for (std::size_t above = row; stated && above > 0 && row - above < mostRows; --above) {
            const auto value = m_isDerived[above - 1] ? std::nullopt : m_figures.read(column, above - 1);
            count += value ? 1 : 0;
            sum += value.value_or(0);
            squares += std::pow(value.value_or(0), 2);

            const double spread = std::max(0.0, squares - sum * sum / std::max(count, 1.0));
            const std::array statistics{sum, std::sqrt(spread / std::max(count, 1.0)),
                                        std::sqrt(spread / std::max(count - 1, 1.0))};
            const auto isStated = [&](double statistic) {
                return std::abs(statistic - *stated) <= lastDigitOf(*stated);
            };
            if (value == stated || (count > 1 && std::ranges::any_of(statistics, isStated))) {
                return true;
            }
        }
        return !stated;
    }

    /// A last row with no label may hold the sum of the others.
    bool endsWithTotal() {
        const auto& columns = m_table.columns;
        const auto result = std::ranges::find_if(columns, [](const Column& of) { return of.heading.isResult(); });
        const auto isBlankAtEnd = [](const Column& of) { return of.cells.back().isEmpty(); };
        if (m_table.isExport || m_table.rows.size() < 3 || result == columns.end() || result == columns.begin() ||
            !std::all_of(columns.begin(), result, isBlankAtEnd)) {
            return false;
        }

        const auto column = static_cast<std::size_t>(result - columns.begin());
        double sum = 0;
        for (std::size_t row = 0; row + 1 < m_table.rows.size(); ++row) {
            sum += m_figures.read(column, row).value_or(0);
        }
        return std::abs(m_figures.read(column, m_table.rows.size() - 1).value_or(0) - sum) < sum / 1000;
    }

    /// A row that is commented out, or a footer that has a word where the others have their number of clients.
    [[nodiscard]] bool isNoSetup(std::size_t row) const {
        const Column& first = m_table.columns.front();
        const QString& cell = first.cells[static_cast<qsizetype>(row)];
        const bool isWord = !isMissing(cell) && std::ranges::none_of(cell, [](QChar c) { return c.isDigit(); });
        return !m_table.isExport && m_beginsWithNumbers &&
               (cell.startsWith(u'#') || (isWord && first.heading.key == param::clients));
    }

    /// People leave out the first settings of a row where they are the same as above, and so do merged cells.
    void repeatSettings(std::size_t row) {
        bool repeats = !m_table.isExport;
        for (std::size_t index = 0; index < m_table.columns.size(); ++index) {
            const Column& column = m_table.columns[index];
            const QString& cell = column.cells[static_cast<qsizetype>(row)];
            repeats = repeats && cell.isEmpty() && column.heading.role == Role::Param;
            if (!repeats) {
                m_settingRows[index] = row;
            }
        }
    }

    std::optional<Candidate> readRun(std::size_t row, std::size_t group) {
        Candidate found = m_model;
        found.line = m_table.rows[row].line;
        found.caption.add(readLabel(m_table.rows[row].section));
        found.caption.add(m_onlyQualifier);
        bool hasOwnFigure = false;
        for (const ColumnUse& use : m_uses[group]) {
            if (!isFigure(m_table.columns[use.column].heading)) {
                readSetting(use.column, m_settingRows[use.column], found);
            } else if (readFigure(use.column, row, use.key, found.run)) {
                hasOwnFigure = hasOwnFigure || use.isOwn || !m_isWide;
            }
        }

        if (const auto& [qualifier, repeat] = m_groups[group]; !qualifier.isEmpty()) {
            applyLabel(qualifier, found.run);
        }
        if (found.run.name == describe(found.run.params)) {
            found.run.name.clear();
        }
        return hasOwnFigure || m_table.isExport ? std::optional(std::move(found)) : std::nullopt;
    }

    bool readFigure(std::size_t column, std::size_t row, const QString& key, Run& run) {
        if (isMissing(m_table.columns[column].cells[static_cast<qsizetype>(row)])) {
            return false;
        }

        const auto value = m_figures.read(column, row);
        if (value) {
            setFigure(run, key, *value);
        } else if (m_table.columns[column].heading.role == Role::Figure && m_lastUnreadable != row) {
            m_lastUnreadable = row;
            m_unreadable.add(m_table.rows[row].line);
        }
        return value.has_value();
    }

    void readSetting(std::size_t column, std::size_t row, Candidate& found) {
        const Heading& heading = m_table.columns[column].heading;
        const QString& cell = m_table.columns[column].cells[static_cast<qsizetype>(row)];
        if (cell.isEmpty() || (!m_table.isExport && isMissing(cell) && !cell.front().isLetter())) {
            return;
        }
        if (heading.role == Role::Remark) {
            readRemark(heading.key, cell, found);
        } else if (heading.role != Role::Param) {
            return;
        } else if (m_table.isExport) {
            found.run.params[heading.key] = paramValue(heading.key, cell);
        } else if (heading.key == param::variant) {
            applyLabel(cell, found.run);
        } else {
            found.run.params[heading.key] = valueOf(column, row, cell);
        }
    }

    ParamValue valueOf(std::size_t column, std::size_t row, const QString& cell) {
        const Column& of = m_table.columns[column];
        if (of.heading.key == param::queryMode) {
            return cell.toLower();
        }

        // "16 clients" and "1,000" are numbers; "4GB", a version "12.10" and a commit "0012345" are not.
        constexpr qsizetype shortestCommit = 6;
        const auto quantity = quantityIn(cell);
        const bool isKnown = paramNamed(of.heading.key).has_value();
        const bool isPlain = quantity && quantity->number == cell && !cell.contains(u'.') &&
                             !(cell.startsWith(u'0') && cell.size() >= shortestCommit);
        if (quantity && (isKnown || isPlain)) {
            if (const auto value = m_figures.read(column, row)) {
                return *value;
            }
        }
        if (isKnown) {
            const Label label = readLabel(cell, LabelKind::FileName);
            if (const auto named = numberParam(label.params, of.heading.key)) {
                return *named;
            }
        }
        return paramValue(of.heading.key, cell);
    }

    void readRemark(const QString& key, const QString& cell, Candidate& found) const {
        Run& run = found.run;
        if (key == "name") {
            run.name = cell;
            found.caption.add(m_table.isExport ? Label() : readLabel(cell, LabelKind::FileName));
        } else if (key == "note") {
            run.note += (run.note.isEmpty() ? "" : "; ") + cell;
        } else if (key == "origin") {
            run.origin = originFromKey(cell.toLower()).value_or(Origin::Measured);
        } else if (key == "pair") {
            run.pair = cell;
        } else if (key == "credit") {
            run.provenance.credit = cell;
        } else if (key == "failure" && m_table.isExport) {
            run.failure = cell;
        } else if (key == "excluded") {
            run.excluded = cell == "yes";
        } else if (key == "profiled") {
            run.profiled = cell == "yes";
        } else if (key == "sequential") {
            run.sequential = cell == "yes";
        } else if (key == "run_at") {
            run.provenance.date = cell;
        }
    }

    const ResultTable& m_table;
    const Candidate& m_model;
    FigureReader m_figures;
    qint64 m_line;
    Evidence m_evidence;
    std::vector<bool> m_isDerived;
    /// By their run and their group.
    std::map<std::pair<std::size_t, std::size_t>, std::vector<PositionedRow>> m_positioned;
    std::vector<Group> m_groups;
    bool m_isWide = false;
    /// What the heading of a single tps column, or of the only result, says besides, as in "TPS, 8 clients".
    Label m_onlyQualifier;
    /// For each group, the columns that its runs are read from.
    std::vector<std::vector<ColumnUse>> m_uses;
    bool m_beginsWithNumbers =
        m_table.columns.front().heading.role == Role::Param && m_table.columns.front().holdsNumbers();
    /// For each column, the row in which the current row's cell was written.
    std::vector<std::size_t> m_settingRows = std::vector<std::size_t>(m_table.columns.size());
    UnreadableLines m_unreadable;
    std::optional<std::size_t> m_lastUnreadable;
};

} // namespace

Result<Evidence> tableRuns(const ResultTable& table, const Grid& grid, const Candidate& model, Meter& meter) {
    return RowReader(table, grid, model).read(meter);
}

} // namespace benchscope::reading
