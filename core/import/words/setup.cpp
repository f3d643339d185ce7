#include "core/import/words/setup.h"

#include "core/data/secrets.h"
#include "core/import/words/captions.h"
#include "core/import/words/pattern.h"

namespace benchscope::reading {

namespace {

/// Each gives a setting's name and its value.
const std::vector<QRegularExpression>& settingCommands() {
    static const std::vector<QRegularExpression> all{
        anyCase(R"(alter (?:system|(?:database|role|user) \S+) (?:re)?set ([\w.]+)(?:\s*(?:=|to\b)\s*'?([^'";]*))?)"),
        QRegularExpression(R"((?:\b(?:pg_ctl|postgres) |\G(?!^)).*?-c ?([a-z][\w.]*)=([^\s'"]*))"),
        QRegularExpression(R"re(\bexport (PG(?:OPTIONS|HOST|PORT|DATABASE))=(?|"([^"]*)"|'([^']*)'|(\S*)))re"),
        QRegularExpression(R"(\bsysctl (?:-\w+ )*(?!vm.drop_caches)([\w.]+)=(\S+))")};
    return all;
}

/// Each gives a label, which holds until the same command gives another.
const std::vector<QRegularExpression>& choosingCommands() {
    static const std::vector<QRegularExpression> all{
        QRegularExpression(R"(\bgit (?:checkout|switch|reset) (?:-\S+ )*([\w][\w./~^-]*))"),
        QRegularExpression(R"(\b(?|git (stash.*)|(?:git (?:apply|am)|patch(?= -)) (.+)|git (?:reset|checkout)()))"),
        QRegularExpression(R"(\bpg_ctl\b(?=.*start).* -D ?(\S+))"),
        anyCase(R"(\b((?:create(?: unique)?|drop) index [^;"]*))"), anyCase(R"(\b(alter table [^;"]*))")};
    return all;
}

} // namespace

void Setup::see(const QString& line) {
    static const QRegularExpression sql = anyCase(R"(^\s*(?:\w+=[#>] |(?:alter|create|drop) .*;|psql ))");
    static const QRegularExpression host(R"(^\s*\[?[\w.-]+@([\w.-]+))");
    static const QRegularExpression pinned(R"(\b(?:taskset|numactl) .*?(?= \S*bench ))");
    constexpr qsizetype longestCommand = 1000;
    constexpr std::size_t mostChanges = 100;
    const bool isCommand = line.startsWith(u"+ ") || isShellInput(line) || line.contains(sql);
    if (!isCommand || line.size() > longestCommand || m_changes.size() > mostChanges) {
        return;
    }

    for (const QRegularExpression& command : settingCommands()) {
        for (const auto& match : command.globalMatch(line)) {
            const QString value = match.captured(2).trimmed();
            m_changes[match.captured(1).toLower()] =
                value.isEmpty() ? QString() : withoutSecrets(match.captured(1) + u'=' + value);
        }
    }
    for (const QRegularExpression& command : choosingCommands()) {
        if (const auto match = command.match(line); match.hasMatch()) {
            m_changes[command.pattern()] = withoutSecrets(match.captured(1).simplified());
        }
    }

    // Where the benchmark itself runs is said anew each time.
    if (line.contains(u"bench ")) {
        const QString machine = host.match(line).captured(1);
        m_changes["@"] = machine.isEmpty() ? QString() : withoutSecrets("PGHOST=" + machine).section(u'=', 1);
        m_changes["taskset"] = pinned.match(line).captured();
    }
}

QStringList Setup::changes() const {
    QStringList all;
    for (const auto& [kind, change] : m_changes) {
        all << change;
    }
    all.removeAll(QString());
    return all;
}

} // namespace benchscope::reading
