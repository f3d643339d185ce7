#pragma once

#include "core/data/run.h"

namespace benchscope {

/// Stands for a password.
inline const QString blankedPassword = QStringLiteral("***");

/// What a run's texts may mention, though nothing in them shows it to be private.
struct PrivateNames {
    QStringList passwords;
    QStringList hosts;
    QStringList accounts;
};

/// Makes a run fit for a public list. Passwords become `***`, home folders `~`, and absolute sources keep only their
/// last folder. Hosts and accounts get an alias such as `host-3fa2`, so that different ones stay different.
/// Doing it again changes nothing.
void removeSecrets(Run& run, const PrivateNames& names = {});

/// SQL or a command, cleaned in the same way.
[[nodiscard]] QString withoutSecrets(const QString& text);

/// Whether something was taken out of `text`, so that it no longer does what it did.
[[nodiscard]] bool holdsBlank(const QString& text);

} // namespace benchscope
