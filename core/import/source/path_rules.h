#pragma once

#include "core/data/params.h"
#include "core/import/source/source.h"

#include <QRegularExpression>

namespace benchscope::reading {

/// What the user says about paths: the names of their parts, and which files to skip.
class PathRules {
public:
    /// `layout` is like `{kernel}/{repeat}/{workload}-{clients}.log`, or empty. `skipped` are patterns of the shell.
    [[nodiscard]] static Result<PathRules> parse(const QString& layout, const QStringList& skipped);

    [[nodiscard]] bool hasLayout() const { return !m_layout.pattern().isEmpty(); }
    /// The parameters that the layout finds in the path; nothing if it does not match.
    [[nodiscard]] std::optional<Params> paramsOf(const Source& source) const;
    /// Fails, with the reason, for a file that is not to be read. An archive need only lie on the way to a match.
    [[nodiscard]] Result<void> admit(const Source& source, bool isArchive) const;

private:
    QRegularExpression m_layout;
    /// The parameter that each group of the layout captures.
    QStringList m_keys;
    std::vector<std::pair<QString, QRegularExpression>> m_skipped;
};

} // namespace benchscope::reading
