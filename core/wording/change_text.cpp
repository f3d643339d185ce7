#include "core/wording/change_text.h"

#include "core/data/text.h"
#include "core/wording/phrases.h"

namespace benchscope {
namespace {

double factorOf(double ratio) {
    return std::max(ratio, 1 / ratio);
}

bool isFactor(double ratio) {
    return factorOf(ratio) >= 1.995;
}

QString percentNumber(double ratio) {
    const double percent = std::abs(ratio - 1) * 100;
    return exactNumber(percent < 100 ? std::round(percent * 10) / 10 : std::round(percent));
}

QString signedPercent(double ratio) {
    const QString number = percentNumber(ratio);
    const QString amount = fill(Tr::tr("%1%"), number);
    if (number == "0") {
        return amount;
    }
    return (ratio > 1 ? u'+' : u'-') + amount;
}

/// Of two ratios on one side of 1. The larger decides between a factor and a percentage.
QString amountsText(double smaller, double larger) {
    const auto number = [&](double ratio) {
        return isFactor(larger) ? figureText(factorOf(ratio)) : percentNumber(ratio);
    };
    const QString from = number(smaller);
    const QString to = number(larger);
    const QString both = from == to ? from : fill(Tr::tr("%1 to %2"), from, to);
    return fill(isFactor(larger) ? Tr::tr("%1×") : Tr::tr("%1%"), both);
}

QString gives(const Subject& subject, const QString& what) {
    return fill(subject.isPlural ? Tr::tr("%1 give %2") : Tr::tr("%1 gives %2"), subject.name, what);
}

QString metricNoun(const QString& metric) {
    return metric.endsWith("_latency") ? fill(Tr::tr("%1 latency"), metricName(metric)) : metricName(metric);
}

} // namespace

QString amountText(double ratio) {
    return amountsText(ratio, ratio);
}

QString changeText(double ratio) {
    if (!isFactor(ratio)) {
        return signedPercent(ratio);
    }
    return ratio > 1 ? amountText(ratio) : fill(Tr::tr("%1 less"), amountText(ratio));
}

QString intervalText(const Interval& interval) {
    if (interval.high < 1 && isFactor(interval.high)) {
        return fill(Tr::tr("%1 less"), amountsText(interval.high, interval.low));
    }
    if (interval.low > 1 && isFactor(interval.high)) {
        return amountsText(interval.low, interval.high);
    }

    // Both ends have one unit, unless a percentage would run into thousands.
    const QString high = interval.high < 10 ? signedPercent(interval.high) : changeText(interval.high);
    return fill(Tr::tr("%1 to %2"), signedPercent(interval.low), high);
}

Subject subjectOf(const Params& params) {
    const KnownParam* known = params.size() == 1 ? knownParam(params.begin()->first) : nullptr;
    return {describe(params), known != nullptr && !known->singular.isEmpty() && toText(params.begin()->second) != "1"};
}

QString changeClause(const Subject& subject, Interval ratios, const QString& metric, const QString& reference) {
    const QString noun = metricNoun(metric);
    if (percentNumber(ratios.low) == "0" && percentNumber(ratios.high) == "0") {
        return sameClause(subject, metric, reference);
    }
    if (ratios.low < 1 && ratios.high > 1) {
        return gives(subject, fill(Tr::tr("from %1 lower to %2 higher %3 than %4"), amountText(ratios.low),
                                   amountText(ratios.high), noun, reference));
    }
    if (ratios.low >= 1) {
        return gives(subject, fill(isFactor(ratios.high) ? Tr::tr("%1 the %2 of %3") : Tr::tr("%1 higher %2 than %3"),
                                   amountsText(ratios.low, ratios.high), noun, reference));
    }
    return gives(subject, fill(Tr::tr("%1 lower %2 than %3"), amountsText(ratios.high, ratios.low), noun, reference));
}

QString sameClause(const Subject& subject, const QString& metric, const QString& reference) {
    return gives(subject, fill(Tr::tr("the same %1 as %2"), metricNoun(metric), reference));
}

QString speedText(double timeRatio) {
    return fill(timeRatio >= 1 ? Tr::tr("%1 slower") : Tr::tr("%1 faster"), amountText(factorOf(timeRatio)));
}

} // namespace benchscope
