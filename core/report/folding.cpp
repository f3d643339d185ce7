#include "core/report/folding.h"

#include "core/data/text.h"
#include "core/report/wrap.h"

#include <QRegularExpression>

namespace benchscope {
namespace {

/// Tables of at most `width` columns of text that each repeat the first column.
std::vector<Table> folded(const Table& table, int width) {
    const auto widthOf = [&](std::size_t column) {
        qsizetype widest = columnsOf(table.headings[static_cast<qsizetype>(column)]);
        for (const auto& row : table.rows) {
            widest = std::max(widest, columnsOf(cellText(row[column])));
        }
        return widest + 3;
    };

    std::vector<Table> parts;
    qsizetype used = 0;
    const auto append = [&](std::size_t column) {
        parts.back().headings << table.headings[static_cast<qsizetype>(column)];
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            parts.back().rows[row].push_back(table.rows[row][column]);
        }
        used += widthOf(column);
    };

    for (std::size_t column = 1; std::cmp_less(column, table.headings.size()); ++column) {
        if (parts.empty() || used + widthOf(column) - 1 > width) {
            parts.emplace_back().rows.resize(table.rows.size());
            used = 0;
            append(0);
        }
        append(column);
    }
    return parts;
}

/// The parameters with one value in all rows, as a single row numbered "1-25", and then the other columns.
std::vector<Table> withCommonColumnsApart(const Table& table) {
    constexpr std::size_t fewestRows = 4;
    // Figures stay behind the parameters, which is how the importer tells them apart.
    const qsizetype firstFigure = table.headings.indexOf(QRegularExpression("tps|latency_avg_ms"));
    if (table.rows.size() < fewestRows || table.headings.first() != "#" || firstFigure < 0) {
        return {table};
    }

    Table common{{"#"}, {{cellText(table.rows.front()[0]) + u'-' + cellText(table.rows.back()[0])}}};
    Table own = table;
    for (std::size_t column = 1; std::cmp_less(column, firstFigure); ++column) {
        const Cell& first = table.rows.front()[column];
        if (std::ranges::all_of(table.rows,
                                [&](const auto& row) { return cellText(row[column]) == cellText(first); })) {
            common.headings << table.headings[static_cast<qsizetype>(column)];
            common.rows.front().push_back(first);
            std::ranges::for_each(own.rows, [&](auto& row) { row[column] = {}; });
        }
    }
    own.dropEmptyColumns();
    return own.headings.size() > 1 ? std::vector{common, own} : std::vector{table};
}

/// Cuts the texts that are wider than `widest` columns to "the beginning... [1]", and returns "[1] the whole text" for
/// each.
QStringList shortenTexts(Table& table, qsizetype widest) {
    QStringList notes;
    std::map<QString, QString> shortened;
    const auto shorten = [&](QString& text) {
        if (columnsOf(text) <= widest) {
            return;
        }
        QString& brief = shortened[text];
        if (brief.isEmpty()) {
            const QString mark = fill("[%1]", notes.size() + 1);
            notes << mark + u' ' + text;
            brief = text.left(widest / 2);
            while (columnsOf(brief) > widest / 2 || !brief.isValidUtf16()) {
                brief.chop(1);
            }
            brief += "... " + mark;
        }
        text = brief;
    };

    std::ranges::for_each(table.headings, shorten);
    for (auto& row : table.rows) {
        for (Cell& cell : row) {
            if (auto* text = std::get_if<QString>(&cell)) {
                shorten(*text);
            }
        }
    }
    return notes;
}

bool fits(const Table& table, int width) {
    return folded(table, width).size() <= 1;
}

/// Each name of the first column stands on a line above its rows. Nothing unless that makes the rest fit.
std::optional<QString> withNamesAbove(Table table, int width) {
    QStringList names;
    for (const auto& row : table.rows) {
        names << (cellNumber(row.front()) ? QString() : cellText(row.front()));
    }
    table.dropColumn(0);
    if (names.contains(QString()) || !fits(table, width)) {
        return {};
    }

    const QStringList lines = toText(table).split(u'\n');
    QString text = lines[0] + u'\n' + lines[1] + u'\n';
    for (qsizetype row = 0; row < names.size(); ++row) {
        if (row == 0 || names[row] != names[row - 1]) {
            text += wrapped(fill(Tr::tr("%1:"), names[row]), width);
        }
        text += lines[row + 2] + u'\n';
    }
    return text;
}

} // namespace

std::vector<Table> foldedParts(const Table& table, int width) {
    if (fits(table, width)) {
        return {table};
    }
    std::vector<Table> parts;
    for (const Table& part : withCommonColumnsApart(table)) {
        std::ranges::move(folded(part, width), std::back_inserter(parts));
    }
    return parts;
}

QString fittedText(Table table, int width) {
    if (table.headings.isEmpty()) {
        return {};
    }

    for (const QString& heading : table.dispensable) {
        while (table.headings.contains(heading) && !fits(table, width)) {
            table.dropColumn(table.headings.lastIndexOf(heading));
        }
    }
    if (const auto text = fits(table, width) ? toText(table) : withNamesAbove(table, width)) {
        return *text;
    }

    constexpr int numberColumn = 10;
    QString notes;
    for (const QString& note : shortenTexts(table, width - numberColumn)) {
        notes += wrapped(note, width, {}, "    ");
    }

    QStringList parts;
    for (const Table& part : foldedParts(table, width)) {
        parts << toText(part);
    }
    return parts.join(u'\n') + (notes.isEmpty() ? QString() : u'\n' + notes);
}

} // namespace benchscope
