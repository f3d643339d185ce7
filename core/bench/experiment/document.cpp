#include "core/bench/experiment/document.h"

#include "core/bench/experiment/values.h"
#include "core/data/text.h"

#include <QFile>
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

Result<void> flatten(const toml::table& table, const QString& prefix, const QStringList& lines, Section& section) {
    for (const auto& [name, node] : table) {
        const QString key = prefix + toQString(name.str());
        const Place place{section.place.file, node.source().begin.line};
        if (key.count('.') >= maxKeyParts) {
            return keyTooLong(place);
        }
        if (const auto* inner = node.as_table()) {
            TRY(flatten(*inner, key + '.', lines, section));
        } else if (node.is_array_of_tables()) {
            return place.refuse(
                unknownName(Tr::tr("there is no list of tables named \"%1\""), key, {"scripts", "also"}));
        } else if (const auto values = valuesOf(node, key, place, lines)) {
            const toml::source_region& region = node.source();
            section.entries.push_back({key, *values, place, {region.begin.column, region.end.line, region.end.column}});
        } else {
            return failure(values);
        }
    }
    return {};
}

Result<Section> readSection(const toml::node& node, const QString& file, const QStringList& lines) {
    Section section{.place = {file, node.source().begin.line}};
    if (!node.is_table()) {
        return section.place.refuse(Tr::tr("a table of keys is expected here"));
    }
    TRY(flatten(*node.as_table(), {}, lines, section));
    std::ranges::stable_sort(section.entries, {}, [](const Entry& entry) { return entry.place.line; });
    return section;
}

/// Takes the table or the list of tables named `key` out of `root`.
Result<std::vector<Section>> takeSections(toml::table& root, std::string_view key, const QString& file,
                                          const QStringList& lines) {
    std::vector<const toml::node*> nodes;
    if (const auto* list = root.get_as<toml::array>(key)) {
        std::ranges::transform(*list, std::back_inserter(nodes), [](const toml::node& item) { return &item; });
    } else if (const toml::node* single = root.get(key)) {
        nodes.push_back(single);
    }

    std::vector<Section> sections;
    for (const toml::node* node : nodes) {
        auto section = TRY(readSection(*node, file, lines));
        sections.push_back(std::move(section));
    }
    root.erase(key);
    return sections;
}

Result<Document> toDocument(toml::table root, const QString& file, const QStringList& lines) {
    Document document;
    std::vector<Section> quick;
    for (const auto& [key, target] :
         {std::pair{"scripts", &document.scripts}, {"also", &document.also}, {"quick", &quick}}) {
        auto sections = TRY(takeSections(root, key, file, lines));
        *target = std::move(sections);
    }

    for (const Section& section : quick) {
        std::ranges::copy(section.entries, std::back_inserter(document.quick.entries));
    }
    document.main = TRY(readSection(root, file, lines));
    return document;
}

} // namespace

Result<Document> readDocument(const ExperimentSource& source) {
    // toml++ limits the nesting of values, but not of keys, and would run out of stack.
    static const QRegularExpression longKey(
        fill(R"((?:^|[[{,])[ \t]*+(?:(?:[\w-]++|"(?:\\.|[^"\\\n])*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){%1})", maxKeyParts),
        QRegularExpression::MultilineOption);
    if (const qsizetype at = source.text.indexOf(longKey); at >= 0) {
        return keyTooLong({source.file, source.text.first(at).count(u'\n') + 1});
    }

    try {
        return toDocument(toml::parse(source.text.toStdString()), source.file, source.text.split(u'\n'));
    } catch (const toml::parse_error& error) {
        return badInput(fill(Tr::tr("this is not valid TOML (%1)"), toQString(error.description())), source.file,
                        error.source().begin.line);
    }
}

Result<QString> readTextFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return badInput(fill(Tr::tr("the file cannot be read (%1)"), file.errorString()), path);
    }

    const QByteArray bytes = file.read(maxFileMegabytes << 20);
    if (!file.atEnd()) {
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
