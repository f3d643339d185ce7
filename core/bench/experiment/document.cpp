#include "core/bench/experiment/document.h"

#include "core/bench/experiment/experiment_text.h"
#include "core/bench/experiment/values.h"
#include "core/data/text.h"
#include "core/platform/files.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <toml++/toml.h>

namespace benchscope::bench {
namespace {

constexpr qint64 maxFileMegabytes = 16;
constexpr int maxKeyParts = 32;

QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// A number with a fraction or an exponent as it was typed: to pgbench and SQL, 2.0 is not 2.
QString spellingOf(const toml::node& node, const QStringList& lines) {
    const auto& [line, firstColumn] = node.source().begin;
    const QList<uint> letters = lines.value(line - 1).toUcs4();
    QString spelling;
    for (const uint letter : letters.mid(firstColumn - 1, node.source().end.column - firstColumn)) {
        spelling += QChar(letter);
    }
    return spelling.remove(u'_');
}

std::optional<QString> scalarText(const toml::node& node) {
    if (const auto* text = node.as_string()) {
        return toQString(text->get());
    }
    if (const auto* whole = node.as_integer()) {
        return QString::number(whole->get());
    }
    if (const auto* number = node.as_floating_point()) {
        return exactNumber(number->get());
    }
    if (const auto* flag = node.as_boolean()) {
        return flag->get() ? "true" : "false";
    }
    return std::nullopt;
}

Result<QStringList> valuesOf(const toml::node& node, const QString& key, const Place& place, const QStringList& lines) {
    std::vector<const toml::node*> items{&node};
    if (const auto* list = node.as_array()) {
        items.clear();
        std::ranges::transform(*list, std::back_inserter(items), [](const toml::node& item) { return &item; });
    }

    QStringList values;
    for (const toml::node* item : items) {
        const auto text = scalarText(*item);
        if (!text || text->contains(QChar::Null)) {
            return place.refuse(fill(Tr::tr("%1 takes text or numbers"), key));
        }
        values << (item->is_floating_point() && key.startsWith(variablesPrefix) ? spellingOf(*item, lines) : *text);
    }
    return values;
}

tl::unexpected<Error> keyTooLong(const Place& place) {
    return place.refuse(fill(Tr::tr("a key can have at most %1 parts"), maxKeyParts));
}

/// Turns the tables of a parsed file into entries.
struct SectionReader {
    QString file;
    QStringList lines;
    Mistakes& mistakes;

    void flatten(const toml::table& table, const QString& prefix, Section& section) const {
        for (const auto& [name, node] : table) {
            const QString key = prefix + toQString(name.str());
            const toml::source_region& region = node.source();
            const Place place{file, region.begin.line};
            if (key.count('.') >= maxKeyParts) {
                mistakes.add(keyTooLong(place));
            } else if (const auto* inner = node.as_table()) {
                flatten(*inner, key + '.', section);
            } else if (node.is_array_of_tables()) {
                const QString complaint = Tr::tr("there is no list of tables named \"%1\"");
                mistakes.add(place.refuse(unknownName(complaint, key, {"scripts", "queries", "also"})));
            } else if (const auto values = valuesOf(node, key, place, lines); mistakes.check(values)) {
                section.entries.push_back(
                    {key, *values, place, {region.begin.column, region.end.line, region.end.column}});
            }
        }
    }

    [[nodiscard]] Section read(const toml::table& table) const {
        Section section{.place = {file, table.source().begin.line}};
        flatten(table, {}, section);
        std::ranges::stable_sort(section.entries, {}, [](const Entry& entry) { return entry.place.line; });
        return section;
    }

    /// Takes the table or the list of tables named `key` out of `root`.
    [[nodiscard]] std::vector<Section> take(toml::table& root, std::string_view key) const {
        std::vector<const toml::node*> nodes;
        if (const auto* list = root.get_as<toml::array>(key)) {
            std::ranges::transform(*list, std::back_inserter(nodes), [](const toml::node& item) { return &item; });
        } else if (const toml::node* single = root.get(key)) {
            nodes.push_back(single);
        }

        std::vector<Section> sections;
        for (const toml::node* node : nodes) {
            if (node->is_table()) {
                sections.push_back(read(*node->as_table()));
            } else {
                const QString cause = fill(Tr::tr("a table of keys is expected here, under [[%1]]"), toQString(key));
                mistakes.add(badInput(cause, file, node->source().begin.line));
            }
        }
        root.erase(key);
        return sections;
    }

