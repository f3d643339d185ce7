#pragma once

#include "core/report/table.h"

namespace benchscope {

/// The parts of a report, before it is given a format. Every text is plain.
namespace block {
struct Heading {
    QString text;
};
struct Paragraph {
    QString text;
};
/// An answer, with the lines that stand under it, such as "Why: ...".
struct Headline {
    QString text;
    QStringList lines;
};
struct Bullets {
    QStringList items;
};
/// A heading whose part, up to the next heading of any kind, a page shows only when asked.
struct Fold {
    QString text;
};
/// Lines that keep their spacing.
struct Verbatim {
    QString text;
    /// Breaking a line could change its meaning, so none is broken.
    bool isCode = false;
};
/// Only HTML shows it.
struct Picture {
    QString url;
    QString description;
};
} // namespace block

using Block = std::variant<block::Heading, block::Headline, block::Fold, block::Paragraph, block::Bullets,
                           block::Verbatim, block::Picture, Table>;
using Document = std::vector<Block>;

[[nodiscard]] Document concatenated(std::initializer_list<Document> parts);

/// Tables are made to fit `width`, as `fittedText` does it.
[[nodiscard]] QString toText(const Document& document, int width);
[[nodiscard]] QString toMarkdown(const Document& document);
/// One page that loads nothing from elsewhere. Tables are folded as for text `tableWidth` wide.
[[nodiscard]] QString toHtml(const Document& document, const QString& title, int tableWidth);

} // namespace benchscope
