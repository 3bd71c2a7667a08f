#include "desktop/security/security.h"

#include "desktop/security/quarantineform.h"
#include "models/teamproject.h"

namespace dd::testing {

namespace {

class Securing : public TeamProject
{
protected:
    void load()
    {
        watch(security.alarms());
        watch(security.faults());
        status.setProject(project());
        security.setProperty("status", QVariant::fromValue(&status));
        security.setProject(project());
        form.setProject(project());
        until([&] { return status.isLoaded() && security.authors().size() > 1; });
    }

    /// Someone who can push changes a signed line, which raises an alarm with lines and one without.
    void alterALine()
    {
        task("Pay 10");
        const Pusher pusher = world.pusher();
        for (const QByteArray &line : pusher.lines("events")) {
            if (line.contains("Pay 10"))
                pusher.append("events/copy.jsonl", QByteArray(line).replace("Pay 10", "Pay 99"));
        }
        pusher.removeLines("Pay 10");
        pusher.push();
        ada.sync();
    }

    ProjectStatus status;
    Security security;
    QuarantineForm form;
};

TEST_F(Securing, anAlarmIsQuarantinedByItsLinesOrDismissed)
{
    alterALine();
    load();
    const AlarmListModel *alarms = security.alarms();
    ASSERT_THAT(rolesOf(alarms, "kind"), UnorderedElementsAre("lost-lines", "id-collision"));
    EXPECT_THAT(where(alarms, "mayQuarantine", "kind"), ElementsAre("id-collision"));
    security.verify();
    until([&] { return security.isVerified(); });
    ASSERT_THAT(rolesOf(security.faults(), "kind"), ElementsAre("id-collision"));

    form.chooseLines(security.faults()->index(0).data(AlarmListModel::LinesRole).toStringList());
    until([&] { return form.count() == 1; });
    form.take({});
    until([&] { return alarms->count() == 1; });
    security.forgetVerification();
    EXPECT_FALSE(security.isVerified());
    EXPECT_EQ(security.faults()->count(), 0);

    security.dismiss("unheard-of");
    EXPECT_THAT(outcomeOf(security.dismissing()), Mentions("No alarm"));
    security.dismiss(rolesOf(alarms, "alarmId").first());
    until([&] { return alarms->count() == 0; });
    EXPECT_THAT(ada.alarms(), IsEmpty());
}

TEST_F(Securing, someoneWhoIsNotEnrolledMayDismissButNotQuarantine)
{
    const User stranger = world.machine();
    stranger("join", {{"root", ada("invite")["root"]}});
    alterALine();
    stranger.sync();
    openAs(stranger);
    load();
    ASSERT_THAT(rolesOf(security.alarms(), "kind"), Contains("id-collision"));
    EXPECT_THAT(where(security.alarms(), "mayQuarantine", "kind"), IsEmpty());
    form.chooseAuthor("unverified", "1970-01-01");
    until([&] { return form.problem().is(ErrorCode::NotAllowed); });
    form.take({});
    EXPECT_FALSE(form.taking()->isBusy());

    security.dismiss(rolesOf(security.alarms(), "alarmId").first());
    EXPECT_EQ(outcomeOf(security.dismissing()), "");
}

TEST_F(Securing, nothingIsTakenUntilThePresentChoiceHasBeenShown)
{
    const QString ref = task();
    report(ref, "Rubbish");
    openAs(enrolPerson("Bo", "approver"));
    load();
    form.chooseAuthor("unverified", "1d");
    until([&] { return form.matchesNothing(); });
    form.chooseAuthor(keyOf("builder"), "1d");
    until([&] { return form.count() > 0; });
    EXPECT_THAT(form.examples(), Contains(::testing::Field(&TakenLine::text, Mentions("Rubbish"))));

    form.chooseAuthor(keyOf("Ada"), "1970-01-01");
    EXPECT_EQ(form.count(), 0);
    form.take({});
    EXPECT_FALSE(form.taking()->isBusy());
    until([&] { return form.problem().is(ErrorCode::TooMuch); });

    form.chooseAuthor(keyOf("builder"), "1d");
    until([&] { return form.count() > 0; });
    form.take("Vandalism");
    EXPECT_EQ(outcomeOf(form.taking()), "");
    EXPECT_THAT(notices, Contains(Mentions("Git keeps what was pushed")));
    until([&] { return ada.sync(), ada.comments(ref).isEmpty(); });
    EXPECT_EQ(ada("relay history")[0]["reason"], "Vandalism");
}

TEST_F(Securing, someOfAnAuthorsChangesCanBeSpared)
{
    const QString ref = task();
    report(ref, "Useful");
    report(ref, "Rubbish");
    load();
    form.chooseAuthor(keyOf("builder"), "5m");
    until([&] { return form.mayTake() && !form.choices().isEmpty(); });
    const int all = form.count();
    for (const TakenLine &line : form.choices()) {
        if (line.text == "Useful")
            form.toggleSpared(line.hash);
    }
    until([&] { return form.mayTake() && form.count() == all - 1; });
    form.take({});
    EXPECT_EQ(outcomeOf(form.taking()), "");
    EXPECT_THAT(ada.comments(ref), ElementsAre("Useful"));
}

TEST_F(Securing, revokedMembersAreAuthorsAndRequestsAreNot)
{
    world.machine("newcomer")("join", {{"root", ada("invite")["root"]}});
    ada.sync();
    ada("member revoke", {{"key", "builder"}});
    load();
    QStringList ids;
    for (const Choice &author : security.authors())
        ids << author.id;
    EXPECT_THAT(ids, ElementsAre("unverified", keyOf("Ada"), keyOf("gk"), keyOf("builder")));
}

TEST(AlarmLists, twoFaultsOfOneLineAreBothShown)
{
    AlarmListModel model;
    model.show({{"abc", "bad-signature", "First"}, {"abc", "withheld", "Second", {}, true, Remedy::WriteOff}},
               true);
    ASSERT_EQ(model.count(), 2);
    EXPECT_EQ(model.index(1).data(AlarmListModel::ProblemRole).value<Problem>().remedy(), Remedy::WriteOff);
}

} // namespace

} // namespace dd::testing
