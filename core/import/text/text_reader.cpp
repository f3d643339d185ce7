#include "core/import/text/text_reader.h"

#include "core/data/text.h"
#include "core/import/source/limits.h"
#include "core/import/table/keyed_grid.h"
#include "core/import/table/table_reader.h"
#include "core/import/text/output_reader.h"
#include "core/import/text/stated_figures.h"
#include "core/import/words/pattern.h"

namespace benchscope::reading {

namespace {

/// One round figure with no name is a remark, even if the text holds nothing else.
bool isLoneRemark(const std::vector<Candidate>& runs) {
    return runs.size() == 1 && runs.front().kind == Candidate::Kind::Figures && runs.front().doubt == remarkDoubt() &&
           runs.front().run.params.empty() && runs.front().caption.variant.isEmpty() && !runs.front().run.statedSummary;
}

class TextReader {
public:
    TextReader(const Source& source, const ImportOptions& options, Meter& meter)
        : m_source(source), m_options(options), m_meter(meter) {}

    Result<void> read(const Line& line) {
        m_output.followSetup(line);
        const ServerLogReader::Finding logged = m_serverLog.read(line.text);
        if (logged == ServerLogReader::Finding::Event) {
            m_read.evidence.noteRead(line.number);
        } else if (logged == ServerLogReader::Finding::ServerLine) {
            m_isServerLog = true;
        } else if (isLogLine(line)) {
            m_read.logLines += line.text.toLatin1() + (line.unterminated ? "" : "\n");
            m_read.evidence.noteRead(line.number);
        } else if (isCode(line.text) && !commandIn(line.text)) {
            hold({.number = line.number});
        } else if (!isKeyedFigure(line.text) && m_output.read(line) && !mayBeRow(line.text)) {
            m_read.hasPgbenchMessages = true;
            m_read.evidence.noteRead(line.number);
            hold({.number = line.number});
        } else {
            noteCause(line);
            hold(line);
        }

        if (m_output.runsSoFar() > limit::runs) {
            return tooManyRuns();
        }
        if (m_read.logLines.size() > limit::heldBytes || m_serverLog.eventCount() > 10 * limit::runs) {
            return tooMuchText();
        }

        // A table has no empty line in it, or few: a long text is searched for tables a part at a time.
        const bool isFull = m_held.size() > 2 * limit::runs || m_heldBytes > limit::heldBytes / 4;
        const bool isAtBreak = m_held.size() > limit::runs / 5 && m_held.back().text.isEmpty();
        if (isFull || isAtBreak) {
            return readHeld();
        }
        return {};
    }

    Result<TextRead> finish() {
        TRY(readHeld());
        Evidence output = TRY(m_output.finish(m_source, m_options, m_meter));
        m_outputRefusal = output.leftOut.empty() ? std::nullopt : std::optional(output.leftOut.front());
        m_read.evidence.add(std::move(output));

        std::vector<Candidate>& runs = m_read.evidence.runs;
        std::ranges::stable_sort(runs, {}, &Candidate::line);
        if (isLoneRemark(runs)) {
            runs.clear();
        }
        if (m_isServerLog || m_serverLog.eventCount() > 0) {
            finishServerLog();
        }

        m_read.refusal = refusal();
        m_read.refusal.file = m_source.path;
        m_read.hasPgbenchMessages = (m_read.hasPgbenchMessages || m_initialises) && !m_failure;
        return std::move(m_read);
    }

private:
    /// A table's row may hold a setting in pgbench's words, such as "partitions: 10".
    static bool mayBeRow(const QString& text) { return text.count(u'|') > 1 && !text.contains(u"tps"); }

    static bool isLogLine(const Line& line) {
        constexpr qsizetype shortest = 19;
        return line.text.size() >= shortest && line.text.size() < 300 &&
               QStringView(line.text).trimmed().left(1) <= u"9" && !line.text.contains(u',') &&
               layoutOfLine(line.text.toLatin1().toStdString());
    }

