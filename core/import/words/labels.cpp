#include "core/import/words/labels.h"

#include "core/import/words/pattern.h"

namespace benchscope::reading {

namespace {

constexpr qsizetype longestCaption = 200;

const std::vector<std::pair<QString, QString>>& countedParams() {
    static const std::vector<std::pair<QString, QString>> all{
        {param::clients, "clients?|conn(?:ection)?s?|concurrency|users|sessions|vus?|virtual "
                         "users|terminals|kunden|verbindungen|clientes|"
                         "клиент(?:ы|ов)?|并发数?|客户端数?|连接数|クライアント数|클라이언트(?: 수)?|연결 수"},
        {param::threads, "threads?|jobs|线程数?"},
        {param::partitions, "partitions?|parts|(?:num|n) part|分区数"},
        {param::tablespaces, "tablespaces?"},
        {param::disks, "disks"},
        {param::scale, "scal(?:e|ing) factor|scale|sf"},
        {param::indexes, "indexes"}};
    return all;
}

/// After `c5` or `r5`, this makes it a type of machine.
const QString notAMachine = R"((?!\.\d*x?(?:large|medium|small|micro|nano|metal)))";

/// Words that number or date a run, and so do not identify it.
const QString repeatWords = "run|rep|repeat|repetition|iter|iteration|try|trial|attempt|round|pass|take|sample";

void takeAssignments(QString& text, Params& params) {
    static const QRegularExpression assignment(
        R"(([A-Za-z][\w.]*) ?= ?['"]?(\d+(?:\.\d+)*[A-Za-z%]*|[A-Za-z]\w*?(?=_[A-Za-z]+=|_[cjs]\d|\W|$))['"]?)"
        R"((?<formula>\s[/*+×÷]\s)?)");
    static const QRegularExpression noParam =
        onlyWords(repeatWords + "|test|t|time|duration|tps|lat|latency|pid|port|date|"
                                "(?:pg)?(?:password|host|port|user|database)");
    for (const auto& match : assignment.globalMatch(text)) {
        const QString name = match.captured(1).toLower();
        const QString key = paramNamed(name).value_or(paramNamed(name.section(u'_', -1)).value_or(name));
        if (!key.contains(noParam) && !match.hasCaptured(u"formula")) {
            const bool isMode = key == "mode" && isQueryMode(match.captured(2));
            params[isMode ? param::queryMode : key] = paramValue(key, match.captured(2));
        }
    }
    take(text, assignment);
}

void takeCounts(QString& text, Params& params, LabelKind kind) {
    static const QString names = [] {
        QStringList all;
        for (const auto& named : countedParams()) {
            all << named.second;
        }
        return "(?:(?:n|num) )?(?:" + all.join(u'|') + ")";
    }();
    static const QString count = R"((?<![\d.,])(\d{1,3}(?:,\d{3})+|\d{1,9})(k)?(?![.,]\d))";
    static const QString spelled = count + " (?:(?:concurrent|parallel|hash|range|list) )?(" + names + ")|(" + names +
                                   R"()(?:\s*(?:[:：]|of))? )" + count + R"(|-((?-i)[cjs])\s?)" + count;
    static const QRegularExpression inText = words(spelled);
    // S3 is storage more often than a scale.
    static const QRegularExpression inFileName = words(spelled + R"(|([cj]|s(?!3(?!\d))))" + count + notAMachine);
    // A commit's hash is passed over.
    static const QRegularExpression glued(R"((?<![\p{L}\d])[\da-f]{7,40}(?![\p{L}\d])(*SKIP)(*F)|(?<=\d)(?=[cjs]\d))");
    if (kind == LabelKind::FileName) {
        text.replace(glued, "_");
    }

    // Elsewhere, "disk" names a disk or its kind, and counts nothing.
    static const QRegularExpression oneDisk = words(R"((?<![\d.,])1 disk)");
    text.replace(oneDisk, "1 disks");

    const QRegularExpression& pattern = kind == LabelKind::FileName ? inFileName : inText;
    for (const auto& match : pattern.globalMatch(text)) {
        // The name and the count come in either order.
        QString name;
        double value = 0;
        for (int group = 1; group <= match.lastCapturedIndex(); ++group) {
            QString part = match.captured(group);
            if (part.compare(u"k", Qt::CaseInsensitive) == 0) {
                value *= 1000;
            } else if (!part.isEmpty() && part[0].isDigit()) {
                value = part.remove(u',').toDouble();
            } else {
                name += part;
            }
        }
        if (const auto key = paramNamed(name)) {
            params[*key] = value;
        }
    }
    take(text, pattern);
}

void takeQueryMode(QString& text, Params& params) {
    static const QRegularExpression mode = words("(?:-M )?(simple|extended|prepared)(?: (?:query )?(?:mode|protocol))?"
                                                 "(?! (?:update|select|test|bench|quer|insert|transaction|stat))");
    static const QRegularExpression named = words("-M|mode|protocol");
    auto matches = mode.globalMatch(text);
    if (!matches.hasNext()) {
        return;
    }

    const auto match = matches.next();
    // "Simple" alone is an everyday word.
    const bool isClear = match.captured().contains(named) || text.simplified().count(u' ') < 3;
    if (isClear && !matches.hasNext()) {
        params[param::queryMode] = match.captured(1).toLower();
        take(text, mode);
    }
}

QString usualVariant(const QString& text) {
    static const std::vector<std::pair<QRegularExpression, QString>> spellings{
        {words("un patched|(?:without|w/o|no|before) (?:the |this |my )?patch(?:es)?"), "unpatched"},
        {words("patched|(?:with|w/|after) (?:the |this |my )?patch(?:es)?"), "patched"},
        {words("(?:un|non|not) partitioned|(?:without|no) partition(?:s|ing)?"), "unpartitioned"},
        {words("partitioned"), "partitioned"},
        {words("master"), "master"},
        {words("baseline"), "baseline"},
        {words("vanilla"), "vanilla"}};
    constexpr qsizetype mostWords = 10;
    QString rest = text;
    QStringList found;
    for (const auto& [pattern, name] : spellings) {
        if (take(rest, pattern)) {
            found << name;
        }
    }
    return found.size() == 1 && text.count(u' ') < mostWords ? found.front() : QString();
}

QString withoutNoise(QString text) {
    static const QString noise = "(?:" + repeatWords +
                                 "|runs|tests?|pgbench|bench|benchmarks?|results?|out|output|stdout|stderr|err|logs?|"
                                 "summary|report|data|input|values?|txt|tps|latency|throughput|the|and|for)";
    static const QRegularExpression leading = anyCase("^(?:" + noise + R"((?:[\s_.:,-]+|(?=\d+$)|$))+)");
    static const QRegularExpression trailing = anyCase(R"((?:[\s_.:,-]+)" + noise + ")+$");
    static const QRegularExpression meaningful(R"([\p{L}\d])");
    text = trimmedLabel(trimmedLabel(text).remove(leading).remove(trailing));
    return text.size() <= longestLabel && text.contains(meaningful) ? text : QString();
}

} // namespace

std::optional<QString> paramNamed(const QString& word) {
    static const auto patterns = [] {
        auto named = countedParams();
        named.insert(named.end(), {{param::clients, "c"},
                                   {param::threads, "j"},
                                   {param::scale, "s"},
                                   {param::queryMode, "query mode|protocol"},
                                   {param::rate, "rate limit|(?:target|offered|requested) (?:rate|tps)"},
                                   {param::variant, "variant|build|branch"}});
        std::vector<std::pair<QString, QRegularExpression>> all;
        for (const auto& [key, names] : named) {
            all.emplace_back(key, onlyWords("(?:(?:number|num|no|nr|nb|n|#)(?: of)? )?(?:(?:concurrent|parallel|"
                                            "pgbench|db|active|worker|client(?= conn)) )?(?:" +
                                            names + ")(?: (?:count|cnt|num|number))?"));
        }
        return all;
    }();
    const auto found = std::ranges::find_if(patterns, [&](const auto& named) { return word.contains(named.second); });
    return found == patterns.end() ? std::nullopt : std::optional(found->first);
}

bool isQueryMode(const QString& word) {
    static const QRegularExpression mode = onlyWords("simple|extended|prepared");
    return word.contains(mode);
}

bool isVariantName(const QString& text) {
    static const QRegularExpression name =
        onlyWords("(?:un)?patched|patch|(?:un)?partitioned|master|main|head|base|baseline|candidate|vanilla|stock|"
                  "before|after|old|new|on|off|default|tuned|orig(?:inal)?|(?:with|without|w/o?) patch|"
                  R"((?:patch )?v\d+(?:\.\d+)*|(?:pg|postgres(?:ql)?) v?\d+(?:\.\d+)*)");
    return text.contains(name);
}

bool isCommitHash(const QString& text) {
    static const QRegularExpression hash(R"(^(?!c\d+$)[\da-f]{7,40}$)");
    return text.contains(hash);
}

QString trimmedLabel(QString text) {
    static const QRegularExpression emptyBrackets(R"(\([\s,;:/]*\)|\[[\s,;:/]*\])");
    static const QRegularExpression ends(R"(^[\s_.,:;：|=#*"'/~–—•)\]-]+|[\s_.,:;：|=#*"'/~–—(\[-]+$)");
    static const QRegularExpression enclosed(R"(^[(\[]([^()\[\]]*)[)\]]?$)");
    static const QRegularExpression gaps(R"([_,-]* [ _,-]* [ _,-]*|[_-]+ [_-]+)");
    return text.remove(emptyBrackets)
        .remove(ends)
        .replace(enclosed, "\\1")
        .remove(ends)
        .replace(gaps, " ")
        .simplified();
}

Label readLabel(const QString& text, LabelKind kind) {
    static const QRegularExpression numbering = words(
        R"((?:mon|tue|wed|thu|fri|sat|sun),? (?:\p{L}{3} \d\d?|\d\d? \p{L}{3} \d{4}) \d\d:\d\d:\d\d)"
        R"((?-i:\s[AP]M)?(?-i:\s[A-Z]{3,5}|\s[+-]\d{2,4})?(?:\s\d{4})?|)"
        R"((?:19|20)\d\d-?[01]\d-?[0-3]\d(?:[T\s_-]\d\d[:-]?\d\d(?:[:-]?\d\d)?(?:[.,]\d+)?Z?)?|\d\d:\d\d:\d\d(?:\.\d+)?|)"
        R"(1\d{9}(?:\.\d+)?|(?:)" +
        repeatWords + R"(|r)(?: [#:])? (?<run>\d+))" + notAMachine +
        R"((?:\s?(?:/|of)\s?\d+)?(?!\s(?:client|thread|conn|part))|)" +
        R"((?:first|second|third|fourth|fifth|last|next|another|\d+(?:st|nd|rd|th)) (?:)" + repeatWords +
        "|test|time)");
    static const QRegularExpression listMark(R"(^\s*\(?\d{1,2}[.)]\s)");
    if (text.size() > longestCaption || text.isEmpty()) {
        return {};
    }

    // As head and tail name each of several files.
    static const QRegularExpression fileBanner(R"(^==> (.+?)(?:\.[a-z]{3})? <==$)");
    static const QRegularExpression namedVariant = anyCase(R"(^\W*(?:variant|build|branch)\W*:\s+(\S+)\s*$)");
    if (const auto banner = fileBanner.match(text); banner.hasMatch()) {
        return readLabel(banner.captured(1), LabelKind::FileName);
    }
    if (const auto named = namedVariant.match(text); named.hasMatch()) {
        return {.variant = trimmedLabel(named.captured(1))};
    }

    Label label;
    QString rest = QString(text).remove(listMark).remove("**").remove(u'`');
    takeAssignments(rest, label.params);

    // A longer number is a process or a job.
    constexpr qsizetype mostDigits = 4;
    if (const QString run = numbering.match(rest).captured(u"run"); !run.isEmpty() && run.size() <= mostDigits) {
        label.runNumber = run.toInt();
    }
    take(rest, numbering);
    takeCounts(rest, label.params, kind);
    takeQueryMode(rest, label.params);

    label.rest = withoutNoise(rest);
    label.variant = usualVariant(rest.simplified());
    if (label.variant.isEmpty() && isVariantName(label.rest)) {
        label.variant = label.rest;
    }
    return label;
}

} // namespace benchscope::reading
