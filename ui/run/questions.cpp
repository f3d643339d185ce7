#include "ui/run/questions.h"

#include "core/data/text.h"

#include <QRegularExpression>

namespace benchscope {
namespace {

const char* const comparisonStart = R"(schema = "pgbench"
scale = 10
clients = [1, 4]

duration = "60s"
warmup = "10s"
repeats = 6
)";

const char* const comparisonEnd = R"(
[quick]
duration = "5s"
warmup = "1s"
repeats = 3
)";

const char* const patchText = R"(schema = "pgbench"
scale = 10
clients = [1, 4]

duration = "30s"
warmup = "5s"
repeats = "auto"
profile = true

[[scripts]]
builtin = "select-only"

[quick]
duration = "5s"
warmup = "1s"
)";

const char* const databaseText = R"(existing_server = true
in_place = true
clients = [1, 4, 16]

duration = "60s"
warmup = "10s"
repeats = 3

[[scripts]]
sql = '''
SELECT count(*) FROM pg_class;
'''

[quick]
duration = "10s"
warmup = "2s"
repeats = 1
)";

const char* const queriesText = R"(schema = "pgbench"
scale = 10
executions = 20
repeats = 6

[settings]
enable_indexscan = ["on", "off"]

[[queries]]
sql = '''
-- one_account
SELECT abalance FROM pgbench_accounts WHERE aid = 42;
-- last_ten
SELECT aid FROM pgbench_accounts ORDER BY aid DESC LIMIT 10;
'''

[quick]
executions = 5
repeats = 3
)";

const char* const rateText = R"(schema = "pgbench"
scale = 10
clients = 8
rate.find = "highest"
rate.p99_ms = 10
duration = "60s"
warmup = "5s"

[[scripts]]
builtin = "select-only"

[quick]
duration = "10s"
warmup = "1s"
)";

const char* const optionsText = R"(schema = "pgbench"
scale = 10
clients = 4
reconnect = [false, true]
duration = "60s"
repeats = 6

[[scripts]]
builtin = "select-only"

[quick]
duration = "5s"
repeats = 3
)";

const char* const buildsMiddle = R"(
[[scripts]]
builtin = "select-only"
)";

const char* const settingMiddle = R"(
[settings]
synchronous_commit = ["on", "off"]

[[scripts]]
builtin = "simple-update"
)";

const char* const scriptMiddle = R"(
[[scripts]]
sql = '''
\set aid random(1, 100000 * :scale)
SELECT abalance FROM pgbench_accounts WHERE aid = :aid;
'''
)";

} // namespace

std::vector<RunQuestion> runQuestions() {
    using bench::scriptPrefix;
    return {
        {.id = "patch",
         .name = Tr::tr("A patch"),
         .sentence = Tr::tr("Does a patch make PostgreSQL faster or slower, and where?"),
         .keys = {bench::sourceKey, bench::revKey, bench::patchesKey, scriptPrefix, param::clients}},
        {.id = "builds",
         .name = Tr::tr("Two builds"),
         .sentence = Tr::tr("Is one build faster than another?"),
         .keys = {scriptPrefix, param::clients},
         .leastBuilds = 2},
        {.id = "setting",
         .name = Tr::tr("A setting"),
         .sentence = Tr::tr("What does a server setting change?"),
         .keys = {bench::settingsPrefix, scriptPrefix, param::clients}},
        {.id = "partitions",
         .name = Tr::tr("Partitions"),
         .sentence = Tr::tr("How does latency grow with the number of partitions?"),
         .keys = {param::partitions, param::strategy, param::queryMode},
         .sweptKey = param::partitions},
        {.id = "clients",
         .name = Tr::tr("Clients"),
         .sentence = Tr::tr("How does throughput scale with the number of clients?"),
         .keys = {param::clients, param::partitions},
         .sweptKey = param::clients},
        {.id = "tablespaces",
         .name = Tr::tr("Tablespaces"),
         .sentence = Tr::tr("Do more tablespaces bring more stalls?"),
         .keys = {param::tablespaces, "tablespace_dirs", param::clients},
         .sweptKey = param::tablespaces},
        {.id = "slow-disks",
         .name = Tr::tr("Slow disks"),
         .sentence = Tr::tr("What do tablespaces cost on slow, emulated disks? It needs root."),
         .keys = {param::tablespaces, param::disks, param::clients},
         .sweptKey = param::tablespaces},
        {.id = "script",
         .name = Tr::tr("My script"),
         .sentence = Tr::tr("How fast is my own script?"),
         .keys = {scriptPrefix, "schema", param::scale, "setup", param::clients}},
        {.id = "database",
         .name = Tr::tr("My database"),
         .sentence = Tr::tr("How does my script do on my own tables?"),
         .keys = {scriptPrefix, "in_place", param::clients}},
        {.id = "queries",
         .name = Tr::tr("My queries"),
         .sentence = Tr::tr("What does each of my queries take, and with which plan?"),
         .keys = {bench::queryPrefix + "sql", bench::settingsPrefix, "schema", "setup", "in_place", "executions"}},
        {.id = "rate",
         .name = Tr::tr("Highest rate"),
         .sentence = Tr::tr("Up to which rate does the latency stay within my limit?"),
         .keys = {bench::ratePrefix + "p99_ms", scriptPrefix, "schema", "in_place", param::clients}},
        {.id = "options",
         .name = Tr::tr("pgbench's options"),
         .sentence = Tr::tr("What do reconnecting, a latency limit, retries or the fill factor change?"),
         .keys = {scriptPrefix, param::clients, param::reconnect, param::rate, param::latencyLimit, param::maxTries,
                  param::fillfactor, "transactions"}},
        {.id = fileQuestion, .keys = {param::clients}},
    };
}

bench::ExperimentSource originalOf(const QString& questionId) {
    const auto compared = [](const QString& middle) { return comparisonStart + middle + comparisonEnd; };
    const QMap<QString, QString> texts{{"builds", compared(buildsMiddle)},
                                       {"setting", compared(settingMiddle)},
                                       {"script", compared(scriptMiddle)},
                                       {"patch", patchText},
                                       {"database", databaseText},
                                       {"queries", queriesText},
                                       {"rate", rateText},
                                       {"options", optionsText}};
    if (texts.contains(questionId)) {
        return {texts[questionId], questionId + ".toml"};
    }
    return bench::loadExperiment(questionId).value();
}

bench::ExperimentSource firstDraftOf(const QString& questionId) {
    static const QRegularExpression quickTable(R"(\n(?:#.*\n)*\[quick\]\n[\s\S]*)");
    const bench::ExperimentSource original = originalOf(questionId);
    auto draft = bench::EditableText::read({QString(original.text).remove(quickTable), original.file}).value();
    std::ignore = setLength(draft, original, SweepLength::Quick);
    return {draft.text(), original.file};
}

Result<void> setLength(bench::EditableText& text, const bench::ExperimentSource& original, SweepLength length) {
    const bench::Document document = TRY(bench::readDocument(original));
    const std::vector<bench::Entry>& wanted =
        length == SweepLength::Quick ? document.quick.entries : document.main.entries;

    for (const bench::Entry& quick : document.quick.entries) {
        const auto entry = std::ranges::find(wanted, quick.key, &bench::Entry::key);
        TRY(entry == wanted.end() ? text.remove(quick.key) : text.set(quick.key, entry->values));
    }
    return {};
}

} // namespace benchscope
