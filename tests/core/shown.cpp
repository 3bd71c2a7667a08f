// What a person is shown is what crosses the gate, and what a person does is never lost.

#include "core/testing.h"
#include "log/media.h"

namespace dd::testing {
namespace {

class Shown : public Gate
{
protected:
    /// Pushes one unsigned line with plain Git, and syncs the root. In `payload`, quotes are apostrophes.
    void push(const QByteArray &action, QString payload, const QByteArray &id = {})
    {
        const Pusher pusher = world.pusher();
        pusher.append("events/x.jsonl",
                      eventLine(action, payload.replace(u'\'', u'"').toUtf8(), edgeOf(ada), id));
        pusher.push();
        ada.sync();
    }

    QString idOf(const QString &ref) const { return ada.show(ref)["id"].toString(); }
    QJsonValue lastDecision() const { return ada("relay history")[0]["id"]; }
};

TEST_F(Shown, aDraftsWordsAreShownEvenWhenItNeedsNoEventOrNoLongerApplies)
{
    const QString ref = gk("issue new", {{"title", "Order"}, {"tag", QJsonArray{"soon"}}})["ref"].toString();
    ada.approveAll();
    const QJsonValue approval = lastDecision();
    gk("issue tag", {{"ref", ref}, {"tag", "sOoN"}});
    gk.comment(ref, "SECRET");
    EXPECT_THAT(ada.relay("SECRET")["text"].toString(), Mentions("sOoN"));
    ada("relay withdraw", {{"decision", approval}});
    EXPECT_THAT(ada.relay("No longer applies")["text"].toString(), Mentions("SECRET"));
}

TEST_F(Shown, aRelayNamesATagAsTheGatekeeperWouldSeeIt)
{
    ada("issue tag", {{"ref", ada.file("Other")}, {"tag", "deploy-approved"}});
    const QString ref = task();
    agent("issue tag", {{"ref", ref}, {"tag", "deploy-approved"}});
    deliver();
    push("restore.tag",
         "{'id':'" + qs(ada.session()->projection().shared().board().tags[0].id) + "','name':'typo'}");
    EXPECT_EQ(ada.relay("Tagged")["text"], "Tagged: deploy-approved");
}

TEST_F(Shown, aPersonsChangeIsWrittenEvenIfAnAgentHasMadeTheSameOne)
{
    const QString ref = task();
    for (const User &user : {agent, ada}) {
        user("issue edit", {{"ref", ref}, {"title", "Same"}});
        user("issue assign", {{"ref", ref}, {"name", "builder"}});
        user("issue close", {{"ref", ref}});
        deliver();
    }
    const QJsonValue seen = gk.show(ref);
    EXPECT_EQ(QJsonArray({seen["title"], seen["closed"], seen["assignees"]}),
              QJsonArray({"Same", true, QJsonArray{"builder"}}));
    EXPECT_THAT(ada("relay list").toArray(), IsEmpty());
}

TEST_F(Shown, aTitleThatWasEditedAwayNeverSurfaces)
{
    agent.file("EVIL");
    deliver();
    ada.decide("relay approve", "EVIL", {{"text", "Clean"}});
    ada("quarantine add", {{"line", QJsonArray{rowWith(ada("log"), "text", "Clean")["hash"]}}});
    EXPECT_THAT(gk.titles(), IsEmpty());
}

TEST_F(Shown, aLineThatCannotBeApprovedDoesNotHideAReport)
{
    const QString ref = task();
    report(ref, "The real report");
    push("edit.issue.comment",
         QStringLiteral("{'id':'%1','issue':'%2','md':'%3'}")
             .arg(ada.show(ref)["comments"][0]["id"].toString(), idOf(ref), QString(5000, u'x')));
    ada.approveAll();
    EXPECT_THAT(gk.comments(ref), ElementsAre("The real report"));
}

TEST_F(Shown, twoIssuesWithOneRefCannotBothBeApproved)
{
    const QString lane = ada.show(task())["laneId"].toString();
    for (const QString start : {"0000000000000000000", "1111111111111111111"})
        push("add.issue", QStringLiteral("{'id':'%1AAAAAAA','name':'Twin','parent':'%2','rank':'%3'}")
                              .arg(start, lane, QString(24, u'a')));
    EXPECT_EQ(
        ada.outcome("relay approve", {{"id", QJsonArray::fromStringList(column(ada("relay list"), "id"))}}),
        "ambiguous-ref");
}

TEST_F(Shown, withholdingARevokedPersonsLastRecordDoesNotUndoTheirWithdrawal)
{
    const User far = world.enrol(ada, "far", "gatekeeper");
    const QString ref = task();
    report(ref, "Withdrawn");
    ada.approveAll();
    const QJsonValue approval = lastDecision();
    const User bea = world.enrol(ada, "bea", "approver");
    bea("relay withdraw", {{"decision", approval}});
    far.as({}).sync();
    bea("exposure declare", {{"secrets", "no"}, {"way-out", "no"}});
    bea.sync();
    ada.sync();
    ada("member revoke", {{"key", "bea"}});
    const Pusher pusher = world.pusher();
    pusher.removeLines("\"kind\":\"declare\"");
    pusher.push();
    EXPECT_THAT(column(far.as({}).sync()["alarms"], "kind"), Contains("withheld"));
    EXPECT_THAT(far.comments(ref), IsEmpty());
}

TEST_F(Shown, aGatekeeperIsNeverUngatedByJoiningOrByTheWrongHome)
{
    task();
    const User newcomer = world.machine("keeper");
    newcomer("join", {{"root", ada("status")["root"]}, {"role", "gatekeeper"}});
    EXPECT_EQ(newcomer.outcome("issue list"), "not-gatekeeper");
    EXPECT_EQ(agent.as("GK").outcome("issue list"), "unknown-identity");
}

TEST_F(Shown, aHugeIdOrAHostileFileDoesNotStopPublishing)
{
    const QString ref = task();
    writeFile(world.path("one.gif"), "GIF89a one");
    agent("attachment add", {{"ref", ref}, {"file", world.path("one.gif")}});
    deliver();
    push("lock.node", "{'id':'n'}", QByteArray(1 << 20, 'A'));
    const Pusher pusher = world.pusher();
    const QString picture = pusher.path("media/" + qs(mediaNameOf("GIF89a one").value_or("")));
    pusher.append("events/a\\b.jsonl", eventLine("lock.node", R"({"id":"n"})", "p"));
    pusher.push();
    ada.sync();
    writeFile(picture, "GIF89a two");
    QFile::remove(pusher.path("events/a\\b.jsonl"));
    pusher.push();
    ada.comment(ref, "Small");
    ada.sync();
    const QByteArray tip = world.tip();
    ada.sync();
    EXPECT_EQ(world.tip(), tip);
    pusher.pull();
    EXPECT_EQ(readSmallFile(picture), "GIF89a one");
    EXPECT_LT(QDir(pusher.path("events")).entryInfoList({"*ada*"}).at(0).size(), 10'000);
}

TEST_F(Shown, aDecisionMadeOfflineIsKeptAndSaysSo)
{
    gk.file("Order");
    QDir().rename(world.remote(), world.path("away"));
    const Outcome outcome =
        ada.cli({"relay", "approve", ada.relay("Order")["id"].toString().left(12), "--json"});
    EXPECT_EQ(outcome.status, 5);
    EXPECT_EQ(parseJsonObject(viewOf(outcome.output)).value("decided"), 1);
    EXPECT_THAT(gk.titles(), ElementsAre("Order"));
}

} // namespace
} // namespace dd::testing
