#pragma once

#include "ui/run/questions.h"
#include "ui/run/saved_setup.h"

#include <QDialog>

class QCheckBox;
class QListWidget;
class QPlainTextEdit;

namespace benchscope {

class ExperimentForm;
class PlanPreview;
class RunningSweep;
class StartBar;
class StoredSweepBox;

/// Sets up an experiment, as a form or as TOML, and starts it. Each question keeps its own text, also across restarts.
class RunDialog : public QDialog {
    Q_OBJECT
public:
    explicit RunDialog(RunningSweep& sweep, QWidget* parent = nullptr);
    ~RunDialog() override;

    [[nodiscard]] StoredSweepBox& storedSweeps() const { return *m_stored; }

    /// The file becomes the last of the questions.
    [[nodiscard]] Result<void> openFile(const QString& path);
    /// Writes the current text, and goes on with that file.
    [[nodiscard]] Result<void> saveAs(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeSidebar();
    void layOut();
    void listFile();
    void showQuestion(int row);
    [[nodiscard]] bench::ExperimentSource& draft();
    [[nodiscard]] bench::ExperimentSource newDraft(const QString& questionId) const;
    void takeFormEdit(const QString& text);
    void takeTextEdit();
    void startOver();
    void propose();
    void showFailure(const Error& error);
    void chooseAndOpen();
    void chooseAndSave();
    void save();

    std::vector<RunQuestion> m_questions = runQuestions();
    SavedSetup m_setup = SavedSetup::load();
    QListWidget* m_list;
    StoredSweepBox* m_stored;
    ExperimentForm* m_form;
    QPlainTextEdit* m_text;
    PlanPreview* m_preview;
    QCheckBox* m_onlyLacking;
    StartBar* m_bar;
};

} // namespace benchscope
