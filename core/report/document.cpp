#include "core/report/document.h"

#include "core/data/text.h"
#include "core/report/folding.h"
#include "core/report/wrap.h"

namespace benchscope {
namespace {

template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

template <typename Visitor>
QString joined(const Document& document, const Visitor& visitor) {
    QStringList parts;
    for (const Block& part : document) {
        parts << std::visit(visitor, part);
    }
    parts.removeAll(QString());
    return parts.join(u'\n');
}

QString foldedHtml(const Table& table, int width) {
    QStringList parts;
    for (const Table& part : foldedParts(table, width)) {
        parts << toHtml(part);
    }
    return parts.join(u'\n');
}

/// Only a line longer than `width` is broken.
QString plainLines(const QString& text, int width = std::numeric_limits<int>::max()) {
    QString result;
    for (const QString& line : text.trimmed().split(u'\n')) {
        result += columnsOf(line) > width ? wrapped(line, width, {}, "    ") : withoutControls(line) + u'\n';
    }
    return result;
}

constexpr auto pageStyle = R"(
body { font-family: sans-serif; color: #1d2329; background: #fff; max-width: 1200px; margin: 24px auto; }
h2 { margin-top: 28px; }
img { max-width: 100%; }
table { border-collapse: collapse; margin: 10px 0; }
th, td { padding: 2px 8px; white-space: pre; }
th { background: #e9edf1; }
pre { background: #f4f6f8; white-space: pre-wrap; }
summary { cursor: pointer; margin: 10px 0; }
summary h3 { display: inline; }
)";

} // namespace

Document concatenated(std::initializer_list<Document> parts) {
    Document whole;
    for (const Document& part : parts) {
        whole.insert(whole.end(), part.begin(), part.end());
    }
    return whole;
}

QString toText(const Document& document, int width) {
    const auto listed = [&](const QStringList& items, const QString& mark, const QString& indent) {
        QString lines;
        for (const QString& item : items) {
            lines += wrapped(item, width, mark, indent);
        }
        return lines;
    };
    const auto heading = [&](const QString& text) { return wrapped(fill(Tr::tr("%1:"), text), width); };

    return joined(document,
                  Overloaded{[&](const block::Heading& part) { return heading(part.text); },
                             [&](const block::Fold& part) { return heading(part.text); },
                             [&](const block::Headline& headline) {
                                 return wrapped(headline.text, width) + listed(headline.lines, "  ", "    ");
                             },
                             [&](const block::Paragraph& paragraph) { return wrapped(paragraph.text, width); },
                             [&](const block::Bullets& bullets) { return listed(bullets.items, "* ", "  "); },
                             [&](const block::Verbatim& verbatim) {
                                 return verbatim.isCode ? plainLines(verbatim.text) : plainLines(verbatim.text, width);
                             },
                             [](const block::Picture&) { return QString(); },
                             [&](const Table& table) { return fittedText(table, width); }});
}

QString toMarkdown(const Document& document) {
    const auto listed = [](const QStringList& items, const QString& mark) {
        QString lines;
        for (const QString& item : items) {
            lines += mark + escapeMarkdown(item) + u'\n';
        }
        return lines;
    };

    return joined(document, Overloaded{[&](const block::Heading& heading) { return listed({heading.text}, "## "); },
                                       [&](const block::Fold& fold) { return listed({fold.text}, "## "); },
                                       [&](const block::Headline& headline) {
                                           return listed({headline.text}, "## ") + listed(headline.lines, "\n");
                                       },
                                       [&](const block::Paragraph& paragraph) { return listed({paragraph.text}, {}); },
                                       [&](const block::Bullets& bullets) { return listed(bullets.items, "- "); },
                                       [](const block::Verbatim& verbatim) {
                                           QString fence = "```";
                                           while (verbatim.text.contains(fence)) {
                                               fence += u'`';
                                           }
                                           return fence + u'\n' + plainLines(verbatim.text) + fence + u'\n';
                                       },
                                       [](const block::Picture&) { return QString(); },
                                       [](const Table& table) { return toMarkdown(table); }});
}

QString toHtml(const Document& document, const QString& title, int tableWidth) {
    const auto tagged = [](const QString& tag, const QStringList& texts) {
        QString html;
        for (const QString& text : texts) {
            html += fill("<%1>%2</%1>", tag, text.toHtmlEscaped());
        }
        return html;
    };
    bool isFolded = false;
    const auto unfolded = [&] { return QString(std::exchange(isFolded, false) ? "</details>\n" : ""); };

    QString body = joined(
        document, Overloaded{[&](const block::Heading& heading) { return unfolded() + tagged("h2", {heading.text}); },
                             [&](const block::Fold& fold) {
                                 const QString end = unfolded();
                                 isFolded = true;
                                 return fill("%1<details><summary>%2</summary>", end, tagged("h3", {fold.text}));
                             },
                             [&](const block::Headline& headline) {
                                 return unfolded() + tagged("h2", {headline.text}) + tagged("p", headline.lines);
                             },
                             [&](const block::Paragraph& paragraph) { return tagged("p", {paragraph.text}); },
                             [&](const block::Bullets& bullets) {
                                 return bullets.items.isEmpty() ? QString()
                                                                : fill("<ul>%1</ul>", tagged("li", bullets.items));
                             },
                             [&](const block::Verbatim& verbatim) { return tagged("pre", {verbatim.text.trimmed()}); },
                             [](const block::Picture& picture) {
                                 return fill(R"(<p><img src="%1" alt="%2"/></p>)", picture.url.toHtmlEscaped(),
                                             picture.description.toHtmlEscaped());
                             },
                             [&](const Table& table) { return foldedHtml(table, tableWidth); }});
    body += unfolded();
    return fill("<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\"/>\n%1\n<style>%2</style>\n</head>\n"
                "<body>\n%3\n%4\n</body>\n</html>\n",
                tagged("title", {title}), pageStyle, tagged("h1", {title}), body);
}

} // namespace benchscope
