#include "core/import/group/naming.h"

#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/data/warnings.h"
#include "core/import/group/path_names.h"
#include "core/import/words/pattern.h"

#include <ranges>
#include <set>

namespace benchscope::reading {

namespace {

/// A run with the captions or names that could tell it from others.
struct Labelled {
    Run* run;
    QStringList labels;
};

/// A number stands alone or follows a whole name, as in `master_1`. In `v1`, `disk_2` or `patch_2` it is part of one.
bool mayCountRepeats(const QString& before, const QString& after) {
    static const QRegularExpression setOff = anyCase(R"((?<!patch|candidate|\d(?=\.))[\s_.-]$)");
    const QString name = before.left(before.size() - 1);
    const bool followsName = before.contains(setOff) && (isVariantName(name) || isCommitHash(name));
    return after.isEmpty() && (before.isEmpty() || followsName);
}

/// A number's label, with # for each number, and its index among the pieces of that label.
using NumberPosition = std::pair<QString, qsizetype>;

/// `pieces` are those of `splitAtNumbers`.
QString maskedLabel(QStringList pieces) {
    for (qsizetype index = 1; index < pieces.size(); index += 2) {
        pieces[index] = "#";
    }
    return pieces.join(QString());
}

QString withoutNumbersAt(const std::set<NumberPosition>& positions, const QString& label) {
    QStringList pieces = splitAtNumbers(label);
    const QString masked = maskedLabel(pieces);
    for (qsizetype index = 1; index < pieces.size(); index += 2) {
        if (positions.contains({masked, index})) {
            pieces[index] = " ";
        }
    }
    return pieces.contains(" ") ? trimmedLabel(pieces.join(QString())) : label;
}

/// Takes out of the labels each number that the runs' content gives too, or that alone counts repeats. Gives the bare
/// numbers that stay.
QStringList dropExplainedNumbers(std::vector<Labelled>& runs) {
    std::map<NumberPosition, std::vector<NumberInName>> numbers;
    std::set<NumberPosition> inNames;
    for (const Labelled& labelled : runs) {
        for (const QString& label : labelled.labels) {
            const QStringList pieces = splitAtNumbers(label);
            for (qsizetype index = 1; index < pieces.size(); index += 2) {
                const NumberPosition position{maskedLabel(pieces), index};
                numbers[position].push_back({pieces[index], labelled.run});
                if (!mayCountRepeats(pieces.first(index).join(QString()), pieces.mid(index + 1).join(QString()))) {
                    inNames.insert(position);
                }
            }
        }
    }

    static const QRegularExpression bare = anyCase(R"((?:^|test[\s_-]*)#$)");
    static const QRegularExpression glued(R"(\p{L}#|#\p{L})");
    std::set<NumberPosition> explained;
    QStringList unexplained;
    for (const auto& [position, all] : numbers) {
        const QString meaning = meaningOf(all);
        const bool isBare = position.first.contains(bare) && position.second == 2 * position.first.count(u'#') - 1;
        const bool varies =
            std::ranges::any_of(all, [&](const NumberInName& of) { return of.text != all.front().text; });
        const bool countsRepeats = meaning == "repeat" && !inNames.contains(position);
        const bool repeatsContent =
            meaning != "repeat" && !meaning.isEmpty() && (varies || isBare || !position.first.contains(glued));
        if (countsRepeats || repeatsContent) {
            explained.insert(position);
        } else if (meaning.isEmpty() && isBare && varies && !all.front().text.contains(u'.')) {
            std::ranges::transform(all, std::back_inserter(unexplained), &NumberInName::text);
        }
    }

    for (Labelled& labelled : runs) {
        for (QString& label : labelled.labels) {
            label = withoutNumbersAt(explained, label);
        }
    }
    unexplained.removeDuplicates();
    return unexplained;
}

/// Leaves each run the labels that not all of them have.
void dropCommonLabels(std::vector<Labelled>& runs) {
    std::map<QString, std::size_t> counts;
    for (Labelled& labelled : runs) {
        labelled.labels.removeAll(QString());
        labelled.labels.removeDuplicates();
        for (const QString& label : std::as_const(labelled.labels)) {
            ++counts[label];
        }
    }

    for (Labelled& labelled : runs) {
        labelled.labels.removeIf([&](const QString& label) { return counts[label] == runs.size(); });
    }
}

/// Whether two runs with different labels have the same parameters, leaving `ignored` aside.
bool wouldPassForRepeats(const std::vector<Labelled>& runs, const QString& ignored) {
    std::map<Params, const QStringList*> seen;
    return std::ranges::any_of(runs, [&](const Labelled& labelled) {
        Params params = labelled.run->params;
        params.erase(ignored);
        const QStringList* firstLabels = seen.try_emplace(params, &labelled.labels).first->second;
        return *firstLabels != labelled.labels;
    });
}

void nameBy(const QString& key, const std::vector<Labelled>& runs) {
    for (const Labelled& labelled : runs) {
        QStringList parts = labelled.labels;
        parts.removeAll(textParam(labelled.run->params, param::variant).value_or(QString()));
        if (!parts.isEmpty()) {
            labelled.run->params.try_emplace(key, parts.join(", "));
        }
    }
}

/// The labels become the variant, or, where that is taken, the parameter `spare`.
void tellApart(std::vector<Labelled> runs, const QString& spare) {
    dropCommonLabels(runs);
    if (wouldPassForRepeats(runs, param::variant)) {
        nameBy(param::variant, runs);
    }
    if (wouldPassForRepeats(runs, {})) {
        nameBy(spare, runs);
    }
}

void tellCaptionsApart(const std::vector<Candidate*>& inFile) {
    std::vector<Labelled> captions;
    for (Candidate* found : inFile) {
        captions.push_back({&found->run, found->caption.labels});
    }
    dropExplainedNumbers(captions);
    tellApart(std::move(captions), "caption");

    std::vector<Labelled> setups;
    for (Candidate* found : inFile) {
        setups.push_back({&found->run, found->caption.setup});
    }
    dropCommonLabels(setups);
    if (wouldPassForRepeats(setups, {})) {
        tellApart(std::move(setups), "setup");
    }
}

/// "Now with fsync off." may say what no label does, and holds until the next sentence.
void tellSectionsApart(const std::vector<Candidate*>& inFile) {
    // A script's message comes before nearly every result, with other numbers and dates in it.
    static const QRegularExpression changing(R"(\d+|\b\p{Lu}\p{L}\p{L}\b)");
    const auto wordingOf = [](const Candidate* found) { return QString(found->caption.sentence).remove(changing); };
    std::set<int> results;
    std::map<QString, std::set<int>> resultsAfter;
    for (const Candidate* found : inFile) {
        results.insert(found->caption.resultNumber);
        resultsAfter[wordingOf(found)].insert(found->caption.resultNumber);
    }

    std::vector<Labelled> sections;
    QString section;
    for (Candidate* found : inFile) {
        const QString& sentence = found->caption.sentence;
        const std::size_t uses = resultsAfter[wordingOf(found)].size();
        if (!sentence.isEmpty() && (uses == 1 || uses + 1 < results.size())) {
            section = sentence.size() > longestLabel ? sentence.left(longestLabel) + u'…' : sentence;
        }
        sections.push_back({&found->run, section.isEmpty() ? QStringList() : QStringList{section}});
    }

    std::map<Params, QStringList> firstSectionOf;
    for (const auto& [run, labels] : sections) {
        if (firstSectionOf.try_emplace(run->params, labels).first->second != labels) {
            warn(run->warnings, warningOf(Reason::ApartAfterSentence, labels.value(0)));
        }
    }
    if (wouldPassForRepeats(sections, {})) {
        nameBy("section", sections);
    }
}

/// Whether the labels say no more than one parameter does, or than all do together.
bool mirrorsParams(const std::vector<Labelled>& runs) {
    const auto isOneToOne = [&](const auto& valueOf) {
        using Value = decltype(valueOf(*runs.front().run));
        std::set<QStringList> labels;
        std::set<Value> values;
        std::set<std::pair<QStringList, Value>> pairs;
        for (const Labelled& labelled : runs) {
            labels.insert(labelled.labels);
            values.insert(valueOf(*labelled.run));
            pairs.emplace(labelled.labels, valueOf(*labelled.run));
        }
        return labels.size() == 1 || (pairs.size() == labels.size() && pairs.size() == values.size());
    };

    const auto mirrorsKey = [&](const QString& key) {
        return isOneToOne([&](const Run& run) { return textParam(run.params, key); });
    };
    return isOneToOne([](const Run& run) { return run.params; }) ||
           std::ranges::any_of(std::views::keys(runs.front().run->params), mirrorsKey);
}

/// The folders with the most names first, since those may say all that the others do, and the files last.
std::vector<std::size_t> byVariety(const std::vector<std::vector<Labelled>>& levels) {
    std::vector<std::size_t> order;
    std::vector<std::size_t> variety;
    for (const std::vector<Labelled>& level : levels) {
        std::set<QStringList> names;
        std::ranges::transform(level, std::inserter(names, names.end()), &Labelled::labels);
        order.push_back(order.size());
        variety.push_back(names.size());
    }

    std::ranges::stable_sort(order.begin(), order.end() - 1, std::greater(),
                             [&](std::size_t level) { return variety[level]; });
    return order;
}

/// In `run_64`, `run_128` and `run_256` the numbers lie too far apart to count runs.
void restoreSparseNumbers(std::vector<Labelled>& runs, const std::vector<std::vector<Label>>& paths,
                          std::size_t level) {
    constexpr int widestGap = 4;
    std::set<int> numbers;
    for (const std::vector<Label>& path : paths) {
        if (path[level].runNumber) {
            numbers.insert(*path[level].runNumber);
        }
    }
    if (numbers.empty() || *numbers.rbegin() - *numbers.begin() <= widestGap * std::ssize(numbers)) {
        return;
    }

    for (std::size_t index = 0; index < runs.size(); ++index) {
        if (const auto number = paths[index][level].runNumber) {
            runs[index].labels << QString::number(*number);
        }
    }
}

/// Each level of the paths that tells runs apart becomes a parameter: the first is the variant, if that is free.
bool tellPathsApart(const std::vector<Candidate*>& runs) {
    PathReader reader;
    std::vector<std::vector<Label>> paths;
    std::size_t depth = 0;
    for (const Candidate* found : runs) {
        paths.push_back(reader.read(found->source.chosen, found->kind == Candidate::Kind::Log));
        depth = std::max(depth, paths.back().size());
    }

    // The files are the last level, however deep they lie.
    std::vector<std::vector<Labelled>> levels(depth);
    std::optional<std::size_t> variantLevel;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        std::vector<Label>& path = paths[index];
        path.insert(path.end() - 1, depth - path.size(), Label());
        for (std::size_t level = 0; level < depth; ++level) {
            levels[level].push_back({&runs[index]->run, {path[level].rest}});
            if (!path[level].variant.isEmpty()) {
                variantLevel = level;
            }
        }
    }