    void hold(const Line& line) {
        // A server's log goes on over lines of its own, which hold no results.
        const bool isUseless = m_isServerLog && line.text.startsWith(u'\t');
        const bool partsNothing = line.text.isEmpty() && (m_held.empty() || m_held.back().text.isEmpty());
        if (!isUseless && !partsNothing) {
            m_held.push_back(line);
            m_heldBytes += line.text.size();
        }
    }

    void noteCause(const Line& line) {
        static const QRegularExpression failure = anyCase(R"(connection to (?:server|database).*|could not connect.*|)"
                                                          R"(pgbench: (?:error|fatal): .*|\b(?:FATAL|ERROR): .*)");
        static const QRegularExpression setup(R"(creating tables\.\.\.|\d+ tuples .*done|done in [\d.]+ s \()");
        constexpr qint64 linesToLookAt = 1000;
        if (line.number > linesToLookAt) {
            return;
        }
        m_initialises = m_initialises || line.text.contains(setup);
        if (const auto match = failure.match(line.text); match.hasMatch() && !m_failure) {
            const QString message = match.captured().left(200).simplified();
            m_failure =
                Error{.cause = fill(Tr::tr("it holds no run, only an error: %1"), message), .line = line.number};
        }
    }

    Result<void> readHeld() {
        const auto command = m_output.onlyCommand();
        TablesRead tables = TRY(readTables(m_held, m_source, command, m_options, m_meter));
        m_held.clear();
        m_heldBytes = 0;

        Evidence stated = readStatedFigures(tables.prose, modelOf(m_source, command), m_options);
        if (!m_tableRefusal) {
            m_tableRefusal = tables.refusal;
        }
        if (!m_tableRefusal && !stated.leftOut.empty()) {
            m_tableRefusal = stated.leftOut.front();
        }

        m_read.evidence.add(std::move(tables.evidence));
        m_read.evidence.add(std::move(stated));
        return m_read.evidence.runs.size() > limit::runs ? tooManyRuns() : Result<void>();
    }

    void finishServerLog() {
        const std::vector<ServerEvent> events = m_serverLog.finish();
        m_read.evidence.recordings = recordingsOf(m_source.path, events);
        m_read.isServerLog = true;
        m_serverLogRefusal = Error{
            .cause =
                events.empty()
                    ? Tr::tr("the server's log holds no checkpoint, autovacuum or lock wait; is log_checkpoints on?")
                    : Tr::tr("its lines have no time; put %m into log_line_prefix")};
    }

    [[nodiscard]] Error refusal() const {
        for (const std::optional<Error>& cause : {m_serverLogRefusal, m_failure, m_outputRefusal, m_tableRefusal}) {
            if (cause) {
                return *cause;
            }
        }
        if (m_initialises) {
            return {.cause =
                        Tr::tr("it holds only the output of pgbench -i, which initialises the tables, and no run")};
        }
        return {.cause = Tr::tr("it holds no pgbench results and no table of results")};
    }

    const Source& m_source;
    const ImportOptions& m_options;
    Meter& m_meter;
    TextRead m_read;
    OutputReader m_output;
    ServerLogReader m_serverLog;
    bool m_isServerLog = false;
    /// The lines that are not pgbench's, where tables may be.
    std::vector<Line> m_held;
    qint64 m_heldBytes = 0;
    bool m_initialises = false;
    std::optional<Error> m_serverLogRefusal;
    std::optional<Error> m_failure;
    std::optional<Error> m_outputRefusal;
    std::optional<Error> m_tableRefusal;
};

} // namespace

Result<TextRead> readText(ByteStream& stream, const Source& source, const ImportOptions& options, Meter& meter) {
    // Text is slow to read, so a file that expands too far is found out first.
    TRY(stream.readAhead([&] { return meter.mayBeBomb(); }));

    TextReader reader(source, options, meter);
    TRY(forEachLine(stream, [&](const Line& line) { return reader.read(line); }));
    return reader.finish();
}

} // namespace benchscope::reading
