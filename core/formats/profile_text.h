#pragma once

#include "core/data/profile.h"
#include "core/data/result.h"

// The two forms in which profiles travel: what `perf script` prints, and folded stacks.
namespace benchscope {

struct ReadProfile {
    Profile stacks;
    /// Without the transactions, which no profile knows.
    ProfileFacts facts;
    /// From the first sample to the last, if they have times.
    std::optional<double> seconds;
};

/// Takes a text line by line. A line that it cannot read is an error, which the caller gives its number.
class ProfileReader {
public:
    virtual ~ProfileReader() = default;
    [[nodiscard]] virtual Result<void> read(const QString& line) = 0;
    /// Fails if there was no sample.
    [[nodiscard]] virtual Result<ReadProfile> finish() = 0;
};

struct PerfSample {
    qint64 pid = 0;
    double time = 0;
    /// A parallel worker's is a part of its leader's work.
    bool isOfParallelWorker = false;
};

/// Reads the samples of the first event, and those of PostgreSQL alone if there are any.
[[nodiscard]] std::unique_ptr<ProfileReader> perfScriptReader(std::function<bool(const PerfSample&)> isWanted = {});

[[nodiscard]] std::unique_ptr<ProfileReader> foldedReader();

/// For a text that begins with these lines; null if it is no profile.
[[nodiscard]] std::unique_ptr<ProfileReader> profileReaderFor(const QStringList& firstLines);

/// A line for each stack, under the frame `root` unless that is empty.
[[nodiscard]] QByteArray foldedText(const Profile& profile, const QString& root = {});

} // namespace benchscope
