#pragma once

#include "base/job.h"

#include <QHash>
#include <QObject>
#include <QPointer>
#include <QtQml/qqmlregistration.h>

#include <deque>
#include <memory>

class QLocalServer;
class QLocalSocket;

namespace dd {

/// Puts Git's and SSH's questions before the person. They start `deaddrop-desktop` as their askpass program,
/// which relays over a local socket that only this user can open. We store no answer: it is repeated within
/// the job that asked, and then forgotten.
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

    void hear(QLocalSocket *socket);
    void forget(const QLocalSocket *socket);

    QLocalServer *m_server = nullptr;
    std::map<QString, std::weak_ptr<PromptSession>> m_promptSessions;
    std::deque<Question> m_questions;
};

/// The `main` of the askpass program.
int runAskpass(const QString &prompt);

} // namespace dd
