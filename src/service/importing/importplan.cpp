#include "service/importing/importplan.h"

#include "service/importing/wording.h"
#include "trust/lineweigher.h"

namespace dd {

ImportPlan::ImportPlan(Session &session)
    : projection(session.projection()), board(projection.proposed().board()), now(session.now()),
      isReviewed(isPerson(session.role()) && projection.clearance().isProtected()),
      events(session.ids(), projection.shared().order().edge()),
      planner(board, events, {derivedActorId(ImporterName), std::string(ImporterName)})
{
}

std::string ImportPlan::idFor(const QString &identity, std::int64_t time) const
{
    return idWith(believableTime(time, now), tailFor(identity));
}

} // namespace dd
