#include "core/report/table.h"

#include "core/data/text.h"
#include "core/report/wrap.h"

#include <QRegularExpression>

#include <algorithm>

namespace benchscope {
namespace {

bool isNumeric(const Table& table, std::size_t column) {
    return std::ranges::none_of(table.rows,
                                [&](const auto& row) { return std::holds_alternative<QString>(row[column]); });
}

/// Headings and rows as text, each column padded to one width.
QList<QStringList> paddedLines(const Table& table, const std::function<QString(const QString&)>& escape) {
    QList<QStringList> lines(static_cast<qsizetype>(table.rows.size()) + 1);
    for (qsizetype column = 0; column < table.headings.size(); ++column) {
        QStringList texts{escape(table.headings[column])};
        for (const auto& row : table.rows) {
            const Cell& cell = row[static_cast<std::size_t>(column)];
            texts << (cellNumber(cell) ? cellText(cell) : escape(cellText(cell)));
        }
        const qsizetype width = columnsOf(std::ranges::max(texts, {}, columnsOf));
        const bool toRight = isNumeric(table, static_cast<std::size_t>(column));
        for (qsizetype line = 0; line < lines.size(); ++line) {
            const QString padding(width - columnsOf(texts[line]), u' ');
            lines[line] << (toRight ? padding + texts[line] : texts[line] + padding);
        }
    }
    return lines;
}

QString csvField(QString text) {
    static const QRegularExpression formula(R"(^'*[=+\-@\t\r])");
    static const QRegularExpression needsQuotes(R"([",;\t\r\n]|^ | $)");
    if (text.contains(formula)) {
        text.prepend(u'\'');
    }
    return text.contains(needsQuotes) ? u'"' + text.replace(u'"', "\"\"") + u'"' : text;
}

} // namespace

QString toText(const Table& table) {
    static const QRegularExpression trailingSpace(" +$");
    // A bar would end the cell.
    const auto lines =
        paddedLines(table, [](const QString& text) { return withoutControls(text).replace(u'|', u'¦'); });
    QStringList dashes;
    for (const QString& heading : lines.first()) {
        dashes << QString(columnsOf(heading) + 2, u'-');
    }

    QStringList text;
    for (const QStringList& line : lines) {
        text << QString(u' ' + line.join(" | ")).remove(trailingSpace);
    }
    text.insert(1, dashes.join(u'+'));
    return text.join(u'\n') + u'\n';
}

QString escapeMarkdown(const QString& text) {
    // An underscore between two letters is no emphasis, and headings such as latency_avg_ms are full of them.
    static const QRegularExpression markup(R"(([\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])))");
    static const QRegularExpression headingOrListMark(R"(^ *(?:\K(#+|[-+])|\d+\K([.)]))(?= ))");
    return withoutControls(text).replace(markup, R"(\\1)").replace(headingOrListMark, R"(\\1\2)");
}

QString toMarkdown(const Table& table) {
    auto lines = paddedLines(table, escapeMarkdown);
    QStringList dashes;
    for (const QString& heading : lines.first()) {
        const bool toRight = isNumeric(table, static_cast<std::size_t>(dashes.size()));
        dashes << QString(std::max<qsizetype>(columnsOf(heading) - 1, 2), u'-') + (toRight ? u':' : u'-');
    }

    lines.insert(1, dashes);
    QString text;
    for (const QStringList& line : lines) {
        text += "| " + line.join(" | ") + " |\n";
    }
    return text;
}

QString toHtml(const Table& table) {
    QStringList sides;
    for (std::size_t column = 0; std::cmp_less(column, table.headings.size()); ++column) {
        sides << (isNumeric(table, column) ? "right" : "left");
    }
    const auto cell = [&](const QString& tag, std::size_t column, const QString& text) {
        return fill(R"(<%1 align="%2">%3</%1>)", tag, sides[static_cast<qsizetype>(column)], text.toHtmlEscaped());
    };
    QString html = "<table>\n<thead><tr>";
    for (std::size_t column = 0; const QString& heading : table.headings) {
        html += cell("th", column++, heading);
    }
    html += "</tr></thead>\n";
    for (const auto& row : table.rows) {
        html += "<tr>";
        for (std::size_t column = 0; column < row.size(); ++column) {
            html += cell("td", column, cellText(row[column]));
        }
        html += "</tr>\n";
    }
    return html + "</table>\n";
}

QString csvLine(const std::vector<Cell>& row) {
    QStringList fields;
    for (const Cell& cell : row) {
        const auto number = cellNumber(cell);
        fields << (number ? exactNumber(*number) : csvField(cellText(cell)));
    }
    return fields.join(u',') + u'\n';
}

QString toCsv(const Table& table) {
    QString text = csvLine({table.headings.begin(), table.headings.end()});
    for (const auto& row : table.rows) {
        text += csvLine(row);
    }
    return text;
}

} // namespace benchscope
