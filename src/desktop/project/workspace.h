#pragma once

#include "desktop/project/credentialprompter.h"
#include "desktop/project/project.h"

namespace dd {

/// The window's projects: it opens them, keeps them all syncing, and says which is on show. It also carries
/// what they have to tell the user.
class Workspace : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// A list of `current` alone, or of none, so that a view can be made anew for each.
    Q_PROPERTY(QVariant onShow READ onShow NOTIFY stateChanged)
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
    /// Shows it at once if it is open already.
    Q_INVOKABLE void open(const QString &path);
    /// For a repository that has become another project.
    Q_INVOKABLE void reopen(const QString &path);
    /// Opens those of them that are not, without showing any.
    void keepOpen(const QStringList &paths);
    /// Shows an open project, once the caller has returned, since that may end the caller's view.
    void visit(Project *project, const Destination &destination = {});
    Q_INVOKABLE void openAddress(const QString &text) { start(requestAddress(text, m_options.home)); }
    Q_INVOKABLE void openDemo() { start(requestDemo(m_options.home)); }
    Q_INVOKABLE void createNew(const QString &name, const QString &remote)
    {
        start(requestNewProject(name, remote, m_options.home));
    }
    /// Gives up on opening.
    Q_INVOKABLE void cancel();
    /// Shows none. They all go on syncing.
    Q_INVOKABLE void leave();
    /// Closes one, or forgets that it could not be opened.
    void close(const QString &path);
    /// Does what the problem's button says.
    Q_INVOKABLE void remedy(const dd::Problem &problem);

    QVariant onShow() const
    {
        return QVariant::fromValue(m_current ? QObjectList{m_current} : QObjectList());
    }
    Project *current() const { return m_current; }
    const QList<Project *> &projects() const { return m_open; }
    /// Why each of the others that `keepOpen` was given cannot be opened, by its path.
    const QMap<QString, Problem> &broken() const { return m_broken; }
    /// That path, and those of its project's other clones that `keepOpen` has passed over.
    QStringList clonesOf(const QString &path) const;
    /// The one in which the person last did something that can be undone, or null.
    Project *lastActedIn() const { return m_lastActedIn; }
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
    void entered(const QString &path);
    /// `projects` or `broken` has changed.
    void projectsChanged();
    /// As a Project's, for all of them.
    void keyNeeded(dd::Project *project, QObject *write, const QString &problem);
    /// These are for the toast.
    void notice(const QString &text);
    void failed(const dd::Problem &problem);

private:
    Project *newProject();
    void finishOpening(const Result<> &outcome);
    void finishInBackground(Project *project, const QString &path, const Result<> &outcome);
    Project *withStore(const QString &folder) const;
    void show(Project *project);
    void setPaces();

    SessionOptions m_options;
    int m_syncSeconds = 0;
    OpenRequest m_lastRequest;
    Project *m_opening = nullptr, *m_current = nullptr;
    QList<Project *> m_open;
    QPointer<Project> m_lastActedIn;
    QMap<QString, Problem> m_broken;
    /// The paths that are being opened in the background.
    QSet<QString> m_underWay;
    /// Those that need not be, each with its store: second clones, and demos.
    QMap<QString, QString> m_passedOver;
    QString m_progress;
    Problem m_problem;
    CredentialPrompter m_prompter;
    Worker m_sideWorker;
};

} // namespace dd
