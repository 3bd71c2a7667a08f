#include "service/gatekeeper/connection.h"

#include "base/files.h"

namespace dd {

namespace {

QString connectionMark(const Session &session)
{
    return session.store().folder() + "/gatekeeper-connected";
}

} // namespace

void noteGatekeeperConnected(const Session &session)
{
    if (!QFile::exists(connectionMark(session)))
        (void)writePrivateFile(connectionMark(session), QByteArray(), Durability::Cache);
}

bool hasGatekeeperConnected(const Session &session)
{
    return QFile::exists(connectionMark(session));
}

} // namespace dd
