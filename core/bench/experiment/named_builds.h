#pragma once

#include "core/bench/experiment/document.h"

namespace benchscope::bench {

/// The keys of a recipe, both outside all tables and under a build's name.
inline const QString sourceKey = QStringLiteral("source");
inline const QString revKey = QStringLiteral("rev");
inline const QString patchesKey = QStringLiteral("patches");
inline const QString cflagsKey = QStringLiteral("cflags");
inline const QStringList recipeKeys{sourceKey, revKey, patchesKey, cflagsKey};

/// Whether it is one of those, in either place.
[[nodiscard]] bool isRecipeKey(const QString& key);

/// The builds that these entries name, each in place of earlier ones with its key. They are those of `[builds]`, or
/// those that follow from a recipe outside all tables: `base` and `patched`, or one for each revision.
[[nodiscard]] Result<std::vector<NamedBuild>> readBuilds(const std::vector<Entry>& entries);

/// By `recipeKeys`, as far as they are set.
using RecipeValues = std::vector<std::pair<QString, QStringList>>;
[[nodiscard]] RecipeValues recipeValues(const Recipe& recipe);

} // namespace benchscope::bench
