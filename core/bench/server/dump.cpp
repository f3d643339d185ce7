#include "core/bench/server/dump.h"

#include "core/bench/builds/installation.h"
#include "core/data/text.h"
#include "core/platform/files.h"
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
        static const QRegularExpression needless("^(?:ALTER .* OWNER TO .*|SET SESSION AUTHORIZATION .*|SET "
                                                 "transaction_timeout = 0|CREATE SCHEMA public);$");
        static const QRegularExpression privileges("; Type: (?:DEFAULT )?ACL;");
        if (m_isInData) {
            m_isInData = bytes != "\\.\n" && bytes != "\\.\r\n";
            return Use::Run;
        }

        const QString line = QString::fromUtf8(bytes).remove(u'\r').remove(u'\n');
        m_isInData = line.startsWith("COPY ") && line.endsWith(" FROM stdin;");
        if (line == "-- PostgreSQL database dump") {
            m_isDump = true;
            m_isInHead = true;
        }
        static const QRegularExpression section(
            "^-- (?:(?:Data for |Statistics for )?Name: |PostgreSQL database dump complete)");
        if (line.contains(section)) {
            m_isInPrivileges = line.contains(privileges);
            m_isInHead = false;
        }

        if (line.contains(leaving)) {
            return Use::Refuse;
        }

        // --clean begins by dropping what a new database does not have.
        static const QRegularExpression cleaning("^(?:DROP|ALTER|CREATE OR REPLACE VIEW) ");
        const bool cleans = m_isInHead && (m_isCleaning || line.contains(cleaning));
        m_isCleaning = cleans && !line.endsWith(u';');
        const bool grants =
            !m_isDump && line.endsWith(u';') && (line.startsWith("GRANT ") || line.startsWith("REVOKE "));
        return cleans || grants || m_isInPrivileges || line.contains(needless) ? Use::Skip : Use::Run;
    }

private:
    bool m_isDump = false;
    bool m_isInHead = false;
    bool m_isCleaning = false;
    bool m_isInData = false;
    bool m_isInPrivileges = false;
};

/// It stops early if psql does. A line that is left out stays as an empty one, so that psql's line numbers are the
/// file's.
Result<void> feedDump(QIODevice& file, const QString& name, QProcess& psql, const std::stop_token& stop) {
    constexpr qint64 mostPendingBytes = 1 << 20;
    DumpLines lines;
    for (qint64 number = 1; psql.state() == QProcess::Running; ++number) {
        const QByteArray line = file.readLine();
        if (line.isEmpty()) {
            break;
        }

        const DumpLines::Use use = lines.useOf(line);
        if (use == DumpLines::Use::Refuse) {
            return badInput(Tr::tr("the dump names a database of its own; make it without --create"), name, number);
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
    const auto file = TRY(openToRead(path));
    return restoreText(*file, path, address, stop);
}

Result<void> restoreText(QIODevice& text, const QString& name, const Address& address, const std::stop_token& stop) {
    // The machine's psql is likelier than an old build's to know all that the machine's pg_dump writes.
    const Program program = TRY(findInstalled("psql"));
    const QStringList command{program.path, "-X",        "-q", "-w", "-v", "ON_ERROR_STOP=1",
                              "-o",         "/dev/null", "-f", "-",  "-d", address.pgbenchArgument()};
    const auto psql = TRY(ChildProcess::start({.command = command, .environment = address.pgbenchEnvironment()}));
    TRY(feedDump(text, name, psql->process(), stop));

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
    QString cause = failureLine(output);
    if (cause.contains("unrecognized configuration parameter")) {
        cause = fill(Tr::tr("%1; the dump may be of a newer PostgreSQL than this server"), cause);
    }
    return badInput(cause, name, line > 0 ? std::optional(line) : std::nullopt);
}

} // namespace benchscope::bench
