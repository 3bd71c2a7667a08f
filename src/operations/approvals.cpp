#include "operations/approvals.h"

#include "base/text.h"
#include "operations/groups.h"
#include "service/approvals/setup.h"
#include "service/people/enrolment.h"

namespace dd {

QJsonObject toJson(const ApprovalsState &state)
{
    QJsonObject json{{"remote", state.remote.isEmpty() ? QJsonValue() : state.remote}};
    if (state.lastExchange > 0)
        json["lastExchange"] = isoTime(state.lastExchange);
    if (const QString warning = state.diagnosis(); !warning.isEmpty())
        json["problem"] = warning;
    return json;
}

namespace {

Reply runSetApprovals(Session &session, const Args &args)
{
    DD_TRY(const ApprovalsState state,
           setApprovalsRemote(session, Invitation::approvalsIn(args.string("address"))));
    return toJson(state);
}

Reply runTurnApprovalsOff(Session &session, const Args & /*none*/)
{
    DD_CHECK(turnApprovalsOff(session));
    return toJson(ApprovalsState());
}

} // namespace

Operations approvalsOperations()
{
    return {{"approvals set",
             "Exchange drafts and rejections with other machines through a second Git repository, which no "
             "sandbox can reach",
             {{"address", Param::Word, Param::Required, "Its URL or folder, or an approver's invitation"}},
             runSetApprovals},
            {"approvals off",
             "Stop exchanging; new drafts stay on the gatekeeper's machine",
             {},
             runTurnApprovalsOff}};
}

} // namespace dd
