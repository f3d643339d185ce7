#include "ui/window/help.h"

#include "core/data/text.h"
#include "ui/controls.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDir>
#include <QHBoxLayout>
#include <QListWidget>
#include <QMessageBox>
#include <QTextBrowser>
#include <QTextTable>

namespace benchscope {
namespace {

/// Qt draws Markdown's tables with double lines and no room around the text.
void loosenTables(QTextDocument& page, const QColor& lineColour) {
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(4);
            format.setCellSpacing(0);
            format.setBorder(1);
            format.setBorderCollapse(true);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(lineColour);
            table->setFormat(format);
        }
    }
}

/// Qt shows a picture at its full size, however narrow the page is.
class ManualBrowser : public QTextBrowser {
protected:
    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource) {
            return resource;
        }

        constexpr int widestPicture = 740;
        const QImage picture = QImage::fromData(resource.toByteArray());
        return picture.scaledToWidth(std::min(picture.width(), widestPicture), Qt::SmoothTransformation);
    }
};

} // namespace

void showManual(QWidget* parent) {
    auto* dialog = named(new QDialog(parent), "manual");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Manual"));
    auto* pages = new QListWidget;
    pages->setAccessibleName(Tr::tr("Pages"));
    pages->setFixedWidth(220);
    pages->setWordWrap(true);
    auto* browser = new ManualBrowser;
    browser->setAccessibleName(Tr::tr("Manual"));
    browser->document()->setDocumentMargin(14);
    QObject::connect(browser, &QTextBrowser::sourceChanged, browser,
                     [browser] { loosenTables(*browser->document(), browser->palette().placeholderText().color()); });
    QObject::connect(pages, &QListWidget::currentItemChanged, browser,
                     [browser](const QListWidgetItem* item) { browser->setSource(item->data(Qt::UserRole).toUrl()); });
    for (const QFileInfo& page : QDir(":/docs").entryInfoList({"*.md"})) {
        if (QFile file(page.filePath()); file.open(QIODevice::ReadOnly)) {
            auto* item = new QListWidgetItem(QString::fromUtf8(file.readLine()).remove(u'#').trimmed());
            item->setData(Qt::UserRole, QUrl("qrc" + page.filePath()));
            pages->insertItem(page.baseName() == "window" ? 0 : pages->count(), item);
        }
    }

    pages->setCurrentRow(0);
    auto* layout = new QHBoxLayout(dialog);
    layout->addWidget(pages);
    layout->addWidget(browser);
    dialog->resize(1060, 640);
    dialog->show();
}

void showAbout(QWidget* parent) {
    QMessageBox::about(
        parent, Tr::tr("About Benchscope"),
        QStringList{
            "Benchscope " + QCoreApplication::applicationVersion(),
            Tr::tr("Benchscope runs, imports, explains and plots PostgreSQL benchmarks."),
            fill(Tr::tr("Free software under the GNU General Public License, version 3. Uses Qt %1."), qVersion()),
            Tr::tr("The published figures are Fabien Coelho's (2016) and Sho Kato's (2018, 2019), "
                   "from the pgsql-hackers list."),
            Tr::tr("The French and Japanese texts are machine-translated.")}
            .join("\n\n"));
}

} // namespace benchscope
