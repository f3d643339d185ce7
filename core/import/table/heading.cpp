#include "core/import/table/heading.h"

#include "core/data/keys.h"
#include "core/import/table/units.h"
#include "core/import/words/labels.h"
#include "core/import/words/pattern.h"

namespace benchscope::reading {

namespace {

using Role = Heading::Role;

const QString transactionWords = "transactions?|trans|txns?|txs?|xacts?|trx";
const QString tpsWords = "(?:" + transactionWords + ") (?:/|per) s(?:ec(?:ond)?)?|[km]?tps|throughput|tput";
const QString latencyWords = "latenc(?:y|ies)|lat|(?:response|resp) time|latenz|lat[eê]ncia|latence|latenza|задержка|"
                             "латентность|延迟|时延|延时|レイテンシー?|지연(?: 시간)?";
const QString averageWords = "avg|average|mean|ave|ø|m[eé]dia|moyenne|средн(?:яя|ее|ий)|平均值?|평균";
const QString deviationWords = "std dev(?:iation)?|standard deviation|stdev|std|sd|σ|标准差";
const QString verbs = "select|update|insert|delete|merge|begin|end|commit|rollback|with|call|copy";

/// The words of one heading, taken out of it one kind at a time; what is left is the qualifier.
class HeadingReader {
public:
    explicit HeadingReader(const QString& text) : m_text(text), m_rest(text) {
        static const QRegularExpression joint(
            R"((?<=[a-z\d])(?=Lat|Tps|TPS|Avg|Std|Ms\b|Time|Count)|)"
            R"((?<=\p{Han})(?=\w|延迟|时延)|(?<=\w)(?=\p{Han})|(?i)(?<=tps)(?=\d\b))");
        static const QRegularExpression advice =
            words("(?:higher|lower|more|less) is better|(?:number|num|no) of|actually|measured|achieved|pgbench");
        static const QRegularExpression perTransaction =
            anyCase(R"((?<![\p{L}\d])()" + latencyUnitPattern() + R"()\s*(?:/|per\s)\s*(?:op|query|)" +
                    transactionWords + R"()\b)");
        m_rest.replace(perTransaction, "\\1").replace(joint, " ").remove(u'↑').remove(u'↓');
        take(m_rest, advice);
    }

    Heading read() {
        if (readRemark() || readParam()) {
            return m_heading;
        }

        static const QRegularExpression tps = words(tpsWords + "|吞吐量?");
        static const QRegularExpression bytesPerSecond = words(R"([kmg]?i?b(?:it|yte)?s?/s(?:ec)?|[kmg]bps)");
        static const QRegularExpression latency = words(latencyWords);
        static const QRegularExpression otherRate = words("nopm|tpmc?|qps|goodput");
        if (m_rest.contains(tps) && m_rest.contains(bytesPerSecond)) {
            return {.role = Role::OtherFigure, .key = keyOf(m_text)};
        }

        const QString ownRate = m_rest.contains(tps) ? QString() : otherRate.match(m_rest).captured().toLower();
        takeFactor(m_rest.contains(tps));
        const bool isTps = take(m_rest, ownRate.isEmpty() ? tps : otherRate);
        const bool isLatency = take(m_rest, latency);
        const QString percentile = takePercentile();
        if (namesChange(isTps || isLatency)) {
            return {.role = Role::OtherFigure, .key = keyOf(m_text), .namesChange = true};
        }

        takeRepeat();
        takeUnit();
        const QString statistic = percentile.isEmpty() ? takeStatistic() : percentile;
        if (isTps) {
            readRate(ownRate.isEmpty() ? figure::tps : ownRate, statistic);
        } else if (isLatency || !percentile.isEmpty() ||
                   (m_heading.unitMs <= 1 && m_heading.unitMs && namesOnlyAVerb())) {
            readLatency(statistic);
        } else {
            readOther(statistic);
        }

        m_heading.qualifier = trimmedLabel(m_rest);
        // Capitals throughout are the header's style, not the variant's name.
        if (m_text == m_text.toUpper() && m_heading.role == Role::Figure && isVariantName(m_heading.qualifier) &&
            m_heading.qualifier != "HEAD" && m_heading.qualifier.back().isLetter()) {
            m_heading.qualifier = m_heading.qualifier.toLower();
        }
        return m_heading;
    }

private:
    void set(Role role, const QString& key) {
        m_heading.role = role;
        m_heading.key = key;
    }

