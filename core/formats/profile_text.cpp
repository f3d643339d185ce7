#include "core/formats/profile_text.h"

#include "core/data/text.h"

#include <QRegularExpression>

namespace benchscope {
namespace {

/// Some two million stacks of the usual depth.
constexpr std::size_t mostFrames = 64'000'000;
constexpr double largestCount = 1e18;

/// Without what differs from one build to the next: offsets, symbol versions, and the compiler's suffixes.
QStringView plainName(QStringView name) {
    for (qsizetype place = 1; place < name.size(); ++place) {
        const QChar letter = name[place];
        if (letter != u'.' && letter != u'+' && letter != u'@') {
            continue;
        }
        for (const QStringView start : {u"+0x", u".isra.", u".part.", u".constprop.", u".lto_priv.", u"@"}) {
            if (name.sliced(place).startsWith(start)) {
                return name.first(place);
            }
        }
        if (name.sliced(place) == u".cold" || name.sliced(place).startsWith(u".cold.")) {
            return name.first(place);
        }
    }
    return name;
}

/// What both readers share: names become stacks, within the limit.
class StackCollector {
public:
    void addFrame(QStringView name, bool isKernel) {
        const QStringView plain = plainName(name);
        stack.push_back(isKernel ? builder.idOf(plain.toString() + kernelSuffix) : builder.idOf(plain));
    }

    [[nodiscard]] Result<void> endStack(double weight) {
        builder.add(stack, weight);
        stack.clear();
        if (builder.frameCount() > mostFrames) {
            return badInput(fill(Tr::tr("the profile has more frames than the limit of %1"), mostFrames));
        }
        return {};
    }

    [[nodiscard]] Result<Profile> finish(double weightOfSample) {
        if (builder.frameCount() == 0) {
            return badInput(Tr::tr("the profile has no samples"));
        }
        return std::move(builder).finish(weightOfSample);
    }

    ProfileBuilder builder;
    std::vector<FunctionId> stack;
};

/// The program, its pid, the time, the period, the event and the rest.
QRegularExpressionMatch matchSampleHead(const QString& line) {
    static const QRegularExpression head(R"(^\s*+(?:(.{1,64}?)\s++)??(-?\d++)(?:/-?\d++)?\s++(?:\[\d++\]\s++)?)"
                                         R"((\d++\.\d++):\s*+(?:(\d++)(?:\s++|$))?(?:(\S+):(?:\s++|$))?(.*))");
    return head.match(line);
}

struct PerfFrame {
    QStringView function;
    /// Empty if the line names none.
    QStringView file;
};

/// A module goes by its file, or by its name in brackets, as a few parts of a process do too.
bool isOfKernel(QStringView file) {
    if (file.startsWith(u'[')) {
        constexpr std::array<QStringView, 8> ofProcess{u"[unknown", u"[vdso", u"[vsyscall", u"[heap",
                                                       u"[stack",   u"[anon", u"[JIT",      u"[uprobes"};
        return std::ranges::none_of(ofProcess, [&](QStringView start) { return file.startsWith(start); });
    }

    const QStringView name = file.sliced(file.lastIndexOf(u'/') + 1);
    return name.startsWith(u"vmlinux") || name.endsWith(u".ko") || name.contains(u".ko.");
}

/// "2eed4b ExecInitExpr+0xab (/path/postgres)".
std::optional<PerfFrame> perfFrameIn(QStringView line) {
    const QStringView text = line.trimmed();
    const qsizetype space = text.indexOf(u' ');
    bool isAddress = false;
    std::ignore = text.first(std::max<qsizetype>(space, 0)).toULongLong(&isAddress, 16);
    if (!isAddress) {
        return std::nullopt;
    }

    // Both a function's name and a path may hold spaces and brackets.
    const QStringView rest = text.sliced(space).trimmed();
    qsizetype opening = 0;
    for (qsizetype at = rest.endsWith(u')') ? rest.indexOf(u'(', 1) : -1; at > 0; at = rest.indexOf(u'(', at + 1)) {
        if (rest[at - 1] == u' ') {
            opening = at;
            if (rest[at + 1] == u'/') {
                break;
            }
        }
    }
    return opening == 0 ? PerfFrame{rest, {}} : PerfFrame{rest.first(opening - 1), rest.sliced(opening + 1).chopped(1)};
}

class PerfScriptReader final : public ProfileReader {
public:
    explicit PerfScriptReader(std::function<bool(const PerfSample&)> isWanted) : m_isWanted(std::move(isWanted)) {}

    Result<void> read(const QString& line) override {
        if (QStringView(line).trimmed().isEmpty()) {
            return endSample();
        }
        if (line.startsWith(u'#')) {
            return {};
        }

        if (line.startsWith(u'\t') && m_event) {
            return readFrame(line);
        }

        if (const auto head = matchSampleHead(line); head.hasMatch()) {
            TRY(endSample());
            beginSample(head);
            return {};
        }
        // A title or a command may stand before the first sample.
        return m_event ? readFrame(line) : Result<void>();
    }

