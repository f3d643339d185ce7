#pragma once

#include "core/data/result.h"

#include <QFile>
#include <QStringList>

#include <memory>

namespace benchscope {

[[nodiscard]] Result<std::unique_ptr<QFile>> openToRead(const QString& path);

/// Gives the file at `path` this content, whole or not at all, and has it on the disk before it returns.
/// It refuses to replace one of `inputs`, by whatever name or link that is reached.
[[nodiscard]] Result<void> replaceFile(const QString& path, const QByteArray& content, const QStringList& inputs = {});

/// Tells files apart for as long as they exist, also when they are moved. Nothing if there is no such file.
using FileIdentity = std::optional<std::pair<quint64, quint64>>;
[[nodiscard]] FileIdentity identityOf(const QString& path);

} // namespace benchscope
