#include "app/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace hmax {
namespace {

/// A message reads the same wherever it stands, so all of ours share one context.
class OneContext : public QTranslator {
public:
    QString translate(const char* context, const char* text, const char* /*comment*/, int count) const override
    {
        return qstrncmp(context, "hmax", 4) == 0 ? QTranslator::translate("hmax", text, nullptr, count) : QString();
    }
};

QString systemLanguage()
{
    for (const QString& preferred : QLocale::system().uiLanguages()) {
        for (const Language& language : languages()) {
            if (QLocale(preferred).language() == QLocale(language.code).language())
                return language.code;
        }
    }
    return "en";
}

} // namespace

QList<Language> languages()
{
    return {{"en", "English"}, {"de", "Deutsch (maschinell übersetzt)"}, {"zh_CN", "简体中文（机器翻译）"}};
}

void useLanguage(const QString& code)
{
    const QString chosen = code.isEmpty() ? systemLanguage() : code;
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    const auto install = [](QTranslator* translator, const QString& name, const QString& folder) {
        translator->setParent(QCoreApplication::instance());
        if (translator->load(name, folder))
            QCoreApplication::installTranslator(translator);
    };
    install(new OneContext, "hmax_" + chosen, ":/translations");
    install(new QTranslator, "qtbase_" + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace hmax
