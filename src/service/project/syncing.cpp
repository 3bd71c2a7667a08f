#include "service/project/syncing.h"

#include "service/approvals/exchange.h"

namespace dd {

namespace {

Result<> acceptRemote(Session &session)
{
    if (!session.identity().isDefault && !isPerson(session.role()))
        return fail(ErrorCode::NotAllowed, Msg::tr("Only a person may confirm a new remote."));
    const StoreSettings settings = session.store().settings();
    if (const Remote remote = session.checkout().remote(); remote != settings.remote)
        return session.store().save({settings.project, remote, false});
    return {};
}

} // namespace

Result<Synced> syncProject(Session &session, bool acceptsRemote)
{
    const StoreSettings before = session.store().settings();
    if (acceptsRemote)
        DD_CHECK(acceptRemote(session));
    const Result<SyncReport> synced = syncWithApprovals(session);
    if (acceptsRemote && !synced && synced.error().code == ErrorCode::OtherProject)
        DD_CHECK(session.store().save(before));
    DD_TRY(const auto report, synced);
    return session.withEnough([&] { return Synced{report, openAlarms(session), lostClaims(session)}; });
}

} // namespace dd
