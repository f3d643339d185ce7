#include "ui/import/guess_panel.h"

#include "core/data/keys.h"
#include "core/data/text.h"
#include "ui/controls.h"
#include "ui/import/column_mapper.h"
#include "ui/import/layout_levels.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QScrollArea>

namespace benchscope {
namespace {

using reading::DecimalMark;

QWidget* sideBySide(const QList<QWidget*>& controls) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (QWidget* control : controls) {
        layout->addWidget(control);
    }
    return row;
}

/// Each button is named by its key, and numbered from 0.
QWidget* choicesInRow(QButtonGroup& group, const LabelledKeys& choices) {
    QList<QWidget*> buttons;
    for (const auto& [key, label] : choices) {
        auto* button = named(new QRadioButton(label), key);
        group.addButton(button, static_cast<int>(buttons.size()));
        buttons << button;
    }
    group.button(0)->setChecked(true);

    QWidget* row = sideBySide(buttons);
    static_cast<QBoxLayout*>(row->layout())->addStretch();
    return row;
}

QAbstractButton* markButton(const QButtonGroup& marks, DecimalMark mark) {
    return marks.button(mark == DecimalMark::Point ? 0 : 1);
}

} // namespace

GuessPanel::GuessPanel(bool hasPaths, QWidget* parent)
    : QWidget(parent), m_showsAll(named(new QCheckBox(Tr::tr("Show &all switches")), "allSwitches")),
      m_scroll(new QScrollArea), m_cells(new QButtonGroup(this)), m_marks(new QButtonGroup(this)),
      m_header(makeField("header", "clients,tps,latency_ms")),
      m_takeHeader(named(new QPushButton(Tr::tr("Use the proposal")), "takeHeader")), m_columns(new ColumnMapper),
      m_merge(named(new QCheckBox(Tr::tr("&Merge logs that cover the same seconds")), "merge")),
      m_samplingRate(makeField("samplingRate", "0.01")), m_timeZone(makeField("timeZone", "+09:00, Asia/Tokyo, local")),
      m_takeZone(named(new QPushButton, "takeZone")), m_levelColumns(makeField("levelColumns", "table_rows")) {
    auto* rows = new QWidget;
    m_form = new QFormLayout(rows);
    m_form->setContentsMargins(0, 0, 4, 0);
    addTableRows();
    if (hasPaths) {
        addPathRows();
    }
    addLogRows();
    addMonitoringRows();

    m_scroll->setWidget(rows);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);

    auto* title = new QHBoxLayout;
    m_title = sectionTitle(Tr::tr("Guesses"), m_scroll);
    title->addWidget(m_title);
    title->addStretch();
    title->addWidget(m_showsAll);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(title);
    layout->addWidget(m_scroll);

    connect(m_showsAll, &QCheckBox::toggled, this, &GuessPanel::showRows);
    connect(this, &GuessPanel::changed, this, [this] {
        // A switch that has been used must not vanish with the others.
        for (QWidget* row : std::as_const(m_optional)) {
            if (row == focusWidget() || row->isAncestorOf(focusWidget())) {
                m_offered << row;
            }
        }
    });
    showRows();
}

void GuessPanel::addRow(const QString& text, QWidget* row, QWidget* control) {
    m_form->addRow(labelFor(text, control), row);
    m_optional << row;
}

QLineEdit* GuessPanel::makeField(const QString& name, const QString& example) {
    auto* field = named(new QLineEdit, name);
    field->setPlaceholderText(fill(Tr::tr("such as %1"), example));
    connect(field, &QLineEdit::textChanged, this, &GuessPanel::changed);
    return field;
}

void GuessPanel::addTableRows() {
    QWidget* cells = choicesInRow(
        *m_cells,
        {{"", Tr::tr("not known")}, {"tps", "tps"}, {"latency_ms", "ms"}, {"latency_us", "µs"}, {"nopm", "NOPM"}});
    addRow(Tr::tr("Unnamed figures:"), cells, cells);
    connect(m_cells, &QButtonGroup::idClicked, this, &GuessPanel::changed);

    QWidget* marks = choicesInRow(*m_marks, {{"decimalPoint", {}}, {"decimalComma", {}}});
    m_form->addRow(labelFor(Tr::tr("Unclear numbers:"), marks), marks);
    connect(m_marks, &QButtonGroup::idClicked, this, [this] {
        m_isMarkChosen = true;
        emit changed();
    });

    addRow(Tr::tr("Missing &header:"), sideBySide({m_header, m_takeHeader}), m_header);
    m_takeHeader->hide();
    connect(m_takeHeader, &QPushButton::clicked, this, [this] {
        m_header->setText(m_header->placeholderText());
        m_header->setFocus();
    });

    m_form->addRow(labelFor(Tr::tr("Unknown columns:"), m_columns), m_columns);
    connect(m_columns, &ColumnMapper::mappingChanged, this, &GuessPanel::changed);
}

