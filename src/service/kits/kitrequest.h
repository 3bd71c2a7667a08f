#pragma once

#include "service/kits/gatekeeperkit.h"
#include "service/kits/sandboxplan.h"
#include "service/people/tickets.h"

namespace dd {

struct MakeKit {
    /// An agent's or an auditor's name, or that of a gatekeeper on this machine.
    std::string name;
    /// The https addresses of code repositories.
    QStringList pushTo, readFrom;
    /// The workflow repository's address, if the sandbox reaches it another way than this machine does.
    std::optional<QString> url;
    QString tokenVariable = QStringLiteral("GITHUB_TOKEN");
    /// For other hosts than the workflow's, each as HOST=VARIABLE.
    QStringList otherTokens;
    QString provider;
    Role role = Role::Agent;
    /// With either, the kit is complete: it has a ticket, and starts the sandbox and the runner. The other is
    /// then Claude Code or sandbox-runtime.
    QString client, engine;
    /// Empty for the client's own.
    QString model, modelUrl;
    /// Of the ticket.
    std::int64_t uses = UsualTicketUses;
    QString until = NewTicket().until;
    /// Where to write the files. With none they are only returned.
    std::optional<QString> folder;
    /// Whether to renew a kit that is in that folder.
    bool again = false;
    /// Whether it is only shown while a form is being filled in.
    bool isPreview = false;

    bool operator==(const MakeKit &) const = default;
};

/// These check a request, and write nothing.
Result<SandboxPlan> planSandbox(Session &session, const MakeKit &request);
Result<GatekeeperPlan> planGatekeeper(Session &session, const MakeKit &request);

/// The folder beside the home in which the window keeps the kits that it starts.
QString localKitsFolder(const Session &session);

} // namespace dd
