#include "desktop/settings/preferences.h"

#include "base/digest.h"
#include "base/files.h"
#include "service/session/home.h"

#include <QFontDatabase>
#include <QFontInfo>
#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>

namespace dd {

void Preferences::load(const QString &home, const QString &theme)
{
    m_home = Home(home).path();
    (void)makePrivateFolder(m_home);
    m_settings = std::make_unique<QSettings>(m_home + "/desktop.ini", QSettings::IniFormat);
    m_values = read({});
    if (!theme.isEmpty())
        m_values["theme"] = theme;
}

QVariantMap Preferences::read(const QString &group) const
{
    QVariantMap values;
    m_settings->beginGroup(group);
    for (const QString &key : m_settings->childKeys()) {
        // Each value is JSON, or else plain text.
        const QString text = m_settings->value(key).toString();
        const QJsonArray parsed = QJsonDocument::fromJson('[' + text.toUtf8() + ']').array();
        values[key] = parsed.size() == 1 ? parsed.first().toVariant() : text;
    }
    m_settings->endGroup();
    return values;
}

void Preferences::write(const QString &key, const QVariant &value)
{
    m_settings->setValue(key, QString::fromUtf8(compactJson(QJsonValue::fromVariant(value))));
}

void Preferences::enter(const QString &path)
{
    constexpr qsizetype MostRecent = 8;
    m_group = "project-" + QString::number(checksumOf(path.toStdString()), 16);
    m_project = read(m_group);
    QStringList paths = QStringList{path} + recent();
    paths.removeDuplicates();
    if (QStringList removed = value("removed").toStringList(); removed.removeAll(path) > 0)
        set("removed", removed);
    set("recent", paths.mid(0, MostRecent));
}

QStringList Preferences::knownProjects() const
{
    const QStringList removed = value("removed").toStringList();
    QStringList paths = recent() + Home(m_home).repositories();
    paths.removeDuplicates();
    paths.removeIf([&](const QString &path) { return removed.contains(path); });
    return paths;
}

void Preferences::forgetProject(const QString &path)
{
    QStringList paths = recent();
    paths.removeAll(path);
    set("recent", paths);
    set("removed", value("removed").toStringList() << path);
}

void Preferences::set(const QString &key, const QVariant &value)
{
    write(key, m_values[key] = value);
    Q_EMIT changed();
}

QVariantMap Preferences::projectNames() const
{
    const QVariantMap known = m_values.value("names").toMap();
    QVariantMap names;
    for (const QString &path : recent() + known.keys())
        names[path] = known.value(path, path.section(u'/', -1));
    return names;
}

void Preferences::rememberName(const QString &path, const QString &name)
{
    QVariantMap names = projectNames();
    names[path] = name;
    set("names", names);
}

QSize Preferences::windowSize() const
{
    const QVariantMap window = m_values.value("window").toMap();
    return {window.value("width", 1320).toInt(), window.value("height", 820).toInt()};
}

void Preferences::rememberWindow(QSize size, bool maximised)
{
    const QSize kept = maximised ? windowSize() : size;
    set("window", QVariantMap{{"width", kept.width()}, {"height", kept.height()}, {"maximised", maximised}});
}

void Preferences::setForProject(const QString &key, const QVariant &value)
{
    write(m_group + u'/' + key, m_project[key] = value);
}

QString Preferences::placeOfDraft(const QString &key) const
{
    return (key.startsWith("relay ") ? "inbox" : m_group) + "-drafts/" + key.toUtf8().toHex();
}

QString Preferences::draft(const QString &key) const
{
    return m_settings->value(placeOfDraft(key)).toString();
}

void Preferences::setDraft(const QString &key, const QString &text)
{
    if (text == draft(key))
        return;
    const QString name = placeOfDraft(key);
    if (text.isEmpty())
        m_settings->remove(name);
    else
        m_settings->setValue(name, text);
}

qreal Preferences::textScale() const
{
    constexpr qreal UsualPixels = 15;
    const qreal chosen = textSize().toDouble();
    return std::clamp(chosen > 0 ? chosen : QFontInfo(QGuiApplication::font()).pixelSize() / UsualPixels, 1.0,
                      2.0);
}

QString Preferences::sansFamily()
{
    return QFontDatabase::hasFamily("Inter") ? "Inter" : QGuiApplication::font().family();
}

QString Preferences::monoFamily()
{
    // For Windows, Qt would name Courier New.
    for (const char *family : {"JetBrains Mono", "Consolas", "DejaVu Sans Mono"}) {
        if (QFontDatabase::hasFamily(family))
            return family;
    }
    return QFontDatabase::systemFont(QFontDatabase::FixedFont).family();
}

} // namespace dd
