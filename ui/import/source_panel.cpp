#include "ui/import/source_panel.h"

#include "core/data/keys.h"
#include "core/data/text.h"
#include "ui/controls.h"

#include <QComboBox>
#include <QFontDatabase>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBlock>
#include <QVBoxLayout>

namespace benchscope {
namespace {

bool isFileOf(const Excerpt& excerpt, const SourcePlace& place) {
    return excerpt.path == place.file || excerpt.path.endsWith(u'/' + place.file);
}

/// Without the folders that all share.
QStringList shortPaths(const std::vector<Excerpt>& sorted) {
    QString shared = sorted.empty() ? QString() : sorted.front().path;
    while (!shared.isEmpty() && !(shared.endsWith(u'/') && sorted.back().path.startsWith(shared))) {
        shared.chop(1);
    }

    QStringList paths;
    for (const Excerpt& excerpt : sorted) {
        paths << excerpt.path.mid(shared.size());
    }
    return paths;
}

void writeExcerpt(QPlainTextEdit& view, const Excerpt& excerpt) {
    QColor grey = view.palette().color(QPalette::Text);
    grey.setAlphaF(0.55F);
    QTextCharFormat unread;
    unread.setForeground(grey);

    QTextCursor cursor(view.document());
    cursor.beginEditBlock();
    const qsizetype digits = QString::number(excerpt.lines.size()).size();
    for (int number = 1; const Excerpt::Line& line : excerpt.lines) {
        if (number > 1) {
            cursor.insertBlock();
        }

        // The bar says what the colour does, for those who cannot tell grey from black.
        const QString margin = QString::number(number++).rightJustified(digits) + (line.isRead ? " │ " : "   ");
        cursor.insertText(margin + line.text, line.isRead ? QTextCharFormat() : unread);
    }
    if (excerpt.isCut) {
        cursor.insertText(u'\n' + Tr::tr("… Only the start is shown."), unread);
    }
    cursor.endEditBlock();
}

} // namespace

SourcePanel::SourcePanel(QWidget* parent)
    : QWidget(parent), m_preview(std::make_shared<ImportPreview>()), m_files(named(new QComboBox, "files")),
      m_text(named(new QPlainTextEdit, "source")), m_notes(named(new QListWidget, "notes")) {
    m_files->setAccessibleName(Tr::tr("File to show"));
    m_files->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_files->hide();

    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_text->setTabStopDistance(8 * QFontMetricsF(m_text->font()).horizontalAdvance(u'0'));
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setUndoRedoEnabled(false);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_text->setTabChangesFocus(true);

    m_notesTitle = sectionTitle(Tr::tr("&Left out, and warnings"), m_notes);
    m_notes->setWordWrap(true);
    m_notes->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_notes->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_notes->setSpacing(2);
    listNotes();

    auto* title = new QHBoxLayout;
    title->addWidget(sectionTitle(Tr::tr("So&urce"), m_text));
    title->addWidget(new QLabel(Tr::tr("Grey lines gave no figure.")), 1, Qt::AlignRight);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(title);
    layout->addWidget(m_files);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_notesTitle);
    layout->addWidget(m_notes);

    connect(m_files, &QComboBox::currentIndexChanged, this, &SourcePanel::showFile);
    connect(m_notes, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0) {
            goTo(m_preview->notes[static_cast<std::size_t>(row)].place);
        }
    });
}

void SourcePanel::setPreview(std::shared_ptr<const ImportPreview> preview) {
    const QString shownFile = m_files->currentText();
    const int shownLine = m_text->verticalScrollBar()->value();
    m_preview = std::move(preview);

    const QStringList paths = shortPaths(m_preview->excerpts);
    const QSignalBlocker quiet(m_files);
    m_files->clear();
    m_files->addItems(paths);
    m_files->setCurrentIndex(std::max(0, m_files->findText(shownFile)));
    m_files->setVisible(!paths.isEmpty() && paths.front() != no_file::pastedText);

    showFile();
    m_text->verticalScrollBar()->setValue(shownLine);
    listNotes();
    if (shownFile.isEmpty() && !m_preview->places.empty()) {
        goTo(m_preview->places.front());
        m_text->setExtraSelections({});
    }
}

void SourcePanel::goTo(const SourcePlace& place) {
    const std::vector<Excerpt>& excerpts = m_preview->excerpts;
    const auto file = std::ranges::find_if(excerpts, [&](const Excerpt& excerpt) { return isFileOf(excerpt, place); });
    m_text->setExtraSelections({});
    if (file == excerpts.end()) {
        return;
    }

    m_files->setCurrentIndex(static_cast<int>(file - excerpts.begin()));
    if (place.line < 1 || place.line > std::ssize(file->lines)) {
        return;
    }

    QColor tint = palette().color(QPalette::Highlight);
    tint.setAlphaF(0.25F);
    QTextEdit::ExtraSelection line{
        QTextCursor(m_text->document()->findBlockByNumber(static_cast<int>(place.line - 1)))};
    line.format.setBackground(tint);
    line.format.setProperty(QTextFormat::FullWidthSelection, true);
    m_text->setExtraSelections({line});
    m_text->setTextCursor(line.cursor);
    m_text->centerCursor();
}

void SourcePanel::showFile() {
    m_text->clear();
    m_text->setExtraSelections({});
    m_text->setPlaceholderText(m_files->count() == 0 ? Tr::tr("There is no text to show.") : QString());
    if (m_files->currentIndex() >= 0) {
        writeExcerpt(*m_text, m_preview->excerpts[static_cast<std::size_t>(m_files->currentIndex())]);
        m_text->moveCursor(QTextCursor::Start);
    }
}

void SourcePanel::listNotes() {
    const QSignalBlocker quiet(m_notes);
    m_notes->clear();
    for (const ImportNote& note : m_preview->notes) {
        m_notes->addItem(note.text);
    }

    const int lines = std::min(2 * m_notes->count() + 2, 9);
    m_notes->setFixedHeight(lines * fontMetrics().lineSpacing());
    m_notes->setVisible(m_notes->count() > 0);
    m_notesTitle->setVisible(m_notes->count() > 0);
}

} // namespace benchscope