    bool readRemark() {
        static const QRegularExpression note = onlyWords("notes?|comments?|remarks?|observations?|备注");
        static const QRegularExpression numbering =
            onlyWords("(?:run|test|rep|repeat|repetition|iter|iteration|try|trial|attempt|round|pass|sample|seq)"
                      "(?: (?:#|no|nr|id|num|number|index))?|no|nr|id|idx|№|#|runs|reps|date|time stamp|date time|"
                      "start(?:ed)?(?: (?:at|time))?");
        if (m_text.contains(note)) {
            set(Role::Remark, "note");
        } else if (const QString word = m_text.section(u'(', 0, 0); word.contains(numbering)) {
            set(Role::Counter, keyOf(word));
        } else if (const auto own = ownHeading(m_text.toLower()); own && own->role == Role::Remark) {
            m_heading = *own;
        }
        return m_heading.role != Role::Unknown;
    }

    bool readParam() {
        static const QRegularExpression aside(R"(\s*[(\[][^()]*[)\]]\s*$|^\s*(?:-{1,2}|#\s*))");
        static const QRegularExpression option(R"(\(`?-([cjs])`?\)$)");
        // The corner of a wide table names its rows first: "clients / tps". A rate or a ratio is no corner.
        static const QRegularExpression corner = anyCase(R"(\s*[/\\](?!\s*(?:s|sec|second|min|core|cpu|thread)\b).*)");
        const auto byOption = option.match(m_text);
        const QString name = byOption.hasMatch() ? byOption.captured(1) : QString(m_rest).remove(aside).remove(corner);
        if (const auto key = paramNamed(name)) {
            set(Role::Param, *key);
        }
        return m_heading.role != Role::Unknown;
    }

    void takeFactor(bool isTps) {
        static const QRegularExpression prefix = anyCase(R"((?<!\w)([km])(?=tps))");
        static const std::array<std::pair<QRegularExpression, double>, 2> multiples{
            {{words(R"(k(?= tps)|(?<=[(\[])k(?=[)\]])|[x×*] (?:1,?000|1e3)|(?:[x×*] )?10(?:\^3|³)|(?:in )?thousands?)"),
              1e3},
             {words(R"(m(?= tps)|(?<=[(\[])(?-i:M)(?=[)\]])|[x×*] 1e6|(?:[x×*] )?10(?:\^6|⁶)|(?:in )?millions?)"),
              1e6}}};
        static const QRegularExpression perMinute =
            words("tpm|(?:(?:" + transactionWords + ") )?(?:/|per) min(?:ute)?");

        m_rest.replace(prefix, "\\1 ");
        for (const auto& [pattern, factor] : multiples) {
            if (take(m_rest, pattern)) {
                m_heading.factor *= factor;
            }
        }
        if (isTps && take(m_rest, perMinute)) {
            m_heading.factor /= 60;
        }
    }

    QString takePercentile() {
        static const QRegularExpression percentile = words(
            R"((?:p|pct|perc(?:entile)?) (\d\d(?:[._]\d{1,2})?|99\d{1,2})(?:th)?|)"
            R"((\d\d(?:\.\d{1,2})?)(?:(?:th)? (?:percentile|pct|pctl|perc|%ile|p)|th(?: %)?|(?<=[59]0|[79]5|99|\.9)%))");
        const auto match = percentile.match(m_rest);
        if (!match.hasMatch()) {
            return {};
        }

        QString rank = match.captured(1) + match.captured(2);
        rank.replace(u'_', u'.');
        if (rank.size() > 2 && !rank.contains(u'.')) {
            rank.insert(2, u'.');
        }
        take(m_rest, percentile);
        return u'p' + rank;
    }

