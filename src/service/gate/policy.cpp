#include "service/gate/policy.h"

#include "service/gate/decisions.h"
#include "service/gate/verdicts.h"
#include "service/write/transaction.h"
#include "trust/clearable.h"

namespace dd {

Policy showPolicy(Session &session)
{
    return session.projection().roster().policy();
}

Result<ChangedPolicy> setPolicy(AsOwner owner, const SetPolicy &request)
{
    constexpr int MostPasses = 9;
    Session &session = owner.session();
    DD_TRY(auto transaction, Transaction::begin(session));
    const Roster &roster = session.projection().roster();
    Policy policy = roster.policy();
    const auto passes = request.passes.value_or(policy.requiredPasses);
    if (passes < 0 || passes > MostPasses || request == SetPolicy())
        return fail(
            ErrorCode::Usage,
            Msg::tr("Give a number of passes from 0 to %1, or another setting to change.").arg(MostPasses));
    policy.requiredPasses = static_cast<int>(passes);
    policy.autoApproveStatus = request.autoApproveStatus.value_or(policy.autoApproveStatus);
    policy.holdsUnsigned = request.holdsUnsigned.value_or(policy.holdsUnsigned);
    for (const std::string &feature : request.required.value_or(std::vector<std::string>())) {
        if (!contains(KnownFeatures, feature))
            return fail(ErrorCode::Usage,
                        Msg::tr("This Deaddrop has no feature “%1”.").arg(shortened(qs(feature), 40)));
    }
    if (policy.required.empty() && request.required && !request.required->empty())
        transaction.stopFirstVersion();
    policy.required = request.required.value_or(policy.required);
    const auto auditors = std::ranges::count(roster.members(), Role::Auditor, &Member::activeRole);
    transaction.record(RecordKind::Policy, JsonWriter()
                                               .number("passes", passes)
                                               .flag("autoStatus", policy.autoApproveStatus)
                                               .flag("holdUnsigned", policy.holdsUnsigned)
                                               .texts("requires", policy.required));
    DD_CHECK(transaction.commit());

    QString warning;
    if (request.autoApproveStatus.value_or(false))
        warning = Msg::tr(
            "Enrolled agents can now change the lane, assignees and state that the gatekeeper sees, with "
            "nobody looking. No text passes, but such changes can carry a signal and prompt it to act.");
    else if (request.passes && passes > auditors)
        warning = Msg::tr("There are fewer auditors than that, so every approval will be an override.");
    return ChangedPolicy{policy, warning, publishDecision(session)};
}

Result<Decided> approveStatusChanges(AsOwner owner)
{
    Session &session = owner.session();
    const Projection &projection = session.projection();
    if (!projection.roster().policy().autoApproveStatus)
        return fail(ErrorCode::NotAllowed,
                    Msg::tr("Policy does not allow approving status changes automatically."));
    const auto isPureStatus = [&](const Event *event) {
        return isPureStatusChange(projection.cleared().board(), *event);
    };
    const Verdicts verdicts(projection);
    std::vector<RelaySnapshot> snapshots;
    for (const InboundRelay &relay : findRelays(projection)) {
        if (!relay.author || relay.author->activeRole() != Role::Agent || relay.issue.empty() ||
            !relay.records.empty() || !std::ranges::all_of(relay.lines, isPureStatus))
            continue;
        RelaySnapshot snapshot = RelaySnapshot::of(projection, relay);
        const auto given = verdicts.on(snapshot.lines);
        if (!verdicts.needOverride(given) &&
            std::ranges::all_of(given, [](const Verdict &verdict) { return verdict.verdict == "pass"; }))
            snapshots.push_back(std::move(snapshot));
    }
    if (snapshots.empty())
        return Decided();
    DD_CHECK(recordApproval(session, snapshots, {.automatic = true}));
    return Decided{static_cast<int>(snapshots.size()), publishDecision(session)};
}

} // namespace dd
