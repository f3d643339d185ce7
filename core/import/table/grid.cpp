#include "core/import/table/grid.h"

#include "core/import/source/limits.h"
#include "core/import/table/heading.h"
#include "core/import/table/units.h"
#include "core/import/words/labels.h"
#include "core/import/words/numbers.h"

#include <QRegularExpression>

namespace benchscope::reading {

namespace {

using Lines = std::span<const Line>;

qsizetype filledCells(const QStringList& cells) {
    return cells.size() - cells.count(QString());
}

qsizetype numericCells(const QStringList& cells) {
    return std::ranges::count_if(cells, isNumeric);
}

/// Up to the last cell that is not empty.
qsizetype extent(const QStringList& cells) {
    const auto last = std::find_if(cells.rbegin(), cells.rend(), [](const QString& cell) { return !cell.isEmpty(); });
    return cells.rend() - last;
}

bool hasDuplicates(QStringList cells) {
    cells.removeAll(QString());
    return cells.removeDuplicates() > 0;
}

bool isUnitOfTime(const QString& cell) {
    return millisecondsIn(trimmedLabel(cell)).has_value();
}

/// A caption for the rows below: one cell alone, or words that end in a colon.
bool isSection(const QStringList& cells, const Line& line) {
    return filledCells(cells) == 1 && !cells.front().isEmpty() && !isNumeric(cells.front()) &&
           (cells.size() > 1 || line.text.endsWith(u':'));
}

/// Collects the rows under a header for as long as they fit it.
class GridBuilder {
public:
    GridBuilder(const Splitter& splitter, Separator separator, Lines lines)
        : m_splitter(splitter), m_all(lines), m_rest(lines),
          m_grid{.header = splitter.takeRow(m_rest), .separator = separator, .line = lines.front().number} {}

    std::optional<Grid> build() {
        if (filledCells(m_grid.header) < (m_splitter.isExplicit() ? 1 : 2) || m_grid.header.size() < 2 ||
            m_grid.header.size() > limit::columns) {
            return std::nullopt;
        }

        while (!m_rest.empty() && takeLine()) {
        }
        if (!m_hasNumber) {
            return std::nullopt;
        }
        dropEmptyColumns();
        return std::move(m_grid);
    }

private:
    /// Tells whether the table may go on.
    bool takeLine() {
        constexpr std::size_t mostRowsWithoutNumber = 12;
        const Line& line = m_rest.front();
        if (isRule(line.text)) {
            m_rest = m_rest.subspan(1);
            m_afterBreak = m_afterBreak && !m_grid.rows.empty();
            return countIdle(1);
        }

        QStringList cells = m_splitter.takeRow(m_rest);
        if (filledCells(cells) == 0) {
            m_afterBreak = true;
            return countIdle(1);
        }
        if (line.text.contains(u"```") || line.text.startsWith(u"-[ RECORD") || isAnotherHeader(cells) ||
            (!m_splitter.isExplicit() && cells.contains(u"|"))) {
            return false;
        }
        if (m_grid.rows.empty() && filledCells(m_grid.header) > 1 && isSection(cells, line)) {
            return passOver(cells, line);
        }

        if (m_grid.rows.empty() && m_pending.count == 0 && isLoneSetting(cells)) {
            m_pending.add(line.number);
            return true;
        }
        if (m_grid.rows.empty() && !settleHeader(cells)) {
            return m_headerJoined && cells.isEmpty();
        }

        if (statesSetting(cells, line)) {
            m_afterBreak = true;
            return passOver(cells, line);
        }
        if (fits(cells)) {
            return addRow(std::move(cells), line) && (m_hasNumber || m_grid.rows.size() < mostRowsWithoutNumber);
        }
        return m_hasNumber && passOver(cells, line);
    }

    /// The first run may have failed, and left only its setting.
    [[nodiscard]] bool isLoneSetting(const QStringList& cells) const {
        if (m_grid.separator == Separator::Bar || m_grid.separator == Separator::Tab) {
            return false;
        }
        return cells.size() < extent(m_grid.header) && isNumeric(cells.front()) && numericCells(cells) == 1 &&
               numericCells(m_grid.header) == 0;
    }