    [[nodiscard]] bool namesChange(bool namesResult) const {
        // A patch may well be called "drop lock" or "delta encoding", so such words count only alone.
        static const QRegularExpression anywhere = words(
            "ratio|difference|speed up|slow down|improvement|overhead|efficiency|normali[sz]ed|relative|vs|versus|"
            "compared|per (?:client|conn\\w*|core|v?cpu|thread)|提升|变化");
        static const QRegularExpression alone =
            onlyWords("(?:(?:abs|rel|perf\\w*) )?(?:change|diff|delta|gain|regression|increase|decrease|drop|loss|rel|"
                      "comparison|faster|slower|winner|scaling|factor)");
        static const QRegularExpression perSecond = anyCase(R"(\w+ ?/ ?s(?:ec|econd)?\b)");
        static const QRegularExpression formula(R"([Δ∆]|(?:[\w)]|^\s)\s*(?:(?<!\bw)/(?!o\b|s\b)|\s-\s)[\s_]*[\w(])");
        static const QRegularExpression notAFormula = words("read/write|r/w|r/o|i/o|^\\s*-");
        static const QRegularExpression share = anyCase(R"((?<!\d)%|(?<![a-z\d])(?:pct|percent|x|×)(?![a-z\d]))");
        static const QRegularExpression unit = words(latencyUnitPattern());

        const QString rest = QString(m_rest).remove(notAFormula).remove(perSecond);
        const QString letters = trimmedLabel(QString(rest).remove(share).remove(unit));
        const bool isShare = rest.contains(share) && (namesResult || letters.isEmpty() || isVariantName(letters));
        const bool isFormula = rest.contains(formula) && !rest.trimmed().startsWith(u'/');
        return rest.contains(anywhere) || letters.contains(alone) || isFormula || isShare;
    }

    void takeRepeat() {
        static const QRegularExpression repeat =
            words(R"((?:(?:run|test|rep|repeat|iter|iteration|try|trial|attempt|round|pass|r) #? |# )(\d{1,3})|)"
                  R"((\d{1,2})(?:st|nd|rd|th)(?: (?:run|try|time))?)");
        const auto match = repeat.match(m_rest);
        m_heading.repeat = match.captured(1) + match.captured(2);
        take(m_rest, repeat);
    }

    void takeUnit() {
        static const QRegularExpression unit =
            words(R"((?:in )?(?<!\d\s)()" + latencyUnitPattern() + R"(|(?<=[(\[_,]|,\s|in\s)s|(?<=\s)s(?=\s*$)))");
        m_heading.unitMs = millisecondsIn(unit.match(m_rest).captured(1));
        take(m_rest, unit);
    }

    QString takeStatistic() {
        static const QRegularExpression average = words(averageWords);
        static const std::array<std::pair<QRegularExpression, QString>, 4> others{
            {{words(deviationWords), "stddev"},
             {words("min|minimum|最小"), "min"},
             {words("max|maximum|peak|最大"), "max"},
             {words("median|med|中位数"), "p50"}}};
        m_heading.isAverage = take(m_rest, average);
        for (const auto& [pattern, name] : others) {
            // "mean ± stddev" heads cells that begin with the mean.
            if (take(m_rest, pattern) && !m_heading.isAverage) {
                return name;
            }
        }
        m_rest.remove(u'±');
        return {};
    }

    void readRate(const QString& key, const QString& statistic) {
        static const QString what = "(?: (?:the|initial))?(?: (?:re)?conn\\w*)?(?: (?:establish\\w*|est|times?))?";
        static const QRegularExpression including = words("(?:inc|incl|including|in(?=\\W*$)|with(?= conn))" + what);
        static const QRegularExpression excluding =
            words("(?:ex|exc|excl|excluding|(?:without|w/o|no)(?= (?:initial|conn)))" + what);
        static const QRegularExpression filler = words("total|overall|result");
        m_heading.includesConnecting = take(m_rest, including);
        take(m_rest, excluding);
        take(m_rest, filler);
        m_heading.isAverage = m_heading.isAverage || statistic == "p50";
        if (statistic.isEmpty() || statistic == "p50") {
            set(Role::Figure, key);
            m_heading.isOwnResult = key != figure::tps;
        } else {
            set(Role::OtherFigure, key + u'_' + statistic);
        }
    }

