#include "core/testing.h"
#include "platform/system.h"
#include "support/forger.h"

namespace dd::testing {
namespace {

class Authority : public Gate
{
protected:
    QByteArray commentLine(const QString &ref, const QByteArray &text, const QByteArray &author) const
    {
        return eventLine("add.issue.comment",
                         R"({"id":")" + toByteArray(IdSource(Clock::system()).fresh()) + R"(","issue":")" +
                             ada.show(ref)["id"].toString().toUtf8() + R"(","author":")" + author +
                             R"(","md":")" + text + "\"}",
                         edgeOf(ada));
    }

    void push(const QByteArrayList &events, const QByteArrayList &records, const QString &file = "x.jsonl")
    {
        const Pusher pusher = world.pusher();
        pusher.append("events/" + file, events.join('\n'));
        pusher.append("deaddrop/x.jsonl", records.join('\n'));
        pusher.push();
        ada.sync();
    }

    static QJsonValue keyOf(const User &user) { return user("status")["key"]; }
    QJsonValue roleOf(const QString &name) const { return rowWith(ada("member list"), "name", name)["role"]; }
};

TEST_F(Authority, thePersonsNameFileOrALookAlikeGivesUnverifiedAndReleasesNothing)
{
    const QString ref = task();
    const QByteArray actor = toByteArray(derivedActorId("Ada"));
    push({commentLine(ref, "In her file", actor)}, {}, actor.toLower() + ".ada.jsonl");
    const User lookAlike = world.machine("Аda");
    lookAlike.comment(ref, "Cyrillic A");
    lookAlike.sync();
    const User sameName = world.machine();
    sameName.comment(ref, "Same user.name");
    sameName.sync();
    ada.sync();

    EXPECT_THAT(column(ada.show(ref)["comments"], "trust"),
                ElementsAre("unverified", "unverified", "unverified"));
    EXPECT_THAT(gk.comments(ref), IsEmpty());
    EXPECT_THAT(column(ada.relay("Cyrillic")["findings"], "kind"), Contains("look-alike"));
    ada.decide("relay approve", "In her file");
    EXPECT_THAT(column(gk.show(ref)["comments"], "author"), ElementsAre("unknown", "unknown"));
    EXPECT_THAT(column(gk.show(ref)["comments"], "trust"), ElementsAre("cleared", "cleared"));
}

TEST_F(Authority, aSealNamesTheAuthorWhateverTheLineClaims)
{
    const QString ref = task();
    const QByteArray line = commentLine(ref, "As Ada", toByteArray(derivedActorId("Ada")));
    push({line}, {Forger(agent).seal({line})});
    EXPECT_EQ(ada.show(ref)["comments"][0]["author"], "builder");

    push({}, {Forger(world.enrol(ada, "thief")).seal({line})});
    EXPECT_EQ(ada.show(ref)["comments"][0]["trust"], "unverified");
    EXPECT_THAT(ada.alarms(), ElementsAre("contested-seal"));
}

TEST_F(Authority, badRecordsAreReportedAndGrantNothing)
{
    const QString ref = task();
    const QByteArray line = commentLine(ref, "Let me in", "x");
    Forger gap(ada);
    gap.seal({});
    Forger stranger(world.machine("stranger"));
    stranger.claimAuthority({}, 1);
    QByteArray badSignature = Forger(ada).seal({line});
    badSignature[badSignature.size() - 9] = badSignature[badSignature.size() - 9] == '0' ? '1' : '0';

    Forger newer(ada);
    QByteArray text = newer.seal({line}).replace("\"v\":1", "\"v\":2");
    text.truncate(text.indexOf(",\"sig\""));
    text +=
        R"(,"sig":")" + toByteArray(toHex(newer.key.sign("deaddrop record\n" + text.toStdString()))) + "\"}";

    push({line},
         {badSignature, stranger.sign(RecordKind::Approve, Forger::naming({line})), text, gap.seal({line})});
    EXPECT_THAT(ada.alarms(), UnorderedElementsAre("bad-signature", "unknown-key", "newer-record",
                                                   "broken-chain", "withheld"));
    EXPECT_THAT(gk.comments(ref), IsEmpty());
    EXPECT_EQ(ada.show(ref)["comments"][0]["trust"], "unverified");
    EXPECT_EQ(ada.cli({"verify"}).status, 1);
}

TEST_F(Authority, aGatekeeperWithADamagedOrMissingPinSeesNothing)
{
    const QString ref = task();
    const QString pin = ada.storeFolder() + "/root.json";
    const QJsonValue root = ada("status")["root"];
    const auto running = gk.session();
    writeFile(pin, readSmallFile(pin).replace("\"key\": \"", "\"key\": \"0"));
    EXPECT_EQ(gk.outcome("issue list"), "not-gatekeeper");
    EXPECT_FALSE(invoke(*running, "issue list"));
    QFile::remove(pin);
    const Outcome refused = gk.cli({"issue", "show", ref});
    EXPECT_EQ(refused.status, 3);
    EXPECT_THAT(refused.output + refused.errors, Not(Mentions("Task")));
    EXPECT_THAT(ada.alarms(), ElementsAre("damaged-pin"));
    ada("join", {{"root", root}});
    EXPECT_THAT(gk.titles(), ElementsAre("Task"));

    ada("member revoke", {{"key", "gk"}});
    EXPECT_EQ(gk.outcome("issue list"), "not-gatekeeper");
}