    /// As where two files were joined, whose columns may come in another order.
    [[nodiscard]] bool isAnotherHeader(const QStringList& cells) const {
        if (!m_hasNumber || numericCells(cells) > 0) {
            return cells == m_grid.header && numericCells(cells) < filledCells(cells);
        }

        const auto isHeading = [&](const QString& cell) {
            return !cell.isEmpty() &&
                   (m_grid.header.contains(cell, Qt::CaseInsensitive) || readHeading(cell).isResult());
        };
        return std::ranges::any_of(cells.sliced(1), isHeading);
    }

    /// Looks at the first line under the header. Empties `cells` if they are the header's second line.
    bool settleHeader(QStringList& cells) {
        QStringList& header = m_grid.header;
        if (!m_splitter.isExplicit() && cells.size() == header.size() + 1 &&
            (!isNumeric(cells.front()) || numbersItsRows(m_all[0].text, m_all[1].text))) {
            header.prepend(QString());
        }

        const bool continuesHeader =
            numericCells(cells) == 0 && cells.size() == header.size() && !m_headerJoined && !m_afterBreak &&
            (cells.front().isEmpty() || cells.back().startsWith(u'(') || std::ranges::any_of(cells, isUnitOfTime) ||
             (hasDuplicates(cells) && hasDuplicates(header)));
        if (continuesHeader && filledCells(header) > 1) {
            QString group;
            for (qsizetype column = 0; column < header.size(); ++column) {
                group = header[column].isEmpty() && !cells[column].isEmpty() ? group : header[column];
                header[column] = (group + u' ' + (cells[column] == "-" ? QString() : cells[column])).trimmed();
            }
            m_headerJoined = true;
            cells.clear();
            return false;
        }

        // A title fills few of the cells above the real header.
        const bool isTitle = filledCells(header) < filledCells(cells) - (numericCells(cells) > 0 ? 1 : 0) &&
                             (numericCells(cells) == 0 || filledCells(header) * 2 <= filledCells(cells));
        return !isTitle && (m_grid.separator == Separator::Bar || m_grid.separator == Separator::Tab ||
                            cells.size() >= extent(header));
    }

    /// Under rows of numbers alone, "scale 1000" is a caption, even though it has as many cells.
    [[nodiscard]] bool statesSetting(const QStringList& cells, const Line& line) const {
        return cells.size() == 2 && !m_splitter.isExplicit() && numericCells(cells) == 1 && !m_grid.rows.empty() &&
               numericCells(m_grid.rows.back().cells) == 2 && !readLabel(line.text).params.empty();
    }

    [[nodiscard]] bool fits(const QStringList& cells) const {
        const qsizetype width = m_grid.header.size();
        if (filledCells(cells) == 1 && !isNumeric(cells[extent(cells) - 1]) && (m_hasNumber || cells.size() == 1)) {
            return false;
        }
        if (!m_splitter.isExplicit()) {
            qsizetype needed = m_hasNumber ? 1 : 0;
            if (m_grid.separator == Separator::Space) {
                needed = (width + 2) / 3;
            }
            return cells.size() == width && numericCells(cells) >= needed;
        }

        const bool isWhole = cells.size() >= extent(m_grid.header);
        const bool mayBeShort = m_grid.separator != Separator::Comma && m_grid.separator != Separator::Semicolon;
        return cells.size() > 1 && extent(cells) <= width &&
               (isWhole || (!m_afterBreak && (mayBeShort || numericCells(cells) > 0)));
    }

    bool addRow(QStringList cells, const Line& line) {
        const bool hasNumber = numericCells(cells) > 0;
        const bool headsTable = !m_rest.empty() && isRule(m_rest.front().text) && !m_grid.rows.empty() &&
                                (m_rest.size() > 1 && m_rest[1].text.contains(u'|'));
        if ((m_afterBreak || m_pending.count > 0) && (!hasNumber || headsTable)) {
            return false;
        }

        const bool isShort = cells.size() < extent(m_grid.header);
        if (isShort && line.unterminated) {
            m_grid.cutOffLine = line.number;
        } else {
            if (isShort) {
                m_grid.shortRows.add(line.number);
            }
            cells.resize(m_grid.header.size());
            m_grid.rows.push_back({std::move(cells), line.number, m_section});
        }

        m_hasNumber = m_hasNumber || hasNumber;
        m_grid.misfits.add(std::exchange(m_pending, {}));
        markEnd();
        return m_grid.rows.size() <= limit::runs;
    }

