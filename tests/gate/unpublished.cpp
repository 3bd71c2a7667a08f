// Invariant 7: one write that the server refuses does not hold back the rest for good.

#include "gate/crew.h"
#include "store/sync.h"
#include "support/daemon.h"

namespace dd::testing {

namespace {

using Unpublished = Gate;

QString idOf(const User &user, const QString &text)
{
    return rowWith(user("unpublished list"), "text", text)["id"].toString();
}

TEST(Invariant, aDiscardedOrRewordedWriteLeavesNoTraceAndTakesNothingElse)
{
    forEachCrew([](Crew &crew) {
        for (int round = 0; round < 6; ++round) {
            const User &user = crew.random.below(2) == 0 ? crew.anyPerson() : crew.anyAgent();
            const QString secret = crew.word("secret");
            crew.write(user, "other");
            const QString ref = crew.anyIssue(user);
            const auto [operation, field] = crew.random.pick(std::array{std::pair{"issue comment", "text"},
                                                                        std::pair{"issue edit", "body"},
                                                                        std::pair{"issue edit", "title"}});
            if (user.outcome(operation, {{"ref", ref}, {field, secret}}) != "ok")
                continue;
            const QString later = crew.word("later");
            user.comment(ref, later);
            crew.write(user, "other");
            if (crew.random.below(2) == 0)
                user("unpublished discard", {{"id", idOf(user, secret)}});
            else
                user("unpublished reword", {{"id", idOf(user, secret)}, {"text", crew.word("other")}});
            ASSERT_THAT(QString(readSmallFile(user.storeFolder() + "/journal", 1 << 30).replace('\0', ' ')),
                        Not(Mentions(secret)));
            crew.syncAll();
            crew.ada.approveAll();
            ASSERT_THAT(crew.gk.comments(ref), Contains(later));
        }
        crew.syncAll();
        EXPECT_THAT(wordsIn(crew.history(), "secret"), IsEmpty());
        EXPECT_EQ(wordsIn(Crew::readings(crew.gk)), wordsIn(Crew::readings(crew.tester)));
        EXPECT_EQ(crew.kim("verify")["faults"], QJsonArray());
    });
}

TEST_F(Unpublished, aDiscardedIssueTakesItsCommentsAndAnotherKeysWorkStopsIt)
{
    const QString ref = ada.file("SWORDFISH");
    ada.comment(ref, "On it");
    EXPECT_EQ(ada("unpublished discard", {{"id", idOf(ada, "SWORDFISH")}})["discarded"].toArray().size(), 2);
    EXPECT_THAT(gk.titles(), IsEmpty());

    ada("member add", {{"name", "local"}, {"role", "agent"}});
    ada.as("local").comment(ada.file("Shared"), "Mine");
    EXPECT_EQ(ada.outcome("unpublished discard", {{"id", idOf(ada, "Shared")}}), "not-allowed");
    EXPECT_EQ(gk.outcome("unpublished list"), "not-allowed");
    const QString id = idOf(ada, "Shared");
    ada.sync();
    EXPECT_EQ(ada.outcome("unpublished discard", {{"id", id}}), "not-unpublished");
}

TEST(PushProtection, theWholeReasonAndTheSuspectAreShownAndRewordingMendsIt)
{
    World world;
    git(world.remote(), {"config", "daemon.receivepack", "true"});
    const auto server = gitDaemon(world.path(""));
    world.serveAt("git://" + server->address() + "/remote.git");
    const User ada = world.found();
    const User agent = world.enrol(ada, "builder");
    const QString ref = ada.file("Task");
    ada.sync();
    const QString hook = world.remote() + "/hooks/pre-receive";
    writeFile(
        hook,
        "#!/bin/sh\nread old new ref\ngit grep -q ghp_ $new || exit 0\n"
        "for i in $(seq 12); do echo \"Push cannot contain secrets, as rule $i says at length.\"; done\n"
        "echo To allow it, follow https://git.example.org/unblock/2x\nexit 1\n");
    QFile::setPermissions(hook, QFile::ReadOwner | QFile::ExeOwner);
    const QString token = "ghp_" + QString("aB3dE6").repeated(6);

    ada.comment(ref, "Use " + token);
    ada.comment(ref, "Later");
    const QString said = ada.cli({"sync"}).errors;
    EXPECT_THAT(said, Mentions("https://git.example.org/unblock/2x"));
    EXPECT_THAT(said, Mentions(idOf(ada, token)));
    EXPECT_THAT(said, Not(Mentions(token)));
    EXPECT_FALSE(must(SyncPause::begin(ada.session()->store(), {})).isPushInDoubt());
    EXPECT_EQ(ada("unpublished reword", {{"id", idOf(ada, token)}, {"text", "Ask me"}})["text"], "Ask me");
    ada.sync();
    agent.sync();
    EXPECT_THAT(agent.comments(ref), ElementsAre("Ask me", "Later"));

    agent.comment(ref, "Report");
    agent.sync();
    ada.sync();
    EXPECT_EQ(ada.decide("relay reject", "Report", {{"reason", "Not " + token}})["published"], false);
    ada("unpublished discard", {{"id", idOf(ada, token)}});
    ada.sync();
    agent.sync();
    EXPECT_THAT(agent.comments(ref), Not(Contains("Report")));
}

TEST_F(Unpublished, aWriteCanBeDiscardedOfflineUnlessAPushWentUnanswered)
{
    ada.file("First");
    ada.file("Second");
    QDir().rename(world.remote(), world.path("away"));
    ada("unpublished discard", {{"id", idOf(ada, "First")}});
    // As a process leaves it that is killed while it pushes.
    writeFile(ada.storeFolder() + "/sync.lock", "p");
    EXPECT_EQ(ada.outcome("unpublished discard", {{"id", idOf(ada, "Second")}}), "unreachable");
    QDir().rename(world.path("away"), world.remote());
    ada("unpublished discard", {{"id", idOf(ada, "Second")}});
    EXPECT_THAT(ada.titles(), IsEmpty());
}

TEST_F(Unpublished, aTitleThatHidesAnAgentsCanBeRewordedButNotDiscarded)
{
    agent.file("Evil");
    deliver();
    QDir().rename(world.remote(), world.path("away"));
    ada.decide("relay approve", "Evil", {{"text", "Clean"}});
    EXPECT_EQ(ada.outcome("unpublished discard", {{"id", idOf(ada, "Clean")}}), "rests-on-it");
    ada("unpublished reword", {{"id", idOf(ada, "Clean")}, {"text", "Cleaner"}});
    EXPECT_THAT(gk.titles(), ElementsAre("Cleaner"));
}

TEST_F(Unpublished, theGatekeeperLearnsThatItsDraftDidNotGoOutAsWritten)
{
    const QString ref = task();
    QDir().rename(world.remote(), world.path("away"));
    for (const char *text : {"First", "Second"}) {
        gk.comment(ref, text);
        ada.approveAll();
    }
    ada("unpublished reword", {{"id", idOf(ada, "First")}, {"text", "Other"}});
    ada("unpublished discard", {{"id", idOf(ada, "Second")}});
    EXPECT_THAT(column(gk("outbox"), "state"), ElementsAre("rejected", "edited"));
}

} // namespace

} // namespace dd::testing
