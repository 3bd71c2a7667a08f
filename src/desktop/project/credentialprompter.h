#pragma once

#include "base/job.h"

#include <QHash>
#include <QObject>
#include <QPointer>
#include <QtQml/qqmlregistration.h>

#include <atomic>
#include <deque>
#include <memory>

class QLocalServer;
class QLocalSocket;

namespace dd {

/// Puts Git's and SSH's questions before the person. They start `deaddrop-desktop` as their askpass program,
/// which relays over a local socket that only this user can open. An answer is kept in memory, until a server
/// refuses it or the window quits, so that syncing goes on where Git has no credential helper.
class CredentialPrompter : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use Workspace.prompter")
    /// Empty while nothing is asked.
    Q_PROPERTY(QString prompt READ prompt NOTIFY changed)
    /// "secret", "name" or "confirm".
    Q_PROPERTY(QString kind READ kind NOTIFY changed)

public:
    /// `job`, able to ask for as long as any copy of it lasts.
    Job attend(Job job);
    /// `job`, able only to repeat what the person has answered before.
    Job recall(Job job);

    QString prompt() const { return m_questions.empty() ? QString() : m_questions.front().prompt; }
    QString kind() const;
    Q_INVOKABLE void answer(const QString &text);
    Q_INVOKABLE void refuse();

Q_SIGNALS:
    void changed();

private:
    struct PromptSession;
    struct Question {
        QPointer<QLocalSocket> socket;
        std::weak_ptr<PromptSession> promptSession;
        QString prompt;
    };

    struct Answer {
        QString text;
        /// How often the job that last used it has been refused, and how often it had been by then.
        std::shared_ptr<const std::atomic<int>> refusals;
        int refusalsBefore = 0;
    };

    Job connectJob(Job job, bool mayAsk);
    void reply(QLocalSocket &socket, const PromptSession &promptSession, const QString &prompt,
               const QString &text);
    void hear(QLocalSocket *socket);
    void forget(const QLocalSocket *socket);

    QLocalServer *m_server = nullptr;
    std::map<QString, std::weak_ptr<PromptSession>> m_promptSessions;
    std::deque<Question> m_questions;
    QHash<QString, Answer> m_answers;
    std::shared_ptr<std::atomic<bool>> m_hasAnswers = std::make_shared<std::atomic<bool>>(false);
};

/// The `main` of the askpass program.
int runAskpass(const QString &prompt);

} // namespace dd
