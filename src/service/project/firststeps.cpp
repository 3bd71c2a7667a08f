#include "service/project/firststeps.h"

#include "service/agents/agentstates.h"
#include "service/gatekeeper/connection.h"
#include "service/repos/repositories.h"
#include "service/session/outbox.h"

namespace dd {

StepsTaken stepsTakenIn(Session &session)
{
    const StoreSettings &settings = session.store().settings();
    const auto isFetchedCode = [](const RepoInfo &repo) { return repo.fetchedAt != 0; };
    const auto hasSigned = [](const AgentStatus &agent) { return agent.lastSeen != 0; };
    const auto isRelease = [](const Record *record) {
        return record->kind == RecordKind::Seal && record->namesAuthors;
    };
    const bool hasPlan = !readDrafts(session, WhichDrafts::Waiting).empty() ||
                         std::ranges::any_of(session.projection().clearance().people(), isRelease);
    return {.isOnServer = !settings.remote.isFolder() && settings.remoteIsKnown,
            .hasRepository = std::ranges::any_of(listRepos(session, false), isFetchedCode),
            .hasGatekeeper = hasPlan || hasGatekeeperConnected(session),
            .hasAgent = std::ranges::any_of(listAgents(session), hasSigned),
            .hasPlan = hasPlan};
}

} // namespace dd
