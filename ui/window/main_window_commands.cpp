#include "core/data/text.h"
#include "core/inputs/published.h"
#include "core/report/table.h"
#include "ui/controls.h"
#include "ui/export/export_dialog.h"
#include "ui/import/import_dialog.h"
#include "ui/runs/runs_view.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QStackedWidget>
#include <QTextEdit>

namespace benchscope {
namespace {

QString studyFilter() {
    return Tr::tr("Studies") + " (*.benchscope);;" + Tr::tr("All files") + " (*)";
}

} // namespace

View& MainWindow::frontView() const {
    return *qobject_cast<View*>(m_pages->currentWidget());
}

FigureView* MainWindow::frontCharts() const {
    return frontView().figureView();
}

void MainWindow::openStudy() {
    if (const QString path = QFileDialog::getOpenFileName(this, Tr::tr("Open a study"), {}, studyFilter());
        !path.isEmpty()) {
        openOrImport({path});
    }
}

void MainWindow::saveAs() {
    QFileDialog dialog(this, Tr::tr("Save the study as"), {}, studyFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("benchscope");
    if (dialog.exec() == QDialog::Accepted && mayLeaveStudy()) {
        m_study.saveAs(dialog.selectedFiles().first());
    }
}

void MainWindow::openSource(const QString& source) {
    if (isReference(source)) {
        m_study.importPaths({source});
    } else if (source != examplePath) {
        switchStudy(source);
    } else if (mayLeaveStudy()) {
        m_study.openExample();
    }
}

void MainWindow::importFiles() {
    if (const QStringList paths = QFileDialog::getOpenFileNames(this, Tr::tr("Import files")); !paths.isEmpty()) {
        showImportDialog(paths);
    }
}

void MainWindow::importFolder() {
    if (const QString path = QFileDialog::getExistingDirectory(this, Tr::tr("Import a folder")); !path.isEmpty()) {
        openOrImport({path});
    }
}

void MainWindow::openOrImport(const QStringList& paths) {
    if (paths.size() == 1 && Study::isDatabase(paths.first())) {
        switchStudy(paths.first());
    } else {
        showImportDialog(paths);
    }
}

void MainWindow::showImportDialog(const ImportSource& source) {
    auto* dialog = new ImportDialog(source, m_study.snapshot().runs, m_study.snapshot().path, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        dialog->addTo(m_study);
        if (dialog->makesComparison()) {
            m_tabs->setCurrentIndex(Answers);
        }
    });
    dialog->open();
}

void MainWindow::take(const QMimeData& mime) {
    QStringList paths;
    for (const QUrl& url : mime.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    if (paths.isEmpty()) {
        showImportDialog(mime.text().toUtf8());
    } else {
        openOrImport(paths);
    }
}

void MainWindow::showRunDialog() {
    m_runController.showForm();
}

bool MainWindow::mayLeaveStudy() {
    if (m_runController.sweep().isRunning() &&
        !confirm(this, Tr::tr("A benchmark is running into this study. Stop it? Its finished runs are kept."))) {
        return false;
    }
    m_runController.sweep().cancel();
    return true;
}

void MainWindow::switchStudy(const QString& path) {
    if (!mayLeaveStudy()) {
        return;
    }

    if (path.isEmpty()) {
        m_study.startNew();
    } else {
        m_study.open(path);
    }
}

void MainWindow::showExportDialog() {
    // The view may change while the dialog is open, as when a benchmark stores a run.
    ExportRequest shown;
    if (const FigureView* charts = frontCharts()) {
        shown = {
            .figure = charts->figure(), .remakeFigure = frontView().figureJob(), .picture = {.state = charts->state()}};
    }

    auto* dialog = new ExportDialog(shown, mailJob(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, figure = shown.figure] {
        ExportRequest request = dialog->request();
        if (m_tabs->currentIndex() == WhatIf && request.path.endsWith(".txt")) {
            request.figure = figure;
        }
        exportShown(std::move(request));
    });
    dialog->open();
}

void MainWindow::exportShown(ExportRequest request) {
    const Snapshot& snapshot = m_study.snapshot();
    request.options = snapshot.options;
    request.inputs = snapshot.inputs + QStringList{snapshot.path};

    const auto write = [request, snapshot](const Task& task) -> Result<void> {
        ExportRequest filled = request;
        filled.runs = snapshot.shown();
        if (request.chart == wholeReport) {
            filled.runs = TRY(withTimelineDetail(std::move(filled.runs)));
        }
        return exportFile(filled, task);
    };
    m_study.startExport(write, [this, path = request.path](const Result<void>& written) {
        if (written) {
            emit m_study.announced(fill(Tr::tr("Saved as %1."), path));
        } else {
            emit m_study.failed(written.error());
        }
    });
}

std::function<QString()> MainWindow::mailJob() const {
    if (m_tabs->currentIndex() == WhatIf) {
        return [figure = frontCharts()->figure()] { return cardText(figure); };
    }
    return [snapshot = m_study.snapshot()] { return mailText(snapshot.shown(), snapshot.options); };
}

void MainWindow::copy() {
    if (auto* text = qobject_cast<QPlainTextEdit*>(focusWidget()); text && text->textCursor().hasSelection()) {
        text->copy();
    } else if (auto* page = qobject_cast<QTextEdit*>(focusWidget()); page && page->textCursor().hasSelection()) {
        page->copy();
    } else if (const FigureView* charts = frontCharts()) {
        copyCharts(*charts);
    } else if (&frontView() == m_runsView) {
        copyText([rows = m_runsView->selectedRows()] { return toText(rows); });
    }
}

void MainWindow::copyCharts(const FigureView& charts) {
    using Picture = std::pair<QImage, QByteArray>;
    m_study.startExport(
        [request = ExportRequest{.figure = charts.figure(), .picture = {.state = charts.state()}}](const Task& task) {
            // Qt would encode the picture on the window's thread, each time that it is pasted.
            return chartImage(request, task).map([](const QImage& image) { return Picture(image, pngBytes(image)); });
        },
        [this](const Result<Picture>& picture) {
            if (!picture) {
                emit m_study.failed(picture.error());
                return;
            }
            auto* mime = new QMimeData;
            mime->setImageData(picture->first);
            mime->setData("image/png", picture->second);
            QApplication::clipboard()->setMimeData(mime);
            emit m_study.announced(Tr::tr("Copied."));
        });
}

void MainWindow::copyText(std::function<QString()> make) {
    m_study.startExport([make = std::move(make)](const Task&) { return make(); },
                        [this](const QString& text) {
                            QApplication::clipboard()->setText(text);
                            emit m_study.announced(Tr::tr("Copied."));
                        });
}

} // namespace benchscope
