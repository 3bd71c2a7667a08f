#include "core/testing.h"
#include "support/forger.h"

namespace dd::testing {
namespace {

using Tamper = Gate;

TEST_F(Tamper, aForcedPushRaisesAnAlarmNamingWhatWentAndIsPutBackInANewCommit)
{
    const QByteArray before = world.tip();
    task("Inconvenient");
    git(world.remote(), {"update-ref", "refs/heads/__epiq_state__", before});
    const QJsonValue report = ada.sync();
    EXPECT_EQ(report["restored"], 1);
    EXPECT_THAT(report["alarms"][0]["message"].toString(), Mentions("Inconvenient"));
    EXPECT_EQ(git(world.remote(), {"rev-parse", "__epiq_state__^"}), before);
    EXPECT_THAT(world.machine().titles(), ElementsAre("Inconvenient"));
    EXPECT_EQ(ada("verify")["ok"], true);

    ada("alarm dismiss", {{"id", QJsonArray{report["alarms"][0]["id"]}}});
    EXPECT_THAT(ada.alarms(), IsEmpty());
}

TEST_F(Tamper, aDeletedBranchIsPutBackByAnyMachineThatHadIt)
{
    task("Survivor");
    git(world.remote(), {"update-ref", "-d", "refs/heads/__epiq_state__"});
    EXPECT_THAT(column(agent.sync()["alarms"], "kind"), ElementsAre("deleted-branch"));
    const User fresh = world.machine("reader");
    fresh("join", {{"root", ada("status")["root"]}});
    EXPECT_THAT(column(fresh("issue list"), "trust"), ElementsAre("person"));
    EXPECT_EQ(fresh("status")["project"], ada("status")["project"]);
}

TEST_F(Tamper, anEditedLineLosesToTheSealedOneAndVerifyNoticesItOnANewMachine)
{
    task("Pay 10");
    const Pusher pusher = world.pusher();
    const QString log = QDir(pusher.path("events")).entryInfoList({"*ada*"}).at(0).filePath();
    writeFile(log, readSmallFile(log).replace("Pay 10", "Pay 99"));
    pusher.push();
    EXPECT_THAT(column(world.machine("reader")("verify")["faults"], "kind"), Contains("missing-line"));

    EXPECT_THAT(column(ada.sync()["alarms"], "kind"), UnorderedElementsAre("lost-lines", "id-collision"));
    EXPECT_THAT(ada.titles(), ElementsAre("Pay 10"));
    ada("quarantine add", {{"line", rowWith(ada("status")["alarms"], "kind", "id-collision")["lines"]}});
    EXPECT_EQ(ada("verify")["ok"], true);
}

TEST_F(Tamper, reusedIdsAndASecondRootLoseToMoreTrustedLines)
{
    const QString ref = task("Genuine");
    const QJsonValue issue = ada.show(ref);
    const QByteArray firstEvent = ada("log")[0]["id"].toString().toUtf8();
    const QByteArrayList lines{eventLine("add.issue",
                                         R"({"id":")" + issue["id"].toString().toUtf8() +
                                             R"(","name":"Forged","rank":"1","parent":")" +
                                             issue["laneId"].toString().toUtf8() + "\"}",
                                         firstEvent, "00000000000000000000000001"),
                               eventLine("init.workspace", R"({"id":"W","name":"Forged","rank":"1"})", "",
                                         "00000000000000000000000000")};
    const Pusher pusher = world.pusher();
    pusher.append("events/x.jsonl", lines.join('\n'));
    pusher.append("deaddrop/x.jsonl", Forger(agent).seal(lines));
    writeFile(pusher.path("project.json"), toByteArray(ProjectFile{"OTHER"}.bytes()));
    pusher.push();
    EXPECT_THAT(column(ada.sync()["alarms"], "kind"),
                UnorderedElementsAre("id-collision", "second-root", "project-id"));
    EXPECT_THAT(ada.titles(), ElementsAre("Genuine"));
    EXPECT_EQ(world.machine()("status")["project"], ada("status")["project"]);
}

TEST_F(Tamper, quarantiningAnAuthorRepairsAVandalisedBoardAndCanBeLifted)
{
    const QString ref = task("Precious");
    report(ref, "Honest work");
    ada.approveAll();
    agent.sync();
    const QString since = isoTime(Clock::system().now());
    agent("issue edit", {{"ref", ref}, {"title", "Defaced"}});
    agent.sync();
    const Pusher pusher = world.pusher();
    const QByteArray backdated =
        eventLine("delete.node", R"({"id":")" + ada.show(ref)["laneId"].toString().toUtf8() + "\"}",
                  edgeOf(agent), "01000000000000000000000000");
    pusher.append("events/x.jsonl", backdated);
    pusher.append("deaddrop/x.jsonl", Forger(agent).seal({backdated}));
    pusher.push();
    ada.sync();
    EXPECT_THAT(ada.titles(), IsEmpty());

