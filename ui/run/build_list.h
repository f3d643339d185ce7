#pragma once

#include "core/bench/builds/installation.h"
#include "ui/running_task.h"

#include <QTreeWidget>

namespace benchscope {

/// The builds that were found on this machine or named by the user, ticked if they are to be run.
class BuildList : public QTreeWidget {
    Q_OBJECT
public:
    explicit BuildList(QWidget* parent = nullptr);

    /// Ticks just these, which then come first. None means the installed one.
    void setTicked(const std::vector<bench::NamedBuild>& builds);
    [[nodiscard]] std::vector<bench::NamedBuild> ticked() const;
    /// Whether the ticks say no more than an experiment that names no build.
    [[nodiscard]] bool meansDefault() const;

    /// Lists the builds that are not there yet, without ticks.
    void offer(const std::vector<bench::NamedBuild>& builds);
    /// Those that the user has added, renamed or ticked, if their folders are still there.
    [[nodiscard]] std::vector<bench::NamedBuild> usersOwn() const;
    void addAndTick(const QString& folder);

signals:
    /// By the user.
    void edited();

private:
    QTreeWidgetItem* itemFor(const bench::NamedBuild& build);
    void showFound(const std::vector<bench::FoundBuild>& found);

    QTreeWidgetItem* m_default = nullptr;
    bench::NamedBuild m_defaultBuild;
    bool m_wantsDefault = true;
    LatestTask m_search;
};

} // namespace benchscope
