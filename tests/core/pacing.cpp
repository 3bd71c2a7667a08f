#include "core/team.h"
#include "service/sync/publishing.h"
#include "support/httpserver.h"

#include <QThread>

namespace dd::testing {

namespace {

/// An agent whose Git host counts its fetches and pushes.
class Pacing : public Team
{
protected:
    Pacing()
    {
        world.serveAt(server.url("remote.git"));
        hosted = world.enrol(ada, "hosted");
        hosted.sync();
        fetches = pushes = 0;
    }

    /// Asks for a sync again and again, as a background does, for longer than a burst of writes is held.
    Result<SyncReport> keepAsking(Pace pace) const
    {
        const auto session = hosted.session();
        Result<SyncReport> last;
        for (int i = 0; i < 6; ++i) {
            QThread::msleep(220);
            last = syncSession(*session, {}, pace);
        }
        return last;
    }

    /// Makes it so that the last sync ended that long ago, and says how long the host was to be left alone.
    qint64 age(qint64 milliseconds) const
    {
        const QString file = hosted.storeFolder() + "/cache/traffic.json";
        QJsonObject traffic = readJsonFile(file);
        for (const char *key : {"ended", "pushed"})
            traffic[key] = traffic[key].toInteger() - milliseconds;
        must(writePrivateFile(file, compactJson(traffic)));
        return traffic["backOff"].toInteger();
    }

    std::atomic<int> fetches = 0, pushes = 0;
    std::atomic<const char *> refusal = nullptr;
    HttpServer server{[this](const HttpRequest &request) {
        fetches += request.target.endsWith("service=git-upload-pack") ? 1 : 0;
        pushes += request.target.endsWith("service=git-receive-pack") ? 1 : 0;
        return refusal ? httpResponse(refusal.load()) : serveGit(world.path(""), request);
    }};
    User hosted;
};

TEST_F(Pacing, anIdleAgentFetchesEveryTenSeconds)
{
    age(5'000);
    must(keepAsking(Pace::Sparing));
    EXPECT_EQ(fetches, 0);
    age(5'000);
    must(keepAsking(Pace::Sparing));
    EXPECT_EQ(fetches, 1);
    EXPECT_EQ(pushes, 0);
}

TEST_F(Pacing, aSyncStraightAfterAnotherPushesWithoutFetchingUnlessTheTipHasMoved)
{
    const auto syncAtOnce = [&] {
        // However slow this machine is, the last sync has only just ended.
        QJsonObject traffic = readJsonFile(hosted.storeFolder() + "/cache/traffic.json");
        const auto session = hosted.session();
        traffic["ended"] = QDateTime::currentMSecsSinceEpoch();
        must(writePrivateFile(session->store().cacheFolder() + "/traffic.json", compactJson(traffic)));
        return must(invoke(*session, "sync", {}));
    };
    hosted.file("First");
    EXPECT_GT(syncAtOnce()["published"].toInt(), 0);
    EXPECT_EQ(std::pair(fetches.load(), pushes.load()), std::pair(0, 1));

    const Pusher pusher = world.pusher();
    pusher.append("events/other.jsonl", eventLine("create.tag", R"({"id":"t","name":"t"})", edgeOf(hosted)));
    pusher.push();
    hosted.file("Second");
    const QJsonValue synced = syncAtOnce();
    EXPECT_EQ(synced["received"], 1);
    EXPECT_EQ(synced["published"], 1);
}

TEST_F(Pacing, aLoopOfShortWaitsKeepsToTheAllowance)
{
    for (int i = 0; i < 6; ++i)
        hosted.sync();
    hosted("next", {{"wait", 1}});
    hosted("wait", {{"timeout", 1}});
    EXPECT_EQ(fetches, 6);

    hosted.file("No longer idle");
    hosted.sync();
    const int before = fetches;
    hosted("next", {{"wait", 1}});
    EXPECT_EQ(fetches, before + 1);
}

TEST_F(Pacing, writesWaitHalfAMinuteForTheirPushAndAQuestionDoesNot)
{
    const QString ref = order("Task");
    hosted.sync();
    age(60'000);
    hosted.comment(ref, "One");
    must(keepAsking(Pace::Sparing));
    EXPECT_EQ(pushes, 1);

    hosted.comment(ref, "Two");
    age(20'000);
    fetches = 0;
    must(keepAsking(Pace::Sparing));
    EXPECT_EQ(pushes, 1);
    EXPECT_EQ(fetches, 1) << "It still hears of a stop.";

    hosted("ask", {{"ref", ref}, {"text", "Which?"}});
    must(keepAsking(Pace::Sparing));
    EXPECT_EQ(pushes, 2);
    hosted.comment(ref, "Three");
    age(11'000);
    must(keepAsking(Pace::Sparing));
    EXPECT_EQ(pushes, 3);
    ada.sync();
    EXPECT_THAT(ada.comments(ref), ElementsAre("One", "Two", "Which?", "Three"));
}

TEST_F(Pacing, aHostThatIsBusyOrBrokenIsLeftAloneForLongerAndLonger)
{
    for (const char *status : {"429 Too Many Requests", "503 Service Unavailable"}) {
        refusal = status;
        fetches = 0;
        age(600'000);
        EXPECT_EQ(keepAsking(Pace::Sparing).error().kind(), Failure::Unreachable);
        EXPECT_FALSE(keepAsking(Pace::UnlessBackingOff));
        EXPECT_EQ(hosted.outcome("next", {{"wait", 1}}), *status == '4' ? "rate-limited" : "server-error");
        EXPECT_EQ(fetches, 1) << status;

        const qint64 first = age(600'000);
        EXPECT_GE(first, 20'000);
        EXPECT_FALSE(keepAsking(Pace::Steady));
        EXPECT_EQ(fetches, 2);
        EXPECT_GE(age(0), 2 * first);

        refusal = nullptr;
        EXPECT_EQ(hosted.outcome("sync"), "ok") << "Whoever asks for a sync gets one.";
        EXPECT_EQ(age(0), 0);
    }
}

TEST_F(Pacing, aBackgroundSyncLetsNoCredentialHelperOpenAWindow)
{
    const HttpServer guarded([](const HttpRequest &) {
        return httpResponse("401 Unauthorized", "WWW-Authenticate: Basic realm=\"x\"\r\n");
    });
    git(hosted.clone, {"remote", "set-url", "origin", guarded.url("remote.git")});
    (void)hosted.as({}).attempt("sync", {{"accept-remote", true}});
    git({}, {"config", "--file", world.path("gitconfig"), "credential.helper",
             "!f() { echo \"$GCM_INTERACTIVE $(git config credential.interactive)\" >" + world.path("asked") +
                 "; }; f"});
    const auto helperIsTold = [&](const QStringList &words) {
        QFile::remove(world.path("asked"));
        Command command = hosted.command({});
        command.environment.insert("GIT_CONFIG_GLOBAL", world.path("gitconfig"));
        command.arguments = QStringList{"-c", "until test -s \"$0\"; do sleep 0.05; done | \"$@\"",
                                        world.path("asked"), command.program} +
                            command.arguments + words;
        command.program = "sh";
        must(runCommand(command));
        return readSmallFile(world.path("asked")).trimmed();
    };
    EXPECT_EQ(helperIsTold({"mcp"}), "never false");
    EXPECT_EQ(helperIsTold({"sync"}), "");
}

} // namespace

} // namespace dd::testing
