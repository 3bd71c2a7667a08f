#pragma once

#include <QObject>
#include <QQmlEngine>
#include <QSettings>
#include <QVariantMap>

#include <memory>

namespace dd {

/// What the window remembers between runs, in `desktop.ini` in the home, and the look that it takes from the
/// system.
class Preferences : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// "theme", "language", "name", "syncSeconds", "notifies", "textScale", "window" and "recent".
    Q_PROPERTY(QVariant values READ values NOTIFY changed)
    /// The open project's own: "view", "board", "views", "lastLooked" and "guideDone".
    Q_PROPERTY(QVariant project READ project NOTIFY projectChanged)
    Q_PROPERTY(qreal textScale READ textScale NOTIFY changed)
    Q_PROPERTY(QString sansFamily READ sansFamily CONSTANT)
    Q_PROPERTY(QString monoFamily READ monoFamily CONSTANT)

public:
    /// `theme` overrides the saved one for this run.
    void load(const QString &home, const QString &theme);
    /// Makes it the open project, and the first of the recent ones.
    void enter(const QString &path);

    QVariant values() const { return m_values; }
    QVariant value(const QString &key) const { return m_values.value(key); }
    QVariant project() const { return m_project; }
    Q_INVOKABLE void set(const QString &key, const QVariant &value);
    Q_INVOKABLE void setForProject(const QString &key, const QVariant &value);
    /// Unsent text of the open project. An empty one is forgotten.
    Q_INVOKABLE QString draft(const QString &key) const;
    Q_INVOKABLE void setDraft(const QString &key, const QString &text);

    qreal textScale() const;
    static QString sansFamily();
    static QString monoFamily();

Q_SIGNALS:
    void changed();
    void projectChanged();

private:
    QVariantMap read(const QString &group) const;
    void write(const QString &key, const QVariant &value);

    std::unique_ptr<QSettings> m_settings;
    QVariantMap m_values, m_project;
    QString m_group;
};

} // namespace dd
