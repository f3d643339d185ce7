#include "ui/export/export_dialog.h"

#include "core/charts/catalogue.h"
#include "core/data/text.h"
#include "ui/controls.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace benchscope {
namespace {

constexpr QSize previewSize(620, 470);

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
            {Tr::tr("Profiles as folded stacks"), "folded", Content::Runs},
            {Tr::tr("Shell script that repeats the runs"), "sh", Content::Runs},
            {Tr::tr("Experiment file"), "toml", Content::Runs}};
}

Choice choiceIn(const QComboBox* formats) {
    return choices().at(formats->currentData().toUInt());
}

QSpinBox* pixelBox(const QString& name, int least) {
    auto* box = named(new QSpinBox, name);
    box->setRange(least, 16000);
    return box;
}

} // namespace

ExportDialog::ExportDialog(ExportRequest shown, std::function<QString()> mail, QWidget* parent)
    : QDialog(parent), m_shown(std::move(shown)), m_mail(std::move(mail)), m_form(new QFormLayout),
      m_format(named(new QComboBox, "format")), m_path(named(new QLineEdit, "path")), m_width(pixelBox("width", 320)),
      m_height(pixelBox("height", 240)), m_preset(named(new QComboBox, "preset")),
      m_theme(named(new QComboBox, "theme")), m_headline(named(new QLineEdit, "headline")),
      m_picture(named(plainLabel(), "preview")), m_text(named(new QPlainTextEdit, "mailPreview")) {
    setWindowTitle(Tr::tr("Share"));
    listFormats();
    listPresets();
    fillForm();
    layOut();

    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportDialog::followFormat);
    connect(m_preset, &QComboBox::currentIndexChanged, this, &ExportDialog::suggestSize);
    suggestSize();
    followFormat();

    for (QComboBox* choice : {m_format, m_preset, m_theme}) {
        connect(choice, &QComboBox::currentIndexChanged, this, &ExportDialog::preview);
    }
    for (QSpinBox* side : {m_width, m_height}) {
        connect(side, &QSpinBox::valueChanged, this, &ExportDialog::preview);
    }
    connect(m_headline, &QLineEdit::textChanged, this, &ExportDialog::preview);
    preview();
}

void ExportDialog::listFormats() {
    for (uint index = 0; const Choice& choice : choices()) {
        if (m_shown.figure || choice.content == Content::Report || choice.content == Content::Runs) {
            m_format->addItem(choice.label, index);
        }
        ++index;
    }
    m_format->setMaxVisibleItems(m_format->count());
}

void ExportDialog::listPresets() {
    const Figure drawn = drawablePanels(m_shown.figure.value_or(Figure())).value_or(Figure());
    const auto leading = std::ranges::find_if(drawn, &Panel::leads);

    m_preset->addItem(Tr::tr("Any use"));
    m_sizes << suitableSize(drawn);
    for (const Preset& preset : picturePresets()) {
        m_preset->addItem(preset.title);
        const bool takesOneCard = preset.oneCard && leading != drawn.end();
        m_sizes << suitableSize(takesOneCard ? Figure{*leading} : drawn, preset);
    }
}

void ExportDialog::fillForm() {
    const QDir folder(QSettings().value("exportFolder", QDir::currentPath()).toString());
    m_path->setText(folder.filePath("benchmark"));
    m_path->setMinimumWidth(240);
    m_path->setAccessibleName(Tr::tr("File"));

    auto* browseButton = new QPushButton(Tr::tr("&Browse…"));
    browseButton->setAutoDefault(false);
    connect(browseButton, &QPushButton::clicked, this, &ExportDialog::browse);
    auto* pathRow = new QHBoxLayout;
    pathRow->addWidget(m_path);
    pathRow->addWidget(browseButton);

    const std::optional<Figure>& figure = m_shown.figure;
    m_headline->setText(figure && !figure->empty() ? figure->front().title : QString());
    m_headline->setCursorPosition(0);
    m_theme->addItems({Tr::tr("Light"), Tr::tr("Dark")});

    m_form->addRow(Tr::tr("&What:"), m_format);
    m_form->addRow(labelFor(Tr::tr("&File:"), m_path), pathRow);
    m_form->addRow(Tr::tr("&Preset:"), m_preset);
    m_form->addRow(Tr::tr("Head&line:"), m_headline);
    m_form->addRow(Tr::tr("W&idth in pixels:"), m_width);
    m_form->addRow(Tr::tr("&Height in pixels:"), m_height);
    m_form->addRow(Tr::tr("&Theme:"), m_theme);
}

