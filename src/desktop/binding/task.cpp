#include "desktop/binding/task.h"

#include "base/text.h"
#include "desktop/project/project.h"

namespace dd {

void Task::run(const QVariantMap &arguments)
{
    if (m_busy && !m_queues)
        return;
    m_arguments = QJsonObject::fromVariantMap(arguments);
    send();
}

void Task::resume(const QString &passphrase)
{
    Project::of(this)->unlock(this, passphrase,
                              [this](const Reply &reply) { reply ? send() : finish(reply); });
}

void Task::send()
{
    m_busy = true;
    m_error.clear();
    Q_EMIT changed();
    Project::of(this)->write(this, m_operation, m_arguments, [this](const Reply &reply) { finish(reply); });
}

void Task::finish(const Reply &reply)
{
    Project *project = Project::of(this);
    const bool wrong =
        !reply && reply.error().code == ErrorCode::WrongPassphrase && m_operation != "key restore";
    const bool locked = wrong || (!reply && reply.error().code == ErrorCode::KeyLocked);
    m_busy = false;
    m_error = reply || locked ? QString() : reply.error().text();
    Q_EMIT changed();
    if (locked) {
        Q_EMIT project->keyNeeded(this, wrong ? reply.error().text() : QString());
    } else if (reply) {
        if (const QString warning = (*reply)["warning"].toString(); !warning.isEmpty())
            Q_EMIT project->notice(warning);
        Q_EMIT succeeded(reply->toObject().toVariantMap());
    } else {
        if (m_announcesErrors)
            Q_EMIT project->notice(m_error);
        Q_EMIT failed(nameOf(reply.error().code));
    }
}

} // namespace dd
