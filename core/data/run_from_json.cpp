#include "core/data/keys.h"
#include "core/data/run_json.h"
#include "core/data/text.h"
#include "core/data/warnings.h"

#include <cmath>

namespace benchscope {
namespace {

/// Reads a JSON value into the C++ type that it is asked for, and remembers the first key that did not fit.
class Reader {
public:
    std::optional<QString> wrongKey;

    template <typename T>
    void field(const QJsonObject& object, const QString& key, T& target) {
        const QJsonValue value = object[key];
        if (!value.isUndefined() && !value.isNull() && !read(value, target) && !wrongKey) {
            wrongKey = key;
        }
    }

private:
    static bool read(const QJsonValue& value, double& target) {
        target = value.toDouble();
        return value.isDouble();
    }
    static bool read(const QJsonValue& value, qint64& target) {
        target = value.toInteger(-1);
        return target >= 0;
    }
    static bool read(const QJsonValue& value, bool& target) {
        target = value.toBool();
        return value.isBool();
    }
    static bool read(const QJsonValue& value, QString& target) {
        target = value.toString();
        return value.isString();
    }
    static bool read(const QJsonValue& value, ParamValue& target) {
        target = value.isDouble() ? ParamValue(value.toDouble()) : ParamValue(value.toVariant().toString());
        return value.isDouble() || value.isString() || value.isBool();
    }
    static bool read(const QJsonValue& value, Better& target) {
        target = value == "higher" ? Better::Higher : Better::Lower;
        return value == "higher" || value == "lower";
    }
    static bool read(const QJsonValue& value, Origin& target) {
        const auto origin = originFromKey(value.toString());
        target = origin.value_or(target);
        return origin.has_value();
    }

    template <typename T>
    bool read(const QJsonValue& value, std::optional<T>& target) {
        return value.isNull() || read(value, target.emplace());
    }
    template <typename List>
        requires requires(List list) { list.emplace_back(); }
    bool read(const QJsonValue& value, List& target) {
        const QJsonArray items = value.toArray();
        return value.isArray() && std::all_of(items.begin(), items.end(), [&](const QJsonValue& item) {
                   return read(item, target.emplace_back());
               });
    }
    template <typename T>
    bool read(const QJsonValue& value, std::map<QString, T>& target) {
        const QJsonObject object = value.toObject();
        for (auto entry = object.begin(); entry != object.end(); ++entry) {
            if (!entry->isNull()) {
                field(object, entry.key(), target[entry.key()]);
            }
        }
        return value.isObject();
    }

