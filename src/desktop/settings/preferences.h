#pragma once

#include <QObject>
#include <QQmlEngine>
#include <QSettings>
#include <QVariantMap>

#include <memory>

namespace dd {

/// The window's settings and unsent text, kept between runs in `desktop.ini` in Deaddrop's home folder. It
/// also picks the fonts and the text size from the system.
class Preferences : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// The settings for all projects: "theme", "language", "name", "syncSeconds", "notifies", "textScale",
    /// "window" and "recent".
    Q_PROPERTY(QVariant values READ values NOTIFY changed)
    /// The open project's own settings: "view", "board", "views", "lastLooked" and "guideDone".
    Q_PROPERTY(QVariant project READ project NOTIFY projectChanged)
    Q_PROPERTY(qreal textScale READ textScale NOTIFY changed)
    Q_PROPERTY(QString sansFamily READ sansFamily CONSTANT)
    Q_PROPERTY(QString monoFamily READ monoFamily CONSTANT)

public:
    /// Reads the settings from a home folder. A `theme` that is not empty overrides the saved one for this
    /// run.
    void load(const QString &home, const QString &theme);
    /// Switches to the settings of the project at `path`, and puts it first among the recent ones.
    void enter(const QString &path);

    QVariant values() const { return m_values; }
    QVariant value(const QString &key) const { return m_values.value(key); }
    QVariant projectValue(const QString &key) const { return m_project.value(key); }
    QVariant project() const { return m_project; }
    Q_INVOKABLE void set(const QString &key, const QVariant &value);
    Q_INVOKABLE void setForProject(const QString &key, const QVariant &value);
    /// Reads and saves text that was typed in the open project and not yet sent. Saving an empty text removes
    /// it.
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
