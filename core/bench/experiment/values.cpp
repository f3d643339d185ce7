#include "core/bench/experiment/values.h"

#include "core/data/quantity.h"
#include "core/data/text.h"

#include <QDir>
#include <QRegularExpression>

#include <numeric>

namespace benchscope::bench {
namespace {

constexpr std::chrono::seconds longestTime = std::chrono::days(30);

qsizetype editDistance(const QString& from, const QString& to) {
    std::vector<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype column = 1; column <= to.size(); ++column) {
            const qsizetype replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
            diagonal = std::exchange(row[column], std::min({replaced, row[column] + 1, row[column - 1] + 1}));
        }
    }
    return row.back();
}

/// A number followed by one of `units`, times that unit's factor.
std::optional<double> quantity(const QString& text, const std::map<QString, double>& units) {
    static const QRegularExpression form(R"(\A\s*(\d+(?:\.\d+)?)\s*([a-z]*)\s*\z)");
    const auto match = form.match(text.toLower());
    const auto unit = units.find(match.captured(2));
    if (!match.hasMatch() || unit == units.end()) {
        return std::nullopt;
    }
    return match.captured(1).toDouble() * unit->second;
}

} // namespace

QString nearestName(const QString& word, const QStringList& names) {
    constexpr qsizetype longestCompared = 100;
    const QString start = word.left(longestCompared).toLower();
    const auto distanceTo = [&](const QString& name) {
        // Two letters that have changed places are one typo.
        const QString lower = name.toLower();
        const qsizetype edits = editDistance(start, lower);
        return edits == 2 && std::ranges::is_permutation(start, lower) ? 1 : edits;
    };

    const auto nearest = std::ranges::min_element(names, {}, distanceTo);
    const qsizetype mostEdits = std::clamp<qsizetype>(start.size() / 4, 1, 3);
    return nearest != names.end() && distanceTo(*nearest) <= mostEdits ? *nearest : QString();
}

QString unknownName(const QString& complaint, const QString& word, const QStringList& names, const QString& otherwise) {
    constexpr qsizetype mostListed = 20;
    QString cure = otherwise;
    if (const QString nearest = nearestName(word, names); !nearest.isEmpty()) {
        cure = fill(Tr::tr("the nearest valid name is \"%1\""), nearest);
    } else if (cure.isEmpty() && names.size() <= mostListed) {
        cure = fill(Tr::tr("the choices are %1"), names.join(", "));
    }
    return cure.isEmpty() ? fill(complaint, word) : fill(Tr::tr("%1; %2"), fill(complaint, word), cure);
}

Result<QString> textValue(const Entry& entry) {
    if (entry.values.size() != 1) {
        return entry.place.refuse(fill(Tr::tr("%1 takes one value, not a list"), entry.key));
    }
    return entry.values.front();
}

Result<int> wholeValue(const Entry& entry, int least, int most) {
    const QString text = TRY(textValue(entry));
    bool isWhole = false;
    const int value = text.toInt(&isWhole);
    if (!isWhole || value < least || value > most) {
        return entry.place.refuse(
            fill(Tr::tr("%1 takes a whole number from %2 to %3, not \"%4\""), entry.key, least, most, text));
    }
    return value;
}

Result<double> numberValue(const Entry& entry, double least, double most) {
    const QString text = TRY(textValue(entry));
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    if (isNumber && value >= least && value <= most) {
        return value;
    }
    return entry.place.refuse(fill(Tr::tr("%1 takes a number from %2 to %3, not \"%4\""), entry.key, exactNumber(least),
                                   exactNumber(most), text));
}

Result<int> choiceValue(const Entry& entry, const QStringList& names) {
    const QString text = TRY(textValue(entry));
    const qsizetype position = names.indexOf(text.trimmed().toLower());
    if (position >= 0) {
        return static_cast<int>(position);
    }

    const QString complaint = fill(Tr::tr("%1 takes one of %2, not \"%3\""), entry.key, names.join(", "), text);
    const QString nearest = nearestName(text, names);
    if (nearest.isEmpty()) {
        return entry.place.refuse(complaint);
    }
    return entry.place.refuse(fill(Tr::tr("%1; the nearest valid name is \"%2\""), complaint, nearest));
}

Result<std::chrono::seconds> timeValue(const Entry& entry, std::chrono::seconds least) {
    const QString text = TRY(textValue(entry));
    const auto seconds = quantity(text, {{"", 1}, {"ms", 0.001}, {"s", 1}, {"m", 60}, {"min", 60}, {"h", 3600}});
    if (!seconds || std::abs(*seconds - std::round(*seconds)) > 1e-6 || *seconds < least.count() ||
        *seconds > longestTime.count()) {
        return entry.place.refuse(
            fill(Tr::tr("%1 takes whole seconds from %2 s to 30 days, such as \"30s\" or \"5min\", not \"%3\""),
                 entry.key, least.count(), text));
    }
    return std::chrono::seconds(std::lround(*seconds));
}

Result<double> millisecondsValue(const Entry& entry) {
    const QString text = TRY(textValue(entry));
    if (const auto seconds = secondsIn(text); seconds > 0) {
        return *seconds * 1000;
    }
    return numberValue(entry, 0.001, 1e7);
}

Result<double> bytesValue(const Entry& entry) {
    const QString text = TRY(textValue(entry));
    const auto bytes = bytesIn(text);
    if (!(bytes > 0)) {
        return entry.place.refuse(
            fill(Tr::tr("%1 takes a size such as \"512MB\" or \"4GB\", not \"%2\""), entry.key, text));
    }
    return *bytes;
}

QString resolvedPath(const QString& path, const Place& place) {
    if (path.startsWith("~/")) {
        return QDir::home().filePath(path.mid(2));
    }
    return QDir::cleanPath(QDir(QFileInfo(place.file).path()).absoluteFilePath(path));
}

} // namespace benchscope::bench
