#include "core/team.h"
#include "service/agents/holding.h"
#include "service/agents/next.h"
#include "service/sync/publishing.h"
#include "support/forger.h"
#include "support/running.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QThread>

#include <csignal>

namespace dd::testing {

namespace {

class Runner : public Team
{
protected:
    /// It ignores a request to terminate, and leaves a child in its group and an orphan in a session of its
    /// own.
    static constexpr const char *Stubborn =
        R"sh(trap '' TERM; sleep 999 & a=$!; b=$(setsid sh -c 'sleep 999 >/dev/null 2>&1 & echo $!')
                                                 echo $$ $a $b >"$T/next"; mv "$T/next" "$T/pids"; )sh";
    static constexpr const char *Finishes = R"(deaddrop finish "$DEADDROP_ISSUE" done)";

    QString file(const char *name) const { return readSmallFile(world.path(name)); }
    bool hasStarted() const
    {
        return eventually([&] { return !file("pids").isEmpty(); });
    }
    bool allAreGone() const
    {
        const QStringList pids = file("pids").simplified().split(u' ');
        EXPECT_EQ(pids.size(), 3);
        return eventually([&] {
            return std::ranges::none_of(pids,
                                        [](const QString &pid) { return QFile::exists("/proc/" + pid); });
        });
    }
    QJsonValue seen(const QString &ref) const
    {
        ada.sync();
        return ada.show(ref);
    }
    QJsonValue builder() const
    {
        ada.sync();
        return rowWith(ada("agents"), "name", "builder");
    }
};

TEST_F(Runner, theCommandGetsTheBriefAndItsResultCarriesTimeAndCost)
{
    Running runner(world, agent,
                   R"sh(cat >"$T/brief"; cd /; echo "$DEADDROP_AS $(deaddrop next --json)" >"$T/next"
                      deaddrop finish "$DEADDROP_ISSUE" done --met 1 --note Done
                      deaddrop next --json >"$T/more"
                      echo '{"total_cost_usd":0.25,"usage":{"input_tokens":900,"output_tokens":100},"type":"result"}')sh",
                   {"--once"});
    ASSERT_TRUE(eventually([&] { return runner.output().contains("Waiting for work"); }));
    const QString ref =
        ada("issue new",
            {{"title", "Add \"it\""}, {"body", "Line one\nLine two"}, {"criterion", "It answers"}})["ref"]
            .toString();
    const QString second = order("Second");
    ASSERT_EQ(runner.status(), 0) << runner.output().toStdString();

    EXPECT_THAT(file("brief"), ::testing::AllOf(Mentions("# Order " + ref + ": Add \"it\""),
                                                Mentions("Line one\nLine two"), Mentions("1. It answers")));
    EXPECT_THAT(file("next"), ::testing::AllOf(Mentions("builder {"), Mentions(ref)));
    EXPECT_EQ(file("more").trimmed(), R"({"order":null})") << "Only the runner takes further orders.";
    EXPECT_EQ(seen(ref)["progress"]["state"], "done");
    const QJsonValue usage = relayOfKind("result")["orders"][0]["usage"];
    EXPECT_EQ(usage["costUsd"], 0.25);
    EXPECT_EQ(usage["tokens"], 1000);
    EXPECT_GE(usage["seconds"].toInt(), 1);
    EXPECT_EQ(seen(ref)["usage"], usage);
    EXPECT_EQ(nextTitle(other), "Second");

    decide("relay accept", "result");
    EXPECT_TRUE(gk.show(ref)["usage"].isUndefined());
}

TEST_F(Runner, theCommandsArgumentsArriveAsTheyWereTyped)
{
    order("Task");
    const QStringList words{"[a,b]", "", "--json", "-C", "++", "{}", "--", "[ -f x ]", "ü $HOME"};
    const Outcome outcome =
        agent.cli(QStringList{"work", "--once", "--json", "--", "sh", "-c",
                              QString(R"(printf '<%s>' "$@"; )") + Finishes + " >/dev/null", "sh"} +
                  words);
    EXPECT_THAT(outcome.errors, Mentions(u'<' + words.join("><") + u'>'));
    EXPECT_EQ(outcome.output.trimmed(), R"({"failed":0,"taken":1})");
}

