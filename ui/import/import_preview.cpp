#include "ui/import/import_preview.h"

#include "core/data/grouping.h"
#include "core/data/keys.h"
#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/inputs/inputs.h"
#include "core/inputs/study_import.h"
#include "core/wording/left_out_text.h"
#include "core/wording/warning_text.h"

#include <QSet>

#include <mutex>

namespace benchscope {
namespace {

constexpr std::size_t mostNotesOfAKind = 40;

/// Keeps the excerpts that the importer's threads hand over, as long as there is room.
class ExcerptCollector {
public:
    void add(Excerpt excerpt) {
        constexpr std::size_t mostFiles = 2000;
        constexpr std::size_t mostLines = 100'000;
        const std::scoped_lock lock(m_mutex);
        if (!excerpt.lines.empty() && m_excerpts.size() < mostFiles && m_lines < mostLines) {
            m_lines += excerpt.lines.size();
            m_excerpts.push_back(std::move(excerpt));
        }
    }

    [[nodiscard]] std::vector<Excerpt> take() {
        std::ranges::sort(m_excerpts, {}, &Excerpt::path);
        m_lines = 0;
        return std::exchange(m_excerpts, {});
    }

private:
    std::mutex m_mutex;
    std::vector<Excerpt> m_excerpts;
    std::size_t m_lines = 0;
};

Result<Imported> readSource(const ImportSource& source, const ImportOptions& options, const Task& task) {
    if (const auto* paths = std::get_if<QStringList>(&source)) {
        return readInputs(*paths, options, Study::Detail::Load, task);
    }
    return importBytes(std::get<QByteArray>(source), no_file::pastedText, options, task);
}

/// Fills in the preview's excerpts and its refusal.
Imported readWithExcerpts(const ImportSource& source, ImportOptions options, const Task& task, ImportPreview& preview) {
    ExcerptCollector collector;
    options.onExcerpt = [&](Excerpt excerpt) { collector.add(std::move(excerpt)); };
    options.alwaysProposesLayout = true;
    options.isForStudy = true;

    Result<Imported> imported = readSource(source, options, task);
    preview.excerpts = collector.take();
    if (imported) {
        return std::move(*imported);
    }

    // With nothing else to show, a table of unknown columns is worth mapping.
    options.keepUnknownTables = true;
    Imported unknown = readSource(source, options, task).value_or(Imported());
    if (!unknown.runs.empty()) {
        preview.excerpts = collector.take();
    }
    unknown.leftOut.push_back(imported.error());
    preview.refusal = reasonInWindow(imported.error());
    return unknown;
}

void placeRuns(ImportPreview& preview, const std::vector<qint64>& firstLines) {
    // The runs of a study among the inputs have no lines, and shift those of the others.
    const bool hasLines = firstLines.size() == preview.runs.size();
    QHash<QString, int> runsAt;
    for (std::size_t index = 0; index < preview.runs.size(); ++index) {
        const SourcePlace place{preview.runs[index].provenance.sources.value(0), hasLines ? firstLines[index] : 0};
        const QString where = fill("%1:%2", place.file, place.line);
        preview.places.push_back(place);
        preview.keys << fill("%1:%2", where, ++runsAt[where]);
    }
}

void findColumnKeys(ImportPreview& preview) {
    constexpr qsizetype mostMetrics = 6;
    Params all;
    for (const Run& run : preview.runs) {
        all.insert(run.params.begin(), run.params.end());
    }
    preview.paramKeys = orderedKeys(all);

    // Beside tps, further figures would only push the parameters out of sight.
    if (std::ranges::none_of(preview.runs, [](const Run& run) { return run.tps.has_value(); })) {
        preview.metricKeys = availableMetrics(preview.runs).mid(0, mostMetrics);
    }
}

QString placeText(const SourcePlace& place) {
    if (place.file == no_file::pastedText) {
        return place.line > 0 ? fill(Tr::tr("line %1"), place.line) : Tr::tr("the text");
    }
    return place.line > 0 ? fill("%1:%2", place.file, place.line) : place.file;
}

std::vector<ImportNote> leftOutNotes(const std::vector<Error>& leftOut) {
    std::vector<ImportNote> notes;
    std::size_t unlisted = leftOut.size();
    for (const std::vector<Error>& alike : groupedBy(leftOut, [](const Error& entry) { return entry.cause; })) {
        if (notes.size() == mostNotesOfAKind) {
            notes.push_back({fill(Tr::tr("Left out for other reasons: %1"), unlisted)});
            break;
        }

        const SourcePlace place{alike.front().file, alike.front().line.value_or(0)};
        const QString reason = reasonInWindow(alike.front());
        const QString text = place.file.isEmpty() ? reason : fill("%1: %2", placeText(place), reason);
        notes.push_back({alike.size() == 1 ? text : fill(Tr::tr("%1 (and %2 more)"), text, alike.size() - 1), place});
        unlisted -= alike.size();
    }
    return notes;
}

void addWarningNotes(ImportPreview& preview) {
    QSet<QString> said;
    for (std::size_t index = 0; index < preview.runs.size(); ++index) {
        for (const WarningText& warning : worded(preview.runs[index].warnings)) {
            if (!said.contains(warning.message) && std::cmp_less(said.size(), mostNotesOfAKind)) {
                said << warning.message;
                preview.notes.push_back(
                    {fill(Tr::tr("Run %1: %2"), index + 1, warning.message), preview.places[index]});
            }
        }
    }
}

std::optional<QString> subjectOfPaste(const ImportSource& source) {
    constexpr qsizetype headerBytes = 8000;
    const auto* pasted = std::get_if<QByteArray>(&source);
    if (pasted == nullptr) {
        return std::nullopt;
    }
    return subjectLine(QString::fromUtf8(pasted->left(headerBytes)).split(u'\n'));
}

ImportForecast forecastFor(const Imported& imported, const QString& studyPath) {
    // The import would fail in the same way.
    const Result<ImportForecast> forecast = forecastImport(studyPath, imported);
    if (!forecast) {
        return {.fates = {imported.runs.size(), ImportForecast::Fate()}, .leftOut = {forecast.error()}};
    }
    return *forecast;
}

void takeRecordings(std::vector<reading::Recording> recordings, const ImportForecast& forecast,
                    ImportPreview& preview) {
    for (reading::Recording& recording : recordings) {
        const SourcePlace place{recording.path};
        if (forecast.waiting.contains(recording.path)) {
            preview.notes.push_back({waitingText(placeText(place)), place});
        } else if (forecast.placed.contains(recording.path)) {
            preview.notes.push_back({fill(Tr::tr("%1 joins the runs that it overlaps."), placeText(place)), place});
        } else {
            continue;
        }

        for (const WarningText& warning : worded(recording.warnings)) {
            preview.notes.push_back({warning.message, place});
        }
        preview.recordings.push_back(std::move(recording));
    }
}

/// Only the runs that stay new need names.
void findLikeness(const ImportForecast& forecast, const Runs& study, const std::optional<QString>& subject,
                  ImportPreview& preview) {
    Runs fresh;
    for (std::size_t index = 0; index < preview.runs.size(); ++index) {
        const ImportForecast::Fate& fate = forecast.fates[index];
        preview.joins.push_back(fate.joins);
        if (fate.joins) {
            preview.notes.push_back({fill(Tr::tr("Run %1 joins the run of the study that it is a part of."), index + 1),
                                     preview.places[index]});
        } else if (!fate.isHeld) {
            fresh.push_back(preview.runs[index]);
        }
    }

    preview.likeness = likenessOf(fresh, study, subject);
    const std::vector<bool> knownOfFresh = std::exchange(preview.likeness.isKnown, {});
    for (std::size_t next = 0; const ImportForecast::Fate& fate : forecast.fates) {
        if (fate.isHeld || fate.joins) {
            preview.likeness.isKnown.push_back(fate.isHeld);
        } else {
            preview.likeness.isKnown.push_back(knownOfFresh[next]);
            ++next;
        }
    }
}

} // namespace

ImportPreview previewImport(const ImportSource& source, ImportOptions options, const Runs& study,
                            const QString& studyPath, const Task& task) {
    ImportPreview preview;
    Imported imported = readWithExcerpts(source, std::move(options), task, preview);
    if (task.stop.stop_requested()) {
        return {};
    }

    const ImportForecast forecast = forecastFor(imported, studyPath);
    std::ranges::copy(forecast.leftOut, std::back_inserter(imported.leftOut));
    if (imported.runs.empty() && forecast.placed.isEmpty() && !forecast.leftOut.empty()) {
        preview.refusal = reasonInWindow(forecast.leftOut.front());
    }

    preview.guesses = openGuessesOf(imported);
    preview.files = imported.files;
    preview.runs = std::move(imported.runs);
    placeRuns(preview, imported.firstLines);
    findColumnKeys(preview);

    preview.notes = leftOutNotes(imported.leftOut);
    addWarningNotes(preview);
    takeRecordings(std::move(imported.recordings), forecast, preview);
    findLikeness(forecast, study, subjectOfPaste(source), preview);
    return preview;
}

} // namespace benchscope