void ExportDialog::layOut() {
    m_picture->setAlignment(Qt::AlignCenter);
    m_picture->setAccessibleName(Tr::tr("Preview"));
    m_picture->setFrameShape(QFrame::StyledPanel);
    m_text->setReadOnly(true);
    m_text->setAccessibleName(Tr::tr("Preview"));
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_copy = named(buttons->addButton(Tr::tr("&Copy"), QDialogButtonBox::ActionRole), "copyText");
    connect(m_copy, &QPushButton::clicked, this, [this] {
        QApplication::clipboard()->setText(m_text->toPlainText());
        reject();
    });

    auto* layout = new QGridLayout(this);
    layout->addLayout(m_form, 0, 0);
    for (QWidget* preview : std::initializer_list<QWidget*>{m_picture, m_text}) {
        preview->setFixedSize(previewSize);
        layout->addWidget(preview, 0, 1);
    }
    layout->addWidget(buttons, 1, 0, 1, 2);
}

ExportRequest ExportDialog::request() const {
    const Content content = choiceIn(m_format).content;
    ExportRequest request = content == Content::Picture || content == Content::ChartData ? m_shown : ExportRequest();
    if (request.figure && !request.figure->empty()) {
        request.figure->front().title = m_headline->text();
    }

    request.path = m_path->text();
    request.chart = content == Content::Report ? wholeReport : QString();
    request.picture.size = {m_width->value(), m_height->value()};
    request.picture.scale = 1;
    request.picture.theme = m_theme->currentIndex() == 0 ? Theme::light() : Theme::dark();
    request.picture.preset = preset();
    return request;
}

void ExportDialog::preview() {
    const bool isMail = choiceIn(m_format).extension == "txt";
    m_text->setVisible(isMail);
    m_picture->setVisible(!isMail);
    m_copy->setVisible(isMail);
    m_copy->setEnabled(false);

    if (isMail) {
        previewMail();
    } else {
        previewPicture();
    }
}

void ExportDialog::previewMail() {
    const auto write = [mail = m_mail](const Task&) { return mail(); };
    m_preview = startTask(write, [this](const QString& text) {
        m_text->setPlainText(text);
        m_copy->setEnabled(true);
    });
}

void ExportDialog::previewPicture() {
    const double pixelRatio = devicePixelRatioF();
    const bool isPicture = choiceIn(m_format).content == Content::Picture;
    const auto paint = [wanted = request(), isPicture, pixelRatio](const Task& task) -> Result<QImage> {
        if (!isPicture) {
            return badInput(Tr::tr("This format has no preview."));
        }

        // The layout follows the size, so a preview is the same picture at a smaller scale.
        ExportRequest small = wanted;
        const QSize fitted = wanted.picture.size.scaled(previewSize * pixelRatio, Qt::KeepAspectRatio);
        small.picture.scale = std::clamp(2.0 * fitted.width() / wanted.picture.size.width(), 0.25, 1.0);
        const QImage image = TRY(chartImage(small, task));
        return image.scaled(fitted, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    };

    m_preview = startTask(paint, [this, pixelRatio](Result<QImage> image) {
        if (image) {
            image->setDevicePixelRatio(pixelRatio);
            m_picture->setPixmap(QPixmap::fromImage(*image));
        } else {
            m_picture->setText(image.error().cause);
        }
    });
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

std::optional<Preset> ExportDialog::preset() const {
    const int row = m_preset->currentIndex();
    return row == 0 ? std::nullopt : std::optional(picturePresets().at(static_cast<std::size_t>(row - 1)));
}

void ExportDialog::suggestSize() {
    const auto chosen = preset();
    const double pngScale = chosen ? chosen->scale : PictureOptions().scale;
    m_suggested = m_sizes[m_preset->currentIndex()] * (choiceIn(m_format).extension == "png" ? pngScale : 1);
    m_width->setValue(m_suggested.width());
    m_height->setValue(m_suggested.height());
}

void ExportDialog::followFormat() {
    const Choice choice = choiceIn(m_format);
    QString path = m_path->text();
    if (const QString old = QFileInfo(path).suffix();
        std::ranges::count(choices(), old.toLower(), &Choice::extension) > 0) {
        path.chop(old.size() + 1);
    }

    m_path->setText(path + u'.' + choice.extension);
    for (QWidget* field : std::initializer_list<QWidget*>{m_preset, m_headline, m_width, m_height}) {
        m_form->setRowVisible(field, choice.content == Content::Picture);
    }
    m_form->setRowVisible(m_theme, choice.content == Content::Picture || choice.content == Content::Report);
    if (QSize(m_width->value(), m_height->value()) == m_suggested) {
        suggestSize();
    }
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
