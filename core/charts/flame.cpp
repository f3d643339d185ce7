#include "core/charts/flame.h"

#include "core/data/text.h"
#include "core/wording/phrases.h"
#include "core/wording/profile_words.h"

#include <deque>
#include <numeric>

namespace benchscope {

Flame::Side::Side(const PointProfile& profile) : stacks(profile.pooled()), exposure(profile.exposure()), sums{0} {
    sums.reserve(stacks->size() + 1);
    for (const double samples : stacks->samples) {
        sums.push_back(sums.back() + samples / exposure);
    }
}

Flame::Stacks Flame::Side::having(Stacks alike, std::size_t depth, std::optional<FunctionId> function) const {
    // A stack that ends above that depth has no function there, and comes first.
    const auto functionAt = [&](std::size_t place) {
        const auto stack = stacks->stack(place);
        return depth < stack.size() ? std::optional(stack[depth]) : std::nullopt;
    };
    const auto places = std::views::iota(alike.begin, alike.end);
    const auto found = std::ranges::equal_range(places, function, {}, functionAt);
    const auto begin = alike.begin + static_cast<std::size_t>(found.begin() - places.begin());
    return {begin, begin + static_cast<std::size_t>(found.size())};
}

std::optional<FunctionId> Flame::Side::middleFunction(Stacks alike, std::size_t depth) const {
    const double middle = std::midpoint(sums[alike.begin], sums[alike.end]);
    const auto stack =
        stacks->stack(static_cast<std::size_t>(std::ranges::upper_bound(sums, middle) - sums.begin() - 1));
    return depth < stack.size() ? std::optional(stack[depth]) : std::nullopt;
}

Flame::Flame(const PointProfile& own, const PointProfile* other, const QString& search) : m_profile(own), m_own(own) {
    const QStringList& functions = m_own.stacks->functions;
    if (other != nullptr) {
        m_other.emplace(*other);
        for (const QString& function : functions) {
            m_otherIds.push_back(m_other->stacks->find(function));
        }
    }

    if (search.isEmpty()) {
        return;
    }
    const bool isExact = m_own.stacks->find(search) || (m_other && m_other->stacks->find(search));
    for (const QString& function : functions) {
        m_isFound.push_back(isExact ? function == search : function.contains(search, Qt::CaseInsensitive));
    }
}

/// Another version or build may have a few more wrappers, which must not make all that lies above them look new.
void Flame::findOnOtherSide(Branch& callee, const Branch& caller) const {
    constexpr double nearlyAll = 0.9;
    constexpr std::size_t mostWrappers = 4;
    const auto costOf = [&](Stacks some) { return m_other->rangeOf(some).to - m_other->rangeOf(some).from; };
    const auto function = m_otherIds[*callee.box.function];

    Stacks around = caller.other;
    for (std::size_t depth = caller.otherDepth;
         function && costOf(around) > 0 && depth <= caller.otherDepth + mostWrappers; ++depth) {
        if (const Stacks found = m_other->having(around, depth, function); costOf(found) > 0) {
            callee.other = found;
            callee.otherDepth = depth + 1;
            callee.box.otherCost = costOf(found);
            return;
        }

        const Stacks inWrapper = m_other->having(around, depth, m_other->middleFunction(around, depth));
        around = costOf(inWrapper) >= nearlyAll * costOf(around) ? inWrapper : Stacks();
    }

    callee.box.otherCost = 0;
    if (callee.box.cost() >= nearlyAll * caller.box.cost()) {
        callee.other = caller.other;
        callee.otherDepth = caller.otherDepth;
    }
}

void Flame::addCallees(std::vector<Branch>& callees, const Branch& caller, std::size_t depth, Range x,
                       double leastWidth) const {
    // Each step lands in a callee, and goes on behind it. One that is wide enough cannot be stepped over.
    const double end = std::min(caller.box.x.to, x.to);
    for (double at = std::max(caller.box.x.from, x.from); at < end;) {
        const auto place = static_cast<std::size_t>(std::ranges::upper_bound(m_own.sums, at) - m_own.sums.begin() - 1);
        const auto stack = m_own.stacks->stack(place);
        const auto function = depth < stack.size() ? std::optional(stack[depth]) : std::nullopt;
        const Stacks own = m_own.having(caller.own, depth, function);
        Branch callee{.box = {.x = m_own.rangeOf(own), .function = function}, .own = own};
        at = std::max(callee.box.x.to, at + leastWidth);
        if (!function || callee.box.cost() < leastWidth) {
            continue;
        }

        if (m_other) {
            findOnOtherSide(callee, caller);
        }
        callees.push_back(callee);
    }
}

std::vector<FlameBox> Flame::boxes(Range x, double leastWidth, int mostRows) const {
    Branch root{.box = {.x = {0, total()}}, .own = {0, m_own.stacks->size()}};
    if (m_other) {
        root.other = {0, m_other->stacks->size()};
        root.box.otherCost = m_other->sums.back();
    }

    constexpr std::size_t spanningRows = 2;
    const auto spansAll = [&](const Branch& branch) {
        // A few stacks are always broken, and would keep all of the server's start-up in sight.
        constexpr double nearlyAll = 0.95;
        const Range& own = branch.box.x;
        return std::min(own.to, x.to) - std::max(own.from, x.from) >= nearlyAll * (x.to - x.from);
    };
    std::deque<std::vector<Branch>> rows{{root}};
    for (std::size_t depth = 0; !rows.back().empty() && std::ssize(rows) < mostRows; ++depth) {
        std::vector<Branch> callees;
        for (const Branch& caller : rows.back()) {
            addCallees(callees, caller, depth, x, leastWidth);
        }
        rows.push_back(std::move(callees));
        if (rows.size() > spanningRows && std::ranges::any_of(rows.back(), spansAll)) {
            rows.pop_front();
        }
    }

    std::vector<FlameBox> boxes;
    for (int number = 0; const std::vector<Branch>& row : rows) {
        for (const Branch& branch : row) {
            boxes.emplace_back(branch.box).row = number;
        }
        ++number;
    }
    return boxes;
}

QString Flame::nameOf(const FlameBox& box) const {
    return box.function ? m_own.stacks->functions[*box.function] : Tr::tr("all");
}

double Flame::changeOf(const FlameBox& box) const {
    // A colour only draws the eye, and so asks for less than a named gap does.
    constexpr double leastDistance = 3;
    if (!box.otherCost) {
        return 0;
    }

    const Tally own{box.cost(), functionNoise, m_own.exposure};
    const Tally other{*box.otherCost, functionNoise, m_other->exposure};
    return own.distanceFrom(other) < leastDistance ? 0 : (own.mean - other.mean) / (own.mean + other.mean);
}

QString Flame::tooltipOf(const FlameBox& box) const {
    const QString& unit = m_profile.unit;
    QStringList lines{nameOf(box)};
    if (m_profile.isPerTransaction()) {
        lines << fill("%1 %2", figureText(box.cost()), costTitle(unit));
    }
    lines << fill(Tr::tr("%1 of all, %2"), shareText(box.cost() / total()), samplesText(box.cost() * m_own.exposure));
    if (box.otherCost) {
        lines << (*box.otherCost > 0 ? fill(Tr::tr("on the other side: %1"), costText(*box.otherCost, unit))
                                     : Tr::tr("only on this side"));
    }
    return lines.join(u'\n');
}

double Flame::foundCost() const {
    if (!isSearching()) {
        return 0;
    }

    double cost = 0;
    for (std::size_t place = 0; place < m_own.stacks->size(); ++place) {
        if (std::ranges::any_of(m_own.stacks->stack(place), [&](FunctionId frame) { return m_isFound[frame]; })) {
            cost += m_own.sums[place + 1] - m_own.sums[place];
        }
    }
    return cost;
}

} // namespace benchscope
