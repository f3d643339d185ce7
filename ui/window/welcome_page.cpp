#include "ui/window/welcome_page.h"

#include "core/charts/overview.h"
#include "core/data/text.h"
#include "core/inputs/inputs.h"
#include "ui/controls.h"
#include "ui/render/figure_file.h"
#include "ui/window/preferences.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QFontDatabase>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QTemporaryFile>

namespace benchscope {
namespace {

constexpr QSize thumbnailSize(256, 150);
constexpr qsizetype mostRecentShown = 5;

struct Showpiece {
    QString name;
    QString source;
    QString title;
    QString credit;
};

std::vector<Showpiece> showpieces() {
    return {{"example", examplePath, Tr::tr("PG 11 against 18"), Tr::tr("The example, measured with Benchscope")},
            {"partitions", "reference:partitions", Tr::tr("Latency by partitions"), "Sho Kato, pgsql-hackers, 2018"},
            {"clients", "reference:clients", Tr::tr("Throughput by clients"), "Sho Kato, pgsql-hackers, 2019"},
            {"tablespaces", "reference:tablespaces", Tr::tr("Stalls by tablespaces"),
             "Fabien Coelho, pgsql-hackers, 2016"}};
}

/// The charts of the first card, without its words.
QImage thumbnailOf(const QString& source, const Theme& theme, const Task& task) {
    // SQLite reads only real files.
    const std::unique_ptr<QTemporaryFile> copy(source == examplePath ? QTemporaryFile::createNativeFile(source)
                                                                     : nullptr);
    const auto read = readInputs({copy ? copy->fileName() : source}, {}, Study::Detail::Skip, task);
    if (!read || task.stop.stop_requested()) {
        return {};
    }

    const Panel card = overviewFigure(read->runs, {.styles = SeriesStyles(read->runs)}).front();
    const Figure bare{{.charts = card.charts, .flow = card.flow, .columns = card.columns}};
    return figureImage(bare, {.size = thumbnailSize * 1.6, .scale = 1.25, .theme = theme}, task.stop);
}

class DropZone : public QFrame {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const bool isLit = property("isLit").toBool();
        const QColor accent = palette().highlight().color();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(isLit ? accent : palette().placeholderText().color(), isLit ? 3 : 1.5, Qt::DashLine));
        painter.setBrush(isLit ? withAlpha(accent, 0.15F) : palette().base().color());
        painter.drawRoundedRect(QRectF(rect()).adjusted(2, 2, -2, -2), 10, 10);
    }
};

QLabel* sectionHeading(const QString& text) {
    QLabel* heading = plainLabel(text);
    embolden(heading);
    return heading;
}

QLayout* commandToCopy() {
    auto* command = named(new QLineEdit("pgbench -c 8 -j 4 -T 60 -P 1 -r mydb 2>&1 | tee before.txt"), "sampleCommand");
    command->setReadOnly(true);
    command->setFocusPolicy(Qt::ClickFocus);
    command->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    command->setAccessibleName(Tr::tr("Command"));
    QPushButton* copy = named(plainButton(Tr::tr("Copy")), "copyCommand");
    QObject::connect(copy, &QPushButton::clicked, command,
                     [command] { QApplication::clipboard()->setText(command->text()); });

    auto* row = new QHBoxLayout;
    row->addWidget(command, 1);
    row->addWidget(copy);
    return row;
}

void fillDropZone(QFrame* zone, const QList<QAction*>& commands) {
    QLabel* title = plainLabel(Tr::tr("Drop or paste benchmark results here"));
    embolden(title, 1.6);
    QLabel* kinds = plainLabel(Tr::tr("pgbench output and logs, a table from a mail, a whole folder or an archive"));
    kinds->setForegroundRole(QPalette::PlaceholderText);

    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QAction* action : commands) {
        QPushButton* button = named(plainButton(withoutMenuKey(action->text())), action->objectName() + "Offer");
        QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons->addWidget(button);
    }
    buttons->addStretch();

    auto* layout = new QVBoxLayout(zone);
    layout->setContentsMargins(28, 20, 28, 20);
    layout->addStretch();
    for (QLabel* label : {title, kinds}) {
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }
    layout->addSpacing(10);
    layout->addLayout(buttons);
    layout->addStretch();
    layout->addWidget(plainLabel(
        Tr::tr("No results yet? Run this on a database made with pgbench -i, before and after your change:")));
    layout->addLayout(commandToCopy());
}

} // namespace

