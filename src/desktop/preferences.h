#pragma once

#include <QObject>
#include <QQmlEngine>
#include <QSettings>

#include <memory>

namespace dd {

/// What the window remembers between runs, and the look that it takes from the system.
class Preferences : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool dark READ dark WRITE setDark NOTIFY darkChanged)
    Q_PROPERTY(qreal textScale READ textScale CONSTANT)
    Q_PROPERTY(QString sansFamily READ sansFamily CONSTANT)
    Q_PROPERTY(QString monoFamily READ monoFamily CONSTANT)

public:
    /// `theme` overrides the saved one for this run.
    void load(const QString &home, const QString &theme);

    bool dark() const { return m_dark; }
    void setDark(bool dark);
    QString lastProject() const;
    void setLastProject(const QString &path);

    static qreal textScale();
    static QString sansFamily();
    static QString monoFamily();

Q_SIGNALS:
    void darkChanged();

private:
    std::unique_ptr<QSettings> m_settings;
    bool m_dark = false;
};

} // namespace dd
