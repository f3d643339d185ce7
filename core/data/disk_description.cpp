#include "core/data/disk_description.h"

#include "core/data/quantity.h"
#include "core/data/text.h"

namespace benchscope {

std::optional<double> DiskFigure::valueIn(const QString& text) const {
    // A rate is often written with its "per second".
    const QString amount = field == &DiskDescription::bytesPerS && text.endsWith("/s") ? text.chopped(2) : text;
    const auto value = isTime ? secondsIn(amount) : bytesIn(amount);
    return value >= least && value <= most ? value : std::nullopt;
}

QString DiskFigure::textOf(double value) const {
    constexpr int digits = 9;
    const double inUnits = isTime ? value * 1000 : value / 0x1p20;
    const QString number = exactNumber(roundedNumber(inUnits, digits).toDouble());
    return number + (isTime ? "ms" : "MB");
}

const std::vector<DiskFigure>& diskFigures() {
    // XFS needs 300 MB.
    static const std::vector<DiskFigure> figures{
        {"disk.near_seek", &DiskDescription::nearSeekS, true, 0, 0.1},
        {"disk.far_seek", &DiskDescription::farSeekS, true, 0, 0.1},
        {"disk.rate", &DiskDescription::bytesPerS, false, 0x1p20, 0x1p30},
        {"disk.size", &DiskDescription::sizeBytes, false, 320 * 0x1p20, 0x1p40}};
    return figures;
}

std::map<QString, QString> diskTexts(const DiskDescription& disk) {
    std::map<QString, QString> texts;
    for (const DiskFigure& figure : diskFigures()) {
        texts[figure.key] = figure.textOf(disk.*figure.field);
    }
    return texts;
}

std::optional<DiskDescription> diskOf(const Run& run) {
    DiskDescription disk;
    for (const DiskFigure& figure : diskFigures()) {
        const auto value = figure.valueIn(factOf(run, figure.key));
        if (!value) {
            return std::nullopt;
        }
        disk.*figure.field = *value;
    }
    return disk;
}

} // namespace benchscope
