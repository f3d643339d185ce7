#include "core/data/run_json.h"
#include "core/data/warnings.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace benchscope {
namespace {

template <typename T>
void put(QJsonObject& object, const QString& key, const std::optional<T>& value) {
    if (value) {
        object[key] = *value;
    }
}

/// For a text, list or object, which is absent when empty.
template <typename T>
void putFilled(QJsonObject& object, const QString& key, const T& value) {
    if (!value.isEmpty()) {
        object[key] = value;
    }
}

template <typename T>
QJsonObject objectOf(const std::map<QString, T>& values) {
    QJsonObject object;
    for (const auto& [key, value] : values) {
        object[key] = value;
    }
    return object;
}

template <typename T, typename Convert>
QJsonArray arrayOf(const std::vector<T>& items, Convert convert) {
    QJsonArray array;
    for (const T& item : items) {
        array.append(convert(item));
    }
    return array;
}

QJsonObject statementJson(const Statement& statement) {
    QJsonObject object{{"sql", statement.sql}};
    put(object, "latency_ms", statement.latencyMs);
    return object;
}

QJsonObject checkpointJson(const Checkpoint& checkpoint) {
    QJsonObject object;
    put(object, "start_epoch", checkpoint.startEpoch);
    put(object, "end_epoch", checkpoint.endEpoch);
    put(object, "buffers", checkpoint.buffers);
    put(object, "write_s", checkpoint.writeS);
    put(object, "sync_s", checkpoint.syncS);
    put(object, "total_s", checkpoint.totalS);
    return object;
}

QJsonObject latencyJson(const LatencyHistogram& histogram) {
    if (histogram.moments().count == 0) {
        return {};
    }

    QJsonObject object{{"histogram", QString::fromLatin1(histogram.toBytes().toBase64())}};
    put(object, "min", histogram.percentileMs(0));
    put(object, "mean", histogram.moments().meanMs());
    for (const double percent : {50.0, 90.0, 95.0, 99.0, 99.9, 99.99}) {
        put(object, u'p' + QString::number(percent), histogram.percentileMs(percent));
    }
    put(object, "max", histogram.percentileMs(100));
    return object;
}

QJsonObject activityJson(const Activity& activity) {
    QJsonObject object{{"kind", activity.kind == Activity::Kind::Vacuum ? "vacuum" : "lock_wait"},
                       {"start_epoch", activity.startEpoch}};
    put(object, "end_epoch", activity.endEpoch);
    putFilled(object, "subject", activity.subject);
    return object;
}

QJsonObject timelineJson(const Timeline& timeline) {
    QJsonObject object{
        {"interval_s", timeline.intervalS},     {"offset_s", timeline.offsetS},
        {"tps", toJson(timeline.tps)},          {"partial_first", timeline.partialFirst},
        {"partial_last", timeline.partialLast}, {"warmup_intervals", static_cast<qint64>(timeline.warmupIntervals)}};
    put(object, "start_epoch", timeline.startEpoch);
    putFilled(object, "latency_avg_ms", toJson(timeline.latencyAvgMs));
    return object;
}

QJsonValue valueJson(const ParamValue& value) {
    return std::visit([](const auto& held) { return QJsonValue(held); }, value);
}

QJsonObject reasonJson(const Warning& warning) {
    QJsonObject object{{"reason", reasonKey(warning.reason)}};
    putFilled(object, "figures", arrayOf(warning.figures, valueJson));
    return object;
}

QJsonObject warningJson(const std::vector<Warning>& ofOneCode) {
    return {{"code", ofOneCode.front().code}, {"reasons", arrayOf(ofOneCode, reasonJson)}};
}

QJsonObject rolesJson(const Roles& roles) {
    QJsonObject better;
    for (const auto& [metric, direction] : roles.better) {
        better[metric] = direction == Better::Higher ? "higher" : "lower";
    }

    QJsonObject object;
    putFilled(object, "by", roles.by);
    putFilled(object, "baseline", roles.baseline);
    putFilled(object, "x", roles.x);
    putFilled(object, "better", better);
    return object;
}

QJsonObject profileJson(const ProfileFacts& facts) {
    QJsonObject object{{"samples", facts.samples}, {"period", facts.period}, {"unit", facts.unit}};
    put(object, "transactions", facts.transactions);
    return object;
}

void putProvenance(QJsonObject& object, const Provenance& provenance) {
    putFilled(object, "sources", QJsonArray::fromStringList(provenance.sources));
    putFilled(object, "credit", provenance.credit);
    putFilled(object, "date", provenance.date);
    putFilled(object, "command", QJsonArray::fromStringList(provenance.command));
    putFilled(object, "setup_commands", arrayOf(provenance.setupCommands, QJsonArray::fromStringList));
    putFilled(object, "setup_sql", provenance.setupSql);
    putFilled(object, "setup_id", provenance.setupId);
    putFilled(object, "environment", QJsonArray::fromStringList(provenance.environment));
    putFilled(object, "scripts", arrayOf(provenance.scripts, [](const Script& script) {
                  return QJsonObject{{"name", script.name}, {"text", script.text}};
              }));
    putFilled(object, "settings", objectOf(provenance.settings));
    putFilled(object, "facts", objectOf(provenance.facts));
}

} // namespace

