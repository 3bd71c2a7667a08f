#include "core/testing.h"
#include "service/gate/relaysnapshot.h"
#include "store/postbox.h"
#include "support/farteam.h"

#include <QDir>
#include <QJsonArray>

namespace dd::testing {

namespace {

class Approvals : public ::testing::Test, protected FarTeam
{
protected:
    /// The gatekeeper files an order, and both people have it.
    QString deliver(const QString &title) const
    {
        QString ref = gk.file(title);
        syncAll();
        return ref;
    }

    QStringList draftPlan() const
    {
        const QJsonArray orders{QJsonObject{{"title", "Design it"}, {"tag", "launch"}, {"priority", "high"}},
                                QJsonObject{{"title", "Build it"}, {"after", 1}, {"criterion", "It builds"}},
                                QJsonObject{{"title", "Gild it"}, {"after", 2}}};
        QStringList refs = column(gk("plan new", {{"orders", orders}, {"goal", "Launch"}})["orders"], "ref");
        syncAll();
        return refs;
    }

    QStringList outcomes() const { return column(gk("outbox"), "state"); }
    static QJsonArray told(const User &gatekeeper)
    {
        return gatekeeper("wait", {{"timeout", 0}})["arrived"].toArray();
    }
    static QString warningOf(const QJsonValue &reply) { return reply["warning"].toString(); }
    static QString alarmsOf(const User &user)
    {
        return column(user("status")["alarms"], "message").join(u' ');
    }
    static QString refusal(const User &user, const QString &remote)
    {
        const Reply reply = user.attempt("approvals set", {{"address", remote}});
        return reply ? "accepted" : reply.error().text();
    }
};

TEST_F(Approvals, aPlanIsRewordedCutAndLetRunFromAnotherMachine)
{
    const QStringList refs = draftPlan();
    const QJsonValue plan = kim.relay("Design it");
    const QString edit = rowWith(plan["changes"], "text", "Design it")["key"].toString() + "=Sketch it";
    kim.decide("relay approve", "Design it",
               {{"edit", QJsonArray{edit}}, {"drop", QJsonArray{refs[2]}}, {"run", true}});
    syncAll();
    EXPECT_THAT(draftsFor(ada), IsEmpty());
    EXPECT_THAT(gk.titles(), UnorderedElementsAre("Sketch it", "Build it"));
    EXPECT_THAT(column(told(gk), "kind"), UnorderedElementsAre("draft edited", "draft rejected"));
    EXPECT_FALSE(everyObject().contains("Gild"));

    EXPECT_EQ(builder("next")["order"]["title"], "Sketch it");
    builder("finish", {{"ref", refs[0]}, {"result", "done"}});
    host.sync();
    EXPECT_EQ(gk.show(refs[0])["progress"]["state"], "done");
}

TEST_F(Approvals, aRejectionReturnsWithItsReason)
{
    deliver("Drop the table");
    kim.decide("relay reject", "Drop the table", {{"reason", "Not on a Friday"}});
    host.sync();
    const QJsonArray arrived = told(gk);
    ASSERT_THAT(column(arrived, "text"), ElementsAre("Not on a Friday"));
    EXPECT_EQ(arrived.first()["author"], "kim");
    ada.sync();
    EXPECT_THAT(draftsFor(ada), IsEmpty());
    EXPECT_EQ(rowWith(ada("relay history"), "kind", "held back")["reason"], "Not on a Friday");
    EXPECT_THAT(envelopes().keys(), UnorderedElementsAre(envelopeNameOf(kim), envelopeNameOf(gk)));
    EXPECT_FALSE(everyObject().contains("Friday"));
}

TEST_F(Approvals, theGatekeeperIsToldOfARejectionOnceItsReasonHasCome)
{
    deliver("Drop the table");
    QDir().rename(approvals, approvals + ".away");
    EXPECT_THAT(warningOf(kim.decide("relay reject", "Drop the table", {{"reason", "Not today"}})),
                Mentions("approvals remote failed"));
    host.sync();
    EXPECT_THAT(outcomes(), ElementsAre("rejected"));
    EXPECT_THAT(told(gk), IsEmpty());
    QDir().rename(approvals + ".away", approvals);
    kim.sync();
    host.sync();
    EXPECT_THAT(column(told(gk), "text"), ElementsAre("Not today"));
}

TEST_F(Approvals, theHostsSecretsStopADraftOnTheApproversMachineToo)
{
    host("secret add", {{"name", "db"}, {"value", "correct-horse-battery"}});
    host("secret add", {{"name", "unused"}, {"value", "another-secret-altogether"}});
    deliver("Use correct horse battery");
    const QJsonArray id{kim.relay("horse")["id"]};
    EXPECT_EQ(kim.outcome("relay approve", {{"id", id}}), "holds-secret");
    EXPECT_EQ(kim.outcome("relay approve", {{"id", id}, {"text", "Try CorrectHorseBattery"}}),
              "holds-secret");
    EXPECT_FALSE(readSmallFile(kim.storeFolder() + "/journal").contains("unused"));
    EXPECT_EQ(kim.outcome("relay approve", {{"id", id}, {"text", "Ask for access"}}), "ok");
}

TEST_F(Approvals, anApproverLearnsThatAnAlarmOnTheHostEndedAPlanAndCanLetItRunAgain)
{
    const QString ref = deliver("Build it");
    must(host.session()->addNote("private/alarms", {{"id", "0123456789ab"}, {"kind", "project-id"}}));
    kim.decide("relay approve", "Build it", {{"run", true}});
    syncAll();
    builder("next");
    builder("finish", {{"ref", ref}, {"result", "failed"}});
    syncAll();
    EXPECT_TRUE(gk.show(ref)["progress"].isUndefined());
    EXPECT_THAT(QString(compactJson(kim("relay list"))), Mentions("changed the project's id"));

    const QString second = deliver("Test it");
    kim.decide("relay approve", "Test it", {{"run", true}});
    builder("next");
    host.sync();
    EXPECT_EQ(gk.show(second)["progress"]["state"], "started");
}

TEST_F(Approvals, aNewApproverGetsWhatWaitsOnceTheHostKnowsThem)
{
    deliver("Waiting already");
    const User lee = addApprover("lee");
    EXPECT_THAT(warningOf(lee.sync()), Mentions("not addressed to you yet"));
    host.sync();
    EXPECT_EQ(warningOf(lee.sync()), "");
    EXPECT_THAT(draftsFor(lee), ElementsAre(Mentions("Waiting already")));
}

TEST_F(Approvals, aLockedKeyIsAskedForOnlyWhenDraftsHaveCome)
{
    kim("key passphrase", {{"passphrase", "open sesame"}});
    EXPECT_EQ(warningOf(kim.sync()), "");
    gk.file("Behind the lock");
    host.sync();
    EXPECT_THAT(warningOf(kim.sync()), Mentions("needs your passphrase"));
    SessionOptions options = kim.options();
    options.askPassphrase = [](const QString &) { return "open sesame"; };
    must(invoke(*must(Session::open(options)), "sync", {}));
    EXPECT_EQ(warningOf(kim.sync()), "");
    EXPECT_THAT(draftsFor(kim), ElementsAre(Mentions("Behind the lock")));
}

TEST_F(Approvals, turningItOffKeepsNewDraftsOnTheHostAndOldOnesDecidable)
{
    deliver("Sent");
    host("approvals off");
    gk.file("Kept");
    syncAll();
    EXPECT_THAT(draftsFor(kim), ElementsAre(Mentions("Sent")));
    kim.decide("relay reject", "Sent");
    host.sync();
    EXPECT_THAT(outcomes(), UnorderedElementsAre("rejected", "awaiting approval"));
    EXPECT_TRUE(host("status")["approvals"].isUndefined());
}

TEST_F(Approvals, noPlaceThatASandboxReachesCanBeTheRemote)
{
    EXPECT_THAT(refusal(ada, world.remote()), Mentions("is the workflow repository"));
    EXPECT_THAT(refusal(ada, "file://" + world.remote() + "/"), Mentions("is the workflow repository"));
    EXPECT_THAT(refusal(ada, ada.clone), Mentions("is the workflow repository"));
    EXPECT_THAT(refusal(ada, builder.clone), Mentions("is a workflow repository"));
    git({}, {"clone", "--quiet", "--mirror", world.remote(), world.path("mirror.git")});
    EXPECT_THAT(refusal(ada, world.path("mirror.git")), Mentions("is a workflow repository"));

    const QJsonObject kit{{"name", "scout"},
                          {"url", "https://git.example.org/w.git"},
                          {"read", QJsonArray{"https://git.example.org/team/api.git"}}};
    ada("sandbox", kit);
    for (const char *spelling : {"https://git.example.org/team/api", "git@git.example.org:Team/api.git",
                                 "ssh://git@git.example.org:2222/team/api.git"})
        EXPECT_THAT(refusal(ada, spelling), Mentions("The kit of scout"));
    EXPECT_EQ(ada("status")["approvals"]["remote"], QDir::toNativeSeparators(approvals));
}

TEST_F(Approvals, onlyWhoeverUsesTheMachineChoosesItAndAgentsAreNeverToldIt)
{
    for (const User &user : {gk, builder, ada.as("builder")})
        EXPECT_EQ(user.outcome("approvals set", {{"address", approvals}}), "not-allowed");
    EXPECT_EQ(gk.outcome("approvals off"), "not-allowed");
    EXPECT_THAT(ada("invite")["invitation"].toString(), Not(Mentions("approvals.git")));
    const User agent = world.machine("scout");
    agent("join", {{"root", ada("invite")["forApprovers"]}});
    EXPECT_FALSE(QFile::exists(agent.storeFolder() + "/approvals.json"));
    EXPECT_FALSE(everyObject().contains("approvals.git"));
}

TEST_F(Approvals, oneThatCannotBeReachedSaysSoAndLosesNothing)
{
    EXPECT_EQ(ada.outcome("approvals set", {{"address", world.path("typo.git")}}), "unreachable");
    QDir().rename(approvals, approvals + ".away");
    gk.file("Patient");
    EXPECT_THAT(warningOf(host.sync()), Mentions("No draft or rejection is lost"));
    EXPECT_THAT(host("status")["approvals"]["problem"].toString(), Mentions("Could not reach"));
    EXPECT_EQ(rowWith(host("doctor")["checks"], "name", "approvals")["state"], "warning");
    QDir().rename(approvals + ".away", approvals);
    QDir(host.storeFolder() + "/cache").removeRecursively();
    syncAll();
    EXPECT_THAT(draftsFor(kim), ElementsAre(Mentions("Patient")));
}

TEST_F(Approvals, aBadEnvelopeIsNamedAndItsMachinePutsTheRightOneBack)
{
    deliver("First");
    const QString name = envelopeNameOf(gk);
    const QByteArray older = envelopes()[name];
    deliver("Second");
    const std::vector<std::pair<QMap<QString, QByteArray>, const char *>> attacks{
        {{{name, older.chopped(1)}}, "corrupt or forged"},
        {{{name, ""}}, "corrupt or forged"},
        {{{name, QByteArray(LargestEnvelope + 1, 'x')}}, "over 8 MiB"},
        {{{name, older}}, "an older envelope of gk"},
        {{{"README", "Hello"}}, "no member's envelope"}};
    for (const auto &[files, message] : attacks) {
        forceEnvelopes(files);
        EXPECT_THAT(warningOf(kim.sync()), Mentions(message));
        EXPECT_EQ(draftsFor(kim).size(), 2);
        EXPECT_THAT(warningOf(host.sync()), Mentions("was rewritten"));
        EXPECT_THAT(warningOf(kim.sync()), Not(Mentions("envelope of gk")));
    }
}

TEST_F(Approvals, anApprovalThatComesSecondIsTakenBackAndLaterWorkMovesToTheFirst)
{
    const QStringList refs = draftPlan();
    offline([&] {
        ada.decide("relay approve", "Design it", {{"run", true}});
        kim.decide("relay approve", "Design it", {{"run", true}});
        kim.comment(refs[1], "Mind the gap");
    });
    ada.sync();
    EXPECT_THAT(warningOf(kim.sync()),
                Mentions("Ada had approved the draft on " + refs[0] + " already, so it went out once"));
    syncAll();
    for (const User &user : {ada, kim, gk}) {
        EXPECT_THAT(user.titles(), UnorderedElementsAre("Design it", "Build it", "Gild it"));
        EXPECT_THAT(user.comments(refs[1]), ElementsAre("Mind the gap"));
    }
    for (const User &user : {ada, kim, host}) {
        EXPECT_THAT(user.alarms(), IsEmpty());
        EXPECT_EQ(user("verify")["ok"], true);
        EXPECT_EQ(user("status")["pending"], 0);
    }
}

TEST_F(Approvals, whoeverLosesTheirWordingOrTheirLeaveToRunIsTold)
{
    deliver("Ship it");
    offline([&] {
        ada.decide("relay approve", "Ship it");
        kim.decide("relay approve", "Ship it", {{"text", "Ship it slowly"}, {"run", true}});
    });
    syncAll();
    EXPECT_THAT(alarmsOf(kim), Mentions("Their version went out, and yours did not"));
    EXPECT_THAT(alarmsOf(kim), Mentions("do not run by themselves"));
    EXPECT_FALSE(everyObject().contains("slowly"));
}

TEST_F(Approvals, whatRestedOnAnApprovalThatARejectionOvertookGoesWithItOrWaitsAgain)
{
    const QString ref = deliver("Leak it");
    const QString other = deliver("Unrelated");
    offline([&] {
        kim.decide("relay approve", "Leak it", {{"run", true}});
        kim.comment(ref, "About the leak");
        kim.decide("relay approve", "Unrelated");
    });
    ada.decide("relay reject", "Leak it");
    EXPECT_THAT(warningOf(kim.sync()), Mentions("of yours rested on that"));
    syncAll();
    EXPECT_THAT(gk.titles(), ElementsAre("Unrelated"));
    for (const QString &word : {QString("Leak it"), QString("the leak"), ref, QString("mandate")})
        EXPECT_FALSE(everyObject().contains(word.toUtf8())) << word.toStdString();
    EXPECT_EQ(ada("verify")["ok"], true);
}

TEST_F(Approvals, aSecretThatWasEditedOutStillStopsTheRelayAsItWasListed)
{
    host("secret add", {{"name", "db"}, {"value", "correct-horse-battery"}});
    const QString ref = deliver("Use correct horse battery");
    const QJsonArray stale{kim.relay("horse")["id"]};
    gk("issue edit", {{"ref", ref}, {"title", "Ask for access"}});
    syncAll();
    EXPECT_EQ(kim.outcome("relay approve", {{"id", stale}}), "holds-secret");
    kim.decide("relay approve", "Ask for access");
    EXPECT_FALSE(everyObject().contains("horse"));
}

TEST_F(Approvals, aLaterApprovalThatNeedsAnErasedOneWaitsAgain)
{
    const User local = ada.as("near");
    ada("member add", {{"name", "near"}, {"role", "gatekeeper"}});
    const QString blocker = local.file("Blocker");
    ada.sync();
    kim.sync();
    told(local);
    offline([&] {
        ada.decide("relay approve", "Blocker");
        local("issue new", {{"title", "Follower"}, {"after", QJsonArray{blocker}}});
        ada.decide("relay approve", "Follower");
    });
    EXPECT_THAT(column(told(local), "kind"), Contains("draft approved"));
    kim.decide("relay reject", "Blocker", {{"reason", "No"}});
    EXPECT_THAT(warningOf(ada.sync()), Mentions("so the draft waits again"));
    EXPECT_THAT(draftsFor(ada), ElementsAre(Mentions("Follower")));
    EXPECT_FALSE(everyObject().contains("Follower"));
    // It had been told that the first was out.
    EXPECT_THAT(column(told(local), "text"), ElementsAre("No"));
}

TEST_F(Approvals, aWithdrawalOfTheApprovalThatCameSecondIsNotLostInSilence)
{
    deliver("Ship it");
    offline([&] {
        kim.decide("relay approve", "Ship it");
        kim("relay withdraw", {{"decision", rowWith(kim("relay history"), "kind", "released")["id"]}});
    });
    ada.decide("relay approve", "Ship it");
    kim.sync();
    EXPECT_THAT(alarmsOf(kim), Mentions("You withdrew your approval"));
}

TEST_F(Approvals, aSecondPersonOnTheMachineDoesNotKeepAnApprovalFromBeingTakenBack)
{
    ada("member add", {{"name", "lee"}, {"role", "approver"}});
    deliver("Ship it");
    offline([&] {
        ada.decide("relay approve", "Ship it");
        ada.as("lee").file("By another person here");
    });
    kim.decide("relay approve", "Ship it");
    syncAll();
    EXPECT_THAT(gk.titles(), UnorderedElementsAre("Ship it", "By another person here"));
    EXPECT_EQ(kim("verify")["ok"], true);
}

TEST_F(Approvals, aSecondReleaseThatARolledBackBranchLetThroughRaisesAnAlarm)
{
    deliver("Ship it");
    const QByteArray before = world.tip();
    ada.decide("relay approve", "Ship it");
    git(world.remote(), {"update-ref", "refs/heads/__epiq_state__", before});
    kim.decide("relay approve", "Ship it");
    syncAll();
    EXPECT_THAT(alarmsOf(kim), Mentions("went out twice"));
}

TEST_F(Approvals, draftsBeyondAnEnvelopesRoomFollowAsOthersAreDecided)
{
    QJsonArray orders;
    for (int i = 0; i < 70; ++i)
        orders << QJsonObject{{"title", "Part"}, {"body", QString(20'000, u'語')}};
    for (int plan = 0; plan < 2; ++plan)
        gk("plan new", {{"orders", orders}});
    host.sync();
    EXPECT_THAT(warningOf(kim.sync()), Mentions("did not fit"));
    const auto session = kim.session();
    const std::string first = RelaySnapshot::of(outboundRelays(*session).at(0)).id();
    kim("relay reject", {{"id", QJsonArray{qs(first)}}});
    host.sync();
    EXPECT_EQ(warningOf(kim.sync()), "");
    EXPECT_EQ(kim("status")["pending"], 1);
}

TEST_F(Approvals, anAddressThatTheHostDoesNotUseIsNamed)
{
    kim.sync();
    EXPECT_TRUE(kim("status")["approvals"]["problem"].isUndefined());
    git({}, {"init", "--quiet", "--bare", world.path("other.git")});
    EXPECT_THAT(kim("approvals set", {{"address", world.path("other.git")}})["problem"].toString(),
                Mentions("The machine of gk has not been seen"));
}

TEST_F(Approvals, aRaceBetweenTwoPeopleEndsNoOtherPlan)
{
    const QString running = deliver("Runs");
    ada.decide("relay approve", "Runs", {{"run", true}});
    deliver("Disputed");
    offline([&] {
        ada.decide("relay approve", "Disputed");
        kim.decide("relay reject", "Disputed");
    });
    syncAll();
    builder("next");
    host.sync();
    EXPECT_EQ(gk.show(running)["progress"]["state"], "started");
}

TEST_F(Approvals, oneHostAndOneRepositoryServeSeveralProjects)
{
    World second;
    const User owner = second.machine();
    owner("init");
    owner("approvals set", {{"address", approvals}});
    const User keeper{host.home, second.machine().clone, "gk"};
    const QString invitation = owner("invite")["forApprovers"].toString();
    EXPECT_NE(keeper.cli({"join", "--root", invitation}).status, 0);
    const Outcome joined = keeper.cli({"join", "--root", invitation, "--role", "gatekeeper", "--json"});
    owner.sync();
    owner("member approve", {{"key", parseJsonObject(viewOf(joined.output))["key"]}, {"role", "gatekeeper"}});
    keeper.as({}).sync();
    keeper.file("For the second");
    keeper.as({}).sync();
    deliver("For the first");
    EXPECT_EQ(warningOf(owner.sync()), "");
    EXPECT_THAT(draftsFor(owner), ElementsAre(Mentions("For the second")));
    EXPECT_THAT(draftsFor(kim), ElementsAre(Mentions("For the first")));
}

TEST_F(Gate, aRestoredBackupThatApprovesOfflineSendsNothingAgain)
{
    gk.file("Only once");
    copyFolder(ada.home, world.path("backup"));
    ada.decide("relay approve", "Only once");
    const User restored{world.path("backup"), ada.clone, {}};
    QDir().rename(world.remote(), world.path("away"));
    restored.decide("relay approve", "Only once");
    QDir().rename(world.path("away"), world.remote());
    restored.sync();
    EXPECT_EQ(world.pusher().lines("events").join().count("Only once"), 1);
    EXPECT_THAT(restored.as("gk").titles(), ElementsAre("Only once"));
}

} // namespace

} // namespace dd::testing
