#include "core/import/group/layout_proposal.h"

#include "core/data/text.h"
#include "core/import/group/path_names.h"
#include "core/import/source/path_rules.h"

namespace benchscope::reading {

namespace {

/// One name of a run's path.
struct RunName {
    QString text;
    const Run* run = nullptr;
};

class LayoutWriter {
public:
    /// The part of the layout for one level of the paths.
    QString describe(const std::vector<RunName>& names) {
        const auto isLikeFirst = [&](const RunName& name) { return name.text == names.front().text; };
        if (std::ranges::all_of(names, isLikeFirst)) {
            return names.front().text;
        }

        std::vector<QStringList> pieces;
        for (const RunName& name : names) {
            pieces.push_back(splitAtNumbers(name.text));
        }
        const auto isAsLong = [&](const QStringList& of) { return of.size() == pieces.front().size(); };
        if (!std::ranges::all_of(pieces, isAsLong)) {
            return describeWords(names);
        }

        QString text;
        for (qsizetype index = 0; index < pieces.front().size(); ++index) {
            std::vector<RunName> column;
            for (std::size_t run = 0; run < names.size(); ++run) {
                column.push_back({pieces[run][index], names[run].run});
            }
            text += index % 2 == 0 ? describeWords(column) : describeNumbers(column, text);
        }

        // Nothing would tell where the first of two names ends.
        return text.contains("}{") ? describeWords(names) : text;
    }

private:
    QString newName() { return ++m_names == 1 ? "{variant}" : fill("{name_%1}", m_names); }

    QString describeNumbers(const std::vector<RunName>& names, const QString& before) {
        std::vector<NumberInName> numbers;
        for (const RunName& name : names) {
            numbers.push_back({name.text, name.run});
        }
        if (std::ranges::all_of(names, [&](const RunName& of) { return of.text == names.front().text; })) {
            return names.front().text;
        }

        // Dates and "run 2" are nothing to a label, and v1 and v2 are names although they count.
        const QString meaning = meaningOf(numbers);
        const bool isStamp = names.front().text.size() >= 6 && !names.front().text.contains(u'.');
        const QString rest = readLabel(before.section(u'}', -1) + names.front().text, LabelKind::FileName).rest;
        const bool countsRuns = !rest.endsWith(names.front().text);
        if (meaning == "repeat" ? countsRuns || rest == names.front().text : !meaning.isEmpty()) {
            return u'{' + meaning + u'}';
        }
        return isStamp && countsRuns ? "{_}" : newName();
    }

    /// What all the texts begin and end with stays, as far as it is set off by a sign.
    QString describeWords(const std::vector<RunName>& names) {
        QString start = names.front().text;
        QString end = start;
        for (const RunName& name : names) {
            while (!name.text.startsWith(start)) {
                start.chop(1);
            }
            while (!name.text.endsWith(end)) {
                end.remove(0, 1);
            }
        }
        if (std::ranges::all_of(names, [&](const RunName& of) { return of.text == start; })) {
            return start;
        }

        // "read-only" and "read-write" keep their first word, so only a sign at the very start is common.
        static const QRegularExpression leadingSigns(R"(^[_-]*)");
        static const QRegularExpression trailing(R"([_-]*(?:\.\p{L}\w*)*$)");
        start = leadingSigns.match(start).captured();
        end = trailing.match(end).captured();
        return start + newName() + end;
    }

    int m_names = 0;
};

} // namespace

QString proposeLayout(const std::vector<Candidate>& runs) {
    const qsizetype depth = runs.front().source.below.count(u'/') + 1;
    std::vector<std::vector<RunName>> levels(static_cast<std::size_t>(depth));
    for (const Candidate& found : runs) {
        const QStringList parts = withoutCompression(found.source.below).split(u'/');
        if (found.source.isNamed() || parts.size() != depth) {
            return {};
        }
        for (std::size_t level = 0; level < levels.size(); ++level) {
            levels[level].push_back({parts[static_cast<qsizetype>(level)], &found.run});
        }
    }

    LayoutWriter writer;
    QStringList parts;
    for (const std::vector<RunName>& names : levels) {
        parts << writer.describe(names);
    }

    // A run's other files must not be left out, and where its own name says nothing, any name will do.
    const auto matchesAll = [&](const QString& layout) {
        const auto rules = PathRules::parse(layout, {});
        return rules && std::ranges::all_of(runs, [&](const Candidate& found) {
                   const QString root = found.source.path.chopped(found.source.below.size());
                   const auto matches = [&](const QString& path) {
                       return path.startsWith(root) && rules->paramsOf({.path = path, .below = path.mid(root.size())});
                   };
                   return matches(found.source.path) && std::ranges::all_of(found.run.provenance.sources, matches);
               });
    };
    if (!matchesAll(parts.join(u'/')) && !parts.back().contains("{variant") && !parts.back().contains("{name")) {
        parts.back() = "{_}";
    }
    return matchesAll(parts.join(u'/')) ? parts.join(u'/') : QString();
}

} // namespace benchscope::reading
