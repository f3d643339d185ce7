#include "core/data/text.h"
#include "core/wording/languages.h"
#include "ui/controls.h"
#include "ui/render/figure_view.h"
#include "ui/runs/runs_view.h"
#include "ui/window/help.h"
#include "ui/window/main_window.h"
#include "ui/window/preferences.h"
#include "ui/window/run_actions.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QMenuBar>
#include <QTabBar>

namespace benchscope {
namespace {

/// The window owns the action, so that it can be found by name and its keys work everywhere.
template <typename Act>
QAction* addCommand(MainWindow* window, QMenu* menu, const QString& name, const QString& text, const QKeySequence& keys,
                    Act act) {
    auto* action = named(window->addAction(text, keys, window, act), name);
    menu->addAction(action);
    return action;
}

void addChoices(QMenu* menu, const std::vector<std::pair<QString, QString>>& choices, const QString& chosen,
                const std::function<void(const QString&)>& choose) {
    auto* group = new QActionGroup(menu);
    for (const auto& [key, text] : choices) {
        QAction* action = named(menu->addAction(text, menu, [choose, chosenKey = key] { choose(chosenKey); }), key);
        action->setCheckable(true);
        action->setChecked(key == chosen);
        group->addAction(action);
    }
}

} // namespace

void MainWindow::makeMenus() {
    makeFileMenu();
    makeEditMenu();
    makeViewMenu();
    QMenu* help = menuBar()->addMenu(Tr::tr("&Help"));
    addCommand(this, help, "manual", Tr::tr("&Manual"), Qt::Key_F1, [this] { showManual(this); });
    addCommand(this, help, "example", Tr::tr("Open the &example"), {}, [this] { openSource(examplePath); });
    addCommand(this, help, "about", Tr::tr("&About Benchscope"), {}, [this] { showAbout(this); });
}

void MainWindow::makeFileMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&File"));
    addCommand(this, menu, "new", Tr::tr("&New study"), QKeySequence::New, [this] { switchStudy({}); });
    addCommand(this, menu, "open", Tr::tr("&Open…"), QKeySequence::Open, &MainWindow::openStudy);
    QMenu* recent = named(menu->addMenu(Tr::tr("Open recen&t")), "recent");
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : preferences::recentStudies()) {
            recent->addAction(preferences::recentTitle(path).replace("&", "&&"), this,
                              [this, path] { switchStudy(path); });
        }
        recent->setEnabled(!recent->isEmpty());
    });

    addCommand(this, menu, "saveAs", Tr::tr("&Save as…"), {}, &MainWindow::saveAs)
        ->setShortcuts({QKeySequence::Save, Qt::CTRL | Qt::SHIFT | Qt::Key_S});
    menu->addSeparator();
    m_import =
        addCommand(this, menu, "import", Tr::tr("&Import files…"), Qt::CTRL | Qt::Key_I, &MainWindow::importFiles);
    m_importFolder = addCommand(this, menu, "importFolder", Tr::tr("Import a &folder…"),
                                Qt::CTRL | Qt::SHIFT | Qt::Key_I, &MainWindow::importFolder);
    m_run =
        addCommand(this, menu, "run", Tr::tr("&Run a benchmark…"), Qt::CTRL | Qt::Key_R, &MainWindow::showRunDialog);
    m_share = addCommand(this, menu, "export", Tr::tr("Shar&e…"), Qt::CTRL | Qt::Key_E, &MainWindow::showExportDialog);
    // On X11, a text field takes Ctrl+E for "end of line".
    reserveShortcut(m_share);
    menu->addSeparator();
    addCommand(this, menu, "quit", Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, &QWidget::close);
}

void MainWindow::makeEditMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&Edit"));
    QAction* undo = m_study.undoStack().createUndoAction(this);
    undo->setShortcuts(QKeySequence::Undo);
    QAction* redo = m_study.undoStack().createRedoAction(this);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addActions({undo, redo});
    menu->addSeparator();
    m_copy = addCommand(this, menu, "copy", Tr::tr("&Copy the charts or table"), QKeySequence::Copy, &MainWindow::copy);
    m_copyMail = addCommand(this, menu, "copyMail", Tr::tr("Copy as text for a &mail"),
                            Qt::CTRL | Qt::SHIFT | Qt::Key_C, [this] { copyText(mailJob()); });

    m_paste = addCommand(this, menu, "paste", Tr::tr("&Paste"), QKeySequence::Paste, [this] {
        if (const QMimeData* mime = QApplication::clipboard()->mimeData()) {
            take(*mime);
        }
    });

    addCommand(this, menu, "find", Tr::tr("&Filter the runs"), QKeySequence::Find, [this] {
        m_tabs->setCurrentIndex(RunList);
        m_runsView->focusFilter();
    });

    m_runsView->addRunActions(makeRunActions(m_study, this));
}

void MainWindow::makeViewMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&View"));
    for (int tab = 0; tab < m_tabs->count(); ++tab) {
        addCommand(this, menu, {}, m_tabs->tabText(tab), Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + tab),
                   [this, tab] { showView(tab); });
    }

    menu->addSeparator();
    m_resetZoom = addCommand(this, menu, "resetZoom", Tr::tr("Reset the &zoom"), Qt::CTRL | Qt::Key_0, [this] {
        if (FigureView* charts = frontCharts()) {
            charts->resetZoom();
        }
    });

    addChoices(menu->addMenu(Tr::tr("&Theme")),
               {{{}, Tr::tr("As the system")}, {"light", Tr::tr("Light")}, {"dark", Tr::tr("Dark")}},
               preferences::theme(), preferences::setTheme);
    auto choices = languages();
    choices.insert(choices.begin(), {{}, Tr::tr("As the system")});
    QMenu* languageMenu = menu->addMenu(Tr::tr("&Language"));
    addChoices(languageMenu, choices, preferences::language(), [this](const QString& code) {
        preferences::setLanguage(code);
        if (close()) {
            const QString& path = m_study.snapshot().path;
            emit reopenWanted(QFileInfo::exists(path) ? QStringList{path} : QStringList());
        }
    });
    languageMenu->addSeparator();
    languageMenu->addAction(Tr::tr("The French and Japanese texts are machine-translated."))->setEnabled(false);
}

} // namespace benchscope
