#include "core/bench/server/dump.h"

#include "core/bench/builds/installation.h"
#include "core/data/text.h"
#include "core/platform/process.h"

#include <QFile>
#include <QRegularExpression>

namespace benchscope::bench {
namespace {

/// Follows a dump line by line, so that a row of data is never taken for a statement.
class DumpLines {
public:
    enum class Use { Run, Skip, Refuse };

    Use useOf(const QByteArray& bytes) {
        static const QRegularExpression leaving(R"(^(?:\\c(?:onnect)?\s|(?:CREATE|DROP|ALTER) DATABASE ))");
        // Servers before 17 do not know the setting, which a dump only turns off.
        static const QRegularExpression needless(
            "^(?:ALTER .* OWNER TO .*|SET SESSION AUTHORIZATION .*|SET transaction_timeout = 0);$");
        static const QRegularExpression privileges("; Type: (?:DEFAULT )?ACL;");
        if (m_isInData) {
            m_isInData = bytes != "\\.\n" && bytes != "\\.\r\n";
            return Use::Run;
        }

        const QString line = QString::fromUtf8(bytes).remove(u'\r').remove(u'\n');
        m_isInData = line.startsWith("COPY ") && line.endsWith(" FROM stdin;");
        if (line.startsWith("-- Name: ") || line.startsWith("-- Data for Name: ")) {
            m_isInPrivileges = line.contains(privileges);
            m_isInHead = false;
        }

        if (line.contains(leaving)) {
            return Use::Refuse;
        }

        // --clean begins by dropping what a new database does not have.
        const bool cleans = m_isInHead && (line.startsWith("DROP ") || line.startsWith("ALTER "));
        return cleans || m_isInPrivileges || line.contains(needless) ? Use::Skip : Use::Run;
    }

private:
    bool m_isInHead = true;
    bool m_isInData = false;
    bool m_isInPrivileges = false;
};

/// It stops early if psql does. A line that is left out stays as an empty one, so that psql's line numbers are the
/// file's.
Result<void> feedDump(QFile& file, QProcess& psql, const std::stop_token& stop) {
    constexpr qint64 mostPendingBytes = 1 << 20;
    DumpLines lines;
    for (qint64 number = 1; !file.atEnd() && psql.state() == QProcess::Running; ++number) {
        const QByteArray line = file.readLine();
        const DumpLines::Use use = lines.useOf(line);
        if (use == DumpLines::Use::Refuse) {
            return badInput(Tr::tr("the dump names a database of its own; make it without --create"), file.fileName(),
                            number);
        }

        psql.write(use == DumpLines::Use::Run ? line : "\n");
        while (psql.bytesToWrite() > mostPendingBytes && psql.state() == QProcess::Running && !stop.stop_requested()) {
            psql.waitForBytesWritten(50);
        }
        if (stop.stop_requested()) {
            return cancelled();
        }
    }
    return {};
}

} // namespace

Result<void> restoreDump(const QString& path, const Address& address, const std::stop_token& stop) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return badInput(fill(Tr::tr("the file cannot be read (%1)"), file.errorString()), path);
    }

    // The machine's psql is likelier than an old build's to know all that the machine's pg_dump writes.
    const Program program = TRY(findInstalled("psql"));
    const QStringList command{program.path, "-X",        "-q", "-w", "-v", "ON_ERROR_STOP=1",
                              "-o",         "/dev/null", "-f", "-",  "-d", address.pgbenchArgument()};
    const auto psql = TRY(ChildProcess::start({.command = command, .environment = address.pgbenchEnvironment()}));
    TRY(feedDump(file, psql->process(), stop));

    psql->process().closeWriteChannel();
    while (!psql->waitForEnd(std::chrono::milliseconds(50))) {
        if (stop.stop_requested()) {
            return cancelled();
        }
    }
    if (psql->status() == 0) {
        return {};
    }

    static const QRegularExpression place(R"(psql:<stdin>:(\d+): (?:ERROR|error))");
    const QString output = QString::fromUtf8(psql->process().readAll());
    const qint64 line = place.match(output).captured(1).toLongLong();
    return badInput(failureLine(output), path, line > 0 ? std::optional(line) : std::nullopt);
}

} // namespace benchscope::bench
