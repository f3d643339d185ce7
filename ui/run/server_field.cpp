#include "ui/run/server_field.h"

#include "core/bench/experiment/named_builds.h"
#include "core/bench/server/server.h"
#include "core/data/text.h"
#include "ui/controls.h"
#include "ui/run/build_list.h"
#include "ui/run/run_look.h"

#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace benchscope {

ServerField::ServerField()
    : FormField(bench::buildsPrefix), m_throwAway(named(new QRadioButton(Tr::tr("T&hrow-away cluster")), "throwAway")),
      m_existing(named(new QRadioButton(Tr::tr("E&xisting server")), "existing")), m_panes(new QStackedWidget),
      m_builds(new BuildList), m_dsn(named(new QLineEdit, "dsn")), m_verdict(sentenceLabel("verdict")) {
    auto* kinds = new QWidget;
    auto* row = new QHBoxLayout(kinds);
    row->setContentsMargins({});
    row->addWidget(m_throwAway);
    row->addWidget(m_existing);
    row->addStretch();
    m_throwAway->setChecked(true);

    m_panes->addWidget(buildsPane());
    m_panes->addWidget(existingPane());
    addControl(kinds);
    addControl(m_panes);
    setFocusProxy(m_throwAway);

    connect(m_existing, &QRadioButton::toggled, this, [this](bool existing) {
        m_panes->setCurrentIndex(existing ? 1 : 0);
        emit edited();
    });
    connect(m_builds, &BuildList::edited, this, &FormField::edited);
}

QWidget* ServerField::buildsPane() {
    m_builds->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_builds->setFixedHeight(13 * fontMetrics().lineSpacing() / 2);
    auto* add = new QPushButton(Tr::tr("Add a &Build…"));
    connect(add, &QPushButton::clicked, this, &ServerField::chooseBuild);

    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins({});
    layout->addWidget(m_builds);
    layout->addWidget(add, 0, Qt::AlignLeft);
    layout->addStretch();
    return pane;
}

QWidget* ServerField::existingPane() {
    m_dsn->setAccessibleName(Tr::tr("Connection string"));
    m_dsn->setPlaceholderText("host=db1 dbname=test");
    m_verdict->setAlignment(Qt::AlignTop);
    auto* test = named(new QPushButton(Tr::tr("&Test the Connection")), "test");

    connect(test, &QPushButton::clicked, this, &ServerField::testConnection);
    connect(m_dsn, &QLineEdit::textEdited, this, [this] {
        m_test.reset();
        m_verdict->clear();
        emit dsnEdited();
    });

    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins({});
    layout->addWidget(m_dsn);
    layout->addWidget(test, 0, Qt::AlignLeft);
    layout->addWidget(m_verdict, 1);
    return pane;
}

bool ServerField::isExisting() const {
    return m_existing->isChecked();
}

QString ServerField::dsn() const {
    return m_dsn->text();
}

void ServerField::setDsn(const QString& dsn) {
    m_dsn->setText(dsn);
}

void ServerField::readFrom(const bench::EditableText& text) {
    const QSignalBlocker quiet(this);
    const bool isForExisting = text.values(existingServerKey).value(0).toLower() == "true";
    (isForExisting ? m_existing : m_throwAway)->setChecked(true);

    std::vector<bench::NamedBuild> builds;
    for (const QString& buildKey : text.keysUnder(key())) {
        if (!bench::isRecipeKey(buildKey)) {
            builds.push_back({buildKey.mid(key().size()), text.values(buildKey).value(0)});
        }
    }
    m_builds->setTicked(builds);
}

Result<std::vector<bench::NamedBuild>> ServerField::buildsToWrite() const {
    if (isExisting() || m_builds->meansDefault()) {
        return {};
    }

    std::vector<bench::NamedBuild> builds = m_builds->ticked();
    if (builds.empty()) {
        return badInput(Tr::tr("tick a build"));
    }
    for (const bench::NamedBuild& build : builds) {
        if (build.name.isEmpty()) {
            return badInput(Tr::tr("give each build a name"));
        }
        if (std::ranges::count(builds, build.name, &bench::NamedBuild::name) > 1) {
            return badInput(fill(Tr::tr("two builds are named \"%1\""), build.name));
        }
    }
    return builds;
}

Result<void> ServerField::writeTo(bench::EditableText& text) const {
    const std::vector<bench::NamedBuild> builds = TRY(buildsToWrite());
    TRY(isExisting() ? text.set(existingServerKey, {"true"}) : text.remove(existingServerKey));

    // The lines must come in the order of the list, so all from the first that differs are written anew.
    const QStringList written = text.keysUnder(key());
    qsizetype kept = 0;
    while (kept < std::min<qsizetype>(written.size(), std::ssize(builds)) &&
           written[kept] == key() + builds[kept].name) {
        ++kept;
    }
    for (const QString& buildKey : written.mid(kept)) {
        TRY(text.remove(buildKey));
    }
    for (const bench::NamedBuild& build : builds) {
        TRY(text.set(key() + build.name, {build.folder}));
    }
    return {};
}

void ServerField::chooseBuild() {
    const QString folder = QFileDialog::getExistingDirectory(this, Tr::tr("Choose the Folder of a PostgreSQL Build"));
    if (!folder.isEmpty()) {
        m_builds->addAndTick(folder);
    }
}

void ServerField::testConnection() {
    say(m_verdict, Tr::tr("Connecting…"));
    const auto done = [this](const Result<QString>& verdict) {
        say(m_verdict, verdict ? *verdict : fill(Tr::tr("Failed: %1."), verdict.error().sentence()), !verdict);
    };
    m_test = startTask([address = dsn()](const Task&) { return bench::testConnection(address); }, done, slowThreads());
}

} // namespace benchscope
