#include "core/import/evidence/recording.h"

#include "core/data/run_json.h"
#include "core/data/text.h"
#include "core/formats/time_zones.h"
#include "core/import/source/limits.h"

#include <QCborArray>
#include <QCborMap>
#include <QCryptographicHash>
#include <QtEndian>

#include <zstd.h>

namespace benchscope::reading {

namespace {

QByteArray packedNumbers(std::vector<double> numbers) {
    const std::size_t bytes = numbers.size() * sizeof(double);
    qToLittleEndian<quint64>(numbers.data(), std::ssize(numbers), numbers.data());

    QByteArray packed(static_cast<qsizetype>(ZSTD_compressBound(bytes)), Qt::Uninitialized);
    const std::size_t size = ZSTD_compress(packed.data(), packed.size(), numbers.data(), bytes, 1);
    return packed.left(ZSTD_isError(size) != 0 ? 0 : static_cast<qsizetype>(size));
}

/// Empty if they are damaged.
std::vector<double> unpackedNumbers(const QByteArray& packed) {
    const auto bytes = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (bytes % sizeof(double) != 0 || bytes / sizeof(double) > limit::samples) {
        return {};
    }

    std::vector<double> numbers(bytes / sizeof(double));
    if (ZSTD_decompress(numbers.data(), bytes, packed.data(), packed.size()) != bytes) {
        return {};
    }
    qFromLittleEndian<quint64>(numbers.data(), std::ssize(numbers), numbers.data());
    return numbers;
}

QCborMap seriesCbor(const SampleSeries& series) {
    QCborMap lanes;
    for (const auto& [name, values] : series.lanes) {
        lanes[name] = packedNumbers(values);
    }
    return {{"times", packedNumbers(series.times)}, {"lanes", lanes}};
}

std::optional<SampleSeries> seriesFrom(const QCborValue& stored) {
    SampleSeries series{.times = unpackedNumbers(stored["times"].toByteArray())};
    bool isSound = !series.times.empty();
    for (const auto& [name, packed] : stored["lanes"].toMap()) {
        const std::vector<double>& values = series.lanes[name.toString()] = unpackedNumbers(packed.toByteArray());
        isSound = isSound && values.size() == series.times.size();
    }
    return isSound ? std::optional(std::move(series)) : std::nullopt;
}

} // namespace

std::pair<double, double> Recording::span() const {
    std::pair<double, double> all{HUGE_VAL, -HUGE_VAL};
    const auto cover = [&](double first, double last) {
        all = {std::min(all.first, first), std::max(all.second, last)};
    };
    for (const ServerEvent& event : events) {
        cover(event.span->first, event.span->second);
    }
    for (const SampleSeries& sampled : series) {
        cover(sampled.times.front() - stepS, sampled.times.back());
    }
    return all;
}

/// Events and warnings are spelt as a run spells them.
QByteArray Recording::toBytes() const {
    Run carrier{.warnings = warnings};
    QCborArray until;
    QCborArray activitiesUntil;
    for (const ServerEvent& event : events) {
        if (const auto* checkpoint = std::get_if<Checkpoint>(&event.what)) {
            carrier.checkpoints.push_back(*checkpoint);
            until.append(event.span->second);
        } else {
            carrier.activities.push_back(std::get<Activity>(event.what));
            activitiesUntil.append(event.span->second);
        }
    }

    for (const QCborValue end : std::as_const(activitiesUntil)) {
        until.append(end);
    }

    QCborArray allSeries;
    for (const SampleSeries& sampled : series) {
        allSeries.append(seriesCbor(sampled));
    }

    const QCborMap map{{"path", path},
                       {"zone", zone},
                       {"day_first_shift_s", dayFirstShiftS},
                       {"events", QCborMap::fromJsonObject(toJson(carrier))},
                       {"until", until},
                       {"step_s", stepS},
                       {"series", allSeries}};
    return map.toCborValue().toCbor();
}

std::optional<Recording> Recording::fromBytes(const QString& identity, const QByteArray& bytes) {
    const QCborValue stored = QCborValue::fromCbor(bytes);
    const Result<Run> carrier = runFromJson(stored["events"].toMap().toJsonObject());
    if (!stored.isMap() || !carrier) {
        return std::nullopt;
    }

    Recording recording{.path = stored["path"].toString(),
                        .identity = identity,
                        .zone = stored["zone"].toString(),
                        .dayFirstShiftS = stored["day_first_shift_s"].toDouble(),
                        .stepS = stored["step_s"].toDouble(),
                        .warnings = carrier->warnings};

    const QCborArray until = stored["until"].toArray();
    const auto addEvent = [&](const auto& event) {
        const double start = std::optional<double>(event.startEpoch).value_or(0);
        const double end = until.at(std::ssize(recording.events)).toDouble();
        recording.events.push_back({event, std::pair(start, end), recording.zone});
    };
    std::ranges::for_each(carrier->checkpoints, addEvent);
    std::ranges::for_each(carrier->activities, addEvent);

    for (const QCborValue item : stored["series"].toArray()) {
        auto series = seriesFrom(item);
        if (!series) {
            return std::nullopt;
        }
        recording.series.push_back(std::move(*series));
    }
    return recording.events.empty() && recording.series.empty() ? std::nullopt : std::optional(std::move(recording));
}

std::vector<Recording> recordingsOf(const QString& path, std::span<const ServerEvent> events) {
    std::map<QString, std::vector<ServerEvent>> byZone;
    for (const ServerEvent& event : events) {
        if (!event.span) {
            continue;
        }
        const std::vector<int> offsets = utcOffsetsOf(event.zone);
        const bool isClear = offsets.size() == 1;
        byZone[isClear ? "UTC" : event.zone].push_back(event.inUnixTime(isClear ? offsets.front() : 0));
    }

    std::vector<Recording> recordings;
    for (auto& [zone, ofZone] : byZone) {
        const QString start = fill("%1 %2", exactNumber(ofZone.front().span->first), ofZone.front().what.index());
        recordings.push_back({.path = path, .identity = identityOf(start), .zone = zone, .events = std::move(ofZone)});
    }
    return recordings;
}

QString identityOf(const QString& start) {
    return QCryptographicHash::hash(start.toUtf8(), QCryptographicHash::Sha256).left(16).toHex();
}

} // namespace benchscope::reading