    EXPECT_EQ(ada("quarantine add", {{"author", "builder"}, {"since", since}, {"preview", true}})["lines"],
              2);
    EXPECT_THAT(ada.titles(), IsEmpty());
    ada("quarantine add", {{"author", "builder"}, {"since", since}});
    agent.sync();
    EXPECT_THAT(agent.titles(), ElementsAre("Precious"));
    EXPECT_THAT(agent.comments(ref), ElementsAre("Honest work"));
    EXPECT_THAT(compactJson(ada("log")) + compactJson(ada("relay history")), Not(Mentions("Defaced")));
    EXPECT_EQ(ada.outcome("quarantine add", {{"author", "Ada"}}), "too-much");

    ada("quarantine lift", {{"decision", ada("relay history")[0]["id"]}});
    EXPECT_THAT(ada.titles(), IsEmpty());
}

TEST_F(Tamper, anApprovalIsWithdrawnLaterAndTheTraceSaysWhoReleasedWhat)
{
    const QString ref = task();
    report(ref, "A regrettable report");
    EXPECT_THAT(column(ada("exposure trace", {{"text", "REGRET"}})[0]["releases"], "to"),
                ElementsAre("agents"));
    ada.approveAll();
    const QJsonValue approval = ada("relay history")[0];
    EXPECT_EQ(approval["about"], "builder");
    ada("relay withdraw", {{"decision", approval["id"]}, {"reason", "Second thoughts"}});
    EXPECT_THAT(gk.comments(ref), IsEmpty());
    EXPECT_EQ(ada.outcome("relay withdraw", {{"decision", approval["id"]}}), "already-decided");
    EXPECT_THAT(column(ada("relay history", {{"limit", 3}}), "kind"),
                ElementsAre("withdrew", "approved", "enrolled"));

    const QJsonValue trace = ada("exposure trace", {{"text", "regrettable"}})[0];
    EXPECT_EQ(trace["releases"][1],
              QJsonObject({{"to", "gatekeeper"}, {"by", "Ada"}, {"time", approval["time"]}}));
    EXPECT_EQ(trace["excluded"]["by"], "Ada");
}

TEST_F(Tamper, theGuardRefusesForcedPushesDeletionAndLostLinesButNotGrowth)
{
    task("Guarded");
    ASSERT_EQ(ada.cli({"guard", "install", world.remote()}).status, 0);
    const Pusher pusher = world.pusher();
    const auto refusal = [&](const QStringList &arguments) {
        return must(runCommand({.program = "git",
                                .arguments = QStringList{"push", "origin"} + arguments,
                                .folder = pusher.path("..")}))
            .errors;
    };
    const QByteArray tip = world.tip();
    EXPECT_THAT(refusal({"+HEAD^:refs/heads/__epiq_state__"}), Mentions("it is forced"));
    EXPECT_THAT(refusal({":refs/heads/__epiq_state__"}), Mentions("it deletes the branch"));
    pusher.removeLines("Guarded");
    git(pusher.path(".."), {"commit", "--quiet", "--all", "--message", "edit"});
    EXPECT_THAT(refusal({"HEAD:refs/heads/__epiq_state__"}), Mentions("it loses line"));
    EXPECT_EQ(world.tip(), tip);
    EXPECT_THAT(refusal({"HEAD:refs/heads/other"}), Mentions("new branch"));

    pusher.pull();
    pusher.append("events/x.jsonl", eventLine("lock.node", R"({"id":"n"})", "p") + "\njunk");
    pusher.push();
    pusher.removeLines("junk");
    pusher.push();
    EXPECT_NE(world.tip(), tip);

    writeFile(world.remote() + "/hooks/pre-receive", "#!/bin/sh\n");
    EXPECT_THAT(ada.cli({"guard", "install", world.remote()}).errors, Mentions("left alone"));
    EXPECT_THAT(ada.cli({"guard", "install", ada.clone}).errors, Mentions("not a bare"));
}

} // namespace
} // namespace dd::testing
