#include "core/import/logs/transaction_log.h"

#include "core/import/logs/log_splitter.h"
#include "core/import/source/limits.h"
#include "core/import/source/line_blocks.h"
#include "core/platform/mapped_range.h"

#include <QFile>
#include <QThread>

#include <mutex>
#include <thread>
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

/// `lines` are whole, and are followed by `LineBlocks::padding` readable bytes.
Result<void> addInBlocks(std::string_view lines, Tally& tally) {
    while (!lines.empty()) {
        const std::size_t lastEnd = lines.find('\n', std::min(VectorScan::lookAhead, lines.size() - 1));
        if (lastEnd > limit::lineBytes) {
            return lineTooLong();
        }
        tally.add(lines.substr(0, lastEnd + 1));
        lines.remove_prefix(lastEnd + 1);
    }
    return {};
}

/// Threads take pieces of the file in turn, and what they count is joined in the order of the file.
class ParallelReader {
public:
    ParallelReader(const LogInput& input, const ScanOptions& options, Tally::Scan scan, Log model, unsigned threads)
        : m_input(input), m_options(options), m_scan(scan), m_threads(threads),
          m_blocks(threads > 1 ? LineBlocks(input.stream, sharedBlockBytes) : LineBlocks(input.stream)),
          m_splitter(std::move(model)) {}

    Result<std::vector<Log>> read() {
        {
            std::vector<std::jthread> helpers;
            for (unsigned helper = 1; helper < m_threads; ++helper) {
                helpers.emplace_back([this] { work(); });
            }
            work();
        }
        if (m_error) {
            return tl::unexpected(*m_error);
        }
        return m_splitter.finish(m_endsMidLine);
    }

private:
    /// Decompression waits whenever another thread takes over, so they take long turns.
    static constexpr std::size_t sharedBlockBytes = 768 << 10;

    void work() {
        Tally tally(m_input.layout.fields, m_scan);
        const Result<void> done = m_input.fileBytes > m_options.pieceBytes ? readRanges(tally) : readStream(tally);
        if (!done && !m_hasFailed.exchange(true)) {
            m_error = done.error();
        }
    }

    /// One thread at a time reads or decompresses a block; all parse.
    Result<void> readStream(Tally& tally) {
        std::string buffer;
        while (!m_hasFailed) {
            std::unique_lock lock(m_reading);
            const qint64 piece = m_nextPiece++;
            const std::string_view block = TRY(m_blocks.next(buffer));
            if (block.empty()) {
                m_endsMidLine = m_blocks.endsMidLine();
                break;
            }
            lock.unlock();

            tally.add(block);
            TRY(join(piece, tally.take()));
        }
        return {};
    }

    Result<void> readRanges(Tally& tally) {
        QFile file(m_input.source.path);
        if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
            return unreadable(file);
        }

        std::string buffer;
        for (qint64 piece = m_nextPiece++; piece * m_options.pieceBytes < m_input.fileBytes && !m_hasFailed;
             piece = m_nextPiece++) {
            TRY(readRange(file, piece * m_options.pieceBytes, buffer, tally));
            TRY(join(piece, tally.take()));
        }
        return {};
    }

    Result<void> readRange(QFile& file, qint64 offset, std::string& buffer, Tally& tally) {
        const qint64 begin = TRY(lineStart(file, offset, m_input.fileBytes));
        const qint64 end = TRY(lineStart(file, offset + m_options.pieceBytes, m_input.fileBytes));

        // The last piece has no bytes after it that may be loaded.
        const qint64 padded = end - begin + qint64{LineBlocks::padding};
        if (begin + padded <= m_input.fileBytes) {
            if (const MappedRange mapped(file, begin, padded); !mapped.bytes().empty()) {
                TRY(addInBlocks(mapped.bytes().substr(0, static_cast<std::size_t>(end - begin)), tally));
                return m_input.meter.countRead(end - begin);
            }
        }
        if (!file.seek(begin)) {
            return unreadable(file);
        }

        DeviceStream range(file, m_input.meter, end - begin);
        LineBlocks blocks(range);
        while (true) {
            const std::string_view block = TRY(blocks.next(buffer));
            if (block.empty()) {
                break;
            }
            tally.add(block);
        }

        if (blocks.endsMidLine()) {
            m_endsMidLine = true;
        }
        return {};
    }

    Result<void> join(qint64 piece, std::vector<Stretch> stretches) {
        const std::scoped_lock lock(m_joining);
        m_waiting.emplace(piece, std::move(stretches));
        while (auto next = m_waiting.extract(m_nextToJoin)) {
            for (Stretch& stretch : next.mapped()) {
                TRY(m_splitter.add(std::move(stretch)));
            }
            ++m_nextToJoin;
        }
        return {};
    }

    const LogInput& m_input;
    const ScanOptions& m_options;
    Tally::Scan m_scan;
    unsigned m_threads;
    std::atomic<qint64> m_nextPiece = 0;
    std::atomic<bool> m_endsMidLine = false;
    std::atomic<bool> m_hasFailed = false;
    std::optional<Error> m_error;

    std::mutex m_reading;
    LineBlocks m_blocks;

    std::mutex m_joining;
    qint64 m_nextToJoin = 0;
    std::map<qint64, std::vector<Stretch>> m_waiting;
    LogSplitter m_splitter;
};

unsigned threadsFor(const LogInput& input, const ScanOptions& options, std::size_t headBytes) {
    const qint64 wanted = options.threads > 0 ? options.threads : QThread::idealThreadCount();
    // A stream is read by one thread at a time, which a second keeps up with.
    const qint64 forStream = headBytes < ByteStream::headBytes ? 1 : 2;
    const qint64 useful = input.fileBytes > 0 ? (input.fileBytes - 1) / options.pieceBytes + 1 : forStream;
    return static_cast<unsigned>(std::min(wanted, useful));
}

} // namespace

Result<std::vector<Log>> readTransactionLog(const LogInput& input, const ScanOptions& options) {
    const auto head = TRY(input.stream.head());
    const Log model{.layout = input.layout, .sources = {input.source}, .numbering = numberingOf(head)};
    if (model.numbering.fromZero || model.numbering.sampledShare()) {
        return ParallelReader(input, options, Tally::Scan::FollowingNumbers, model, 1).read();
    }

    const Tally::Scan scan = options.vectorised ? Tally::Scan::Vector : Tally::Scan::Portable;
    return ParallelReader(input, options, scan, model, threadsFor(input, options, head.size())).read();
}

} // namespace benchscope::reading
