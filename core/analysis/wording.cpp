#include "core/analysis/wording.h"

#include "core/data/params.h"
#include "core/data/text.h"

#include <cmath>

namespace benchscope {

QString sizeText(const QString& key, double size) {
    return describe({{key, size}}).replace(u'=', u' ');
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

QString sideText(const QString& key, const QString& value) {
    return describe({{key, value}});
}

} // namespace benchscope
