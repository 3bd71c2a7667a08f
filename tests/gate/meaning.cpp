// Invariant 4: a person's write reads the same on both boards, or they are told.

#include "base/files.h"
#include "gate/crew.h"

namespace dd::testing {

namespace {

using Meaning = Gate;

/// An agent swaps the names of two lanes, goals or contributors.
void swapNames(Crew &crew)
{
    const User &agent = crew.anyAgent();
    agent.sync();
    const std::size_t kind = crew.random.below(3);
    for (const auto &[from, to] : {std::pair{"Ship it", "x"}, {"Refused", "Ship it"}, {"x", "Refused"}}) {
        if (kind == 0)
            (void)agent.attempt("lane edit", {{"lane", from}, {"title", to}});
        else if (kind == 1)
            (void)agent.attempt("goal edit", {{"goal", from}, {"name", to}});
    }
    agent.sync();
    if (kind == 2) {
        crew.pushUnsigned(
            {{"rename.contributor", {{"id", qs(derivedActorId("builder"))}, {"name", "tester"}}},
             {"rename.contributor", {{"id", qs(derivedActorId("tester"))}, {"name", "builder"}}}});
    }
}

TEST(Invariant, aPersonsWriteReadsTheSameToTheGatekeeperOrTheyAreTold)
{
    forEachCrew([](Crew &crew) {
        for (const char *goal : {"Ship it", "Refused"})
            crew.ada("goal new", {{"name", goal}});
        int arrived = 0;
        for (int round = 0; round < 14; ++round) {
            crew.ada.sync();
            crew.random.below(3) == 0 ? crew.attackLines() : swapNames(crew);
            crew.write(crew.kim, "person");
            crew.kim.sync();
            if (crew.random.below(2) == 0)
                crew.personDecides(crew.kim);
            crew.ada.sync();
            const QString name = crew.random.pick(std::array{"Ship it", "Refused"});
            const QString ref = crew.anyIssue(crew.ada);
            const std::vector<std::tuple<const char *, QJsonObject, const char *, QString>> writes{
                {"issue move", {{"ref", ref}, {"lane", name}}, "lane", name},
                {"issue goal", {{"ref", ref}, {"goal", name}}, "goal", name},
                {"issue assign", {{"ref", ref}, {"name", "builder"}}, "assignees", "builder"},
                {"issue new", {{"title", "Stop"}}, "title", "Stop"}};
            for (const auto &[operation, arguments, key, meant] : writes) {
                const Reply reply = crew.ada.attempt(operation, arguments);
                if (!reply || (*reply)["warning"].isString())
                    continue;
                ++arrived;
                ASSERT_THAT(textOf(crew.gk.show(arguments["ref"].toString((*reply)["id"].toString()))[key]),
                            Mentions(meant))
                    << operation;
            }
        }
        EXPECT_GT(arrived, 5);
    });
}

TEST_F(Meaning, aSwappedLaneStopsTheWriteAndBothNamesAreShown)
{
    const QString ref = task();
    agent("lane edit", {{"lane", "Done"}, {"title", "Refused"}});
    deliver();
    const Reply moved = ada.attempt("issue move", {{"ref", ref}, {"lane", "Refused"}});
    ASSERT_FALSE(moved);
    EXPECT_THAT(moved.error().message, Mentions("“Default / Refused” is “Default / Done”"));
    ada.approveAll();
    ada("issue move", {{"ref", ref}, {"lane", "Refused"}});
    EXPECT_EQ(gk.show(ref)["lane"], "Refused");
}

TEST_F(Meaning, aWriteThatCannotArriveSaysSo)
{
    const QString ref = task();
    const Pusher pusher = world.pusher();
    const QJsonObject lane{{"id", "no-ulid"},
                           {"name", "Urgent"},
                           {"parent", ada("board list")[0]["id"]},
                           {"rank", QString(23, u'0') + u'1'}};
    pusher.append("events/stranger.jsonl", eventLine("add.swimlane", compactJson(lane), edgeOf(ada)));
    pusher.push();
    agent("issue edit", {{"ref", ref}, {"title", "Fix a typo"}});
    deliver();

    EXPECT_EQ(gk.show(ada.file("Stop the deploy"))["lane"], "Todo");
    EXPECT_THAT(ada("issue new", {{"title", "Lost"}, {"lane", "Urgent"}})["warning"].toString(),
                Mentions("never see this"));
    EXPECT_THAT(ada("lane edit", {{"lane", "Urgent"}, {"body", "Now"}})["warning"].toString(),
                Mentions("never see this"));
    EXPECT_THAT(ada("issue comment", {{"ref", ref}, {"text", "Go ahead"}})["warning"].toString(),
                Mentions("as “Task”, where the board says “Fix a typo”"));
}

/// What both boards must agree on, of the issues that the gatekeeper has.
QStringList termsOn(const Crew &crew, const User &user)
{
    QStringList terms;
    for (const QString &ref : column(crew.gk("issue list", {{"all", true}}), "ref")) {
        const QJsonValue issue = user.attempt("issue show", {{"ref", ref}}).value_or(QJsonValue());
        QStringList tags = issue["tags"].toVariant().toStringList();
        tags.sort();
        terms << textOf(
            QJsonArray{ref, issue["title"], issue["description"], issue["lane"], tags.join(u' ')});
    }
    return terms;
}

TEST(Invariant, anEmptyInboxMeansThatBothBoardsAgree)
{
    forEachCrew([](Crew &crew) {
        for (int round = 0; round < 10; ++round) {
            // Two people who have not synced change the same things.
            const QString ref = crew.anyIssue(crew.gk);
            for (const User *person : {&crew.ada, &crew.kim}) {
                for (std::size_t times = crew.random.below(3); times > 0; --times)
                    crew.write(*person, "person");
                (void)person->attempt("issue edit", {{"ref", ref}, {"body", crew.word("person")}});
                (void)person->attempt(
                    "issue move",
                    {{"ref", ref}, {"lane", crew.random.pick(std::array{"Todo", "Done", "Closed"})}});
            }
            crew.agentActs();
            crew.pushUnsigned(
                {{"edit.title", {{"id", crew.anyIssue(crew.gk)}, {"name", QString(400, u'x')}}}});
            crew.syncAll();
        }
        for (int left = 200; left > 0 && crew.ada("status")["pending"] != 0; --left)
            crew.personDecides(crew.ada);
        ASSERT_EQ(crew.ada("status")["pending"], 0) << textOf(crew.ada("relay list")).toStdString();
        EXPECT_EQ(termsOn(crew, crew.ada), termsOn(crew, crew.gk));
    });
}

TEST_F(Meaning, twoPeoplesEditsThatEndDifferentlyAreAChoiceInTheInbox)
{
    const User kim = world.enrol(ada, "kim", "approver");
    for (const auto &[operation, kept] :
         {std::pair{"relay approve", "DO NOT SHIP"}, {"relay reject", "GO AHEAD"}}) {
        const QString ref = task();
        kim.sync();
        ada.comment(ref, "Looking");
        ada("issue edit", {{"ref", ref}, {"body", "GO AHEAD"}});
        ada.sync();
        kim("issue edit", {{"ref", ref}, {"body", "DO NOT SHIP"}});
        kim.sync();
        ada.sync();
        EXPECT_EQ(ada("status")["needsPerson"], 1);
        EXPECT_EQ(ada.relay("GO AHEAD")["text"],
                  "On the board · Description: DO NOT SHIP\nFor the gatekeeper · Description: GO AHEAD");
        ada.decide(operation, "GO AHEAD");
        EXPECT_EQ(ada.show(ref)["description"], kept);
        EXPECT_EQ(gk.show(ref)["description"], kept);
        EXPECT_EQ(ada("status")["needsPerson"], 0);
    }
}

TEST_F(Meaning, aPersonWhoRepeatsAnAgentsChangeToAGoalIsHeard)
{
    const QString ref = task();
    for (const char *goal : {"Beta", "Later"})
        ada("goal new", {{"name", goal}});
    ada("issue goal", {{"ref", ref}, {"goal", "Later"}});
    ada.sync();
    agent.sync();
    for (const User &user : {agent, ada}) {
        user("issue goal", {{"ref", ref}, {"goal", "Beta"}});
        user("goal edit", {{"goal", "Beta"}, {"body", "By Friday"}});
        deliver();
    }
    EXPECT_EQ(gk.show(ref)["goal"], "Beta");
    EXPECT_EQ(findLabel(ada.session()->projection().cleared().board().goals, "Beta")->description,
              "By Friday");
}

TEST_F(Meaning, aPersonsOwnWordsThatWaitAreNotTakenForAnAgents)
{
    const QString ref = agent.file("Bug");
    agent("lane new", {{"title", "Triage"}});
    deliver();
    for (int time = 0; time < 2; ++time) {
        EXPECT_THAT(ada("issue comment", {{"ref", ref}, {"text", "<!-- mine -->"}})["warning"].toString(),
                    Mentions("until that is approved"));
    }
    EXPECT_THAT(ada("issue new", {{"title", "Mine"}, {"lane", "Triage"}})["warning"].toString(),
                Mentions("until that is approved"));
}

TEST_F(Meaning, aDraftThatAgentsWouldReadDifferentlyIsStopped)
{
    const QString ref = task();
    agent("lane edit", {{"lane", "Done"}, {"title", "Refused"}});
    deliver();
    gk("issue move", {{"ref", ref}, {"lane", "Done"}});
    const QJsonValue relay = ada.relay("Moved to");
    EXPECT_THAT(column(relay["findings"], "message"), ElementsAre(Mentions("Refused")));
    EXPECT_EQ(ada.outcome("relay approve", {{"id", QJsonArray{relay["id"]}}}), "reads-differently");
    ada.decide("relay reject", "Refused");
    ada.approveAll();
    EXPECT_EQ(ada.show(ref)["lane"], "Done");
}

} // namespace

} // namespace dd::testing
