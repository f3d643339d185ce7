#include "core/charts/partition_tree.h"

#include "core/data/params.h"
#include "core/data/text.h"
#include "core/wording/phrases.h"
#include "core/wording/pruning_text.h"
#include "core/wording/query_text.h"

#include <QSet>

namespace benchscope {
namespace {

int depthOf(const std::vector<PartitionNode>& nodes) {
    int depth = 0;
    for (const PartitionNode& node : nodes) {
        depth = std::max(depth, 1 + depthOf(node.children));
    }
    return depth;
}

/// Gives each level a column, and each leaf a line. Long stretches of alike siblings share one.
class TreeDrawer {
public:
    TreeDrawer(const QStringList& touched, int levels) : m_touched(touched.begin(), touched.end()), m_levels(levels) {}

    void drawSiblings(std::span<const PartitionNode> nodes, int level) {
        constexpr std::size_t mostInFull = 4;
        constexpr std::size_t litBeforeFolding = 2;
        while (!nodes.empty()) {
            const bool isLit = touchedIn(nodes.first(1)) > 0;
            const auto differs = [&](const PartitionNode& node) { return (touchedIn({&node, 1}) > 0) != isLit; };
            const auto alike = static_cast<std::size_t>(std::ranges::find_if(nodes, differs) - nodes.begin());
            const std::size_t inFull = alike <= mostInFull ? alike : isLit ? litBeforeFolding : 0;

            for (const PartitionNode& node : nodes.first(inFull)) {
                drawNode(node, level, isLit);
            }
            if (inFull < alike) {
                drawFolded(nodes.subspan(inFull, alike - inFull), level);
            }
            nodes = nodes.subspan(alike);
        }
    }

    [[nodiscard]] const std::vector<Box>& boxes() const { return m_boxes; }

private:
    [[nodiscard]] qsizetype touchedIn(std::span<const PartitionNode> nodes) const {
        qsizetype count = 0;
        for (const PartitionNode& node : nodes) {
            count +=
                std::ranges::count_if(node.leaves(), [&](const QString& leaf) { return m_touched.contains(leaf); });
        }
        return count;
    }

    /// The top level has one short name, and so gets half a column.
    [[nodiscard]] double edgeOf(int level) const { return level == 0 ? 0 : (level - 0.5) / (m_levels - 0.5); }

    void drawNode(const PartitionNode& node, int level, bool isLit) {
        if (node.key.isEmpty()) {
            addLine(level, node.name, node.bound, isLit);
        } else if (!isLit && level > 0) {
            drawFolded({&node, 1}, level);
        } else {
            const double top = m_nextLine;
            drawSiblings(node.children, level + 1);
            m_nextLine = std::max(m_nextLine, top + 1);
            m_boxes.push_back(
                {{edgeOf(level), edgeOf(level + 1)}, {top, m_nextLine}, node.name, level == 0 ? node.key : node.bound});
        }
    }

    void drawFolded(std::span<const PartitionNode> nodes, int level) {
        const QString names = nodes.size() == 1 ? nodes.front().name : nodes.front().name + " … " + nodes.back().name;
        const QString size = sizeText(param::partitions, static_cast<double>(leafCount({nodes.begin(), nodes.end()})));
        const qsizetype touched = touchedIn(nodes);
        addLine(level, names, touched > 0 ? fill(Tr::tr("%1 of %2"), touched, size) : size, touched > 0);
    }

    void addLine(int level, const QString& text, const QString& remark, bool isLit) {
        m_boxes.push_back({{edgeOf(level), 1},
                           {m_nextLine, m_nextLine + 1},
                           text,
                           remark,
                           isLit ? Box::Tone::Lit : Box::Tone::Faint});
        ++m_nextLine;
    }

    QSet<QString> m_touched;
    int m_levels;
    double m_nextLine = 0;
    std::vector<Box> m_boxes;
};

} // namespace

Panel partitionTreeCard(const PruningTrial& trial, PlanKind plan) {
    const auto found = std::ranges::find(trial.executions, plan, &PruningTrial::Execution::plan);
    const PruningTrial::Execution& shown = found == trial.executions.end() ? trial.executions.front() : *found;

    QStringList others;
    for (const PruningTrial::Execution& execution : trial.executions) {
        if (&execution != &shown) {
            others << fill(Tr::tr("%1 touched and %2 (%3)"), execution.touched.size(),
                           Tr::tr("%n lock(s)", nullptr, static_cast<int>(execution.relationLocks)),
                           planName(execution.plan));
        }
    }

    Panel panel{.title = pruningHeadline(trial, shown),
                .notes = {preparedSentence(trial), trialSource(trial)},
                .topic = Tr::tr("Which partitions?"),
                .subtitle = planName(shown.plan) + " · " + Tr::tr("the touched partitions are lit"),
                .why = others.isEmpty() ? QString() : fill(Tr::tr("With other plans: %1."), joinedClauses(others))};
    TreeDrawer drawer(shown.touched, std::max(depthOf(trial.trees), 2));
    drawer.drawSiblings(trial.trees, 0);
    if (!drawer.boxes().empty()) {
        panel.charts = {{.boxes = drawer.boxes()}};
    }
    return panel;
}

} // namespace benchscope
