#include "core/bench/session/address.h"

#include "core/bench/builds/installation.h"
#include "core/data/text.h"

#include <QRegularExpression>

#include <libpq-fe.h>

namespace benchscope::bench {
namespace {

QString joined(const TextMap& keywords) {
    static const QRegularExpression plain(R"(\A[^\s'\\]+\z)");
    QStringList items;
    for (auto [keyword, value] : keywords) {
        const bool isPlain = plain.match(value).hasMatch();
        items << keyword + '=' + (isPlain ? value : '\'' + value.replace('\\', "\\\\").replace('\'', "\\'") + '\'');
    }
    return items.join(' ');
}

/// libpq's own complaint is not passed on, as it may quote the text, and with it a password.
tl::unexpected<Error> refuseDsn(const QString& dsn, const QString& complaint) {
    static const QRegularExpression keyword(R"((?:^|[\s?&])([a-z_]+)\s*=)");
    for (const auto& match : keyword.globalMatch(dsn)) {
        if (complaint.contains('"' + match.captured(1) + '"')) {
            return badInput(fill(Tr::tr("the DSN has the keyword %1, which this program's libpq %2 does not know"),
                                 match.captured(1), PQlibVersion() / 10000));
        }
    }
    return badInput(Tr::tr("the DSN is neither a list such as \"host=db1 dbname=test\" "
                           "nor a URI such as postgresql://db1/test"));
}

} // namespace

Result<Address> Address::fromDsn(const QString& dsn) {
    if (!dsn.contains('=') && !dsn.contains(':')) {
        return dsn.trimmed().isEmpty() ? Address{} : Address{{{"dbname", dsn}}};
    }
    char* message = nullptr;
    const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options(
        PQconninfoParse(dsn.toUtf8().constData(), &message), PQconninfoFree);
    const QString complaint = QString::fromUtf8(message);
    PQfreemem(message);
    if (!options) {
        return refuseDsn(dsn, complaint);
    }

    Address address;
    for (const PQconninfoOption* option = options.get(); option->keyword != nullptr; ++option) {
        if (option->val == nullptr) {
            continue;
        }
        const QString keyword = option->keyword;
        if (option->dispchar[0] == '*' && keyword != "password") {
            return badInput(
                fill(Tr::tr("%1 in the DSN could reach pgbench only on its command line; put it in a service file"),
                     keyword));
        }
        address.keywords[keyword] = QString::fromUtf8(option->val);
    }
    return address;
}

Address Address::ofCluster(const QString& socketFolder) {
    return {.keywords = {{"host", socketFolder},
                         {"hostaddr", ""},
                         {"port", "5432"},
                         {"user", "postgres"},
                         {"dbname", "postgres"},
                         {"options", ""},
                         {"requirepeer", ""},
                         {"gssencmode", "disable"},
                         {"channel_binding", "disable"},
                         {"target_session_attrs", "any"}},
            .throwAway = true};
}

Address Address::with(const QString& keyword, const QString& value) const {
    Address changed = *this;
    changed.keywords[keyword] = value;
    return changed;
}

Address Address::withSettings(const TextMap& settings) const {
    static const QRegularExpression special(R"(([\s\\]))");
    QString options = value("options");
    for (auto [name, setting] : settings) {
        options += " -c " + name + '=' + setting.replace(special, R"(\\1)");
    }
    return settings.empty() ? *this : with("options", options.startsWith(' ') ? options.mid(1) : options);
}

Address Address::withoutTimeouts(int serverMajor) const {
    static const std::map<QString, int> firstVersions{{"statement_timeout", 0},
                                                      {"lock_timeout", 0},
                                                      {"idle_in_transaction_session_timeout", 0},
                                                      {"idle_session_timeout", 14},
                                                      {"transaction_timeout", 17}};
    TextMap settings;
    for (const auto& [name, firstVersion] : firstVersions) {
        if (serverMajor >= firstVersion && !isPooled) {
            settings[name] = "0";
        }
    }
    return withSettings(settings);
}

QString Address::value(const QString& keyword) const {
    const auto found = keywords.find(keyword);
    return found == keywords.end() ? QString() : found->second;
}

QString Address::conninfo() const {
    TextMap all = keywords;
    all.emplace("connect_timeout", qEnvironmentVariable("PGCONNECT_TIMEOUT", "10"));
    all["client_encoding"] = "UTF8";
    return joined(all);
}

QString Address::pgbenchArgument() const {
    TextMap shown = keywords;
    shown.erase("password");
    return throwAway ? value("dbname") : joined(shown);
}

QString Address::recordedArgument() const {
    static const QStringList harmless{"dbname", "options", "sslmode"};
    Address recorded = *this;
    std::erase_if(recorded.keywords, [](const auto& keyword) { return !harmless.contains(keyword.first); });
    return recorded.pgbenchArgument();
}

QProcessEnvironment Address::pgbenchEnvironment() const {
    static const TextMap variables{{"host", "PGHOST"},
                                   {"port", "PGPORT"},
                                   {"user", "PGUSER"},
                                   {"application_name", "PGAPPNAME"},
                                   {"options", "PGOPTIONS"}};
    QProcessEnvironment environment = throwAway ? neutralEnvironment() : QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C");
    for (const auto& [keyword, variable] : throwAway ? variables : TextMap{{"password", "PGPASSWORD"}}) {
        if (keywords.contains(keyword)) {
            environment.insert(variable, value(keyword));
        }
    }
    return environment;
}

} // namespace benchscope::bench
