#include "core/import/logs/log_line.h"

#include "core/data/latency_histogram.h"
#include "core/import/source/line_blocks.h"

#include <array>
#include <charconv>
#include <map>

namespace benchscope::reading {

namespace {

constexpr std::uint64_t notANumber = ~std::uint64_t{0};
/// Far above any count or time in a log, and low enough that sums cannot overflow.
constexpr std::uint64_t largestValue = latency_bucket::maxLatencyUs;

/// pgbench writes single spaces; a log that went through a spreadsheet has other separators.
bool isSeparator(char c) {
    return c == ' ' || c == '\r' || c == '\t' || c == ',' || c == ';';
}

struct Field {
    std::string_view text;
    /// `notANumber` unless the text is digits alone; `largestValue + 1` stands for anything larger.
    std::uint64_t value;
};

/// The number of fields, or 0 if there are more than fit.
int split(std::string_view line, std::span<Field> fields) {
    std::size_t count = 0;
    for (const char *at = line.data(), *end = at + line.size(); at != end;) {
        if (isSeparator(*at)) {
            ++at;
            continue;
        }
        if (count == fields.size()) {
            return 0;
        }
        const char* begin = at;
        std::uint64_t value = 0;
        for (; at != end && *at >= '0' && *at <= '9'; ++at) {
            value = value * 10 + static_cast<std::uint64_t>(*at - '0');
        }
        value = at - begin > 18 ? largestValue + 1 : std::min(value, largestValue + 1);
        for (; at != end && !isSeparator(*at); ++at) {
            value = notANumber;
        }
        fields[count++] = {{begin, at}, value};
    }
    return static_cast<int>(count);
}

bool isUnixTime(std::uint64_t value) {
    return value >= 100'000'000 && value < 10'000'000'000;
}

std::optional<Outcome> outcomeOf(const Field& latency) {
    if (latency.value <= largestValue) {
        return Outcome::Succeeded;
    }

    const auto is = [&](std::string_view word) {
        return std::ranges::equal(latency.text, word, [](char left, char right) { return (left | ' ') == right; });
    };

    if (is("skipped")) {
        return Outcome::Skipped;
    }
    if (is("failed") || is("serialization") || is("deadlock") || is("other")) {
        return Outcome::Failed;
    }
    return std::nullopt;
}

/// Sums of squares outgrow 64 bits.
std::optional<double> sumOf(const Field& field) {
    double value = 0;
    const char* end = field.text.data() + field.text.size();
    const auto [stop, error] = std::from_chars(field.text.data(), end, value);
    return error == std::errc{} && stop == end && std::abs(value) < 1e40 ? std::optional(value) : std::nullopt;
}

} // namespace

std::optional<TransactionLine> parseTransactionLine(std::string_view line) {
    std::array<Field, 8> field;
    const int count = split(line, field);
    if (count < 6 || field[0].value == notANumber || field[1].value == notANumber || field[3].value >= mostScripts ||
        !isUnixTime(field[4].value) || field[5].value >= 1'000'000) {
        return std::nullopt;
    }

    const auto outcome = outcomeOf(field[2]);
    const std::uint64_t seventh = count > 6 ? field[6].value : 0;
    const std::uint64_t eighth = count > 7 ? field[7].value : 0;
    if (!outcome || seventh > largestValue || eighth > largestValue) {
        return std::nullopt;
    }

    return TransactionLine{.fields = count,
                           .client = field[0].value,
                           .number = field[1].value,
                           .isFirst = field[1].text == "1",
                           .outcome = *outcome,
                           .latencyUs = outcome == Outcome::Succeeded ? field[2].value : 0,
                           .script = field[3].value,
                           .second = static_cast<std::int64_t>(field[4].value),
                           .micros = static_cast<std::int64_t>(field[5].value),
                           .seventh = seventh,
                           .eighth = eighth};
}

std::optional<AggregateLine> parseAggregateLine(std::string_view line) {
    std::array<Field, 16> field;
    const int count = split(line, field);
    if ((count != 6 && count != 10 && count != 11 && count < 15) || !isUnixTime(field[0].value)) {
        return std::nullopt;
    }

    std::array<double, field.size()> value{};
    for (int index = 1; index < count; ++index) {
        const bool isCount = index == 1 || index >= 10;
        const auto sum = sumOf(field[index]);
        if (!sum || (isCount && field[index].value > std::numeric_limits<std::uint32_t>::max())) {
            return std::nullopt;
        }
        value[index] = *sum;
    }

    // Up to PostgreSQL 14 the count includes skipped transactions.
    const double succeeded = value[1] - (count == 11 ? value[10] : 0);
    if (succeeded < 0 || value[2] < 0 || (succeeded > 0 && value[4] > value[5])) {
        return std::nullopt;
    }

    return AggregateLine{.fields = count,
                         .start = static_cast<std::int64_t>(field[0].value),
                         .succeeded = static_cast<std::int64_t>(succeeded),
                         .sumUs = value[2],
                         .sumSquaresUs = value[3],
                         .lagUs = value[6],
                         .skipped = static_cast<std::int64_t>(value[10]),
                         .retried = static_cast<std::int64_t>(value[11]),
                         .failed = static_cast<std::int64_t>(value[13] + value[14] + value[15])};
}

bool isBlank(std::string_view line) {
    return std::ranges::all_of(line, isSeparator);
}

std::optional<LogLayout> layoutOfLine(std::string_view line) {
    if (const auto transaction = parseTransactionLine(line)) {
        return LogLayout{LogKind::Transactions, transaction->fields};
    }
    // A table of results may begin with a Unix time too, but its third column is no sum of latencies.
    if (const auto interval = parseAggregateLine(line);
        interval && interval->sumSquaresUs >= interval->sumUs && line.find('.') == std::string_view::npos) {
        return LogLayout{LogKind::Aggregate, interval->fields};
    }
    return std::nullopt;
}

std::optional<LogLayout> layoutOfText(std::string_view head) {
    // pgbench writes no byte order mark: an editor saved this, and it is read as text.
    if (head.find("tps = ") != std::string_view::npos || head.starts_with("\xef\xbb\xbf")) {
        return std::nullopt;
    }

    constexpr int enoughLines = 200;
    std::map<LogLayout, int> votes;
    int lines = 0;
    for (head = head.substr(0, head.rfind('\n') + 1); !head.empty() && lines < enoughLines;) {
        const std::string_view line = takeLine(head);
        lines += isBlank(line) ? 0 : 1;
        if (const auto layout = layoutOfLine(line)) {
            ++votes[*layout];
        }
    }
    const auto best = std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
    return best != votes.end() && best->second * 2 >= lines ? std::optional(best->first) : std::nullopt;
}

} // namespace benchscope::reading