    [[nodiscard]] Document document(toml::table root) const {
        Document document{
            .scripts = take(root, "scripts"), .queries = take(root, "queries"), .also = take(root, "also")};
        for (const Section& section : take(root, "quick")) {
            std::ranges::copy(section.entries, std::back_inserter(document.quick.entries));
        }
        document.main = read(root);
        return document;
    }
};

/// Each of these mends one kind of syntax error in the line at `row`, from 0, and gives the cure in words.
std::optional<QString> quoteBareWords(QStringList& lines, qsizetype row) {
    static const QRegularExpression entry(R"(\A(\s*[\w."-]+\s*=\s*)(\[?)([^\[\]{}'"#]+?)(\]?)\s*(?:#.*)?\z)");
    const auto parts = entry.match(lines[row]);
    if (!parts.hasMatch() || parts.capturedLength(2) != parts.capturedLength(4) ||
        parts.captured(3).trimmed().isEmpty()) {
        return {};
    }

    QStringList items = parts.captured(3).split(u',', Qt::SkipEmptyParts);
    std::ranges::for_each(items, [](QString& item) { item = item.trimmed(); });
    const QString mended = parts.captured(1) + tomlValues(items);
    if (mended.simplified() == lines[row].section(u'#', 0, 0).simplified()) {
        return {};
    }

    lines[row] = mended;
    return fill(Tr::tr("TOML wants text in quotes, and a list in brackets: %1"), mended.trimmed());
}

std::optional<QString> keepBackslashes(QStringList& lines, qsizetype row) {
    static const QString doubles = R"(""")";
    static const QRegularExpression oneLine(R"re(=\s*"(?!")(.*)"\s*\z)re");
    if (!lines[row].contains(u'\\')) {
        return {};
    }

    QString text = lines.join(u'\n');
    const qsizetype slash = lines.first(row).join(u'\n').size() + lines[row].indexOf(u'\\');
    const qsizetype opening = text.lastIndexOf(doubles, slash);
    const qsizetype closing = text.indexOf(doubles, slash);
    if (lines[row].contains(oneLine)) {
        lines[row].replace(oneLine, R"(= '''\1 ''')");
    } else if (opening >= 0 && closing >= 0) {
        lines = text.replace(opening, doubles.size(), "'''").replace(closing, doubles.size(), "'''").split(u'\n');
    } else {
        return {};
    }
    return Tr::tr("between double quotes a backslash is an escape; put this text between ''' and '''");
}

/// Notes the parser's complaint with its cure, and tells whether the text could be mended to read on.
bool mendSyntax(QStringList& lines, const toml::parse_error& error, const QString& file, Mistakes& mistakes) {
    const QString complaint = toQString(error.description());
    const qsizetype row = std::clamp<qsizetype>(error.source().begin.line, 1, lines.size()) - 1;

    std::optional<QString> cure;
    if (complaint.contains("escape sequence") || complaint.contains("unicode scalar")) {
        cure = keepBackslashes(lines, row);
    } else if (complaint.contains("cannot redefine existing") && lines[row].count(u'=') == 1) {
        const QString key = lines[row].section(u'=', 0, 0).trimmed();
        cure = fill(Tr::tr("%1 is given twice; give several values as a list in brackets"), key);
        lines[row].clear();
    } else {
        cure = quoteBareWords(lines, row);
    }

    const QString cause = cure.value_or(fill(Tr::tr("this is not valid TOML (%1)"), complaint));
    mistakes.add(badInput(cause, file, error.source().begin.line));
    return cure.has_value();
}

} // namespace

std::optional<Document> readDocument(const ExperimentSource& source, Mistakes& mistakes) {
    // toml++ limits the nesting of values, but not of keys, and would run out of stack.
    static const QRegularExpression longKey(
        fill(R"((?:^|[[{,])[ \t]*+(?:(?:[\w-]++|"(?:\\.|[^"\\\n])*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){%1})", maxKeyParts),
        QRegularExpression::MultilineOption);
    if (const qsizetype at = source.text.indexOf(longKey); at >= 0) {
        mistakes.add(keyTooLong({source.file, source.text.first(at).count(u'\n') + 1}));
        return {};
    }

    constexpr int mostMends = 20;
    QStringList lines = source.text.split(u'\n');
    for (int mends = 0; mends < mostMends; ++mends) {
        try {
            return SectionReader{source.file, lines, mistakes}.document(toml::parse(lines.join(u'\n').toStdString()));
        } catch (const toml::parse_error& error) {
            if (!mendSyntax(lines, error, source.file, mistakes)) {
                break;
            }
        }
    }
    return {};
}

Result<Document> readDocument(const ExperimentSource& source) {
    Mistakes mistakes;
    const auto document = readDocument(source, mistakes);
    TRY(mistakes.outcome());
    return *document;
}

Result<QString> readTextFile(const QString& path) {
    const auto file = TRY(openToRead(path));

    const QByteArray bytes = file->read(maxFileMegabytes << 20);
    if (!file->atEnd()) {
        return badInput(fill(Tr::tr("an experiment's files can have at most %1 MB each"), maxFileMegabytes), path);
    }

    QStringDecoder decoder(QStringDecoder::Utf8);
    QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar::Null)) {
        return badInput(Tr::tr("the file is not UTF-8 text"), path);
    }
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

} // namespace benchscope::bench
