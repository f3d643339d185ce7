#pragma once

#include "core/data/warnings.h"
#include "core/import/logs/transaction_log.h"

#include <QBuffer>
#include <QDataStream>
#include <QFile>

namespace benchscope::test {

/// Everything that reading a per-transaction log gives, as bytes to compare.
inline QByteArray scanResult(QIODevice& device, int fields, const reading::ScanOptions& options) {
    using namespace reading;
    const auto* file = qobject_cast<QFile*>(&device);
    Meter meter({});
    DeviceStream stream(device, meter);
    const auto logs = readTransactionLog({stream,
                                          {file != nullptr ? file->fileName() : "log"},
                                          {LogKind::Transactions, fields},
                                          meter,
                                          file != nullptr ? file->size() : 0},
                                         options);
    if (!logs) {
        return logs.error().cause.toUtf8();
    }

    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    for (const Log& log : *logs) {
        const LogTotals& totals = log.totals;
        for (const qint64 count : {totals.succeeded, totals.skipped, totals.failed, totals.retried, totals.beginUs,
                                   totals.endUs, totals.seventhNonZero}) {
            out << count;
        }
        out << totals.sumUs << totals.seventhSum << totals.failedWithSeventh << quint64{totals.scripts};
        for (const auto& [second, counted] : log.seconds) {
            out << qint64{second};
            for (const ScriptSecond& part : counted.scripts) {
                out << quint64{part.script} << part.latency.toBytes();
            }
        }
        for (const Warning& warning : log.warnings) {
            out << reasonKey(warning.reason);
            for (const ParamValue& figure : warning.figures) {
                out << toText(figure);
            }
        }
    }
    return bytes;
}

inline QByteArray scanResult(QByteArray text, int fields, const reading::ScanOptions& options) {
    QBuffer buffer(&text);
    buffer.open(QIODevice::ReadOnly);
    return scanResult(buffer, fields, options);
}

} // namespace benchscope::test
