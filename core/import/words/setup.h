#pragma once

#include <QStringList>

#include <map>

namespace benchscope::reading {

/// Follows the commands of a transcript that change what later runs measure, such as ALTER SYSTEM or git checkout.
class Setup {
public:
    void see(const QString& line);
    /// The last change of each kind, in a few words: "fsync=off", "my-patch".
    [[nodiscard]] QStringList changes() const;

private:
    /// By what they change, since a later change of the same thing replaces an earlier one.
    std::map<QString, QString> m_changes;
};

} // namespace benchscope::reading
