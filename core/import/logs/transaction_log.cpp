#include "core/import/logs/transaction_log.h"

#include "core/data/text.h"
#include "core/import/logs/tally.h"
#include "core/import/source/limits.h"
#include "core/import/source/line_blocks.h"

#include <QFile>
#include <QThread>

#include <bitset>
#include <deque>
#include <unordered_map>

namespace benchscope::reading {

namespace {

Numbering numberingOf(std::string_view head) {
    Numbering numbering;
    std::unordered_map<std::uint64_t, std::uint64_t> lastNumber;
    for (head = head.substr(0, head.rfind('\n') + 1); !head.empty();) {
        const auto line = parseTransactionLine(takeLine(head));
        if (!line) {
            continue;
        }
        numbering.highestClient = std::max(numbering.highestClient, line->client);
        numbering.fromZero = numbering.fromZero || line->number == 0;
        std::uint64_t& last = lastNumber.try_emplace(line->client, line->number).first->second;
        if (line->number > last) {
            ++numbering.steps;
            numbering.gaps += line->number > last + 1 ? 1 : 0;
            numbering.distance += static_cast<double>(line->number - last);
        }
        last = line->number;
    }
    return numbering;
}

/// Where the first line that begins at or after `offset` does.
Result<qint64> lineStart(QFile& file, qint64 offset, qint64 size) {
    if (offset == 0 || offset >= size) {
        return std::min(offset, size);
    }

    std::array<char, 256> bytes{};
    for (qint64 at = offset - 1; at < offset + limit::lineBytes; at += std::ssize(bytes)) {
        const qint64 got = file.seek(at) ? file.read(bytes.data(), std::ssize(bytes)) : -1;
        if (got <= 0) {
            return got == 0 ? Result<qint64>(size) : unreadable(file);
        }
        if (const auto end = std::find(bytes.begin(), bytes.begin() + got, '\n'); end != bytes.begin() + got) {
            return std::min(size, at + (end - bytes.begin()) + 1);
        }
    }
    return lineTooLong();
}

/// Threads take pieces in order and always finish them, so every line before a fault is counted.
class ParallelReader {
public:
    ParallelReader(const LogInput& input, const ScanOptions& options)
        : m_input(input), m_options(options), m_blocks(input.stream) {}

    Result<Log> read(unsigned threads) {
        {
            std::vector<std::jthread> helpers;
            for (unsigned helper = 1; helper < threads; ++helper) {
                helpers.emplace_back([this] { work(); });
            }
            work();
        }
        if (m_error) {
            return tl::unexpected(*m_error);
        }

        m_log.seconds = m_seconds.take();
        if (m_seconds.spanIsTooLong()) {
            return spanTooLong(lineNumber(outlier()));
        }

        warnOfLines();
        if (!warnOfRestart()) {
            warnOfSilence();
        }
        return std::move(m_log);
    }

private:
    void work() {
        Tally tally(m_input.layout.fields, m_options.vectorised, m_seconds);
        const Result<void> done = m_input.fileBytes > m_options.pieceBytes ? readRanges(tally) : readStream(tally);
        const LogTotals totals = tally.finish();
        const std::scoped_lock lock(m_mutex);
        m_log.totals.add(totals);
        if (!done && !m_error) {
            m_error = done.error();
        }
    }

    /// With the mutex held. Null once something went wrong.
    PieceLines* beginPiece() {
        if (m_error || m_seconds.spanIsTooLong()) {
            return nullptr;
        }
        return &m_pieces.emplace_back(PieceLines{.piece = m_pieces.size()});
    }

    /// One thread at a time reads or decompresses a block; all parse.
    Result<void> readStream(Tally& tally) {
        std::string buffer;
        while (true) {
            std::unique_lock lock(m_mutex);
            PieceLines* lines = beginPiece();
            if (lines == nullptr) {
                return {};
            }
            const auto block = m_blocks.next(buffer);
            if (!block || block->empty()) {
                m_endsMidLine = m_blocks.endsMidLine();
                return block.map([](std::string_view) {});
            }
            lock.unlock();
            tally.add(*block, *lines);
        }
    }

    Result<void> readRanges(Tally& tally) {
        QFile file(m_input.source.path);
        if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
            return unreadable(file);
        }

        std::string buffer;
        while (true) {
            std::unique_lock lock(m_mutex);
            const qint64 offset = std::ssize(m_pieces) * m_options.pieceBytes;
            PieceLines* lines = offset < m_input.fileBytes ? beginPiece() : nullptr;
            lock.unlock();
            if (lines == nullptr) {
                return {};
            }
            TRY(readRange(file, offset, buffer, tally, *lines));
        }
    }

