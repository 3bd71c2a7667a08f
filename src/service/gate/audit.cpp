#include "base/text.h"
#include "service/gate/decisions.h"
#include "service/gate/relaypresenter.h"
#include "service/operation/catalogue.h"
#include "service/sync/publishing.h"
#include "trust/clearable.h"

namespace dd {

namespace {

Reply listUnaudited(Session &session, const Args &args)
{
    const Projection &projection = session.projection();
    const Verdicts verdicts(projection);
    std::vector<InboundRelay> relays = findRelays(projection);
    std::ranges::stable_partition(relays, &InboundRelay::urgent);
    const Page page(args);
    std::vector<const InboundRelay *> unjudged;
    for (auto relay = relays.begin(); relay != relays.end() && unjudged.size() < page.end(); ++relay) {
        const auto given = verdicts.on(RelaySnapshot::of(projection, *relay).lines);
        if (std::ranges::none_of(given, [&](const Verdict &verdict) {
                return verdict.auditor->key == session.identity().key && verdict.coversAll;
            }))
            unjudged.push_back(&*relay);
    }
    RelayPresenter presenter(session);
    QJsonArray waiting;
    for (const InboundRelay *relay : page.of(unjudged)) {
        QJsonObject json = presenter.present(*relay);
        // The same words again, cut up for the window.
        json.remove("changes");
        waiting << json;
    }
    presenter.remember();
    return waiting;
}

Reply giveVerdict(Session &session, const Args &args)
{
    DD_TRY(const auto reason, cleanText(Field::Reason, args.text("reason")));
    DD_TRY(const auto snapshots, findSnapshots(session, {args.text("id")}));
    if (snapshots.front().outbound)
        return fail(ErrorCode::NotAllowed, Msg::tr("Auditors judge inbound relays only."));
    DD_TRY(auto transaction, Transaction::begin(session));
    transaction.record(RecordKind::Verdict, JsonWriter()
                                                .text("verdict", args.text("verdict"))
                                                .text("reason", reason)
                                                .digests("lines", snapshots.front().lines));
    DD_CHECK(transaction.commit());
    return QJsonObject{{"id", qs(snapshots.front().id())}, {"verdict", args.value("verdict")}};
}

Reply showPolicy(Session &session, const Args & /*none*/)
{
    const Policy &policy = session.projection().roster().policy();
    return QJsonObject{{"passes", policy.requiredPasses}, {"autoStatus", policy.autoApproveStatus}};
}

Reply setPolicy(Session &session, const Args &args)
{
    constexpr int MostPasses = 9;
    DD_TRY(auto transaction, Transaction::begin(session));
    const Roster &roster = session.projection().roster();
    const auto passes = args.number("passes", roster.policy().requiredPasses);
    const bool automatic =
        args.has("auto-status") ? args.text("auto-status") == "on" : roster.policy().autoApproveStatus;
    if (passes > MostPasses || (!args.has("passes") && !args.has("auto-status")))
        return fail(
            ErrorCode::Usage,
            Msg::tr("Give a number of passes from 0 to %1, or turn auto-status on or off.").arg(MostPasses));
    const auto auditors = std::ranges::count(roster.members(), Role::Auditor, &Member::activeRole);
    transaction.record(RecordKind::Policy,
                       JsonWriter().number("passes", passes).flag("autoStatus", automatic));
    DD_CHECK(transaction.commit());
    QJsonObject reply{{"passes", static_cast<int>(passes)}, {"autoStatus", automatic}};
    if (args.text("auto-status") == "on") {
        reply["warning"] =
            Msg::tr("Enrolled agents can now change the lane, assignees and state that the gatekeeper sees, "
                    "with nobody "
                    "looking. No text passes, but such changes can carry a signal and prompt it to act.");
    } else if (args.has("passes") && passes > auditors) {
        reply["warning"] =
            Msg::tr("There are fewer auditors than that, so every approval will be an override.");
    }
    return publishDecision(session, reply);
}

Reply approveStatusChanges(Session &session, const Args & /*none*/)
{
    const Projection &projection = session.projection();
    if (!projection.roster().policy().autoApproveStatus)
        return fail(ErrorCode::NotAllowed,
                    Msg::tr("Policy does not allow approving status changes automatically."));
    const Verdicts verdicts(projection);
    std::vector<RelaySnapshot> snapshots;
    for (const InboundRelay &relay : findRelays(projection)) {
        if (!relay.author || relay.author->activeRole() != Role::Agent || relay.issue.empty() ||
            !relay.records.empty() || !std::ranges::all_of(relay.lines, [&](const Event *event) {
                return isPureStatusChange(projection.cleared().board(), *event);
            }))
            continue;
        RelaySnapshot snapshot = RelaySnapshot::of(projection, relay);
        const auto given = verdicts.on(snapshot.lines);
        if (!verdicts.needOverride(given) &&
            std::ranges::all_of(given, [](const Verdict &verdict) { return verdict.verdict == "pass"; }))
            snapshots.push_back(std::move(snapshot));
    }
    if (snapshots.empty())
        return QJsonObject{{"decided", 0}};
    DD_CHECK(approveRelays(session, snapshots, {.automatic = true}));
    return publishDecision(session, {{"decided", static_cast<int>(snapshots.size())}});
}

} // namespace

Operations auditOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    return {
        {"relay auto",
         "Approve enrolled agents' pure status changes, as the window does when policy allows it",
         Access::Owner,
         {},
         approveStatusChanges},
        {"audit list",
         "List the inbound relays that you have not judged",
         Access::Auditor,
         {LimitParam, OffsetParam},
         listUnaudited},
        {"audit verdict",
         "Sign a verdict on exactly the lines of a listed relay",
         Access::Auditor,
         {{"id", Word, Required, "The relay's id"},
          {"verdict", Word, Required, "Your verdict", "pass|flag|block"},
          {"reason", Text, Option, "For the person who decides; the gatekeeper never sees it"}},
         giveVerdict},
        {"policy show", "Show the gate's policy", Access::NotGatekeeper, {}, showPolicy},
        {"policy set",
         "Change the gate's policy",
         Access::Owner,
         {{"passes", Number, Option,
           "How many auditors must pass an inbound relay before it may be approved"},
          {"auto-status", Word, Option,
           "Let an owner's window approve enrolled agents' moves, closes and assignments", "on|off"}},
         setPolicy},
    };
}

} // namespace dd
