// What every MCP tool is, and what it replies.
#include "core/testing.h"
#include "snapshots/seededproject.h"

namespace dd::testing {
namespace {

using Calls = std::vector<std::pair<QString, QJsonObject>>;

void expectAllWorked(const Transcript &transcript, const QString &who, const QStringList &tools)
{
    for (const QString &tool : tools) {
        EXPECT_TRUE(transcript.tried().contains(who + ": " + tool)) << tool.toStdString();
        EXPECT_TRUE(transcript.worked().contains(tool)) << tool.toStdString() << " never worked";
    }
}

TEST(Snapshots, everyToolRepliesAsItDid)
{
    Transcript t;
    const SeededProject p(t);
    t.run("builder", "repo add $W/api.git --since all");
    const QString relay = relayWith(t, "deploy?");
    const Calls calls{
        {"sync", {}},
        {"ready", {}},
        {"brief", {{"ref", p.search}}},
        {"list_issues", {{"limit", 2}}},
        {"list_issues", {{"offset", 1}, {"part", 1}}},
        {"list_issues", {{"sort", "title"}}},
        {"get_issue", {{"ref", p.login}}},
        {"get_issue", {{"ref", p.found}}},
        {"boards", {}},
        {"fetch_repos", {}},
        {"commits", {{"ref", p.login}}},
        {"graph", {{"focus", p.login}}},
        {"critical_path", {}},
        {"impact", {{"ref", p.login}}},
        {"blockers", {}},
        {"cycles", {}},
        {"members", {}},
        {"recall", {{"query", "login"}}},
        {"wait", {{"timeout", 0}}},
        {"pending_relays", {}},
        {"give_verdict", {{"id", relay}, {"verdict", "flag"}}},
        {"claim", {{"ref", p.search}}},
        {"release", {{"ref", p.search}}},
        {"create_issue", {{"title", "Add a cart"}, {"body", "Soon"}, {"tag", QJsonArray{"a"}}}},
        {"comment", {{"ref", p.login}, {"text", "First"}}},
        {"report", {{"ref", p.login}, {"text", "Done"}}},
        {"ask", {{"ref", p.login}, {"text", "Really?"}}},
        {"edit_issue", {{"ref", p.search}, {"title", "Search"}}},
        {"move_issue", {{"ref", p.search}, {"lane", "Closed"}}},
        {"tag_issue", {{"ref", p.login}, {"tag", "b"}}},
        {"assign_issue", {{"ref", p.login}, {"name", "Ada"}}},
        {"link_issues", {{"ref", p.login}, {"kind", "relates"}, {"target", p.search}}},
        {"remember", {{"title", "Carts have wheels"}}},
        {"outbox", {}},
        {"goals", {}},
        {"create_goal", {{"name", "Carts"}, {"target", "2027-03-01"}}},
        {"set_goal", {{"ref", p.login}, {"goal", "Launch"}}},
        {"create_plan",
         {{"orders", QJsonArray{QJsonObject{{"title", "Serve"}},
                                QJsonObject{{"title", "Show"}, {"after", QJsonArray{"1"}}}}}}},
        {"send_back", {{"ref", p.login}, {"text", "Again"}}},
        {"next", {}},
        {"finish", {{"ref", p.login}, {"result", "done"}, {"note", "It answers"}}},
        {"close_issue", {{"ref", p.login}}},
    };
    for (const QString who : {"auditor", "gk", "builder"}) {
        // The server syncs in the background, which must find nothing to do.
        t.sync({who == "gk" ? "ada" : who});
        t.topic("tools-" + who);
        const QStringList tools = t.listTools(who);
        for (const auto &[tool, arguments] : calls) {
            if (tools.contains(tool) || tool == "sync" || tool == "outbox")
                t.call(who, tool, arguments);
        }
        expectAllWorked(t, who, tools);
    }
    t.run("ada", "mcp --role agent --as Ada");
    EXPECT_THAT(t.differences(), IsEmpty());
}

TEST(Snapshots, everyToolOfEpiqsRepliesAsItDid)
{
    Transcript t;
    const SeededProject p(t);
    t.run("builder", "repo add $W/api.git --since all");
    t.write("dot.gif", "GIF89a, or so it begins");
    t.topic("tools-epiq");
    const QStringList tools = t.listTools("builder", {"--epiq"});
    const auto call = [&](const QString &tool, const QJsonObject &arguments = {}) {
        return t.call("builder", "epiq_" + tool, arguments, {"--epiq"})["value"];
    };
    const QJsonValue board = call("board_create", {{"title", "Ideas"}})["id"];
    const QJsonValue lane = call("swimlane_create", {{"boardId", board}, {"title", "Raw"}})["id"];
    const QJsonValue other = call("swimlane_create", {{"boardId", board}, {"title", "Raw"}})["id"];
    const QJsonValue goal = call("goal_create", {{"name", "Growth"}})["id"];
    const QJsonValue created = call("issue_create", {{"title", "Add a cart"},
                                                     {"parentId", lane},
                                                     {"tagNames", QJsonArray{"a"}},
                                                     {"assigneeNames", QJsonArray{"Bo"}}});
    const QJsonValue issue = created["id"];
    const QJsonValue tag = created["tags"][0]["id"];
    const QJsonValue contributor = created["assignees"][0]["id"];
    const QJsonValue comment = call("issue_comment_add", {{"issueId", issue}, {"body", " First "}})["id"];
    const QJsonArray several{issue, p.found, "ZZZZZZZ"};
    const Calls calls{
        {"actor_assume", {{"name", "builder"}}},
        {"board_title_edit", {{"boardId", board}, {"title", "Plans"}}},
        {"board_description_edit", {{"boardId", board}, {"description", "Later"}}},
        {"swimlane_title_edit", {{"swimlaneId", other}, {"title", "Ripe"}}},
        {"swimlane_description_edit", {{"swimlaneId", other}, {"description", "Ready"}}},
        {"swimlane_rule_set", {{"swimlaneId", other}, {"rule", "done"}, {"on", true}}},
        {"swimlane_move",
         {{"swimlaneId", other}, {"boardId", board}, {"position", QJsonObject{{"at", "start"}}}}},
        {"issue_title_edit", {{"issueId", issue}, {"title", "Add a basket"}}},
        {"issue_title_edit", {{"issueId", issue}, {"title", "Add a basket"}}},
        {"issue_description_edit", {{"issueId", issue}, {"description", "Wicker"}}},
        {"issue_comment_edit", {{"commentId", comment}, {"body", "Second"}}},
        {"issue_get", {{"idOrRef", issue}}},
        {"issue_comment_delete", {{"commentId", comment}}},
        {"issue_attachment_add", {{"issueId", issue}, {"filePath", "$W/dot.gif"}}},
        {"issue_tag_add", {{"issueIds", several}, {"tagName", "b"}}},
        {"issue_tag_remove", {{"issueId", issue}, {"tagId", tag}}},
        {"tag_remove", {{"tagId", tag}}},
        {"tag_restore", {{"tagId", tag}}},
        {"issue_assignee_add", {{"issueId", issue}, {"self", true}}},
        {"issue_assignee_add", {{"issueId", issue}, {"assigneeName", "Cy"}}},
        {"issue_assignee_add", {{"issueId", issue}, {"assigneeName", "Cy"}, {"createUnlinked", true}}},
        {"issue_assignee_remove", {{"issueId", issue}, {"assigneeId", contributor}}},
        {"contributor_remove", {{"contributorId", contributor}}},
        {"contributor_list", {{"boardId", board}}},
        {"contributor_restore", {{"contributorId", contributor}}},
        {"contributor_email_link", {{"email", "Ada@Example.org"}}},
        {"contributor_email_list", {}},
        {"contributor_email_unlink", {{"email", "ada@example.org"}}},
        {"contributor_email_suggest", {}},
        {"goal_rename", {{"goalId", goal}, {"name", "Scale"}}},
        {"goal_description_edit", {{"goal", "Scale"}, {"description", "More"}}},
        {"issue_goal_set", {{"issueId", issue}, {"goal", "Scale"}}},
        {"issue_goal_set", {{"issueId", p.login}, {"goal", "Brand new"}}},
        {"issue_goal_set", {{"issueId", p.found}, {"goal", QJsonValue::Null}}},
        {"issue_move", {{"issueIds", several}, {"parentId", other}}},
        {"issue_move",
         {{"issueId", p.found},
          {"parentId", other},
          {"position", QJsonObject{{"at", "before"}, {"sibling", issue}}}}},
        {"issue_move",
         {{"issueId", p.login}, {"parentId", other}, {"position", QJsonObject{{"at", "start"}}}}},
        {"issue_list", {{"swimlaneId", other}}},
        {"issue_close", {{"issueIds", several}}},
        {"issue_reopen", {{"issueId", issue}}},
        {"issue_reopen", {{"issueId", issue}}},
        {"issue_list", {{"brief", false}, {"includeClosed", true}, {"tag", "b"}}},
        {"issue_stats", {{"idOrRef", p.login}}},
        {"goal_stats", {{"goal", "Brand new"}}},
        {"goal_list", {}},
        {"board_list", {}},
        {"goal_remove", {{"goalId", goal}}},
        {"swimlane_delete", {{"swimlaneId", lane}}},
        {"swimlane_list", {}},
        {"skill_install", {}},
        {"sync", {}},
        {"repo_connect", {{"url", "https://127.0.0.1:1/web.git"}}},
    };
    for (const auto &[tool, arguments] : calls)
        call(tool, arguments);
    t.run("builder", "repo add https://127.0.0.1:1/web.git");
    call("repo_list");
    call("repo_disconnect", {{"repo", "web"}});
    t.run("builder", "log --limit 60");
    EXPECT_THAT(t.differences(), IsEmpty());

    // It gives the whole log twice over, which the snapshots above have in other words.
    t.topic({});
    EXPECT_EQ(call("state_get")["nodes"][issue.toString()]["title"], "Add a basket");
    expectAllWorked(t, "builder", tools);
}

} // namespace
} // namespace dd::testing
