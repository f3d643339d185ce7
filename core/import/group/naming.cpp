#include "core/import/group/naming.h"

#include "core/data/text.h"
#include "core/import/text/pattern.h"
#include "core/import/warnings.h"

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

/// A run whose variant nobody has stated, with all the labels that could stand in for one.
struct Unnamed {
    Run* run;
    QStringList labels;
};

/// Leaves each run the labels that not all of them have.
void dropCommonLabels(std::vector<Unnamed>& runs) {
    std::map<QString, std::size_t> counts;
    for (Unnamed& unnamed : runs) {
        unnamed.labels.removeAll(QString());
        unnamed.labels.removeDuplicates();
        for (const QString& label : std::as_const(unnamed.labels)) {
            ++counts[label];
        }
    }
    for (Unnamed& unnamed : runs) {
        unnamed.labels.removeIf([&](const QString& label) { return counts[label] == runs.size(); });
    }
}

bool wouldPassForRepeats(const std::vector<Unnamed>& runs) {
    std::map<Params, const QStringList*> seen;
    return std::ranges::any_of(runs, [&](const Unnamed& unnamed) {
        return *seen.try_emplace(unnamed.run->params, &unnamed.labels).first->second != unnamed.labels;
    });
}

void makeVariants(const std::vector<Unnamed>& runs) {
    for (const Unnamed& unnamed : runs) {
        QStringList parts = unnamed.labels;
        const auto known = textParam(unnamed.run->params, param::variant);
        if (known && parts.filter(*known, Qt::CaseInsensitive).isEmpty()) {
            parts.prepend(*known);
        }
        if (!parts.isEmpty()) {
            unnamed.run->params[param::variant] = parts.join(", ");
        }
    }
}

void tellApart(std::vector<Unnamed> runs) {
    dropCommonLabels(runs);
    if (wouldPassForRepeats(runs)) {
        makeVariants(runs);
    }
}

void applyGiven(const Params& given, Run& run) {
    for (const auto& [key, value] : given) {
        const ParamValue& held = run.params.try_emplace(key, value).first->second;
        if (toText(held) != toText(value)) {
            warn(run.warnings, {code::ambiguous, fill(Tr::tr("%1=%2 was given, but the input says %3, which was kept."),
                                                      key, toText(value), toText(held))});
        }
    }
}

} // namespace

void nameRuns(std::vector<Found>& runs, const Params& given) {
    PathReader paths;
    std::map<QString, std::vector<Unnamed>> byFile;
    std::vector<Unnamed> byPath;
    for (Found& found : runs) {
        Run& run = found.run;
        if (found.kind == Found::Kind::Export) {
            run.params.insert(given.begin(), given.end());
            continue;
        }
        PathNames names = paths.read(found.source.chosen);
        names.params.merge(paths.read(found.logName).params);
        const bool isOutput = found.kind != Found::Kind::Figures;
        run.params.merge(names.params);
        applyGiven(given, run);
        const bool isStated = run.params.contains(param::variant);
        run.params.merge(found.caption.params);
        for (const QString& variant : {found.caption.variant, names.variant}) {
            if (!variant.isEmpty()) {
                run.params.try_emplace(param::variant, variant);
            }
        }
        if (!isStated || !isOutput) {
            byFile[found.source.path].push_back({&run, found.caption.labels});
        }
        if (!given.contains(param::variant) && (!isStated || !isOutput)) {
            byPath.push_back({&run, names.folders + QStringList{names.file}});
        }
    }
    for (auto& [file, inFile] : byFile) {
        tellApart(std::move(inFile));
    }
    tellApart(std::move(byPath));
}

} // namespace benchscope::reading
