#include "ui/run/server_chooser.h"

#include "core/bench/planning.h"
#include "core/bench/server/server.h"
#include "core/data/text.h"

#include <QFileDialog>
#include <QPushButton>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace benchscope {
namespace {

QWidget* column(std::initializer_list<QWidget*> widgets) {
    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins({});
    for (QWidget* widget : widgets) {
        layout->addWidget(widget);
    }
    return pane;
}

} // namespace

ServerChooser::ServerChooser(QWidget* parent)
    : QGroupBox(Tr::tr("Server"), parent), m_existing(new QRadioButton(Tr::tr("E&xisting server"))),
      m_builds(new QPlainTextEdit), m_dsn(new QLineEdit), m_verdict(new QLabel) {
    auto* throwAway = new QRadioButton(Tr::tr("T&hrow-away cluster"));
    throwAway->setChecked(true);
    auto* panes = new QStackedWidget;
    panes->addWidget(buildsPane());
    panes->addWidget(existingPane());
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(throwAway);
    layout->addWidget(m_existing);
    layout->addWidget(panes);
    connect(m_existing, &QRadioButton::toggled, this, [this, panes](bool existing) {
        panes->setCurrentIndex(existing ? 1 : 0);
        emit changed();
    });
}

QWidget* ServerChooser::buildsPane() {
    m_builds->setAccessibleName(Tr::tr("Builds"));
    m_builds->setPlaceholderText(
        Tr::tr("The installed PostgreSQL, or one build a line, as in\npatched=~/pg/patched/bin"));
    m_builds->setTabChangesFocus(true);
    m_builds->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_builds->setMinimumHeight(4 * fontMetrics().lineSpacing());
    auto* add = new QPushButton(Tr::tr("Add a &Build…"));
    connect(m_builds, &QPlainTextEdit::textChanged, this, &ServerChooser::changed);
    connect(add, &QPushButton::clicked, this, &ServerChooser::addBuild);
    return column({m_builds, add});
}

QWidget* ServerChooser::existingPane() {
    m_dsn->setAccessibleName(Tr::tr("Connection string"));
    m_dsn->setPlaceholderText("host=db1 dbname=test");
    m_verdict->setAccessibleName(Tr::tr("Result of the connection test"));
    m_verdict->setTextFormat(Qt::PlainText);
    m_verdict->setWordWrap(true);
    m_verdict->setAlignment(Qt::AlignTop);
    m_verdict->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    auto* test = new QPushButton(Tr::tr("&Test the Connection"));
    connect(m_dsn, &QLineEdit::textChanged, m_verdict, &QLabel::clear);
    connect(m_dsn, &QLineEdit::textChanged, this, &ServerChooser::changed);
    connect(test, &QPushButton::clicked, this, &ServerChooser::testConnection);
    return column({m_dsn, test, m_verdict});
}

Result<std::vector<bench::NamedBuild>> ServerChooser::builds() const {
    QStringList lines = dsn() ? QStringList() : m_builds->toPlainText().split('\n');
    lines.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
    return bench::parseBuilds(lines);
}

std::optional<QString> ServerChooser::dsn() const {
    return m_existing->isChecked() ? std::optional(m_dsn->text()) : std::nullopt;
}

void ServerChooser::addBuild() {
    const QString folder = QFileDialog::getExistingDirectory(this, Tr::tr("Choose the Folder of a PostgreSQL Build"));
    if (!folder.isEmpty()) {
        m_builds->appendPlainText(folder.section('/', folder.endsWith("/bin") ? -2 : -1).section('/', 0, 0) + '=' +
                                  folder);
    }
}

void ServerChooser::testConnection() {
    m_verdict->setText(Tr::tr("Connecting…"));
    m_background.restart([dsn = m_dsn->text()](const Task&) { return bench::testConnection(dsn); },
                         [this](const Result<QString>& verdict) {
                             m_verdict->setText(verdict ? *verdict
                                                        : fill(Tr::tr("Failed: %1."), verdict.error().sentence()));
                         });
}

} // namespace benchscope
