#include "core/import/formats/formats.h"
#include "core/import/monitoring/monitors.h"

#include <QBuffer>
#include <QRegularExpression>

namespace benchscope::reading {

namespace {

/// Empty if the file holds a tool's results or a server's log, among which samples are only an illustration.
std::vector<Line> firstLinesOf(const Content& content) {
    static const QRegularExpression otherText(R"(tps = |latency average|^progress: |LOG:  |,LOG,|"error_severity")",
                                              QRegularExpression::MultilineOption);
    static const QRegularExpression sign(R"(\d[:時时]\d\d|\b1\d{9}|swpd|Device|sysstat)");
    const QString text = decoded(content.head);
    if (!text.contains(sign) || text.contains(otherText)) {
        return {};
    }

    QByteArray bytes = text.toUtf8();
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    Meter meter({});
    DeviceStream stream(buffer, meter);

    std::vector<Line> lines;
    const auto done = forEachLine(stream, [&](const Line& line) {
        lines.push_back(line);
        return Result<void>();
    });
    return done ? lines : std::vector<Line>();
}

} // namespace

std::optional<Result<Evidence>> readMonitoring(const Content& content) {
    const std::vector<Line> head = firstLinesOf(content);
    for (Monitor* monitor : {vmstatReader, iostatJsonReader, iostatReader, sampledTableReader}) {
        if (const auto reader = monitor(head, content.source, content.options)) {
            TRY(forEachLine(content.stream, [&](const Line& line) { return reader->read(line); }));
            return reader->finish();
        }
    }
    return std::nullopt;
}

} // namespace benchscope::reading