    /// A line that is no row: a damaged one, a caption for the next rows, or the text after the table.
    bool passOver(const QStringList& cells, const Line& line) {
        if (!m_afterBreak && m_pending.count == 0 && numericCells(cells) * 2 > cells.size()) {
            if (line.unterminated && cells.size() < m_grid.header.size()) {
                m_grid.cutOffLine = line.number;
            } else {
                m_grid.misfits.add(line.number);
            }
            markEnd();
            return true;
        }

        const bool isCaption = isSection(cells, line);
        if (isCaption || m_afterBreak) {
            m_section = cells.join(u' ').trimmed();
        } else {
            m_pending.add(line.number);
        }
        m_afterBreak = m_afterBreak || isCaption;
        return countIdle(3);
    }

    /// Counts a line that is no row, where text weighs more than a blank or a rule. Tells whether the table may go on.
    bool countIdle(int weight) {
        constexpr int endOfTable = 8;
        m_idleness += weight;
        return m_idleness < endOfTable;
    }

    void markEnd() {
        m_grid.length = m_all.size() - m_rest.size();
        m_afterBreak = false;
        m_idleness = 0;
    }

    void dropEmptyColumns() {
        for (qsizetype column = m_grid.header.size() - 1; column >= 0; --column) {
            const auto isEmpty = [&](const GridRow& row) { return row.cells[column].isEmpty(); };
            if (m_grid.header[column].isEmpty() && std::ranges::all_of(m_grid.rows, isEmpty)) {
                m_grid.header.removeAt(column);
                for (GridRow& row : m_grid.rows) {
                    row.cells.removeAt(column);
                }
            }
        }
    }

    const Splitter& m_splitter;
    Lines m_all;
    Lines m_rest;
    Grid m_grid;
    bool m_hasNumber = false;
    bool m_headerJoined = false;
    bool m_afterBreak = false;
    int m_idleness = 0;
    QString m_section;
    /// Lines that are misfits only if more rows follow.
    UnreadableLines m_pending;
};

/// A line of a configuration, or of its comments, which are often aligned.
bool isConfiguration(const QString& line) {
    static const QRegularExpression form(R"(^\s*#?\s*[\w.]+\s*=\s*(?:'[^']*'|[\w./-]+)\s*(?:#.*)?$|^\s*#\s+\p{L})");
    return line.contains(form);
}

} // namespace

bool isNumeric(const QString& cell) {
    static const QRegularExpression pair(R"(^[\d.,]+(?: ?\p{L}{1,3})? *(?:/|→|->) *\d)");
    return !cell.isEmpty() && !cell.front().isLetter() && (quantityIn(cell) || cell.contains(pair));
}

std::optional<Grid> gridAt(Lines lines, const Line& previous) {
    constexpr std::size_t linesToFindANumber = 24;
    const auto hasDigit = [](const Line& line) {
        return std::ranges::any_of(line.text, [](QChar c) { return c.isDigit(); });
    };

    if (lines.size() < 2 || lines.front().text.isEmpty() ||
        std::ranges::none_of(lines.subspan(1, std::min(lines.size() - 1, linesToFindANumber)), hasDigit) ||
        isRule(lines.front().text) || isConfiguration(lines[1].text)) {
        return std::nullopt;
    }

    std::optional<Grid> best;
    for (const Separator separator : {Separator::Bar, Separator::Tab, Separator::Semicolon, Separator::Comma,
                                      Separator::Gap, Separator::Space, Separator::Gutter}) {
        const auto splitter = Splitter::of(separator, lines);
        // Spaces can only improve on tabs, which people use to align columns as well as to separate them.
        if (!splitter || (best && best->separator < Separator::Gap && best->separator != Separator::Tab)) {
            continue;
        }

        auto grid = GridBuilder(*splitter, separator, lines).build();
        const auto worth = [](const Grid& of) {
            return std::pair(std::ssize(of.rows) - of.shortRows.count, -of.header.count(QString()) / 2);
        };
        if (grid && !grid->rows.empty() && (!best || worth(*grid) > worth(*best))) {
            Lines before(&previous, 1);
            grid->above = splitter->takeRow(before);
            grid->above.removeAll(QString());
            best = std::move(grid);
        }
    }
    return best;
}

} // namespace benchscope::reading
