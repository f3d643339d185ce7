#pragma once

#include "ui/import/import_preview.h"
#include "ui/running_task.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QProgressBar;

namespace benchscope {

class GuessPanel;
class ImportedRunsModel;
class NamingPanel;
class RunsPanel;
class SourcePanel;
class StudyDocument;

/// Reads an input, shows it beside what was recognised, and lets the user name and correct that before it is stored.
class ImportDialog : public QDialog {
    Q_OBJECT
public:
    /// `studyRuns` are those that the new runs may repeat, join, or be compared with; `studyPath` is their file.
    ImportDialog(ImportSource source, std::shared_ptr<const Runs> studyRuns, QString studyPath = {},
                 QWidget* parent = nullptr);
    ~ImportDialog() override;

    /// The ticked runs, as named and corrected.
    [[nodiscard]] Runs runs() const;
    /// Adds those, and names the earlier runs that they go with, in one step that can be undone.
    void addTo(StudyDocument& study) const;
    /// The new runs are a new variant of earlier ones, so that there is a verdict to show.
    [[nodiscard]] bool makesComparison() const;
    [[nodiscard]] bool isReading() const { return m_isReading; }

    void accept() override;
    void reject() override;

private:
    using Preview = std::shared_ptr<const ImportPreview>;

    void layOut();
    void readSoon();
    void read();
    void stopReading();
    void showProgress(int value);
    void showPreview(Preview preview);
    void updateStatus();
    /// Why the runs cannot be imported as they are; empty if they can.
    [[nodiscard]] QString obstacle() const;

    ImportSource m_source;
    std::shared_ptr<const Runs> m_studyRuns;
    QString m_studyPath;
    Preview m_preview = std::make_shared<ImportPreview>();

    ImportedRunsModel* m_model;
    NamingPanel* m_naming;
    SourcePanel* m_sourcePanel;
    RunsPanel* m_runsPanel;
    GuessPanel* m_guesses;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_import = nullptr;

    bool m_isReading = false;
    QTimer m_typingPause;
    LatestTask m_reading;
};

} // namespace benchscope
