#include "core/data/profile.h"

#include <cmath>
#include <numeric>

namespace benchscope {
namespace {

/// Gives the frames the places that their functions have in the result, which holds only those in use.
QStringList renumberAlphabetically(Profile& profile) {
    std::vector<bool> isUsed(static_cast<std::size_t>(profile.functions.size()));
    for (const FunctionId frame : profile.frames) {
        isUsed[frame] = true;
    }

    std::vector<FunctionId> order;
    for (FunctionId id = 0; id < isUsed.size(); ++id) {
        if (isUsed[id]) {
            order.push_back(id);
        }
    }
    std::ranges::sort(order, {}, [&](FunctionId id) -> const QString& { return profile.functions.at(id); });

    QStringList functions;
    std::vector<FunctionId> newIds(isUsed.size());
    for (const FunctionId id : order) {
        newIds[id] = static_cast<FunctionId>(functions.size());
        functions << profile.functions.at(id);
    }
    for (FunctionId& frame : profile.frames) {
        frame = newIds[frame];
    }
    return functions;
}

void appendStack(Profile& profile, std::span<const FunctionId> stack, double samples) {
    profile.frames.insert(profile.frames.end(), stack.begin(), stack.end());
    profile.ends.push_back(static_cast<quint32>(profile.frames.size()));
    profile.samples.push_back(samples);
}

} // namespace

std::span<const FunctionId> Profile::stack(std::size_t place) const {
    const std::size_t begin = place == 0 ? 0 : ends[place - 1];
    return std::span(frames).subspan(begin, ends[place] - begin);
}

std::optional<FunctionId> Profile::find(const QString& function) const {
    const auto found = std::lower_bound(functions.begin(), functions.end(), function);
    if (found == functions.end() || *found != function) {
        return std::nullopt;
    }
    return static_cast<FunctionId>(found - functions.begin());
}

double Profile::totalSamples() const {
    return std::reduce(samples.begin(), samples.end());
}

bool Profile::isSound() const {
    const bool endsRise = std::ranges::adjacent_find(ends, std::greater_equal()) == ends.end();
    if (ends.size() != samples.size() || !endsRise ||
        (size() > 0 && (ends.front() == 0 || ends.back() != frames.size()))) {
        return false;
    }
    return std::ranges::all_of(frames, [&](FunctionId frame) { return frame < functions.size(); }) &&
           std::ranges::all_of(samples, [](double count) { return std::isfinite(count) && count > 0; });
}

FunctionId ProfileBuilder::idOf(QStringView function) {
    // Nearly every name is known already, and then needs no copy.
    if (const auto known = m_ids.constFind(QString::fromRawData(function.data(), function.size()));
        known != m_ids.cend()) {
        return *known;
    }

    const auto id = static_cast<FunctionId>(m_unsorted.functions.size());
    m_unsorted.functions << function.toString();
    m_ids.insert(m_unsorted.functions.last(), id);
    return id;
}

void ProfileBuilder::add(std::span<const FunctionId> stack, double samples) {
    if (samples > 0) {
        appendStack(m_unsorted, stack, samples);
    }
}

void ProfileBuilder::add(const Profile& profile, const std::function<bool(std::span<const FunctionId>)>& isWanted) {
    std::vector<FunctionId> ownIds;
    for (const QString& function : profile.functions) {
        ownIds.push_back(idOf(function));
    }

    std::vector<FunctionId> stack;
    for (std::size_t place = 0; place < profile.size(); ++place) {
        if (isWanted(profile.stack(place))) {
            stack.clear();
            std::ranges::transform(profile.stack(place), std::back_inserter(stack),
                                   [&](FunctionId frame) { return ownIds[frame]; });
            add(stack, profile.samples[place]);
        }
    }
}

Profile ProfileBuilder::finish(double weightOfSample) && {
    Profile profile{.functions = renumberAlphabetically(m_unsorted)};
    std::vector<std::size_t> order(m_unsorted.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, std::ranges::lexicographical_compare,
                      [&](std::size_t place) { return m_unsorted.stack(place); });

    profile.frames.reserve(m_unsorted.frames.size());
    for (const std::size_t place : order) {
        const auto stack = m_unsorted.stack(place);
        const double samples = m_unsorted.samples[place] / weightOfSample;
        if (profile.size() > 0 && std::ranges::equal(stack, profile.stack(profile.size() - 1))) {
            profile.samples.back() += samples;
        } else {
            appendStack(profile, stack, samples);
        }
    }

    m_unsorted = {};
    profile.frames.shrink_to_fit();
    return profile;
}

bool isUnnamed(const QString& function) {
    return function.startsWith(u'[');
}

} // namespace benchscope
