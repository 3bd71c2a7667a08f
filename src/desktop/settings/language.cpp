#include "desktop/settings/language.h"

#include <QGuiApplication>
#include <QLocale>
#include <QRegularExpression>

namespace dd {

QString Language::EnglishPlurals::translate(const char * /*context*/, const char *source,
                                            const char * /*comment*/, int count) const
{
    static const QRegularExpression ending(R"(\((e?s)\))");
    return count < 0 ? QString() : QString::fromUtf8(source).replace(ending, count == 1 ? "" : "\\1");
}

Language::Language()
{
    QCoreApplication::installTranslator(&m_plurals);
}

Language::~Language()
{
    QLocale::setDefault(QLocale::system());
}

void Language::use(const QString &code)
{
    const QLocale locale = code.isEmpty() ? QLocale::system() : QLocale(code);
    QLocale::setDefault(locale);
    QGuiApplication::setLayoutDirection(locale.textDirection());
    QCoreApplication::removeTranslator(&m_catalogue);
    if (m_catalogue.load(":/translations/deaddrop_" + locale.name().left(2) + ".qm"))
        QCoreApplication::installTranslator(&m_catalogue);
}

} // namespace dd
