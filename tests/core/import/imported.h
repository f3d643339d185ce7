#pragma once

#include "core/data/metrics.h"
#include "core/data/run_json.h"
#include "core/data/text.h"
#include "core/import/importer.h"
#include "core/wording/warning_text.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/pgbench_text.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace benchscope::test {

using Files = std::vector<std::pair<QString, QByteArray>>;

inline Result<Imported> importText(const QByteArray& text, const ImportOptions& options = {}) {
    return importBytes(text, "input", options);
}

inline Result<Imported> importFolder(const Files& files, const ImportOptions& options = {}) {
    const QTemporaryDir folder;
    for (const auto& [name, content] : files) {
        writeFile(folder.filePath("data/" + name), content);
    }
    return importPaths({folder.filePath("data")}, options);
}

/// "patched, 16 clients: 100 latency=2 !aborted" for each run, joined by "; "; or the error.
inline QString outline(const Result<Imported>& imported, const QStringList& metrics = {"tps", "latency_avg_ms"}) {
    if (!imported) {
        return imported.error().sentence();
    }
    QStringList runs;
    for (const Run& run : imported->runs) {
        QString text = describe(run.params) + u':';
        for (const QString& metric : metrics) {
            if (const auto value = metricValue(run, metric)) {
                text += u' ' + (metrics.indexOf(metric) == 0 ? "" : metric.section(u'_', 0, 0) + u'=') +
                        QString::number(*value, 'g', 10);
            }
        }
        for (const WarningText& warning : worded(run.warnings)) {
            text += " !" + warning.code;
        }
        runs << text;
    }
    return runs.join("; ");
}

inline QString ratesOf(const Run& run) {
    QStringList rates;
    for (const auto& rate : run.timeline ? run.timeline->tps : Track()) {
        rates << (rate ? exactNumber(*rate) : "?");
    }
    return rates.join(u' ');
}

inline QString leftOutOf(const Imported& imported) {
    QStringList entries;
    std::ranges::transform(imported.leftOut, std::back_inserter(entries), &Error::sentence);
    return entries.join(u'\n');
}

inline QString warningsOf(const Run& run) {
    QStringList messages;
    for (const WarningText& warning : worded(run.warnings)) {
        messages << warning.code + ": " + warning.message;
    }
    return messages.join(u'\n');
}

/// Everything that was read, without the names of the files.
inline QByteArray figuresOf(const Result<Imported>& imported) {
    if (!imported) {
        return imported.error().cause.toUtf8();
    }
    QByteArrayList all;
    for (Run run : imported->runs) {
        run.provenance.sources.clear();
        all << QJsonDocument(toJson(run)).toJson(QJsonDocument::Compact);
        for (const LatencyHistogram& second : run.detail ? run.detail->latency : std::vector<LatencyHistogram>()) {
            all.back() += second.toBytes().toHex();
        }
    }
    std::ranges::sort(all);
    return all.join('\n');
}

} // namespace benchscope::test