    Result<ReadProfile> finish() override {
        TRY(endSample());
        const double period = m_taken.periods / m_taken.count;
        ReadProfile profile{.facts = {.samples = m_taken.count}, .seconds = m_taken.lastTime - m_taken.firstTime};
        profile.stacks = TRY(m_stacks.finish(period));

        // A clock gives every sample the same period, in nanoseconds, and a counter of cycles does not.
        const bool isClock = m_event->contains("clock") || (m_event->isEmpty() && !m_taken.periodsDiffer);
        if (period > 1 && isClock) {
            profile.facts.period = period / 1000;
            profile.facts.unit = profile_unit::microseconds;
        } else if (period > 1) {
            profile.facts.period = period;
            profile.facts.unit = m_event->isEmpty() ? "events" : m_event->section(u':', 0, 0);
        }
        return profile;
    }

private:
    struct OpenSample {
        PerfSample sample;
        double period = 1;
        bool isOfServer = false;
        bool isOfEvent = false;
        /// Without call stacks, the one frame stands on this line.
        QString restOfLine;
    };

    struct Taken {
        double count = 0;
        double periods = 0;
        bool periodsDiffer = false;
        double firstTime = HUGE_VAL;
        double lastTime = 0;
    };

    void beginSample(const QRegularExpressionMatch& head) {
        const QStringView program = head.capturedView(1);
        m_event = m_event.value_or(head.captured(5));
        m_open = {
            .sample = {head.capturedView(2).toLongLong(), std::min(head.capturedView(3).toDouble(), largestCount)},
            .period = std::clamp(head.capturedView(4).toDouble(), 1.0, largestCount),
            .isOfServer = program.startsWith(u"postgres") || program.startsWith(u"postmaster"),
            .isOfEvent = head.capturedView(5) == *m_event,
            .restOfLine = head.captured(6)};
    }

    Result<void> readFrame(const QString& line) {
        const auto frame = m_open ? perfFrameIn(line) : std::nullopt;
        if (!frame || (frame->file.isEmpty() && m_namesFiles)) {
            return badInput(Tr::tr("the line is neither a sample nor a whole frame of perf script; the profile is "
                                   "damaged or cut off"));
        }
        addFrame(*frame);
        return {};
    }

    void addFrame(const PerfFrame& frame) {
        const bool isKernel = isOfKernel(frame.file);
        m_namesFiles = m_namesFiles || !frame.file.isEmpty();
        m_open->sample.isOfParallelWorker |= frame.function.startsWith(u"ParallelWorkerMain");

        if (frame.function == u"[unknown]" && frame.file.startsWith(u'/')) {
            const QStringView fileName = frame.file.sliced(frame.file.lastIndexOf(u'/') + 1);
            m_stacks.addFrame(QString(u'[' + fileName.toString() + u']'), isKernel);
        } else {
            m_stacks.addFrame(frame.function, isKernel);
        }
    }

    Result<void> endSample() {
        if (!m_open) {
            return {};
        }
        if (m_stacks.stack.empty()) {
            addFrame(perfFrameIn(m_open->restOfLine).value_or(PerfFrame{u"[unknown]", {}}));
        }

        const OpenSample open = *std::exchange(m_open, std::nullopt);
        const bool isOfOthers = m_hasServer && !open.isOfServer;
        if (!open.isOfEvent || isOfOthers || (m_isWanted && !m_isWanted(open.sample))) {
            m_stacks.stack.clear();
            return {};
        }

        // A recording of the whole machine also has pgbench, and the idle loop.
        if (open.isOfServer && !std::exchange(m_hasServer, true)) {
            m_stacks.builder.dropStacks();
            m_taken = {};
        }

        m_taken.periodsDiffer |= m_taken.periods != open.period * m_taken.count;
        m_taken.count += 1;
        m_taken.periods += open.period;
        m_taken.firstTime = std::min(m_taken.firstTime, open.sample.time);
        m_taken.lastTime = std::max(m_taken.lastTime, open.sample.time);
        std::ranges::reverse(m_stacks.stack);
        return m_stacks.endStack(open.period);
    }