void GuessPanel::addPathRows() {
    m_levels = new LayoutLevels;
    m_layout = makeField("layout", "{variant}/{repeat}/{clients}.log");
    m_takeLayout = named(new QPushButton(Tr::tr("Use the proposal")), "takeLayout");
    m_takeLayout->hide();
    m_skip = makeField("skip", "warmup* old");

    m_form->addRow(labelFor(Tr::tr("Levels of the folder:"), m_levels), m_levels);
    addRow(Tr::tr("La&yout:"), sideBySide({m_layout, m_takeLayout}), m_layout);
    addRow(Tr::tr("Files to s&kip:"), m_skip, m_skip);

    const auto takeLevels = [this] { m_layout->setText(m_levels->spelled()); };
    connect(m_levels, &LayoutLevels::edited, this, takeLevels);
    connect(m_takeLayout, &QPushButton::clicked, this, takeLevels);
}

void GuessPanel::addLogRows() {
    m_merge->setToolTip(Tr::tr("For a benchmark that several hosts or pgbench processes drove together."));
    m_form->addRow(Tr::tr("Several hosts:"), m_merge);
    m_optional << m_merge;
    connect(m_merge, &QCheckBox::toggled, this, &GuessPanel::changed);

    addRow(Tr::tr("Sampling rate:"), m_samplingRate, m_samplingRate);
    addEither(m_seventhIsLag, Tr::tr("Last column of the log:"),
              {{"seventhIsLag", Tr::tr("schedule lag")}, {"seventhIsRetries", Tr::tr("retries")}});
    addEither(
        m_reconnects, Tr::tr("Connections:"),
        {{"reconnects", Tr::tr("one for each transaction (-C)")}, {"connectsOnce", Tr::tr("one for each client")}});
}

void GuessPanel::addEither(Either& either, const QString& text, const LabelledKeys& choices) {
    either.buttons = new QButtonGroup(this);
    QWidget* row = choicesInRow(*either.buttons, choices);
    m_form->addRow(labelFor(text, row), row);
    connect(either.buttons, &QButtonGroup::idClicked, this, [this, &either](int button) {
        either.chosen = button == 0;
        emit changed();
    });
}

void GuessPanel::offerEither(const Either& either, std::optional<bool> guess) {
    if (guess && !either.chosen) {
        either.buttons->button(*guess ? 0 : 1)->setChecked(true);
        m_offered << either.buttons->button(0)->parentWidget();
    }
}

void GuessPanel::addMonitoringRows() {
    m_timeZone->setToolTip(Tr::tr("For monitoring and server logs that do not name theirs."));
    addRow(Tr::tr("Time &zone:"), sideBySide({m_timeZone, m_takeZone}), m_timeZone);
    m_takeZone->hide();
    connect(m_takeZone, &QPushButton::clicked, this, [this] {
        m_timeZone->setText(m_proposedZone);
        m_timeZone->setFocus();
    });

    m_levelColumns->setToolTip(
        Tr::tr("Columns of monitoring that rise, but are no counters. They are shown as they are."));
    m_form->addRow(labelFor(Tr::tr("No counters:"), m_levelColumns), m_levelColumns);
}

