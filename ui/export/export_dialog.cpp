#include "ui/export/export_dialog.h"

#include "core/charts/catalogue.h"
#include "core/data/text.h"
#include "ui/controls.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace benchscope {
namespace {

enum class Content { Picture, ChartData, Report, Runs };

struct Choice {
    QString label;
    QString extension;
    Content content;
};

std::vector<Choice> choices() {
    return {{Tr::tr("These charts as PNG"), "png", Content::Picture},
            {Tr::tr("These charts as SVG"), "svg", Content::Picture},
            {Tr::tr("These charts as PDF"), "pdf", Content::Picture},
            {Tr::tr("These charts' points as CSV"), "csv", Content::ChartData},
            {Tr::tr("Report as HTML"), "html", Content::Report},
            {Tr::tr("Report as PDF"), "pdf", Content::Report},
            {Tr::tr("Text for a mail"), "txt", Content::Runs},
            {Tr::tr("Runs as Markdown"), "md", Content::Runs},
            {Tr::tr("Runs as CSV"), "csv", Content::Runs},
            {Tr::tr("Runs as JSON"), "json", Content::Runs},
            {Tr::tr("Shell script that repeats the runs"), "sh", Content::Runs},
            {Tr::tr("Experiment file"), "toml", Content::Runs}};
}

Choice choiceIn(const QComboBox* formats) {
    return choices().at(formats->currentData().toUInt());
}

QSpinBox* pixelBox(const QString& name, int least, int value) {
    auto* box = named(new QSpinBox, name);
    box->setRange(least, 4000);
    box->setValue(value);
    return box;
}

} // namespace

ExportDialog::ExportDialog(const Figure* figure, QWidget* parent)
    : QDialog(parent), m_form(new QFormLayout(this)), m_format(named(new QComboBox, "format")),
      m_path(named(new QLineEdit, "path")), m_scale(named(new QDoubleSpinBox, "scale")),
      m_theme(named(new QComboBox, "theme")) {
    setWindowTitle(Tr::tr("Export"));
    for (uint index = 0; const Choice& choice : choices()) {
        if (figure || choice.content == Content::Report || choice.content == Content::Runs) {
            m_format->addItem(choice.label, index);
        }
        ++index;
    }
    m_format->setMaxVisibleItems(m_format->count());
    const QSize size = suitableSize(drawablePanels(figure ? *figure : Figure()).value_or(Figure()));
    m_width = pixelBox("width", 320, size.width());
    m_height = pixelBox("height", 240, size.height());
    m_scale->setRange(0.5, 4);
    m_scale->setSingleStep(0.5);
    m_scale->setValue(PictureOptions().scale);
    m_theme->addItems({Tr::tr("Light"), Tr::tr("Dark")});
    m_path->setText(QDir(QSettings().value("exportFolder", QDir::currentPath()).toString()).filePath("benchmark"));
    m_path->setMinimumWidth(340);
    m_path->setAccessibleName(Tr::tr("File"));

    auto* browseButton = new QPushButton(Tr::tr("&Browse…"));
    browseButton->setAutoDefault(false);
    auto* pathRow = new QHBoxLayout;
    pathRow->addWidget(m_path);
    pathRow->addWidget(browseButton);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    m_form->addRow(Tr::tr("&What:"), m_format);
    m_form->addRow(labelFor(Tr::tr("&File:"), m_path), pathRow);
    m_form->addRow(Tr::tr("W&idth in pixels:"), m_width);
    m_form->addRow(Tr::tr("&Height in pixels:"), m_height);
    m_form->addRow(Tr::tr("Sc&ale:"), m_scale);
    m_form->addRow(Tr::tr("&Theme:"), m_theme);
    m_form->addRow(buttons);

    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportDialog::followFormat);
    connect(browseButton, &QPushButton::clicked, this, &ExportDialog::browse);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    followFormat();
}

ExportRequest ExportDialog::request() const {
    return {.path = m_path->text(),
            .chart = choiceIn(m_format).content == Content::Report ? wholeReport : QString(),
            .picture = {.size = {m_width->value(), m_height->value()},
                        .scale = m_scale->value(),
                        .theme = m_theme->currentIndex() == 0 ? Theme::light() : Theme::dark()}};
}

bool ExportDialog::takesFigure() const {
    const Content content = choiceIn(m_format).content;
    return content == Content::Picture || content == Content::ChartData;
}

void ExportDialog::accept() {
    // A typed extension wins over the list; with none, the list's is added.
    const QString typed = QFileInfo(m_path->text()).suffix().toLower();
    for (int row = 0; row < m_format->count() && choiceIn(m_format).extension != typed; ++row) {
        if (choices().at(m_format->itemData(row).toUInt()).extension == typed) {
            m_format->setCurrentIndex(row);
        }
    }

    followFormat();
    if (QFileInfo::exists(m_path->text()) && !confirm(this, fill(Tr::tr("Replace %1?"), m_path->text()))) {
        return;
    }
    QSettings().setValue("exportFolder", QFileInfo(m_path->text()).absolutePath());
    QDialog::accept();
}

void ExportDialog::followFormat() {
    const Choice choice = choiceIn(m_format);
    QString path = m_path->text();
    if (const QString old = QFileInfo(path).suffix();
        std::ranges::count(choices(), old.toLower(), &Choice::extension) > 0) {
        path.chop(old.size() + 1);
    }

    m_path->setText(path + u'.' + choice.extension);
    m_width->setEnabled(choice.content == Content::Picture);
    m_height->setEnabled(choice.content == Content::Picture);
    m_scale->setEnabled(choice.extension == "png");
    m_theme->setEnabled(choice.content == Content::Picture || choice.content == Content::Report);
}

void ExportDialog::browse() {
    const QString path =
        QFileDialog::getSaveFileName(this, windowTitle(), m_path->text(), "*." + choiceIn(m_format).extension, nullptr,
                                     QFileDialog::DontConfirmOverwrite);
    if (!path.isEmpty()) {
        m_path->setText(path);
    }
}

} // namespace benchscope
