// A lost or leaked root key is not the end of the project.

#include "gate/crew.h"
#include "support/forger.h"

namespace dd::testing {

namespace {

class Succession : public Gate
{
protected:
    Succession()
    {
        ada("root successor", {{"key", "kim"}});
        ada.file("Before");
        ada.sync();
        host.as({}).sync();
    }

    QStringList titlesAfterSync() const
    {
        host.as({}).sync();
        return host.titles();
    }

    User kim = world.enrol(ada, "kim", "owner");
    /// A gatekeeper on a machine of its own.
    User host = world.enrol(ada, "far", "gatekeeper");
};

TEST_F(Succession, everyMachineFollowsAnUndisputedSuccessor)
{
    const QJsonValue invitation = ada("invite")["invitation"];
    EXPECT_EQ(agent.outcome("root take-over"), "not-allowed");
    EXPECT_EQ(kim.outcome("root successor", {{"key", "kim"}}), "not-allowed");
    EXPECT_EQ(ada.outcome("root successor", {{"key", "builder"}}), "bad-role-change");
    const QJsonValue root = kim("root take-over")["key"];
    const User lee = world.enrol(kim, "lee", "owner");
    lee.file("After");
    lee.sync();
    EXPECT_THAT(titlesAfterSync(), ElementsAre("Before", "After"));
    EXPECT_EQ(host.as({})("status")["root"], root);
    EXPECT_THAT(host.as({}).alarms(), IsEmpty());

    // The old key has not heard, and whatever it signs now is void.
    const Pusher pusher = world.pusher();
    ada.file("Stolen");
    pusher.append("deaddrop/thief.jsonl",
                  Forger(ada).sign(RecordKind::Revoke,
                                   JsonWriter().text("member", toHex(kim.session()->identity().key))));
    pusher.push();
    ada.sync();
    EXPECT_THAT(titlesAfterSync(), ElementsAre("Before", "After"));

    // An old invitation still leads somewhere, though here to a dispute.
    const User late = world.machine("late");
    late("join", {{"root", invitation}});
    EXPECT_THAT(late.alarms(), Contains("disputed-root"));
    late("join", {{"root", root}});
    EXPECT_EQ(late("status")["root"], root);
}

TEST_F(Succession, aThiefWhoRevokesTheSuccessorIsBeatenByPinningAgain)
{
    kim.sync();
    const QString since = isoTime(Clock::system().now());
    ada.file("Stolen");
    ada("member revoke", {{"key", "kim"}});
    EXPECT_THAT(column(kim("root take-over", {{"since", since}, {"preview", true}})["examples"], "text"),
                ElementsAre("Stolen"));
    const QJsonValue root = kim("root take-over", {{"since", since}})["key"];
    kim.file("After");
    kim.sync();

    const User atHost = host.as({});
    atHost.sync();
    EXPECT_THAT(atHost.alarms(), Contains("disputed-root"));
    atHost("join", {{"root", root}});
    EXPECT_THAT(host.titles(), ElementsAre("Before", "After"));
}

TEST_F(Succession, noKindOfRecordCarriesAThiefsLinesPastTheCutOff)
{
    kim.sync();
    const QString since = isoTime(Clock::system().now());
    ada.file("Stolen");
    ada.sync();
    const Pusher pusher = world.pusher();
    Forger thief(ada);
    for (const RecordKind kind : {RecordKind::Baseline, RecordKind::Root})
        pusher.append("deaddrop/thief.jsonl", thief.sign(kind, {}));
    pusher.push();
    EXPECT_EQ(kim.outcome("root take-over", {{"since", "1d"}}), "too-much");
    kim("root take-over", {{"since", since}});
    kim("member add", {{"name", "near"}, {"role", "gatekeeper"}});
    EXPECT_THAT(kim.as("near").titles(), ElementsAre("Before"));
}

TEST_F(Succession, theOldRootJoinsAgainWithANewKeyAndApprovesDrafts)
{
    const QJsonValue old = ada("status")["root"];
    kim("root take-over");
    ada.sync();
    gk.file("Drafted meanwhile");
    const QJsonValue key = ada("join", {{"role", "owner"}})["key"];
    EXPECT_NE(key, old);
    kim.sync();
    kim("member approve", {{"key", key}, {"role", "owner"}});
    ada.sync();
    ada.approveAll();
    EXPECT_THAT(titlesAfterSync(), ElementsAre("Before", "Drafted meanwhile"));
}

TEST_F(Succession, aCutOffNamesWhatItsVoidedDecisionsDidAndRaisesOneAlarm)
{
    kim.sync();
    const QString since = isoTime(Clock::system().now());
    world.enrol(ada, "lee", "approver");
    ada("policy set", {{"unsigned", "hold"}});
    const QString warning =
        kim("root take-over", {{"since", since}, {"preview", true}})["warning"].toString();
    EXPECT_THAT(warning, Mentions("lee must be let in again. The policy goes back"));
    kim("root take-over", {{"since", since}});
    EXPECT_THAT(kim.alarms(), ElementsAre("unknown-key"));
}

} // namespace

} // namespace dd::testing
