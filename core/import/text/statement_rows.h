#pragma once

#include "core/data/run.h"

namespace benchscope::reading {

/// The rows that `-r` prints under one heading.
class StatementRows {
public:
    /// Nothing unless the line is such a heading.
    [[nodiscard]] static std::optional<StatementRows> under(const QString& line);

    [[nodiscard]] std::optional<Statement> read(const QString& line) const;

private:
    /// Failures and retries, between the latency and the text.
    int m_counts = 0;
    /// What a logger put before the heading, and so before each row.
    QString m_prefixShape;
};

} // namespace benchscope::reading
