#include "core/data/result.h"

#include "core/data/text.h"

#include <algorithm>

namespace benchscope {

QString Error::sentence() const {
    if (file.isEmpty()) {
        return line ? fill(Tr::tr("line %1: %2"), *line, cause) : cause;
    }
    return line ? fill("%1:%2: %3", file, *line, cause) : fill("%1: %2", file, cause);
}

QStringList Error::sentences() const {
    QStringList all{sentence()};
    std::ranges::transform(others, std::back_inserter(all), &Error::sentence);
    return all;
}

void Mistakes::add(Error error) {
    std::vector<Error> all = std::exchange(error.others, {});
    all.insert(all.begin(), error);

    // More would only push the first off the screen.
    constexpr std::size_t mostErrors = 50;
    for (const Error& one : all) {
        if (m_errors.size() < mostErrors && std::ranges::count(m_errors, one.sentence(), &Error::sentence) == 0) {
            m_errors.push_back(one);
        }
    }
}

Result<void> Mistakes::outcome() const {
    if (m_errors.empty()) {
        return {};
    }

    std::vector<Error> sorted = m_errors;
    std::ranges::stable_sort(sorted, {}, [&](const Error& error) {
        return std::pair(error.file != m_errors.front().file, error.line.value_or(std::numeric_limits<qint64>::max()));
    });
    Error first = sorted.front();
    first.others.assign(sorted.begin() + 1, sorted.end());
    return tl::unexpected(first);
}

tl::unexpected<Error> badInput(const QString& cause, const QString& file, std::optional<qint64> line) {
    return tl::unexpected(Error{.kind = ErrorKind::BadInput, .cause = cause, .file = file, .line = line});
}

tl::unexpected<Error> benchmarkFailed(const QString& cause) {
    return tl::unexpected(Error{.kind = ErrorKind::BenchmarkFailed, .cause = cause});
}

tl::unexpected<Error> cancelled() {
    return tl::unexpected(Error{.kind = ErrorKind::Cancelled, .cause = Tr::tr("interrupted")});
}

} // namespace benchscope
