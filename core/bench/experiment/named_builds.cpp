#include "core/bench/experiment/named_builds.h"

#include "core/bench/experiment/values.h"
#include "core/data/grouping.h"
#include "core/data/text.h"

namespace benchscope::bench {
namespace {

/// By `recipeKeys`.
using RecipeEntries = std::map<QString, Entry>;

/// Empty for a key outside `[builds]`.
QString buildOfKey(const QString& key) {
    const QString rest = key.startsWith(buildsPrefix) ? key.mid(buildsPrefix.size()) : QString();
    return isRecipeKey(key) ? rest.section(u'.', 0, -2) : rest;
}

/// Without its revision.
Result<Recipe> readRecipe(const RecipeEntries& entries) {
    if (!entries.contains(sourceKey)) {
        const Entry& any = entries.begin()->second;
        return any.place.refuse(fill(Tr::tr("%1 needs a source: the folder of a git clone of PostgreSQL"), any.key));
    }

    const Entry& source = entries.at(sourceKey);
    const QString repository = TRY(textValue(source));
    Recipe recipe{.repository = resolvedPath(repository, source.place)};
    if (const auto cflags = entries.find(cflagsKey); cflags != entries.end()) {
        recipe.cflags = TRY(textValue(cflags->second));
    }
    if (const auto patches = entries.find(patchesKey); patches != entries.end()) {
        for (const QString& patch : patches->second.values) {
            recipe.patches << resolvedPath(patch, patches->second.place);
        }
    }
    return recipe;
}

Result<NamedBuild> readNamedBuild(const std::vector<Entry>& entries) {
    const Entry& last = entries.back();
    NamedBuild build{.name = buildOfKey(last.key)};
    if (!isRecipeKey(last.key)) {
        const QString folder = TRY(textValue(last));
        build.folder = resolvedPath(folder, last.place);
        return build;
    }

    RecipeEntries parts;
    for (const Entry& entry : entries) {
        if (isRecipeKey(entry.key)) {
            parts.insert_or_assign(entry.key.section(u'.', -1), entry);
        }
    }
    build.recipe = TRY(readRecipe(parts));
    if (const auto rev = parts.find(revKey); rev != parts.end()) {
        build.recipe->rev = TRY(textValue(rev->second));
    }
    return build;
}

Result<std::vector<NamedBuild>> buildsOfRecipe(const RecipeEntries& entries) {
    Recipe recipe = TRY(readRecipe(entries));
    const auto given = entries.find(revKey);
    const QStringList revs =
        given == entries.end() || given->second.values.isEmpty() ? QStringList{recipe.rev} : given->second.values;
    if (revs.size() > 1 && !recipe.patches.isEmpty()) {
        return given->second.place.refuse(Tr::tr("patches go onto one revision; name other builds under [builds]"));
    }

    std::vector<NamedBuild> builds;
    for (const QString& rev : revs) {
        recipe.rev = rev;
        builds.push_back({.name = rev, .recipe = recipe});
    }
    if (!recipe.patches.isEmpty()) {
        builds.front().name = "base";
        builds.front().recipe->patches.clear();
        builds.push_back({.name = "patched", .recipe = recipe});
    }
    return builds;
}

/// A typo in a recipe's key would otherwise name a build of its own.
Result<void> checkIsNoTypo(const NamedBuild& build, const std::vector<NamedBuild>& all, const Place& place) {
    const QString owner = build.name.section(u'.', 0, -2);
    const auto isOwner = [&](const NamedBuild& other) { return other.recipe && other.name == owner; };
    if (!build.recipe && std::ranges::any_of(all, isOwner)) {
        return place.refuse(unknownName(Tr::tr("a build has no key \"%1\""), build.name.section(u'.', -1), recipeKeys));
    }
    return {};
}

} // namespace

bool isRecipeKey(const QString& key) {
    const bool isOfBuild = key.startsWith(buildsPrefix) && key.count(u'.') > 1;
    return recipeKeys.contains(isOfBuild ? key.section(u'.', -1) : key);
}

Result<std::vector<NamedBuild>> readBuilds(const std::vector<Entry>& entries) {
    RecipeEntries recipe;
    std::vector<Entry> named;
    for (const Entry& entry : entries) {
        if (recipeKeys.contains(entry.key)) {
            recipe.insert_or_assign(entry.key, entry);
        } else {
            named.push_back(entry);
        }
    }

    // A source from the command line has no line, and stands in place of the file's builds.
    if (recipe.contains(sourceKey) && recipe.at(sourceKey).place.line && !named.empty()) {
        return named.front().place.refuse(Tr::tr("an experiment has a source or [builds], not both"));
    }
    if (!recipe.empty()) {
        return buildsOfRecipe(recipe);
    }

    const auto ofBuilds = groupedBy(named, [](const Entry& entry) { return buildOfKey(entry.key); });
    std::vector<NamedBuild> builds;
    for (const std::vector<Entry>& own : ofBuilds) {
        NamedBuild build = TRY(readNamedBuild(own));
        builds.push_back(std::move(build));
    }
    for (std::size_t index = 0; index < builds.size(); ++index) {
        TRY(checkIsNoTypo(builds[index], builds, ofBuilds[index].back().place));
    }
    return builds;
}

RecipeValues recipeValues(const Recipe& recipe) {
    RecipeValues values{{sourceKey, {recipe.repository}},
                        {revKey, {recipe.rev}},
                        {patchesKey, recipe.patches},
                        {cflagsKey, {recipe.cflags}}};
    std::erase_if(values, [](const auto& entry) { return entry.second.value(0).isEmpty(); });
    return values;
}

} // namespace benchscope::bench
