#include "core/import/group/naming.h"

#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/import/group/sections.h"
#include "core/import/source/warnings.h"
#include "core/import/words/pattern.h"

#include <set>

namespace benchscope::reading {

namespace {

/// What a path says about the runs in it.
struct PathNames {
    Params params;
    QString variant;
    QStringList folders;
    QString file;
};

class PathReader {
public:
    PathNames read(const QString& chosen) {
        PathNames names;
        const QStringList parts = chosen.split(u'/');
        for (qsizetype index = 0; index < parts.size(); ++index) {
            const Label& label = labelOf(parts[index]);
            for (const auto& [key, value] : label.params) {
                names.params[key] = value;
            }
            names.variant = label.variant.isEmpty() ? names.variant : label.variant;
            if (index + 1 == parts.size()) {
                names.file = label.rest;
            } else if (!label.rest.isEmpty()) {
                names.folders << label.rest;
            }
        }
        return names;
    }

private:
    const Label& labelOf(const QString& part) {
        static const QRegularExpression ending = anyCase(
            R"((?:(?<!=\d|=\d\d)\.\d{3,}(?:\.\d+)?|(?<=log)(?:\.\d+)+|\.(?:txt|log|out|err|md|[ct]sv|json|eml|tar|tgz|zip|res))+$)");
        const auto [known, isNew] = m_labels.try_emplace(part);
        if (isNew) {
            known->second = readLabel(withoutCompression(part).remove(ending), LabelKind::FileName);
        }
        return known->second;
    }

    std::map<QString, Label> m_labels;
};

/// A run with the captions or names that could tell it from others.
struct Labelled {
    Run* run;
    QStringList labels;
};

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
        return *seen.try_emplace(params, &labelled.labels).first->second != labelled.labels;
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

/// Bare numbers name the runs of a file, unless they count them: 1, 2, 3.
std::vector<Labelled> captionsOf(const std::vector<Found*>& inFile) {
    std::set<int> numbers;
    for (const Found* found : inFile) {
        if (found->caption.number) {
            numbers.insert(*found->caption.number);
        }
    }

    const bool count =
        numbers.empty() || (*numbers.begin() <= 1 && *numbers.rbegin() - *numbers.begin() + 1 == std::ssize(numbers));
    std::vector<Labelled> labelled;
    for (Found* found : inFile) {
        labelled.push_back({&found->run, found->caption.labels});
        if (found->caption.number && !count) {
            labelled.back().labels << QString::number(*found->caption.number);
        }
    }
    return labelled;
}

std::optional<QStringList> statedFact(const Found& found, const QString& name) {
    const auto stated = found.run.provenance.facts.find(name);
    return stated == found.run.provenance.facts.end() ? std::nullopt : std::optional(QStringList{stated->second});
}

std::optional<QStringList> scriptOf(const Found& found) {
    static const QRegularExpression builtin("^<builtin: (.*)>$");
    auto script = statedFact(found, fact::transactionType);
    return script ? script->replaceInStrings(builtin, "\\1") : script;
}

std::optional<QStringList> serverOf(const Found& found) {
    static const QRegularExpression packager(" .*");
    auto version = statedFact(found, fact::serverVersion);
    return version ? version->replaceInStrings(packager, QString()) : version;
}

/// Runs of another script, server or command are no repeats, whatever they are called.
void tellSetupsApart(std::vector<Found>& runs) {
    using Trait = std::optional<QStringList> (*)(const Found&);
    const std::array<std::pair<QString, Trait>, 3> traits{{{param::script, scriptOf},
                                                           {fact::serverVersion, serverOf},
                                                           {"options", [](const Found& of) { return of.options; }}}};
    for (const auto& [key, traitOf] : traits) {
        std::vector<Labelled> known;
        for (Found& found : runs) {
            if (auto trait = found.kind == Found::Kind::Export ? std::nullopt : traitOf(found)) {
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

void completeParams(std::vector<Found>& runs, const Params& given) {
    PathReader paths;
    for (Found& found : runs) {
        Params& params = found.run.params;
        if (found.kind == Found::Kind::Export) {
            supplyParams(found.run, given);
            continue;
        }
        PathNames names = paths.read(found.source.chosen);
        PathNames ofLog = paths.read(found.logName);
        params.merge(names.params);
        params.merge(ofLog.params);
        supplyParams(found.run, given);
        params.merge(found.caption.params);
        for (const QString& variant : {found.caption.variant, names.variant, ofLog.variant}) {
            if (!variant.isEmpty()) {
                params.try_emplace(param::variant, variant);
            }
        }
    }
}

void tellRunsApart(std::vector<Found>& runs, const Params& given) {
    PathReader paths;
    std::map<QString, std::vector<Found*>> byFile;
    std::vector<Labelled> byPath;
    for (Found& found : runs) {
        if (found.kind != Found::Kind::Export) {
            const PathNames names = paths.read(found.source.chosen);
            byFile[found.source.path].push_back(&found);
            byPath.push_back({&found.run, names.folders + QStringList{names.file}});
        }
    }

    for (const auto& [file, inFile] : byFile) {
        tellApart(captionsOf(inFile), "caption");
    }

    // Files that the user calls one variant are its repeats.
    if (!given.contains(param::variant)) {
        tellApart(std::move(byPath), "source");
    }

    tellSetupsApart(runs);
    for (const auto& [file, inFile] : byFile) {
        doubtRepeatsAcrossSentences(inFile);
    }
}

} // namespace benchscope::reading
