#include "service/gate/planwords.h"

#include "service/mandates/watching.h"

namespace dd {

QString describePlanState(Session &session, const Mandate &mandate, PlanState state)
{
    switch (state) {
    case PlanState::Running: return Msg::tr("The plan is still running, and more results will join these.");
    case PlanState::Finished: return Msg::tr("The plan has finished.");
    case PlanState::Stalled: return Msg::tr("The plan has stalled: no agent can go on with what is left.");
    case PlanState::OutOfTime: return Msg::tr("The plan has run out of time.");
    case PlanState::Stopped: return Msg::tr("The plan was stopped.");
    case PlanState::EndedByAlarm: break;
    }
    return Msg::tr("An alarm stopped the plan. %1").arg(alarmThatEnded(session, mandate).value_or(""));
}

} // namespace dd
