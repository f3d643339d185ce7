#include "core/import/table/cells.h"

#include <QRegularExpression>

namespace benchscope::reading {

namespace {

const QRegularExpression& bar() {
    static const QRegularExpression pattern(R"((?<!\\)[|│┃║])");
    return pattern;
}

QChar characterOf(Separator separator) {
    if (separator == Separator::Tab) {
        return u'\t';
    }
    return separator == Separator::Semicolon ? u';' : u',';
}

QString withoutMarkup(QString cell) {
    static const QRegularExpression emphasis(R"((?<!\\)(?:\*\*|`|</?(?:b|i|em|strong|code|sub|sup)>))");
    static const QRegularExpression italics(R"(^\s*(__?|\*)(.*[^\\])\1\s*$)");
    static const QRegularExpression lineBreak(R"((?<!\\)<br ?/?>)");
    static const QRegularExpression link(R"((?<!\\)\[([^\]]*)\]\([^)]*\))");
    static const QRegularExpression escape(R"(\\([[:punct:]]))");
    if (std::ranges::any_of(cell, [](QChar c) { return QStringView(u"*`_<[\\").contains(c); })) {
        cell.remove(emphasis)
            .replace(italics, "\\2")
            .replace(lineBreak, " ")
            .replace(link, "\\1")
            .replace(escape, "\\1");
    }
    return cell.trimmed();
}

QStringList takeQuotedRow(std::span<const Line>& lines, QChar separator) {
    constexpr std::size_t mostLines = 20;
    QString text;
    for (std::size_t used = 1; used <= std::min(lines.size(), mostLines); ++used) {
        text += (used > 1 ? "\n" : "") + lines[used - 1].text;
        if (auto cells = quotedCells(text, separator)) {
            lines = lines.subspan(used);
            return *cells;
        }
    }

    // The quote is never closed, so it is only text.
    const Line& first = lines.front();
    lines = lines.subspan(1);
    return first.text.split(separator);
}

QStringList spacedCells(const QString& text) {
    static const QRegularExpression cell(
        R"((?:#\s+(?=\p{L}))?\S+(?:\s(?:[mµμu]?s|%|[kKMG]B|(?<=\d\s)(?:tps|TPS|clients?))(?!\S)|\s+(?:±|\+/-)\s*\S+|\s?\([^()]*\))*)");
    QStringList cells;
    for (const auto& match : cell.globalMatch(text)) {
        cells << match.captured();
    }
    return cells;
}

/// The last position of the widest blank from `begin` up to `end`; of equal ones, the first.
std::optional<qsizetype> endOfWidestBlank(const std::vector<bool>& used, qsizetype begin, qsizetype end) {
    std::optional<qsizetype> best;
    qsizetype widest = 0;
    qsizetype width = 0;
    for (qsizetype at = begin; at < end; ++at) {
        width = used[at] ? 0 : width + 1;
        if (width > widest) {
            widest = width;
            best = at;
        }
    }
    return best;
}

/// A column begins where the rows have text after two blanks, moved left to the start of its heading's word.
std::vector<qsizetype> columnStarts(std::span<const Line> lines) {
    constexpr std::size_t mostLines = 200;
    constexpr qsizetype widest = 400;
    std::vector<bool> used(widest);
    std::vector<bool> usedByRows(widest);
    for (std::size_t index = 0; index < std::min(lines.size(), mostLines); ++index) {
        const QString& text = lines[index].text;
        if (index > 0 && isRule(text)) {
            continue;
        }
        if (text.size() > widest || (index > 0 && !text.contains(u"  "))) {
            break;
        }
        for (qsizetype at = 0; at < text.size(); ++at) {
            used[at] = used[at] || text[at] != u' ';
            usedByRows[at] = usedByRows[at] || (index > 0 && text[at] != u' ');
        }
    }

    std::vector<qsizetype> starts;
    qsizetype lastByRows = 0;
    for (qsizetype at = 0; at < widest; ++at) {
        if (!usedByRows[at]) {
            continue;
        }

        if (starts.empty()) {
            starts.push_back(0);
        } else if (at - lastByRows > 2) {
            if (const auto start = endOfWidestBlank(used, lastByRows + 1, at)) {
                starts.push_back(*start);
            }
        }
        lastByRows = at;
    }
    return starts;
}

} // namespace

std::optional<QStringList> quotedCells(const QString& text, QChar separator) {
    static const QRegularExpression guardedFormula(R"(^'+[=+\-@\t\r])");
    QStringList cells;
    QString cell;
    bool quoted = false;
    const auto finish = [&] {
        cells << (cell.startsWith(u'\'') && cell.contains(guardedFormula) ? cell.mid(1) : cell).trimmed();
        cell.clear();
    };

    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar c = text[at];
        if (c == u'"' && quoted && at + 1 < text.size() && text[at + 1] == u'"') {
            cell += text[++at];
        } else if (c == u'"' && (quoted || cell.count(u' ') == cell.size())) {
            quoted = !quoted;
        } else if (c == separator && !quoted) {
            finish();
        } else {
            cell += c;
        }
    }
    finish();
    return quoted ? std::nullopt : std::optional(cells);
}

