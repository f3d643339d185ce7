#pragma once

#include <map>
#include <ranges>
#include <vector>

namespace benchscope {

/// Copies of the items, with those of equal keys together. Groups and items keep the order in which they came.
template <std::ranges::range Items, typename KeyOf>
[[nodiscard]] auto groupedBy(const Items& items, KeyOf keyOf) {
    using Item = std::ranges::range_value_t<Items>;
    std::map<std::decay_t<std::invoke_result_t<KeyOf, const Item&>>, std::size_t> indexes;
    std::vector<std::vector<Item>> groups;
    for (const Item& item : items) {
        const auto [entry, isNew] = indexes.try_emplace(keyOf(item), groups.size());
        if (isNew) {
            groups.emplace_back();
        }
        groups[entry->second].push_back(item);
    }
    return groups;
}

} // namespace benchscope
