#include "core/report/answer_report.h"

#include "core/data/grouping.h"
#include "core/data/run_json.h"
#include "core/data/text.h"
#include "core/report/folding.h"
#include "core/report/run_report.h"
#include "core/report/setup_report.h"
#include "core/report/wrap.h"
#include "core/wording/card.h"
#include "core/wording/change_text.h"
#include "core/wording/comparison_text.h"
#include "core/wording/cut_text.h"
#include "core/wording/headline.h"
#include "core/wording/origin_text.h"
#include "core/wording/phrases.h"
#include "core/wording/query_text.h"
#include "core/wording/script_text.h"

#include <QSet>

namespace benchscope {
namespace {

using block::Headline;

/// In a summary or a mail.
constexpr std::size_t mostExperiments = 12;
/// In a table of checkpoints, autovacuums or scripts, unless it is folded away.
constexpr std::size_t mostSideRows = 24;

/// The cards of one design, the most important first.
struct Section {
    const Answer* lead;
    std::vector<Card> cards;
    /// The answer of each card.
    std::vector<const Answer*> answers;
};

/// Its first rows, and a sentence if there are more. Nothing for an empty one.
Document shortTable(Table table, std::size_t mostRows) {
    if (table.rows.size() <= mostRows) {
        return table.rows.empty() ? Document() : Document{table};
    }

    const QString note = fill(Tr::tr("The table has the first %1 of %2 rows."), mostRows, table.rows.size());
    table.rows.resize(mostRows);
    return {table, block::Paragraph{note}};
}

/// What the figures of the card's table are made of: scripts, or the costs of queries.
Table partsTable(const Answer& answer) {
    return answer.question == question::queries && answer.comparisons ? queryTable(answer) : scriptTable(answer);
}

void append(Document& document, Document more) {
    std::ranges::move(more, std::back_inserter(document));
}

std::vector<Section> sectionsOf(std::span<const Answer> answers) {
    std::vector<const Answer*> all;
    std::ranges::transform(answers, std::back_inserter(all), [](const Answer& answer) { return &answer; });

    std::vector<Section> sections;
    for (const auto& ofDesign : groupedBy(all, [](const Answer* answer) { return answer->design.get(); })) {
        Section& section = sections.emplace_back(Section{ofDesign.front()});
        for (const Answer* answer : ofDesign) {
            // A ranking has said what each factor changes.
            if (!answer->isIncidental || section.lead->question != question::ranking) {
                section.answers.push_back(answer);
                section.cards.push_back(cardOf(*answer));
            }
        }
    }
    return sections;
}

enum class Advice { Given, Withheld };

/// Says each thing once, however many cards of a section have it.
class Speaker {
public:
    explicit Speaker(Advice advice) : m_advice(advice) {}

    [[nodiscard]] Headline headline(const Card& card) {
        Headline headline;
        headline.text = card.headline;
        if (isNew(card.why)) {
            headline.lines << fill(Tr::tr("Why: %1"), card.why);
        }
        if (isNew(card.caveat)) {
            headline.lines << fill(Tr::tr("Caveat: %1"), advised(card.caveat, card.advice));
        }
        if (isNew(card.source)) {
            headline.lines << card.source;
        }
        for (const auto* remarks : {&card.details, &card.causes}) {
            for (const Remark& remark : *remarks) {
                if (card.shows(remark)) {
                    m_said << remark.text;
                }
            }
        }
        return headline;
    }

    /// Its headline and its caveat, as a paragraph.
    [[nodiscard]] QString inBrief(const Card& card) {
        return joinedSentences({asSentence(card.headline), isNew(card.caveat) ? card.caveat : QString()});
    }

    void list(block::Bullets& bullets, const std::vector<Remark>& remarks) {
        for (const Remark& remark : remarks) {
            if (isNew(remark.text)) {
                bullets.items << advised(remark.text, remark.advice);
            }
        }
    }

