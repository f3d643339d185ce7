#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/formats/benchbase.h"
#include "core/import/formats/formats.h"
#include "core/import/logs/log_run.h"
#include "core/import/logs/log_splitter.h"
#include "core/import/words/lines.h"
#include "core/import/words/progress.h"

namespace benchscope::reading {

namespace {

/// The rows of a `.raw.csv`, `.samples.csv` or `.results.csv`.
class BenchBaseRows {
public:
    BenchBaseRows(const BenchBaseColumns& columns, const Content& content) : m_columns(columns), m_content(content) {}

    Result<void> read(const Line& line) {
        constexpr qint64 linesAtATime = 1 << 16;
        if (!m_isPastHeader) {
            m_isPastHeader = BenchBaseColumns::of(line.text).has_value();
            return {};
        }
        if (std::ranges::none_of(line.text, [](QChar c) { return c.isLetterOrNumber(); })) {
            return {};
        }

        const bool isRead = m_columns.hasRequests() ? readRequest(line) : readWindow(line);
        if (!isRead) {
            m_unreadable.add(line.number);
        }
        return line.number % linesAtATime == 0 ? joinRequests() : Result<void>();
    }

    Result<void> finish(Run& run, std::vector<Error>& leftOut) {
        TRY(joinRequests());
        Log log = std::move(m_requests.finish(false).front());
        if (log.seconds.empty() && m_windows.empty()) {
            return badInput(Tr::tr("it has BenchBase's header, but no row as BenchBase writes them"));
        }

        if (m_columns.hasRequests()) {
            TRY(m_content.meter.countTimeline(log.lengthS(), log.totals.lines()));
            applyLog(log, run);
        } else {
            run.timeline = TRY(timelineOfWindows(m_windows));
            TRY(m_content.meter.countTimeline(static_cast<double>(run.timeline->tps.size()), std::ssize(m_windows)));
        }
        m_unreadable.report(run.warnings, m_content.source.path);
        m_unreadable.list(leftOut, m_content.source.path);
        return {};
    }

private:
    bool readRequest(const Line& line) {
        const auto request = m_columns.request(line.text);
        if (request) {
            const std::int64_t endUs = request->startUs + static_cast<std::int64_t>(request->latencyUs);
            m_tally.add({.latencyUs = request->latencyUs, .second = endUs / 1'000'000, .micros = endUs % 1'000'000});
        }
        return request.has_value();
    }

    bool readWindow(const Line& line) {
        auto window = m_columns.window(line.text);
        if (!window || (!m_windows.empty() && window->time <= m_windows.back().time)) {
            return false;
        }

        window->line = line.number;
        m_windows.push_back(*window);
        return true;
    }

    Result<void> joinRequests() {
        for (Stretch& stretch : m_tally.take()) {
            TRY(m_requests.add(std::move(stretch)));
        }
        return {};
    }

    const BenchBaseColumns& m_columns;
    const Content& m_content;
    bool m_isPastHeader = false;
    UnreadableLines m_unreadable;
    std::vector<RateReport> m_windows;
    Tally m_tally{0, Tally::Scan::Portable};
    LogSplitter m_requests{Log{.sources = {m_content.source}}};
};

/// A spreadsheet may have put a title above the header.
std::optional<BenchBaseColumns> columnsIn(QString head) {
    constexpr qsizetype mostLines = 8;
    for (const QString& line : head.replace(u'\r', u'\n').split(u'\n', Qt::SkipEmptyParts).mid(0, mostLines)) {
        if (const auto columns = BenchBaseColumns::of(line)) {
            return columns;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Result<Evidence>> readBenchBase(const Content& content) {
    const QString head = decoded(content.head.substr(0, 4096));
    const auto columns = columnsIn(head);
    if (!columns && !isBenchBaseSummary(head)) {
        return std::nullopt;
    }

    const QString name = withoutCompression(fileName(content.source.path));
    Evidence evidence;
    Candidate& candidate = evidence.runs.emplace_back(Candidate{.source = content.source});
    candidate.execution = folderOf(content.source.path) + benchBaseStem(name);
    if (!columns) {
        const QJsonObject summary = TRY(readJsonObject(content.stream));
        candidate.kind = Candidate::Kind::ToolResult;
        candidate.run = TRY(readBenchBaseSummary(summary));
        return evidence;
    }
    if (isForOneTransactionType(name)) {
        const QString cause = Tr::tr("it holds BenchBase's windows for one type of transaction, which are no run");
        return Evidence{.leftOut = {candidate.leftOut(cause)}};
    }

    candidate.kind = Candidate::Kind::Supplement;
    candidate.run.provenance.facts[fact::transactionType] = "BenchBase";
    BenchBaseRows rows(*columns, content);
    TRY(forEachLine(content.stream, [&](const Line& line) { return rows.read(line); }));
    TRY(rows.finish(candidate.run, evidence.leftOut));
    return evidence;
}

} // namespace benchscope::reading
