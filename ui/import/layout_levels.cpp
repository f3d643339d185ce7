#include "ui/import/layout_levels.h"

#include "core/data/params.h"
#include "core/data/text.h"
#include "ui/controls.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QRegularExpression>

namespace benchscope {
namespace {

const QRegularExpression& namedPart() {
    static const QRegularExpression part(R"(\{([^{}]*)\})");
    return part;
}

/// A word takes the place of the pattern's one name, or else of all of it. Braces and stars are a pattern already.
QString patternWith(QString pattern, const QString& meaning) {
    static const QRegularExpression notInName(R"([^\w.]+)", QRegularExpression::UseUnicodePropertiesOption);
    if (meaning.contains(u'{') || meaning.contains(u'*')) {
        return meaning;
    }

    const QString name = meaning.isEmpty() ? "{_}" : u'{' + QString(meaning).replace(notInName, "_") + u'}';
    return pattern.count(u'{') == 1 ? pattern.replace(namedPart(), name) : name;
}

} // namespace

LayoutLevels::LayoutLevels(QWidget* parent) : QWidget(parent) {
    (new QGridLayout(this))->setContentsMargins({});
}

void LayoutLevels::offer(const QString& proposal, const std::vector<QStringList>& names) {
    if (isOffered() || !proposal.contains(u'{')) {
        return;
    }

    auto* grid = static_cast<QGridLayout*>(layout());
    for (const QString& pattern : proposal.split(u'/', Qt::SkipEmptyParts)) {
        const QString examples = names.at(m_levels.size()).join(", ");
        Level& level = m_levels.emplace_back(Level{pattern});
        if (!pattern.contains(u'{')) {
            continue;
        }

        level.meaning = makeMeaning(pattern, examples);
        auto* label =
            new QLabel(fontMetrics().elidedText(examples, Qt::ElideRight, 36 * fontMetrics().averageCharWidth()));
        label->setTextFormat(Qt::PlainText);
        const int row = static_cast<int>(m_levels.size());
        grid->addWidget(label, row, 0);
        grid->addWidget(level.meaning, row, 1);
    }
    grid->setColumnStretch(1, 1);
}

QComboBox* LayoutLevels::makeMeaning(const QString& pattern, const QString& examples) {
    auto* meaning = named(new QComboBox, "level");
    meaning->setAccessibleName(fill(Tr::tr("Meaning of the names %1"), examples));
    meaning->setToolTip(
        Tr::tr("Choose a parameter, or type a name of your own. Leave it empty to pass the level over."));
    meaning->setEditable(true);
    meaning->setInsertPolicy(QComboBox::NoInsert);

    const QString proposed = pattern.count(u'{') == 1 ? namedPart().match(pattern).captured(1) : pattern;
    QStringList choices{proposed == "_" ? QString() : proposed,
                        param::variant,
                        "repeat",
                        param::clients,
                        param::threads,
                        param::scale,
                        param::partitions};
    choices.removeDuplicates();
    meaning->addItems(choices);

    connect(meaning, &QComboBox::currentTextChanged, this, &LayoutLevels::edited);
    return meaning;
}

QString LayoutLevels::spelled() const {
    QStringList parts;
    for (const auto& [pattern, meaning] : m_levels) {
        parts << (meaning ? patternWith(pattern, meaning->currentText().trimmed()) : pattern);
    }
    return parts.join(u'/');
}

} // namespace benchscope
