#pragma once

#include "core/import/evidence/options.h"

namespace benchscope {

/// What an input leaves open, and the user may want to say.
struct OpenGuesses {
    bool hasUnnamedFigures = false;
    /// For a table that has no header; else empty.
    QString proposedHeader;
    QStringList unknownColumns;

    /// The first number that was spelled like 1,234, and the mark that it was read with.
    QString unclearNumber;
    reading::DecimalMark guessedMark = reading::DecimalMark::Point;

    /// What was guessed, if anything was.
    std::optional<bool> seventhIsLag;
    std::optional<bool> reconnects;

    bool hasSeveralLogs = false;
    bool hasSampledLog = false;
    /// Set if a server's log or monitoring does not make its time zone clear. It holds one that would fit, if any does.
    std::optional<QString> proposedZone;
    /// The columns of monitoring that only their values show to be counters.
    QStringList guessedCounters;

    QString proposedLayout;
    /// A few of the names at each level of that layout.
    std::vector<QStringList> levelNames;
};

[[nodiscard]] OpenGuesses openGuessesOf(const Imported& imported);

/// Why something was left out. Where the reason advises an option of the command line, this points to its switch.
[[nodiscard]] QString reasonInWindow(const Error& leftOut);

} // namespace benchscope
