#include "core/import/group/path_names.h"

#include "core/data/keys.h"
#include "core/import/words/pattern.h"

#include <set>

namespace benchscope::reading {

namespace {

/// A file's name without its extensions, and for a log without the ids of its process and thread.
QString bareName(const QString& fileName, bool isLog) {
    static const QString extensions = R"(\.(?:txt|log|out|err|md|[ct]sv|json|eml|tar|tgz|zip|res|summary|raw|samples))";
    static const QRegularExpression ending = anyCase("(?:" + extensions + R"(|(?<=log)(?:\.\d+)+)+$)");
    static const QRegularExpression logEnding =
        anyCase("(?:" + extensions + R"(|(?<!=\d|=\d\d)\.\d{3,}(?:\.\d+)?|(?<=log)(?:\.\d+)+)+$)");
    return withoutCompression(fileName).remove(isLog ? logEnding : ending);
}

} // namespace

std::vector<Label> PathReader::read(const QString& path, bool isLog) {
    const QStringList parts = path.split(u'/');
    std::vector<Label> labels;
    for (const QString& part : parts) {
        const bool hasIds = isLog && labels.size() + 1 == static_cast<std::size_t>(parts.size());
        const auto [known, isNew] = m_labels.try_emplace(hasIds ? u'/' + part : part);
        if (isNew) {
            known->second =
                readLabel(bareName(part, hasIds).normalized(QString::NormalizationForm_C), LabelKind::FileName);
        }
        labels.push_back(known->second);
    }
    return labels;
}

QString meaningOf(std::span<const NumberInName> numbers) {
    const auto allAre = [&](const auto& valueOf) {
        return std::ranges::all_of(numbers,
                                   [&](const NumberInName& of) { return valueOf(*of.run) == of.text.toDouble(); });
    };
    for (const auto& entry : numbers.front().run->params) {
        if (isSwept(entry.first) && allAre([&](const Run& run) { return numberParam(run.params, entry.first); })) {
            return entry.first;
        }
    }
    if (allAre([](const Run& run) { return numberParam(run.params, param::threads); })) {
        return param::threads;
    }

    const auto isVersion = [](const NumberInName& of) {
        const QString version = factOf(*of.run, fact::serverVersion);
        return version.startsWith(of.text) && !(version + u' ')[of.text.size()].isDigit();
    };
    if (std::ranges::all_of(numbers, isVersion)) {
        return "_";
    }

    std::set<int> counts;
    for (const NumberInName& number : numbers) {
        counts.insert(number.text.contains(u'.') ? -1 : number.text.toInt());
    }
    const int first = *counts.begin();
    return (first == 0 || first == 1) && *counts.rbegin() - first < std::ssize(counts) ? "repeat" : "";
}

QStringList splitAtNumbers(const QString& name) {
    static const QRegularExpression number(R"(\d+(?:\.\d+)*)");
    QStringList pieces;
    qsizetype done = 0;
    for (const auto& match : number.globalMatch(name)) {
        pieces << name.mid(done, match.capturedStart() - done) << match.captured();
        done = match.capturedEnd();
    }
    return pieces << name.mid(done);
}

} // namespace benchscope::reading
