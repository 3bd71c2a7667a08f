// Invariant 7: a signed purge lets a flood or a secret leave the branch's tip and every store.

#include "base/files.h"
#include "gate/crew.h"
#include "support/daemon.h"
#include "support/forger.h"

#include <QDirIterator>

namespace dd::testing {

namespace {

using Purging = Gate;

QString tipOf(World &world)
{
    const Pusher pusher = world.pusher();
    return QByteArrayList(pusher.lines("events") + pusher.lines("deaddrop")).join('\n');
}

/// Every byte of every file in the user's home.
QString storeOf(const User &user)
{
    QByteArray bytes;
    for (QDirIterator file(user.home, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         file.hasNext();)
        bytes += readSmallFile(file.next(), 1 << 30);
    return QString::fromLatin1(bytes.replace('\0', ' '));
}

QJsonArray hashesOf(const User &user, const QString &text)
{
    QJsonArray hashes;
    const auto session = user.session();
    for (const Event *event : session->projection().log().events()) {
        if (qs(event->text).contains(text))
            hashes << qs(toHex(event->digest()));
    }
    return hashes;
}

TEST(Invariant, aPurgedWordLeavesTheTipAndEveryStoreAndNothingElseDoes)
{
    forEachCrew([](Crew &crew) {
        for (int round = 0; round < 5; ++round) {
            const QString secret = crew.word("secret");
            const User leaker = crew.random.pick(std::array{crew.builder, crew.kim, crew.gk});
            const bool isTitle = crew.random.below(2) == 0;
            const QString ref = leaker.file(isTitle ? secret : crew.word("other"));
            if (!isTitle)
                leaker.comment(ref, secret);
            crew.syncAll();
            if (leaker.name == "gk" || crew.random.below(2) == 0)
                crew.ada.approveAll();
            crew.syncAll();
            crew.tester.comment(ref, crew.word("other"));
            for (int i = 0; i < 3; ++i) {
                crew.agentActs();
                crew.personWrites();
            }
            crew.syncAll();
            const QSet<QString> others = wordsIn(Crew::readings(crew.kim), "(?:other|agent|person)");
            const QSet<QString> cleared = wordsIn(Crew::readings(crew.gk), "(?:other|agent|person)");
            // It has not heard of the purge when it writes.
            crew.builder.comment(ref, "Meanwhile");

            ASSERT_EQ(crew.ada("purge", {{"line", hashesOf(crew.ada, secret)}})["lines"], 1);
            crew.syncAll();
            ASSERT_THAT(tipOf(crew.world), Not(Mentions(secret)));
            for (const User &user : {crew.ada, crew.kim, crew.builder, crew.tester, crew.world.machine()}) {
                ASSERT_EQ(wordsIn(Crew::readings(user), "(?:other|agent|person)"), others);
                ASSERT_THAT(storeOf(user), Not(Mentions(secret)));
                ASSERT_THAT(user.comments(ref), Contains("Meanwhile"));
                ASSERT_THAT(user.alarms(), IsEmpty());
            }
            ASSERT_EQ(wordsIn(Crew::readings(crew.gk), "(?:other|agent|person)"), cleared);
            ASSERT_EQ(crew.kim("verify")["ok"], true);
        }
    });
}

TEST_F(Purging, aFloodGoesWithItsJunk)
{
    const QString ref = task();
    const Pusher pusher = world.pusher();
    Forger stranger(world.machine("stranger"));
    for (int i = 0; i < 50; ++i) {
        pusher.append("events/flood.jsonl",
                      eventLine("create.tag", compactJson(QJsonObject{{"id", freshId()}, {"name", "FLOOD"}}),
                                edgeOf(ada)));
        pusher.append("deaddrop/flood.jsonl",
                      stranger.sign(RecordKind::Request, JsonWriter().text("name", "FLOOD")));
        pusher.append("deaddrop/flood.jsonl", R"({"FLOOD":)" + QByteArray::number(i) + "}\nFLOOD");
    }
    pusher.append("events/._FLOOD.jsonl", "FLOOD");
    pusher.push();
    report(ref, "After the flood");

    EXPECT_EQ(agent.outcome("purge"), "not-allowed");
    EXPECT_EQ(ada("purge", {{"author", "unverified"}, {"preview", true}})["lines"], 100);
    EXPECT_THAT(ada("purge", {{"preview", true}})["warning"].toString(), Mentions("At least 100"));
    const QJsonValue forged = rowWith(ada("verify")["faults"], "kind", "corrupt-record")["lines"];
    EXPECT_THAT(column(ada("quarantine add", {{"line", forged}, {"preview", true}})["examples"], "text"),
                ElementsAre(Mentions("FLOOD")));
    ada("purge", {{"author", "unverified"}});
    agent.sync();
    EXPECT_THAT(tipOf(world), Not(Mentions("FLOOD")));
    EXPECT_THAT(QString(git(world.remote(), {"ls-tree", "-r", "__epiq_state__"})).toLower(),
                Not(Mentions("flood")));
    for (const User &user : {ada, agent}) {
        EXPECT_EQ(user("verify")["ok"], true);
        EXPECT_THAT(user.session()->projection().ledger().faulty(), IsEmpty());
        EXPECT_THAT(user.comments(ref), ElementsAre("After the flood"));
    }
    EXPECT_EQ(ada.outcome("quarantine lift", {{"decision", ada("relay history")[0]["id"]}}),
              "already-decided");
}

TEST_F(Purging, aSecondPurgeLeavesWhatRestsOnTheFirstsStandIn)
{
    const User other = world.enrol(ada, "tester");
    const QString ref = other.file("SWORDFISH");
    other.sync();
    report(ref, "Important");
    ada("purge", {{"line", QJsonArray{ada("exposure trace", {{"text", "SWORDFISH"}})[0]["hash"]}}});
    ada("purge", {{"author", "unverified"}});
    EXPECT_THAT(ada.comments(ref), ElementsAre("Important"));
}

TEST_F(Purging, aTraceStillFindsASecretThatAReasonRepeats)
{
    report(task(), "SWORDFISH");
    const QJsonValue line = ada("exposure trace", {{"text", "SWORDFISH"}})[0]["hash"];
    ada.decide("relay reject", "SWORDFISH", {{"reason", "Never post SWORDFISH"}});
    ada("purge", {{"line", QJsonArray{line}}});
    EXPECT_THAT(column(ada("exposure trace", {{"text", "SWORDFISH"}}), "what"),
                ElementsAre(Mentions("Reason")));
}

TEST_F(Purging, linesThatComeBackApplyNowhereAndOneStepRemovesThem)
{
    const QString ref = task();
    report(ref, "SWORDFISH");
    const QByteArrayList before = world.pusher().lines("events");
    ada("purge", {{"line", hashesOf(ada, "SWORDFISH")}});
    const Pusher pusher = world.pusher();
    pusher.append("events/old.jsonl", *std::ranges::find_if(before, [](const QByteArray &line) {
                      return line.contains("SWORDFISH");
                  }));
    pusher.push();
    ada.sync();
    EXPECT_THAT(ada.comments(ref), IsEmpty());
    EXPECT_THAT(ada.alarms(), ElementsAre("purged-lines-back"));
    ada("purge");
    EXPECT_THAT(tipOf(world) + storeOf(ada), Not(Mentions("SWORDFISH")));
    EXPECT_THAT(ada.alarms(), IsEmpty());
}

TEST(Guard, honoursAPurgeOfItsOwnRootOnly)
{
    World world;
    git(world.remote(), {"config", "daemon.receivepack", "true"});
    const auto server = gitDaemon(world.path(""));
    world.serveAt("git://" + server->address() + "/remote.git");
    const User ada = world.found();
    const User agent = world.enrol(ada, "builder");
    ASSERT_THAT(QString(ada.cli({"guard", "install", world.remote()}).output),
                Mentions(ada("status")["root"].toString()));
    agent.file("SWORDFISH");
    agent.sync();
    ada.sync();
    const QJsonArray lines = hashesOf(ada, "SWORDFISH");

    const Pusher pusher = world.pusher();
    const Digest line = digestFromHex(lines[0].toString().toStdString()).value_or(Digest{});
    pusher.append("deaddrop/forged.jsonl",
                  Forger(agent).sign(RecordKind::Exclude,
                                     JsonWriter().flag("purge", true).digests("lines", {&line, 1})));
    pusher.removeLines("SWORDFISH");
    EXPECT_ANY_THROW(pusher.push());

    ada("purge", {{"line", lines}});
    EXPECT_THAT(tipOf(world), Not(Mentions("SWORDFISH")));
    EXPECT_THAT(ada.alarms(), IsEmpty());
    // Git's cache in the store had it too, compressed.
    ada.sync();
    EXPECT_THAT(
        QString(git(ada.storeFolder() + "/cache/repo.git", {"cat-file", "--batch", "--batch-all-objects"})
                    .replace('\0', ' ')),
        Not(Mentions("SWORDFISH")));
}

} // namespace

} // namespace dd::testing
