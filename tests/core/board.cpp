#include "board/connections.h"
#include "board/planner.h"
#include "board/replay.h"
#include "core/testing.h"

namespace dd::testing {
namespace {

/// A new project with the lanes L and M and the issues I and J in L.
class Replay : public ::testing::Test
{
protected:
    Replay()
    {
        plan([](Planner &planner) { planner.startProject(); });
        const QByteArray first = toByteArray(boardsOf(board).front()->id);
        for (const QByteArray lane : {"L", "M"})
            apply("add.swimlane",
                  "{'id':'" + lane + "','name':'" + lane + "','parent':'" + first + "','rank':'f'}");
        apply("add.issue", "{'id':'I','name':'i','parent':'L','rank':'5'}");
        apply("add.issue", "{'id':'J','name':'j','parent':'L','rank':'5'}");
    }

    bool apply(const QByteArray &action, QByteArray payload, const std::string &actor = "ada")
    {
        payload.replace('\'', '"').replace("CLOSED", ClosedLaneId.data());
        return applyEvent(board, log.adopt(eventLine(action, payload, "p").toStdString(),
                                           ".epiq/events/" + actor + ".jsonl"));
    }

    /// The names of the actions written, each of which must apply.
    std::vector<std::string> plan(const std::function<void(Planner &)> &work, const std::string &name = "Ada")
    {
        Planner planner(board, writer, {"ADA", name});
        work(planner);
        std::vector<std::string> actions;
        for (std::string &line : writer.take()) {
            const Event &event = log.adopt(std::move(line), ".epiq/events/ada.jsonl");
            EXPECT_TRUE(applyEvent(board, event)) << event.line.text;
            actions.emplace_back(event.spec().name);
        }
        return actions;
    }

    const Node &node(std::string_view id) const { return *board.node(id); }
    std::string lane(std::string_view id) const
    {
        std::string titles;
        for (const Node *issue : issuesIn(board, node(id)))
            titles += issue->title;
        return titles;
    }

    IdSource ids{seededClock(1, 1'800'000'000'000)};
    EventWriter writer{ids, ""};
    EventLog log;
    Board board;
};

TEST_F(Replay, aNewProjectIsEpiqsTenEvents)
{
    const std::string f(22, 'f');
    std::vector<std::string> seen;
    for (const Event *event : std::span(log.events()).first(10))
        seen.push_back(std::string(event->spec().name) + ' ' + std::string(event->text) + ' ' +
                       std::string(event->rankOrAuthor));
    EXPECT_THAT(seen, ElementsAre("init.workspace Workspace 7f" + f, "create.contributor Ada ",
                                  "add.board Default 7f" + f, "add.swimlane Todo 7f" + f,
                                  "add.swimlane In progress bf" + f, "add.swimlane Done df" + f,
                                  "add.board Closed bf" + f, "add.swimlane Closed 7f" + f, "lock.node  ",
                                  "lock.node  "));
    const Event &last = *log.events()[9];
    EXPECT_EQ(last.line.text, R"({"v":1,"id":[")" + std::string(last.id) + R"(",")" +
                                  std::string(log.events()[8]->id) +
                                  R"("],"lock.node":{"id":"00KM6CZ900T7180RM46K0JAYNF"}})");
}

TEST_F(Replay, nodesAreCreatedOnceAndEvenUnderAMissingParent)
{
    EXPECT_FALSE(apply("init.workspace", "{'id':'W2','name':'','rank':''}"));
    EXPECT_TRUE(apply("add.workspace", "{'id':'W2','name':'','rank':''}"));
    EXPECT_TRUE(node("W2").locked);
    EXPECT_FALSE(apply("add.issue", "{'id':'I','name':'again','parent':'L','rank':'1'}"));
    EXPECT_FALSE(apply("add.board", "{'id':'X','name':'','parent':'X','rank':'1'}"));
    EXPECT_TRUE(apply("add.field", "{'id':'F','name':'f','parent':'I','rank':'1','val':3}"));
    EXPECT_TRUE(apply("add.issue", "{'id':'K','name':'k','parent':'LATER','rank':'1'}"));
    EXPECT_FALSE(isVisible(board, node("K")));
    EXPECT_TRUE(apply("add.swimlane", "{'id':'LATER','name':'','parent':'" +
                                          toByteArray(boardsOf(board)[0]->id) + "','rank':'1'}"));
    EXPECT_TRUE(isVisible(board, node("K")));
}

