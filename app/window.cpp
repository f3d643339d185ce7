#include "app/commands.h"
#include "core/data/text.h"
#include "core/inputs/published.h"
#include "core/platform/interrupt.h"
#include "core/wording/languages.h"
#include "ui/window/main_window.h"
#include "ui/window/preferences.h"

#include <QApplication>
#include <QFileInfo>

namespace benchscope {
namespace {

Result<void> checkPaths(const QStringList& paths) {
    for (const QString& path : paths) {
        if (path != "-" && !isReference(path) && !QFileInfo::exists(path)) {
            return badInput(Tr::tr("no such file or command; see \"benchscope --help\""), path);
        }
    }
    return {};
}

/// Qt aborts if it finds none.
bool hasDisplay() {
    return !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                qEnvironmentVariableIsEmpty);
}

/// Returns when the window is closed, with the paths of the next one if it asks for that.
std::optional<QStringList> showWindow(const QStringList& paths) {
    std::optional<QStringList> next;
    MainWindow window;
    QObject::connect(&window, &MainWindow::reopenWanted, [&](const QStringList& same) { next = same; });

    window.show();
    window.start(paths);
    QApplication::exec();
    return next;
}

} // namespace

Result<ExitStatus> openWindow(int& argc, char** argv) {
    if (!hasDisplay()) {
        const QCoreApplication application(argc, argv);
        useLanguage({});
        TRY(checkPaths(QCoreApplication::arguments().mid(1)));
        return badInput(Tr::tr("there is no display to open a window on; \"benchscope export\" needs none"));
    }

    QApplication application(argc, argv);
    QApplication::setWindowIcon(QIcon(":/icons/benchscope.svg"));
    QApplication::setDesktopFileName("benchscope");
    const QStringList paths = QApplication::arguments().mid(1);
    preferences::apply();
    TRY(checkPaths(paths));

    // Leaving the event loop lets a running benchmark remove its cluster.
    const std::stop_token stop = stopOnInterrupt(static_cast<int>(ExitStatus::Interrupted));
    const std::stop_callback leave(
        stop, [&] { QMetaObject::invokeMethod(&application, [] { QApplication::exit(); }, Qt::QueuedConnection); });

    // A change of language needs a new window, on the same study.
    std::optional<QStringList> wanted = paths;
    while (wanted) {
        wanted = showWindow(*wanted);
        preferences::apply();
    }
    return stop.stop_requested() ? ExitStatus::Interrupted : ExitStatus::Done;
}

} // namespace benchscope