    std::vector<QStringList> bareNumbers;
    for (std::vector<Labelled>& level : levels) {
        restoreSparseNumbers(level, paths, bareNumbers.size());
        bareNumbers.push_back(dropExplainedNumbers(level));
        dropCommonLabels(level);
    }

    int named = 0;
    int spares = 0;
    if (variantLevel && wouldPassForRepeats(levels[*variantLevel], param::variant)) {
        nameBy(param::variant, levels[*variantLevel]);
        ++named;
    }
    for (const std::size_t index : byVariety(levels)) {
        const std::vector<Labelled>& level = levels[index];

        // Two folders of a few points each are two curves, even if they share no point.
        const bool isFolder = index + 1 < depth;
        const bool hasVariants =
            std::ranges::all_of(level, [](const Labelled& of) { return of.run->params.contains(param::variant); });
        if (!wouldPassForRepeats(level, {}) && (!isFolder || hasVariants || mirrorsParams(level))) {
            continue;
        }

        if (named == 0) {
            nameBy(param::variant, level);
        }
        if (named > 0 || wouldPassForRepeats(level, {})) {
            ++spares;
            nameBy(spares == 1 ? "source" : fill("source_%1", spares), level);
        }
        ++named;

        // A bare number counts twice, since a layout would name it better.
        if (!bareNumbers[index].isEmpty()) {
            ++named;
            const Warning warning = warningOf(Reason::ApartByNumber, bareNumbers[index].mid(0, 5).join(", "));
            for (const Labelled& labelled : level) {
                warn(labelled.run->warnings, warning);
            }
        }
    }
    return named > 1;
}

std::optional<QStringList> statedFact(const Candidate& found, const QString& name) {
    const auto stated = found.run.provenance.facts.find(name);
    return stated == found.run.provenance.facts.end() ? std::nullopt : std::optional(QStringList{stated->second});
}

std::optional<QStringList> scriptOf(const Candidate& found) {
    static const QRegularExpression builtin("^<builtin: (.*)>$");
    auto script = statedFact(found, fact::transactionType);
    return script ? script->replaceInStrings(builtin, "\\1") : script;
}

std::optional<QStringList> serverOf(const Candidate& found) {
    static const QRegularExpression packager(" .*");
    auto version = statedFact(found, fact::serverVersion);
    return version ? version->replaceInStrings(packager, QString()) : version;
}

/// Runs of another script, server, command or configuration are no repeats, whatever they are called.
void tellSetupsApart(std::vector<Candidate>& runs) {
    using Trait = std::function<std::optional<QStringList>(const Candidate&)>;
    const std::array<std::pair<QString, Trait>, 4> traits{{{param::script, scriptOf},
                                                           {fact::serverVersion, serverOf},
                                                           {"options", &Candidate::options},
                                                           {"settings", &Candidate::settings}}};
    for (const auto& [key, traitOf] : traits) {
        std::vector<Labelled> known;
        for (Candidate& found : runs) {
            if (auto trait = found.kind == Candidate::Kind::Export ? std::nullopt : traitOf(found)) {
                known.push_back({&found.run, std::move(*trait)});
            }
        }
        dropCommonLabels(known);
        if (wouldPassForRepeats(known, {})) {
            nameBy(key, known);
        }
    }
}

} // namespace

