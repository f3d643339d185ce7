#include "core/store/detail_codec.h"

#include "core/data/run_json.h"

#include <QCborArray>
#include <QCborMap>

namespace benchscope {
namespace {

QCborMap encodeTracks(const std::map<QString, Track>& tracks) {
    QCborMap map;
    for (const auto& [name, track] : tracks) {
        map[name] = QCborArray::fromJsonArray(toJson(track));
    }
    return map;
}

std::map<QString, Track> decodeTracks(const QCborMap& map) {
    std::map<QString, Track> tracks;
    for (const auto& [name, values] : map) {
        Track& track = tracks[name.toString()];
        for (const QCborValue value : values.toArray()) {
            track.push_back(value.isNull() ? std::nullopt : std::optional(value.toDouble()));
        }
    }
    return tracks;
}

} // namespace

QByteArray encodeDetail(const RunDetail& detail) {
    QCborArray latency;
    for (const LatencyHistogram& histogram : detail.latency) {
        latency.append(histogram.toBytes());
    }
    const QCborMap map{{"latency", latency},
                       {"waits", encodeTracks(detail.waits)},
                       {"resources", encodeTracks(detail.lanes)},
                       {"output", detail.output}};
    constexpr int fastestLevel = 1;
    return qCompress(map.toCborValue().toCbor(), fastestLevel);
}

std::optional<RunDetail> decodeDetail(const QByteArray& bytes) {
    const QCborValue value = QCborValue::fromCbor(qUncompress(bytes));
    if (!value.isMap()) {
        return std::nullopt;
    }

    RunDetail detail{.waits = decodeTracks(value["waits"].toMap()),
                     .lanes = decodeTracks(value["resources"].toMap()),
                     .output = value["output"].toString()};
    for (const QCborValue packed : value["latency"].toArray()) {
        auto histogram = LatencyHistogram::fromBytes(packed.toByteArray());
        if (!histogram) {
            return std::nullopt;
        }
        detail.latency.push_back(std::move(*histogram));
    }
    return detail;
}

} // namespace benchscope
