#include "core/bench/server/address.h"

#include "core/bench/installation.h"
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

} // namespace

Result<Address> Address::fromDsn(const QString& dsn) {
    if (!dsn.contains('=') && !dsn.contains(':')) {
        return dsn.trimmed().isEmpty() ? Address{} : Address{{{"dbname", dsn}}};
    }
    // libpq's own message would quote the text, and with it a password.
    const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options(
        PQconninfoParse(dsn.toUtf8().constData(), nullptr), PQconninfoFree);
    if (!options) {
        return badInput(Tr::tr("the DSN is neither a list such as \"host=db1 dbname=test\" "
                               "nor a URI such as postgresql://db1/test"));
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

QProcessEnvironment Address::pgbenchEnvironment() const {
    static const TextMap variables{
        {"host", "PGHOST"}, {"port", "PGPORT"}, {"user", "PGUSER"}, {"application_name", "PGAPPNAME"}};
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
