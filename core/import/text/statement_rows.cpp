#include "core/import/text/statement_rows.h"

#include "core/import/words/pattern.h"

namespace benchscope::reading {

namespace {

QString shapeOf(QString prefix) {
    prefix.removeIf([](QChar c) { return !c.isLetter(); });
    return prefix;
}

} // namespace

std::optional<StatementRows> StatementRows::under(const QString& line) {
    const qsizetype at = line.indexOf(u"statement latencies in milliseconds", 0, Qt::CaseInsensitive);
    if (at < 0) {
        return std::nullopt;
    }
    StatementRows rows;
    for (const auto* column : {u"failures", u"retries"}) {
        rows.m_counts += line.indexOf(QStringView(column), at, Qt::CaseInsensitive) >= 0 ? 1 : 0;
    }
    rows.m_prefixShape = shapeOf(line.left(at));
    return rows;
}

std::optional<Statement> StatementRows::read(const QString& line) const {
    static const auto withCounts = [](int counts) {
        return anyCase(
            QString(R"((?<![^\s|\]])(\d{1,12}[.,]\d{3,6}|-?nan)(?:\s+\d+){%1}\s+([\\(/-]*\s*\p{L}.*|[(;].*))")
                .arg(counts));
    };
    static const std::array<QRegularExpression, 3> rows{withCounts(0), withCounts(1), withCounts(2)};
    const auto match = rows[static_cast<std::size_t>(m_counts)].match(line);
    if (!match.hasMatch() || shapeOf(line.left(match.capturedStart())) != m_prefixShape) {
        return std::nullopt;
    }
    QString latency = match.captured(1);
    return Statement{match.captured(2).trimmed(),
                     latency.back().isDigit() ? std::optional(latency.replace(u',', u'.').toDouble()) : std::nullopt};
}

} // namespace benchscope::reading
