#pragma once

#include <QString>

namespace benchscope {

/// A lock on a folder between programs. It ends with this object, or with the program.
class FolderLock {
public:
    enum class Kind { Shared, Exclusive };

    explicit FolderLock(const QString& folder);
    ~FolderLock();
    Q_DISABLE_COPY_MOVE(FolderLock)

    /// False if another program is in the way. Nobody can be in the way at a folder that cannot be locked.
    [[nodiscard]] bool tryToTake(Kind kind) const;

private:
    int m_folder;
};

} // namespace benchscope
