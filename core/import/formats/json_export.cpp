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
        const QJsonObject object = item.toObject();
        auto run = object.isEmpty() ? badInput(Tr::tr("it is empty or no object")) : runFromJson(object);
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
