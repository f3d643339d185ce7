#include "core/models/dirty_pages.h"

#include "core/data/text.h"

#include <QFile>
#include <QRegularExpression>
#include <QStringDecoder>

#include <array>
#include <charconv>

namespace benchscope {
namespace {

constexpr qint64 maxFileBytes = qint64{1} << 30;
constexpr qint64 mostLinesAboveHeader = 100;
constexpr quint32 lastFork = 3;

using Text = std::string_view;

struct Field {
    quint32 DirtyPage::* member;
    /// Ours first, then those of pg_buffercache and the server's source.
    QStringList headings;
};

const std::array<Field, 5> fields{{{&DirtyPage::tablespace, {"tablespace", "reltablespace", "spcoid"}},
                                   {&DirtyPage::database, {"database", "reldatabase", "dboid"}},
                                   {&DirtyPage::relfilenode, {"relfilenode", "relfilenumber", "relnumber"}},
                                   {&DirtyPage::fork, {"fork", "relforknumber", "forknum"}},
                                   {&DirtyPage::block, {"block", "relblocknumber", "blocknum"}}}};

QString toString(Text text) {
    return QString::fromUtf8(text.data(), std::ssize(text));
}

Text trimmed(Text text) {
    const auto isPadding = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '"' || c == '\''; };
    while (!text.empty() && isPadding(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isPadding(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

void splitCells(Text line, char separator, std::vector<Text>& cells) {
    cells.clear();
    bool quoted = false;
    std::size_t begin = 0;
    for (std::size_t at = 0; at <= line.size(); ++at) {
        if (at == line.size() || (line[at] == separator && !quoted)) {
            if (const Text cell = trimmed(line.substr(begin, at - begin)); separator != ' ' || !cell.empty()) {
                cells.push_back(cell);
            }
            begin = at + 1;
        } else if (line[at] == '"') {
            quoted = !quoted;
        }
    }
}

struct Header {
    char separator = ',';
    std::size_t columns = 0;
    /// For each of `fields`, its place; -1 if it is missing.
    std::array<qsizetype, 5> places{};
    qsizetype dirtyPlace = -1;
};

/// Our own heading is tried last, since a join may add a tablespace's or a database's name beside pg_buffercache's OID.
qsizetype columnOf(const Field& field, const QStringList& headings) {
    for (const int choice : {1, 2, 0}) {
        if (const qsizetype column = headings.indexOf(field.headings[choice]); column >= 0) {
            return column;
        }
    }
    return -1;
}

/// Nothing unless the line names at least three of the fields.
std::optional<Header> headerOf(Text line) {
    static const QRegularExpression punctuation("[^a-z0-9]");
    std::vector<Text> cells;
    for (const char separator : {',', ';', '|', '\t', ' '}) {
        splitCells(line, separator, cells);
        QStringList headings;
        for (const Text cell : cells) {
            headings << toString(cell).toLower().remove(punctuation);
        }

        Header header{separator, cells.size(), {}, std::max(headings.indexOf("isdirty"), headings.indexOf("dirty"))};
        std::ranges::transform(fields, header.places.begin(),
                               [&](const Field& field) { return columnOf(field, headings); });
        if (std::ranges::count(header.places, -1) <= 2) {
            return header;
        }
    }
    return {};
}

/// Takes the lines of a file one after another. Its errors have a cause only.
class PageTable {
public:
    Result<void> add(Text line) {
        if (m_header) {
            splitCells(line, m_header->separator, m_cells);
            const Result<void> row = addRow();
            if (row || isDecoration(line)) {
                return {};
            }
            if (!isFooter(line) && !headerOf(line)) {
                return row;
            }
        }

        m_header = headerOf(line);
        if (!m_header) {
            return {};
        }

        for (std::size_t i = 0; i < fields.size(); ++i) {
            if (m_header->places[i] < 0) {
                return badInput(
                    fill(Tr::tr("the table has no column %1 or %2"), fields[i].headings[0], fields[i].headings[1]));
            }
        }
        m_hasTable = true;
        return {};
    }

    [[nodiscard]] bool hasTable() const { return m_hasTable; }
    [[nodiscard]] std::vector<DirtyPage> takePages() { return std::move(m_pages); }

private:
    /// An empty row, a rule or a comment.
    static bool isDecoration(Text line) {
        return line.find_first_not_of(" \t\r,;|\"+-=:`") == Text::npos || line.starts_with("# ");
    }

    /// psql's "(12 rows)", in any language. What follows it is no part of the table.
    static bool isFooter(Text line) {
        static const QRegularExpression footer(R"(^\(\d+ ?\D+\)$)");
        return footer.match(toString(trimmed(line))).hasMatch();
    }

    Result<void> addRow() {
        const auto lastPlace = std::max(std::ranges::max(m_header->places), m_header->dirtyPlace);
        const auto isFilled = [](Text cell) { return !cell.empty(); };
        if (std::ssize(m_cells) <= lastPlace ||
            (m_cells.size() > m_header->columns &&
             std::ranges::any_of(std::span(m_cells).subspan(m_header->columns), isFilled))) {
            return badInput(
                fill(Tr::tr("the header has %1 columns, but this row has %2"), m_header->columns, m_cells.size()));
        }

        const auto cellAt = [this](qsizetype place) { return m_cells[static_cast<std::size_t>(place)]; };
        if (std::ranges::none_of(m_header->places, isFilled, cellAt)) {
            return {}; // an unused buffer
        }

        DirtyPage page;
        for (std::size_t i = 0; i < fields.size(); ++i) {
            const Text cell = cellAt(m_header->places[i]);
            const auto value = number(cell);
            if (!value) {
                return badInput(fill(Tr::tr("the %1 must be a whole number from 0 to 4294967295, not \"%2\""),
                                     fields[i].headings[0], toString(cell).left(40)));
            }
            page.*fields[i].member = *value;
        }

        if (page.fork > lastFork) {
            return badInput(fill(Tr::tr("the fork must be from 0 to %1, not %2"), lastFork, page.fork));
        }

        const bool isDirty = TRY(m_header->dirtyPlace < 0 ? true : truth(cellAt(m_header->dirtyPlace)));
        if (isDirty) {
            m_pages.push_back(page);
        }
        return {};
    }

    static Result<bool> truth(Text cell) {
        const QString word = toString(cell).toLower();
        const bool yes = word == u"t" || word == u"true" || word == u"1" || word == u"yes";
        if (!yes && word != u"f" && word != u"false" && word != u"0" && word != u"no") {
            return badInput(fill(Tr::tr("isdirty must be t or f, not \"%1\""), word.left(40)));
        }
        return yes;
    }

    std::optional<quint32> number(Text cell) {
        quint32 value = 0;
        const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), value);
        return error == std::errc() && end == cell.data() + cell.size() ? value : spreadsheetNumber(toString(cell));
    }

    /// "61.0" or "131,047". "16.000" could be either, and counts as thousands only in a file that has shown those.
    std::optional<quint32> spreadsheetNumber(QString text) {
        static const QRegularExpression zeroDecimals(R"(^(\d+)[.,]00?$)");
        static const QRegularExpression grouped(R"(^[1-9]\d{0,2}([., '\x{a0}\x{202f}])\d{3}(\1\d{3})*$)");
        if (const auto match = zeroDecimals.match(text); match.hasMatch()) {
            text = match.captured(1);
        } else if (const auto groups = grouped.match(text);
                   groups.hasMatch() && (m_groupsDigits || !text.endsWith("000") || groups.hasCaptured(2))) {
            m_groupsDigits = true;
            text.remove(groups.captured(1));
        }

        bool ok = false;
        const quint32 value = text.toUInt(&ok);
        return ok ? std::optional(value) : std::nullopt;
    }

    std::optional<Header> m_header;
    bool m_hasTable = false;
    bool m_groupsDigits = false;
    std::vector<Text> m_cells;
    std::vector<DirtyPage> m_pages;
};

Result<QByteArray> readUtf8(const QString& path) {
    QFile file(path);
    const bool isOpen = path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly);
    if (!isOpen) {
        return badInput(fill(Tr::tr("cannot be read (%1)"), file.errorString()), path);
    }

    QByteArray bytes;
    while (file.size() <= maxFileBytes && bytes.size() <= maxFileBytes) {
        const QByteArray chunk = file.read(1 << 20);
        if (chunk.isEmpty()) {
            break;
        }
        bytes += chunk;
    }
    if (std::max<qint64>(file.size(), bytes.size()) > maxFileBytes) {
        return badInput(Tr::tr("a list of dirty pages may have at most 1 GiB"), path);
    }

    const auto marked = QStringConverter::encodingForData(bytes);
    return marked ? QString(QStringDecoder(*marked)(bytes)).toUtf8() : bytes;
}

} // namespace

Result<std::vector<DirtyPage>> readDirtyPages(const QString& path, const Task& task) {
    const auto bytes = TRY(readUtf8(path));
    PageTable table;
    Text rest(bytes.constData(), static_cast<std::size_t>(bytes.size()));
    for (qint64 number = 1; !rest.empty() && (table.hasTable() || number <= mostLinesAboveHeader); ++number) {
        const Text line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(rest.size(), line.size() + 1));
        if (const auto added = table.add(line); !added) {
            return badInput(added.error().cause, path, number);
        }
        if (task.stop.stop_requested()) {
            return cancelled();
        }
    }

    if (!table.hasTable()) {
        return badInput(Tr::tr("no header names the columns tablespace, database, relfilenode, fork and block"), path);
    }
    return table.takePages();
}

} // namespace benchscope
