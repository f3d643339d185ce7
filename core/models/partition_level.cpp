#include "core/models/partition_level.h"

#include "core/data/text.h"
#include "core/models/locks.h"

#include <algorithm>

namespace benchscope {
namespace {

/// A child other than the default, as it was written.
struct Written {
    QString text;
    std::size_t position;
};

tl::unexpected<Error> overlap(const QString& first, const QString& second) {
    return badInput(fill(Tr::tr("the bounds \"%1\" and \"%2\" overlap"), first, second));
}

Result<RangeBounds> parseRanges(const std::vector<Written>& children) {
    std::vector<std::pair<KeyRange, const Written*>> ranges;
    for (const Written& child : children) {
        auto range = TRY(parseKeyRange(child.text));
        if (!ranges.empty() && range.lower.size() != ranges.front().first.lower.size()) {
            return badInput(fill(Tr::tr("the ranges %1 and %2 differ in their number of columns"),
                                 children.front().text, child.text));
        }
        ranges.emplace_back(std::move(range), &child);
    }
    std::ranges::sort(ranges, [](const auto& a, const auto& b) { return a.first.lower < b.first.lower; });

    RangeBounds result;
    const Written* previous = nullptr;
    for (const auto& [range, child] : ranges) {
        if (previous && range.lower < result.bounds.back()) {
            return overlap(previous->text, child->text);
        }
        if (!previous || range.lower != result.bounds.back()) {
            result.bounds.push_back(range.lower);
            result.slotChildren.emplace_back();
        }
        result.bounds.push_back(range.upper);
        result.slotChildren.emplace_back(child->position);
        previous = child;
    }
    result.slotChildren.emplace_back();
    return result;
}

Result<ListBounds> parseLists(const std::vector<Written>& children, const QStringList& texts) {
    ListBounds result;
    for (const Written& child : children) {
        for (const QString& word : child.text.simplified().split(' ')) {
            const auto value = TRY(parseKeyValue(word));
            const std::size_t owner = result.children.emplace(value, child.position).first->second;
            if (owner != child.position) {
                return overlap(texts[static_cast<qsizetype>(owner)], child.text);
            }
        }
    }
    return result;
}

/// Each modulus must divide the next larger, and then two children overlap if their remainders agree under the less.
Result<void> checkHashes(const HashBounds& hashes, const QStringList& texts) {
    for (auto less = hashes.children.begin(); less != hashes.children.end(); ++less) {
        for (auto greater = std::next(less); greater != hashes.children.end(); ++greater) {
            if (greater->first % less->first != 0) {
                return badInput(fill(Tr::tr("each modulus must divide the next larger, but %1 does not divide %2"),
                                     less->first, greater->first));
            }
            for (const auto& [remainder, position] : greater->second) {
                if (const auto other = less->second.find(remainder % less->first); other != less->second.end()) {
                    return overlap(texts[static_cast<qsizetype>(other->second)],
                                   texts[static_cast<qsizetype>(position)]);
                }
            }
        }
    }
    return {};
}

Result<HashBounds> parseHashes(const std::vector<Written>& children, const QStringList& texts) {
    HashBounds result;
    for (const Written& child : children) {
        bool hasRemainder = false;
        bool hasModulus = false;
        const int remainder = child.text.section('%', 0, 0).toInt(&hasRemainder);
        const int modulus = child.text.section('%', 1).toInt(&hasModulus);
        if (!hasRemainder || !hasModulus || remainder < 0 || remainder >= modulus) {
            return badInput(fill(
                Tr::tr("\"%1\" is not a hash bound; write REMAINDER%MODULUS, with the remainder below the modulus"),
                child.text));
        }
        if (!result.children[modulus].emplace(remainder, child.position).second) {
            return overlap(child.text, child.text);
        }
    }
    TRY(checkHashes(result, texts));
    return result;
}

Result<PartitionLevel> fullHashSet(const QString& text) {
    const qint64 modulus = text.toLongLong();
    if (modulus < 1 || modulus > maxModelledPartitions) {
        return badInput(
            fill(Tr::tr("the modulus must be a whole number from 1 to %1, not \"%2\""), maxModelledPartitions, text));
    }

    HashBounds hashes;
    auto& byRemainder = hashes.children[modulus];
    for (qint64 remainder = 0; remainder < modulus; ++remainder) {
        byRemainder.emplace_hint(byRemainder.end(), remainder, remainder);
    }
    return PartitionLevel{.bounds = std::move(hashes), .children = static_cast<std::size_t>(modulus)};
}

Child find(const RangeBounds& ranges, std::span<const KeyValue> key) {
    const bool hasNull = std::ranges::any_of(key, [](const KeyValue& value) { return !value; });
    return hasNull ? Child() : ranges.slotChildren[ranges.slotOf(key)];
}

Child find(const ListBounds& lists, std::span<const KeyValue> key) {
    const auto found = lists.children.find(key.front());
    return found == lists.children.end() ? Child() : found->second;
}

Child find(const HashBounds& hashes, std::span<const KeyValue> key) {
    const quint64 hash = rowHash(key);
    for (const auto& [modulus, byRemainder] : hashes.children) {
        if (const auto found = byRemainder.find(hash % modulus); found != byRemainder.end()) {
            return found->second;
        }
    }
    return {};
}

} // namespace

std::size_t RangeBounds::slotOf(std::span<const KeyValue> keyWithoutNulls) const {
    const auto asBound = [](const KeyValue& value) { return BoundValue{.number = *value}; };
    const auto above = std::ranges::partition_point(bounds, [&](const Bound& bound) {
        return !std::ranges::lexicographical_compare(keyWithoutNulls, bound, {}, asBound);
    });
    return static_cast<std::size_t>(above - bounds.begin());
}

Child PartitionLevel::route(std::span<const KeyValue> key) const {
    const Child child = std::visit([key](const auto& strategy) { return find(strategy, key); }, bounds);
    return child ? child : defaultChild;
}

Result<PartitionLevel> parseLevel(const QString& strategy, const QString& bounds) {
    QStringList texts = bounds.split(';');
    if (texts.size() > 1 && texts.last().trimmed().isEmpty()) {
        texts.removeLast();
    }

    PartitionLevel level{.children = static_cast<std::size_t>(texts.size())};
    std::vector<Written> children;
    for (std::size_t position = 0; QString & text : texts) {
        text = text.trimmed();
        if (text.toLower() != "default") {
            children.push_back({text, position});
        } else if (level.defaultChild) {
            return badInput(Tr::tr("a table can have only one default partition"));
        } else {
            level.defaultChild = position;
        }
        ++position;
    }

    if (strategy == "range") {
        if (!children.empty()) {
            level.columns = children.front().text.section("..", 0, 0).count(':') + 1;
        }
        level.bounds = TRY(parseRanges(children));
        return level;
    }
    if (strategy == "list") {
        level.columns = 1;
        level.bounds = TRY(parseLists(children, texts));
        return level;
    }
    if (strategy != "hash") {
        return badInput(
            fill(Tr::tr("unknown strategy \"%1\"; use range, list or hash, or two as in range/hash"), strategy));
    }

    if (level.defaultChild) {
        return badInput(Tr::tr("a hash-partitioned table cannot have a default partition"));
    }
    const bool isBareModulus = texts.size() == 1 && !texts.first().contains('%');
    if (isBareModulus) {
        return fullHashSet(texts.first());
    }
    level.bounds = TRY(parseHashes(children, texts));
    return level;
}

} // namespace benchscope
