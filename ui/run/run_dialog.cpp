#include "ui/run/run_dialog.h"

#include "core/data/text.h"
#include "core/platform/files.h"
#include "ui/controls.h"
#include "ui/run/build_list.h"
#include "ui/run/experiment_form.h"
#include "ui/run/plan_preview.h"
#include "ui/run/run_look.h"
#include "ui/run/server_field.h"
#include "ui/run/start_bar.h"
#include "ui/run/stored_sweep_box.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTextBlock>
#include <QVBoxLayout>

namespace benchscope {
namespace {

QString experimentFilter() {
    return Tr::tr("Experiments (*.toml)");
}

/// As one step that can be undone.
void replaceWholeText(QPlainTextEdit* edit, const QString& text) {
    QTextCursor cursor(edit->document());
    cursor.select(QTextCursor::Document);
    cursor.insertText(text);
    edit->moveCursor(QTextCursor::Start);
}

void markLine(QPlainTextEdit* edit, qint64 line) {
    QTextEdit::ExtraSelection mark;
    mark.cursor = QTextCursor(edit->document()->findBlockByNumber(static_cast<int>(line) - 1));
    mark.format.setBackground(QColor(213, 94, 0, 80));
    mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    edit->setExtraSelections(edit->extraSelections() << mark);
}

} // namespace

RunDialog::RunDialog(RunningSweep& sweep, QWidget* parent)
    : QDialog(parent), m_list(named(new QListWidget, "questions")), m_stored(new StoredSweepBox),
      m_form(new ExperimentForm), m_text(named(codeEdit(Tr::tr("Text of the experiment")), "toml")),
      m_preview(new PlanPreview),
      m_onlyLacking(named(new QCheckBox(Tr::tr("Only runs that the study &lacks")), "onlyLacking")),
      m_bar(new StartBar(sweep, *m_preview)) {
    setWindowTitle(Tr::tr("Run Benchmarks"));
    layOut();
    m_form->server().setDsn(m_setup.dsn);
    m_form->server().builds().offer(m_setup.builds);

    connect(m_list, &QListWidget::currentRowChanged, this, &RunDialog::showQuestion);
    connect(m_form, &ExperimentForm::edited, this, &RunDialog::takeFormEdit);
    connect(m_text, &QPlainTextEdit::textChanged, this, &RunDialog::takeTextEdit);
    connect(&m_form->server(), &ServerField::dsnEdited, this, &RunDialog::propose);
    connect(m_onlyLacking, &QCheckBox::toggled, this, &RunDialog::propose);
    connect(m_bar, &StartBar::failed, this, &RunDialog::showFailure);
    connect(m_bar, &StartBar::closeWanted, this, &QDialog::close);

    // The first questions need a patch or a second build, so a newcomer starts with one that can run as it is.
    const QString first = m_setup.drafts.contains(m_setup.question) ? m_setup.question : QString("clients");
    const auto question = std::ranges::find(m_questions, first, &RunQuestion::id);
    m_list->setCurrentRow(question == m_questions.end() ? 0 : static_cast<int>(question - m_questions.begin()));
    m_list->setFocus();
}

RunDialog::~RunDialog() {
    if (isVisible()) {
        save();
    }
}

QLayout* RunDialog::makeSidebar() {
    m_list->setAccessibleName(Tr::tr("Question"));
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const RunQuestion& question : m_questions) {
        auto* item = new QListWidgetItem(question.name, m_list);
        item->setSizeHint({0, 2 * fontMetrics().height()});
        item->setData(Qt::AccessibleDescriptionRole, question.sentence);
    }
    listFile();

    auto* open = new QPushButton(Tr::tr("&Open…"));
    auto* saveButton = new QPushButton(Tr::tr("Save &As…"));
    auto* reset = named(new QPushButton(Tr::tr("Start O&ver")), "startOver");
    connect(open, &QPushButton::clicked, this, &RunDialog::chooseAndOpen);
    connect(saveButton, &QPushButton::clicked, this, &RunDialog::chooseAndSave);
    connect(reset, &QPushButton::clicked, this, &RunDialog::startOver);

    auto* layout = new QVBoxLayout;
    layout->addStrut(28 * fontMetrics().averageCharWidth());
    layout->addWidget(headingLabel(Tr::tr("Question")));
    layout->addWidget(m_list, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{open, saveButton, reset, m_stored}) {
        layout->addWidget(widget);
    }
    return layout;
}

void RunDialog::layOut() {
    auto* tabs = new QTabWidget;
    tabs->setAccessibleName(Tr::tr("Views of the experiment"));
    tabs->addTab(m_form, Tr::tr("&Form"));
    tabs->addTab(m_text, Tr::tr("TO&ML"));
    tabs->addTab(m_preview, Tr::tr("&Plan"));

    auto* right = new QVBoxLayout;
    right->addWidget(tabs, 1);
    right->addWidget(m_onlyLacking);
    auto* top = new QHBoxLayout;
    top->setSpacing(10);
    top->addLayout(makeSidebar());
    top->addLayout(right, 1);

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top, 1);
    layout->addWidget(m_bar);
    resize(1000, 650);
    disarmReturn(this);
}