    [[nodiscard]] bool namesOnlyAVerb() const {
        static const QRegularExpression verb = onlyWords("(?:" + verbs + ")?");
        return trimmedLabel(m_rest).contains(verb);
    }

    void readLatency(const QString& statistic) {
        static const QRegularExpression verb = words("(" + verbs + ")(\\d?)(?<!with)");
        static const QRegularExpression filler = words(transactionWords + "|total|overall");
        take(m_rest, filler);
        if (const auto match = verb.match(m_rest); match.hasMatch() && statistic.isEmpty()) {
            take(m_rest, verb);
            set(Role::Figure, match.captured(1).toLower() + match.captured(2) + "_latency");
        } else if (statistic.isEmpty()) {
            set(Role::Figure, figure::latencyAvg);
        } else {
            set(Role::Figure, statistic.startsWith(u'p') ? statistic + "_ms" : "latency_" + statistic + "_ms");
        }
    }

    void readOther(const QString& statistic) {
        static const QString ofTransactions = "(?: (?:" + transactionWords + "|count))?";
        static const QRegularExpression setting = words("per|limit|target|rate|pct|percent|ratio");
        static const std::array<std::pair<QRegularExpression, QString>, 4> counts{
            {{words("(?:(?:" + transactionWords + ") )?(?:failed|failures?|errors?)" + ofTransactions), figure::failed},
             {words("(?:(?:" + transactionWords + ") )?skipped" + ofTransactions), figure::skipped},
             {words("(?:(?:" + transactionWords + ") )?retried" + ofTransactions), figure::retried},
             {words("(?:(?:total|completed|successful|processed|n|num) )?(?:" + transactionWords +
                    ")(?: (?:processed|completed|count|total))?|processed|事务数"),
              figure::transactions}}};
        static const QRegularExpression duration = onlyWords("(?:(?:test|run) )?duration|run time|T");
        static const QRegularExpression connecting = words("(?:(?:initial|init) )?conn(?:ect(?:ion)?)? time");

        if (take(m_rest, connecting)) {
            set(Role::Figure, "connection_time_ms");
        } else if (trimmedLabel(m_rest).contains(duration)) {
            m_rest.clear();
            set(Role::Figure, metric::durationS);
        } else if (!statistic.isEmpty() && statistic != "p50") {
            set(Role::OtherFigure, keyOf(m_text));
        } else if (!m_rest.contains(setting) && !m_rest.contains(u'%')) {
            for (const auto& [pattern, key] : counts) {
                if (take(m_rest, pattern)) {
                    set(Role::Figure, key);
                    return;
                }
            }
            m_heading.isAverage = m_heading.isAverage || statistic == "p50";
        }
    }

