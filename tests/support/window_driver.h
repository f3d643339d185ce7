#pragma once

#include "tests/support/paths.h"
#include "ui/views/view.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QSettings>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTest>

namespace benchscope::test {

/// A shown main window whose settings and unnamed studies stay in a folder of its own.
class WindowDriver {
public:
    WindowDriver() {
        QCoreApplication::setOrganizationName("benchscope-test");
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, path("config"));
        qputenv("XDG_DATA_HOME", QFile::encodeName(path("data")));
        reopen();
    }

    void reopen() {
        m_window = std::make_unique<MainWindow>();
        m_window->resize(1280, 720);
        m_window->show();
        focusWindow();
    }

    [[nodiscard]] MainWindow& window() { return *m_window; }
    [[nodiscard]] const Snapshot& snapshot() { return m_window->study().snapshot(); }
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }

    template <typename Widget>
    [[nodiscard]] Widget* find(const QString& name = {}) {
        const auto found = m_window->findChildren<Widget*>(name);
        if (found.isEmpty()) {
            qFatal("no %s called \"%s\"", Widget::staticMetaObject.className(), qPrintable(name));
        }
        return found.first();
    }

    /// The cards of the Answers view, as they stand side by side.
    [[nodiscard]] QList<FigureView*> cards() {
        QList<FigureView*> all = m_window->findChildren<FigureView*>("card");
        all.removeIf([](const FigureView* card) { return card->parent()->objectName() == "expandedCard"; });
        return all;
    }

    /// By the text of its tab.
    void showView(const QString& title) {
        auto* tabs = find<QTabBar>("views");
        for (int tab = 0; tab < tabs->count(); ++tab) {
            if (tabs->tabText(tab).startsWith(title)) {
                press(static_cast<Qt::Key>(Qt::Key_1 + tab), Qt::ControlModifier);
                return;
            }
        }
        qFatal("no view called \"%s\"", qPrintable(title));
    }

    void click(QWidget* widget, QPoint where = {}) {
        QTest::mouseClick(widget, Qt::LeftButton, {}, where);
        settle();
    }

    /// Waits until all background work is done and shown.
    void settle() {
        const auto idle = [&] {
            const auto views = m_window->findChildren<View*>();
            return !m_window->study().isBusy() &&
                   std::ranges::none_of(views, [](const View* view) { return view->isVisible() && view->isBusy(); });
        };
        // Twice, as a timer may still be about to ask for more.
        for (int round = 0; round < 2; ++round) {
            QTest::qWait(5);
            if (!QTest::qWaitFor(idle, 60'000)) {
                qFatal("the window stays busy");
            }
        }
    }

    void add(Runs runs) {
        m_window->study().add(std::move(runs));
        settle();
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        focusWindow();
        QTest::keyClick(QApplication::focusWidget() ? QApplication::focusWidget() : m_window.get(), key, modifiers);
        settle();
    }

private:
    void focusWindow() {
        m_window->activateWindow();
        std::ignore = QTest::qWaitForWindowActive(m_window.get());
    }

    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace benchscope::test