TEST_F(Authority, revocationKeepsThePastAndWinsOverAnythingConcurrent)
{
    const User bea = world.enrol(ada, "bea", "approver");
    const QString ref = task();
    bea.sync();
    bea.comment(ref, "Before");
    bea.sync();
    ada.sync();
    bea.comment(ref, "Concurrent");
    ada("member revoke", {{"key", keyOf(bea)}});
    bea.sync();
    ada.sync();
    EXPECT_THAT(gk.comments(ref), ElementsAre("Before"));
    EXPECT_THAT(column(ada.show(ref)["comments"], "trust"), ElementsAre("person"));
    EXPECT_EQ(bea.outcome("relay approve", {{"id", QJsonArray{"12345678"}}}), "not-allowed");
    EXPECT_EQ(ada.outcome("member approve", {{"key", keyOf(bea)}, {"role", "approver"}}), "revoked");
}

TEST_F(Authority, onlyTheRootMakesOrRevokesOwnersAndNoAgentBecomesAPerson)
{
    const User owen = world.enrol(ada, "owen", "owner");
    const User olga = world.enrol(ada, "olga", "owner");
    const User bea = world.enrol(owen, "bea", "approver");
    EXPECT_EQ(owen.outcome("member revoke", {{"key", keyOf(olga)}}), "not-allowed");
    EXPECT_EQ(owen.outcome("member approve", {{"key", keyOf(bea)}, {"role", "owner"}}), "not-allowed");
    EXPECT_EQ(bea.outcome("member revoke", {{"key", keyOf(agent)}}), "not-allowed");
    EXPECT_EQ(ada.outcome("member approve", {{"key", keyOf(agent)}, {"role", "approver"}}),
              "bad-role-change");
    EXPECT_EQ(ada.outcome("member add", {{"name", "bui1der"}, {"role", "agent"}}), "name-taken");

    // The same, with the client's checks out of the way.
    Forger forger(owen);
    const auto about = [](const User &user) {
        return JsonWriter().text("member", toHex(user.session()->identity().key)).text("name", "x");
    };
    push({}, {forger.sign(RecordKind::Revoke, about(olga)), forger.sign(RecordKind::Revoke, about(ada)),
              forger.sign(RecordKind::Grant, about(bea).text("role", "owner")),
              forger.sign(RecordKind::Grant, about(gk).text("role", "agent"))});
    EXPECT_EQ(roleOf("olga"), "owner");
    EXPECT_EQ(roleOf("Ada"), "owner");
    EXPECT_EQ(roleOf("bea"), "approver");
    EXPECT_EQ(roleOf("gk"), "gatekeeper");
}

TEST_F(Authority, replayingOrDroppingOldRecordsRestoresNoKeyAndNoPolicy)
{
    ada("policy set", {{"auto-status", "on"}});
    const Pusher pusher = world.pusher();
    const QByteArrayList old = pusher.lines("deaddrop");
    ada("policy set", {{"auto-status", "off"}, {"passes", 1}});
    ada("member revoke", {{"key", "builder"}});
    pusher.pull();
    pusher.removeLines("\"kind\":\"revoke\"");
    pusher.removeLines("\"passes\":1");
    pusher.append("deaddrop/zzz.jsonl", old.join('\n'));
    pusher.push();

    EXPECT_EQ(ada.sync()["restored"], 2);
    const User fresh = world.machine("reader");
    fresh("join", {{"root", ada("status")["root"]}});
    for (const User &user : {ada, fresh}) {
        EXPECT_EQ(
            user("policy show"),
            QJsonObject(
                {{"passes", 1}, {"autoStatus", false}, {"requires", QJsonArray()}, {"unsigned", "show"}}));
        EXPECT_EQ(rowWith(user("member list"), "name", "builder")["role"], "revoked");
    }
}

TEST_F(Authority, withholdingOnlyDelaysTheClearedView)
{
    const User remoteGatekeeper = world.enrol(ada, "far", "gatekeeper");
    const User helper{remoteGatekeeper.home, remoteGatekeeper.clone};
    const QString ref = task();
    ada.comment(ref, "Wait for my word");
    ada.comment(ref, "Go");
    ada.sync();
    const Pusher pusher = world.pusher();
    pusher.removeLines("Wait for my word");
    pusher.push();

    helper.sync();
    EXPECT_THAT(remoteGatekeeper.comments(ref), IsEmpty());
    EXPECT_THAT(helper.alarms(), ElementsAre("withheld"));
    ada.sync();
    helper.sync();
    EXPECT_THAT(remoteGatekeeper.comments(ref), ElementsAre("Wait for my word", "Go"));
    EXPECT_THAT(helper.alarms(), IsEmpty());
}

