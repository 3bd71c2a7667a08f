#include "desktop/binding/task.h"

#include "desktop/project/workspace.h"
#include "operations/operation.h"

namespace dd {

void Task::run(const QVariantMap &arguments)
{
    const auto work = [name = m_operation.toStdString(), json = QJsonObject::fromVariantMap(arguments)](
                          Session &session) { return invoke(session, name, json); };
    Write::run(Workspace::of(this)->current(), work, [this](const QJsonValue &reply) {
        announce(reply["warning"].toString());
        Q_EMIT succeeded(reply.toObject().toVariantMap());
    });
}

} // namespace dd
