#pragma once

#include "core/answers/answer.h"
#include "core/charts/chart_options.h"

namespace benchscope {

/// Up to three cards: latency by partitions, tps by clients and per-second tps, as far as the runs answer those
/// questions. The most important answer is always among them, and other answers take the free places.
[[nodiscard]] Figure overviewFigure(std::span<const Run> runs, const ChartOptions& options);

/// Every answer that has a chart of its own: those of the overview first, and then the others by their weight.
class CardDeck {
public:
    CardDeck(std::span<const Run> runs, const ChartOptions& options);

    [[nodiscard]] std::size_t size() const { return m_order.size(); }
    [[nodiscard]] const Answer& answer(std::size_t card) const { return m_charted.at(m_order.at(card)); }
    [[nodiscard]] Panel panel(std::size_t card) const;
    /// With fits, a chart for each statement, and the waits of a sweep of clients.
    [[nodiscard]] Figure wholeFigure(std::size_t card) const;
    /// The card's own answer, and then those that share its chart.
    [[nodiscard]] std::vector<Answer> answersOn(std::size_t card) const;

private:
    ChartOptions m_options;
    std::vector<Answer> m_all;
    std::vector<Answer> m_charted;
    std::vector<std::size_t> m_order;
};

/// Without those that would show the chart of an earlier one again.
[[nodiscard]] std::vector<Answer> chartedAnswers(std::vector<Answer> answers);

// Each of these is a card if one answer covers all that it draws, and has a plain title otherwise.
[[nodiscard]] Panel partitionsPanel(std::span<const Run> runs, const ChartOptions& options);
[[nodiscard]] Panel clientsPanel(std::span<const Run> runs, const ChartOptions& options);
[[nodiscard]] Panel ratesPanel(std::span<const Run> runs, const ChartOptions& options);

} // namespace benchscope
