#include "ui/answers/card_state.h"

#include "core/charts/overview.h"
#include "core/wording/card.h"
#include "core/wording/phrases.h"
#include "core/wording/query_text.h"

namespace benchscope {
namespace {

constexpr std::size_t mostCards = 12;

CardState stateOf(const Answer& answer, Figure figure) {
    const auto isOnChance = [](const Caveat& caveat) {
        return std::holds_alternative<NotRepeated>(caveat.figures) || std::holds_alternative<TooNoisy>(caveat.figures);
    };
    return {std::move(figure), idsOf(answer.runs), std::ranges::any_of(answer.caveats, isOnChance)};
}

/// What the card itself does not say.
QStringList remarksOn(const std::vector<Answer>& answers) {
    const Card first = cardOf(answers.front());
    QStringList remarks;
    for (const Answer& answer : answers) {
        const Card card = cardOf(answer);
        if (&answer != &answers.front()) {
            remarks << asSentence(card.headline);
        }
        for (const Remark& detail : card.details) {
            if (!first.shows(detail)) {
                remarks << joinedSentences({detail.text, detail.advice});
            }
        }
    }

    for (const auto* further : {&first.causes, &first.caveats}) {
        for (const Remark& remark : *further) {
            if (!first.shows(remark)) {
                remarks << joinedSentences({remark.text, remark.advice});
            }
        }
    }
    remarks.removeDuplicates();
    return remarks;
}

CardState expandedState(const CardDeck& deck, std::size_t card) {
    const Answer& answer = deck.answer(card);
    CardState state = stateOf(answer, deck.wholeFigure(card));
    state.table = answer.question == question::queries ? queryTable(answer) : pointTable(answer);
    state.remarks = remarksOn(deck.answersOn(card));
    return state;
}

} // namespace

CardStates cardStates(const Snapshot& snapshot, std::optional<std::size_t> expanded, const Task& task) {
    CardStates states;
    const Runs runs = snapshot.shown(&states.uncut);
    const CardDeck deck(runs, snapshot.options);
    if (expanded) {
        if (*expanded < deck.size()) {
            states.cards.push_back(expandedState(deck, *expanded));
        }
        return states;
    }

    for (std::size_t card = 0; card < std::min(deck.size(), mostCards) && !task.stop.stop_requested(); ++card) {
        states.cards.push_back(stateOf(deck.answer(card), {deck.panel(card)}));
        states.cards.back().remarks = remarksOn(deck.answersOn(card));
        states.leftOut = deck.size() - states.cards.size();
    }
    return states;
}

} // namespace benchscope