bool numbersItsRows(const QString& header, const QString& firstRow) {
    return header.startsWith(u"  ") && (firstRow.startsWith(u"0 ") || firstRow.startsWith(u"1 ")) &&
           spacedCells(firstRow).size() == spacedCells(header).size() + 1;
}

bool isRule(const QString& line) {
    static const QRegularExpression rule(
        R"(^[\s|+:]*+(?:[-=_~\x{2500}-\x{257f}—][\s|+:]*+){2,}+$|^\s*\|[\s|:-]*-[\s|:-]*$)");
    return line.contains(rule) && std::ranges::any_of(line, [](QChar c) { return !c.isSpace() && c != u'│'; });
}

std::optional<Splitter> Splitter::of(Separator separator, std::span<const Line> lines) {
    const QString& first = lines.front().text;
    Splitter splitter;
    splitter.m_separator = separator;

    bool applies = false;
    if (separator == Separator::Bar) {
        const QString text = first.trimmed();
        applies = text.contains(bar());
        splitter.m_bordered = text.left(1).contains(bar()) && (text.right(1).contains(bar()) || first[0] != u' ');
        splitter.m_literal = lines[1].text.startsWith(u'-') && lines[1].text.contains(u"-+-");
    } else if (separator < Separator::Gap) {
        applies = first.contains(characterOf(separator));
    } else if (separator == Separator::Gutter) {
        if (lines[1].text.contains(u"  ") || first.contains(u"  ")) {
            splitter.m_starts = columnStarts(lines);
        }
        applies = splitter.m_starts.size() > 1 && !numbersItsRows(first, lines[1].text);
    } else if (separator == Separator::Gap) {
        applies = (first.contains(u'\t') || first.contains(u"  ")) && !numbersItsRows(first, lines[1].text);
    } else {
        applies = first.contains(u'\t') || first.contains(u' ');
    }
    return applies ? std::optional(splitter) : std::nullopt;
}

QStringList Splitter::takeRow(std::span<const Line>& lines) const {
    static const QRegularExpression gap(R"(\s{2,}|\t)");
    static const QRegularExpression remark(R"((?<=\d)\s+(?:#|<[-=]+|--|//|←)\s+\p{L}.*)");
    if (m_separator > Separator::Bar && m_separator < Separator::Gap) {
        return takeQuotedRow(lines, characterOf(m_separator));
    }

    const QString& text = lines.front().text;
    lines = lines.subspan(1);

    QStringList cells;
    if (m_separator == Separator::Bar) {
        // Jira doubles the bars of a header.
        const bool isDoubled = text.startsWith(u"||") && text.count(u'|') == 2 * text.count(u"||");
        cells = (isDoubled ? QString(text).replace("||", "|") : text).split(bar());
        if (m_bordered && cells.size() > 1 && cells.front().trimmed().isEmpty()) {
            cells.removeFirst();
        }
    } else if (m_separator == Separator::Gutter) {
        for (std::size_t column = 0; column < m_starts.size(); ++column) {
            const qsizetype start = m_starts[column];
            if (start > 0 && start < text.size() && text[start] != u' ') {
                return {text};
            }
            cells << text.mid(start, column + 1 < m_starts.size() ? m_starts[column + 1] - start : -1);
        }
    } else {
        const QString row = QString(text).remove(remark);
        cells = m_separator == Separator::Gap ? row.trimmed().split(gap) : spacedCells(row);
    }

    std::ranges::transform(cells, cells.begin(),
                           [&](const QString& cell) { return m_literal ? cell.trimmed() : withoutMarkup(cell); });
    return cells;
}

} // namespace benchscope::reading
