#include "core/wording/history_text.h"

#include "core/data/text.h"
#include "core/wording/change_text.h"
#include "core/wording/comparison_text.h"
#include "core/wording/phrases.h"

namespace benchscope {
namespace {

QString nightName(const History& history, const Night& night) {
    return history.line.isDated ? night.at : sideText(history.line.along, night.at);
}

QString ofLine(const Answer& answer, const History& history, const QString& text) {
    return about(answer.histories.size() > 1 ? history.line.series.label : QString(), text);
}

/// "tps fell by 10% on 2026-03-04, from 1000 to 900 tps"
QString stepClause(const Answer& answer, const History& history, const Step& change) {
    const QString when =
        fill(history.line.isDated ? Tr::tr("on %1") : Tr::tr("at %1"), nightName(history, change.night));
    const QString words = change.after < change.before ? Tr::tr("%1 fell by %2 %3, from %4 to %5")
                                                       : Tr::tr("%1 rose by %2 %3, from %4 to %5");
    return fill(words, metricName(answer.metric), amountText(change.ratio()), when,
                metricText(change.before, answer.metric), metricText(change.after, answer.metric));
}

QString newestClause(const Answer& answer, const History& history) {
    const Step& newest = *history.newest;
    const QString name = nightName(history, newest.night);
    if (newest.after == 0) {
        return fill(Tr::tr("The newest (%1) has no result, which counts as slower"), name);
    }

    const QString words = history.newestStandsOut
                              ? Tr::tr("The newest (%1) stands out: %2, or %3 against the level before it")
                              : Tr::tr("The newest (%1) is within the noise: %2, or %3 against the level before it");
    return fill(words, name, metricText(newest.after, answer.metric), changeText(newest.ratio()));
}

QString steadyClause(const Answer& answer, const History& history) {
    const std::vector<Night>& nights = history.line.nights;
    const QString level = metricText(history.levels.front().value, answer.metric);
    if (nights.size() < 2 * shortestLevel) {
        return fill(Tr::tr("Too few results to date a change (%1 of %2): %3 is near %4"), nights.size(),
                    2 * shortestLevel, metricName(answer.metric), level);
    }
    return fill(Tr::tr("No change of level from %1 to %2: %3 stays near %4"), nightName(history, nights.front()),
                nightName(history, nights.back()), metricName(answer.metric), level);
}

/// Empty unless both are known.
QString commitsSentence(const Step& step) {
    const QString& commit = step.night.commit;
    if (commit.isEmpty() || step.previousCommit.isEmpty()) {
        return {};
    }
    if (commit == step.previousCommit) {
        return fill(Tr::tr("The commit stayed %1, so the cause lies outside the code."), commit);
    }
    return fill(Tr::tr("The cause most likely lies in the commits %1..%2."), step.previousCommit, commit);
}

QStringList lineSentences(const Answer& answer, const History& history) {
    const bool leads = &history == &answer.histories.front();
    QStringList sentences;
    for (const Step& change : history.changes) {
        if (!leads || &change != history.largestChange()) {
            sentences << joinedSentences({asSentence(stepClause(answer, history, change)), commitsSentence(change)});
        }
    }

    if (history.newest && history.newestStandsOut != leads) {
        sentences << asSentence(newestClause(answer, history));
    }
    if (history.strays > 0) {
        sentences << Tr::tr("%n result(s) lie far from their level, and count for no change.", nullptr,
                            pluralCount(static_cast<double>(history.strays)));
    }
    if (history.line.hasEnded && history.values.size() >= shortestLevel) {
        sentences << fill(Tr::tr("The series ends with %1. Runs on another machine or with other settings do not go on "
                                 "with it."),
                          nightName(history, history.line.nights.back()));
    }
    return sentences;
}

/// A column that is new on every night, such as the name of a CI's host, leaves nothing to follow.
std::vector<Remark> shortSeriesRemarks(const Answer& answer) {
    std::vector<Params> lines;
    for (const History& history : answer.histories) {
        if (history.line.hasEnded && history.values.size() < shortestLevel) {
            lines.push_back(history.line.series.params);
        }
    }

    const QStringList keys = tellingKeys(lines);
    if (keys.isEmpty()) {
        return {};
    }
    return {{"history",
             fill(Tr::tr("%1 short series are not joined, as they differ in %2."), lines.size(), listText(keys)),
             Tr::tr("If that does not matter, forget it with --drop.")}};
}

} // namespace

QString historyHeadline(const Answer& answer) {
    const History& history = answer.histories.front();
    const Step* change = history.largestChange();
    QStringList clauses{change ? stepClause(answer, history, *change) : steadyClause(answer, history)};

    // The night that completes a new level still stands out from the old one, which the change has said.
    const Level& last = history.levels.back();
    const bool completesChange = change != nullptr && last.end - last.begin == shortestLevel &&
                                 history.newestStandsOut && history.newest->verdict == history.changes.back().verdict;
    if (history.newestStandsOut && !completesChange) {
        clauses << continuing(newestClause(answer, history));
    }

    const auto isSteady = [](const History& one) { return one.values.size() >= 2 * shortestLevel; };
    if (answer.histories.size() > 1 && !change && !history.newestStandsOut &&
        std::ranges::all_of(answer.histories, isSteady)) {
        return fill(Tr::tr("No change of level in any of the %1 series"), answer.histories.size());
    }
    return ofLine(answer, history, joinedClauses(clauses));
}

QString historyReason(const Answer& answer) {
    const History& history = answer.histories.front();
    if (const Step* change = history.largestChange()) {
        return commitsSentence(*change);
    }
    return history.newestStandsOut ? commitsSentence(*history.newest) : QString();
}

std::vector<Remark> historyDetails(const Answer& answer) {
    constexpr std::size_t mostRemarks = 12;
    std::vector<Remark> details = shortSeriesRemarks(answer);
    for (const History& history : answer.histories) {
        for (const QString& sentence : lineSentences(answer, history)) {
            if (details.size() < mostRemarks) {
                details.push_back({"history", ofLine(answer, history, sentence), {}, history.line.series.runs});
            }
        }
    }
    return details;
}

Table levelTable(const Answer& answer) {
    Table table{.headings = {Tr::tr("series"), Tr::tr("from"), Tr::tr("to"), Tr::tr("results"),
                             metricTitle(answer.metric), Tr::tr("change"), Tr::tr("verdict"), Tr::tr("first commit")}};
    for (const History& history : answer.histories) {
        const std::vector<Night>& nights = history.line.nights;
        for (std::size_t place = 0; place < history.levels.size(); ++place) {
            const Level& level = history.levels[place];
            const Step* change = place == 0 ? nullptr : &history.changes[place - 1];
            table.rows.push_back({answer.histories.size() > 1 ? history.line.series.label : Cell(),
                                  nights[level.begin].at, nights[level.end - 1].at,
                                  static_cast<double>(level.end - level.begin), roundedCell(level.value),
                                  change ? RoundedCell{change->ratio(), changeText(change->ratio())} : Cell(),
                                  change ? verdictName(change->verdict) : Cell(), nights[level.begin].commit});
        }
    }
    table.dropEmptyColumns();
    return table;
}

} // namespace benchscope
