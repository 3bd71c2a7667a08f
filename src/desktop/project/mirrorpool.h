#pragma once

#include "service/repos/repolinks.h"

#include <QDeadlineTimer>
#include <QObject>
#include <QThreadPool>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace dd {

class CredentialPrompter;

/// Keeps the mirrors fresh, a few at a time, so that a slow repository delays no other. One that fails is
/// tried again less and less often. Lives on the UI thread.
class MirrorPool : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use Project.mirrors")

public:
    explicit MirrorPool(CredentialPrompter &prompter);
    /// Cancels, then waits.
    ~MirrorPool() override;

    /// Starts on links that are new or changed, and drops those that are gone.
    void follow(const std::vector<RepoLink> &links);
    /// What the fetch of a repository is doing. Empty if none is under way.
    QString stepOf(const QString &id) const;
    bool isOnFirstRun() const;

    /// At a person's request, so Git may ask them things. An empty id means all.
    Q_INVOKABLE void refresh(const QString &id, int deepenBy = 0);
    void cancel(const QString &id);
    /// The next link to appear is one that the person has just added.
    void expectNew() { m_expectsNew = true; }
    /// While its project is out of sight, a repository is fetched again only after `noteNews`.
    void setWatched(bool isWatched);
    /// Something has been written in the project, so code may have been pushed.
    void noteNews();

Q_SIGNALS:
    void activityChanged();
    /// A mirror's state has changed.
    void refreshed();

private:
    struct Slot {
        RepoLink link;
        QDeadlineTimer due;
        int failures = 0, runs = 0;
        /// Set while a job is queued or running.
        std::shared_ptr<std::atomic<bool>> cancelled;
        QString step;
        bool mayBeBehind = false;
    };

    void startDue();
    void start(Slot &slot, bool attended, int deepenBy);
    void finish(const QString &id, const Result<> &outcome);

    CredentialPrompter &m_prompter;
    std::map<QString, Slot> m_slots;
    bool m_expectsNew = false, m_isWatched = true;
    QTimer m_timer;
    QThreadPool m_threads;
};

} // namespace dd