WelcomePage::WelcomePage(StudyDocument& study, const QList<QAction*>& commands)
    : View(study), m_dropZone(named(new DropZone, "dropZone")), m_recent(new QVBoxLayout) {
    setObjectName("welcome");
    fillDropZone(m_dropZone, commands);

    auto* head = new QWidget;
    head->setMaximumHeight(380);
    auto* top = new QHBoxLayout(head);
    top->setContentsMargins({});
    top->addWidget(m_dropZone, 1);
    top->addLayout(m_recent);
    auto* column = new QWidget;
    column->setMaximumWidth(1160);
    auto* parts = new QVBoxLayout(column);
    parts->addStretch(1);
    parts->addWidget(head, 20);
    parts->addSpacing(14);
    parts->addWidget(sectionHeading(Tr::tr("Or look at one of these")));
    parts->addLayout(makeSamples());
    parts->addStretch(2);

    auto* layout = new QHBoxLayout(this);
    layout->addWidget(column);
}

QLayout* WelcomePage::makeSamples() {
    auto* row = new QHBoxLayout;
    for (const Showpiece& sample : showpieces()) {
        auto* picture = named(new QLabel, "thumbnail");
        picture->setFixedSize(thumbnailSize);
        picture->setScaledContents(true);
        QLabel* credit = plainLabel(sample.credit);
        credit->setForegroundRole(QPalette::PlaceholderText);

        QPushButton* button = named(plainButton({}), sample.name + "Offer");
        button->setAccessibleName(sample.title);
        button->setAccessibleDescription(sample.credit);
        auto* layout = new QVBoxLayout(button);
        layout->setContentsMargins(8, 8, 8, 8);
        layout->setSpacing(2);
        layout->addWidget(picture, 0, Qt::AlignHCenter);
        layout->addWidget(sectionHeading(sample.title));
        layout->addWidget(credit, 1, Qt::AlignTop);
        button->setFixedHeight(thumbnailSize.height() + 3 * fontMetrics().height() + 22);
        button->setMinimumWidth(thumbnailSize.width() + 16);
        connect(button, &QPushButton::clicked, this, [this, source = sample.source] { emit chosen(source); });
        row->addWidget(button);
        m_samples << button;
    }
    return row;
}

void WelcomePage::setLit(bool lit) {
    m_dropZone->setProperty("isLit", lit);
    m_dropZone->update();
}

void WelcomePage::listRecentStudies() {
    while (const std::unique_ptr<QLayoutItem> item{m_recent->takeAt(0)}) {
        delete item->widget();
    }

    constexpr int width = 330;
    const QStringList paths = preferences::recentStudies().mid(0, mostRecentShown);
    if (!paths.isEmpty()) {
        m_recent->addWidget(sectionHeading(Tr::tr("Recent studies")));
    }
    for (const QString& path : paths) {
        const QString title = preferences::recentTitle(path);
        QPushButton* button =
            named(plainButton(fontMetrics().elidedText(title, Qt::ElideLeft, width - 20)), "recentOffer");
        button->setFixedWidth(width);
        button->setAccessibleName(title);
        connect(button, &QPushButton::clicked, this, [this, path] { emit chosen(path); });
        m_recent->addWidget(button);
    }
    m_recent->addStretch();
}

LatestTask WelcomePage::refresh(const Snapshot& /*snapshot*/) {
    listRecentStudies();
    return startTask(
        [theme = Theme::matching(palette())](const Task& task) {
            QList<QImage> pictures;
            for (const Showpiece& sample : showpieces()) {
                pictures << thumbnailOf(sample.source, theme, task);
            }
            return pictures;
        },
        [this](const QList<QImage>& pictures) {
            for (qsizetype index = 0; index < pictures.size(); ++index) {
                m_samples[index]->findChild<QLabel*>("thumbnail")->setPixmap(QPixmap::fromImage(pictures[index]));
            }
        });
}

void WelcomePage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        invalidate();
    }
}

} // namespace benchscope
