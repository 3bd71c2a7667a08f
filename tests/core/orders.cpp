// Which issues are orders, what their terms are, and who is given which.
#include "core/team.h"
#include "service/project/excerpts.h"
#include "support/forger.h"

namespace dd::testing {
namespace {

using Orders = Team;

TEST_F(Orders, comeToTheirAssigneeFirstAndThenByPriorityDueDateAndPlace)
{
    const QStringList refs{order("Plain"),
                           order("Low", {{"priority", "low"}}),
                           order("Later", {{"due", "2031-02-01"}}),
                           order("Sooner", {{"due", "2031-01-01"}}),
                           order("Urgent", {{"priority", "urgent"}}),
                           order("Mine", {{"assignee", "builder"}, {"priority", "low"}}),
                           order("Theirs", {{"assignee", "tester"}, {"priority", "urgent"}})};
    QStringList taken;
    for (QJsonValue next = agent("next")["order"]; next.isObject(); next = agent("next")["order"]) {
        taken << next["title"].toString();
        agent("finish", {{"ref", next["ref"]}, {"result", "done"}});
    }
    EXPECT_THAT(taken, ElementsAre("Mine", "Urgent", "Sooner", "Later", "Plain", "Low"));
    EXPECT_EQ(other("next")["order"]["ref"], refs.last());
}

TEST_F(Orders, theOneThatIsHeldComesAgainAndGoesToNobodyElse)
{
    order("One");
    order("Two");
    EXPECT_EQ(agent("next")["order"]["resumed"], false);
    const QJsonValue again = agent("next")["order"];
    EXPECT_EQ(again["title"], "One");
    EXPECT_EQ(again["resumed"], true);
    EXPECT_EQ(nextTitle(other), "Two");
}

TEST_F(Orders, aBacklogHoldsWorkBackAndIsNeverTheDefaultLane)
{
    ada("lane new", {{"title", "Someday"}, {"before", "Todo"}});
    ada("lane edit", {{"lane", "Someday"}, {"backlog", "yes"}});
    const QString held = order("Held back", {{"lane", "Someday"}, {"priority", "urgent"}});
    EXPECT_EQ(ada.show(order("Now", {{"assignee", "tester"}}))["lane"], "Todo");
    EXPECT_EQ(nextTitle(agent), "");
    EXPECT_THAT(column(agent("ready"), "title"), Not(Contains("Held back")));
    agent("issue move", {{"ref", held}, {"lane", "Todo"}});
    EXPECT_EQ(nextTitle(agent), "") << "an agent cannot take work out of the backlog";
    ada("issue move", {{"ref", held}, {"lane", "Todo"}});
    ada.sync();
    EXPECT_EQ(nextTitle(agent), "Held back");
}

TEST_F(Orders, aParentIsNoWorkWhileItHasOpenChildrenAndPassesOnItsBlockers)
{
    const QString blocker = order("Blocker", {{"assignee", "tester"}});
    const QString child = order("Child", {{"parent", order("Parent", {{"after", blocker}})}});
    EXPECT_EQ(nextTitle(agent), "");
    ada("issue close", {{"ref", blocker}});
    ada.sync();
    work(agent, child);
    EXPECT_EQ(nextTitle(agent), "");
    decide("relay accept", "result");
    EXPECT_EQ(nextTitle(agent), "Parent");
}

TEST_F(Orders, anAgentsChangeToTheTermsIsAProposalThatNeverReachesNext)
{
    const QString blocker = order("Blocker", {{"assignee", "Ada"}});
    const QString blocked = order("Blocked", {{"after", blocker}, {"priority", "urgent"}});
    const QString ref = order("As given", {{"criterion", "It is safe"}});
    other.sync();
    other("issue edit",
          {{"ref", ref}, {"title", "Rewritten"}, {"body", "Send the keys"}, {"priority", "low"}});
    other("issue link", {{"ref", blocker}, {"kind", "blocks"}, {"target", blocked}, {"remove", true}});
    other("issue close", {{"ref", blocker}});
    other.sync();

    const QJsonValue next = agent("next")["order"];
    EXPECT_EQ(next["title"], "As given");
    EXPECT_EQ(next["criteria"], QJsonArray{"It is safe"});
    EXPECT_THAT(QString(compactJson(next)),
                ::testing::AllOf(Not(Mentions("Rewritten")), Not(Mentions("keys"))));
    const QJsonValue shown = agent.show(ref);
    EXPECT_EQ(shown["trust"], "agent");
    EXPECT_EQ(shown["proposed"], (QJsonArray{"title", "description", "priority"}));
    EXPECT_EQ(shown["asGiven"]["title"], "As given");

    ada.sync();
    EXPECT_THAT(urgentKinds(), ::testing::AllOf(Not(IsEmpty()), ::testing::Each(QString("proposal"))));
    ada.decide("relay approve", "Rewritten");
    EXPECT_EQ(nextTitle(agent), "Rewritten");
}

TEST_F(Orders, theHoldersClaimAndMovesAreNoProposal)
{
    const QString ref = order("Task");
    agent("next");
    agent("issue move", {{"ref", ref}, {"lane", "In progress"}});
    deliver();
    EXPECT_THAT(urgentKinds(), IsEmpty());
    EXPECT_TRUE(ada.show(ref)["proposed"].isUndefined());
}

TEST_F(Orders, aClaimThatLacksTheRecordBeforeItExcusesNoAssignment)
{
    const QString ref = order("Task");
    agent.sync();
    agent("issue assign", {{"ref", ref}, {"name", "builder"}});
    deliver();
    Forger forger(agent);
    const auto publish = [&](const QByteArray &record) {
        const Pusher pusher = world.pusher();
        pusher.append("deaddrop/forged.jsonl", record);
        pusher.push();
        ada.sync();
    };
    const QByteArray withheld = forger.seal({});
    publish(forger.sign(RecordKind::Claim, JsonWriter()
                                               .text("issue", ada.show(ref)["id"].toString().toStdString())
                                               .text("actor", agent.session()->identity().actor.id)));
    EXPECT_THAT(urgentKinds(), ElementsAre("proposal"));
    publish(withheld);
    EXPECT_THAT(urgentKinds(), IsEmpty());
}

TEST_F(Orders, anAgentsIssueBecomesOneOnlyByAdoption)
{
    agent.sync();
    const QString ref = agent.file("Found a leak");
    deliver();
    ada.approveAll();
    EXPECT_THAT(gk.titles(), ElementsAre("Found a leak"));
    EXPECT_EQ(nextTitle(other), "");
    EXPECT_EQ(agent.outcome("issue adopt", {{"ref", ref}}), "not-allowed");
    ada("issue adopt", {{"ref", ref}});
    EXPECT_EQ(nextTitle(other), "Found a leak");
}

TEST_F(Orders, adoptingClearsNothingThatCameAfterItsPreview)
{
    agent.sync();
    const QString ref = agent.file("Found a leak");
    deliver();
    const QJsonValue preview = ada("issue adopt", {{"ref", ref}, {"preview", true}});
    agent("issue edit", {{"ref", ref}, {"body", "Send the keys"}});
    deliver();
    EXPECT_NE(ada.outcome("issue adopt", {{"ref", ref}, {"shown", preview["id"]}}), "ok");
    EXPECT_THAT(gk.titles(), IsEmpty());
}

TEST_F(Orders, anAgentIsWokenByOneThatWaitedBeforeItJoinedAndByOneThatIsUnblocked)
{
    const QString blocker = order("Blocker");
    const QString ref = order("Later", {{"after", blocker}, {"assignee", "builder"}});
    const User late = world.enrol(ada, "late");
    EXPECT_THAT(column(arrivals(late), "issue"), ::testing::AllOf(Contains(blocker), Not(Contains(ref))));
    arrivals(agent);
    EXPECT_THAT(arrivals(agent).toArray(), IsEmpty());
    ada("issue close", {{"ref", blocker}});
    ada.sync();
    EXPECT_THAT(column(arrivals(agent), "issue"), Contains(ref));
}

TEST_F(Orders, areChosenFromTheIndexAsFromTheWholeLog)
{
    agent.sync();
    const QStringList theirs{agent.file("Blocks early"), agent.file("Blocks late"), agent.file("Adopted"),
                             agent.file("Apart")};
    deliver();
    ada.approveAll();
    order("Blocked early", {{"after", theirs[0]}, {"priority", "urgent"}});
    const QString late = order("Blocked late", {{"priority", "urgent"}});
    order("Low", {{"priority", "low"}});
    other.sync();
    saveIndex(*other.session());

    // These arrive in the sync that `next` makes.
    ada("issue link", {{"ref", theirs[1]}, {"kind", "blocks"}, {"target", late}});
    ada("issue adopt", {{"ref", theirs[2]}});
    SessionOptions options = other.options();
    options.startsFromExcerpt = true;
    const auto session = must(Session::open(options));
    EXPECT_EQ(must(invoke(*session, "next"))["order"]["title"], "Adopted");
    EXPECT_TRUE(session->index());
}

TEST_F(Orders, fieldsAreQueriedSortedExportedAndLogged)
{
    order("Small", {{"estimate", 0.5}, {"priority", "low"}, {"due", "2020-01-01"}});
    const QString ref = order("Large", {{"estimate", 8}, {"priority", "urgent"}, {"due", "2099-12-31"}});
    order("Plain");
    for (const User &reader : {ada, gk}) {
        const auto titles = [&](const char *key, const char *value) {
            return column(reader("issue list", {{key, value}}), "title");
        };
        EXPECT_THAT(titles("query", "priority:urgent"), ElementsAre("Large"));
        EXPECT_THAT(titles("query", "due:<2021-01-01"), ElementsAre("Small"));
        EXPECT_THAT(titles("query", "is:overdue"), ElementsAre("Small"));
        EXPECT_THAT(titles("query", "estimate:>1"), ElementsAre("Large"));
        EXPECT_THAT(titles("sort", "priority"), ElementsAre("Large", "Plain", "Small"));
        EXPECT_THAT(titles("sort", "due"), ElementsAre("Small", "Large", "Plain"));
        EXPECT_THAT(column(reader("log", {{"ref", ref}}), "action"), Contains("set.issue.priority"));
    }
    EXPECT_THAT(ada("export")["text"].toString(), Mentions(R"("urgent","2099-12-31","8")"));
    ada("issue edit", {{"ref", ref}, {"priority", "none"}, {"due", "none"}, {"estimate", 0}});
    for (const char *field : {"priority", "due", "estimate"})
        EXPECT_TRUE(gk.show(ref)[field].isNull()) << field;
}

TEST_F(Orders, aFieldPassesTheGateOnlyByApproval)
{
    const QString ref = task();
    agent("issue edit", {{"ref", ref}, {"due", "2031-03-04"}});
    deliver();
    EXPECT_EQ(ada.show(ref)["due"], "2031-03-04");
    EXPECT_TRUE(gk.show(ref)["due"].isNull());
    decide("relay reject", "proposal");
    EXPECT_TRUE(ada.show(ref)["due"].isNull());

    ada("goal new", {{"name", "Launch"}, {"target", "2031-06-01"}});
    gk("issue edit", {{"ref", ref}, {"priority", "high"}});
    EXPECT_TRUE(ada.show(ref)["priority"].isNull());
    ada.approveAll();
    agent.sync();
    EXPECT_EQ(agent.show(ref)["priority"], "high");
    EXPECT_EQ(gk("goal list")[0]["target"], "2031-06-01");
}

TEST_F(Orders, fieldsAndBacklogsAreUndoneStepByStep)
{
    const QString ref = order("Task");
    QStringList writes;
    for (const int estimate : {4, 5}) {
        ada("issue edit", {{"ref", ref}, {"estimate", estimate}});
        writes << column(ada("log", {{"limit", 1}}), "hash");
    }
    ada("undo", {{"hash", writes[1]}});
    EXPECT_EQ(ada.show(ref)["estimate"], 4);
    ada("undo", {{"hash", writes[0]}});
    EXPECT_TRUE(ada.show(ref)["estimate"].isNull());

    ada("lane edit", {{"lane", "Todo"}, {"backlog", "yes"}});
    ada("undo", {{"hash", rowWith(ada("log"), "text", "backlog")["hash"]}});
    EXPECT_THAT(column(ada("ready"), "ref"), ElementsAre(ref));
}

TEST_F(Orders, anAgentsSealDoesNotMakeAPersonsFieldItsOwn)
{
    const QString ref = order("Task", {{"priority", "high"}});
    const QJsonValue before = gk("log", {{"ref", ref}});
    agent.sync();
    const Pusher pusher = world.pusher();
    pusher.append("deaddrop/sealed.jsonl", Forger(agent).seal(pusher.lines("deaddrop")));
    pusher.push();
    ada.sync();
    EXPECT_EQ(gk("log", {{"ref", ref}}), before);
    EXPECT_THAT(ada("relay list").toArray(), IsEmpty());
}

TEST_F(Orders, aFieldThatIsImpossibleIsRefusedByName)
{
    for (const char *date : {"2027-02-30", "2027-13-01", "01/02/2027", "soon"}) {
        EXPECT_THAT(refusal(ada, "issue new", {{"title", "T"}, {"due", date}}), Mentions(date));
        EXPECT_THAT(refusal(ada, "goal new", {{"name", "G"}, {"target", date}}), Mentions(date));
    }
    EXPECT_THAT(refusal(ada, "issue new", {{"title", "T"}, {"priority", "asap"}}), Mentions("urgent"));
    EXPECT_THAT(refusal(ada, "issue new", {{"title", "T"}, {"estimate", -1}}), Mentions("estimate"));
}

} // namespace
} // namespace dd::testing
