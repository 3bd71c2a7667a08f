#include "base/parallel.h"
#include "core/testing.h"
#include "support/httpserver.h"

#include <thread>

namespace dd::testing {
namespace {

enum class Way : std::uint8_t { Folder, Http };

class Transports : public ::testing::TestWithParam<Way>
{
protected:
    Transports()
    {
        if (GetParam() == Way::Http)
            world.serveAt(server.url("remote.git"));
        ada = world.machine();
        ada("init");
    }

    World world;
    HttpServer server{[this](const HttpRequest &request) { return serveGit(world.path(""), request); }};
    User ada;
};

INSTANTIATE_TEST_SUITE_P(Over, Transports, ::testing::Values(Way::Folder, Way::Http),
                         [](const auto &way) { return way.param == Way::Folder ? "aFolder" : "http"; });

TEST_P(Transports, writesStayLocalUntilASyncAndAnIdleSyncMakesNoCommit)
{
    const QByteArray before = world.tip();
    ada.file("One");
    EXPECT_EQ(ada("status")["unpublished"], 1);
    EXPECT_EQ(world.tip(), before);
    EXPECT_EQ(ada.sync()["published"], 1);
    const QByteArray after = world.tip();
    EXPECT_EQ(ada.sync()["published"], 0);
    EXPECT_EQ(world.tip(), after);
    EXPECT_EQ(ada("status")["unpublished"], 0);
    EXPECT_THAT(world.machine().titles(), ElementsAre("One"));
    EXPECT_EQ(git(world.remote(), {"fsck", "--strict", "--no-dangling"}), "");
    EXPECT_EQ(git(world.remote(), {"show", "__epiq_state__:.epiq/events/.gitattributes"}),
              "*.jsonl merge=union");
}

TEST_P(Transports, eightClonesSyncingAtOnceAllSucceed)
{
    std::vector<User> users;
    users.reserve(8);
    for (int i = 0; i < 8; ++i)
        users.emplace_back(world.machine("agent" + QString::number(i))).file(QString::number(i));
    std::vector<std::thread> racers;
    racers.reserve(users.size());
    for (const User &user : users)
        racers.emplace_back([&user] { EXPECT_EQ(user.cli({"sync"}).errors, ""); });
    for (auto &racer : racers)
        racer.join();
    EXPECT_THAT(world.machine().titles(), UnorderedElementsAre("0", "1", "2", "3", "4", "5", "6", "7"));
}

TEST_P(Transports, deletedOrGarbledCachesAreRebuiltWithoutDoublingAnything)
{
    ada.file("One");
    ada.sync();
    const QString cache = ada.storeFolder() + "/cache";
    writeFile(cache + "/manifest", "garbage\n{}");
    writeFile(cache + "/repo.git/refs/deaddrop/fetched", QByteArray(40, '1'));
    ada.file("Two");
    EXPECT_EQ(ada.sync()["received"], 0);
    QDir(cache).removeRecursively();
    EXPECT_EQ(ada.sync(),
              QJsonObject({{"received", 0}, {"published", 0}, {"restored", 0}, {"alarms", QJsonArray()}}));
    EXPECT_EQ(world.pusher().lines("events").size(), 12);
}

TEST_P(Transports, filesThatWeDoNotKnowTravelAlong)
{
    const Pusher pusher = world.pusher();
    pusher.append("other-tool/data", "theirs");
    pusher.push();
    ada.file("One");
    ada.sync();
    EXPECT_EQ(git(world.remote(), {"show", "__epiq_state__:.epiq/other-tool/data"}), "theirs");
}

class Syncing : public ::testing::Test
{
protected:
    Syncing() { ada("init"); }

