#include "ui/languages.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace benchscope {
namespace {

thread_local int untranslatedDepth = 0;

class Translator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* comment, int count) const override {
        return untranslatedDepth > 0 ? QString() : QTranslator::translate(context, source, comment, count);
    }
};

void install(const QString& name, const QString& folder) {
    auto* translator = new Translator(QCoreApplication::instance());
    if (translator->load(name, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

/// The first of the user's languages that is built in; English counts, though it has no file.
QString systemLanguage() {
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        for (const auto& [code, name] : languages()) {
            if (wanted.section(u'-', 0, 0) == code) {
                return code;
            }
        }
    }
    return "en";
}

} // namespace

std::vector<std::pair<QString, QString>> languages() {
    return {{"en", "English"}, {"fr", "Français"}, {"ja", "日本語"}};
}

void useLanguage(const QString& code) {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QString chosen = code.isEmpty() ? systemLanguage() : code;
    install("qtbase_" + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install("benchscope_" + chosen, ":/translations");
}

Untranslated::Untranslated() {
    ++untranslatedDepth;
}

Untranslated::~Untranslated() {
    --untranslatedDepth;
}

} // namespace benchscope