TEST_F(Authority, aForkedChainKeepsBothBranches)
{
    const QString ref = task();
    const User copy{world.path("copied-home"), agent.clone, agent.name};
    copyFolder(agent.home, copy.home);
    copy.comment(ref, "From the copy");
    agent.comment(ref, "From the original");
    copy.sync();
    deliver();
    EXPECT_THAT(column(ada.show(ref)["comments"], "trust"), ElementsAre("agent", "agent"));
    EXPECT_EQ(ada("verify")["ok"], true);
}

TEST_F(Authority, aSecondDeviceIsEnrolledByInvitationAndARequestCanBeDeclined)
{
    const User laptop = world.machine();
    const QJsonValue key = laptop(
        "join", {{"root", "Hello! " + ada("invite")["invitation"].toString()}, {"role", "approver"}})["key"];
    const QJsonValue unwanted = world.machine("spam")("join", {{"root", ada("status")["root"]}})["key"];
    laptop.file("Written before enrolment");
    laptop.sync();
    ada.sync();
    EXPECT_EQ(ada("status")["needsPerson"], 2);
    ada("member revoke", {{"key", unwanted}});
    ada("member approve", {{"key", key}, {"role", "approver"}});
    EXPECT_THAT(column(ada("member list"), "role"), ElementsAre("owner", "gatekeeper", "agent", "approver"));
    laptop.sync();
    laptop.file("From the laptop");
    laptop.sync();
    ada.sync();
    EXPECT_THAT(gk.titles(), ElementsAre("From the laptop"));
}

TEST_F(Authority, theRootIsBackedUpRestoredAndLockedByAPassphrase)
{
    const QString backup = world.path("root.key");
    ada("key backup", {{"file", backup}, {"passphrase", "correct horse"}});
    EXPECT_FALSE(platform::isReadableByOthers(backup));
    EXPECT_THAT(readSmallFile(backup), Not(Mentions(qs(ada.session()->identity().secret))));
    EXPECT_EQ(ada.outcome("key backup", {{"file", backup}, {"passphrase", ""}}), "bad-path");

    const User rescued = world.machine();
    rescued.file("Made a key of the same name first");
    EXPECT_EQ(rescued.outcome("key restore", {{"file", backup}, {"passphrase", "wrong"}}),
              "wrong-passphrase");
    EXPECT_EQ(rescued("key restore", {{"file", backup}, {"passphrase", "correct horse"}})["role"], "owner");
    EXPECT_EQ(rescued.outcome("issue list"), "ok");
    EXPECT_EQ(rescued.cli({"issue", "new", "Locked"}).status, 3);

    Command unlock = rescued.command({"key", "passphrase"});
    unlock.environment.insert("DEADDROP_PASSPHRASE", "correct horse");
    unlock.environment.insert("DEADDROP_NEW_PASSPHRASE", "");
    EXPECT_EQ(must(runCommand(unlock)).errors, "");
    EXPECT_EQ(rescued("member add", {{"name", "owen"}, {"role", "owner"}})["role"], "owner");
}

TEST(Baseline, protectingABoardClearsExactlyWhatWasPreviewed)
{
    World world;
    world.machine()("init");
    const Pusher pusher = world.pusher();
    QDir(pusher.path("deaddrop")).removeRecursively();
    pusher.push();
    const User old = world.machine("old-timer");
    const QString ref = old.file("Existing");
    old.comment(ref, "From before");
    old.sync();

    const User ada = world.machine();
    EXPECT_EQ(ada("status")["protection"], "unprotected");
    const QJsonValue preview = ada("init", {{"preview", true}});
    EXPECT_EQ(preview["issues"][0]["comments"][0]["body"], "From before");
    old.file("Slipped in");
    old.sync();
    ada.sync();
    EXPECT_EQ(ada.outcome("init", {{"baseline", preview["baseline"]}}), "baseline-changed");
    ada("init", {{"baseline", ada("init", {{"preview", true}})["baseline"]}, {"epiq", true}});
    ada("member add", {{"name", "gk"}, {"role", "gatekeeper"}});
    old.file("Afterwards");
    old.sync();
    ada.sync();
    EXPECT_THAT(ada.as("gk").titles(), ElementsAre("Existing", "Slipped in"));
    EXPECT_EQ(ada.as("gk").show(ref)["comments"][0]["author"], "old-timer");
    EXPECT_EQ(readJsonFile(ada.clone + "/.epiq/project.json").value("projectId"), ada("status")["project"]);
}

} // namespace
} // namespace dd::testing