    World world;
    User ada = world.machine();
};

TEST_F(Syncing, logsAreWrittenInSegments)
{
    const auto session = ada.session();
    for (int i = 0; i < 30; ++i)
        must(invoke(*session, "issue new", {{"title", "Long"}, {"body", QString(19'000, u'x')}}));
    ada.sync();
    const QString stem = qs(derivedActorId("Ada")).toLower() + ".ada";
    const Pusher pusher = world.pusher();
    EXPECT_THAT(QDir(pusher.path("events")).entryList({"*.jsonl"}),
                UnorderedElementsAre(stem + ".jsonl", stem + "-2.jsonl", stem + "-3.jsonl"));
    EXPECT_LT(QFileInfo(pusher.path("events/" + stem + ".jsonl")).size(), 280'000);
    EXPECT_EQ(world.machine().titles().size(), 30);
}

TEST_F(Syncing, offlineWritesAreKeptAndPublishedLater)
{
    QDir().rename(world.remote(), world.path("away"));
    ada.file("Written offline");
    const Outcome offline = ada.cli({"sync"});
    EXPECT_EQ(offline.status, 5);
    EXPECT_THAT(offline.errors, Mentions("saved on this machine"));
    QDir().rename(world.path("away"), world.remote());
    EXPECT_EQ(ada.sync()["published"], 1);
    EXPECT_THAT(world.machine().titles(), ElementsAre("Written offline"));
}

TEST_F(Syncing, aRepositoryWithNoRemoteIsItsOwnAndItsWorkTreeIsLeftAlone)
{
    git({}, {"init", "--quiet", world.path("alone")});
    const User alone{world.path("alone-home"), world.path("alone")};
    alone("init");
    alone.file("Local");
    alone.sync();
    EXPECT_THAT(User({world.path("other-home"), alone.clone}).titles(), ElementsAre("Local"));
    EXPECT_EQ(git(alone.clone, {"status", "--porcelain"}), "");

    git(alone.clone, {"worktree", "add", "--quiet", world.path("epiq"), "__epiq_state__"});
    alone.file("Kept");
    EXPECT_EQ(alone.outcome("sync"), "branch-checked-out");
    EXPECT_EQ(alone("status")["unpublished"], 1);
}

TEST_F(Syncing, theProjectIsFoundFromWorktreesSubfoldersAndBareRepositories)
{
    ada.file("One");
    ada.sync();
    git(ada.clone, {"commit", "--quiet", "--allow-empty", "-m", "code"});
    git(ada.clone, {"worktree", "add", "--quiet", "--detach", world.path("linked")});
    QDir().mkpath(world.path("linked/deep/er"));
    for (const QString &path : {world.path("linked/deep/er"), world.remote(), world.remote() + "/refs"}) {
        const User user{ada.home, path};
        EXPECT_THAT(user.titles(), ElementsAre("One"));
        EXPECT_EQ(user.outcome("sync"), "ok");
    }
}

TEST_F(Syncing, aChangedOriginGetsNothingUntilAPersonConfirms)
{
    git({}, {"init", "--quiet", "--bare", world.path("elsewhere.git")});
    git(ada.clone, {"remote", "set-url", "origin", world.path("elsewhere.git")});
    EXPECT_EQ(ada.cli({"sync"}).status, 3);
    EXPECT_EQ(ada.as("bot").outcome("sync", {{"accept-remote", true}}), "not-allowed");
    EXPECT_EQ(git(world.path("elsewhere.git"), {"for-each-ref"}), "");
    EXPECT_THAT(ada("sync", {{"accept-remote", true}})["alarms"].toArray(), IsEmpty());
    EXPECT_THAT(git(world.path("elsewhere.git"), {"for-each-ref"}), Mentions("__epiq_state__"));
}

TEST_F(Syncing, nothingInAFolderRemoteOrACloneIsRun)
{
    const QString marker = world.path("ran");
    for (const QString &gitDir : {world.remote(), ada.clone + "/.git"}) {
        for (const char *hook : {"pre-receive", "reference-transaction", "pre-push"}) {
            writeFile(gitDir + "/hooks/" + hook, "#!/bin/sh\ntouch " + marker.toUtf8() + '\n');
            QFile::setPermissions(gitDir + "/hooks/" + hook, QFile::ReadOwner | QFile::ExeOwner);
        }
        git(gitDir, {"config", "core.fsmonitor", "touch " + marker});
    }
    ada.file("One");
    ada.sync();
    EXPECT_FALSE(QFile::exists(marker));
    git(ada.clone, {"fetch", "--quiet"});
    EXPECT_TRUE(QFile::exists(marker));
}

TEST_F(Syncing, aLinkInAFolderRemoteIsNotFollowed)
{
    QDir().rename(world.remote() + "/objects", world.path("objects"));
    QFile::link(world.path("objects"), world.remote() + "/objects");
    ada.file("One");
    EXPECT_EQ(ada.outcome("sync"), "bad-repository");
}

TEST_F(Syncing, aCorruptLineIsReportedWithItsPlaceAndTheRestLoads)
{
    ada.file("Good");
    ada.sync();
    const Pusher pusher = world.pusher();
    pusher.append("events/bob.jsonl", "\n{\"v\":1,\"id\":[\"trunca");
    pusher.push();
    EXPECT_THAT(ada.sync()["alarms"][0]["message"].toString(), Mentions("bob.jsonl, line 2 is corrupt"));
    EXPECT_THAT(ada.titles(), ElementsAre("Good"));
    EXPECT_THAT(ada.cli({"issue", "list"}).errors, Mentions("Corrupt lines"));

    pusher.removeLines("trunca");
    pusher.push();
    EXPECT_THAT(ada.sync()["alarms"].toArray(), IsEmpty());
}

TEST_F(Syncing, changedLineEndingsAndOrderAreNoLossAndKeepSealsValid)
{
    ada.file("One");
    ada.sync();
    const Pusher pusher = world.pusher();
    for (const char *folder : {"events", "deaddrop"}) {
        QByteArrayList lines = pusher.lines(folder);
        std::ranges::reverse(lines);
        writeFile(QDir(pusher.path(folder)).entryInfoList({"*.jsonl"}).at(0).filePath(),
                  "\xef\xbb\xbf" + (lines + lines).join("\r\n"));
    }
    pusher.push();
    EXPECT_EQ(ada.sync(),
              QJsonObject({{"received", 0}, {"published", 0}, {"restored", 0}, {"alarms", QJsonArray()}}));
    const User other = world.machine("bot");
    other("join", {{"root", ada("invite")["root"]}});
    EXPECT_THAT(column(other("issue list"), "trust"), ElementsAre("person"));
}

TEST_F(Syncing, processesShareTheJournalAndSeeEachOthersWrites)
{
    const auto longLived = ada.session();
    inParallel(40, 1, [&](std::size_t i, std::size_t) {
        EXPECT_EQ(ada.cli({"issue", "new", QString::number(i)}).status, 0);
    });
    EXPECT_EQ(must(invoke(*longLived, "issue list")).toArray().size(), 40);
    EXPECT_THAT(ada.alarms(), IsEmpty());
}

TEST_F(Syncing, aTornWriteIsNotThereAtAllAndTheNextWriteSucceeds)
{
    ada.file("Whole");
    ada("issue new", {{"title", "Torn"}, {"body", "text"}, {"tag", QJsonArray{"bug"}}});
    QFile journal(ada.storeFolder() + "/journal");
    journal.resize(journal.size() - 30);
    EXPECT_THAT(ada.titles(), ElementsAre("Whole"));
    ada.file("Next");
    EXPECT_THAT(ada.titles(), ElementsAre("Whole", "Next"));
    EXPECT_THAT(ada.alarms(), ElementsAre("lost-write"));
}

TEST_F(Syncing, damageInsideTheJournalIsReportedAndMendedFromTheRemote)
{
    ada.file("Published");
    ada.sync();
    ada.file("Unpublished");
    const QString path = ada.storeFolder() + "/journal";
    writeFile(path, readSmallFile(path).replace("\"Published", "\"Publishex"));
    EXPECT_THAT(ada.alarms(), Contains("damaged-journal"));
    ada.sync();
    EXPECT_THAT(ada.titles(), UnorderedElementsAre("Published", "Unpublished"));
}

TEST(Network, failuresAreToldApartAndNeverPrintACredential)
{
    World world;
    std::atomic<int> mode = 0;
    const HttpServer server([&](const HttpRequest &request) {
        if (mode == 1)
            return httpResponse("401 Unauthorized", "WWW-Authenticate: Basic\r\n");
        const QByteArray response = serveGit(world.path(""), request);
        // The server takes the push, and the answer is lost.
        return mode == 2 && request.target.endsWith("/git-receive-pack") ? QByteArray() : response;
    });
    world.serveAt(server.url("remote.git").replace("//", "//user:hunter2@"));
    const User ada = world.machine();
    ada("init");
    ada.file("Once");

    mode = 1;
    const Outcome refused = ada.cli({"sync", "--json"});
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.output, Mentions("not-authorised"));
    EXPECT_THAT(refused.output + ada.cli({"status"}).output + ada.cli({"invite"}).output,
                Not(Mentions("hunter2")));

    mode = 2;
    EXPECT_EQ(ada.cli({"sync"}).status, 5);
    mode = 0;
    const QByteArray tip = world.tip();
    ada.sync();
    EXPECT_EQ(world.tip(), tip);
    EXPECT_EQ(world.pusher().lines("events").size(), 11);

    writeFile(world.remote() + "/hooks/pre-receive", "#!/bin/sh\necho protected branch >&2\nexit 1\n");
    QFile::setPermissions(world.remote() + "/hooks/pre-receive", QFile::ReadOwner | QFile::ExeOwner);
    ada.file("Refused");
    EXPECT_THAT(ada.cli({"sync"}).errors, Mentions("protected branch"));

    Command withoutGit = ada.command({"sync"});
    withoutGit.environment.insert("PATH", "/nonexistent");
    EXPECT_THAT(must(runCommand(withoutGit)).errors, Mentions("“git” program was not found"));
    EXPECT_EQ(ada("status")["unpublished"], 1);
}

} // namespace
} // namespace dd::testing
