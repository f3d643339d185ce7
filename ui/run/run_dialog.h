#pragma once

#include "core/bench/planning.h"
#include "core/bench/runner.h"
#include "ui/background.h"

#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QTabWidget>
#include <QTimer>

namespace benchscope {

class ExperimentEditor;
class LivePane;
class ServerChooser;

/// Edits experiments and runs them into a study, in the background. Closing it hides it and lets the runs go on;
/// destroying it cancels them.
class RunDialog : public QDialog {
    Q_OBJECT
public:
    explicit RunDialog(QString studyPath, QWidget* parent = nullptr);

    [[nodiscard]] bool isRunning() const { return m_runner.isBusy(); }

signals:
    /// One more run is in the study.
    void runStored();
    /// How the runs are getting on, while the dialog is hidden.
    void reported(const QString& status);

private:
    QWidget* choicesPane();
    QLayout* bottomRow();
    [[nodiscard]] Result<bench::Request> request() const;
    void refreshPreview();
    void start();
    [[nodiscard]] bench::RunObserver observer();
    void showProgress(const Progress& progress);
    void report(const QString& status);
    void showRunning(bool running);
    void showError(const Error& error);

    QString m_studyPath;
    ExperimentEditor* m_editor;
    ServerChooser* m_server;
    QCheckBox* m_quick;
    QCheckBox* m_resume;
    QLineEdit* m_assignments;
    QWidget* m_choices = nullptr;
    QTabWidget* m_tabs;
    QPlainTextEdit* m_commands;
    LivePane* m_live;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_start;
    QPushButton* m_cancel;
    int m_runsStored = 0;
    int m_runsFailed = 0;
    QTimer m_previewDelay;
    Background m_previewer;
    Background m_runner;
};

} // namespace benchscope
