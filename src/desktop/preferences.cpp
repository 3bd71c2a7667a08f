#include "desktop/preferences.h"

#include "base/files.h"
#include "service/home.h"

#include <QFontDatabase>
#include <QFontInfo>
#include <QGuiApplication>
#include <QPalette>

namespace dd {

void Preferences::load(const QString &home, const QString &theme)
{
    const QString folder = Home(home).path();
    (void)makePrivateFolder(folder);
    m_settings = std::make_unique<QSettings>(folder + "/desktop.ini", QSettings::IniFormat);
    const QString chosen = theme.isEmpty() ? m_settings->value("theme").toString() : theme;
    m_dark =
        chosen.isEmpty() ? QGuiApplication::palette().window().color().lightness() < 128 : chosen == "dark";
}

void Preferences::setDark(bool dark)
{
    m_dark = dark;
    m_settings->setValue("theme", dark ? "dark" : "light");
    Q_EMIT darkChanged();
}

QString Preferences::lastProject() const
{
    return m_settings->value("lastProject").toString();
}

void Preferences::setLastProject(const QString &path)
{
    m_settings->setValue("lastProject", path);
}

qreal Preferences::textScale()
{
    constexpr qreal UsualPixels = 15;
    return std::clamp(QFontInfo(QGuiApplication::font()).pixelSize() / UsualPixels, 1.0, 2.0);
}

QString Preferences::sansFamily()
{
    return QFontDatabase::hasFamily("Inter") ? "Inter" : QGuiApplication::font().family();
}

QString Preferences::monoFamily()
{
    return QFontDatabase::hasFamily("JetBrains Mono")
               ? "JetBrains Mono"
               : QFontDatabase::systemFont(QFontDatabase::FixedFont).family();
}

} // namespace dd
