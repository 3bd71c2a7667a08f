#pragma once

#include "desktop/project/credentialprompter.h"
#include "desktop/project/project.h"

namespace dd {

/// The window's projects: it opens them, owns them and closes them. It also carries what they have to tell
/// the user.
class Workspace : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// The open projects. Opening one closes the others, so for now that is `current` or none.
    Q_PROPERTY(QVariant projects READ projects NOTIFY stateChanged)
    /// The one that the window shows, or null.
    Q_PROPERTY(dd::Project *current READ current NOTIFY stateChanged)
    Q_PROPERTY(bool opening READ isOpening NOTIFY stateChanged)
    Q_PROPERTY(QString progress MEMBER m_progress NOTIFY progressChanged)
    /// Why the last attempt to open one failed.
    Q_PROPERTY(dd::Problem problem READ problem NOTIFY stateChanged)
    Q_PROPERTY(dd::CredentialPrompter *prompter READ prompter CONSTANT)

public:
    Workspace();
    ~Workspace() override;

    /// The one of the engine that created `object`.
    static Workspace *of(const QObject *object);

    void setHome(const QString &home) { m_options.home = home; }
    /// For a person who has no key in a project yet.
    void setPersonName(const QString &name) { m_options.personName = name; }
    /// For every project. 0 is the usual.
    void setSyncInterval(int seconds);

    void start(const OpenRequest &request);
    Q_INVOKABLE void open(const QString &path) { start(requestFolder(path)); }
    Q_INVOKABLE void openAddress(const QString &text) { start(requestAddress(text, m_options.home)); }
    Q_INVOKABLE void openDemo() { start(requestDemo(m_options.home)); }
    Q_INVOKABLE void createNew(const QString &name, const QString &remote)
    {
        start(requestNewProject(name, remote, m_options.home));
    }
    /// Gives up on opening.
    Q_INVOKABLE void cancel();
    Q_INVOKABLE void close();
    /// Does what the problem's button says.
    Q_INVOKABLE void remedy(const dd::Problem &problem);

    QVariant projects() const { return QVariant::fromValue(QObjectList(m_open.begin(), m_open.end())); }
    Project *current() const { return m_open.value(0); }
    bool isOpening() const { return m_opening != nullptr; }
    Problem problem() const { return m_problem; }
    CredentialPrompter *prompter() { return &m_prompter; }
    /// Whether any project, even one that is being opened or closed, has work under way.
    bool isBusy() const;
    /// For slow work that needs no session, such as decoding an image.
    Worker &sideWorker() { return m_sideWorker; }

Q_SIGNALS:
    void stateChanged();
    void progressChanged();
    /// Comes before `stateChanged` shows the project.
    void opened(const QString &path);
    /// These are for the toast.
    void notice(const QString &text);
    void failed(const dd::Problem &problem);

private:
    void finishOpening(const Result<> &outcome);

    SessionOptions m_options;
    int m_syncSeconds = 0;
    OpenRequest m_lastRequest;
    Project *m_opening = nullptr;
    QList<Project *> m_open;
    QString m_progress;
    Problem m_problem;
    CredentialPrompter m_prompter;
    Worker m_sideWorker;
};

} // namespace dd
