#include "desktop/exposure/exposurezones.h"
#include "desktop/exposure/texttrace.h"
#include "models/teamproject.h"

namespace dd::testing {

namespace {

class Exposing : public TeamProject
{
protected:
    void load()
    {
        for (ParticipantModel *zone : {zones.gatekeepers(), zones.people(), zones.sandboxed()})
            watch(zone);
        zones.setProject(project());
        until([&] { return zones.people()->count() > 0; });
    }

    /// Each name, with a star if the person may declare for it.
    static QStringList namesIn(const ParticipantModel *zone)
    {
        QStringList names;
        for (int row = 0; row < zone->count(); ++row)
            names << zone->at(row).name + (zone->at(row).mayDeclare ? "*" : "");
        return names;
    }

    /// Waits for the one place where the text stands, and returns what is said of its releases.
    QString search(const QString &text)
    {
        trace.setProject(project());
        trace.setProperty("text", " " + text);
        until([&] { return rolesOf(trace.places(), "excerpt") == QStringList{text}; });
        return rolesOf(trace.places(), "releases").first();
    }

    QStringList quarantinable() const { return where(trace.places(), "mayQuarantine", "hash"); }

    ExposureZones zones;
    TextTrace trace;
};

TEST_F(Exposing, anOwnerDeclaresForAnyoneInAnyZone)
{
    world.enrol(ada, "checker", "auditor");
    EXPECT_FALSE(zones.isSafe());
    load();
    EXPECT_THAT(namesIn(zones.gatekeepers()), ElementsAre("gk*"));
    EXPECT_THAT(namesIn(zones.people()), ElementsAre("Ada*"));
    EXPECT_THAT(namesIn(zones.sandboxed()), ElementsAre("builder*", "checker*"));
    EXPECT_THAT(zones.warnings(), ElementsAre(Mentions("The key of Ada has no passphrase")));

    zones.declare(keyOf("builder"), true, false);
    until([&] { return zones.sandboxed()->at(0).declared; });
    EXPECT_TRUE(zones.sandboxed()->at(0).privateData);
    EXPECT_FALSE(zones.sandboxed()->at(0).wayOut);
    zones.declare(keyOf("builder"), true, true);
    until([&] { return zones.warnings().size() == 2; });
    EXPECT_FALSE(zones.isSafe());
    EXPECT_THAT(zones.warnings(), Contains(Mentions("builder has private data and a way out")));
}

TEST_F(Exposing, anApproverDeclaresOnlyForThemselves)
{
    openAs(enrolPerson("Bo", "approver"));
    load();
    EXPECT_THAT(namesIn(zones.people()), ElementsAre("Ada", "Bo*"));
    EXPECT_TRUE(zones.isSafe());
    EXPECT_THAT(namesIn(zones.sandboxed()), ElementsAre("builder"));
    zones.declare(keyOf("builder"), false, false);
    EXPECT_THAT(outcomeOf(zones.declaring()), Mentions("Members declare for themselves"));
    zones.declare(keyOf("Bo"), true, true);
    EXPECT_EQ(outcomeOf(zones.declaring()), "");
}

TEST_F(Exposing, onlyALineThatIsOnTheBoardCanBeQuarantined)
{
    report(task("Sealed"), "Unapproved");
    gk.file("Drafted");
    watch(trace.places());
    EXPECT_THAT(search("Sealed"), Mentions("Passed to the gatekeeper by Ada"));
    EXPECT_THAT(search("Drafted"), Mentions("has not left this machine"));
    EXPECT_THAT(quarantinable(), IsEmpty());
    EXPECT_THAT(search("Unapproved"), Mentions("Never passed to the gatekeeper."));
    ASSERT_EQ(quarantinable().size(), 1);

    ada("quarantine add", {{"line", QJsonArray{quarantinable().first()}}});
    until([&] { return quarantinable().isEmpty(); });
    EXPECT_THAT(search("Unapproved"), Mentions("Taken off the board by Ada"));
    EXPECT_FALSE(trace.isNowhere());
    trace.setProperty("text", "never written");
    until([&] { return trace.isNowhere(); });
}

TEST_F(Exposing, someoneWhoIsNotEnrolledIsOfferedNoQuarantine)
{
    task("Sealed");
    const User stranger = world.machine();
    stranger("join", {{"root", ada("invite")["root"]}});
    openAs(stranger);
    search("Sealed");
    EXPECT_THAT(quarantinable(), IsEmpty());
}

} // namespace

} // namespace dd::testing
