#include "core/wording/left_out_text.h"

#include "core/data/grouping.h"
#include "core/data/text.h"

namespace benchscope {

QStringList leftOutLines(std::span<const Error> leftOut, qsizetype mostReasons) {
    if (leftOut.empty()) {
        return {};
    }

    // A reason that names an option is one that the user can do something about.
    auto byReason = groupedBy(leftOut, [](const Error& entry) { return entry.cause; });
    std::ranges::stable_partition(byReason, [](const auto& entries) { return entries.front().cause.contains(" --"); });

    QStringList lines{Tr::tr("%n item(s) left out:", nullptr, static_cast<int>(leftOut.size()))};
    for (const std::vector<Error>& entries : byReason) {
        if (lines.size() > mostReasons) {
            const auto further = static_cast<int>(std::ssize(byReason) - mostReasons);
            lines << "  " + Tr::tr("%n further reason(s); show --format json lists all", nullptr, further);
            break;
        }

        const QString first = "  " + entries.front().sentence();
        lines << (entries.size() == 1 ? first : fill(Tr::tr("%1 (and %2 more)"), first, entries.size() - 1));
    }
    return lines;
}

QString waitingText(const QString& file) {
    return fill(Tr::tr("%1 is kept until its run is imported, with pgbench's log or --progress-timestamp."), file);
}

QString layoutAdvice(const QString& layout) {
    const QString quoted = u'\'' + QString(layout).replace("'", R"('\'')") + u'\'';
    return fill(Tr::tr("The paths say several things. Give them names of your own, as in --layout %1"), quoted);
}

} // namespace benchscope
