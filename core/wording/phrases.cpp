#include "core/wording/phrases.h"

#include "core/data/keys.h"
#include "core/data/metrics.h"
#include "core/data/params.h"
#include "core/data/text.h"

#include <cmath>

namespace benchscope {

int pluralCount(double count) {
    return static_cast<int>(std::clamp<double>(std::round(count), 0, std::numeric_limits<int>::max()));
}

QString parameterTitle(const QString& key) {
    const std::map<QString, QString> titles{{param::partitions, Tr::tr("partitions")},
                                            {param::clients, Tr::tr("clients")},
                                            {param::threads, Tr::tr("threads")},
                                            {param::tablespaces, Tr::tr("tablespaces")},
                                            {param::rate, Tr::tr("rate (tps)")}};
    const auto found = titles.find(key);
    return found == titles.end() ? key : found->second;
}

QString sizeText(const QString& key, double size) {
    const int count = pluralCount(size);
    if (key == param::partitions && count == size) {
        return Tr::tr("%n partition(s)", nullptr, count);
    }
    if (key == param::clients && count == size) {
        return Tr::tr("%n client(s)", nullptr, count);
    }
    return key == param::scale ? fill(Tr::tr("scale %1"), exactNumber(size))
                               : describe({{key, size}}).replace(u'=', u' ');
}

QString listText(const QStringList& items) {
    //: Stands between the items of a list.
    return items.join(Tr::tr(", "));
}

QString joinedClauses(const QStringList& clauses) {
    //: Stands between the clauses of a headline.
    return clauses.join(Tr::tr("; "));
}

QString asSentence(const QString& clause) {
    return fill(Tr::tr("%1."), clause);
}

QString joinedSentences(QStringList sentences) {
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

QString continuing(QString sentence) {
    if (sentence.size() > 1 && !sentence[1].isUpper()) {
        sentence[0] = sentence[0].toLower();
    }
    return sentence;
}

QString durationText(double milliseconds) {
    if (std::abs(milliseconds) >= 1000) {
        return fill(Tr::tr("%1 s"), milliseconds / 1000);
    }
    return std::abs(milliseconds) >= 0.1 ? fill(Tr::tr("%1 ms"), milliseconds)
                                         : fill(Tr::tr("%1 µs"), roundedNumber(milliseconds * 1000, 2));
}

QString quantityText(double value, const QString& unit) {
    return unit == "ms" ? durationText(value) : fill("%1 %2", value, unit).trimmed();
}

QString figureText(double value) {
    constexpr qsizetype longestUngrouped = 4;
    QString text = exactNumber(significant(value, 3));
    if (value >= 1000 && value < 1e18 && text.size() > longestUngrouped) {
        for (qsizetype place = text.size() - 3; place > 0; place -= 3) {
            //: Stands between groups of thousands.
            text.insert(place, Tr::tr(","));
        }
    }
    return text;
}

QString metricText(double value, const QString& metric) {
    if (metric == metric::stallShare) {
        return shareText(value);
    }
    if (metric == metric::relationLocks) {
        return roundedNumber(value);
    }
    const QString unit = metricOf(metric).unit;
    return unit == "ms" ? durationText(value) : fill("%1 %2", figureText(value), unit).trimmed();
}

QString shareText(double share) {
    const double percent = share * 100;
    int digits = 1;
    if (percent >= 10) {
        digits = 3;
    } else if (percent >= 1) {
        digits = 2;
    }
    return fill(Tr::tr("%1%"), roundedNumber(percent, digits));
}

QString secondsText(double seconds) {
    if (seconds >= 2 * 3600) {
        return fill(Tr::tr("%1 h"), roundedNumber(seconds / 3600, 2));
    }
    return seconds >= 2 * 60 ? fill(Tr::tr("%1 min"), roundedNumber(seconds / 60, 2))
                             : fill(Tr::tr("%1 s"), roundedNumber(seconds, 2));
}

QString momentText(double seconds) {
    const qint64 whole = std::llround(seconds);
    return whole < 3600 ? fill(Tr::tr("%1 s"), seconds)
                        : QString::asprintf("%lld:%02lld:%02lld", whole / 3600, whole / 60 % 60, whole % 60);
}

QString sideText(const QString& key, const QString& value) {
    return describe({{key, value}});
}

QString withContext(const QString& text, const QString& context) {
    return context.isEmpty() ? text : fill(Tr::tr("%1 (%2)"), text, context);
}

QString about(const QString& label, const QString& sentence) {
    return label.isEmpty() ? sentence : fill(Tr::tr("%1: %2"), label, sentence);
}

} // namespace benchscope
