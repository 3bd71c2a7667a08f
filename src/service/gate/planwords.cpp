#include "service/gate/planwords.h"

#include "service/mandates/watching.h"

namespace dd {

Change describeResult(const Progress &result, qsizetype criteria)
{
    const QString state = std::array{Msg::tr("started"), Msg::tr("done"), Msg::tr("failed"),
                                     Msg::tr("blocked"), Msg::tr("declined")}[result.state];
    QStringList numbers;
    for (const int number : result.met)
        numbers << QString::number(number);
    if (numbers.isEmpty())
        return {Msg::tr("Result"), criteria == 0 ? state : Msg::tr("%1, with no criterion met").arg(state)};
    return {Msg::tr("Result"), Msg::tr("%1, with these of %2 criteria met: %3")
                                   .arg(state, QString::number(criteria), numbers.join(", "))};
}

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