void RunDialog::listFile() {
    QListWidgetItem* item = m_list->item(m_list->count() - 1);
    const auto file = m_setup.drafts.find(fileQuestion);
    item->setHidden(file == m_setup.drafts.end());
    if (!item->isHidden()) {
        item->setText(QFileInfo(file->second.file).fileName());
    }
}

bench::ExperimentSource& RunDialog::draft() {
    return m_setup.drafts[m_setup.question];
}

/// It runs on the server that the form shows, unless the question settles that.
bench::ExperimentSource RunDialog::newDraft(const QString& questionId) const {
    bench::ExperimentSource source = firstDraftOf(questionId);
    auto text = bench::EditableText::read(source);
    const bool makesOwnBuilds = std::ranges::find(m_questions, questionId, &RunQuestion::id)->makesOwnBuilds();
    if (text && !makesOwnBuilds && text->find(existingServerKey) == nullptr && m_form->server().writeTo(*text)) {
        source.text = text->text();
    }
    return source;
}

void RunDialog::showQuestion(int row) {
    // The End key reaches the row of the file even while it is hidden.
    if (m_list->item(row)->isHidden()) {
        m_list->setCurrentRow(row - 1);
        return;
    }

    const RunQuestion& question = m_questions.at(row);
    m_setup.question = question.id;
    const bool isFile = question.id == fileQuestion;
    if (!isFile && !m_setup.drafts.contains(question.id)) {
        draft() = newDraft(question.id);
    }

    m_form->setQuestion(question, isFile ? draft() : originalOf(question.id));
    QSignalBlocker quiet(m_text);
    m_text->setPlainText(draft().text);
    quiet.unblock();
    takeTextEdit();
}

void RunDialog::takeFormEdit(const QString& text) {
    if (text != draft().text) {
        draft().text = text;
        const QSignalBlocker quiet(m_text);
        replaceWholeText(m_text, text);
    }
    propose();
}

void RunDialog::takeTextEdit() {
    draft().text = exactText(m_text);
    m_form->setSource(draft());
    propose();
}

void RunDialog::startOver() {
    const auto fresh =
        m_setup.question == fileQuestion ? bench::loadExperiment(draft().file) : newDraft(m_setup.question);
    if (fresh) {
        replaceWholeText(m_text, fresh->text);
    } else {
        showProblem(this, fresh.error().sentence());
    }
}

void RunDialog::propose() {
    m_text->setExtraSelections({});
    if (m_form->showOwnMistakes()) {
        m_bar->refuse(Tr::tr("See the note in the form."));
        return;
    }

    const ServerField& server = m_form->server();
    const auto dsn = server.isExisting() ? std::optional(server.dsn()) : std::nullopt;
    m_bar->propose({.sources = {draft()}, .dsn = dsn}, m_onlyLacking->isChecked(), bench::Reach::Offline);
}

void RunDialog::showFailure(const Error& error) {
    constexpr qsizetype mostSentences = 5;
    std::vector<Error> mistakes = error.others;
    mistakes.insert(mistakes.begin(), error);

    QStringList sentences;
    for (const Error& mistake : mistakes) {
        const bool isInText = mistake.file == draft().file;
        QString sentence = fill(Tr::tr("Error: %1."), isInText ? mistake.cause : mistake.sentence());
        if (isInText && mistake.line) {
            markLine(m_text, *mistake.line);
            sentence = fill(Tr::tr("Line %1 of the TOML: %2."), *mistake.line, mistake.cause);
        }

        const bool isAtField = m_form->showMistake(mistake);
        sentences << (isAtField && m_form->isVisible() ? Tr::tr("See the note in the form.") : sentence);
    }
    sentences.removeDuplicates();
    m_bar->refuse(sentences.mid(0, mostSentences).join(u'\n'));
}

Result<void> RunDialog::openFile(const QString& path) {
    const bench::ExperimentSource source = TRY(bench::loadExperiment(QFileInfo(path).absoluteFilePath()));
    m_setup.drafts[fileQuestion] = source;
    listFile();

    const int row = m_list->count() - 1;
    if (m_list->currentRow() == row) {
        showQuestion(row);
    } else {
        m_list->setCurrentRow(row);
    }
    return {};
}

Result<void> RunDialog::saveAs(const QString& path) {
    TRY(replaceFile(path, draft().text.toUtf8()));
    return openFile(path);
}

void RunDialog::chooseAndOpen() {
    const QString path = QFileDialog::getOpenFileName(this, Tr::tr("Open an Experiment"), {}, experimentFilter());
    if (path.isEmpty()) {
        return;
    }
    if (const auto opened = openFile(path); !opened) {
        showProblem(this, opened.error().sentence());
    }
}

void RunDialog::chooseAndSave() {
    const QString path =
        QFileDialog::getSaveFileName(this, Tr::tr("Save the Experiment"), draft().file, experimentFilter());
    if (path.isEmpty()) {
        return;
    }
    if (const auto saved = saveAs(path); !saved) {
        showProblem(this, saved.error().sentence());
    }
}

/// The study and the builds may have changed since the last plan.
void RunDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    if (!event->spontaneous()) {
        propose();
    }
}

void RunDialog::hideEvent(QHideEvent* event) {
    QDialog::hideEvent(event);
    save();
}

void RunDialog::save() {
    m_setup.dsn = m_form->server().dsn();
    m_setup.builds = m_form->server().builds().usersOwn();
    m_setup.save();
}

} // namespace benchscope
