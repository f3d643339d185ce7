#include "ui/run/experiment_editor.h"

#include "core/data/text.h"
#include "core/platform/replace_file.h"

#include <QFileDialog>
#include <QFontDatabase>
#include <QGridLayout>
#include <QPushButton>
#include <QTextBlock>

namespace benchscope {
namespace {

QString fileFilter() {
    return Tr::tr("Experiments (*.toml)");
}

} // namespace

ExperimentEditor::ExperimentEditor(QWidget* parent)
    : QWidget(parent), m_list(new QListWidget), m_text(new QPlainTextEdit(this)) {
    m_list->setAccessibleName(Tr::tr("Experiments to run"));
    m_list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_list->setMinimumHeight(4 * fontMetrics().lineSpacing());
    m_text->setAccessibleName(Tr::tr("Text of the experiment"));
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_text->setTabChangesFocus(true);
    auto* openButton = new QPushButton(Tr::tr("&Open…"));
    auto* saveButton = new QPushButton(Tr::tr("Save &As…"));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list, 0, 0, 1, 2);
    layout->addWidget(openButton, 1, 0);
    layout->addWidget(saveButton, 1, 1);

    connect(openButton, &QPushButton::clicked, this, &ExperimentEditor::chooseAndOpen);
    connect(saveButton, &QPushButton::clicked, this, &ExperimentEditor::chooseAndSave);
    connect(m_list, &QListWidget::itemChanged, this, &ExperimentEditor::changed);
    // Queued, as the click that unticks an experiment also makes it the current one.
    connect(m_list, &QListWidget::itemChanged, this, &ExperimentEditor::showTicked, Qt::QueuedConnection);
    connect(m_list, &QListWidget::currentRowChanged, this,
            [this](int row) { m_text->setPlainText(m_sources[row].text); });
    connect(m_text, &QPlainTextEdit::textChanged, this, [this] {
        m_sources[m_list->currentRow()].text = m_text->toPlainText();
        emit changed();
    });
    for (const QString& preset : bench::presetNames()) {
        add(*bench::loadExperiment(preset));
    }
    m_list->setCurrentRow(0);
}

void ExperimentEditor::add(const bench::ExperimentSource& source) {
    m_sources.push_back(source);
    auto* item = new QListWidgetItem(QFileInfo(source.file).completeBaseName());
    item->setCheckState(Qt::Checked);
    m_list->addItem(item);
}

void ExperimentEditor::showTicked() {
    for (int row = 0; row < m_list->count() && m_list->currentItem()->checkState() != Qt::Checked; ++row) {
        if (m_list->item(row)->checkState() == Qt::Checked) {
            m_list->setCurrentRow(row);
        }
    }
}

std::vector<bench::ExperimentSource> ExperimentEditor::tickedSources() const {
    std::vector<bench::ExperimentSource> ticked;
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->checkState() == Qt::Checked) {
            ticked.push_back(m_sources[row]);
        }
    }
    return ticked;
}

Result<void> ExperimentEditor::open(const QString& path) {
    return bench::loadExperiment(path).map([this](const bench::ExperimentSource& source) {
        for (int row = 0; row < m_list->count(); ++row) {
            m_list->item(row)->setCheckState(Qt::Unchecked);
        }
        add(source);
        m_list->setCurrentRow(m_list->count() - 1);
    });
}

Result<void> ExperimentEditor::saveAs(const QString& path) {
    bench::ExperimentSource& source = m_sources[m_list->currentRow()];
    TRY(replaceFile(path, source.text.toUtf8()));
    source.file = path;
    m_list->currentItem()->setText(QFileInfo(path).completeBaseName());
    emit changed();
    return {};
}

void ExperimentEditor::markError(const std::optional<Error>& error) {
    QList<QTextEdit::ExtraSelection> marks;
    if (error && error->line && error->file == m_sources[m_list->currentRow()].file) {
        QTextEdit::ExtraSelection& mark = marks.emplace_back();
        mark.cursor = QTextCursor(m_text->document()->findBlockByNumber(static_cast<int>(*error->line) - 1));
        mark.format.setBackground(QColor(213, 94, 0, 80));
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    m_text->setExtraSelections(marks);
}

void ExperimentEditor::chooseAndOpen() {
    const QString path = QFileDialog::getOpenFileName(this, Tr::tr("Open an Experiment"), {}, fileFilter());
    if (const auto opened = path.isEmpty() ? Result<void>() : open(path); !opened) {
        emit failed(opened.error());
    }
}

void ExperimentEditor::chooseAndSave() {
    const QString path = QFileDialog::getSaveFileName(this, Tr::tr("Save the Experiment"),
                                                      m_sources[m_list->currentRow()].file, fileFilter());
    if (const auto saved = path.isEmpty() ? Result<void>() : saveAs(path); !saved) {
        emit failed(saved.error());
    }
}

} // namespace benchscope
