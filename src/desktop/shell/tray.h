#pragma once

#include <QMenu>
#include <QQmlEngine>
#include <QSystemTrayIcon>

namespace dd {

/// The tray icon and the desktop's notifications. It is only ever told numbers, and the names that people
/// have given to agents and projects, so no text that anyone else wrote can reach either.
class Tray : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// Without a tray, closing the window has to quit.
    Q_PROPERTY(bool available READ available CONSTANT)

public:
    Tray();

    static bool available() { return QSystemTrayIcon::isSystemTrayAvailable(); }
    /// Notifies if either number has grown while the person is not `watching` the window.
    Q_INVOKABLE void update(int waiting, int alarms, bool watching);
    /// Says, once in a run, that closing the window has not quit.
    Q_INVOKABLE void explainHiding();
    /// Offers to pause, stop and resume each of them, and all. `project` says whose they are, if there are
    /// others.
    Q_INVOKABLE void listAgents(const QStringList &names, const QString &project);

    const QMenu &menu() const { return m_menu; }

Q_SIGNALS:
    /// `view` is the one to show, or empty for the last.
    void showRequested(const QString &view);
    void notified(const QString &text);
    /// `name` is empty for all agents, and `leave` is a Control::State.
    void controlRequested(const QString &name, int leave);
    void undoRequested(const QString &name);
    void quitRequested();

private:
    void notify(const QString &text, const QString &view);
    void fillMenu();

    QMenu m_menu;
    QSystemTrayIcon m_icon;
    QString m_viewOfMessage, m_project;
    QStringList m_agents;
    int m_waiting = 0, m_alarms = 0;
    bool m_explained = false;
};

} // namespace dd
