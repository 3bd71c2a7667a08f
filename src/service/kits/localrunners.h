#pragma once

#include "service/claims/controls.h"
#include "service/kits/kitrequest.h"

#include <QMap>

namespace dd {

/// A gatekeeper, or a sandboxed agent or auditor, that the person has chosen to run on this machine. It is
/// kept in the store, which no sandbox can read, and nothing of it comes from the log.
struct LocalRunner {
    /// Its role may also be Gatekeeper. The folder and the engine are not the person's to choose.
    MakeKit kit;
    QString gitToken, modelKey;

    bool operator==(const LocalRunner &) const = default;
};

std::vector<LocalRunner> listLocalRunners(Session &session);
/// Every ticket but theirs.
std::vector<TicketInfo> listTicketsForElsewhere(Session &session);
/// What a person has last told the one of that name.
Control::State controlOnLocal(Session &session, const std::string &name);
/// The programs that it needs and this machine lacks.
QStringList programsMissingFor(Role role, const QString &client);

/// Adds one, or changes the one of that name. It enrols a gatekeeper or makes a ticket, and links the code.
/// Returns its name.
Result<QString> saveLocalRunner(AsOwner owner, const LocalRunner &runner);
/// Revokes its ticket, and deletes its kit and its sandbox's files. A gatekeeper stays enrolled.
Result<> removeLocalRunner(AsOwner owner, const std::string &name);

/// How to start one. It ends gently when its standard input closes.
struct KitLaunch {
    QString program;
    QStringList arguments;
    QMap<QString, QString> variables;
};
/// Writes its kit anew, since programs move, and resumes it if a person had paused or stopped it.
Result<KitLaunch> prepareLaunch(AsOwner owner, const std::string &name);

} // namespace dd
