#include "base/text.h"
#include "operations/groups.h"
#include "operations/issuejson.h"
#include "service/agents/agentstates.h"
#include "service/agents/claiming.h"
#include "service/agents/controlling.h"
#include "service/agents/waiting.h"
#include "service/issues/submitting.h"

namespace dd {

static QJsonObject toJson(const ClaimOutcome &outcome)
{
    QJsonObject json{{"holder", outcome.holder ? QJsonValue(*outcome.holder) : QJsonValue()},
                     {"confirmed", outcome.confirmed}};
    addIfAny(json, "warning", outcome.warning);
    return withPublication(json, outcome.publication);
}

static QJsonObject toJson(const AgentStatus &agent)
{
    QJsonObject json{
        {"name", agent.name},
        {"key", agent.key},
        {"state", nameAmong({"idle", "working", "waiting", "stale", "done", "failed"}, agent.state)},
        {"lastSeen", isoTime(agent.lastSeen)}};
    if (agent.controlledAt != 0) {
        json["control"] = nameAmong({"running", "paused", "stopped"}, agent.control);
        json["confirmed"] = !agent.isRequested;
    }
    if (agent.sandboxes > 0)
        json["sandboxes"] = agent.sandboxes;
    if (!agent.issue.isEmpty()) {
        json["issue"] = agent.issue;
        json["title"] = agent.title;
    }
    return json;
}

static QJsonObject toJson(const Arrival &arrival)
{
    QJsonObject json{{"kind", arrival.kind}};
    addIfGiven(json, "id", arrival.id);
    addIfGiven(json, "issue", arrival.issue);
    addIfGiven(json, "title", arrival.title);
    addIfGiven(json, "author", arrival.author);
    addIfGiven(json, "text", arrival.text);
    if (arrival.trust)
        json["trust"] = toJson(*arrival.trust);
    if (arrival.progress)
        json["progress"] = toJson(*arrival.progress);
    if (arrival.issues.size() > 1)
        json["issues"] = toJson(arrival.issues);
    QJsonArray others;
    for (const Arrival &other : arrival.others)
        others << toJson(other);
    if (!others.isEmpty())
        json["others"] = others;
    return json;
}

static QJsonObject toJson(const Arrivals &arrivals)
{
    QJsonObject json{{"arrived", toJson(arrivals.arrived)}, {"timedOut", arrivals.arrived.empty()}};
    addIfAny(json, "warning", arrivals.warning);
    return json;
}

namespace {

Reply runClaim(Session &session, const Args &args)
{
    return replyOf(claimIssue(session, args.text("ref"), args.number("lease", UsualLeaseMinutes)));
}

Reply runRelease(Session &session, const Args &args)
{
    return replyOf(releaseIssue(session, args.text("ref")));
}

Intent runLinkIssues(const Args &args)
{
    return LinkIssue{args.text("ref"), args.text("kind"), args.text("target"), args.flag("remove")};
}

Reply runListAgents(Session &session, const Args & /*none*/)
{
    return toJson(listAgents(session));
}

template <Control::State Wanted>
Reply runControl(AsPerson person, const Args &args)
{
    if (args.has("name") == args.flag("all"))
        return fail(ErrorCode::Usage, Msg::tr("Name one agent, or give --all."));
    DD_TRY(const Controlled controlled, controlAgents(person, {Wanted, args.optionalText("name")}));
    return withPublication({{"requested", qs(verbOf(Wanted))},
                            {"agents", toJson(controlled.names)},
                            {"released", toJson(controlled.released)}},
                           controlled.publication);
}

template <class Caller>
Reply runWait(Caller &caller, const Args &args)
{
    const auto seconds =
        std::min<std::int64_t>(args.number("timeout", DefaultWaitSeconds), LongestWaitSeconds);
    return replyOf(waitForArrivals(caller, std::chrono::seconds(seconds)));
}

} // namespace

Operations workOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    const std::vector<Param> whom{{"name", Word, Positional, "An agent, an auditor or a gatekeeper"},
                                  {"all", Flag, Option, "All of them, and those that join later"}};
    return {
        {"issue claim",
         "Take an issue, exclusively across machines; this syncs",
         {IssueParam,
          Param{"lease", Number, Option, "Minutes of silence after which others may take it (default: 120)"}
              .upTo(LongestLeaseMinutes)},
         runClaim,
         FitsExcerpt},
        {"issue release",
         "Give up your claim on an issue; a person can release anyone's",
         {IssueParam},
         runRelease,
         FitsExcerpt},
        {"issue link",
         "Link one issue to another",
         {IssueParam,
          {"kind", Word, Required, "What the first issue is to the second",
           "blocks|parent-of|relates|duplicates|discovered-from|supersedes"},
          {"target", Issue, Required, "The other issue; either may be LABEL#REF, in a linked project"},
          {"remove", Flag, Option, "Remove the link instead"}},
         runLinkIssues,
         FitsExcerpt},
        {"agents",
         "Show each agent's state: working, waiting for a person, done, failed, stale or idle",
         {},
         runListAgents},
        {"agent pause", "Have an agent finish its order, and take no more", whom,
         runControl<Control::Paused>},
        {"agent stop", "Have an agent's runner end its command now, and release its order", whom,
         runControl<Control::Stopped>},
        {"agent resume", "Let a paused or stopped agent work again", whom, runControl<Control::Running>},
        {"wait",
         "Block until something for you arrives, or a time-out passes",
         {Param{"timeout", Number, Option, "Seconds (default: 50, at most 3600)"}.upTo(LongestWaitSeconds)},
         {runWait<Gatekeeper>, runWait<Session>}},
    };
}

} // namespace dd