TEST_F(Runner, aCommandThatGivesNoResultIsTriedAgainAndThenReportedAsFailed)
{
    const QString flaky = order("Flaky");
    const QString hopeless = order("Hopeless");
    Running runner(world, agent,
                   R"(if grep 'earlier session' >/dev/null && test "$DEADDROP_ISSUE" = )" + flaky +
                       "; then " + Finishes +
                       R"(; else echo "$DEADDROP_ISSUE" >>"$T/starts"; echo s3cret; kill -9 $$; fi)");
    ASSERT_TRUE(eventually([&] { return seen(hopeless)["usage"].isObject(); }))
        << runner.output().toStdString();
    EXPECT_EQ(seen(flaky)["progress"]["state"], "done");
    EXPECT_EQ(seen(flaky)["usage"]["starts"], 2);
    EXPECT_EQ(file("starts").count(hopeless), 3);
    EXPECT_EQ(seen(hopeless)["progress"]["state"], "failed");
    EXPECT_EQ(builder()["state"], "failed");
    EXPECT_THAT(ada.comments(hopeless),
                ElementsAre(::testing::AllOf(Mentions("status 137"), Not(Mentions("s3cret")))));
}

TEST_F(Runner, aCommandThatAlwaysFailsDoesNotSpoilTheWholeBoard)
{
    for (const char *title : {"A", "B", "C", "D"})
        order(title);
    Running runner(world, agent, "exit 1");
    EXPECT_EQ(runner.status(), 1);
    EXPECT_THAT(runner.output(), Mentions("3 orders in a row"));
    EXPECT_EQ(nextTitle(other), "D");
}

TEST_F(Runner, theTimeLimitEndsEverythingThatTheCommandStarted)
{
    const QString ref = order("Task");
    Running runner(world, agent, Stubborn + QString("wait"), {"--once", "--time-limit", "0.03"});
    EXPECT_EQ(runner.status(), 0);
    EXPECT_TRUE(allAreGone());
    EXPECT_EQ(seen(ref)["progress"]["state"], "failed");
    EXPECT_THAT(ada.comments(ref), ElementsAre(Mentions("time limit")));
}

TEST_F(Runner, aCommandThatEndsLeavesNothingRunning)
{
    order("Task");
    EXPECT_EQ(Running(world, agent, QString(Stubborn) + Finishes, {"--once"}).status(), 0);
    EXPECT_TRUE(allAreGone());
}

