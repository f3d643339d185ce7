#pragma once

#include "core/charts/chart_spec.h"

namespace benchscope {

/// Gives nothing if the runs cannot answer its question.
using CardsOfRuns = std::function<std::optional<Figure>(const Runs&)>;

/// The cards of the user's runs, or else those of the published partition sweep, with a caveat that says so.
[[nodiscard]] Result<Figure> ownOrPublishedCards(const Runs& own, const CardsOfRuns& cardsOf);

} // namespace benchscope
