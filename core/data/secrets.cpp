#include "core/data/secrets.h"

#include "core/data/keys.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

#include <ranges>
#include <set>

namespace benchscope {
namespace {

using Match = QRegularExpressionMatch;

QRegularExpression verbose(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::ExtendedPatternSyntaxOption |
                                           QRegularExpression::CaseInsensitiveOption);
}

/// Replaces the group `value` of each match.
QString replaceValues(const QString& text, const QRegularExpression& pattern,
                      const std::function<QString(const Match&)>& replacement) {
    QString result;
    qsizetype copied = 0;
    for (const Match& match : pattern.globalMatch(text)) {
        result += text.mid(copied, match.capturedStart("value") - copied);
        result += replacement(match);
        copied = match.capturedEnd("value");
    }
    return result + text.mid(copied);
}

/// Short enough to fit countless names, and so to give none away.
QString tagOf(const QString& name) {
    return QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha256).left(2).toHex();
}

/// `kind` is "host", "port" or "user".
QString aliasOf(const QString& kind, const QString& name) {
    static const QRegularExpression harmless(R"(\A(?:(?:host|port|user)-[0-9a-f]{4}|[$:]\w+|)\z)");
    return name.contains(harmless) ? name : kind + u'-' + tagOf(name);
}

/// The quotes around a value, and what lies between them.
struct Quoted {
    QString opening;
    QString content;
    QString closing;
};

Quoted unquote(const QString& value) {
    static const QRegularExpression form(R"(\A((?:[eE]|[uU]&)?(''(?=[^'])|\\'|['"]|\$\w*\$))(.*?)(\2)?\z)",
                                         QRegularExpression::DotMatchesEverythingOption);
    const Match match = form.match(value);
    if (!match.hasMatch()) {
        return {.content = value};
    }
    return {match.captured(1), match.captured(3), match.captured(4)};
}

const QString& homeFolder() {
    static const QString folder = QDir::homePath();
    return folder;
}