TEST_F(Replay, movesClosesLocksAndDeletionsKeepTheirPreconditions)
{
    EXPECT_FALSE(apply("move.node", "{'id':'L','parent':'I','rank':'1'}"));
    EXPECT_FALSE(apply("move.node", "{'id':'I','parent':'nowhere','rank':'1'}"));
    EXPECT_FALSE(apply("close.issue", "{'id':'I','parent':'M','rank':'1'}"));
    EXPECT_FALSE(apply("close.issue", "{'id':'M','parent':'CLOSED','rank':'1'}"));
    EXPECT_TRUE(apply("close.issue", "{'id':'I','parent':'CLOSED','rank':'1'}"));
    EXPECT_TRUE(isClosed(board, node("I")));
    EXPECT_FALSE(apply("reopen.issue", "{'id':'I','parent':'CLOSED','rank':'1'}"));
    EXPECT_TRUE(apply("reopen.issue", "{'id':'I','parent':'M','rank':'1'}"));
    EXPECT_TRUE(apply("edit.title", "{'id':'I','name':'new'}"));
    EXPECT_TRUE(apply("edit.description", "{'id':'I','md':'text'}"));
    EXPECT_TRUE(apply("lock.node", "{'id':'I'}"));
    EXPECT_FALSE(apply("edit.title", "{'id':'I','name':'locked'}"));
    EXPECT_FALSE(apply("delete.node", "{'id':'I'}"));
    EXPECT_EQ(lane("M") + std::string(node("I").description), "newtext");
    EXPECT_TRUE(apply("delete.node", "{'id':'M'}"));
    EXPECT_TRUE(node("I").deleted);
    EXPECT_FALSE(node("J").deleted);
}

TEST_F(Replay, aRebalanceStopsAtItsFirstBadEntryAndKeepsTheRest)
{
    EXPECT_EQ(lane("L"), "ij");
    EXPECT_FALSE(apply("rebalance.children", "{'parent':'L','ranks':{'J':'1','M':'2','I':'0'}}"));
    EXPECT_EQ(lane("L"), "ji");
    EXPECT_TRUE(apply("rebalance.children", "{'parent':'L','ranks':{'I':'0'}}"));
    EXPECT_EQ(lane("L"), "ij");
}

TEST_F(Replay, theDoneRuleOutranksTheTitle)
{
    const Node &titled = *must(findLane(board, "done"));
    EXPECT_TRUE(isDoneLane(board, titled));
    EXPECT_FALSE(apply("add.swimlane.rule", "{'id':'I','rule':'done'}"));
    EXPECT_TRUE(apply("add.swimlane.rule", "{'id':'L','rule':'done'}"));
    EXPECT_TRUE(isDone(board, node("I")));
    EXPECT_FALSE(isDoneLane(board, titled));
    EXPECT_TRUE(apply("remove.swimlane.rule", "{'id':'L','rule':'done'}"));
    EXPECT_FALSE(isDone(board, node("I")));
}

TEST_F(Replay, tagsAreHiddenAndRestored)
{
    EXPECT_FALSE(apply("add.issue.tag", "{'id':'I','tag':'T'}"));
    EXPECT_TRUE(apply("create.tag", "{'id':'T','name':'bug'}"));
    EXPECT_TRUE(apply("add.issue.tag", "{'id':'I','tag':'T'}"));
    EXPECT_FALSE(apply("add.issue.tag", "{'id':'I','tag':'T'}"));
    EXPECT_TRUE(apply("tombstone.tag", "{'id':'T'}"));
    EXPECT_FALSE(apply("add.issue.tag", "{'id':'J','tag':'T'}"));
    EXPECT_EQ(node("I").tags.size(), 1);
    EXPECT_TRUE(apply("restore.tag", "{'id':'T','name':'defect'}"));
    EXPECT_EQ(findLabel(board.tags, "DEFECT")->id, "T");
    EXPECT_TRUE(apply("remove.issue.tag", "{'id':'I','tag':'T'}"));
    EXPECT_THAT(node("I").tags, IsEmpty());
}

