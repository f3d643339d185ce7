#include "core/import/logs/vector_scan.h"

#if defined(__x86_64__) && defined(__GNUC__)

#include <immintrin.h>

#include <charconv>
#include <cstring>

#define WITH_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))

namespace benchscope::reading {

namespace {

using Batch = VectorScan::Batch;

template <typename Word>
Word load(const void* from) {
    Word word;
    std::memcpy(&word, from, sizeof word);
    return word;
}

WITH_AVX2 inline __m256i loadVector(const void* from) {
    return _mm256_loadu_si256(static_cast<const __m256i*>(from));
}

WITH_AVX2 inline std::uint64_t bitsOf(__m256i low, __m256i high) {
    return static_cast<std::uint32_t>(_mm256_movemask_epi8(low)) |
           std::uint64_t{static_cast<std::uint32_t>(_mm256_movemask_epi8(high))} << 32;
}

WITH_AVX2 inline __m256i nonDigits(__m256i bytes) {
    return _mm256_cmpgt_epi8(_mm256_add_epi8(bytes, _mm256_set1_epi8(128 - '0')), _mm256_set1_epi8(-128 + 9));
}

WITH_AVX2 void classify(const char* text, std::size_t words, std::uint64_t* spaces, std::uint64_t* stops) {
    const __m256i space = _mm256_set1_epi8(' ');
    std::uint64_t carry = 1;
    for (std::size_t word = 0; word < words; ++word, text += 64) {
        const __m256i low = loadVector(text);
        const __m256i high = loadVector(text + 32);
        const std::uint64_t other = bitsOf(nonDigits(low), nonDigits(high));
        const std::uint64_t afterDigit =
            bitsOf(_mm256_cmpeq_epi8(low, space), _mm256_cmpeq_epi8(high, space)) & ~(other << 1 | carry);
        spaces[word] = afterDigit;
        stops[word] = other & ~afterDigit;
        carry = other >> 63;
    }
}

/// What the lines of one stretch have in common.
struct Shape {
    const char* text;
    std::size_t size;
    const char* spaces;
    const char* stops;
    /// Three words of the first script's number and the second: " 0 1700000000 ", from its bytes 0, 2 and 6.
    std::uint64_t scriptHead;
    std::uint64_t secondHead;
    std::uint64_t secondTail;
    std::size_t scripts;
};

/// Stores the digits between two separators, if there are 1 to `Most` of them.
template <unsigned Most>
WITH_AVX2 inline bool takeDigits(const char* line, std::uint64_t before, std::uint64_t after, std::uint64_t& word) {
    const std::uint64_t distance = after - before;
    word = load<std::uint64_t>(line + before + 1) << ((8 - distance * 8) & 63);
    return distance - 2 < Most;
}

/// The number of one or two digits that ends before `after`. A space counts as 0.
WITH_AVX2 inline std::size_t scriptBefore(const char* after) {
    return static_cast<std::size_t>(after[-2] & 0x0f) * 10 + static_cast<std::size_t>(after[-1] & 0x0f);
}

/// Without `Mixed` it takes only lines of the first script, which then costs nothing to tell.
template <int Fields, bool Crlf, bool Mixed>
WITH_AVX2 std::size_t gather(const Shape shape, std::size_t& next, Batch& batch) {
    // An unaligned load leaves 57 bits of a bitmap that can be trusted.
    constexpr std::uint64_t longestLine = std::uint64_t{1} << 56;
    std::size_t at = next;
    std::size_t count = 0;
    Batch::Timings* const scripts = batch.scripts.data();
    for (; count < Batch::capacity && at < shape.size; ++count) {
        const char* line = shape.text + at;
        __builtin_prefetch(line + VectorScan::lookAhead);
        const std::uint64_t length = _tzcnt_u64(load<std::uint64_t>(shape.stops + at / 8) >> (at % 8) | longestLine);
        std::uint64_t spaces = _bzhi_u64(load<std::uint64_t>(shape.spaces + at / 8) >> (at % 8), length);
        const bool ends = Crlf ? load<std::uint16_t>(line + length) == ('\r' | '\n' << 8) : line[length] == '\n';
        if (!ends || _mm_popcnt_u64(spaces) != Fields - 1) [[unlikely]] {
            break;
        }
        const std::uint64_t beforeLatency = _tzcnt_u64(spaces = _blsr_u64(spaces));
        const std::uint64_t afterLatency = _tzcnt_u64(spaces = _blsr_u64(spaces));
        const std::uint64_t beforeSecond = _tzcnt_u64(spaces = _blsr_u64(spaces));
        const std::uint64_t afterMicros = Fields > 6 ? _tzcnt_u64(spaces = _blsr_u64(_blsr_u64(spaces))) : length;
        const std::uint64_t afterSeventh = Fields > 7 ? _tzcnt_u64(_blsr_u64(spaces)) : length;
        const std::size_t script = Mixed ? scriptBefore(line + beforeSecond) : 0;
        if (Mixed && (script >= shape.scripts || beforeSecond - afterLatency > 3)) [[unlikely]] {
            break;
        }

        Batch::Timings& timings = scripts[script];
        const std::size_t slot = Mixed ? timings.count : count;
        if (load<std::uint64_t>(line + beforeSecond - (Mixed ? 0 : 2)) !=
                (Mixed ? shape.secondHead : shape.scriptHead) ||
            load<std::uint64_t>(line + beforeSecond + 4) != shape.secondTail ||
            load<std::uint16_t>(line + beforeLatency - 2) == (' ' | '1' << 8) ||
            !takeDigits<7>(line, beforeLatency, afterLatency, timings.latency[slot]) ||
            !takeDigits<6>(line, beforeSecond + 11, afterMicros, timings.micros[slot]) ||
            (Fields > 6 && !takeDigits<7>(line, afterMicros, afterSeventh, batch.seventh[count])) ||
            (Fields > 7 && !takeDigits<7>(line, afterSeventh, length, batch.eighth[count]))) [[unlikely]] {
            break;
        }
        if (Mixed) {
            timings.count = slot + 1;
        }
        at += length + (Crlf ? 2 : 1);
    }

    if (!Mixed) {
        scripts->count = count;
    }
    next = at;
    return count;
}

/// Four words of digits as four numbers.
WITH_AVX2 inline __m256i numbersOf(const std::uint64_t* words) {
    const __m256i digits = _mm256_and_si256(loadVector(words), _mm256_set1_epi8(0x0f));
    const __m256i pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10));
    const __m256i fours = _mm256_madd_epi16(pairs, _mm256_set1_epi32(1 << 16 | 100));
    return _mm256_add_epi64(_mm256_mul_epu32(fours, _mm256_set1_epi64x(10'000)), _mm256_srli_epi64(fours, 32));
}

/// `latency_bucket::indexOf`: from 64 on, a bucket is a float's exponent and the first 6 bits of its mantissa.
WITH_AVX2 inline __m256i bucketsOf(__m256i latencies) {
    const __m256i leading = _mm256_srli_epi32(_mm256_castps_si256(_mm256_cvtepi32_ps(latencies)), 23 - 6);
    return _mm256_max_epi32(_mm256_sub_epi32(leading, _mm256_set1_epi32((127 + 5) * 64)),
                            _mm256_min_epi32(latencies, _mm256_set1_epi32(64)));
}

WITH_AVX2 inline std::int64_t sumOf(__m256i lanes) {
    const __m128i half = _mm_add_epi64(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
    return _mm_cvtsi128_si64(half) + _mm_extract_epi64(half, 1);
}

/// Of the low halves of the four lanes.
WITH_AVX2 inline std::int64_t leastOf(__m256i lanes) {
    const __m128i half = _mm_min_epi32(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
    return std::min(_mm_cvtsi128_si32(half), _mm_extract_epi32(half, 2));
}

WITH_AVX2 inline std::int64_t greatestOf(__m256i lanes) {
    return -leastOf(_mm256_sub_epi32(_mm256_setzero_si256(), lanes));
}

WITH_AVX2 void addLatencies(Batch::Timings& batch, std::int64_t second, OpenScript& open, LogTotals& totals) {
    const std::size_t count = std::exchange(batch.count, 0);
    if (count == 0) {
        return;
    }

    // Copies of the last line fill the last vector: they change no extreme, and are masked out of the sums.
    std::fill_n(&batch.latency[count], 3, batch.latency[count - 1]);
    std::fill_n(&batch.micros[count], 3, batch.micros[count - 1]);
    __m256i left = _mm256_sub_epi64(_mm256_set1_epi64x(static_cast<long long>(count)), _mm256_setr_epi64x(0, 1, 2, 3));
    const __m256i zero = _mm256_setzero_si256();
    __m256i sum = zero;
    __m256i squares = zero;
    __m256i longest = zero;
    __m256i latestEnd = zero;
    __m256i shortest = _mm256_set1_epi32(std::numeric_limits<int>::max());
    __m256i earliestStart = shortest;
    for (std::size_t line = 0; line < count; line += 4) {
        const __m256i latency = numbersOf(&batch.latency[line]);
        const __m256i end = numbersOf(&batch.micros[line]);
        const __m256i counted = _mm256_and_si256(latency, _mm256_cmpgt_epi64(left, zero));
        left = _mm256_sub_epi64(left, _mm256_set1_epi64x(4));
        sum = _mm256_add_epi64(sum, counted);
        squares = _mm256_add_epi64(squares, _mm256_mul_epu32(counted, counted));
        shortest = _mm256_min_epi32(shortest, latency);
        longest = _mm256_max_epi32(longest, latency);
        earliestStart = _mm256_min_epi32(earliestStart, _mm256_sub_epi32(end, latency));
        latestEnd = _mm256_max_epi32(latestEnd, end);
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(&batch.latency[line]), bucketsOf(latency));
    }

    std::uint64_t* buckets = open.buckets.data();
#pragma GCC unroll 4
    for (std::size_t line = 0; line < count; ++line) {
        ++buckets[batch.latency[line]];
    }

    open.moments.count += count;
    open.moments.sumUs += static_cast<double>(sumOf(sum));
    open.sumSquaresUs += static_cast<long double>(sumOf(squares));
    open.moments.minUs = std::min(open.moments.minUs, static_cast<std::uint64_t>(leastOf(shortest)));
    open.moments.maxUs = std::max(open.moments.maxUs, static_cast<std::uint64_t>(greatestOf(longest)));
    totals.beginUs = std::min(totals.beginUs, second * 1'000'000 + leastOf(earliestStart));
    totals.endUs = std::max(totals.endUs, second * 1'000'000 + greatestOf(latestEnd));
}

/// Gives the sum of a field, and counts the lines where it is not 0.
WITH_AVX2 double addField(Batch::Words& words, std::size_t count, std::int64_t& nonZero) {
    std::fill_n(&words[count], 3, 0);
    __m256i sum = _mm256_setzero_si256();
    __m256i positive = sum;
    for (std::size_t line = 0; line < count; line += 4) {
        const __m256i values = numbersOf(&words[line]);
        sum = _mm256_add_epi64(sum, values);
        positive = _mm256_sub_epi64(positive, _mm256_cmpgt_epi64(values, _mm256_setzero_si256()));
    }
    nonZero += sumOf(positive);
    return static_cast<double>(sumOf(sum));
}

template <bool Mixed>
constexpr std::array gatherers{gather<6, false, Mixed>, gather<7, false, Mixed>, gather<8, false, Mixed>,
                               gather<6, true, Mixed>,  gather<7, true, Mixed>,  gather<8, true, Mixed>};

} // namespace

bool VectorScan::isAvailable() {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
}

void VectorScan::index(std::string_view block) {
    const std::size_t words = (block.size() + 63) / 64;
    m_block = block;
    m_spaces.resize(words + 1);
    m_stops.resize(words + 1);
    classify(block.data(), words, m_spaces.data(), m_stops.data());
}

std::size_t VectorScan::addLines(std::size_t& at, int fields, OpenSecond& open, LogTotals& totals) {
    std::array<char, 14> second{};
    second.fill(' ');
    second[1] = '0';
    if (std::to_chars(&second[3], &second[13], open.second).ptr != &second[13]) {
        return 0;
    }
    const Shape shape{.text = m_block.data(),
                      .size = m_block.size(),
                      .spaces = reinterpret_cast<const char*>(m_spaces.data()),
                      .stops = reinterpret_cast<const char*>(m_stops.data()),
                      .scriptHead = load<std::uint64_t>(second.data()),
                      .secondHead = load<std::uint64_t>(&second[2]),
                      .secondTail = load<std::uint64_t>(&second[6]),
                      .scripts = open.scripts.size()};
    const std::size_t form = static_cast<std::size_t>(fields) - 6 + (m_block[at - 2] == '\r' ? 3 : 0);
    const auto gatherLines = shape.scripts > 1 ? gatherers<true>[form] : gatherers<false>[form];
    m_batch.scripts.resize(std::max(m_batch.scripts.size(), shape.scripts));

    std::size_t lines = 0;
    for (std::size_t count = Batch::capacity; count == Batch::capacity; lines += count) {
        count = gatherLines(shape, at, m_batch);
        if (count == 0) {
            break;
        }
        for (std::size_t script = 0; script < shape.scripts; ++script) {
            addLatencies(m_batch.scripts[script], open.second, open.scripts[script], totals);
        }
        if (fields > 6) {
            totals.seventhSum += addField(m_batch.seventh, count, totals.seventhNonZero);
        }
        if (fields > 7) {
            addField(m_batch.eighth, count, totals.retried);
        }
    }
    return lines;
}

} // namespace benchscope::reading

#else

namespace benchscope::reading {

bool VectorScan::isAvailable() {
    return false;
}

void VectorScan::index(std::string_view /*block*/) {}

std::size_t VectorScan::addLines(std::size_t& /*at*/, int /*fields*/, OpenSecond& /*open*/, LogTotals& /*totals*/) {
    return 0;
}

} // namespace benchscope::reading

#endif
