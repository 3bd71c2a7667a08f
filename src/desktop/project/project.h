#pragma once

#include "desktop/project/approvalsmail.h"
#include "desktop/project/backgroundsync.h"
#include "desktop/project/credentialprompter.h"
#include "desktop/project/mirrorpool.h"
#include "desktop/project/openrequest.h"
#include "desktop/project/preview.h"
#include "desktop/project/problem.h"
#include "desktop/project/undostack.h"

#include <QElapsedTimer>
#include <QPointer>

#include <typeindex>
#include <unordered_map>

namespace dd {

/// Where to go, and what to do there, once a project is on show. All of it is optional.
struct Destination {
    QString view, issue;
    /// The key of an entry of its inbox, and the InboxList::Tab that has it.
    QString entry;
    int tab = 0;
    Remedy remedy = Remedy::None;
    bool undoes = false;
};

/// One project, as the UI thread knows it. Its session lives on a worker thread, to which use cases are
/// handed as functions. What they return crosses threads, so it must be a plain value. Most code reads
/// through `Live` and writes through `Write` rather than calling this directly.
class Project : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Workspace opens projects")
    Q_PROPERTY(QString name READ name NOTIFY nameChanged)
    Q_PROPERTY(QString path READ path CONSTANT)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(dd::BackgroundSync *sync READ sync CONSTANT)
    Q_PROPERTY(dd::MirrorPool *mirrors READ mirrors CONSTANT)

public:
    using Done = std::function<void(const Result<std::any> &)>;
    enum class Undo : std::uint8_t { No, Possible };

    Project(CredentialPrompter &prompter, QObject *parent);
    /// Waits for the writes that were asked for.
    ~Project() override;

    /// Call once. `options` gives the home and the person's name. `done` has the outcome.
    void open(const OpenRequest &request, const SessionOptions &options,
              const std::function<void(const Result<> &)> &done);
    void cancel() { m_worker.cancel(); }
    /// Stops syncing, and deletes this object once its worker has finished.
    void closeAndDelete();

    /// That of its folder, until a person has given it one.
    const QString &name() const { return m_name; }
    void setName(const QString &name);
    const QString &path() const { return m_path; }
    const QString &storeFolder() const { return m_storeFolder; }
    /// `seconds` is the time between syncs while it is on show, or 0 for the usual. `outOfSight` is how many
    /// projects are not.
    void setPace(int seconds, bool isOnShow, qsizetype outOfSight);
    bool isOnShow() const { return m_isOnShow; }
    /// Whether it was opened in a copy of its repository, which points to another remote.
    bool isInCopy() const { return m_isInCopy; }
    void setDestination(Destination destination) { m_destination = std::move(destination); }
    Destination takeDestination() { return std::exchange(m_destination, {}); }
    /// One T for as long as the project is open, for what must outlast its views.
    template <class T>
    T &memo()
    {
        std::any &slot = m_memos[typeid(T)];
        return slot.has_value() ? std::any_cast<T &>(slot) : slot.emplace<T>();
    }
    BackgroundSync *sync() { return &m_sync; }
    MirrorPool *mirrors() { return &m_mirrors; }
    /// Lets Git ask the person for a password during that job.
    Job attend(Job job) { return m_prompter.attend(std::move(job)); }

    /// Each `done` runs on the UI thread, unless `receiver` is gone by then.
    void read(QObject *receiver, const SessionTask &reading, const Done &done);
    template <class T>
    void ask(QObject *receiver, std::function<Result<T>(Session &)> work,
             std::function<void(const Result<T> &)> done)
    {
        read(receiver, {erased(std::move(work))}, [done = std::move(done)](const Result<std::any> &result) {
            done(result.map([](const std::any &value) { return std::any_cast<T>(value); }));
        });
    }
    /// On success the views refresh, and the change is published in the background.
    void write(QObject *receiver, const SessionTask &writing, Undo undo, const Done &done);
    void unlock(QObject *receiver, const QString &passphrase, const Done &done);

    bool canUndo() const { return !m_undoable.isEmpty(); }
    /// Takes back the person's latest change to the board, and on the next call the one before. After an
    /// approval it
    /// only offers to withdraw that.
    Q_INVOKABLE void undo();

    bool isBusy() const;
    /// Makes `isBusy` wait for a model's own worker too.
    void countWork(const Worker &worker);

Q_SIGNALS:
    void nameChanged();
    void progressed(const QString &step);
    /// The store has changed, by this process or another. Bursts arrive as one. It also comes once a minute,
    /// since claims lapse and snoozes end with time alone.
    void changed();
    /// Something to tell the user in passing.
    void notice(const QString &text);
    void failed(const dd::Problem &problem);
    /// A `Write` needs the key's passphrase. `problem` is why the last one given did not do.
    void keyNeeded(QObject *write, const QString &problem);
    /// The person has pressed a Problem's button.
    void remedyRequested(dd::Remedy remedy);
    void withdrawalOffered(const QString &decision);
    /// The person has done something that `undo` is about.
    void stepTaken();

private:
    struct SessionHolder;

    void noteChange();
    void undoLastStep();
    void followLinks();
    void readWholeLog(const SessionOptions &options);
    void endSession(const std::function<void()> &then);

    QString m_path, m_name, m_storeFolder;
    bool m_isOpen = false, m_isClosing = false, m_isOnServer = false, m_isOnShow = false, m_isInCopy = false;
    Destination m_destination;
    /// Not ordered: under mingw, the order of types from anonymous namespaces is inconsistent.
    std::unordered_map<std::type_index, std::any> m_memos;
    int m_waitingWrites = 0;
    UndoStack m_undoable;
    std::shared_ptr<SessionHolder> m_holder;
    QTimer m_changes, m_minutes;
    QElapsedTimer m_sinceChange;
    QList<QPointer<const Worker>> m_otherWorkers;
    CredentialPrompter &m_prompter;
    BackgroundSync m_sync{m_prompter};
    MirrorPool m_mirrors{m_prompter};
    std::unique_ptr<ApprovalsMail> m_mail;
    Preview m_preview;
    Worker m_worker;
};

} // namespace dd
