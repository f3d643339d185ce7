#include "core/data/text.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace benchscope {

QString exactNumber(double value) {
    // Whole numbers of up to 18 digits are counts; beyond them only the exponent tells anything.
    if (std::abs(value) >= 1e18) {
        return QString::number(value, 'g', QLocale::FloatingPointShortest);
    }
    // Adding 0 turns -0 into 0.
    return QString::number(value + 0.0, 'f', QLocale::FloatingPointShortest);
}

double significant(double value, int digits) {
    return QString::number(value, 'g', digits).toDouble();
}

QString roundedNumber(double value, int digits) {
    if (value == 0 || !std::isfinite(value)) {
        return exactNumber(value);
    }
    const int wholeDigits = static_cast<int>(std::floor(std::log10(std::abs(value)))) + 1;
    return exactNumber(QString::number(value, 'f', std::clamp(digits - wholeDigits, 0, 15)).toDouble());
}

QString percentText(double share, int decimals) {
    return QString::number(share * 100, 'f', decimals) + u'%';
}

} // namespace benchscope
