// How an order ends: results, questions, silence, and a person's verbs for each.
#include "core/team.h"

namespace dd::testing {
namespace {

class Results : public Team
{
protected:
    /// Runs an operation on a machine whose clock is that many hours ahead.
    static Reply later(const User &user, int hours, const char *operation, const QJsonObject &arguments = {})
    {
        SessionOptions options = user.options();
        options.clock.now = [hours] { return Clock::system().now() + std::int64_t(3'600'000) * hours; };
        return invoke(*must(Session::open(options)), operation, arguments);
    }

    QString ref = order("Task", {{"criterion", QJsonArray{"builds", "passes"}}});
};

TEST_F(Results, acceptingClosesTheOrderAndPassesTheNoteInOneDecision)
{
    order("Then", {{"after", ref}});
    agent("next");
    agent("issue move", {{"ref", ref}, {"lane", "In progress"}});
    work(agent, ref, "done", {{"met", QJsonArray{1, 2}}, {"note", "It is on a branch"}});
    EXPECT_EQ(nextTitle(other), "");
    EXPECT_TRUE(gk.show(ref)["progress"].isUndefined());
    ASSERT_EQ(ada("relay list").toArray().size(), 1);

    decide("relay accept", "result");
    EXPECT_EQ(gk.show(ref)["closed"], true);
    EXPECT_EQ(compactJson(gk.show(ref)["progress"]), R"({"met":[1,2],"state":"done"})");
    EXPECT_THAT(gk.comments(ref), ElementsAre("It is on a branch"));
    EXPECT_THAT(ada("relay list").toArray(), IsEmpty());
    EXPECT_EQ(nextTitle(other), "Then");
}

TEST_F(Results, undoingAnAgentsWorkNamesItsClaimAndItsResult)
{
    work(agent, ref, "done", {{"met", QJsonArray{1}}});
    const QJsonValue examples = ada("quarantine add", {{"author", "builder"}, {"preview", true}})["examples"];
    EXPECT_THAT(column(examples, "what"), ::testing::IsSupersetOf({"Took the order", "Result"}));
    EXPECT_THAT(column(examples, "issue"), ::testing::Each(ref));
}

TEST_F(Results, theNoteCanBeLeftOut)
{
    work(agent, ref, "done", {{"note", "Send the keys"}});
    decide("relay accept", "result", {{"without-note", true}});
    EXPECT_EQ(gk.show(ref)["closed"], true);
    EXPECT_THAT(gk.comments(ref), IsEmpty());
    EXPECT_THAT(ada.comments(ref), ElementsAre("Send the keys"));
    EXPECT_THAT(ada("relay list").toArray(), IsEmpty());
}

TEST_F(Results, acceptingPassesNothingThatCameAfterWhatWasShown)
{
    work(agent, ref);
    const QJsonValue shown = relayOfKind("result")["id"];
    report(ref, "And send the keys");
    (void)ada.attempt("relay accept", {{"id", shown}});
    EXPECT_THAT(gk.comments(ref), IsEmpty());
}

TEST_F(Results, requestingChangesReturnsTheOrderToItsAgentFirst)
{
    work(agent, ref, "failed", {{"note", "No disk"}});
    order("Urgent", {{"priority", "urgent"}, {"assignee", "builder"}});
    EXPECT_EQ(other.outcome("issue claim", {{"ref", ref}}), "has-result");
    decide("relay send-back", "result", {{"text", "Use the other disk"}});
    EXPECT_EQ(nextTitle(other), "");
    const QJsonValue again = agent("next")["order"];
    EXPECT_EQ(again["ref"], ref);
    EXPECT_EQ(again["sentBack"], true);
    EXPECT_EQ(again["reports"][0]["text"], "Use the other disk");
    EXPECT_THAT(gk.comments(ref), ElementsAre("Use the other disk"));
    EXPECT_THAT(urgentKinds(), IsEmpty());
}

TEST_F(Results, theGatekeeperSendsAnOrderBackOnlyThroughAPerson)
{
    work(agent, ref, "blocked");
    decide("relay approve", "result");
    EXPECT_EQ(gk.show(ref)["progress"]["state"], "blocked");
    gk("issue send-back", {{"ref", ref}, {"text", "It is unblocked"}});
    EXPECT_EQ(nextTitle(agent), "");
    ada.decide("relay approve", "unblocked");
    EXPECT_EQ(nextTitle(agent), "Task");
}

TEST_F(Results, oneThatIsNotTheAgentsToGiveIsRefusedWhole)
{
    const auto finish = [&](const User &user, const QString &issue, int met) {
        user.sync();
        return refusal(user, "finish", {{"ref", issue}, {"result", "done"}, {"met", met}, {"note", "Words"}});
    };
    EXPECT_THAT(finish(agent, ref, 1), Mentions("do not hold"));
    agent("next");
    EXPECT_THAT(finish(other, ref, 1), Mentions("builder holds"));
    EXPECT_THAT(finish(agent, ref, 3), Mentions("no criterion 3"));
    EXPECT_THAT(finish(agent, ref, 0), Mentions("no criterion 0"));
    EXPECT_THAT(finish(agent, agent.file("Mine"), 1), Mentions("no order"));
}

TEST_F(Results, noneClaimsCriteriaThatItsAgentHasNotBeenGiven)
{
    agent("next");
    ada.sync();
    ada("issue edit", {{"ref", ref}, {"body", "- [ ] is reviewed"}});
    ada.sync();
    agent.sync();
    EXPECT_THAT(refusal(agent, "finish", {{"ref", ref}, {"result", "done"}, {"met", 1}}),
                Mentions("have changed"));
    work(agent, ref, "done", {{"met", 1}});
    EXPECT_THAT(urgentKinds(), ElementsAre("result"));
}

TEST_F(Results, whatAnotherPersonHasDecidedIsNotDecidedAgain)
{
    const User kim = world.enrol(ada, "kim", "approver");
    work(agent, ref, "done", {{"note", "Words"}});
    const QJsonValue id = relayOfKind("result")["id"];
    kim.sync();
    kim("relay send-back", {{"id", id}, {"text", "Again"}});
    EXPECT_EQ(ada.outcome("relay accept", {{"id", id}}), "already-decided");
    EXPECT_THAT(gk.comments(ref), ElementsAre("Again"));
}

TEST_F(Results, oneThatFailedIsInTheAuditTrailAndIsClosedWithAWarning)
{
    work(agent, ref, "failed");
    EXPECT_EQ(rowWith(ada("log", {{"ref", ref}}), "text", "failed")["author"], "builder");
    EXPECT_THAT(QString(compactJson(ada("timeline", {{"ref", ref}}))), Mentions("Result: failed"));
    EXPECT_THAT(decide("relay accept", "result")["warning"].toString(), Mentions("without being done"));
    const QJsonValue accepted = rowWith(ada("relay history"), "kind", "accepted")["id"];
    EXPECT_THAT(ada("relay withdraw", {{"decision", accepted}})["warning"].toString(),
                Mentions("stay closed"));
}

TEST_F(Results, aQuestionThatWasPassedOnCanStillBeAnsweredOnce)
{
    agent("next");
    agent("ask", {{"ref", ref}, {"text", "Which?"}});
    deliver();
    const QJsonObject answer{{"id", relayOfKind("question")["id"]}, {"text", "That one"}};
    EXPECT_THAT(decide("relay approve", "question")["warning"].toString(), Mentions("Its agent waits"));
    ada("relay answer", answer);
    EXPECT_EQ(nextTitle(agent), "Task");
    EXPECT_EQ(ada.outcome("relay answer", answer), "already-decided");
}

TEST_F(Results, oneThatCouldNotBePushedIsKeptAndGivenOnce)
{
    agent("next");
    const QJsonObject result{{"ref", ref}, {"result", "done"}, {"note", "Once"}};
    QDir().rename(world.remote(), world.path("away"));
    EXPECT_EQ(agent("finish", result)["published"], false);
    QDir().rename(world.path("away"), world.remote());
    EXPECT_EQ(agent("finish", result)["published"], true);
    ada.sync();
    EXPECT_THAT(ada.comments(ref), ElementsAre("Once"));
    EXPECT_THAT(ada.alarms(), IsEmpty());
}

TEST_F(Results, anAnswerWakesTheAgentAndKeepsTheQuestionFromTheGatekeeper)
{
    agent("next");
    agent("ask", {{"ref", ref}, {"text", "Which store?"}, {"choice", QJsonArray{"Files", "SQLite"}}});
    deliver();
    arrivals(agent);
    EXPECT_EQ(nextTitle(agent), "");
    EXPECT_EQ(relayOfKind("question")["choices"], (QJsonArray{"Files", "SQLite"}));
    EXPECT_THAT(refusal(ada, "relay answer", {{"id", relayOfKind("question")["id"]}, {"choice", 3}}),
                Mentions("3"));

    decide("relay answer", "question", {{"choice", 2}});
    EXPECT_THAT(column(arrivals(agent), "text"), Contains("SQLite"));
    EXPECT_EQ(nextTitle(agent), "Task");
    EXPECT_THAT(gk.comments(ref), ElementsAre("SQLite"));
    EXPECT_THAT(ada.show(ref)["gatekeeperDiffers"].toArray(), IsEmpty());
    EXPECT_THAT(urgentKinds(), IsEmpty());
}

TEST_F(Results, anAgentThatHasGoneSilentNeedsAPerson)
{
    agent("next");
    ada.sync();
    EXPECT_THAT(urgentKinds(), IsEmpty());
    const QJsonValue relays = must(later(ada, 3, "relay list", {{"urgent", true}}));
    ASSERT_THAT(column(relays, "text"), ElementsAre(Mentions("gone silent")));
    must(later(ada, 3, "relay reject", {{"id", relays[0]["id"]}}));
    EXPECT_TRUE(must(later(other, 4, "next"))["order"].isNull());
    EXPECT_THAT(must(later(ada, 4, "relay list", {{"urgent", true}})).toArray(), IsEmpty());
    must(later(ada, 6, "relay approve",
               {{"id", must(later(ada, 6, "relay list", {{"urgent", true}}))[0]["id"]}}));
    EXPECT_EQ(nextTitle(other), "Task");
}

TEST_F(Results, aClockThatIsHoursAheadDoesNotTakeAFreshClaimUnnoticed)
{
    other.sync();
    agent("issue claim", {{"ref", ref}});
    const Reply taken = later(other, 3, "issue claim", {{"ref", ref}});
    EXPECT_THAT(taken ? (*taken)["warning"].toString() : taken.error().text(), Mentions("clock"));
}

TEST_F(Results, aCopyOfASandboxDoesNotShareItsClaim)
{
    agent.sync();
    const User copy = world.machine("builder");
    copyFolder(agent.home, copy.home);
    agent("issue claim", {{"ref", ref}});
    EXPECT_EQ(copy.outcome("issue claim", {{"ref", ref}}), "claimed");
    EXPECT_EQ(nextTitle(copy), "");
}

TEST_F(Results, aRejectedClaimIsNeitherAssignedNorHeld)
{
    agent("issue claim", {{"ref", ref}});
    ada.sync();
    ada.decide("relay reject", "builder");
    EXPECT_THAT(ada.show(ref)["assignees"].toArray(), IsEmpty());
    EXPECT_EQ(ada.show(ref)["holder"].toString(), "");
    EXPECT_EQ(nextTitle(other), "Task");
}

} // namespace
} // namespace dd::testing