TEST_F(Runner, aCrashLeavesNoProcessAndLosesNoOrder)
{
    const QString ref = order("Task");
    Running crashing(world, agent, Stubborn + QString("wait"));
    ASSERT_TRUE(hasStarted());
    const Outcome twin = agent.cli({"work", "--json", "--", "true"});
    EXPECT_THAT(twin.output, Mentions("already-running"));
    crashing.process().kill();
    EXPECT_TRUE(allAreGone());

    SessionOptions later = other.options();
    later.clock = seededClock(1, ada.session()->now() + 31 * 60'000);
    const auto watching = must(Session::open(later));
    must(syncSession(*watching));
    EXPECT_TRUE(hasOrderOnOffer(*watching)) << "If it never comes back, another agent gets the order.";
    EXPECT_EQ(Running(world, agent, Finishes, {"--once"}).status(), 0);
    EXPECT_EQ(seen(ref)["progress"]["state"], "done");
}

TEST_F(Runner, anInterruptOrTheEndOfInputGivesTheOrderBack)
{
    const QString ref = order("Task");
    for (const bool isAttached : {false, true}) {
        QFile::remove(world.path("pids"));
        Running runner(world, agent, Stubborn + QString("wait"),
                       isAttached ? QStringList{"--attached"} : QStringList());
        ASSERT_TRUE(hasStarted());
        isAttached ? runner.process().closeWriteChannel()
                   : (void)::kill(static_cast<pid_t>(runner.process().processId()), SIGINT);
        EXPECT_EQ(runner.status(), 0);
        EXPECT_TRUE(allAreGone());
        EXPECT_TRUE(seen(ref)["holder"].isNull() || seen(ref)["holder"].isUndefined());
        EXPECT_EQ(builder()["state"], "idle");
    }
    EXPECT_EQ(nextTitle(other), "Task");
}

TEST_F(Runner, aStopEndsTheCommandAndReleasesItsOrderUntilTheAgentIsResumed)
{
    const QString ref = order("Task");
    Running runner(world, agent,
                   R"(if test -f "$T/pids"; then )" + QString(Finishes) + "; else " + Stubborn + "wait; fi");
    ASSERT_TRUE(hasStarted());
    EXPECT_THAT(ada("agent stop", {{"name", "builder"}})["released"].toArray(), IsEmpty());
    EXPECT_EQ(ada("agents")[0]["confirmed"], false);
    EXPECT_TRUE(allAreGone());
    ASSERT_TRUE(eventually([&] { return builder()["confirmed"].toBool(); }));
    EXPECT_EQ(builder()["control"], "stopped");
    EXPECT_EQ(builder()["state"], "idle");
    EXPECT_THAT(column(ada("ready"), "ref"), ElementsAre(ref));

    ada("agent resume", {{"all", true}});
    EXPECT_TRUE(eventually([&] { return seen(ref)["progress"]["state"] == "done"; }))
        << runner.output().toStdString();
    EXPECT_EQ(builder()["confirmed"], true);
    EXPECT_THAT(column(ada("relay history"), "kind").mid(0, 2),
                ElementsAre("resumed agent", "stopped agent"));
}

TEST_F(Runner, aPauseLetsTheOrderFinishAndTakesNoMore)
{
    const QString first = order("First");
    order("Second");
    Running runner(world, agent,
                   R"(echo 1 >"$T/pids"; until test -f "$T/go"; do sleep 0.1; done; )" + QString(Finishes));
    ASSERT_TRUE(hasStarted());
    ada("agent pause", {{"name", "builder"}});
    ASSERT_TRUE(eventually([&] { return builder()["confirmed"].toBool(); }));
    writeFile(world.path("go"), "");
    ASSERT_TRUE(eventually([&] { return runner.output().contains("Paused by a person"); }));
    EXPECT_EQ(seen(first)["progress"]["state"], "done");
    EXPECT_EQ(nextTitle(other), "Second");
}

TEST_F(Runner, aHaltBindsAnAgentWithNoRunnerTooAndOnlyAPersonCanGiveOrLiftIt)
{
    const QString first = order("First");
    const QString second = order("Second");
    EXPECT_EQ(nextTitle(agent), "First");
    EXPECT_EQ(agent.outcome("agent stop", {{"name", "tester"}}), "not-allowed");
    EXPECT_EQ(ada.outcome("agent stop"), "usage");
    EXPECT_EQ(ada.outcome("agent stop", {{"name", "Ada"}}), "unknown-member");

    ada("agent pause", {{"all", true}});
    EXPECT_EQ(nextTitle(agent), "First");
    EXPECT_THAT(other("next")["warning"].toString(), Mentions("Ada has paused this agent"));
    EXPECT_EQ(other.outcome("issue claim", {{"ref", second}}), "paused");
    EXPECT_EQ(ada("agent stop", {{"name", "builder"}})["released"], QJsonArray{first});
    EXPECT_EQ(nextTitle(agent), "");

    Forger forger(agent);
    const Pusher pusher = world.pusher();
    pusher.append("deaddrop/forged.jsonl",
                  forger.sign(RecordKind::Control, JsonWriter().text("state", "resume")));
    pusher.push();
    EXPECT_EQ(nextTitle(agent), "");
    ada("agent resume", {{"name", "tester"}});
    EXPECT_EQ(nextTitle(other), "First");
    EXPECT_EQ(nextTitle(agent), "");
}

TEST_F(Runner, aQuestionFreesTheRunnerAndTheAnswerBringsTheOrderBack)
{
    const QString ref = order("Task");
    Running runner(world, agent,
                   "if grep Blue >/dev/null; then " + QString(Finishes) +
                       R"(; else deaddrop ask "$DEADDROP_ISSUE" 'Which colour?'; fi)");
    ASSERT_TRUE(eventually([&] { return builder()["state"] == "waiting"; }));
    ASSERT_TRUE(eventually([&] { return runner.output().contains("waits for a person's answer"); }));
    decide("relay answer", "question", {{"text", "Blue"}});
    EXPECT_TRUE(eventually([&] { return seen(ref)["progress"]["state"] == "done"; }))
        << runner.output().toStdString();
}

TEST_F(Runner, anOrderThatAVanishedSandboxAskedAboutGoesToAnotherOnceItIsAnswered)
{
    const QString ref = order("Task");
    ASSERT_EQ(Running(world, agent, R"(deaddrop ask "$DEADDROP_ISSUE" 'Which colour?')", {"--once"}).status(),
              0);
    EXPECT_EQ(nextTitle(other), "");
    ada.sync();
    decide("relay answer", "question", {{"text", "Blue"}});
    EXPECT_THAT(compactJson(other("next")), Mentions("Blue"));
    work(other, ref);
    other.sync();
    EXPECT_EQ(builder()["state"], "idle") << "The result is not its own.";
}

TEST_F(Runner, aFloodOfOutputThatNobodyReadsDelaysNeitherAStopNorAnInterrupt)
{
    order("Task");
    // Its pipe is read only when the test asks for the output.
    Running runner(world, agent, Stubborn + QString("yes & yes {} & yes >&2"));
    ASSERT_TRUE(hasStarted());
    ada("agent stop", {{"name", "builder"}});
    EXPECT_TRUE(allAreGone());
    EXPECT_TRUE(eventually([&] { return builder()["confirmed"].toBool(); }));
    runner.process().terminate();
    const QString state = QStringLiteral("/proc/%1/exe").arg(runner.process().processId());
    EXPECT_TRUE(eventually([&] { return !QFile::exists(state); }));
}

TEST_F(Runner, closingTheOrderEndsTheWorkOnIt)
{
    const QString ref = order("Task");
    Running runner(world, agent, Stubborn + QString("wait"), {"--once"});
    ASSERT_TRUE(hasStarted());
    ada("issue close", {{"ref", ref}});
    ada.sync();
    EXPECT_EQ(runner.status(), 0);
    EXPECT_TRUE(allAreGone());
    EXPECT_THAT(runner.output(), Mentions("closed or taken away"));
}

TEST_F(Runner, aSilentCommandsLeaseIsKeptAlive)
{
    const QString ref = order("Task");
    const std::string id = ada.show(ref)["id"].toString().toStdString();
    const std::int64_t start = ada.session()->now();
    const auto at = [&](const User &user, int minutes) {
        SessionOptions options = user.options();
        options.isUnderRunner = true;
        options.clock = seededClock(static_cast<unsigned>(minutes), start + std::int64_t(minutes) * 60'000);
        return must(Session::open(options));
    };
    must(invoke(*at(agent, 0), "next"));
    must(keepLeaseAlive(*at(agent, 5), id));
    EXPECT_EQ(agent("status")["unpublished"], 0);
    must(keepLeaseAlive(*at(agent, 20), id));
    agent.sync();
    other.sync();
    EXPECT_FALSE(hasOrderOnOffer(*at(other, 45)));
    EXPECT_TRUE(hasOrderOnOffer(*at(other, 55)));
}

TEST_F(Runner, aGatekeepersCommandReadsOnlyWhatWasApprovedAndLosesNoArrival)
{
    const QString ref = task("Read @/etc/passwd");
    report(ref, "Not approved");
    const QString reads = R"(cat >"$T/next"; mv "$T/next" "$T/read"; )";
    {
        Running crashing(world, gk, reads + Stubborn + "wait");
        ASSERT_TRUE(hasStarted());
        crashing.process().kill();
        EXPECT_TRUE(allAreGone());
    }
    QFile::remove(world.path("read"));
    const QByteArray tip = world.tip();
    EXPECT_EQ(Running(world, gk, reads + R"(deaddrop issue new Drafted)", {"--once"}).status(), 0);
    EXPECT_THAT(file("read"), ::testing::AllOf(Mentions(R"(Read \u0040/etc/passwd)"), Not(Mentions("@")),
                                               Not(Mentions("Not approved"))));
    EXPECT_THAT(column(ada("relay list"), "direction"), Contains("out"));
    EXPECT_EQ(world.tip(), tip);

    ada("agent stop", {{"all", true}});
    Running again(world, gk, reads, {"--once"});
    ASSERT_TRUE(eventually([&] { return again.output().contains("Stopped by a person"); }));
    ada.decide("relay approve", "Not approved");
    ada("agent resume", {{"name", "gk"}});
    EXPECT_EQ(again.status(), 0);
    EXPECT_THAT(file("read"), ::testing::AllOf(Mentions("Not approved"), Not(Mentions("add.issue\""))));
}

TEST_F(Runner, anAuditorIsStartedForEachNewRelay)
{
    const User auditor = world.enrol(ada, "checker", "auditor");
    Running runner(world, auditor,
                   R"sh(deaddrop audit verdict $(sed -n 's/.*"id":"\([0-9a-f]*\)".*/\1/p') flag)sh",
                   {"--once"});
    report(task(), "Look at this");
    EXPECT_EQ(runner.status(), 0) << runner.output().toStdString();
    ada.sync();
    EXPECT_THAT(column(ada.relay("Look at this")["verdicts"], "verdict"), ElementsAre("flag"));
}

TEST_F(Runner, slipsAreRefusedBeforeAnyOrderIsTaken)
{
    order("Task");
    const auto codeOf = [](const User &user, const QStringList &words) {
        return parseJsonObject(viewOf(user.cli(QStringList{"work", "--json"} + words).output))["error"]
            .toObject()["code"]
            .toString();
    };
    EXPECT_EQ(codeOf(agent, {}), "usage");
    EXPECT_EQ(codeOf(agent, {"--", "no-such-client"}), "no-program");
    EXPECT_EQ(codeOf(agent, {"--", "./missing"}), "no-program");
    for (const char *limit : {"soon", "-1", "nan"})
        EXPECT_EQ(codeOf(agent, {"--time-limit", limit, "--", "true"}), "usage") << limit;
    EXPECT_EQ(codeOf(ada, {"--", "true"}), "not-allowed");
    EXPECT_EQ(nextTitle(other), "Task");
}

} // namespace

} // namespace dd::testing
