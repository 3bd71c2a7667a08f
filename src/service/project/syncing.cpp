#include "base/text.h"
#include "service/claims/claimrecords.h"
#include "service/gate/relaysnapshot.h"
#include "service/operation/catalogue.h"
#include "service/people/enrolment.h"
#include "service/project/excerpts.h"
#include "service/security/alarms.h"
#include "service/sync/publishing.h"

namespace dd {

namespace {

Result<> acceptRemote(Session &session)
{
    if (!session.identity().isDefault && !isPerson(session.role()))
        return fail(ErrorCode::NotAllowed, Msg::tr("Only a person may confirm a new remote."));
    StoreSettings settings = session.store().settings();
    if (const Remote remote = session.checkout().remote(); remote != settings.remote)
        return session.store().save({settings.project, remote, false});
    return {};
}

Reply syncProject(Session &session, const Args &args)
{
    if (args.flag("accept-remote"))
        DD_CHECK(acceptRemote(session));
    DD_TRY(const auto report, syncSession(session));
    // An excerpt can tell that there is an alarm, but not all of them.
    if (session.index() && !alarmsJson(session).isEmpty())
        DD_CHECK(session.widen());
    QJsonObject reply{{"received", report.received},
                      {"published", report.published},
                      {"restored", report.restored},
                      {"alarms", alarmsJson(session)}};
    if (const QJsonArray lost = lostClaimsJson(session); !lost.isEmpty())
        reply["lostClaims"] = lost;
    return reply;
}

/// "protected" here; "unjoined" if a root claims the project but this machine has pinned none.
const char *protectionOf(const Projection &projection)
{
    if (projection.clearance().isProtected())
        return "protected";
    return claimedRoots(projection).empty() ? "unprotected" : "unjoined";
}

Reply projectStatus(Session &session, const Args & /*none*/)
{
    const Projection &projection = session.projection();
    const auto outbound = static_cast<qint64>(outboundRelays(session).size());
    QJsonObject status{{"project", qs(session.projectId())},
                       {"name", qs(session.identity().actor.name)},
                       {"role", qs(nameOf(session.role()))}};
    if (session.isGated()) {
        status["events"] = static_cast<qint64>(projection.cleared().events().size());
        status["unpublished"] = 0;
        status["pending"] = outbound;
        status["alarms"] = QJsonArray();
        return status;
    }
    if (const Member *self = projection.roster().find(session.identity().key); self && self->revoked)
        status["role"] = "revoked";
    const std::vector<InboundRelay> inbound = findRelays(projection);
    const auto requests =
        projection.clearance().isProtected() ? static_cast<qint64>(enrolmentRequests(projection).size()) : 0;
    status["events"] = static_cast<qint64>(projection.shared().order().sequence().size());
    status["unpublished"] = unpublishedCount(session.store());
    status["pending"] = outbound + static_cast<qint64>(inbound.size());
    status["requests"] = requests;
    status["needsPerson"] = outbound + requests + std::ranges::count(inbound, true, &InboundRelay::urgent);
    status["alarms"] = alarmsJson(session);
    status["remote"] = session.store().settings().remote.shown();
    status["protection"] = protectionOf(projection);
    if (const auto root = session.keyring().pinnedRoot())
        status["root"] = qs(fingerprintOf(*root));
    if (const Identity &self = session.identity(); self.hasKey()) {
        status["key"] = qs(fingerprintOf(self.key));
        status["passphrase"] = SigningKey::needsPassphrase(self.secret);
    }
    status["autoStatus"] = projection.roster().policy().autoApproveStatus;
    return status;
}

} // namespace

Operations syncOperations()
{
    return {
        {"sync",
         "Fetch, merge and publish",
         Access::NotGatekeeper,
         {{"accept-remote", Param::Flag, Param::Option,
           "Confirm that the project now lives at this repository's origin"}},
         syncProject,
         syncFitsExcerpt},
        {"status",
         "Show what is unpublished, what waits for a person, and any alarms",
         Access::Everyone,
         {},
         projectStatus},
    };
}

} // namespace dd