TEST_F(Replay, anIssueShowsItsFirstLiveGoal)
{
    for (const QByteArray goal : {"G", "H"}) {
        EXPECT_TRUE(apply("create.goal", "{'id':'" + goal + "','name':'g'}"));
        EXPECT_TRUE(apply("add.issue.goal", "{'id':'I','goal':'" + goal + "'}"));
    }
    EXPECT_TRUE(apply("rename.goal", "{'id':'H','name':'launch'}"));
    EXPECT_TRUE(apply("edit.goal.description", "{'id':'H','md':'soon'}"));
    EXPECT_TRUE(apply("tombstone.goal", "{'id':'G'}"));
    EXPECT_FALSE(apply("create.goal", "{'id':'G','name':'back'}"));
    EXPECT_FALSE(apply("edit.goal.description", "{'id':'G','md':'x'}"));
    EXPECT_EQ(goalOf(board, node("I"))->name, "launch");
    EXPECT_EQ(goalOf(board, node("I"))->description, "soon");
    EXPECT_TRUE(apply("remove.issue.goal", "{'id':'I','goal':'H'}"));
    EXPECT_EQ(goalOf(board, node("I")), nullptr);
}

TEST_F(Replay, contributorsAndTheirLinksBelongToTheirActors)
{
    EXPECT_TRUE(apply("create.contributor", "{'id':'bob','name':'Bob'}"));
    EXPECT_TRUE(apply("rename.contributor", "{'id':'bob','name':'Rob'}"));
    EXPECT_TRUE(apply("tombstone.contributor", "{'id':'bob'}"));
    EXPECT_EQ(board.contributors.find("bob")->name, "removed");
    EXPECT_FALSE(apply("rename.contributor", "{'id':'bob','name':'x'}"));
    EXPECT_TRUE(apply("add.issue.assignee", "{'id':'I','assignee':'bob'}"));
    EXPECT_FALSE(apply("add.issue.assignee", "{'id':'I','assignee':'bob'}"));
    EXPECT_TRUE(apply("remove.issue.assignee", "{'id':'I','assignee':'bob'}"));
    EXPECT_THAT(node("I").assignees, IsEmpty());
    EXPECT_TRUE(apply("restore.contributor", "{'id':'bob','name':'Bob'}"));
    EXPECT_TRUE(apply("link.contributor.user", "{'contributor':'bob'}", "bob"));
    EXPECT_FALSE(apply("link.contributor.user", "{'contributor':'bob'}", "eve"));
    EXPECT_FALSE(apply("link.contributor.email", "{'contributor':'bob','email':'a@b@c'}"));
    EXPECT_TRUE(apply("link.contributor.email", "{'contributor':'bob','email':' Bob@Example.org '}"));
    EXPECT_FALSE(apply("unlink.contributor.email", "{'contributor':'bob','email':'bob@example.org'}", "eve"));
    EXPECT_TRUE(apply("unlink.contributor.email", "{'contributor':'bob','email':'bob@example.org'}", "bob"));
    EXPECT_FALSE(board.emails.at(0).live);
}

TEST_F(Replay, editingACommentUndeletesIt)
{
    EXPECT_FALSE(apply("add.issue.comment", "{'id':'C','issue':'L','md':'x'}"));
    EXPECT_TRUE(apply("add.issue.comment", "{'id':'C','issue':'I','md':'x'}"));
    EXPECT_FALSE(apply("delete.issue.comment", "{'id':'C','issue':'J'}"));
    EXPECT_TRUE(apply("delete.issue.comment", "{'id':'C','issue':'I'}"));
    EXPECT_TRUE(board.comments.find("C")->deleted);
    EXPECT_TRUE(apply("edit.issue.comment", "{'id':'C','issue':'I','md':'y'}"));
    EXPECT_FALSE(board.comments.find("C")->deleted);
    EXPECT_EQ(board.comments.find("C")->written->text, "y");
    EXPECT_TRUE(
        apply("add.issue.attachment", "{'id':'A','issue':'I','hash':'h','ext':'png','name':'n','bytes':12}"));
    EXPECT_EQ(board.attachments.find("A")->written->extra("bytes"), "12");
    EXPECT_TRUE(apply("delete.issue.attachment", "{'id':'A','issue':'I'}"));
    EXPECT_TRUE(board.attachments.find("A")->deleted);
}

