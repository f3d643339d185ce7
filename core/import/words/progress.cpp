#include "core/import/words/progress.h"

#include "core/import/source/limits.h"
#include "core/import/words/numbers.h"
#include "core/import/words/pattern.h"

#include <cmath>
#include <map>

namespace benchscope::reading {

namespace {

bool isUnixTime(double time) {
    return time > 1e8;
}

/// The commonest step between lines; of equally common ones, the shortest.
double intervalOf(std::span<const RateReport> lines, std::optional<double> asked) {
    std::map<double, int> steps;
    for (std::size_t index = 1; index < lines.size(); ++index) {
        if (const double step = std::round(lines[index].time - lines[index - 1].time); step >= 1) {
            ++steps[step];
        }
    }

    if (asked >= 1 && (steps.empty() || steps.contains(*asked))) {
        return *asked;
    }

    if (const double first = std::round(lines.front().time); !isUnixTime(first) && first >= 1) {
        ++steps[first];
    }
    return steps.empty() ? 1 : std::ranges::max_element(steps, {}, [](const auto& step) { return step.second; })->first;
}

RateReport withoutSkipped(RateReport line, double intervalS) {
    const double succeeded = std::max(0.0, line.tps - line.skipped / intervalS);
    // Skipped transactions went into the mean with no latency.
    line.latencyMs =
        line.latencyMs && succeeded > 0 ? std::optional(*line.latencyMs * line.tps / succeeded) : std::nullopt;
    line.tps = succeeded;
    return line;
}

} // namespace

std::vector<RateReport> progressIn(const QString& text, qint64 line) {
    static const QRegularExpression pattern =
        anyCase(QString(R"(progress:\s*(\d[\d.,]*)\s*s[,;]\s*(#)\s*tps(?:[,;]\s*lat(?:ency)?\s+(#|-?nan)\s*ms)?)"
                        R"((?:(?:(?!progress).){0,80}?\b(\d+) skipped)?)")
                    .replace(u'#', numberPattern()));
    std::vector<RateReport> found;
    for (const auto& match : pattern.globalMatch(text)) {
        const auto time = parseNumber(match.capturedView(1));
        const auto tps = parseNumber(match.capturedView(2));
        if (time && tps >= 0) {
            // pgbench writes one decimal for the rate and three for the latency, so the rate shows which mark it is.
            const DecimalMark mark = provenMark(match.capturedView(2)).value_or(DecimalMark::Point);
            const auto latency = parseNumber(match.capturedView(3), mark);
            found.push_back(
                {*time, *tps, tps > 0 && latency > 0 ? latency : std::nullopt, match.capturedView(4).toDouble(), line});
        }
    }
    return found;
}

Result<Timeline> timelineOf(std::span<const RateReport> lines, const ProgressOptions& options) {
    const double step = intervalOf(lines, options.intervalS);
    const bool hasClock = isUnixTime(lines.front().time);
    const double origin = hasClock ? lines.front().time : 0;
    // A line is never early. Times are printed to 0.1 s, and the first Unix time may itself be a little late.
    const auto slotOf = [&](double time) { return std::floor((time - origin + (hasClock ? step / 4 : 0.06)) / step); };
    const double first = slotOf(lines.front().time);
    Timeline timeline{.startEpoch = hasClock ? std::optional(origin - step) : std::nullopt,
                      .offsetS = hasClock ? 0 : std::max(0.0, first - 1) * step,
                      .intervalS = step};

    qint64 previousLine = 0;
    for (const RateReport& written : lines) {
        if (written.time - lines.front().time > limit::spanS) {
            return spanTooLong(written.line);
        }

        const RateReport line = options.countsSkipped ? withoutSkipped(written, step) : written;
        const double slot = slotOf(line.time);
        const auto length = static_cast<std::size_t>(slot - first) + 1;
        // A line that comes late, right after the one before, gives the rate of all the intervals since.
        const bool late = line.time - origin - slot * step > 0.15 && line.line <= previousLine + 1;
        previousLine = line.line;
        if (length <= timeline.tps.size()) {
            continue;
        }

        if (!late) {
            timeline.tps.resize(length - 1);
            timeline.latencyAvgMs.resize(length - 1);
        }
        timeline.tps.resize(length, line.tps);
        timeline.latencyAvgMs.resize(length, line.latencyMs);
    }
    return timeline;
}

Result<Timeline> timelineOfWindows(std::vector<RateReport> windows) {
    std::vector<RateReport> fromZero = windows;
    for (RateReport& window : fromZero) {
        window.time -= windows.front().time;
    }

    const double step = intervalOf(fromZero, std::nullopt);
    for (RateReport& window : windows) {
        window.time += step;
    }
    return timelineOf(windows, {.intervalS = step});
}

} // namespace benchscope::reading
