#include "core/import/text/phrases.h"

#include "core/import/words/numbers.h"
#include "core/import/words/pattern.h"

namespace benchscope::reading {

namespace {

/// In a wording, ":" is a colon or an equals sign and "#" the number. Each captures one value.
const std::vector<std::pair<Field, QString>>& wordings() {
    static const std::vector<std::pair<Field, QString>> all{
        {Field::TransactionType,
         R"(transaction type:([^|\t]*?)(?=\s*(?>[|\t]|scaling factor|transaction type|<br|$)))"},
        {Field::Scale, "scal(?>ing|e) factor:#"},
        {Field::PartitionMethod, R"(partition method:(\w+))"},
        {Field::Partitions, "(?<!of.)partitions[\\x3a]\\s*#"},
        {Field::QueryMode, "query mode:(simple|extended|prepared)"},
        {Field::Clients, "number of clients:#"},
        {Field::Threads, "number of threads:#"},
        {Field::MaxTries, "maximum number of tries:#"},
        {Field::PerClient, "transactions per client:#"},
        {Field::Duration, R"(duration:#\s?s(?>ec\w*)?\b)"},
        {Field::Processed,
         R"((?>number of )?(?>transactions (?>actually )?processed|processed transactions):#(?>/\d+)?)"},
        {Field::Failed, "(?>number of )?failed transactions:#"},
        {Field::Retried, "number of transactions retried:#"},
        {Field::Skipped, "number of transactions skipped:#"},
        {Field::Late, R"(number of transactions above the \S+ ms latency limit:(\d+(?>/\d+)?))"},
        {Field::LatencyStddev, R"(latency[\s_]+std\s?dev:#(?>\s?ms\b)?)"},
        {Field::LatencyAverage, R"((?>latency[\s_]+(?>average|avg)|(?>average|avg|mean)[\s_]+latency|latency|lat))"
                                R"((?<![\d%h]\slatency|max\slatency|min\slatency):#\s?ms\b)"},
        {Field::Lag, "rate limit schedule lag:avg #"},
        {Field::ConnectionTime, "(?>initial|average) connection time:#"},
        {Field::TpsReconnecting, R"(tps:#\s*\(?including reconn[\w\s]*\)?)"},
        {Field::TpsIncluding, R"(tps:#\s*\(?inc(?>l\w*)?\b[\w\s.]{0,28}\)?)"},
        {Field::TpsExcluding, R"(tps:#\s*\(?(?>exc(?>l\w*)?|without|w/o)\b[\w\s.]{0,28}\)?)"},
        {Field::Tps, "(?<!target.|max.|min.|peak.|average.|avg.|mean.|median.)tps:#(?![%\\p{L}])"}};
    return all;
}

QRegularExpression anyPhrase() {
    QStringList alternatives;
    for (auto [field, wording] : wordings()) {
        // Markdown's emphasis may stand on either side of the sign.
        wording.replace(u' ', R"(\s+)").replace(u':', R"([\s*`]*[:=：][\s*`~]*)");
        alternatives << wording.replace(u'#', "((?>-?nan|-?inf|" + numberPattern() + "))[*`]*");
    }
    return anyCase(R"((?<![\p{L}\d_])(?:)" + alternatives.join(u'|') + u')');
}

} // namespace

std::vector<Phrase> phrasesIn(const QString& line) {
    static const QRegularExpression pattern = anyPhrase();
    std::vector<Phrase> phrases;
    if (!line.contains(u':') && !line.contains(u'=') && !line.contains(u'：')) {
        return phrases;
    }

    for (const auto& match : pattern.globalMatch(line)) {
        const int group = match.lastCapturedIndex();
        phrases.push_back({wordings()[static_cast<std::size_t>(group) - 1].first, match.captured(group),
                           match.captured(), match.capturedStart()});
    }
    return phrases;
}

} // namespace benchscope::reading
