#include "mcp/tools.h"

#include "base/text.h"
#include "mcp/budget.h"
#include "mcp/toolset.h"

namespace dd {

namespace {

using enum Tool::Effect;
constexpr unsigned ForAgent = Tool::Agents;
constexpr unsigned ForGatekeeper = Tool::Gatekeepers;
constexpr unsigned ForAuditor = Tool::Auditors;
constexpr unsigned ForBoth = ForAgent | ForGatekeeper;
constexpr int UsualPage = 20;
constexpr int LongestPage = 200;

constexpr std::array ToolTable{
    Tool{"next", "next", ForAgent, Takes,
         "Start here. Claims the best order for you and returns all that you need, or order: null. Returns "
         "the same order until you finish it."},
    Tool{"finish", "finish", ForAgent, Syncs,
         "End your order with a result, after pushing your commits. List in met only the criteria that you "
         "checked."},
    Tool{"ask", "ask", ForAgent, Adds,
         "Ask a person, with choices if you can. next returns the order once they answer."},
    Tool{"create_plan", "plan new", ForGatekeeper, Adds,
         "Start here. Drafts several orders, with criteria and dependencies, for one approval."},
    Tool{"ready", "ready", ForAgent, Lists, "Open, unblocked, unclaimed issues. To work on one, use next."},
    Tool{"claim", "issue claim", ForAgent, Syncs, "Take one particular issue. Fails if someone was first."},
    Tool{"release", "issue release", ForAgent, Changes, "Give up your claim."},
    Tool{"brief", "brief", ForBoth, Reads,
         "An issue with its conventions, blockers, parent, related notes and latest reports."},
    Tool{"list_issues", "issue list", ForBoth, Lists,
         "Issues in board order, with fields and progress but no descriptions.",
         "at sort reverse group cards full"},
    Tool{"get_issue", "issue show", ForBoth | ForAuditor, Reads, "One issue with its comments and links.",
         "at"},
    Tool{"boards", "board list", ForBoth, Reads, "Boards and lanes, with their conventions."},
    Tool{"commits", "issue commits", ForAgent, Lists, "An issue's commits, and whether each is merged."},
    Tool{"fetch_repos", "repo fetch", ForAgent, Syncs,
         "Refresh linked repositories: their commits, and blockers on their boards."},
    Tool{"graph", "graph", ForBoth, Reads, "Issues, goals and notes with their links. Give a focus.",
         "format repo agent state without linked"},
    Tool{"critical_path", "critical-path", ForBoth, Lists, "The longest chain of unfinished work."},
    Tool{"impact", "impact", ForBoth, Lists, "All that an issue blocks."},
    Tool{"blockers", "blockers", ForBoth, Lists, "The blockers that hold up most."},
    Tool{"cycles", "cycles", ForBoth, Lists, "Loops of links."},
    Tool{"members", "member list", ForGatekeeper, Reads, "Who can be assigned work."},
    Tool{"create_issue", "issue new", ForBoth, Adds, "File an issue."},
    Tool{"comment", "issue comment", ForBoth, Adds, "Comment on an issue."},
    Tool{"report", "report", ForAgent, Adds, "Report to the gatekeeper. A person is asked to relay it."},

    Tool{"edit_issue", "issue edit", ForBoth, Changes,
         "Replace an issue's title, description or fields. Leave out what stays."},
    Tool{"close_issue", "issue close", ForBoth, Changes, "Close an issue."},
    Tool{"send_back", "issue send-back", ForGatekeeper, Adds,
         "Have an order that has a result worked on again."},
    Tool{"goals", "goal list", ForGatekeeper, Reads, "Goals, with their conventions, dates and progress."},
    Tool{"create_goal", "goal new", ForGatekeeper, Adds,
         "Add a goal. Its description goes with each of its orders."},
    Tool{"set_goal", "issue goal", ForGatekeeper, Changes, "Put an issue in a goal."},
    Tool{"move_issue", "issue move", ForBoth, Changes,
         "Move an issue to a lane. The lane Closed closes it; any other reopens it.", "before"},
    Tool{"tag_issue", "issue tag", ForBoth, Changes, "Add or remove a tag."},
    Tool{"assign_issue", "issue assign", ForGatekeeper, Changes, "Add or remove an assignee."},
    Tool{"link_issues", "issue link", ForBoth, Changes, "Link two issues. A loop of blocks is refused."},
    Tool{"remember", "remember", ForBoth, Adds, "Keep a note for later agents."},
    Tool{"recall", "recall", ForBoth, Lists, "Search notes, issues and comments, best match first."},
    Tool{"outbox", "outbox", ForGatekeeper, Lists,
         "Your writes, newest first: awaiting approval, approved, edited or rejected."},
    Tool{"pending_relays", "audit list", ForAuditor, Lists,
         "Inbound relays that you have not judged, with the scanner's findings."},
    Tool{"give_verdict", "audit verdict", ForAuditor, Adds,
         "Sign a verdict on exactly the text that was listed."},
    Tool{"wait", "wait", ForBoth | ForAuditor, Waits,
         "Block until something for you arrives. Use this instead of polling."},
    Tool{"sync", "sync", ForAgent | ForAuditor, Syncs,
         "Publish your writes and fetch others' now. It also happens in the background.", "accept-remote"},
};

bool hasParam(const Operation &operation, std::string_view name)
{
    return std::ranges::any_of(operation.params, [name](const Param &param) { return param.name == name; });
}

/// Some models fill in every optional argument, with an empty text or 0 for those that they do not mean. So
/// such a value erases something only if it is all that the call asks for.
QJsonObject withoutUnused(std::span<const Param> params, const QJsonObject &arguments)
{
    QJsonObject used = arguments;
    int given = 0;
    for (const Param &param : params) {
        const QJsonValue value = arguments[QLatin1String(param.name)];
        if (param.isRequired() || value.isUndefined() || value.isNull())
            continue;
        ++given;
        if (value == "" || (param.type == Param::Amount && value == 0))
            used.remove(param.name);
    }
    return given == 1 ? arguments : used;
}

} // namespace

std::vector<Param> Tool::params() const
{
    const QStringList hidden = QString(without).split(u' ') << "brief";
    std::vector<Param> offered = findOperation(operation)->params;
    std::erase_if(offered, [&](const Param &param) { return hidden.contains(param.name); });
    for (Param &param : offered) {
        if (effect == Lists && std::string_view(param.name) == "limit")
            param = Param{"limit", Param::Number, Param::Option, ""}.upTo(LongestPage);
        else if (std::string_view(param.name) == "offset" || std::string_view(param.name) == "ref")
            param.help = "";
    }
    if (effect == Reads || effect == Lists)
        offered.push_back({"part", Param::Number, Param::Option, ""});
    return offered;
}

QJsonObject Tool::definition() const
{
    const bool reads = effect == Reads || effect == Lists || effect == Waits;
    QJsonObject annotations{{"readOnlyHint", reads}, {"openWorldHint", effect == Syncs || effect == Takes}};
    if (!reads) {
        annotations["destructiveHint"] = effect == Changes;
        annotations["idempotentHint"] = effect != Adds;
    }
    return {{"name", name},
            {"description", description},
            {"inputSchema", inputSchema(params())},
            {"annotations", annotations}};
}

Result<QJsonObject> Tool::call(Session &session, QJsonObject arguments) const
{
    DD_TRY(arguments, checkArguments(params(), withoutUnused(params(), arguments)));
    const Operation &target = *findOperation(operation);
    const auto part = arguments.take("part").toInteger();
    constexpr qint64 Most = 1 << 30;
    const qint64 limit = std::clamp<qint64>(arguments.value("limit").toInteger(UsualPage), 1, LongestPage);
    const qint64 offset = std::min(arguments.value("offset").toInteger(), Most);
    // One more than a page, to know whether there is another.
    if (effect == Lists)
        arguments["limit"] = limit + 1;
    if (hasParam(target, "brief"))
        arguments["brief"] = true;

    const Reply reply = invoke(session, target, arguments);
    if (!reply)
        return structuredResult({{"error", errorJson(reply.error())}}, true);
    QJsonObject value = reply->isArray() ? QJsonObject{{"items", *reply}} : reply->toObject();
    if (effect == Lists && part == 0)
        return pageWithinBudget(reply->toArray(), offset, limit);
    if (effect == Lists)
        value = reply->toArray().at(0).toObject();
    // A writer has the text that it wrote.
    if (effect == Adds || effect == Changes)
        value.remove("description");
    if (part > 0)
        return partOf(value, part);
    return withinBudget(value,
                        effect == Reads ? "Shortened. Call again with part=1 for all of it."
                        : effect == Takes
                            ? "Shortened. brief, with a budget of 100000 and part=1, has the whole order."
                            : "Shortened. get_issue has an issue's whole text.");
}

std::vector<const Tool *> toolsFor(Role role)
{
    const unsigned audience = role == Role::Gatekeeper ? ForGatekeeper
                              : role == Role::Auditor  ? ForAuditor
                                                       : ForAgent;
    std::vector<const Tool *> tools;
    for (const Tool &tool : ToolTable) {
        if ((tool.audience & audience) != 0)
            tools.push_back(&tool);
    }
    return tools;
}

} // namespace dd
