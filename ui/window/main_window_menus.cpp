#include "core/data/text.h"
#include "core/wording/languages.h"
#include "ui/controls.h"
#include "ui/export/exporter.h"
#include "ui/render/figure_view.h"
#include "ui/window/help.h"
#include "ui/window/main_window.h"
#include "ui/window/preferences.h"
#include "ui/window/run_actions.h"
#include "ui/window/run_list.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QLayout>
#include <QMenuBar>
#include <QRegularExpression>
#include <QSplitter>
#include <QTabWidget>
#include <QToolBar>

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

QString recentTitle(const QString& path) {
    if (StudyDocument::isUnnamedStudy(path)) {
        return fill(Tr::tr("Unnamed study of %1"), QFileInfo(path).lastModified().toString("yyyy-MM-dd HH:mm"));
    }
    return QString(path).replace("&", "&&");
}

} // namespace

void MainWindow::makeMenus() {
    makeFileMenu();
    makeEditMenu();
    makeViewMenu();
    QMenu* help = menuBar()->addMenu(Tr::tr("&Help"));
    addCommand(this, help, "manual", Tr::tr("&Manual"), Qt::Key_F1, [this] { showManual(this); });
    addCommand(this, help, "example", Tr::tr("Open the &example"), {}, &MainWindow::openExample);
    addCommand(this, help, "about", Tr::tr("&About Benchscope"), {}, [this] { showAbout(this); });

    for (FigureView* charts : m_tabs->findChildren<FigureView*>()) {
        charts->addActions(
            {findChild<QAction*>("copy"), findChild<QAction*>("export"), findChild<QAction*>("resetZoom")});
        charts->setContextMenuPolicy(Qt::ActionsContextMenu);
    }

    // In the menu bar's row, which leaves a small screen's height to the charts.
    auto* tools = new QToolBar;
    tools->setAccessibleName(Tr::tr("Common commands"));
    tools->layout()->setContentsMargins({});
    for (const char* name : {"open", "import", "paste", "run", "export"}) {
        auto* action = findChild<QAction*>(name);
        // Japanese names its menu key in brackets, which a button has no use for.
        action->setIconText(action->iconText().remove(QRegularExpression(R"(\([A-Z]\))")));
        tools->addAction(action);
    }
    menuBar()->setCornerWidget(tools);
}

void MainWindow::makeFileMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&File"));
    addCommand(this, menu, "new", Tr::tr("&New study"), QKeySequence::New, [this] { switchStudy({}); });
    addCommand(this, menu, "open", Tr::tr("&Open…"), QKeySequence::Open, &MainWindow::openStudy);
    QMenu* recent = named(menu->addMenu(Tr::tr("Open recen&t")), "recent");
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : preferences::recentStudies()) {
            recent->addAction(recentTitle(path), this, [this, path] { switchStudy(path); });
        }
        recent->setEnabled(!recent->isEmpty());
    });

    addCommand(this, menu, "saveAs", Tr::tr("&Save as…"), {}, &MainWindow::saveAs)
        ->setShortcuts({QKeySequence::Save, Qt::CTRL | Qt::SHIFT | Qt::Key_S});
    menu->addSeparator();
    addCommand(this, menu, "import", Tr::tr("&Import files…"), Qt::CTRL | Qt::Key_I, &MainWindow::importFiles);
    addCommand(this, menu, "importFolder", Tr::tr("Import a &folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_I,
               &MainWindow::importFolder);
    addCommand(this, menu, "run", Tr::tr("&Run a benchmark…"), Qt::CTRL | Qt::Key_R, &MainWindow::showRunDialog);
    // On X11, a text field takes Ctrl+E for "end of line".
    reserveShortcut(
        addCommand(this, menu, "export", Tr::tr("&Export…"), Qt::CTRL | Qt::Key_E, &MainWindow::exportDialog));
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
    addCommand(this, menu, "copy", Tr::tr("&Copy the charts or table"), QKeySequence::Copy, &MainWindow::copy);
    addCommand(this, menu, "copyMail", Tr::tr("Copy as text for a &mail"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, [this] {
        copyText([snapshot = m_study.snapshot()] { return mailText(snapshot.shown(), snapshot.options); });
    });

    addCommand(this, menu, "paste", Tr::tr("&Paste"), QKeySequence::Paste, [this] {
        if (const QMimeData* mime = QApplication::clipboard()->mimeData()) {
            take(*mime);
        }
    });

    addCommand(this, menu, "find", Tr::tr("&Filter the runs"), QKeySequence::Find, [this] {
        findChild<QAction*>("viewAlone")->setChecked(false);
        m_runList->focusFilter();
    });

    menu->addSeparator();
    const QList<QAction*> runActions = makeRunActions(m_study, this);
    menu->addActions(runActions);
    m_runList->addRunActions(runActions);
}

void MainWindow::makeViewMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&View"));
    for (int tab = 0; tab < m_tabs->count(); ++tab) {
        addCommand(this, menu, {}, m_tabs->tabText(tab), Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + tab), [this, tab] {
            m_tabs->setCurrentIndex(tab);
            if (FigureView* charts = frontCharts()) {
                charts->setFocus();
            }
        });
    }

    menu->addSeparator();
    addCommand(this, menu, "resetZoom", Tr::tr("Reset the &zoom"), Qt::CTRL | Qt::Key_0, [this] {
        if (FigureView* charts = frontCharts()) {
            charts->resetZoom();
        }
    });

    QAction* alone = addCommand(this, menu, "viewAlone", Tr::tr("&Hide the side panes"), Qt::Key_F11, [] {});
    alone->setCheckable(true);
    for (QWidget* pane : std::initializer_list<QWidget*>{m_runList, m_below}) {
        connect(alone, &QAction::toggled, pane, &QWidget::setHidden);
    }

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
