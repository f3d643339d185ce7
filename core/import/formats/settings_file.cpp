#include "core/data/text.h"
#include "core/import/formats/formats.h"
#include "core/import/words/lines.h"
#include "core/import/words/pattern.h"

namespace benchscope::reading {

std::optional<Result<Evidence>> readSettingsFile(const Content& content) {
    static const QRegularExpression ending(R"(\.conf$|\.config\.xml$)");
    static const QRegularExpression setting(R"((?|^\s*([\w.]+)\s*=\s*(?|'([^']*)'|([^\s#]+))|<(\w+)>([^<]+)</\w+>))");
    // These differ from one server to the next without changing what it does, or may hold a secret.
    static const QRegularExpression incidental =
        anyCase("^(?:port|url|user)|pass|conninfo|command|address|director|_file|_name");
    constexpr qsizetype mostSettings = 1000;

    const QString& path = content.source.path;
    const auto match = ending.match(path);
    if (content.source.isNamed() || !match.hasMatch()) {
        return std::nullopt;
    }

    Evidence evidence{.leftOut = {{.cause = Tr::tr("it is a program or a configuration"), .file = path}}};
    QStringList& settings =
        evidence.settings[path.endsWith(u".xml") ? path.left(match.capturedStart()) : folderOf(path)];
    TRY(forEachLine(content.stream, [&](const Line& line) {
        for (const auto& found : setting.globalMatch(line.text)) {
            if (!found.captured(1).contains(incidental) && settings.size() < mostSettings) {
                settings << found.captured(1) + u'=' + found.captured(2);
            }
        }
        return Result<void>();
    }));
    return evidence;
}

} // namespace benchscope::reading