void completeParams(std::vector<Candidate>& runs, const Params& given, const PathRules& rules) {
    PathReader paths;
    for (Candidate& found : runs) {
        const auto laidOut = rules.paramsOf(found.source);
        supplyParams(found.run, laidOut.value_or(Params()));
        if (found.kind == Candidate::Kind::Export) {
            supplyParams(found.run, given);
            continue;
        }

        // The innermost name comes first, and the run's own file before its log.
        std::vector<Label> labels;
        if (!laidOut) {
            labels = paths.read(found.logName, true);
            std::ranges::move(paths.read(found.source.chosen, found.kind == Candidate::Kind::Log),
                              std::back_inserter(labels));
            std::ranges::reverse(labels);
        }

        Params& params = found.run.params;
        for (Label& label : labels) {
            params.merge(label.params);
        }
        supplyParams(found.run, given);
        params.merge(found.caption.params);

        labels.insert(labels.begin(), {.variant = found.caption.variant});
        for (const Label& label : labels) {
            if (!label.variant.isEmpty()) {
                params.try_emplace(param::variant, label.variant);
            }
        }
    }
}

bool tellRunsApart(std::vector<Candidate>& runs, const Params& given, const PathRules& rules) {
    std::map<QString, std::vector<Candidate*>> byFile;
    std::vector<Candidate*> guessed;
    for (Candidate& found : runs) {
        if (found.kind != Candidate::Kind::Export) {
            byFile[found.source.path].push_back(&found);
            guessed.push_back(&found);
        }
    }

    for (const auto& [file, inFile] : byFile) {
        tellCaptionsApart(inFile);
    }

    // Files that the user calls one variant are its repeats, and a layout says all that their paths mean.
    const bool pathsSayMuch =
        !given.contains(param::variant) && !rules.hasLayout() && byFile.size() > 1 && tellPathsApart(guessed);
    tellSetupsApart(runs);
    for (const auto& [file, inFile] : byFile) {
        tellSectionsApart(inFile);
    }
    return pathsSayMuch;
}

} // namespace benchscope::reading
