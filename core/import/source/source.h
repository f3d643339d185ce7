#pragma once

#include <QString>

namespace benchscope::reading {

/// Where some content lies.
struct Source {
    /// As shown to the user. A member of an archive is `run.zip/run/out.txt`.
    QString path;
    /// The end of the path that the user chose, whose names may give parameters.
    QString chosen;
    /// The path under the folder or archive that the user named. Empty for a file that was named itself.
    QString below;
    /// It lies in an archive that was named itself.
    bool isInNamedArchive = false;

    [[nodiscard]] bool isNamed() const { return below.isEmpty(); }
    [[nodiscard]] Source member(const QString& name) const;
};

[[nodiscard]] QString fileName(const QString& path);
[[nodiscard]] QString folderOf(const QString& path);
/// `a/` for `a/b/`.
[[nodiscard]] QString parentOf(const QString& folder);
/// `log.12.gz` as `log.12`.
[[nodiscard]] QString withoutCompression(const QString& path);

} // namespace benchscope::reading