    Result<void> readRange(QFile& file, qint64 offset, std::string& buffer, Tally& tally, PieceLines& lines) {
        const auto begin = lineStart(file, offset, m_input.fileBytes);
        const auto end = lineStart(file, offset + m_options.pieceBytes, m_input.fileBytes);
        if (!begin || !end) {
            return failure(begin ? end : begin);
        }
        if (!file.seek(*begin)) {
            return unreadable(file);
        }

        DeviceStream range(file, m_input.meter, *end - *begin);
        LineBlocks blocks(range);
        auto block = blocks.next(buffer);
        for (; block && !block->empty(); block = blocks.next(buffer)) {
            tally.add(*block, lines);
        }
        if (blocks.endsMidLine()) {
            m_endsMidLine = true;
        }
        return block.map([](std::string_view) {});
    }

    [[nodiscard]] qint64 lineNumber(LinePlace place) const {
        for (std::size_t piece = 0; piece < place.piece; ++piece) {
            place.line += m_pieces[piece].count;
        }
        return place.line;
    }

    /// The first or the last second, whichever lies further from the one that the middle transaction ended in.
    [[nodiscard]] LinePlace outlier() const {
        const auto& seconds = m_log.seconds;
        auto middle = seconds.begin();
        for (std::int64_t left = m_log.totals.succeeded / 2; std::next(middle) != seconds.end(); ++middle) {
            if ((left -= static_cast<std::int64_t>(middle->second.latency.moments().count)) < 0) {
                break;
            }
        }
        const bool early = middle->first - seconds.begin()->first > seconds.rbegin()->first - middle->first;
        return (early ? seconds.begin()->second : seconds.rbegin()->second).first;
    }

    void warnOfLines() {
        UnreadableLines all;
        qint64 before = 0;
        for (const PieceLines& lines : m_pieces) {
            all.first = all.count == 0 ? before + lines.unreadable.first : all.first;
            all.count += lines.unreadable.count;
            before += lines.count;
        }

        all.report(m_log.warnings, m_input.source.path);
        if (m_endsMidLine) {
            warn(m_log.warnings, cutOffLine(m_input.source.path, before + 1));
        }
    }

    /// Tells whether there was one.
    bool warnOfRestart() {
        std::bitset<ClientStart::watched> started;
        for (const PieceLines& lines : m_pieces) {
            for (const ClientStart& start : lines.starts) {
                if (started[start.client]) {
                    warn(m_log.warnings, warningOf(Reason::ClientRestarts, fileName(m_input.source.path), start.client,
                                                   lineNumber({lines.piece, start.line})));
                    return true;
                }
                started[start.client] = true;
            }
        }
        return false;
    }

    /// A real stall is followed by a latency that is as long.
    void warnOfSilence() {
        constexpr std::int64_t suspiciousS = 120;
        std::optional<std::int64_t> previous;
        for (const auto& [second, counted] : m_log.seconds) {
            const std::int64_t gap = second - previous.value_or(second);
            previous = second;
            if (gap > suspiciousS && static_cast<std::int64_t>(counted.latency.moments().maxUs / 500'000) < gap) {
                warn(m_log.warnings,
                     warningOf(Reason::GapInLog, fileName(m_input.source.path), gap, lineNumber(counted.first)));
                return;
            }
        }
    }

    const LogInput& m_input;
    const ScanOptions& m_options;
    SharedSeconds m_seconds;
    std::atomic<bool> m_endsMidLine = false;
    /// Guards all below.
    std::mutex m_mutex;
    LineBlocks m_blocks;
    std::deque<PieceLines> m_pieces;
    std::optional<Error> m_error;
    Log m_log;
};

unsigned threadsFor(const LogInput& input, const ScanOptions& options, std::size_t headBytes) {
    const qint64 wanted = options.threads > 0 ? options.threads : QThread::idealThreadCount();
    // A stream is read by one thread at a time, which a second keeps up with.
    const qint64 forStream = headBytes < ByteStream::headBytes ? 1 : 2;
    const qint64 useful = input.fileBytes > 0 ? (input.fileBytes - 1) / options.pieceBytes + 1 : forStream;
    return static_cast<unsigned>(std::min(wanted, useful));
}

} // namespace

Result<Log> readTransactionLog(const LogInput& input, const ScanOptions& options) {
    const auto head = TRY(input.stream.head());
    const Numbering numbering = numberingOf(head);
    auto log = ParallelReader(input, options).read(threadsFor(input, options, head.size()));
    if (log) {
        log->layout = input.layout;
        log->sources = {input.source};
        log->numbering = numbering;
    }
    return log;
}

} // namespace benchscope::reading
