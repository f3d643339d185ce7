#include "core/import/group/merge.h"

#include "core/data/keys.h"
#include "core/formats/pgbench_output.h"
#include "core/import/source/warnings.h"

#include <cmath>

namespace benchscope::reading {

namespace {

template <typename T>
void addTo(std::optional<T>& sum, const std::optional<T>& more) {
    sum = sum && more ? std::optional(*sum + *more) : std::nullopt;
}

void addLatencies(Run& run, const Run& other) {
    const auto own = static_cast<double>(run.transactions.value_or(0));
    const double share = own / std::max(1.0, own + static_cast<double>(other.transactions.value_or(0)));
    const auto mean = [&](std::optional<double> left, std::optional<double> right) {
        return left && right ? std::optional(*left * share + *right * (1 - share)) : std::nullopt;
    };

    const auto meanSquare = [](const Run& of) {
        return of.latencyAvgMs && of.latencyStddevMs
                   ? std::optional(std::pow(*of.latencyAvgMs, 2) + std::pow(*of.latencyStddevMs, 2))
                   : std::nullopt;
    };

    const auto squares = mean(meanSquare(run), meanSquare(other));
    run.latencyAvgMs = mean(run.latencyAvgMs, other.latencyAvgMs);
    run.latencyStddevMs =
        squares ? std::optional(std::sqrt(std::max(0.0, *squares - std::pow(*run.latencyAvgMs, 2)))) : std::nullopt;
    if (!std::ranges::equal(run.statements, other.statements, {}, &Statement::sql, &Statement::sql)) {
        run.statements.clear();
    }

    for (std::size_t index = 0; index < run.statements.size(); ++index) {
        run.statements[index].latencyMs = mean(run.statements[index].latencyMs, other.statements[index].latencyMs);
    }
}

} // namespace

void addSummary(Run& run, const Run& other) {
    addLatencies(run, other);
    addTo(run.transactions, other.transactions);
    addTo(run.failed, other.failed);
    addTo(run.skipped, other.skipped);
    addTo(run.retried, other.retried);
    addTo(run.tps, other.tps);
    addScripts(run.perScript, other.perScript);
    for (const QString& key : {param::clients, param::threads, param::rate}) {
        auto sum = numberParam(run.params, key);
        addTo(sum, numberParam(other.params, key));
        if (sum) {
            run.params[key] = *sum;
        } else {
            run.params.erase(key);
        }
    }

    run.metrics.erase(metric::lagAvgMs);
    warn(run.warnings, other.warnings);
    run.detail = std::make_shared<RunDetail>(RunDetail{.output = run.detail->output + u'\n' + other.detail->output});
}

} // namespace benchscope::reading