QString withoutHomeFolders(QString text) {
    static const QRegularExpression anyHome = verbose(R"(
        (?<![\w~-]) (?<value> (?:/var|/usr|/export|/mnt/[a-z])? /(?:home|Users)/ [^/\s'":,;)]+
                            | /root (?![\w.-])
                            | [A-Z]:[\\/]+Users[\\/]+ [^\\/'"\n]+ ))");

    if (const QString& own = homeFolder(); own.size() > 1 && text.contains(own)) {
        text.replace(QRegularExpression(R"((?<![\w~-]))" + QRegularExpression::escape(own) + R"((?![\w.-]))"), "~");
    }
    return replaceValues(text, anyHome, [](const Match& home) { return "~user-" + tagOf(home.captured("value")); });
}

QString shortSource(const QString& path) {
    const QString source = withoutHomeFolders(path);
    return source.startsWith(u'/') ? source.section(u'/', -2, -1, QString::SectionSkipEmpty) : source;
}

/// Small numbers are left alone: `pass = 2` counts passes.
bool isSecretVariable(const QString& name, const QString& value) {
    static const QRegularExpression secretName = verbose(
        R"((?: (?:^|[_.]) (?:pass|pw|pwd|secret|token|(?:api|secret|access)_?key) | passw(?:or)?d | passphrase ) \d* $)");
    static const QRegularExpression smallNumber(R"(\A\d{0,3}\z)");
    return name.contains(secretName) && !value.contains(smallNumber);
}

/// pgbench's options whose value is a host, an account, a DSN or a variable; long ones may be shortened.
const QRegularExpression& privateOption() {
    static const QRegularExpression pattern(R"(\A(?|-[CilnNqrSv]*(?:(?<host>h)|(?<define>D)|(?<dsn>d(?=.*=))|U))"
                                            R"(|--(?:(?<host>ho)|(?<define>def)|(?<dsn>db)|us)[a-z]*=?))");
    return pattern;
}

/// Those of its command and, for a run of an experiment, the user's own parameters.
std::map<QString, QString> variablesOf(const Run& run) {
    std::map<QString, QString> variables;
    const QStringList& words = run.provenance.command;
    for (qsizetype at = 0; at < words.size(); ++at) {
        const Match option = words[at].startsWith(u'-') ? privateOption().match(words[at]) : Match();
        if (option.hasMatch() && option.hasCaptured(u"define")) {
            const QString attached = words[at].mid(option.capturedEnd());
            const QString assignment = attached.isEmpty() ? words.value(at + 1) : attached;
            variables[assignment.section(u'=', 0, 0)] = assignment.section(u'=', 1);
        }
    }

    for (const auto& [key, value] : run.params) {
        if (wasMadeHere(run) && !knownParam(key)) {
            variables[key] = toText(value);
        }
    }
    return variables;
}

/// Cleans the texts of one run. What one text shows to be secret is then also taken out of the others.
class Redactor {
public:
    explicit Redactor(std::map<QString, QString> variables = {}, const PrivateNames& names = {})
        : m_variables(std::move(variables)), m_hosts(names.hosts.begin(), names.hosts.end()),
          m_accounts(names.accounts.begin(), names.accounts.end()) {
        for (const QString& password : names.passwords) {
            notePassword(password);
        }
        for (const auto& [name, value] : m_variables) {
            if (isSecretVariable(name, value)) {
                notePassword(value);
            }
        }
    }

    [[nodiscard]] bool knowsSecrets() const { return !m_passwords.empty() || !m_hosts.empty() || !m_accounts.empty(); }

    /// SQL, a script, a path or the value of a setting.
    QString code(const QString& text) {
        static const QRegularExpression suspect = verbose(R"(passw | pwd | host | user | port | :// | /home | /root)");

        QString clean = text;
        if (text.contains(suspect) || text.contains(homeFolder())) {
            clean = withoutUris(clean);
            clean = withoutPasswords(clean);
            clean = withoutConnectionKeywords(clean);
            clean = withoutHomeFolders(clean);
        }
        for (const QString& password : m_passwords) {
            clean.replace(mentionOf(password), blankedPassword);
        }
        return clean;
    }

    /// What a program printed, or a part of a command line.
    QString message(const QString& text) {
        // A shell has too many ways to quote, so all that follows the keyword goes.
        static const QRegularExpression password = verbose(R"(password \s*=\s* (?<value> \S.* ))");
        static const QRegularExpression option = verbose(R"(
            (?<!\S) (?-i: (?<host> -h\ | --host[=\ ] | pghost:\ (?!pgport) ) | -U\ | --username[=\ ] ) (?<value> \S+ ))");
        static const QRegularExpression named = verbose(R"(
            \b (?: (?<host> server\ at | on\ socket | host\ name | for\ host ) | for\ user | ",\ user ) \ "
            (?<value> [^"]+ " (?:\ \([\da-f.:]+\))? ))");
        const auto kindOf = [](const Match& match) { return match.hasCaptured(u"host") ? "host" : "user"; };

        QString clean = replaceValues(text, password, [&](const Match& match) {
            // The call notes the password, so that it is taken out of the other texts too.
            std::ignore = withoutPasswords(match.captured());
            return blankedPassword;
        });
        clean = replaceValues(clean, option,
                              [&](const Match& match) { return alias(kindOf(match), match.captured("value")); });
        clean = replaceValues(clean, named, [&](const Match& match) {
            return alias(kindOf(match), match.captured("value").section(u'"', 0, 0)) + u'"';
        });
        clean = code(clean);

        for (const QString& host : m_hosts) {
            clean.replace(mentionOf(host), aliasOf("host", host));
        }
        for (const QString& account : m_accounts) {
            clean.replace(u'"' + account + u'"', u'"' + aliasOf("user", account) + u'"');
        }
        return clean;
    }

    QStringList command(QStringList words) {
        for (qsizetype at = 0; at < words.size(); ++at) {
            const Match option = privateOption().match(words[at]);
            if (!option.hasMatch()) {
                words[at] = argument(words[at]);
            } else if (option.capturedEnd() < words[at].size()) {
                words[at] = option.captured() + optionValue(option, words[at].mid(option.capturedEnd()));
            } else if (at + 1 < words.size()) {
                ++at;
                words[at] = optionValue(option, words[at]);
            }
        }
        return words;
    }

    /// "one (2 clients, ...), two (1 clients, ...)".
    QString loadHosts(const QString& fact) {
        static const QRegularExpression host(R"((?<value>\S+) \(\d+ clients)");
        return replaceValues(fact, host, [&](const Match& match) { return alias("host", match.captured("value")); });
    }

    /// The value of a variable, which an experiment may have used as a password, a host or an account.
    QString variable(const QString& value) {
        if (m_passwords.contains(value)) {
            return blankedPassword;
        }
        if (m_hosts.contains(value) || m_accounts.contains(value)) {
            return aliasOf(m_hosts.contains(value) ? "host" : "user", value);
        }
        return argument(value);
    }

private:
    /// A short secret could be any word or number, so it counts only between quotes.
    static QRegularExpression mentionOf(const QString& secret) {
        constexpr qsizetype shortestWord = 4;
        const QString escaped = QRegularExpression::escape(secret);
        return QRegularExpression(secret.size() < shortestWord ? R"((?<=['"]))" + escaped + R"((?=['"]))"
                                                               : R"((?<![\w-]))" + escaped + R"((?![\w-]))");
    }

    void notePassword(const QString& password) {
        if (!password.trimmed().isEmpty() && !password.startsWith(blankedPassword)) {
            m_passwords.insert({password, QString(password).replace("''", "'"), QString(password).replace("'", "''")});
        }
    }

    QString alias(const QString& kind, const QString& name) {
        const QString hidden = aliasOf(kind, name);
        if (hidden != name && kind != "port") {
            std::set<QString>& known = kind == "host" ? m_hosts : m_accounts;
            known.insert(name);
        }
        return hidden;
    }

    QString optionValue(const Match& option, const QString& value) {
        if (option.hasCaptured(u"dsn")) {
            return argument(value);
        }
        if (option.hasCaptured(u"define")) {
            const QString name = value.section(u'=', 0, 0);
            return value.contains(u'=') ? name + u'=' + variable(value.section(u'=', 1)) : value;
        }
        return alias(option.hasCaptured(u"host") ? "host" : "user", value);
    }

    /// One word of a command, which may be a whole DSN. There a password ends only at the next keyword.
    QString argument(const QString& word) {
        static const QRegularExpression password =
            verbose(R"(password \s*=\s* (?<value> (?: '(?:\\.|[^'\\])*' )? (?s:.*?) ) (?= \s+ [a-z_]+ \s*= | \z ))");
        return code(replaceValues(word, password, [&](const Match& match) {
            notePassword(unquote(match.captured("value")).content);
            return blankedPassword;
        }));
    }

    QString withoutUris(const QString& text) {
        static const QRegularExpression postgres = verbose(R"(
            postgres(?:ql)?:// (?<value> (?<account> \S*@ | [^\s:/]*: (?!\d+\b) [^\n@]*@ )? (?<host> [^\s/?'"]* ) ))");
        static const QRegularExpression other = verbose(R"(:// [^\s:/@]*: (?<value> [^\s@]+ ) @)");
        static const QRegularExpression notAPort(R"(:(?![\d:a-f]+(?:\]|,|$)).*)");

        const QString clean = replaceValues(text, postgres, [&](const Match& uri) {
            const QString host = alias("host", uri.captured("host").remove(notAPort));
            if (!uri.hasCaptured(u"account")) {
                return host;
            }
            const QString account = uri.captured("account").chopped(1);
            notePassword(account.section(u':', 1));
            return alias("user", account.section(u':', 0, 0)) + u'@' + host;
        });
        return replaceValues(clean, other, [](const Match&) { return blankedPassword; });
    }

    QString withoutPasswords(const QString& text) {
        // Where SQL builds a statement, any of the literals that follow may be the password.
        static const QRegularExpression built = verbose(R"(
            password \s*=?\s* (?<value> '* (?: %(?:\d\$)?[Ls] | \s*\|\| ) (?s:.*?) ) (?= ;[\ \t]*(?:\n|\z) | \s*\\gexec | \z ))");
        static const QRegularExpression written = verbose(R"(
            (?(DEFINE) (?<literal> ''(?=[^'\s,)]) .*? '' (?!') | \\' .*? \\'
                                 | (?:E|U&)? ' (?: \\. | '' | '\s*\n\s*' | [^'\\] )*+ '?
                                 | (?<tag> \$\w*\$ ) (?s:.*?) (?: \k<tag> | \z ) ))
            (?: passw(?:or)?d | pwd ) "?
            (?| (?: \s*=\s* | \s+ | (?='\w) ) (?<value> (?&literal) )
              | = (?<value> "[^"\n]*" | (?: \\. | [^\s'"] )+ )
              | \s*=\s* (?<value> [^\s'"(]+ ) (?= ' | \s+ \w+ \s*= ) ))");

        const QString clean = replaceValues(text, built, [&](const Match& match) {
            for (const QString& piece : match.captured("value").split(u'\'')) {
                if (std::ranges::count(std::views::values(m_variables), piece) > 0) {
                    notePassword(piece);
                }
            }
            return blankedPassword;
        });
        return replaceValues(clean, written, [&](const Match& match) {
            const Quoted value = unquote(match.captured("value"));
            static const QRegularExpression reference(R"(\A:(\w+)[;,)]*\z)");
            if (const auto variable = m_variables.find(reference.match(value.content).captured(1));
                variable != m_variables.end()) {
                notePassword(variable->second);
                return match.captured("value");
            }
            notePassword(value.content);
            return value.opening + blankedPassword + value.closing;
        });
    }

    /// In a connection string or the options of a foreign server, but not in a condition such as `WHERE host='a'`.
    QString withoutConnectionKeywords(const QString& text) {
        static const QRegularExpression keyword = verbose(R"(
            (?| (?: \A | \G\s+ | ['"$?&] | \bPG
                  | \b(?: dbname | password | options | service | passfile | \w+_name | \w+_timeout | ssl\w+ | \w+mode )
                    \s*=\s* (?: '[^']*' | [^\s,]+ ) \s+ )
                (?<key> host(?:addr)? | port | user ) \s*=\s* (?<value> ''[^']+'' | '[^']*' | [^\s'"&]+ )
              | [(,] \s* (?:(?:ADD|SET)\s+)? "? (?<key> host(?:addr)? | user ) "? \s+ (?<value> ''[^']+'' | '[^']*' ) ))");

        return replaceValues(text, keyword, [&](const Match& match) {
            const Quoted value = unquote(match.captured("value"));
            return value.opening + alias(match.captured("key").left(4).toLower(), value.content) + value.closing;
        });
    }

    std::map<QString, QString> m_variables;
    std::set<QString> m_passwords;
    std::set<QString> m_hosts;
    std::set<QString> m_accounts;
};

void cleanProvenance(Provenance& provenance, Redactor& redactor) {
    provenance.setupSql = redactor.code(provenance.setupSql);
    for (Script& script : provenance.scripts) {
        script = {redactor.code(script.name), redactor.code(script.text)};
    }
    provenance.command = redactor.command(provenance.command);
    for (QString& assignment : provenance.environment) {
        assignment = redactor.code(assignment);
    }
    for (QStringList& command : provenance.setupCommands) {
        command = redactor.command(command);
    }

    for (auto& [name, value] : provenance.settings) {
        value = isSecretVariable(name, value) ? blankedPassword : redactor.code(value);
    }
    for (auto& [name, value] : provenance.facts) {
        value = name == fact::loadHosts ? redactor.loadHosts(value) : redactor.code(value);
    }
    for (QString& source : provenance.sources) {
        source = shortSource(source);
    }
}

void cleanParams(Run& run, Redactor& redactor) {
    for (auto& [key, value] : run.params) {
        const bool isVariable = wasMadeHere(run) && !knownParam(key);
        if (!isVariable && std::holds_alternative<double>(value)) {
            continue;
        }

        const QString text = toText(value);
        QString clean;
        if (isVariable) {
            clean = redactor.variable(text);
        } else if (key == "options") {
            clean = redactor.message(text);
        } else {
            clean = withoutSecrets(text);
        }
        if (clean != text) {
            value = clean;
        }
    }
}

/// A detail is large and shared, so it is copied only if it has to change.
void cleanDetail(std::shared_ptr<const RunDetail>& detail, Redactor& redactor) {
    const QString output = redactor.message(detail->output);
    auto attachments = detail->attachments;
    for (QString& text : std::views::values(attachments)) {
        text = redactor.message(text);
    }
    if (output == detail->output && attachments == detail->attachments) {
        return;
    }

    auto clean = std::make_shared<RunDetail>(*detail);
    clean->output = output;
    clean->attachments = attachments;
    detail = std::move(clean);
}

void cleanTexts(Run& run, Redactor& redactor) {
    cleanProvenance(run.provenance, redactor);
    cleanParams(run, redactor);
    run.name = redactor.code(run.name);
    for (Statement& statement : run.statements) {
        statement.sql = redactor.code(statement.sql);
    }
    for (ScriptFigures& script : run.perScript) {
        script.name = redactor.code(script.name);
    }

    for (Warning& warning : run.warnings) {
        for (ParamValue& figure : warning.figures) {
            if (auto* text = std::get_if<QString>(&figure)) {
                *text = redactor.message(*text);
            }
        }
    }
    if (run.failure) {
        run.failure = redactor.message(*run.failure);
    }
    if (run.detail) {
        cleanDetail(run.detail, redactor);
    }
}

} // namespace

void removeSecrets(Run& run, const PrivateNames& names) {
    Redactor redactor(variablesOf(run), names);
    cleanTexts(run, redactor);

    // A secret may have been recognised only after a text that also holds it.
    if (redactor.knowsSecrets()) {
        cleanTexts(run, redactor);
    }
}

QString withoutSecrets(const QString& text) {
    return Redactor().code(text);
}

bool holdsBlank(const QString& text) {
    static const QRegularExpression blank(
        R"((?<![*/])\*\*\*(?![*/])|\b(?:host|port|user)-[0-9a-f]{4}\b|(?<![\w~!])~/)");
    return text.contains(blank) || text == "~";
}

} // namespace benchscope
