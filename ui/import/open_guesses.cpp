#include "ui/import/open_guesses.h"

#include "core/data/text.h"
#include "core/data/warnings.h"
#include "core/formats/time_zones.h"

#include <QRegularExpression>

namespace benchscope {
namespace {

// A reason names its option in the same way in every language.
bool asksForCells(const Error& leftOut) {
    return leftOut.cause.contains("--cells ");
}

QString headerProposedIn(const Error& leftOut) {
    static const QRegularExpression header(R"(--header ([\w,]+))");
    return header.match(leftOut.cause).captured(1);
}

QString zoneProposedIn(const Error& leftOut) {
    static const QRegularExpression zone(R"(--time-zone ([+-][\d:]+))");
    return zone.match(leftOut.cause).captured(1);
}

std::vector<QStringList> namesByLevel(const Imported& imported) {
    constexpr qsizetype enoughNames = 4;
    const qsizetype depth = imported.proposedLayout.split(u'/', Qt::SkipEmptyParts).size();
    std::vector<QStringList> levels(static_cast<std::size_t>(depth));
    for (const Run& run : imported.runs) {
        const QStringList parts = run.provenance.sources.value(0).split(u'/');
        for (qsizetype index = parts.size() - depth; QStringList & names : levels) {
            const QString name = parts.value(index++);
            if (!name.isEmpty() && names.size() < enoughNames && !names.contains(name)) {
                names << name;
            }
        }
    }
    return levels;
}

void noteWarning(OpenGuesses& guesses, const Warning& warning) {
    guesses.hasSampledLog = guesses.hasSampledLog || warning.code == code::sampled;
    if (warning.reason == Reason::ColumnTakenForLag || warning.reason == Reason::ColumnTakenForRetries) {
        guesses.seventhIsLag = warning.reason == Reason::ColumnTakenForLag;
    }
    if (warning.reason == Reason::TakenForReconnecting || warning.reason == Reason::SlowConnecting) {
        guesses.reconnects = warning.reason == Reason::TakenForReconnecting;
    }
    if (warning.reason != Reason::UnclearSeparator || !guesses.unclearNumber.isEmpty()) {
        return;
    }

    guesses.unclearNumber = toText(warning.figures.front());
    const auto withPoint = reading::parseNumber(guesses.unclearNumber, reading::DecimalMark::Point);
    if (warning.figures.back() != ParamValue(withPoint.value_or(0))) {
        guesses.guessedMark = reading::DecimalMark::Comma;
    }
}

void noteRecordings(OpenGuesses& guesses, const Imported& imported) {
    for (const reading::Recording& recording : imported.recordings) {
        if (timeZonesCalled(recording.zone).size() != 1) {
            guesses.proposedZone.emplace();
        }
        for (const Warning& warning : recording.warnings) {
            if (warning.reason == Reason::TakenForCounter) {
                guesses.guessedCounters << toText(warning.figures.front());
            } else if (warning.reason == Reason::UnclearSeparator) {
                noteWarning(guesses, warning);
            }
        }
    }

    for (const Error& leftOut : imported.leftOut) {
        if (const QString zone = zoneProposedIn(leftOut); !zone.isEmpty()) {
            guesses.proposedZone = zone;
        }
    }
}

} // namespace

OpenGuesses openGuessesOf(const Imported& imported) {
    const auto isLogged = [](const Run& run) { return run.latency.has_value(); };
    OpenGuesses guesses{.hasUnnamedFigures = std::ranges::any_of(imported.leftOut, asksForCells),
                        .unknownColumns = imported.unknownColumns,
                        .hasSeveralLogs = std::ranges::count_if(imported.runs, isLogged) > 1,
                        .proposedLayout = imported.proposedLayout,
                        .levelNames = namesByLevel(imported)};

    for (const Error& leftOut : imported.leftOut) {
        if (guesses.proposedHeader.isEmpty()) {
            guesses.proposedHeader = headerProposedIn(leftOut);
        }
    }
    for (const Run& run : imported.runs) {
        for (const Warning& warning : run.warnings) {
            noteWarning(guesses, warning);
        }
    }
    noteRecordings(guesses, imported);
    return guesses;
}

QString reasonInWindow(const Error& leftOut) {
    if (asksForCells(leftOut)) {
        return Tr::tr("nothing says what these figures are; choose it under Guesses");
    }
    if (!headerProposedIn(leftOut).isEmpty()) {
        return Tr::tr("the table has no header; name its columns under Guesses");
    }
    if (!zoneProposedIn(leftOut).isEmpty() && !leftOut.file.isEmpty()) {
        return Tr::tr("its time zone is not known; name it under Guesses");
    }
    return leftOut.cause;
}

} // namespace benchscope
