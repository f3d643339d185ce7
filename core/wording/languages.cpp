#include "core/wording/languages.h"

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

void install(QTranslator* translator, const QString& name, const QString& folder) {
    if (translator->load(name, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

/// English has a file too, for its plurals. It stays beneath whatever language is chosen.
void installEnglishPlurals() {
    install(new QTranslator(QCoreApplication::instance()), "benchscope_en", ":/translations");
}

/// The first of the user's languages that is built in.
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

Q_COREAPP_STARTUP_FUNCTION(installEnglishPlurals)

std::vector<std::pair<QString, QString>> languages() {
    return {{"en", "English"}, {"fr", "Français"}, {"ja", "日本語"}};
}

void useLanguage(const QString& code) {
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    installEnglishPlurals();

    const QString chosen = code.isEmpty() ? systemLanguage() : code;
    install(new Translator(application), "qtbase_" + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install(new Translator(application), "benchscope_" + chosen, ":/translations");
}

Untranslated::Untranslated() {
    ++untranslatedDepth;
}

Untranslated::~Untranslated() {
    --untranslatedDepth;
}

} // namespace benchscope
