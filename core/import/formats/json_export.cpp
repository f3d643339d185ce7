#include "core/data/metrics.h"
#include "core/data/run_json.h"
#include "core/data/text.h"
#include "core/data/warnings.h"
#include "core/import/formats/formats.h"
#include "core/import/source/limits.h"
#include "core/import/words/lines.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace benchscope::reading {

namespace {

Result<void> readLanes(const QJsonObject& lanes, Run& run) {
    if (lanes.isEmpty()) {
        return {};
    }

    RunDetail detail;
    for (auto lane = lanes.begin(); lane != lanes.end(); ++lane) {
        Track& track = detail.lanes[lane.key()];
        bool isSound = true;
        for (const QJsonValue value : lane->toArray()) {
            track.push_back(value.isDouble() ? std::optional(value.toDouble()) : std::nullopt);
            isSound = isSound && (value.isDouble() || value.isNull());
        }
        if (!isSound || !run.timeline || track.size() != run.timeline->tps.size()) {
            return badInput(fill(Tr::tr("the value of \"%1\" is not what a run holds there"), lane.key()));
        }
    }
    run.detail = std::make_shared<RunDetail>(std::move(detail));
    return {};
}

Result<Run> exportedRun(const QJsonObject& object) {
    if (object.isEmpty()) {
        return badInput(Tr::tr("it is empty or no object"));
    }

    Run run = TRY(runFromJson(object));
    TRY(readLanes(object["lanes"].toObject(), run));
    return run;
}

} // namespace

std::optional<Result<Evidence>> readJsonExport(const Content& content) {
    static const QRegularExpression start(R"re(^\s*\{\s*"(?:runs|findings|points|designs|answers|left_out)"\s*:)re");
    if (!decoded(content.head).contains(start)) {
        return std::nullopt;
    }

    const QJsonObject document = TRY(readJsonObject(content.stream));
    const QJsonArray items = document["runs"].toArray();
    if (static_cast<std::size_t>(items.size()) > limit::runs) {
        return tooManyRuns();
    }

    Evidence evidence;
    bool hasResult = false;
    for (const QJsonValue item : items) {
        auto run = exportedRun(item.toObject());
        if (!run) {
            return badInput(fill(Tr::tr("run %1: %2"), evidence.runs.size() + 1, run.error().cause));
        }

        std::erase_if(run->warnings, isOnValidity);
        hasResult = hasResult || run->failure || run->timeline || run->statedSummary ||
                    !availableMetrics(RunRefs{&*run}).isEmpty();
        evidence.runs.push_back({.kind = Candidate::Kind::Export, .run = std::move(*run), .source = content.source});
    }

    // Other programs have a list of runs too.
    if (!hasResult) {
        return badInput(Tr::tr("the JSON holds no runs"));
    }
    return evidence;
}

} // namespace benchscope::reading
