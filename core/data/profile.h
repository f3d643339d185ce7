#pragma once

#include <QHash>
#include <QStringList>

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace benchscope {

/// The units in which a profile counts. Any other is the name of perf's event, such as "cycles".
namespace profile_unit {
inline const QString microseconds = QStringLiteral("us");
/// How long a sample stands for is not known.
inline const QString samples = QStringLiteral("samples");
} // namespace profile_unit

/// What a run says of its profile, without the stacks.
struct ProfileFacts {
    double samples = 0;
    /// What one sample stands for, in `unit`.
    double period = 1;
    QString unit = profile_unit::samples;
    /// Those of the time that the samples cover.
    std::optional<double> transactions;
    bool operator==(const ProfileFacts&) const = default;
};

/// A place in `Profile::functions`.
using FunctionId = quint32;

/// Call stacks with their samples. Functions and stacks are in alphabetical order, so the stacks that begin alike stand
/// together, as in a flame graph.
struct Profile {
    QStringList functions;
    /// One stack after another, each from its outermost function.
    std::vector<FunctionId> frames;
    /// For each stack, where it ends in `frames`.
    std::vector<quint32> ends;
    std::vector<double> samples;

    [[nodiscard]] std::size_t size() const { return ends.size(); }
    [[nodiscard]] std::span<const FunctionId> stack(std::size_t place) const;
    [[nodiscard]] std::optional<FunctionId> find(const QString& function) const;
    [[nodiscard]] double totalSamples() const;
    /// Whether its parts fit together, as those from a file may not.
    [[nodiscard]] bool isSound() const;
    bool operator==(const Profile&) const = default;
};

/// Takes stacks in any order, and any number of times.
class ProfileBuilder {
public:
    [[nodiscard]] FunctionId idOf(QStringView function);
    /// `stack` is not empty.
    void add(std::span<const FunctionId> stack, double samples);
    /// Those stacks of `profile` for which `isWanted` holds.
    void add(const Profile& profile, const std::function<bool(std::span<const FunctionId>)>& isWanted);
    /// The ids that were given out stay valid.
    void dropStacks() { m_unsorted = {.functions = m_unsorted.functions}; }
    [[nodiscard]] std::size_t frameCount() const { return m_unsorted.frames.size(); }

    /// Each sample count is divided by `weightOfSample`.
    [[nodiscard]] Profile finish(double weightOfSample = 1) &&;

private:
    Profile m_unsorted;
    QHash<QString, FunctionId> m_ids;
};

/// As in folded stacks, the name of a kernel's function ends so.
inline const QString kernelSuffix = QStringLiteral("_[k]");

/// Whether it only names a file, as "[postgres]" and "[unknown]" do.
[[nodiscard]] bool isUnnamed(const QString& function);

} // namespace benchscope