    /// What is left of a section's cards: their details, the first one's further causes, and all caveats.
    [[nodiscard]] block::Bullets rest(const std::vector<Card>& cards) {
        block::Bullets bullets;
        for (const Card& card : cards) {
            list(bullets, card.details);
        }
        list(bullets, cards.front().causes);
        for (const Card& card : cards) {
            list(bullets, card.caveats);
        }
        return bullets;
    }

private:
    bool isNew(const QString& text) {
        const bool wasSaid = text.isEmpty() || m_said.contains(text);
        m_said << text;
        return !wasSaid;
    }

    [[nodiscard]] QString advised(const QString& text, const QString& advice) const {
        return m_advice == Advice::Given ? joinedSentences({text, advice}) : text;
    }

    Advice m_advice;
    QSet<QString> m_said;
};

/// The user's notes, and the runs that no point has.
QStringList marksOn(const Design& design) {
    QStringList marks;
    for (const Run* run : design.runs) {
        if (!run->note.isEmpty()) {
            marks << fill(Tr::tr("Note on run %1: %2"), run->id, run->note);
        }
    }
    if (const auto excluded = std::ranges::count(design.runs, true, &Run::excluded); excluded > 0) {
        marks << Tr::tr("Left out %n run(s) marked as excluded.", nullptr, static_cast<int>(excluded));
    }

    std::size_t copies = 0;
    for (const DesignPoint& point : design.points) {
        copies += point.copies;
    }
    if (copies > 0) {
        marks << Tr::tr("Left out %n run(s) that copy others.", nullptr, static_cast<int>(copies));
    }
    return marks;
}

/// So that the first screen answers for every section.
Document summaryOf(const std::vector<Section>& sections) {
    block::Bullets headlines;
    for (const Section& section : sections | std::views::take(mostExperiments)) {
        const Answer& lead = *section.lead;
        headlines.items << about(lead.design->experiment == lead.x ? QString() : lead.design->experiment,
                                 section.cards.front().headline);
    }
    return sections.size() > 1 ? Document{headlines} : Document();
}

/// The summaries that the list knows, of the first repeat at the worst and the best point.
block::Verbatim perSecondSummaries(const Answer& answer) {
    const double stallTps = answer.stalls.front().stalls.stallTps;
    QString lines = fill("per second avg ± stddev [min, q1, median, q3, max] <=%1tps\n", exactNumber(stallTps));
    for (const PointStalls& point : answer.stalls) {
        const auto summary = perSecond(*point.point->repeats.front(), stallTps);
        if (summary && (&point == &answer.stalls.front() || &point == &answer.stalls.back())) {
            const QString label = labelIn(answer, point.point->params);
            const QString line = about(label, summaryLine(*summary));
            lines += columnsOf(line) <= mailWidth
                         ? line + u'\n'
                         : wrapped(about(label, {}), mailWidth) + summaryLine(*summary) + u'\n';
        }
    }
    return {.text = lines, .isCode = true};
}

/// How sure the ratios of a short sweep are, where a mail's table has no room for that. Otherwise empty.
QString droppedIntervals(const Answer& answer, const Table& table) {
    constexpr std::size_t mostListed = 9;
    const auto& all = answer.comparisons;
    if (!all || all->candidates.size() > 1 || table.rows.size() > mostListed ||
        fittedText(table, mailWidth).contains(Tr::tr("95% interval"))) {
        return {};
    }

    QStringList intervals;
    for (const Comparison& point : all->candidates.front().comparisons) {
        if (const auto interval = point.ratio ? point.ratio->interval95() : std::nullopt) {
            intervals << withContext(intervalText(*interval), pointText(point, pointKeys(*all)));
        }
    }
    const bool isInHeadline = all->candidates.front().comparisons.size() == 1;
    return intervals.isEmpty() || isInHeadline ? QString()
                                               : asSentence(about(Tr::tr("95% interval"), listText(intervals)));
}

/// What the set-ups of several sections share.
QStringList commonSetup(const std::vector<Section>& sections) {
    QStringList common = sections.size() > 1 ? setupItems(sections.front().lead->design->runs) : QStringList();
    for (const Section& section : sections | std::views::drop(1)) {
        const QStringList own = setupItems(section.lead->design->runs);
        common.removeIf([&](const QString& item) { return !own.contains(item); });
    }
    return common;
}

/// Several experiment files would be half of a mail, so commands and scripts stand in for them. Empty if there are
/// not several.
Runs withoutSeveralFiles(std::span<const Run> runs) {
    QSet<QString> names;
    for (const Run& run : runs) {
        if (!run.provenance.experiment.isEmpty()) {
            names << textParam(run.params, param::experiment).value_or("");
        }
    }

    Runs brief = names.size() > 1 ? Runs(runs.begin(), runs.end()) : Runs();
    for (Run& run : brief) {
        run.provenance.experiment.clear();
    }
    return brief;
}

QJsonArray ratesJson(const Rates& rates) {
    QJsonArray items;
    for (const RateCurve& curve : rates.curves) {
        QJsonObject item{{"series", toJson(curve.params)}};
        if (const RateTrial* held = curve.highest()) {
            item["value"] = held->rate;
        }
        items << item;
    }
    return items;
}

} // namespace

Document answerBlocks(std::span<const Answer> answers) {
    const std::vector<Section> sections = sectionsOf(answers);
    Document document = summaryOf(sections);
    for (const Section& section : sections) {
        Speaker speaker(Advice::Given);
        if (sections.size() > 1) {
            const QString& topic = section.cards.front().topic;
            const QString statements = statementsText(section.lead->runs);
            document.emplace_back(block::Heading{statements.isEmpty() ? topic : listText({topic, statements})});
        }

        // The scripts stand under the run's plain figures, if those have a card.
        const auto plain = std::ranges::find(section.answers, question::run, &Answer::question);
        const Answer* withScripts = plain == section.answers.end() ? section.lead : *plain;
        for (auto card = section.cards.begin(); const Answer* answer : section.answers) {
            document.emplace_back(speaker.headline(*card));
            if (answer->cost) {
                append(document, shortTable(card->table, mostSideRows));
            } else if (answer == section.lead) {
                document.emplace_back(card->table);
            }
            if (answer == withScripts) {
                append(document, shortTable(partsTable(*answer), mostSideRows));
            }
            ++card;
        }

        block::Bullets rest = speaker.rest(section.cards);
        rest.items << durabilitySentence(section.lead->runs) << marksOn(*section.lead->design);
        rest.items.removeAll(QString());
        document.emplace_back(rest);
    }
    return document;
}

Document mailBlocks(std::span<const Run> runs, const Asked& asked) {
    constexpr std::size_t mostRows = 40;
    const Runs brief = withoutSeveralFiles(runs);
    std::vector<Answer> answers = answersOf(brief.empty() ? runs : brief, asked);
    std::erase_if(answers, [](const Answer& answer) { return answer.isIncidental; });
    std::vector<Section> sections = sectionsOf(answers);
    const std::size_t experiments = sections.size();
    sections.resize(std::min(experiments, mostExperiments));
    const QStringList common = commonSetup(sections);

    Document document = summaryOf(sections);
    for (const Section& section : sections) {
        Table table = section.cards.front().table;
        // The caveat says once what the verdicts would in every row.
        if (const QString verdict = Tr::tr("verdict");
            table.dispensable.contains(verdict) && table.headings.contains(verdict)) {
            table.dropColumn(table.headings.lastIndexOf(verdict));
        }

        block::Bullets rest{{droppedIntervals(*section.lead, table)}};
        rest.items.removeAll(QString());
        Speaker speaker(Advice::Withheld);
        document.emplace_back(speaker.headline(section.cards.front()));
        append(document, shortTable(std::move(table), mostRows));
        append(document, shortTable(partsTable(*section.lead), mostSideRows));
        if (section.lead->question == question::stalls) {
            document.emplace_back(perSecondSummaries(*section.lead));
        }
        speaker.list(rest, section.cards.front().details);
        for (const Card& card : section.cards | std::views::drop(1)) {
            rest.items << speaker.inBrief(card);
        }
        // A mail on several experiments has room for one cause and one caveat each.
        if (sections.size() == 1) {
            speaker.list(rest, section.cards.front().causes);
            speaker.list(rest, section.cards.front().caveats);
        }
        rest.items << marksOn(*section.lead->design);
        document.emplace_back(rest);

        QStringList setup = setupItems(section.lead->design->runs);
        setup.removeIf([&](const QString& item) { return common.contains(item); });
        append(document, recipeBlocks(section.lead->design->runs, setup, mailWidth));
    }

    const auto hasSpread = [](const Section& section) { return toText(section.cards.front().table).contains(u'±'); };
    if (std::ranges::any_of(sections, hasSpread)) {
        document.emplace_back(block::Paragraph{Tr::tr("In a table, ± is the standard deviation of the repeats.")});
    }
    if (experiments > sections.size()) {
        document.emplace_back(
            block::Paragraph{fill(Tr::tr("These are the first %1 of %2 experiments."), sections.size(), experiments)});
    }
    if (!common.isEmpty()) {
        document.emplace_back(block::Paragraph{fill(Tr::tr("In all experiments: %1."), listText(common))});
    }
    return document;
}

Document appendixBlocks(std::span<const Run> runs, const Asked& asked, int width) {
    const std::vector<Answer> answers = answersOf(runs, asked);
    Document document;
    for (const Section& section : sectionsOf(answers)) {
        document.emplace_back(block::Fold{fill(Tr::tr("Points: %1"), section.cards.front().topic)});
        document.emplace_back(section.cards.front().table);
        if (Table scripts = partsTable(*section.lead); !scripts.rows.empty()) {
            document.emplace_back(std::move(scripts));
        }
        document.emplace_back(Speaker(Advice::Given).rest(section.cards));
        for (std::size_t place = 1; place < section.cards.size(); ++place) {
            if (section.answers[place]->cost) {
                append(document, {block::Fold{section.cards[place].topic}, section.cards[place].table});
            }
        }
    }
    return concatenated(
        {document, {block::Fold{Tr::tr("Runs")}}, resultBlocks(runs, asked.stallTps), setupBlocks(runs, width)});
}

QJsonArray answersJson(std::span<const Answer> answers, std::span<const Run> runs) {
    QJsonArray items;
    for (const Answer& answer : answers) {
        const Card card = cardOf(answer);
        QJsonObject item{{"question", answer.question},
                         {"headline", card.headline},
                         {"metric", answer.metric},
                         {"origin", originKey(answer.runs.front()->origin)}};
        if (const RateTrial* held = answer.rates ? answer.rates->curves.front().highest() : nullptr) {
            item["value"] = held->rate;
        }
        if (answer.rates) {
            item["limit_ms"] = answer.rates->limit.ms;
            item["rates"] = ratesJson(*answer.rates);
        }
        if (!runs.empty()) {
            QJsonArray places;
            for (const Run* run : answer.runs) {
                places.append(static_cast<qint64>(run - runs.data()));
            }
            item["runs"] = places;
        }

        for (const auto& [key, text] : {std::pair{"experiment", answer.design->experiment},
                                        {"why", card.why},
                                        {"part", cutSentence(answer.runs)},
                                        {"caveat", joinedSentences({card.caveat, card.advice})}}) {
            if (!text.isEmpty()) {
                item[key] = text;
            }
        }
        items.append(item);
    }
    return items;
}

} // namespace benchscope
