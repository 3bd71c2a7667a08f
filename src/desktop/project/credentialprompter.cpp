#include "desktop/project/credentialprompter.h"

#include "base/files.h"
#include "base/text.h"
#include "platform/programs.h"

#include <QLocalServer>
#include <QLocalSocket>
#include <QUuid>

#include <cstdio>

namespace dd {

struct CredentialPrompter::PromptSession {
    std::atomic<int> open = 0;
    bool mayAsk = false;
    std::atomic<bool> wasDeclined = false;
    std::shared_ptr<std::atomic<int>> refusals = std::make_shared<std::atomic<int>>(0);
};

Job CredentialPrompter::attend(Job job)
{
    return connectJob(std::move(job), true);
}

Job CredentialPrompter::recall(Job job)
{
    return connectJob(std::move(job), false);
}

Job CredentialPrompter::connectJob(Job job, bool mayAsk)
{
    if (!m_server) {
        m_server = new QLocalServer(this);
        m_server->setSocketOptions(QLocalServer::UserAccessOption);
        m_server->listen("deaddrop-" + QUuid::createUuid().toString(QUuid::Id128).left(12));
        connect(m_server, &QLocalServer::newConnection, this, [this] {
            while (QLocalSocket *socket = m_server->nextPendingConnection()) {
                connect(socket, &QLocalSocket::readyRead, this, [this, socket] { hear(socket); });
                connect(
                    socket, &QLocalSocket::disconnected, this,
                    [this, socket] {
                        forget(socket);
                        socket->deleteLater();
                    },
                    Qt::QueuedConnection);
            }
        });
    }
    std::erase_if(m_promptSessions, [](const auto &entry) { return entry.second.expired(); });
    const auto promptSession = std::make_shared<PromptSession>();
    promptSession->mayAsk = mayAsk;
    const QString token = QUuid::createUuid().toString(QUuid::Id128);
    m_promptSessions[token] = promptSession;
    job.asking = {platform::ownProgram("deaddrop-desktop"),
                  token + u' ' + m_server->fullServerName(),
                  [promptSession] { return promptSession->open > 0; },
                  [mayAsk, hasAnswers = m_hasAnswers] { return mayAsk || *hasAnswers; },
                  [promptSession] { return promptSession->wasDeclined.load(); },
                  [promptSession] { ++*promptSession->refusals; }};
    return job;
}

void CredentialPrompter::reply(QLocalSocket &socket, const PromptSession &promptSession,
                               const QString &prompt, const QString &text)
{
    socket.write(text.toUtf8() + '\n');
    m_answers[prompt] = {text, promptSession.refusals, *promptSession.refusals};
    *m_hasAnswers = true;
}

void CredentialPrompter::hear(QLocalSocket *socket)
{
    if (!socket->canReadLine())
        return;
    const QJsonObject request = parseJsonObject(viewOf(socket->readLine()));
    const auto promptSession = m_promptSessions[request["token"].toString()].lock();
    const QString asked = shortened(request["prompt"].toString().trimmed(), 1000);
    m_answers.removeIf(
        [](QHash<QString, Answer>::iterator kept) { return *kept->refusals != kept->refusalsBefore; });
    *m_hasAnswers = !m_answers.isEmpty();
    if (promptSession && m_answers.contains(asked)) {
        reply(*socket, *promptSession, asked, m_answers.value(asked).text);
    } else if (!promptSession || !promptSession->mayAsk || asked.isEmpty()) {
        socket->disconnectFromServer();
    } else {
        ++promptSession->open;
        m_questions.push_back({socket, promptSession, asked});
        Q_EMIT changed();
    }
}

void CredentialPrompter::forget(const QLocalSocket *socket)
{
    const auto question =
        std::ranges::find_if(m_questions, [&](const Question &other) { return other.socket == socket; });
    if (question == m_questions.end())
        return;
    if (const auto promptSession = question->promptSession.lock())
        --promptSession->open;
    m_questions.erase(question);
    Q_EMIT changed();
}

QString CredentialPrompter::kind() const
{
    return prompt().contains("(yes/no") ? "confirm" : prompt().startsWith("Username") ? "name" : "secret";
}

void CredentialPrompter::answer(const QString &text)
{
    if (m_questions.empty())
        return;
    const Question question = m_questions.front();
    if (const auto promptSession = question.promptSession.lock())
        reply(*question.socket, *promptSession, question.prompt, text);
    forget(question.socket);
}

void CredentialPrompter::refuse()
{
    if (m_questions.empty())
        return;
    QLocalSocket *socket = m_questions.front().socket;
    if (const auto promptSession = m_questions.front().promptSession.lock())
        promptSession->wasDeclined = true;
    forget(socket);
    socket->disconnectFromServer();
}

int runAskpass(const QString &prompt)
{
    const QString channel = qEnvironmentVariable(AskingVariable);
    QLocalSocket socket;
    socket.connectToServer(channel.section(u' ', 1));
    socket.write(compactJson(QJsonObject{{"token", channel.section(u' ', 0, 0)}, {"prompt", prompt}}) + '\n');
    while (!socket.canReadLine()) {
        if (!socket.waitForReadyRead(-1))
            return 1;
    }
    return std::fputs(socket.readLine().constData(), stdout) < 0 ? 1 : 0;
}

} // namespace dd
