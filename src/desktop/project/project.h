#pragma once

#include "desktop/project/backgroundsync.h"
#include "desktop/project/credentialprompter.h"
#include "desktop/project/mirrorpool.h"
#include "desktop/project/openrequest.h"
#include "desktop/project/preview.h"
#include "operations/operation.h"

#include <QElapsedTimer>
#include <QUrl>

namespace dd {

/// The open project, as the UI thread knows it. Its session lives on a worker, and all that crosses over is
/// operations and their replies.
class Project : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool isOpen READ isOpen NOTIFY stateChanged)
    Q_PROPERTY(bool opening MEMBER m_opening NOTIFY stateChanged)
    Q_PROPERTY(QString name MEMBER m_name NOTIFY stateChanged)
    Q_PROPERTY(QString progress MEMBER m_progress NOTIFY progressChanged)
    /// Why the last attempt to open failed.
    Q_PROPERTY(QString error READ error NOTIFY stateChanged)
    Q_PROPERTY(bool canCreate MEMBER m_canCreate NOTIFY stateChanged)
    /// Whether the open project was started just now.
    Q_PROPERTY(bool isNew MEMBER m_isNew NOTIFY stateChanged)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(dd::BackgroundSync *sync READ sync CONSTANT)
    Q_PROPERTY(dd::MirrorPool *mirrors READ mirrors CONSTANT)
    Q_PROPERTY(dd::CredentialPrompter *prompter READ prompter CONSTANT)

public:
    Project();
    ~Project() override;

    /// The one of the engine that created `object`.
    static Project *of(const QObject *object);
    void setHome(const QString &home) { m_home = home; }
    /// For a person who has no key in the project yet.
    void setPersonName(const QString &name) { m_personName = name; }
    void start(const OpenRequest &start);
    Q_INVOKABLE void open(const QString &path) { start(requestFolder(path)); }
    Q_INVOKABLE void openAddress(const QString &text) { start(requestAddress(text, m_home)); }
    Q_INVOKABLE void openDemo() { start(requestDemo(m_home)); }
    Q_INVOKABLE void createNew(const QString &name, const QString &remote)
    {
        start(requestNewProject(name, remote, m_home));
    }
    /// Starts a project in the repository that was just found to hold none.
    Q_INVOKABLE void create() { start({m_lastRequest.findFolder, "init"}); }
    /// Takes back the person's latest change to the board, and on the next call the one before.
    Q_INVOKABLE void undo();
    Q_INVOKABLE void cancel() { m_worker.cancel(); }
    Q_INVOKABLE void close();

    /// For a use case whose result is not JSON. It must be a plain value, since it crosses threads.
    template <class T>
    void ask(QObject *receiver, std::function<Result<T>(Session &)> work,
             std::function<void(const Result<T> &)> done)
    {
        m_worker.post(
            receiver,
            [holder = m_holder, work = std::move(work)] {
                return freshSession(*holder).and_then([&](Session *session) { return work(*session); });
            },
            std::move(done));
    }

    using Done = std::function<void(const Reply &)>;
    void read(QObject *receiver, const QString &operation, const QJsonObject &arguments, Done done);
    /// As `read`; on success the views refresh and the change is published in the background.
    void write(QObject *receiver, const QString &operation, const QJsonObject &arguments, const Done &done);
    void unlock(QObject *receiver, const QString &passphrase, const Done &done);

    bool isOpen() const { return m_isOpen; }
    bool isBusy() const;
    /// Makes `isBusy` wait for a model's own worker too.
    void countWork(const Worker &worker);
    QString error() const { return m_error; }
    BackgroundSync *sync() { return &m_sync; }
    MirrorPool *mirrors() { return &m_mirrors; }
    CredentialPrompter *prompter() { return &m_prompter; }
    bool canUndo() const { return !m_undoable.isEmpty(); }
    /// For slow work that needs no session, such as decoding an image.
    Worker &sideWorker() { return m_sideWorker; }

Q_SIGNALS:
    void stateChanged();
    void progressChanged();
    void opened(const QString &path);
    /// The store has changed, by this process or another. Bursts arrive as one.
    void changed();
    /// Something to tell the user in passing.
    void notice(const QString &text);
    /// A write needs the key's passphrase. `resume` tries it again.
    void keyNeeded(QObject *task, const QString &problem);

private:
    struct SessionHolder;

    static Result<Session *> freshSession(const SessionHolder &holder);
    void noteChange();
    void followLinks();
    void readWholeLog(const SessionOptions &options);
    void endSession();
    QString m_home, m_personName, m_name, m_progress, m_error;
    bool m_isOpen = false, m_opening = false, m_canCreate = false, m_isNew = false;
    OpenRequest m_lastRequest;
    /// The hashes of each change.
    QList<QStringList> m_undoable;
    std::shared_ptr<SessionHolder> m_holder;
    QTimer m_changes;
    QElapsedTimer m_sinceChange;
    QList<QPointer<const Worker>> m_otherWorkers;
    CredentialPrompter m_prompter;
    BackgroundSync m_sync{m_prompter};
    MirrorPool m_mirrors{m_prompter};
    Preview m_preview;
    Worker m_sideWorker, m_worker;
};

} // namespace dd
