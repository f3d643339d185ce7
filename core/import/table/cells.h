#pragma once

#include "core/import/words/lines.h"

namespace benchscope::reading {

enum class Separator {
    Bar,
    Tab,
    Semicolon,
    Comma,
    /// Two spaces or more.
    Gap,
    /// Any space; a unit stays with its number.
    Space,
    /// Columns of characters that are blank in every line.
    Gutter
};

/// Splits the lines of one table in the way that its first line suggests.
class Splitter {
public:
    /// `lines` is the table's first line and at least one more. Nothing if the first does not have the separator.
    [[nodiscard]] static std::optional<Splitter> of(Separator separator, std::span<const Line> lines);

    /// The cells of the first of `lines`, which loses that line and any that a quoted cell goes on into.
    [[nodiscard]] QStringList takeRow(std::span<const Line>& lines) const;
    /// Whether an empty cell shows, so that a short row can be told from one that lacks a cell in the middle.
    [[nodiscard]] bool isExplicit() const { return m_separator < Separator::Gap; }

private:
    Separator m_separator = Separator::Bar;
    bool m_bordered = false;
    /// psql prints its cells as they are, so what looks like Markdown in them is text.
    bool m_literal = false;
    /// Where each column begins.
    std::vector<qsizetype> m_starts;
};

/// Whether the first row begins with a number that stands left of the whole header, as R and pandas print it.
[[nodiscard]] bool numbersItsRows(const QString& header, const QString& firstRow);

/// The cells of a line of CSV. Nothing while a quoted cell is still open.
[[nodiscard]] std::optional<QStringList> quotedCells(const QString& text, QChar separator);

/// A line such as `----+----` or `| :-- | --: |`.
[[nodiscard]] bool isRule(const QString& line);

} // namespace benchscope::reading
