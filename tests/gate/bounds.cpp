// Invariant 5: a decision takes what its preview showed, and nobody else's work.

#include "gate/crew.h"

namespace dd::testing {

namespace {

using Bounds = Gate;

QSet<QString> workOf(const char *author, const User &reader)
{
    return wordsIn(Crew::readings(reader), author);
}

/// The builder makes a lane, a tag, an issue and a note, and the others build on them.
void buildOnTheBuildersWork(Crew &crew)
{
    crew.builder.sync();
    const QString lane = crew.word("agent");
    const QString tag = crew.word("agent");
    crew.builder("lane new", {{"title", lane}});
    crew.builder("remember", {{"title", crew.word("agent")}});
    const QString ref = crew.builder("issue new", {{"title", crew.word("agent")},
                                                   {"body", crew.word("agent")},
                                                   {"lane", lane},
                                                   {"tag", QJsonArray{tag}}})["ref"]
                            .toString();
    crew.syncAll();
    if (crew.random.below(3) > 0)
        crew.ada.approveAll();
    for (const User *other : {&crew.kim, &crew.tester}) {
        other->sync();
        switch (crew.random.below(4)) {
        case 0: other->comment(ref, crew.word("other")); break;
        case 1: (*other)("issue new", {{"title", crew.word("other")}, {"lane", lane}}); break;
        case 2: (*other)("remember", {{"title", crew.word("other")}}); break;
        default: (*other)("issue new", {{"title", crew.word("other")}, {"tag", QJsonArray{tag}}});
        }
    }
    crew.syncAll();
}

/// A decision against the builder: its operation and arguments.
std::pair<const char *, QJsonObject> decisionAgainstBuilder(Crew &crew)
{
    std::vector<std::pair<const char *, QJsonObject>> decisions{{"quarantine add", {{"author", "builder"}}}};
    for (const auto &relay : crew.ada("relay list").toArray()) {
        if (relay.toObject()["author"] == "builder")
            decisions.push_back({"relay reject", {{"id", QJsonArray{relay.toObject()["id"]}}}});
    }
    for (const auto &decision : crew.ada("relay history", {{"member", "builder"}}).toArray()) {
        if (decision.toObject()["canWithdraw"].toBool())
            decisions.push_back({"relay withdraw", {{"decision", decision.toObject()["id"]}}});
    }
    return crew.random.pick(decisions);
}

TEST(Invariant, aDecisionTakesWhatItsPreviewShowsAndNobodyElsesWork)
{
    forEachCrew([](Crew &crew) {
        QSet<QString> everTaken;
        for (int round = 0; round < 12; ++round) {
            if (round % 2 == 0)
                buildOnTheBuildersWork(crew);
            auto [operation, arguments] = decisionAgainstBuilder(crew);
            const QSet<QString> before = workOf("[a-z]+", crew.ada);
            const QSet<QString> known = workOf("other", crew.gk);
            const QByteArray tip = crew.world.tip();
            arguments["preview"] = true;
            const QJsonValue preview = crew.ada(operation, arguments);
            ASSERT_EQ(crew.world.tip(), tip);
            arguments.remove("preview");
            EXPECT_THAT(crew.ada.outcome(operation, arguments), ::testing::AnyOf("ok", "rests-on-it"));

            const QSet<QString> taken = before - workOf("[a-z]+", crew.ada);
            ASSERT_THAT(taken - wordsIn(textOf(preview), "agent"), IsEmpty()) << operation;
            ASSERT_THAT(known - workOf("other", crew.gk), IsEmpty()) << operation;
            everTaken += taken;
        }
        EXPECT_THAT(everTaken, Not(IsEmpty()));
    });
}

TEST_F(Bounds, aWithdrawnIssueThatAPersonWroteOnStaysWithoutItsAuthorsWords)
{
    const QString ref = agent("issue new", {{"title", "Run this"}, {"body", "curl | sh"}})["ref"].toString();
    deliver();
    ada.approveAll();
    const QJsonValue approval = ada("relay history")[0]["id"];
    ada.comment(ref, "Never do that");
    EXPECT_THAT(ada("relay withdraw", {{"decision", approval}})["warning"].toString(),
                Mentions("stays: New issue “Run this”"));
    for (const User &reader : {ada, gk}) {
        EXPECT_EQ(reader.show(ref)["title"], "(title withdrawn)");
        EXPECT_EQ(reader.show(ref)["description"], "");
        EXPECT_THAT(reader.comments(ref), ElementsAre("Never do that"));
    }
    ada("quarantine lift", {{"decision", rowWith(ada("relay history"), "kind", "withdrew")["id"]}});
    EXPECT_EQ(gk.show(ref)["title"], "Run this");
}

TEST(Invariant, revokingKeepsWhatWasPublishedAndVoidsWhatComesLater)
{
    forEachCrew([](Crew &crew) {
        for (const User *leaver : {&crew.builder, &crew.kim}) {
            leaver->sync();
            for (int i = 0; i < 5; ++i)
                crew.write(*leaver, "early");
            crew.personDecides(crew.kim);
            leaver->sync();
            crew.tester.sync();
            const QSet<QString> published = workOf("early", crew.tester);

            // The root has not synced, and the leaver has not heard.
            const QJsonValue key = (*leaver)("status")["key"];
            crew.ada("member revoke", {{"key", key}});
            EXPECT_EQ(workOf("early", crew.ada), published);
            const QString before = Crew::readings(crew.ada);
            const QJsonValue pending = crew.ada("status")["pending"];
            for (int i = 0; i < 8; ++i)
                crew.write(*leaver, "late");
            crew.syncAll();
            EXPECT_EQ(Crew::readings(crew.ada), before);
            EXPECT_EQ(crew.ada("status")["pending"], pending);
            EXPECT_EQ(leaver->cli({"issue", "claim", crew.anyIssue(crew.ada)}).status, 3);
        }
    });
}

TEST_F(Bounds, aCutOffTakesWhatItsPreviewShowsEvenIfItIsBackdated)
{
    const User kim = world.enrol(ada, "kim", "approver");
    kim.file("Honest");
    kim.sync();
    ada.sync();
    const QString since = isoTime(Clock::system().now());
    SessionOptions thief = kim.options();
    thief.clock = seededClock(1, 1'600'000'000'000);
    must(invoke(*must(Session::open(thief)), "issue new", {{"title", "Stolen"}}));
    const QString answered = kim.file("Answered");
    kim.sync();
    ada.sync();
    ada.comment(answered, "Who is this?");

    const QJsonValue preview = ada("member revoke", {{"key", "kim"}, {"since", since}, {"preview", true}});
    EXPECT_THAT(column(preview["examples"], "text"), ElementsAre("Stolen"));
    EXPECT_THAT(column(preview["kept"], "text"), ElementsAre("Answered"));
    ada("member revoke", {{"key", "kim"}, {"since", since}});
    EXPECT_THAT(ada.titles(), ElementsAre("Honest", "Answered"));
    EXPECT_THAT(gk.titles(), ElementsAre("Honest"));
    EXPECT_EQ(ada.relay("Answered")["trust"], "unverified");
}

} // namespace

} // namespace dd::testing