TEST_F(Replay, repositoriesIgnoreInvalidOptionsOneByOne)
{
    EXPECT_EQ(repoIdOf("HTTPS://Git.Example.org/Acme/Widget-API.git/"), "widget-api-a76218083572");
    EXPECT_TRUE(apply(
        "connect.repo",
        "{'url':'git@Git.Example.org:acme/tools.git','branches':'all','since':'2027-02-30','label':'Bad'}"));
    const ConnectedRepo &repo = board.repos.at(0);
    EXPECT_EQ(repo.id, "tools-29d51e11e4a3");
    EXPECT_EQ(std::string(repo.branches) + std::string(repo.since) + std::string(repo.label), "allboard");
    EXPECT_FALSE(apply("edit.repo", "{'repo':'tools-29d51e11e4a3','branches':'some'}"));
    EXPECT_TRUE(apply("edit.repo", "{'repo':'tools-29d51e11e4a3','label':'t'}"));
    EXPECT_EQ(repo.label, "t");
    EXPECT_TRUE(apply("disconnect.repo", "{'repo':'tools-29d51e11e4a3'}"));
    EXPECT_FALSE(apply("disconnect.repo", "{'repo':'tools-29d51e11e4a3'}"));
}

TEST_F(Replay, theWriterNeedsNoRebalanceToAppendOrToPrepend)
{
    std::string expected;
    for (int i = 1; i <= 400; ++i) {
        const std::string title = std::to_string(i) + ',';
        const Position position{i % 2 == 0 ? Position::End : Position::Start};
        expected.insert(i % 2 == 0 ? expected.size() : 0, title);
        ASSERT_EQ(plan([&](Planner &p) {
                      must(p.create(Action::AddIssue, p.freshId(), title, "M", position));
                  }).size(),
                  1);
    }
    EXPECT_EQ(lane("M"), expected);
}

TEST_F(Replay, aRebalanceNamesOnlyTheNeighboursAndKeepsTheOrder)
{
    std::string expected;
    const auto create = [&](const std::string &id, const Position &position) {
        return plan([&](Planner &p) { must(p.create(Action::AddIssue, id, id + ',', "M", position)); });
    };
    for (int i = 0; i < 300; ++i) {
        create('a' + std::to_string(i), {});
        expected += 'a' + std::to_string(i) + ',';
    }
    std::size_t rebalances = 0;
    for (int i = 0; i < 200; ++i) {
        rebalances += create('b' + std::to_string(i), Position::before("a150")).size() - 1;
        expected.insert(expected.find("a150,"), 'b' + std::to_string(i) + ',');
    }
    EXPECT_EQ(lane("M"), expected);
    EXPECT_THAT(rebalances, ::testing::AllOf(::testing::Ge(1), ::testing::Le(4)));
    const auto isAsCreated = [](const Node &node) {
        return node.id.starts_with('a') && node.rank == node.created->rankOrAuthor;
    };
    EXPECT_GT(std::ranges::count_if(board.nodes, isAsCreated), 200);
}

TEST_F(Replay, theWriterReusesTagsReopensInPlaceAndWritesNothingNeedless)
{
    EXPECT_THAT(plan([](Planner &p) {
                    must(p.tag("I", " a  bug "));
                    must(p.tag("I", "a bug"));
                }),
                ElementsAre("create.tag", "add.issue.tag"));
    EXPECT_THAT(plan([](Planner &p) { must(p.tag("J", "a bug")); }, "Ada L"),
                ElementsAre("rename.contributor", "add.issue.tag"));
    EXPECT_THAT(plan([&](Planner &p) {
                    must(p.tag("J", "a bug"));
                    must(p.rename(node("J"), "j"));
                    must(p.reopen(node("J")));
                }),
                IsEmpty());
    plan([&](Planner &p) { must(p.move(node("J"), node("L"), {Position::Before, "I"})); });
    EXPECT_EQ(lane("L"), "ji");
    EXPECT_THAT(plan([&](Planner &p) { must(p.close(node("J"))); }), ElementsAre("close.issue"));
    EXPECT_THAT(plan([&](Planner &p) { must(p.reopen(node("J"))); }), ElementsAre("reopen.issue"));
    EXPECT_EQ(lane("L"), "ij");
}

} // namespace
} // namespace dd::testing
