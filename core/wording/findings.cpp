#include "core/wording/findings.h"

#include "core/wording/card.h"
#include "core/wording/phrases.h"

#include <set>

namespace benchscope {
namespace {

QString findingKind(const Answer& answer) {
    static const std::map<QString, QString> ownNames{
        {question::partitions, "growth"}, {question::clients, "scalability"}, {question::ranking, "comparison"}};
    if (answer.comparisons) {
        return "comparison";
    }
    return ownNames.contains(answer.question) ? ownNames.at(answer.question) : answer.question;
}

} // namespace

std::vector<Finding> findingsOf(std::span<const Answer> answers) {
    std::vector<Finding> headlines;
    std::vector<Finding> others;
    std::set<std::pair<const Design*, QString>> said;
    for (const Answer& answer : answers) {
        const Card card = cardOf(answer);
        // A finding about published figures must not pass for one about the user's own.
        const QString& source = card.source;
        headlines.push_back({findingKind(answer), card.headline,
                             joinedSentences({card.why, card.caveat, card.advice, source}), idsOf(answer.runs)});

        for (const auto* remarks : {&card.details, &card.causes, &card.caveats}) {
            for (const Remark& remark : *remarks) {
                if (said.emplace(answer.design.get(), remark.text).second) {
                    others.push_back({remark.kind, remark.text, joinedSentences({remark.advice, source}),
                                      idsOf(remark.runs.empty() ? answer.runs : remark.runs)});
                }
            }
        }
    }

    std::ranges::move(others, std::back_inserter(headlines));
    return headlines;
}

} // namespace benchscope