    bool read(const QJsonValue& value, Statement& target) {
        field(value.toObject(), "sql", target.sql);
        field(value.toObject(), "latency_ms", target.latencyMs);
        return value.isObject();
    }
    /// Where the reasons are missing or come from a newer release, the message stands for them.
    bool read(const QJsonValue& value, std::vector<Warning>& target) {
        for (const QJsonValue item : value.toArray()) {
            const QJsonObject object = item.toObject();
            QString code;
            field(object, "code", code);

            const std::size_t before = target.size();
            for (const QJsonValue stated : object["reasons"].toArray()) {
                if (const auto reason = reasonFromKey(stated["reason"].toString())) {
                    Warning& warning = target.emplace_back(Warning{code, *reason});
                    field(stated.toObject(), "figures", warning.figures);
                }
            }
            if (target.size() == before) {
                target.push_back({code, Reason::Quoted, {object["message"].toString()}});
            }
        }
        return value.isArray();
    }
    bool read(const QJsonValue& value, Roles& target) {
        const QJsonObject object = value.toObject();
        field(object, "by", target.by);
        field(object, "baseline", target.baseline);
        field(object, "x", target.x);
        field(object, "better", target.better);
        return value.isObject();
    }
    bool read(const QJsonValue& value, ProfileFacts& target) {
        const QJsonObject object = value.toObject();
        field(object, "samples", target.samples);
        field(object, "period", target.period);
        field(object, "unit", target.unit);
        field(object, "transactions", target.transactions);
        return value.isObject() && target.period > 0 && target.transactions.value_or(1) > 0;
    }
    bool read(const QJsonValue& value, Script& target) {
        field(value.toObject(), "name", target.name);
        field(value.toObject(), "text", target.text);
        return value.isObject();
    }
    bool read(const QJsonValue& value, Checkpoint& target) {
        const QJsonObject object = value.toObject();
        field(object, "start_epoch", target.startEpoch);
        field(object, "end_epoch", target.endEpoch);
        field(object, "buffers", target.buffers);
        field(object, "write_s", target.writeS);
        field(object, "sync_s", target.syncS);
        field(object, "total_s", target.totalS);
        return value.isObject();
    }
    static bool read(const QJsonValue& value, Activity::Kind& target) {
        target = value == "vacuum" ? Activity::Kind::Vacuum : Activity::Kind::LockWait;
        return value == "vacuum" || value == "lock_wait";
    }
    bool read(const QJsonValue& value, Activity& target) {
        const QJsonObject object = value.toObject();
        field(object, "end_epoch", target.endEpoch);
        field(object, "subject", target.subject);
        return read(object["kind"], target.kind) && read(object["start_epoch"], target.startEpoch);
    }
    static bool read(const QJsonValue& value, LatencyHistogram& target) {
        const auto histogram = LatencyHistogram::fromBytes(QByteArray::fromBase64(value.toString().toLatin1()));
        target = histogram.value_or(target);
        return histogram.has_value();
    }
    bool read(const QJsonValue& value, ScriptFigures& target) {
        const QJsonObject object = value.toObject();
        field(object, "name", target.name);
        field(object, "transactions", target.transactions);
        field(object, "tps", target.tps);
        field(object, "latency_avg_ms", target.latencyAvgMs);
        field(object["latency_ms"].toObject(), "histogram", target.latency);
        return value.isObject();
    }
    bool read(const QJsonValue& value, TpsSummary& target) {
        const QJsonObject object = value.toObject();
        field(object, "stall_tps", target.stallTps);
        field(object, "stall_share", target.stallShare);
        return read(object["mean"], target.mean) && read(object["stddev"], target.stddev) &&
               read(object["min"], target.min) && read(object["q1"], target.q1) &&
               read(object["median"], target.median) && read(object["q3"], target.q3) &&
               read(object["max"], target.max);
    }
    bool read(const QJsonValue& value, Timeline& target) {
        const QJsonObject object = value.toObject();
        qint64 warmup = 0;
        field(object, "start_epoch", target.startEpoch);
        field(object, "offset_s", target.offsetS);
        field(object, "interval_s", target.intervalS);
        field(object, "tps", target.tps);
        field(object, "latency_avg_ms", target.latencyAvgMs);
        field(object, "partial_first", target.partialFirst);
        field(object, "partial_last", target.partialLast);
        field(object, "warmup_intervals", warmup);
        target.warmupIntervals = static_cast<std::size_t>(warmup);
        return value.isObject() && target.intervalS > 0 &&
               (target.latencyAvgMs.empty() || target.latencyAvgMs.size() == target.tps.size());
    }
};

/// Percentiles that come without their histogram are kept as plain figures.
void readLatency(Reader& reader, const QJsonObject& object, Run& run) {
    const QJsonObject latency = object["latency_ms"].toObject();
    if (latency.contains("histogram")) {
        reader.field(latency, "histogram", run.latency);
        return;
    }

    std::map<QString, double> figures;
    reader.field(object, "latency_ms", figures);
    for (const auto& [key, value] : figures) {
        run.metrics[(key.startsWith(u'p') ? key : "latency_" + key) + "_ms"] = value;
    }
}

void readProvenance(Reader& reader, const QJsonObject& object, Provenance& provenance) {
    reader.field(object, "sources", provenance.sources);
    reader.field(object, "credit", provenance.credit);
    reader.field(object, "date", provenance.date);
    reader.field(object, "command", provenance.command);
    reader.field(object, "setup_commands", provenance.setupCommands);
    reader.field(object, "setup_sql", provenance.setupSql);
    reader.field(object, "setup_id", provenance.setupId);
    reader.field(object, "environment", provenance.environment);
    reader.field(object, "scripts", provenance.scripts);
    reader.field(object, "settings", provenance.settings);
    reader.field(object, "facts", provenance.facts);
}

} // namespace

Result<Run> runFromJson(const QJsonObject& object) {
    Reader reader;
    Run run;
    reader.field(object, "note", run.note);
    reader.field(object, "excluded", run.excluded);
    reader.field(object, "profiled", run.profiled);
    reader.field(object, "profile", run.profile);
    reader.field(object, "sequential", run.sequential);
    reader.field(object, "origin", run.origin);
    reader.field(object, "params", run.params);
    reader.field(object, "derived_params", run.derivedKeys);
    reader.field(object, "design", run.roles);
    reader.field(object, "declared_warmup_s", run.declaredWarmupS);
    reader.field(object, "transactions", run.transactions);
    reader.field(object, "failed", run.failed);
    reader.field(object, "skipped", run.skipped);
    reader.field(object, "retried", run.retried);
    reader.field(object, "tps", run.tps);
    reader.field(object, "latency_avg_ms", run.latencyAvgMs);
    reader.field(object, "latency_stddev_ms", run.latencyStddevMs);
    reader.field(object, "metrics", run.metrics);
    reader.field(object, "statements", run.statements);
    readLatency(reader, object, run);
    reader.field(object, "timeline", run.timeline);
    if (!run.timeline) {
        reader.field(object, "per_second", run.statedSummary);
    }
    reader.field(object, "per_script", run.perScript);
    reader.field(object, "checkpoints", run.checkpoints);
    reader.field(object, "activities", run.activities);
    reader.field(object, "waits", run.waits);
    reader.field(object, "warnings", run.warnings);
    reader.field(object, "failure", run.failure);
    reader.field(object, "job", run.job);
    reader.field(object, "pair", run.pair);
    readProvenance(reader, object, run.provenance);
    if (run.origin == Origin::Measured && factOf(run, fact::storage) == originKey(Origin::Emulated)) {
        run.origin = Origin::Emulated;
    }

    // A name that the parameters give anyway is not the user's, and goes on following them.
    QString name;
    reader.field(object, "name", name);
    if (name != displayName(run)) {
        run.name = name;
    }
    forgetDerivedParams(run);

    if (reader.wrongKey) {
        return badInput(fill(Tr::tr("the value of \"%1\" is not what a run holds there"), *reader.wrongKey));
    }
    return run;
}

} // namespace benchscope