void GuessPanel::offer(const OpenGuesses& guesses) {
    if (guesses.hasUnnamedFigures) {
        m_offered << m_cells->button(0)->parentWidget();
    }
    if (!guesses.unclearNumber.isEmpty() && !m_isMarkChosen) {
        showExample(guesses.unclearNumber);
        markButton(*m_marks, guesses.guessedMark)->setChecked(true);
        m_offered << m_marks->button(0)->parentWidget();
    }
    if (!guesses.proposedHeader.isEmpty()) {
        m_header->setPlaceholderText(guesses.proposedHeader);
        m_takeHeader->show();
        m_offered << m_header->parentWidget();
    }
    if (!guesses.unknownColumns.isEmpty()) {
        m_columns->addHeadings(guesses.unknownColumns);
        m_offered << m_columns;
    } else if (m_columns->mapping().empty()) {
        m_offered.remove(m_columns);
    }

    if (m_levels != nullptr) {
        m_levels->offer(guesses.proposedLayout, guesses.levelNames);
    }
    if (m_levels != nullptr && m_levels->isOffered()) {
        m_layout->setPlaceholderText(m_levels->spelled());
        m_takeLayout->show();
        m_offered << m_levels << m_layout->parentWidget();
    }

    if (guesses.hasSeveralLogs) {
        m_offered << m_merge;
    }
    if (guesses.hasSampledLog) {
        m_offered << m_samplingRate;
    }

    offerEither(m_seventhIsLag, guesses.seventhIsLag);
    offerEither(m_reconnects, guesses.reconnects);

    if (guesses.proposedZone) {
        m_offered << m_timeZone->parentWidget();
    }
    if (!guesses.proposedZone.value_or("").isEmpty() && m_timeZone->text().isEmpty()) {
        m_proposedZone = *guesses.proposedZone;
        m_takeZone->setText(fill(Tr::tr("Use %1"), m_proposedZone));
        m_takeZone->show();
    }
    if (!guesses.guessedCounters.isEmpty()) {
        m_levelColumns->setPlaceholderText(fill(Tr::tr("such as %1"), guesses.guessedCounters.join(", ")));
        m_offered << m_levelColumns;
    }
    showRows();
}

void GuessPanel::showExample(const QString& number) {
    for (const DecimalMark mark : {DecimalMark::Point, DecimalMark::Comma}) {
        const double value = reading::parseNumber(number, mark).value_or(0);
        const bool hasDecimals = number.contains(mark == DecimalMark::Point ? u'.' : u',');
        markButton(*m_marks, mark)
            ->setText(hasDecimals ? fill(Tr::tr("%1 has decimals"), number)
                                  : fill(Tr::tr("%1 is %2"), number, exactNumber(value)));
    }
}

void GuessPanel::showRows() {
    bool showsAny = false;
    for (int index = 0; index < m_form->rowCount(); ++index) {
        QWidget* row = m_form->itemAt(index, QFormLayout::FieldRole)->widget();
        const bool isShown = m_offered.contains(row) || (m_showsAll->isChecked() && m_optional.contains(row));
        m_form->setRowVisible(index, isShown);
        showsAny = showsAny || isShown;
    }

    // The runs keep most of the room, however many switches there are.
    const int mostHeight = 15 * fontMetrics().lineSpacing();
    m_title->setVisible(showsAny);
    m_scroll->setVisible(showsAny);
    m_form->activate();
    m_scroll->setFixedHeight(std::min(m_form->sizeHint().height(), mostHeight));
}

ImportOptions GuessPanel::options() const {
    ImportOptions options{.merge = m_merge->isChecked(),
                          .columns = m_columns->mapping(),
                          .header = headerNames(m_header->text()),
                          .cells = m_cells->checkedButton()->objectName(),
                          .reconnects = m_reconnects.chosen,
                          .timeZone = m_timeZone->text().trimmed()};
    if (m_seventhIsLag.chosen) {
        options.seventhField = *m_seventhIsLag.chosen ? reading::SeventhField::Lag : reading::SeventhField::Retries;
    }
    for (const QString& column : headerNames(m_levelColumns->text())) {
        options.columns[column] = "level";
    }
    if (m_isMarkChosen) {
        const bool isPoint = markButton(*m_marks, DecimalMark::Point)->isChecked();
        options.decimalMark = isPoint ? DecimalMark::Point : DecimalMark::Comma;
    }
    if (const QString rate = m_samplingRate->text().trimmed(); !rate.isEmpty()) {
        options.given[metric::samplingRate] = rate.toDouble();
    }
    if (m_levels != nullptr) {
        options.layout = m_layout->text().trimmed();
        options.skip = m_skip->text().split(u' ', Qt::SkipEmptyParts);
    }
    return options;
}

} // namespace benchscope
