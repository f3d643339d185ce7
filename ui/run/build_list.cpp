#include "ui/run/build_list.h"

#include "core/data/text.h"

#include <QDir>
#include <QHeaderView>

namespace benchscope {
namespace {

constexpr int nameColumn = 0;
constexpr int folderColumn = 1;

/// Where a row comes from. One that only the experiment's text names goes when the text stops naming it.
enum class BuildOrigin { Text, Search, User };

BuildOrigin originOfItem(const QTreeWidgetItem* item) {
    return static_cast<BuildOrigin>(item->data(nameColumn, Qt::UserRole).toInt());
}

void setOriginOfItem(QTreeWidgetItem* item, BuildOrigin origin) {
    item->setData(nameColumn, Qt::UserRole, static_cast<int>(origin));
}

bench::NamedBuild buildOfItem(const QTreeWidgetItem* item) {
    return {item->text(nameColumn).trimmed(), item->text(folderColumn).trimmed()};
}

bool isTickedItem(const QTreeWidgetItem* item) {
    return item->checkState(nameColumn) == Qt::Checked;
}

/// A build may be named with or without its `bin`.
QString buildRootOf(const QString& folder) {
    const QString path = QDir::cleanPath(folder.startsWith("~/") ? QDir::homePath() + folder.mid(1) : folder);
    return path.endsWith("/bin") ? path.chopped(4) : path;
}

} // namespace

BuildList::BuildList(QWidget* parent) : QTreeWidget(parent) {
    setAccessibleName(Tr::tr("Builds"));
    setHeaderLabels({Tr::tr("Name"), Tr::tr("Folder")});
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    setTextElideMode(Qt::ElideLeft);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    header()->setSectionResizeMode(nameColumn, QHeaderView::ResizeToContents);

    connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        m_wantsDefault = false;
        QSignalBlocker quiet(this);
        setOriginOfItem(item, BuildOrigin::User);
        quiet.unblock();
        emit edited();
    });
    m_search = startTask([](const Task&) { return bench::findLocalBuilds(); },
                         [this](const std::vector<bench::FoundBuild>& found) { showFound(found); }, slowThreads());
}

void BuildList::setTicked(const std::vector<bench::NamedBuild>& builds) {
    const QSignalBlocker quiet(this);
    for (int row = topLevelItemCount() - 1; row >= 0; --row) {
        QTreeWidgetItem* item = topLevelItem(row);
        item->setCheckState(nameColumn, Qt::Unchecked);
        if (originOfItem(item) == BuildOrigin::Text) {
            delete item;
        }
    }

    int row = 0;
    for (const bench::NamedBuild& build : builds) {
        QTreeWidgetItem* item = itemFor(build);
        if (isTickedItem(item)) {
            item = item->clone();
            setOriginOfItem(item, BuildOrigin::Text);
        } else {
            takeTopLevelItem(indexOfTopLevelItem(item));
        }
        item->setText(nameColumn, build.name);
        item->setText(folderColumn, build.folder);
        item->setCheckState(nameColumn, Qt::Checked);
        insertTopLevelItem(row++, item);
    }

    m_wantsDefault = builds.empty();
    if (m_wantsDefault && m_default != nullptr) {
        m_default->setText(nameColumn, m_defaultBuild.name);
        m_default->setText(folderColumn, m_defaultBuild.folder);
        m_default->setCheckState(nameColumn, Qt::Checked);
    }
}

std::vector<bench::NamedBuild> BuildList::ticked() const {
    std::vector<bench::NamedBuild> builds;
    for (int row = 0; row < topLevelItemCount(); ++row) {
        if (isTickedItem(topLevelItem(row))) {
            builds.push_back(buildOfItem(topLevelItem(row)));
        }
    }
    return builds;
}

bool BuildList::meansDefault() const {
    const std::vector<bench::NamedBuild> builds = ticked();
    return m_wantsDefault || (builds.size() == 1 && builds.front().name == m_defaultBuild.name &&
                              builds.front().folder == m_defaultBuild.folder);
}

void BuildList::offer(const std::vector<bench::NamedBuild>& builds) {
    const QSignalBlocker quiet(this);
    for (const bench::NamedBuild& build : builds) {
        setOriginOfItem(itemFor(build), BuildOrigin::User);
    }
}

std::vector<bench::NamedBuild> BuildList::usersOwn() const {
    std::vector<bench::NamedBuild> builds;
    for (int row = 0; row < topLevelItemCount(); ++row) {
        const QTreeWidgetItem* item = topLevelItem(row);
        if (originOfItem(item) == BuildOrigin::User && QFileInfo::exists(buildRootOf(item->text(folderColumn)))) {
            builds.push_back(buildOfItem(item));
        }
    }
    return builds;
}

void BuildList::addAndTick(const QString& folder) {
    QTreeWidgetItem* item = itemFor({bench::buildNameOf(folder), folder});
    setCurrentItem(item);
    item->setCheckState(nameColumn, Qt::Checked);
}

/// The row with the build's folder, which is added if there is none. A row without a tick is preferred.
QTreeWidgetItem* BuildList::itemFor(const bench::NamedBuild& build) {
    QTreeWidgetItem* found = nullptr;
    for (int row = 0; row < topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = topLevelItem(row);
        const bool isSame = buildRootOf(item->text(folderColumn)) == buildRootOf(build.folder);
        if (isSame && (found == nullptr || isTickedItem(found))) {
            found = item;
        }
    }
    if (found != nullptr) {
        return found;
    }

    auto* item = new QTreeWidgetItem({build.name, build.folder});
    item->setFlags(item->flags() | Qt::ItemIsEditable);
    item->setCheckState(nameColumn, Qt::Unchecked);
    addTopLevelItem(item);
    return item;
}

void BuildList::showFound(const std::vector<bench::FoundBuild>& found) {
    const QSignalBlocker quiet(this);
    for (const auto& [build, isDefault] : found) {
        QTreeWidgetItem* item = itemFor(build);
        setOriginOfItem(item, std::max(originOfItem(item), BuildOrigin::Search));
        if (isDefault) {
            m_default = item;
            m_defaultBuild = build;
        }
    }

    if (m_wantsDefault) {
        setTicked({});
    }
}

} // namespace benchscope
