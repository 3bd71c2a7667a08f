#include "base/files.h"
#include "base/text.h"
#include "mcp/epiq/call.h"
#include "service/sync/publishing.h"

#include <QDir>

namespace dd::epiq {

namespace {

constexpr const char *Skill = R"(---
name: epiq
description: Track your work on this repository's board with the epiq_* tools.
---

- Before writing, take a name with `epiq_actor_assume`, unless the server was started with one.
- Nothing is shared until you call `epiq_sync`. Sync before you choose work and after you change the board.
- Read an issue's comments before starting on it, and ask before taking one that someone else is assigned to.
- End each commit message with a line `Epiq-Ref: REF`.
- If you change approach, tag the issue `fork`. Finish with a comment that begins `Solution:`.
)";

QJsonObject whereabouts(Session &session)
{
    const Checkout &checkout = session.checkout();
    return {{"repoRoot", checkout.workTree.isEmpty() ? checkout.gitDir : checkout.workTree},
            {"stateBranchRoot", session.store().folder()}};
}

Reply syncProject(Call &call)
{
    const auto report = syncSession(call.session());
    if (!report && report.error().kind() != Failure::Unreachable)
        return tl::unexpected(report.error());
    const SyncReport counts = report.value_or(SyncReport());
    QJsonObject value = whereabouts(call.session());
    value["offline"] = !report;
    value["pulled"] = counts.received > 0;
    value["pushed"] = value["createdCommit"] = counts.published + counts.restored > 0;
    if (value["pushed"].toBool())
        value["commitSha"] = qs(Manifest::load(call.session().store()).tip);
    if (report)
        value["repos"] = fetchConnectedRepos(call.session());
    call.message = report ? "Synced" : report.error().text();
    return value;
}

/// The project is left unprotected, since only a person can be its root.
Reply initProject(Call &call)
{
    Session &session = call.session();
    DD_CHECK(call.write([](Planner &planner) -> Result<> {
        if (planner.board().root != NoIndex)
            return fail(ErrorCode::AlreadyInitialised, "This repository already has a project");
        planner.startProject();
        return {};
    }));
    QJsonArray warnings;
    if (const auto written = writeEpiqFile(session.checkout(), session.store().settings().project))
        warnings << ".epiq/project.json is in the work tree but not committed; commit it for Epiq to find "
                    "the project";
    else
        warnings << written.error().text();
    if (const auto synced = syncSession(session); !synced)
        warnings << synced.error().text();
    QJsonObject value = whereabouts(session);
    value["projectId"] = qs(session.projectId());
    value["stateBranch"] = session.store().settings().project.branch;
    value["warnings"] = warnings;
    value["user"] = QJsonObject{{"userId", qs(session.identity().actor.id)},
                                {"userName", qs(session.identity().actor.name)}};
    return value;
}

Reply installSkill(Call &call)
{
    const QString workTree = call.session().checkout().workTree;
    if (workTree.isEmpty())
        return fail(ErrorCode::NoWorkTree, "This repository is bare, so there is nowhere to put a skill");
    QFile file(workTree + "/.claude/skills/epiq/SKILL.md");
    const bool current = readSmallFile(file.fileName()) == Skill;
    if (!current && file.exists() && !call.args.flag("force"))
        return fail(ErrorCode::BadPath, file.fileName() + " exists and differs; set force to replace it");
    if (!current && (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly) ||
                     file.write(Skill) < 0 || !file.flush()))
        return writeFailure(file.fileName(), faultOf(file));
    call.message = current ? "No changes made" : "Installed the skill";
    return QJsonObject{{"path", file.fileName()}, {"written", !current}};
}

Reply wholeState(Call &call)
{
    constexpr std::array Contexts{"", "WORKSPACE", "BOARD", "SWIMLANE", "TICKET", "FIELD"};
    const Board &board = call.board();
    const SharedView &shared = call.session().projection().shared();
    QJsonArray log;
    HashMap<std::string_view, QJsonArray> logs;
    for (const Event *event : shared.order().sequence()) {
        if (!shared.hasApplied(*event))
            continue;
        const QString action = qs(event->spec().name);
        const QJsonObject entry{{"id", qs(event->id)},
                                {"action", action},
                                {"payload", parseJsonObject(event->line.text).value(action)},
                                {"userId", qs(event->line.source->actor)},
                                {"userName", SharedReader(call.session()).provenanceOf(*event).author}};
        log << entry;
        logs[event->node()] << entry;
    }
    QJsonObject nodes;
    for (const Node &node : board.nodes) {
        if (node.kind == NodeKind::Missing)
            continue;
        const QJsonObject props{{"description", qs(node.description)},
                                {"tags", namedAll(board, node, EntityKind::Tag)},
                                {"assignees", namedAll(board, node, EntityKind::Contributor)}};
        nodes[qs(node.id)] = QJsonObject{
            {"id", qs(node.id)},
            {"title", qs(node.title)},
            {"context", Contexts[static_cast<std::size_t>(node.kind)]},
            {"parentNodeId", node.parent == NoIndex ? QJsonValue() : qs(parentOf(board, node).id)},
            {"rank", qs(node.rank)},
            {"isDeleted", node.deleted},
            {"readonly", node.locked},
            {"props", props},
            {"log", valueOr(logs, node.id)}};
    }
    QJsonObject value = whereabouts(call.session());
    const QString root = board.root == NoIndex ? QString() : qs(board.nodes[board.root].id);
    value["root"] = value.take("repoRoot");
    value["nodes"] = nodes;
    value["rootNodeId"] = root;
    value["contextNode"] = nodes.value(root);
    value["selectedIndex"] = 0;
    value["eventLog"] = log;
    return value;
}

} // namespace

EpiqTools projectTools()
{
    return {
        {"epiq_sync",
         "Fetch, merge and publish. An unreachable remote is a success with offline set.",
         "Synced",
         {},
         syncProject},
        {"epiq_project_init",
         "Start a board in this repository.",
         "Initialised the project",
         {may("userName"), may("preferredEditor"), may("autoSync", Param::Flag)},
         initProject},
        {"epiq_skill_install",
         "Write .claude/skills/epiq/SKILL.md.",
         "Installed the skill",
         {may("force", Param::Flag)},
         installSkill},
        {"epiq_state_get", "The whole state and log. It can be very large.", "", {}, wholeState},
    };
}

} // namespace dd::epiq
