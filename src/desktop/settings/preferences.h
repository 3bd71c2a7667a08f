#pragma once

#include <QObject>
#include <QQmlEngine>
#include <QSettings>
#include <QSize>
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
    /// Each of these is empty to follow the system. The theme is "light" or "dark", the language a code such
    /// as "de", and the text size a factor such as "1.15".
    Q_PROPERTY(QString theme READ theme WRITE setTheme NOTIFY changed)
    Q_PROPERTY(QString language READ language WRITE setLanguage NOTIFY changed)
    Q_PROPERTY(QString textSize READ textSize WRITE setTextSize NOTIFY changed)
    /// The person's name in projects that they start or join. Empty for the one in Git.
    Q_PROPERTY(QString name READ name WRITE setName NOTIFY changed)
    Q_PROPERTY(int syncSeconds READ syncSeconds WRITE setSyncSeconds NOTIFY changed)
    Q_PROPERTY(bool notifies READ notifies WRITE setNotifies NOTIFY changed)
    /// The paths of the projects that were last opened, the latest first.
    Q_PROPERTY(QList<QString> recent READ recent NOTIFY changed)
    /// By those paths, the name that each had when it was last open.
    Q_PROPERTY(QVariantMap projectNames READ projectNames NOTIFY changed)
    /// The window's size when it was last not maximised.
    Q_PROPERTY(QSize windowSize READ windowSize NOTIFY changed)
    Q_PROPERTY(bool maximised READ isMaximised NOTIFY changed)
    /// Deaddrop's home folder.
    Q_PROPERTY(QString home READ home CONSTANT)
    Q_PROPERTY(qreal textScale READ textScale NOTIFY changed)
    Q_PROPERTY(QString sansFamily READ sansFamily CONSTANT)
    Q_PROPERTY(QString monoFamily READ monoFamily CONSTANT)

public:
    /// Reads the settings from a home folder. A `theme` that is not empty overrides the saved one for this
    /// run.
    void load(const QString &home, const QString &theme);
    /// Switches to the settings of the project at `path`, and puts it first among the recent ones.
    void enter(const QString &path);

    QString theme() const { return text("theme"); }
    void setTheme(const QString &theme) { set("theme", theme); }
    QString language() const { return text("language"); }
    void setLanguage(const QString &code) { set("language", code); }
    QString textSize() const { return text("textScale"); }
    void setTextSize(const QString &factor) { set("textScale", factor); }
    QString name() const { return text("name"); }
    void setName(const QString &name) { set("name", name); }
    int syncSeconds() const { return m_values.value("syncSeconds", 10).toInt(); }
    void setSyncSeconds(int seconds) { set("syncSeconds", QString::number(seconds)); }
    bool notifies() const { return m_values.value("notifies", true).toBool(); }
    void setNotifies(bool notifies) { set("notifies", notifies); }
    QStringList recent() const { return m_values.value("recent").toStringList(); }
    QVariantMap projectNames() const;
    /// The paths of the projects that the window keeps open: the recent ones and the home's others, but for
    /// those that the person has removed and not opened since.
    QStringList knownProjects() const;
    void forgetProject(const QString &path);
    void rememberName(const QString &path, const QString &name);
    QSize windowSize() const;
    bool isMaximised() const { return m_values.value("window").toMap().value("maximised").toBool(); }
    Q_INVOKABLE void rememberWindow(QSize size, bool maximised);

    const QString &home() const { return m_home; }
    /// For settings that another class has the meaning of.
    QVariant value(const QString &key) const { return m_values.value(key); }
    void set(const QString &key, const QVariant &value);

    /// The open project's own settings: "view", "board", "views", "lastLooked" and "guideDone".
    QVariant projectValue(const QString &key) const { return m_project.value(key); }
    void setForProject(const QString &key, const QVariant &value);
    /// Reads and saves text that was typed in the open project and not yet sent. Saving an empty text removes
    /// it. A key that starts with "relay" is the inbox's, which all projects share.
    Q_INVOKABLE QString draft(const QString &key) const;
    Q_INVOKABLE void setDraft(const QString &key, const QString &text);

    qreal textScale() const;
    static QString sansFamily();
    static QString monoFamily();

Q_SIGNALS:
    void changed();

private:
    QString text(const QString &key) const { return m_values.value(key).toString(); }
    QString placeOfDraft(const QString &key) const;
    QVariantMap read(const QString &group) const;
    void write(const QString &key, const QVariant &value);

    std::unique_ptr<QSettings> m_settings;
    QVariantMap m_values, m_project;
    QString m_home, m_group;
};

} // namespace dd