QJsonObject toJson(const Params& params) {
    QJsonObject object;
    for (const auto& [key, value] : params) {
        object[key] = valueJson(value);
    }
    return object;
}

QJsonObject toJson(const TpsSummary& summary) {
    QJsonObject object{{"mean", summary.mean},     {"stddev", summary.stddev}, {"min", summary.min}, {"q1", summary.q1},
                       {"median", summary.median}, {"q3", summary.q3},         {"max", summary.max}};
    put(object, "stall_tps", summary.stallTps);
    put(object, "stall_share", summary.stallShare);
    return object;
}

QJsonArray toJson(const Track& track) {
    return arrayOf(track, [](const std::optional<double>& value) { return value ? QJsonValue(*value) : QJsonValue(); });
}

QJsonObject toJson(const ScriptFigures& script) {
    QJsonObject object;
    putFilled(object, "name", script.name);
    put(object, "transactions", script.transactions);
    put(object, "tps", script.tps);
    put(object, "latency_avg_ms", script.latencyAvgMs);
    if (script.latency) {
        putFilled(object, "latency_ms", latencyJson(*script.latency));
    }
    return object;
}

QJsonObject toJson(const Run& run) {
    QJsonObject object{{"name", displayName(run)}, {"origin", originKey(run.origin)}, {"params", toJson(run.params)}};
    putFilled(object, "derived_params", QJsonArray::fromStringList(run.derivedKeys));
    putFilled(object, "design", rolesJson(run.roles));
    put(object, "declared_warmup_s", run.declaredWarmupS);
    putFilled(object, "note", run.note);
    if (run.excluded) {
        object["excluded"] = true;
    }
    if (run.profiled) {
        object["profiled"] = true;
    }

    put(object, "transactions", run.transactions);
    put(object, "failed", run.failed);
    put(object, "skipped", run.skipped);
    put(object, "retried", run.retried);
    put(object, "tps", run.tps);
    put(object, "latency_avg_ms", run.latencyAvgMs);
    put(object, "latency_stddev_ms", run.latencyStddevMs);
    putFilled(object, "metrics", objectOf(run.metrics));
    putFilled(object, "statements", arrayOf(run.statements, statementJson));
    if (run.latency) {
        putFilled(object, "latency_ms", latencyJson(*run.latency));
    }

    if (run.timeline) {
        object["timeline"] = timelineJson(*run.timeline);
    } else if (run.statedSummary) {
        object["per_second"] = toJson(*run.statedSummary);
    }

    putFilled(object, "per_script", arrayOf(run.perScript, [](const ScriptFigures& one) { return toJson(one); }));
    putFilled(object, "checkpoints", arrayOf(run.checkpoints, checkpointJson));
    putFilled(object, "activities", arrayOf(run.activities, activityJson));
    putFilled(object, "waits", objectOf(run.waits));
    if (run.profile) {
        object["profile"] = profileJson(*run.profile);
    }
    putFilled(object, "warnings", arrayOf(byCode(run.warnings), warningJson));
    put(object, "failure", run.failure);
    putFilled(object, "job", run.job);
    putFilled(object, "pair", run.pair);
    if (run.sequential) {
        object["sequential"] = true;
    }
    putProvenance(object, run.provenance);
    return object;
}

QString fingerprint(const Run& run) {
    QJsonObject object = toJson(run);
    QJsonObject params = object["params"].toObject();
    for (const QString& key : run.derivedKeys) {
        params.remove(key);
    }
    object["params"] = params;

    // A key that imported runs gain must be listed here, or the runs of older studies look new.
    for (const char* label : {"name", "note", "excluded", "sources", "warnings", "derived_params", "design",
                              "declared_warmup_s", "environment", "per_script", "activities"}) {
        object.remove(label);
    }
    const QByteArray text = QJsonDocument(object).toJson(QJsonDocument::Compact);
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex();
}

} // namespace benchscope
