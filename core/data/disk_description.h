#pragma once

#include "core/data/run.h"

namespace benchscope {

/// An emulated disk. It serves one request at a time, for a seek and a transfer.
struct DiskDescription {
    /// To the next track, and across the whole disk. Between them a seek grows with the square root of the distance.
    double nearSeekS = 0.002;
    double farSeekS = 0.014;
    double bytesPerS = 20 * 0x1p20;
    /// The room for data. The first disk has as much again for the WAL.
    double sizeBytes = 0x1p30;

    bool operator==(const DiskDescription&) const = default;
};

/// One figure of a description, as an experiment file and a run's facts spell it.
struct DiskFigure {
    /// "disk.near_seek"
    QString key;
    double DiskDescription::* field;
    bool isTime;
    double least;
    double most;

    /// Nothing unless `text` is a time or a size, as the figure needs, within its limits.
    [[nodiscard]] std::optional<double> valueIn(const QString& text) const;
    /// "2ms", "400MB".
    [[nodiscard]] QString textOf(double value) const;
};

[[nodiscard]] const std::vector<DiskFigure>& diskFigures();

/// By the keys of its figures.
[[nodiscard]] std::map<QString, QString> diskTexts(const DiskDescription& disk);

/// Nothing unless the run's facts describe one.
[[nodiscard]] std::optional<DiskDescription> diskOf(const Run& run);

} // namespace benchscope
