#pragma once

#include <QString>

#include <utility>
#include <vector>

namespace benchscope {

/// The codes of the built-in languages, each with its own name for itself.
[[nodiscard]] std::vector<std::pair<QString, QString>> languages();

/// Translates the program from now on: into the system's language if `code` is empty. Needs an application object.
void useLanguage(const QString& code);

/// While one exists, its thread sees the English texts: JSON and CSV are the same in every language.
class Untranslated {
public:
    Untranslated();
    Untranslated(const Untranslated&) = delete;
    Untranslated& operator=(const Untranslated&) = delete;
    ~Untranslated();
};

} // namespace benchscope
