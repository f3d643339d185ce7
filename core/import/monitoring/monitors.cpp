#include "core/import/monitoring/monitors.h"

#include "core/import/words/pattern.h"

#include <array>
#include <charconv>
#include <cmath>

namespace benchscope::reading {

bool mentionsResults(std::span<const Line> head) {
    // iostat has a tps of its own, among other rates.
    static const QRegularExpression result = words("tps|latency|nopm");
    return std::ranges::any_of(
        head, [](const Line& line) { return line.text.contains(result) && !line.text.contains(u"/s "); });
}

QList<QStringView> fieldsOf(QStringView line) {
    const auto isGap = [](QChar c) { return c == u' ' || c == u'\t'; };
    QList<QStringView> fields;
    for (const QChar* at = std::ranges::find_if_not(line, isGap); at != line.end();) {
        const QChar* end = std::find_if(at, line.end(), isGap);
        fields.append(QStringView(at, end));
        at = std::find_if_not(end, line.end(), isGap);
    }
    return fields;
}

std::optional<double> plainNumber(QStringView text) {
    std::array<char, 40> ascii{};
    if (text.size() > std::ssize(ascii)) {
        return std::nullopt;
    }
    const char* end =
        std::ranges::transform(text, ascii.data(), [](QChar c) { return c == u',' ? '.' : c.toLatin1(); }).out;

    double value = 0;
    const auto [stop, error] = std::from_chars(ascii.data(), end, value);
    return error == std::errc{} && stop == end && std::abs(value) < 1e30 ? std::optional(value) : std::nullopt;
}

std::optional<std::vector<double>> plainNumbers(std::span<const QStringView> fields) {
    std::vector<double> values;
    values.reserve(fields.size());
    for (const QStringView field : fields) {
        const auto value = plainNumber(field);
        if (!value) {
            return std::nullopt;
        }
        values.push_back(*value);
    }
    return values;
}

} // namespace benchscope::reading
