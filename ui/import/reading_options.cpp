#include "ui/import/reading_options.h"

#include "core/data/text.h"

#include <QAction>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QStyle>

namespace benchscope {

namespace {

/// The proposal shows in grey until the user takes it, with the button in the field.
void propose(QLineEdit* field, const QString& text) {
    QAction* take = field->actions().front();
    take->setData(text);
    take->setVisible(!text.isEmpty() && field->text().isEmpty());
    if (!text.isEmpty()) {
        field->setPlaceholderText(text);
    }
}

} // namespace

ReadingOptions::ReadingOptions(bool hasPaths, QWidget* parent)
    : QWidget(parent), m_cells(new QComboBox), m_header(addField("header", "clients,tps,latency_ms")),
      m_layout(addField("layout", "{variant}/{repeat}/{clients}.log")), m_skip(addField("skip", "warmup* old")) {
    m_cells->setObjectName("cells");
    m_cells->addItem(Tr::tr("not known"));
    m_cells->addItem("tps", "tps");
    m_cells->addItem(Tr::tr("latency in ms"), "latency_ms");
    m_cells->addItem(Tr::tr("latency in µs"), "latency_us");
    m_cells->addItem("NOPM", "nopm");
    connect(m_cells, &QComboBox::currentIndexChanged, this, &ReadingOptions::changed);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setColumnStretch(3, 1);
    const auto place = [&](const QString& text, QWidget* field, int row, int column) {
        auto* label = new QLabel(text);
        label->setBuddy(field);
        grid->addWidget(label, row, column);
        grid->addWidget(field, row, column + 1);
        label->setVisible(row == 0 || hasPaths);
        field->setVisible(row == 0 || hasPaths);
    };
    place(Tr::tr("&Unnamed figures (--cells):"), m_cells, 0, 0);
    place(Tr::tr("Missing &header (--header):"), m_header, 0, 2);
    place(Tr::tr("Files to s&kip (--skip):"), m_skip, 1, 0);
    place(Tr::tr("Parts of the paths (--&layout):"), m_layout, 1, 2);
}

QLineEdit* ReadingOptions::addField(const QString& name, const QString& example) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(fill(Tr::tr("such as %1"), example));
    connect(field, &QLineEdit::textChanged, this, &ReadingOptions::changed);

    QAction* take = field->addAction(style()->standardIcon(QStyle::SP_DialogApplyButton), QLineEdit::TrailingPosition);
    take->setText(Tr::tr("Use the proposal"));
    take->setVisible(false);
    connect(take, &QAction::triggered, field, [field, take] { field->setText(take->data().toString()); });
    return field;
}

ImportOptions ReadingOptions::options() const {
    return {.layout = m_layout->text().trimmed(),
            .skip = m_skip->text().split(u' ', Qt::SkipEmptyParts),
            .header = headerNames(m_header->text()),
            .cells = m_cells->currentData().toString()};
}

void ReadingOptions::offer(const QString& layout, const QString& reasons) {
    static const QRegularExpression header(R"(--header ([\w,]+))");
    propose(m_layout, layout);
    propose(m_header, header.match(reasons).captured(1));
}

} // namespace benchscope
