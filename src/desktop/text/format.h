#pragma once

#include <QObject>
#include <QQmlEngine>
#include <QUrl>

namespace dd {

/// Turns values into what the window shows.
class Format : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    /// "5 min ago" and the like, or the date.
    Q_INVOKABLE static QString ago(const QString &isoTime);
    /// "3 d" and the like: how long before `now`, which is a time too, or empty for the present.
    Q_INVOKABLE static QString age(const QString &isoTime, const QString &now);
    Q_INVOKABLE static QString duration(qreal seconds);
    Q_INVOKABLE static QString moment(const QString &isoTime);
    Q_INVOKABLE static QString day(const QString &isoDate);
    /// "Ctrl+K" as this system writes it; and a key press in that portable form.
    Q_INVOKABLE static QString keys(const QString &portable);
    Q_INVOKABLE static QString pressed(int key, int modifiers);
    Q_INVOKABLE static QString fileName(const QString &path) { return path.section(u'/', -1); }
    Q_INVOKABLE static QVariant pastedImage();
    /// With invisible characters spelled out.
    Q_INVOKABLE static QString plain(const QString &text);
    /// The same, on one line.
    Q_INVOKABLE static QString line(const QString &text);
    Q_INVOKABLE static QString shortened(const QString &text, int length);
    Q_INVOKABLE static QString bytes(qint64 count);
    /// With invisible characters taken out.
    Q_INVOKABLE static QString stripped(const QString &text);
    /// What the scanner would raise an alarm about, in a line.
    Q_INVOKABLE static QString alarms(const QString &text);
    Q_INVOKABLE static QString initial(const QString &name);
    /// The same number from 0 to 1 for a name in every run.
    Q_INVOKABLE static qreal hue(const QString &name);
    /// Rich text for a relay's runs, with colours by the names "added", "removed", "alarm" and "link".
    /// Every character of the runs is escaped, so the only markup is the colouring.
    Q_INVOKABLE static QString marked(const QVariantList &runs, const QVariantMap &colours);
    Q_INVOKABLE static QString localPath(const QUrl &url) { return url.toLocalFile(); }
    Q_INVOKABLE static void copy(const QString &text);
};

} // namespace dd
