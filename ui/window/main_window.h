#pragma once

#include "ui/document/study_document.h"
#include "ui/import/import_preview.h"
#include "ui/run/run_controller.h"

#include <QMainWindow>
#include <QPointer>

class QLabel;
class QMimeData;
class QStackedWidget;
class QTabBar;

namespace benchscope {

struct ExportRequest;
class FigureView;
class RunDrawer;
class RunsView;
class SideChips;
class View;
class WelcomePage;

class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    /// Opens one study, or reads other inputs into a new one. With no path, work that was never named comes back.
    void start(const QStringList& paths);
    [[nodiscard]] StudyDocument& study() { return m_study; }

signals:
    /// The window has closed to change its language.
    void reopenWanted(const QStringList& paths);

protected:
    void closeEvent(QCloseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeViews();
    [[nodiscard]] QWidget* makeHeader();
    void showView(int tab);
    void makeStatusBar();
    void followStudy();

    // In main_window_menus.cpp.
    void makeMenus();
    void makeFileMenu();
    void makeEditMenu();
    void makeViewMenu();

    // In main_window_commands.cpp.
    /// Asks before stopping a benchmark that is writing to the study.
    [[nodiscard]] bool mayLeaveStudy();
    /// To a new one if `path` is empty.
    void switchStudy(const QString& path);
    void openStudy();
    void saveAs();
    /// A study, the example, or published figures.
    void openSource(const QString& source);
    void importFiles();
    void importFolder();
    void openOrImport(const QStringList& paths);
    void showImportDialog(const ImportSource& source);
    void take(const QMimeData& mime);
    void showRunDialog();
    void showExportDialog();
    /// Writes the shown runs as `request` says, on another thread.
    void exportShown(ExportRequest request);
    [[nodiscard]] std::function<QString()> mailJob() const;
    void copy();
    void copyCharts(const FigureView& charts);
    /// `make` runs on another thread.
    void copyText(std::function<QString()> make);
    [[nodiscard]] View& frontView() const;
    [[nodiscard]] FigureView* frontCharts() const;

    enum Tab { Answers, Compare, Timeline, Explore, Profiles, WhatIf, RunList };

    StudyDocument m_study;
    QLabel* m_title;
    QTabBar* m_tabs;
    SideChips* m_chips;
    /// A view for each tab, and then the welcome page.
    QStackedWidget* m_pages;
    RunsView* m_runsView;
    RunDrawer* m_drawer;
    WelcomePage* m_welcome = nullptr;

    QAction* m_import = nullptr;
    QAction* m_importFolder = nullptr;
    QAction* m_paste = nullptr;
    QAction* m_run = nullptr;
    QAction* m_share = nullptr;
    QAction* m_copy = nullptr;
    QAction* m_copyMail = nullptr;
    QAction* m_resetZoom = nullptr;

    RunController m_runController{this};
};

} // namespace benchscope
