#include "base/text.h"
#include "board/connections.h"
#include "board/structure.h"
#include "board/tree.h"
#include "git/commitauthors.h"
#include "mcp/epiq/call.h"
#include "service/session/keyring.h"

#include <set>

namespace dd::epiq {

namespace {

const std::string &selfOf(const Call &call)
{
    return call.session().identity().actor.id;
}

/// The actors who have written anything, or anything on one board.
std::set<std::string_view> authorsOn(const Call &call, const Node *owner)
{
    std::set<std::string_view> authors;
    for (const Event *event : call.session().projection().log().events()) {
        const Node *node = owner ? call.board().node(event->node()) : nullptr;
        if (!owner || (node && isWithin(call.board(), *node, *owner)))
            authors.insert(event->line.source->actor);
    }
    return authors;
}

Reply assumeActor(Call &call)
{
    Host &host = call.host();
    DD_TRY(const auto name, cleanName(lowerCased(call.args.text("name"))));
    if (!sameIgnoringCase(name, host.options.as.toStdString())) {
        if (host.named)
            return fail(ErrorCode::NameTaken, "This server already writes as " + host.options.as);
        Host renamed{host.options, true, {}};
        renamed.options.as = qs(name);
        DD_TRY(Session * session,
               renamed.sessionAt(call.args.value("repoRoot").toString(), IfNoProject::Fail));
        host = std::move(renamed);
        call.useSession(*session);
    }
    host.named = true;
    const bool isNew = !call.board().contributors.find(selfOf(call));
    if (isNew) {
        DD_CHECK(call.write([](Planner &planner) {
            planner.introduce(planner.actor());
            return Result<>();
        }));
    }
    QJsonArray boards;
    for (const Node *owner : boardsOf(call.board())) {
        if (!owner->description.empty())
            boards << QJsonObject{{"id", qs(owner->id)},
                                  {"title", qs(owner->title)},
                                  {"boardDescription", qs(owner->description)}};
    }
    call.message = "Writing as " + qs(name);
    return QJsonObject{{"userId", qs(selfOf(call))},
                       {"userName", qs(call.session().identity().actor.name)},
                       {"registered", isNew},
                       {"boards", boards}};
}

Reply listContributors(Call &call)
{
    const Node *owner = nullptr;
    if (call.args.has("boardId")) {
        DD_TRY(owner, call.node("boardId", NodeKind::Board));
    }
    const auto anywhere = authorsOn(call, nullptr);
    const auto here = owner ? authorsOn(call, owner) : anywhere;
    QJsonArray rows;
    for (const Label &contributor : call.board().contributors) {
        rows << QJsonObject{{"id", qs(contributor.id)},
                            {"name", qs(contributor.name)},
                            {"isSelf", contributor.id == selfOf(call)},
                            {"isExternal", !here.contains(contributor.id)},
                            {"isRemoved", !contributor.live},
                            {"hasAuthoredAnywhere", anywhere.contains(contributor.id)}};
    }
    return rows;
}

Result<std::string> chosenAssignee(const Call &call)
{
    if (call.args.flag("self"))
        return selfOf(call);
    if (call.args.has("assigneeId"))
        return call.label("assigneeId", call.board().contributors, "contributor").map([](const Label *label) {
            return std::string(label->id);
        });
    std::string name = oneLine(call.args.text("assigneeName"));
    const auto matches = std::ranges::count_if(call.board().contributors, [&](const Label &label) {
        return label.live && sameIgnoringCase(label.name, name);
    });
    if (matches > 1)
        return fail(ErrorCode::AmbiguousName, "Several contributors have that name; use assigneeId");
    if (matches == 0 && !call.args.flag("createUnlinked"))
        return fail(ErrorCode::UnknownMember,
                    "No contributor has that name; give self or assigneeId, or set createUnlinked");
    return name;
}

Reply addAssignee(Call &call)
{
    DD_TRY(const std::string assignee, chosenAssignee(call));
    DD_TRY(const auto assigned, forEachIssue(call, [&](const Node &issue) {
               return AssignIssue{std::string(issue.id), assignee};
           }));
    QJsonObject value = assigned.toObject();
    const bool isSelf = sameIgnoringCase(assignee, call.session().identity().actor.name);
    if (const Label *label = findLabel(call.board().contributors, isSelf ? selfOf(call) : assignee))
        value["assignee"] = named(*label);
    return value;
}

Reply removeAssignee(Call &call)
{
    DD_TRY(const Label *assignee, call.label("assigneeId", call.board().contributors, "contributor"));
    const std::string id(assignee->id);
    return forEachIssue(call, [&](const Node &issue) { return AssignIssue{std::string(issue.id), id, true}; },
                        {{"assigneeId", qs(id)}});
}

template <bool Restore>
Reply removeOrRestoreContributor(Call &call)
{
    const auto find = [&] { return call.label("contributorId", call.board().contributors, "contributor"); };
    DD_CHECK(call.write([&](Planner &planner) -> Result<> {
        DD_TRY(const Label *contributor, find());
        if (!Restore && authorsOn(call, nullptr).contains(contributor->id))
            return fail(ErrorCode::HasWritten, "A contributor who has written events cannot be removed");
        (Restore ? planContributorRestoration : planContributorRemoval)(planner, *contributor);
        return {};
    }));
    return find().map([](const Label *contributor) { return QJsonValue(named(*contributor)); });
}

/// The contributors that an address is linked to.
std::vector<const Label *> claimantsOf(const Board &board, std::string_view address)
{
    std::vector<const Label *> claimants;
    for (const EmailLink &link : board.emails) {
        if (link.live && link.address == address)
            claimants.push_back(board.contributors.find(link.contributor));
    }
    return claimants;
}

template <bool Linked>
Reply changeEmailLink(Call &call)
{
    std::string contributor = selfOf(call);
    if (call.args.has("contributorId")) {
        DD_TRY(const Label *other, call.label("contributorId", call.board().contributors, "contributor"));
        contributor = other->id;
    }
    std::string address;
    DD_CHECK(call.write([&](Planner &planner) -> Result<> {
        DD_TRY(address, planEmailLink(planner, contributor, call.args.text("email"), Linked));
        return {};
    }));
    QJsonArray contested;
    for (const Label *claimant : Linked ? claimantsOf(call.board(), address) : std::vector<const Label *>()) {
        if (claimant->id != contributor)
            contested << qs(claimant->name);
    }
    return QJsonObject{{"contributor", qs(contributor)}, {"email", qs(address)}, {"contested", contested}};
}

Reply listEmails(Call &call)
{
    const auto namedClaimants = [&](std::string_view address, bool withSelf) {
        QJsonArray claimants;
        for (const Label *claimant : claimantsOf(call.board(), address)) {
            if (withSelf || claimant->id != selfOf(call))
                claimants << named(*claimant);
        }
        return claimants;
    };
    QJsonArray emails;
    QJsonArray mine;
    std::set<std::string_view> seen;
    for (const EmailLink &link : call.board().emails) {
        if (link.live && link.contributor == selfOf(call))
            mine << qs(link.address);
        if (const QJsonArray claimants = namedClaimants(link.address, true);
            link.live && seen.insert(link.address).second)
            emails << QJsonObject{
                {"email", qs(link.address)}, {"contested", claimants.size() > 1}, {"claimants", claimants}};
    }
    QJsonObject value{{"emails", emails}, {"mine", mine}};
    if (const auto own = normalEmail(call.session().checkout().setting("user.email").toStdString()))
        value["git"] = QJsonObject{{"email", qs(*own)},
                                   {"linkedToMe", mine.contains(qs(*own))},
                                   {"heldByOthers", namedClaimants(*own, false)}};
    return value;
}

Reply suggestEmails(Call &call)
{
    Session &session = call.session();
    DD_TRY(const auto authors, commitAuthors(session.checkout().gitDir,
                                             session.store().cacheFolder() + "/head", session.options().job));
    const auto own = normalEmail(session.checkout().setting("user.email").toStdString());
    QJsonArray candidates;
    int likely = 0;
    for (const CommitAuthor &author : authors) {
        const auto address = normalEmail(author.email);
        if (!address || !claimantsOf(call.board(), *address).empty())
            continue;
        const bool yours = address == own || sameIgnoringCase(author.name, session.identity().actor.name);
        likely += yours ? 1 : 0;
        candidates << QJsonObject{{"email", qs(*address)},
                                  {"name", qs(author.name)},
                                  {"commits", author.commits},
                                  {"looksLikeYours", yours}};
    }
    return QJsonObject{{"contributor", qs(selfOf(call))}, {"candidates", candidates}, {"likely", likely}};
}

} // namespace

EpiqTools peopleTools()
{
    using enum Param::Type;
    return {
        {"epiq_actor_assume",
         "Choose the name to write under, once.",
         "Assumed",
         {need("name")},
         assumeActor},
        {"epiq_contributor_list", "List contributors.", "", {may("boardId")}, listContributors},
        {"epiq_issue_assignee_add",
         "Assign yourself, an id or a name.",
         "Added assignee",
         {need("issueId"), may("assigneeId"), may("self", Flag), may("assigneeName"),
          may("createUnlinked", Flag)},
         addAssignee},
        {"epiq_issue_assignee_remove",
         "Unassign a contributor.",
         "Removed assignee",
         {need("issueId"), need("assigneeId")},
         removeAssignee},
        {"epiq_contributor_remove",
         "Remove a contributor who has never written.",
         "Removed contributor",
         {need("contributorId")},
         removeOrRestoreContributor<false>},
        {"epiq_contributor_restore",
         "Bring a removed contributor back.",
         "Restored contributor",
         {need("contributorId")},
         removeOrRestoreContributor<true>},
        {"epiq_contributor_email_link",
         "Link a commit address to a contributor, by default you.",
         "Linked address",
         {need("email"), may("contributorId")},
         changeEmailLink<true>},
        {"epiq_contributor_email_unlink",
         "Remove such a link.",
         "Unlinked address",
         {need("email"), may("contributorId")},
         changeEmailLink<false>},
        {"epiq_contributor_email_list", "List linked commit addresses.", "", {}, listEmails},
        {"epiq_contributor_email_suggest",
         "List addresses in recent commits that nobody has claimed.",
         "",
         {},
         suggestEmails},
    };
}

} // namespace dd::epiq
