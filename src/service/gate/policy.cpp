#include "service/gate/policy.h"

#include "base/text.h"
#include "service/alarms/alarms.h"
#include "service/gate/decisions.h"
#include "service/gate/verdicts.h"
#include "service/write/transaction.h"
#include "trust/clearable.h"
#include "trust/proposals.h"

namespace dd {

namespace {

/// For each issue, how many of its lines have been approved with nobody looking.
std::map<std::string, std::size_t, std::less<>> linesPassedByThemselves(const Projection &projection)
{
    std::map<std::string, std::size_t, std::less<>> counts;
    for (const Record *record : projection.ledger().ofKind(RecordKind::Approve)) {
        const FlatJson body = record->body();
        if (body.flag("automatic") && isPerson(projection.roster().powerOf(*record)))
            counts[std::string(body.text("issue"))] += record->lines.size();
    }
    return counts;
}

} // namespace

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
            "Agents can now change the lane, assignees and state that the gatekeeper sees, with "
            "nobody looking. No text passes, and at most six changes to an issue, but they can carry a "
            "signal and prompt it to act.");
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
    if (std::ranges::any_of(openAlarms(session), &Alarm::isFault))
        return Decided();
    const ProposalTest test(projection);
    const Verdicts verdicts(projection);
    std::map<std::string, std::size_t, std::less<>> passed = linesPassedByThemselves(projection);
    std::vector<RelaySnapshot> snapshots;
    for (const InboundRelay &relay : findRelays(projection)) {
        const auto isPureStatus = [&](const Event *event) {
            return isPureStatusChange(projection.cleared().board(), *event) &&
                   (event->spec().ranked || event->other == relay.author->actor);
        };
        if (!relay.author || relay.issue.empty() || !test.mayBeTakenBy(relay.issue, *relay.author) ||
            !relay.records.empty() || !relay.results.empty() ||
            !std::ranges::all_of(relay.lines, isPureStatus))
            continue;
        std::size_t &count = passed[std::string(relay.issue)];
        if (count + relay.lines.size() > MostPiecesForAnOrder)
            continue;
        RelaySnapshot snapshot = RelaySnapshot::of(projection, relay);
        const auto given = verdicts.on(snapshot.lines);
        if (!verdicts.needOverride(given) &&
            std::ranges::all_of(given, [](const Verdict &verdict) { return verdict.verdict == "pass"; })) {
            snapshots.push_back(std::move(snapshot));
            count += relay.lines.size();
        }
    }
    if (snapshots.empty())
        return Decided();
    DD_CHECK(recordApproval(session, snapshots, {.automatic = true}));
    return Decided{static_cast<int>(snapshots.size()), publishDecision(session)};
}

} // namespace dd
