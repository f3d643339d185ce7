#include "core/formats/profile_text.h"
#include "core/import/formats/formats.h"
#include "core/import/words/lines.h"

#include <QRegularExpression>

namespace benchscope::reading {

namespace {

std::unique_ptr<ProfileReader> readerOf(const Content& content) {
    static const QRegularExpression lineEnd("[\r\n]");
    static const QRegularExpression foldedName(R"(\.(?:folded|collapsed)$)", QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype enoughLines = 100;

    auto reader = profileReaderFor(decoded(content.head).split(lineEnd, Qt::SkipEmptyParts).mid(0, enoughLines));
    return !reader && withoutCompression(content.source.path).contains(foldedName) ? foldedReader() : std::move(reader);
}

Result<ReadProfile> readWhole(ProfileReader& reader, ByteStream& stream) {
    TRY(forEachLine(stream, [&](const Line& line) {
        Result<void> done = reader.read(line.text);
        if (!done) {
            done.error().line = line.number;
        }
        return done;
    }));
    return reader.finish();
}

} // namespace

std::optional<Result<Evidence>> readProfileFile(const Content& content) {
    const auto reader = readerOf(content);
    if (!reader) {
        return std::nullopt;
    }

    auto profile = readWhole(*reader, content.stream);
    if (profile) {
        Evidence evidence;
        evidence.profiles.push_back({content.source, std::move(*profile)});
        return evidence;
    }
    if (profile.error().kind == ErrorKind::Cancelled) {
        return failure(profile);
    }

    // A part of a profile would give costs that are too low, and the run beside it needs none.
    profile.error().file = content.source.path;
    return Evidence{.leftOut = {profile.error()}};
}

} // namespace benchscope::reading
