#include "core/import/table/table_runs.h"

#include "core/data/text.h"
#include "core/import/source/limits.h"
#include "core/import/table/figures.h"

#include <cmath>
#include <set>

namespace benchscope::reading {

namespace {

using Role = Heading::Role;

/// The columns of a wide table that make one run: their qualifier and their repeat.
using Group = std::pair<QString, QString>;

/// What a column is to the runs of one group.
struct Use {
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
    const bool isName = !label.rest.isEmpty() || isNumeric(text) || text.size() > longestLabel;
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
    RowReader(const ResultTable& table, Separator separator, const Found& model)
        : m_table(table), m_model(model), m_figures(table, separator) {
        findGroups();
        shareOutColumns();
    }

    Result<std::vector<Found>> read() {
        if (m_table.rows.size() * m_groups.size() > limit::runs) {
            return tooManyRuns();
        }

        std::vector<bool> derived;
        for (std::size_t row = 0; row < m_table.rows.size(); ++row) {
            derived.push_back(isDerived(row));
        }
        if (endsWithTotal()) {
            derived.back() = true;
        }

        const bool allDerived = std::ranges::find(derived, false) == derived.end();
        std::vector<Found> runs;
        for (std::size_t row = 0; row < m_table.rows.size(); ++row) {
            if (derived[row] && !allDerived) {
                continue;
            }
            if (isNoSetup(row)) {
                m_unreadable.add(m_table.rows[row].line);
                continue;
            }
            repeatSettings(row);
            for (std::size_t group = 0; group < m_groups.size(); ++group) {
                if (auto found = readRun(row, group)) {
                    runs.push_back(std::move(*found));
                }
            }
        }

        std::vector<Warning> warnings = m_table.warnings;
        m_unreadable.report(warnings, m_model.source.path);
        if (m_figures.doubt()) {
            warn(warnings, *m_figures.doubt());
        }

        const auto misses = [](const Found& found) { return missesByAThousand(found.run); };
        if (!m_table.isExport && runs.size() > 1 && std::ranges::all_of(runs, misses)) {
            warn(warnings, warningOf(Reason::UnitOffByThousand));
        }

        for (Found& found : runs) {
            warn(found.run.warnings, warnings);
        }
        return runs;
    }

private:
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
            const Use shared{.column = index, .key = keepsKey ? heading.key : keyOf(column.title)};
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

    [[nodiscard]] bool isDerived(std::size_t row) const {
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
                return true;
            }
        }
        return false;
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
            m_settingRows[index] = repeats ? m_settingRows[index] : row;
        }
    }

    std::optional<Found> readRun(std::size_t row, std::size_t group) {
        Found found = m_model;
        found.line = m_table.rows[row].line;
        found.caption.add(readLabel(m_table.rows[row].section));
        found.caption.add(m_onlyQualifier);
        bool hasOwnFigure = false;
        for (const Use& use : m_uses[group]) {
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
        } else if (m_table.columns[column].heading.role == Role::Figure &&
                   std::exchange(m_lastUnreadable, row) != row) {
            m_unreadable.add(m_table.rows[row].line);
        }
        return value.has_value();
    }

    void readSetting(std::size_t column, std::size_t row, Found& found) {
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

        // "16 clients" and "1,000" are numbers; "4GB" and a version "12.10" are not.
        const auto quantity = quantityIn(cell);
        const bool isKnown = paramNamed(of.heading.key).has_value();
        const bool isPlain = quantity && quantity->number == cell && !cell.contains(u'.');
        const auto value = quantity && (isKnown || isPlain) ? m_figures.read(column, row) : std::nullopt;
        if (const auto named = isKnown && !value
                                   ? numberParam(readLabel(cell, LabelKind::FileName).params, of.heading.key)
                                   : std::nullopt) {
            return *named;
        }
        return value ? ParamValue(*value) : paramValue(of.heading.key, cell);
    }

    void readRemark(const QString& key, const QString& cell, Found& found) const {
        Run& run = found.run;
        if (key == "name") {
            run.name = cell;
            found.caption.add(m_table.isExport ? Label() : readLabel(cell, LabelKind::FileName));
        } else if (key == "note") {
            run.note += (run.note.isEmpty() ? "" : "; ") + cell;
        } else if (key == "#") {
            found.rowNumber = cell;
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
        }
    }

    const ResultTable& m_table;
    const Found& m_model;
    FigureReader m_figures;
    std::vector<Group> m_groups;
    bool m_isWide = false;
    /// What the heading of a single tps column, or of the only result, says besides, as in "TPS, 8 clients".
    Label m_onlyQualifier;
    /// For each group, the columns that its runs are read from.
    std::vector<std::vector<Use>> m_uses;
    bool m_beginsWithNumbers =
        m_table.columns.front().heading.role == Role::Param && m_table.columns.front().holdsNumbers();
    /// For each column, the row in which the current row's cell was written.
    std::vector<std::size_t> m_settingRows = std::vector<std::size_t>(m_table.columns.size());
    UnreadableLines m_unreadable;
    std::optional<std::size_t> m_lastUnreadable;
};

} // namespace

Result<std::vector<Found>> tableRuns(const ResultTable& table, Separator separator, const Found& model) {
    return RowReader(table, separator, model).read();
}

} // namespace benchscope::reading