    const QString& m_text;
    QString m_rest;
    Heading m_heading;
};

} // namespace

bool Heading::isResult() const {
    return role == Role::Figure && (key == figure::tps || isOwnResult || (isTime() && key != "connection_time_ms"));
}

bool Heading::isCount() const {
    return role == Role::Figure &&
           QStringList{figure::transactions, figure::failed, figure::skipped, figure::retried}.contains(key);
}

Heading readHeading(const QString& text) {
    constexpr qsizetype longestHeading = 120;
    constexpr qsizetype mostQualifyingWords = 6;
    static const QRegularExpression sentence(R"(\w{5}\. \p{Lu}|\d%\.)");
    static const QRegularExpression ownOnly("^(?:per_second_|stall_|lag_avg_ms$|sampling_rate$)");

    // A table may do no more than describe profiles.
    if (text.toLower() == metric::periodNs) {
        return {.role = Heading::Role::Figure, .key = metric::periodNs, .isOwnResult = true};
    }
    if (const auto own = ownHeading(text.toLower()); own && own->key.contains(ownOnly)) {
        return *own;
    }

    // A sentence, or a line of JSON, may hold the same words.
    const bool isHeading = text.size() <= longestHeading && !text.contains(u'"') && !text.contains(sentence);
    const Heading heading = isHeading ? HeadingReader(text).read() : Heading();
    return heading.qualifier.count(u' ') < mostQualifyingWords ? heading : Heading();
}

std::optional<Heading> ownHeading(const QString& text) {
    static const QRegularExpression remark(
        "^(?:name|origin|credit|note|failure|excluded|profiled|pair|sequential|run_at)$");
    static const QRegularExpression known(
        R"(^(?:tps|latency_(?:avg|stddev)_ms|transactions|failed|skipped|retried|[a-z]+\d*_latency|p[\d.]+_ms|)"
        R"(per_second_(?:mean|stddev|min|q1|median|q3|max)|stall_(?:tps|share)|duration_s|lag_avg_ms|sampling_rate)$)");
    if (text.contains(remark) || text.contains(known)) {
        return Heading{.role = text.contains(remark) ? Role::Remark : Role::Figure, .key = text};
    }
    return std::nullopt;
}

bool namesChangeOfResult(const QString& caption) {
    static const QRegularExpression result = words(tpsWords + u'|' + latencyWords);
    static const QRegularExpression change =
        anyCase(R"([(\[]\s*(?:in )?(?:%|x|ratio|percent)\s*[)\]]|\bin (?:%|percent)|\b(?:relative|normali[sz]ed) to\b|)"
                R"(^\W*(?:tps|throughput|latency) (?:ratio|change|difference|gain|improvement|speed-?up|overhead)\b)");
    return caption.contains(change) && caption.contains(result);
}

std::optional<Heading> resultNamedIn(const QString& caption) {
    static const QRegularExpression tps = words(tpsWords);
    static const QRegularExpression latency = words(latencyWords);
    // A caption is a sentence, so only words that plainly speak of the figures count.
    static const QRegularExpression multiple = words("(?:in |(?<=[(\\[]))(?:thousands|millions)|[x×] 1,?000|k(?= tps)");
    static const QRegularExpression unit =
        words(R"((?:in |(?<=[(\[]|,\s|latency\s)))" + ("(?:" + latencyUnitPattern()) + "|s)|[µμn]s|microseconds");
    static const QRegularExpression statistic =
        words(R"(p\d\d(?:\.\d+)?|\d\d(?:\.\d+)?(?:th)? percentile|(?:min|minimum|max|maximum|median)(?= (?:)" +
              latencyWords + "))");
    const auto named = [&](const QRegularExpression& pattern) { return pattern.match(caption).captured() + u' '; };
    if (caption.contains(tps) == caption.contains(latency) || namesChangeOfResult(caption)) {
        return std::nullopt;
    }
    return readHeading(caption.contains(tps) ? named(multiple) + named(tps)
                                             : named(statistic) + "latency, " + named(unit));
}

Heading resultCalled(const QString& metric) {
    const Heading known = readHeading(metric);
    if (known.isResult() && known.qualifier.isEmpty()) {
        return known;
    }
    return {.role = Role::Figure, .key = keyOf(metric), .isOwnResult = true};
}

bool isDerivedLabel(const QString& label) {
    static const QString statistics =
        averageWords + u'|' + deviationWords +
        "|median|min|max|(?:grand |sub )?total|sum|geo mean|summe|gesamt|mittelwert|durchschnitt|合计|合計";
    static const QRegularExpression alone = onlyWords("(?:" + statistics + R"()(?: of \d+(?: runs)?| \(.*\))?|%)");
    static const QRegularExpression change = onlyWords(
        R"((?:(?:\d*%|tps|latency|rel(?:ative)?|abs(?:olute)?|performance) )?(?:ratio|change|diff(?:erence)?|)"
        R"(delta|gain|speed up|improvement|regression|overhead|Δ|interval|vs\b.*)(?: (?:%|\(.*\)|vs\b.*))?)");
    // A set-up may be called "after the change", so the word alone does not decide.
    return label.contains(alone) || label.contains(change);
}

QString keyOf(const QString& text) {
    static const QRegularExpression gaps(R"([^\p{L}\d.]+)");
    static const QRegularExpression ends("^[_.]+|[_.]+$");
    return text.toLower().replace(u'%', " percent ").replace(gaps, "_").remove(ends);
}

} // namespace benchscope::reading
