#include "service/project/syncing.h"

#include "service/sync/publishing.h"

namespace dd {

namespace {

Result<> acceptRemote(Session &session)
{
    if (!session.identity().isDefault && !isPerson(session.role()))
        return fail(ErrorCode::NotAllowed, Msg::tr("Only a person may confirm a new remote."));
    const StoreSettings settings = session.store().settings();
    if (session.checkout().remote() == settings.remote)
        return {};
    DD_CHECK(requireProjectAtRemote(Home(session.options().home), session.checkout(), settings.project,
                                    session.options().job));
    return session.store().save({settings.project, session.checkout().remote(), false});
}

} // namespace

Result<Synced> syncProject(Session &session, bool acceptsRemote)
{
    if (acceptsRemote)
        DD_CHECK(acceptRemote(session));
    DD_TRY(const auto report, syncSession(session));
    // An excerpt can tell that there is an alarm, but not all of them.
    if (session.index() && !openAlarms(session).empty())
        DD_CHECK(session.widen());
    return Synced{report, openAlarms(session), lostClaims(session)};
}

} // namespace dd
