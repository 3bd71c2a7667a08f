#include "service/project/status.h"

#include "base/text.h"
#include "service/inbox/items.h"
#include "service/people/enrolment.h"
#include "service/project/hosting.h"
#include "service/project/naming.h"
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
    const ApprovalsState approvals = sortApprovalsMail(session);
    const Projection &projection = session.projection();
    const Identity &self = session.identity();
    const Member *member = projection.roster().find(self.key);
    ProjectState status{.project = qs(session.projectId()),
                        .name = qs(self.actor.name),
                        .title = givenNameOf(projection),
                        .role = session.role(),
                        .isRevoked = member && member->revoked,
                        .protection = protectionOf(projection),
                        .remote = session.store().settings().remote.shown(),
                        .approvals = approvals};
    if (const auto root = session.keyring().pinnedRoot())
        status.root = qs(fingerprintOf(*root));
    if (self.hasKey()) {
        status.key = qs(fingerprintOf(self.key));
        status.hasPassphrase = SigningKey::needsPassphrase(self.secret);
        status.isLocked = !session.isKeyAtHand();
    }
    const InboxCounts waiting = countInbox(session);
    status.events = static_cast<qint64>(projection.eventCount());
    status.pending = waiting.relays;
    status.requests = waiting.requests;
    status.stalledPlans = waiting.stalledPlans;
    status.snoozed = waiting.snoozed;
    status.needsPerson = waiting.needsPerson;
    status.unpublished = unpublishedCount(session.store());
    status.alarms = openAlarms(session);
    if (!isOwnRepository(session.store(), session.checkout()))
        status.pointsTo = session.checkout().remote().shown();
    status.isOnlyHere = isOnlyHere(session);
    status.autoStatus = projection.roster().policy().autoApproveStatus;
    return status;
}

} // namespace dd
