#include "service/project/status.h"

#include "base/text.h"
#include "service/gate/inbox.h"
#include "service/gate/relaysnapshot.h"
#include "service/people/enrolment.h"
#include "service/project/hosting.h"
#include "service/session/oneplace.h"
#include "service/sync/publishing.h"

namespace dd {

namespace {

Protection protectionOf(const Projection &projection)
{
    if (projection.clearance().isProtected())
        return Protection::Protected;
    return claimedRoots(projection).empty() ? Protection::Unprotected : Protection::Unjoined;
}

} // namespace

ProjectState statusOf(Session &session)
{
    const Projection &projection = session.projection();
    const Identity &self = session.identity();
    const Member *member = projection.roster().find(self.key);
    ProjectState status{.project = qs(session.projectId()),
                        .name = qs(self.actor.name),
                        .role = session.role(),
                        .isRevoked = member && member->revoked,
                        .protection = protectionOf(projection),
                        .remote = session.store().settings().remote.shown()};
    if (const auto root = session.keyring().pinnedRoot())
        status.root = qs(fingerprintOf(*root));
    if (self.hasKey()) {
        status.key = qs(fingerprintOf(self.key));
        status.hasPassphrase = SigningKey::needsPassphrase(self.secret);
    }
    const Inbox inbox = findInbox(session);
    // Anyone here may know how many drafts wait.
    const auto alwaysUrgent =
        std::ssize(outboundRelays(session)) + std::ssize(inbox.mismatches) + std::ssize(inbox.silences);
    status.events = std::ssize(projection.shared().order().sequence());
    status.pending = alwaysUrgent + std::ssize(inbox.inbound);
    status.requests =
        status.protection == Protection::Protected ? std::ssize(enrolmentRequests(projection)) : 0;
    status.needsPerson =
        alwaysUrgent + status.requests + std::ranges::count(inbox.inbound, true, &InboundRelay::urgent);
    status.unpublished = unpublishedCount(session.store());
    status.alarms = openAlarms(session);
    if (!isOwnRepository(session.store(), session.checkout()))
        status.pointsTo = session.checkout().remote().shown();
    status.isOnlyHere = isOnlyHere(session);
    status.autoStatus = projection.roster().policy().autoApproveStatus;
    return status;
}

} // namespace dd
