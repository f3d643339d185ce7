#include "core/charts/overview.h"

#include "core/charts/answer_panel.h"
#include "core/charts/histogram_panel.h"
#include "core/charts/plan_panel.h"
#include "core/charts/sources.h"
#include "core/charts/sweep_chart.h"
#include "core/charts/waits_panel.h"
#include "core/data/metrics.h"
#include "core/data/text.h"

#include <set>

namespace benchscope {
namespace {

constexpr std::size_t mostCards = 3;

/// The overview's usual cards, in their order.
enum class Slot { Partitions, Clients, Rates, Other };

Slot slotOf(const Answer& answer) {
    if (answer.question == question::stalls) {
        return Slot::Rates;
    }
    if (answer.x == param::partitions) {
        return Slot::Partitions;
    }
    return answer.x == param::clients ? Slot::Clients : Slot::Other;
}

/// That a sweep of sizes or clients had no stall is hardly what it was run for.
bool isMereAbsence(const Answer& answer) {
    const bool isSweep = answer.design->x == param::partitions || answer.design->x == param::clients;
    return isSweep && answer.question == question::stalls && answer.stalls.front().share == 0;
}

/// Every answer from the user's own runs comes before those from published figures.
std::vector<Answer> ownFirst(std::span<const Run> runs, const ChartOptions& options) {
    std::vector<Answer> answers = answersOf(runs, askedIn(options));
    std::ranges::stable_sort(answers, {}, [](const Answer& answer) {
        const Origin origin = answer.runs.front()->origin;
        return std::tuple(!wasMeasured(origin), isMereAbsence(answer), origin);
    });
    return answers;
}

/// The published figures that answer the same question as a measurement does.
RunRefs publishedBeside(const Answer& own, std::span<const Answer> answers) {
    RunRefs runs;
    for (const Answer& other : answers) {
        const bool isAlike = slotOf(other) == slotOf(own) && slotOf(own) != Slot::Other && other.metric == own.metric;
        if (isAlike && wasMeasured(own.runs.front()->origin) && other.runs.front()->origin == Origin::Published) {
            std::ranges::copy(other.runs, std::back_inserter(runs));
        }
    }
    return runs;
}

bool isDrawnBeside(const Answer& answer, std::span<const Answer* const> chosen) {
    return std::ranges::any_of(chosen, [&](const Answer* own) { return !publishedBeside(*own, {&answer, 1}).empty(); });
}

std::vector<const Answer*> overviewAnswers(std::span<const Answer> answers) {
    std::vector<const Answer*> chosen{&answers.front()};
    for (const bool fillsFreePlace : {false, true}) {
        for (const Answer& answer : answers) {
            const auto sharesSlot = [&](const Answer* other) { return slotOf(*other) == slotOf(answer); };
            const bool hasOwnSlot = slotOf(answer) != Slot::Other && std::ranges::none_of(chosen, sharesSlot);
            const bool isShown = std::ranges::count(chosen, &answer) > 0 || isDrawnBeside(answer, chosen);
            if (chosen.size() < mostCards && !isShown && (hasOwnSlot || fillsFreePlace)) {
                chosen.push_back(&answer);
            }
        }
    }

    // A leading answer that has no usual place comes first.
    const auto first = chosen.begin() + (slotOf(answers.front()) == Slot::Other ? 1 : 0);
    std::ranges::stable_sort(first, chosen.end(), {}, [](const Answer* answer) { return slotOf(*answer); });
    return chosen;
}

/// The card of the first answer in `slot`, unless some of `drawn` would be missing from it.
std::optional<Panel> coveringCard(std::span<const Run> runs, Slot slot, const RunRefs& drawn,
                                  const ChartOptions& options) {
    const std::vector<Answer> answers = ownFirst(runs, options);
    const auto answer = std::ranges::find(answers, slot, slotOf);
    if (answer == answers.end() ||
        (!options.metric.isEmpty() && slot != Slot::Rates && answer->metric != options.metric)) {
        return {};
    }

    const CardExtras extras{.detailed = true, .beside = publishedBeside(*answer, answers)};
    std::set<const Run*> covered(answer->runs.begin(), answer->runs.end());
    covered.insert(extras.beside.begin(), extras.beside.end());
    if (!std::ranges::all_of(drawn, [&](const Run* run) { return covered.contains(run); })) {
        return {};
    }
    return answerPanel(*answer, options, extras);
}

/// Whether its rates are worth a histogram, though they may be too few to answer for stalls.
bool hasSpread(const Run& run) {
    constexpr std::size_t fewestRates = 5;
    return isUsable(run) && (run.timeline ? run.timeline->steadyTps().size() >= fewestRates : hasRates(run));
}

/// Of the transaction's latency, its statements and tps, the first that the most series have.
SweepSpec partitionsSweep(std::span<const Run> runs, const QString& chosen) {
    QStringList metrics{"latency_avg_ms"};
    for (const Run& run : runs) {
        metrics << workingStatementMetrics(run);
    }
    metrics << "tps";
    metrics.removeDuplicates();

    const std::vector<Series> all = seriesAlong(runs, param::partitions);
    SweepSpec best{.statementColumns = true};
    for (const QString& metric : chosen.isEmpty() ? metrics : QStringList{chosen}) {
        if (std::vector<Series> series = sweepsAmong(all, metric); series.size() > best.series.size()) {
            best.series = std::move(series);
            best.metric = metric;
        }
    }
    return best;
}

Panel cardOrSweep(std::span<const Run> runs, Slot slot, const SweepSpec& sweep, const QString& title,
                  const ChartOptions& options) {
    if (auto card = coveringCard(runs, slot, runsOfSeries(sweep.series), options)) {
        return std::move(*card);
    }
    Panel panel = sweepPanel(sweep, options);
    panel.title = title;
    return panel;
}

} // namespace

std::vector<Answer> chartedAnswers(std::vector<Answer> answers) {
    std::map<const Design*, std::vector<std::size_t>> ofDesign;
    std::vector<Answer> charted;
    for (Answer& answer : answers) {
        std::vector<std::size_t>& earlier = ofDesign[answer.design.get()];
        if (std::ranges::none_of(earlier, [&](std::size_t place) { return sharesChart(charted[place], answer); })) {
            earlier.push_back(charted.size());
            charted.push_back(std::move(answer));
        }
    }
    return charted;
}

Figure overviewFigure(std::span<const Run> runs, const ChartOptions& options) {
    const std::vector<Answer> answers = chartedAnswers(ownFirst(runs, options));
    if (answers.empty()) {
        return {blankPanel({}, Tr::tr("No run is shown."))};
    }

    Figure figure;
    for (const Answer* answer : overviewAnswers(answers)) {
        figure.push_back(answerPanel(*answer, options, {.beside = publishedBeside(*answer, answers)}));
        figure.back().leads = answer == &answers.front();
    }

    const auto showsRates = [](const Answer& answer) {
        return answer.question == question::stalls || answer.question == question::run;
    };
    if (figure.size() < mostCards && std::ranges::none_of(answers, showsRates) &&
        std::ranges::any_of(runs, hasSpread)) {
        figure.push_back(histogramPanel(runs, options));
    }
    return figure;
}

CardDeck::CardDeck(std::span<const Run> runs, const ChartOptions& options)
    : m_options(options), m_all(ownFirst(runs, options)), m_charted(chartedAnswers(m_all)) {
    if (m_charted.empty()) {
        return;
    }

    const std::vector<const Answer*> first = overviewAnswers(m_charted);
    for (const Answer* answer : first) {
        m_order.push_back(static_cast<std::size_t>(answer - m_charted.data()));
    }
    for (std::size_t place = 0; place < m_charted.size(); ++place) {
        if (std::ranges::count(first, &m_charted[place]) == 0 && !isDrawnBeside(m_charted[place], first)) {
            m_order.push_back(place);
        }
    }
}

Panel CardDeck::panel(std::size_t card) const {
    return answerPanel(answer(card), m_options, {.beside = publishedBeside(answer(card), m_charted)});
}

Figure CardDeck::wholeFigure(std::size_t card) const {
    const Answer& shown = answer(card);
    Figure figure{answerPanel(shown, m_options, {.detailed = true, .beside = publishedBeside(shown, m_charted)})};

    Runs sampled;
    for (const Run* run : shown.runs) {
        if (shown.question == question::clients && !run->waits.empty()) {
            sampled.push_back(*run);
        }
    }
    if (!sampled.empty()) {
        figure.push_back(waitsPanel(sampled, m_options));
    }
    if (shown.question == question::queries) {
        figure.push_back(plansOf(shown));
    }
    return figure;
}

std::vector<Answer> CardDeck::answersOn(std::size_t card) const {
    std::vector<Answer> answers;
    std::ranges::copy_if(m_all, std::back_inserter(answers),
                         [&](const Answer& one) { return sharesChart(answer(card), one); });
    return answers;
}

Panel partitionsPanel(std::span<const Run> runs, const ChartOptions& options) {
    const SweepSpec sweep = partitionsSweep(runs, options.metric);
    if (sweep.series.empty()) {
        return blankPanel(Tr::tr("Latency by partitions"), Tr::tr("No run has a partition count."));
    }

    const bool isLatency = metricOf(sweep.metric).unit == "ms";
    const QString title =
        isLatency ? Tr::tr("Latency by partitions") : fill(Tr::tr("%1 by partitions"), metricName(sweep.metric));
    return cardOrSweep(runs, Slot::Partitions, sweep, title, options);
}

Panel clientsPanel(std::span<const Run> runs, const ChartOptions& options) {
    const QString metric = options.metric.isEmpty() ? "tps" : options.metric;
    const QString title =
        metric == "tps" ? Tr::tr("Throughput by clients") : fill(Tr::tr("%1 by clients"), metricName(metric));
    const SweepSpec sweep{sweepsAlong(runs, param::clients, metric), metric};
    if (sweep.series.empty()) {
        return blankPanel(title, Tr::tr("No run has a client count."));
    }
    return cardOrSweep(runs, Slot::Clients, sweep, title, options);
}

Panel ratesPanel(std::span<const Run> runs, const ChartOptions& options) {
    auto card = coveringCard(runs, Slot::Rates, runsOfSeries(focusOn(refsOf(runs), hasRates).groups), options);
    return card ? std::move(*card) : histogramPanel(runs, options);
}

} // namespace benchscope
