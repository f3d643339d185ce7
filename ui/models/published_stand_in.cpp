#include "ui/models/published_stand_in.h"

#include "core/data/text.h"
#include "core/inputs/published.h"
#include "core/wording/phrases.h"

namespace benchscope {

Result<Figure> ownOrPublishedCards(const Runs& own, const CardsOfRuns& cardsOf) {
    if (std::optional<Figure> cards = cardsOf(own)) {
        return std::move(*cards);
    }

    Runs published = TRY(publishedRuns("reference:partitions"));
    // With their own numbers, a click on a point would select unrelated runs of the study.
    for (Run& run : published) {
        run.id = -run.id;
    }

    Figure cards = cardsOf(published).value();
    cards.front().caveat = joinedSentences(
        {Tr::tr(
             "These are published figures from 2018, not yours. Run or import a sweep of partitions to see your own."),
         cards.front().caveat});
    return cards;
}

} // namespace benchscope