    std::function<bool(const PerfSample&)> m_isWanted;
    StackCollector m_stacks;
    /// That of the first sample.
    std::optional<QString> m_event;
    std::optional<OpenSample> m_open;
    Taken m_taken;
    bool m_hasServer = false;
    bool m_namesFiles = false;
};

struct FoldedLine {
    QStringView stack;
    double count = 0;
};

/// "main;work;leaf 12".
std::optional<FoldedLine> foldedLineIn(QStringView line) {
    const QStringView text = line.trimmed();
    const auto gap = std::find_if(text.rbegin(), text.rend(), [](QChar letter) { return letter.isSpace(); });
    const qsizetype countStart = text.rend() - gap;
    bool isNumber = false;
    const double count = text.sliced(countStart).toDouble(&isNumber);
    if (countStart == 0 || !isNumber || !(count >= 0 && count <= largestCount)) {
        return std::nullopt;
    }
    return FoldedLine{text.first(countStart).trimmed(), count};
}

class FoldedReader final : public ProfileReader {
public:
    Result<void> read(const QString& line) override {
        const auto folded = foldedLineIn(line);
        m_hasBegun = m_hasBegun || line.contains(u';') || (folded && !folded->stack.contains(u' '));
        if (!m_hasBegun || line.startsWith(u'#') || QStringView(line).trimmed().isEmpty()) {
            return {};
        }
        if (!folded) {
            return badInput(Tr::tr("the stack does not end in a count; the profile is damaged or cut off"));
        }
        if (foldedLineIn(folded->stack)) {
            return badInput(Tr::tr("the stack has two counts, as in a difference of profiles; give the two profiles "
                                   "themselves"));
        }

        for (const QStringView name : folded->stack.tokenize(u';', Qt::SkipEmptyParts)) {
            const bool isKernel = name.endsWith(kernelSuffix);
            m_stacks.addFrame(isKernel ? name.chopped(kernelSuffix.size()) : name, isKernel);
        }
        if (m_stacks.stack.empty()) {
            m_stacks.addFrame(u"[unknown]", false);
        }
        m_counts.push_back(folded->count);
        return m_stacks.endStack(folded->count);
    }

    Result<ReadProfile> finish() override {
        const double period = countOfOneSample();
        ReadProfile profile{.stacks = TRY(m_stacks.finish(period))};
        profile.facts = {.samples = profile.stacks.totalSamples(), .period = period};
        if (period > 1) {
            profile.facts.unit = "events";
        }
        return profile;
    }

private:
    /// Some tools add up periods in place of samples. The rarer stacks were seen just once, and so tell the period.
    double countOfOneSample() {
        constexpr double shortestPeriod = 100'000;
        if (m_counts.empty()) {
            return 1;
        }

        const auto quartile = m_counts.begin() + std::ssize(m_counts) / 4;
        std::ranges::nth_element(m_counts, quartile);
        return *quartile >= shortestPeriod ? *quartile : 1;
    }

    StackCollector m_stacks;
    std::vector<double> m_counts;
    /// A title may stand before the first stack.
    bool m_hasBegun = false;
};

/// A table with semicolons has numbers between them, and a sentence has spaces after them.
bool looksFolded(const QString& line) {
    static const QRegularExpression notFrames(R"((?:^|;)(?:\s|[-+]?[\d.,]+\s*(?:;|$)))");
    const auto folded = foldedLineIn(line);
    return folded && folded->stack.contains(u';') && !folded->stack.toString().contains(notFrames);
}

} // namespace

std::unique_ptr<ProfileReader> perfScriptReader(std::function<bool(const PerfSample&)> isWanted) {
    return std::make_unique<PerfScriptReader>(std::move(isWanted));
}

std::unique_ptr<ProfileReader> foldedReader() {
    return std::make_unique<FoldedReader>();
}

std::unique_ptr<ProfileReader> profileReaderFor(const QStringList& firstLines) {
    constexpr qsizetype mostTitleLines = 4;
    QStringList lines = firstLines;
    lines.removeIf([](const QString& line) { return line.startsWith(u'#') || line.trimmed().isEmpty(); });

    for (qsizetype place = 0; place < std::min(lines.size(), mostTitleLines); ++place) {
        const auto head = matchSampleHead(lines[place]);
        if (head.hasMatch() && (perfFrameIn(head.capturedView(6)) || perfFrameIn(lines.value(place + 1)))) {
            return perfScriptReader();
        }
    }
    return 2 * std::ranges::count_if(lines, looksFolded) > lines.size() ? foldedReader() : nullptr;
}

QByteArray foldedText(const Profile& profile, const QString& root) {
    const auto frameOf = [](QString name) { return name.replace(u';', u':').simplified().toUtf8(); };
    std::vector<QByteArray> names;
    std::ranges::transform(profile.functions, std::back_inserter(names), frameOf);
    const QByteArray start = root.isEmpty() ? QByteArray() : frameOf(root) + ';';

    QByteArray text;
    for (std::size_t place = 0; place < profile.size(); ++place) {
        text += start;
        for (const FunctionId frame : profile.stack(place)) {
            text.append(names[frame]).append(';');
        }
        text.back() = ' ';
        text += roundedNumber(profile.samples[place], 9).toLatin1() + '\n';
    }
    return text;
}

} // namespace benchscope
