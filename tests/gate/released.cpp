// A machine that still runs version 0.1.0 shares a board with ours. `./dev released` builds that version and
// runs these; without it they skip.

#include "gate/crew.h"

#include <QJsonDocument>

namespace dd::testing {

namespace {

/// One identity on a machine that has only the released program.
struct OldUser {
    User user;

    Outcome attempt(const QStringList &arguments) const
    {
        Command command = user.command(arguments + QStringList{"--json"});
        command.program = qEnvironmentVariable("RELEASED_PROGRAM");
        return must(runCommand(command));
    }

    QJsonValue operator()(const QStringList &arguments) const
    {
        const Outcome outcome = attempt(arguments);
        if (!outcome.ok())
            throw std::runtime_error(arguments.join(u' ').toStdString() + ": " +
                                     outcome.output.toStdString());
        return QJsonDocument::fromJson('[' + outcome.output + ']')[0];
    }

    QString readings() const
    {
        QString all = attempt({"tag", "list"}).output + attempt({"recall", "a"}).output;
        for (const QString &ref : column((*this)({"issue", "list", "--all"}), "ref"))
            all += textOf((*this)({"issue", "show", ref}));
        return all;
    }
};

/// An owner and a gatekeeper of the released version, on one machine.
struct OldHost {
    explicit OldHost(Crew &crew) : person{crew.world.machine()}, gatekeeper{person.user.as("oldgk")}
    {
        const QJsonValue key = person({"join", "--root", crew.ada("invite")["root"].toString()})["key"];
        crew.ada.sync();
        crew.ada("member approve", {{"key", key}, {"role", "owner"}, {"name", "old"}});
        person({"sync"});
        person({"member", "add", "oldgk", "--role", "gatekeeper"});
    }

    OldUser person, gatekeeper;
};

class Released : public ::testing::Test
{
protected:
    void SetUp() override
    {
        if (!qEnvironmentVariableIsSet("RELEASED_PROGRAM"))
            GTEST_SKIP() << "run ./dev released";
    }
};

/// Something that the released version cannot do.
void useANewFeature(Crew &crew)
{
    crew.ada.sync();
    switch (crew.random.below(5)) {
    case 0: crew.ada("purge", {{"author", "unverified"}}); break;
    case 1: crew.ada("policy set", {{"unsigned", crew.random.pick(std::array{"hold", "show"})}}); break;
    case 2: crew.ada("root successor", {{"key", "old"}}); break;
    case 3:
        crew.kim.file(crew.word("discarded"));
        crew.kim("unpublished discard",
                 {{"id", rowWith(crew.kim("unpublished list"), "text", "discarded")["id"]}});
        crew.kim.sync();
        break;
    default: crew.ada("alarm write-off");
    }
}

TEST_F(Released, itsGatekeeperGainsNothingThatOursHasNotAndKeepsUp)
{
    forEachCrew(
        [](Crew &crew) {
            const OldHost old(crew);
            QSet<QString> cleared;
            for (int round = 0; round < 12; ++round) {
                crew.agentActs();
                crew.personWrites();
                crew.write(crew.gk, "draft");
                crew.random.below(3) == 0 ? crew.attackLines() : crew.agentActs();
                crew.personDecides(crew.anyPerson());
                useANewFeature(crew);
                old.person({"sync"});
                old.person.attempt({"issue", "new", crew.word("old")});
                if (const QJsonValue relay = old.person({"relay", "list"})[0]; relay.isObject())
                    old.person.attempt({"relay", "approve", relay["id"].toString()});
                old.person({"sync"});
                crew.syncAll();
                old.person({"sync"});

                cleared += wordsIn(Crew::readings(crew.gk));
                ASSERT_THAT(wordsIn(old.gatekeeper.readings()) - cleared, IsEmpty());
            }
            const QString last = crew.word("person");
            crew.ada.file(last);
            crew.ada.sync();
            old.person({"sync"});
            EXPECT_THAT(old.gatekeeper.readings(), Mentions(last));
            EXPECT_THAT(wordsIn(Crew::readings(crew.gk), "old"), Not(IsEmpty()));
            // Its home then opens whole in this version.
            old.person.user.sync();
            EXPECT_EQ(wordsIn(Crew::readings(old.person.user)), wordsIn(Crew::readings(crew.ada)));
        },
        4);
}

TEST_F(Released, itsImportsAreKnownAgainAndOursClearNothingForIt)
{
    Crew crew(1);
    const OldHost old(crew);
    const QString file = crew.world.path("old.csv"), sheet = crew.world.path("sheet.csv");
    writeFile(file, "Summary,Issue key,Issue id,Status,Priority,Created,Assignee,Assignee Id,Comment\n"
                    "Put off,J-1,1,On Hold,High,03/Mar/26 9:00 AM,Kim,k1,04/Mar/26 2:10 PM;k1;*Later*\n");
    writeFile(sheet, "Issue number,Title\n7,No key then\n");
    for (const QString &each : {file, sheet})
        old.person({"import", each});
    old.person({"sync"});
    crew.ada.sync();
    for (const QString &each : {file, sheet})
        EXPECT_EQ(crew.ada("import", {{"file", each}, {"update", true}})["created"], 0);
    const QJsonValue issue = rowWith(crew.ada("issue list", {{"full", true}}), "title", "Put off");
    EXPECT_EQ(issue["lane"], "Backlog");
    EXPECT_EQ(issue["priority"], "high");
    EXPECT_THAT(column(issue["comments"], "body"), ElementsAre("**Later**"));

    writeFile(file, "Title\nOur import\n");
    const QJsonValue relay = crew.ada("import", {{"file", file}})["relay"];
    crew.ada.sync();
    old.person({"sync"});
    EXPECT_EQ(old.person({"import", file})["created"], 0);
    EXPECT_THAT(old.gatekeeper.readings(), Not(Mentions("Our import")));
    crew.ada("relay approve", {{"id", relay}});
    old.person({"sync"});
    EXPECT_THAT(old.gatekeeper.readings(), Mentions("Our import"));
}

TEST_F(Released, aRequirementOrATakeOverStopsItsGatekeeper)
{
    for (const bool takesOver : {false, true}) {
        Crew crew(1);
        const OldHost old(crew);
        if (takesOver) {
            crew.ada("member approve", {{"key", "kim"}, {"role", "owner"}});
            crew.ada("root successor", {{"key", "kim"}});
            crew.kim("root take-over");
        } else {
            crew.ada.sync();
            crew.ada("policy set", {{"require", QJsonArray{"purge"}}});
        }
        crew.kim.sync();
        crew.kim.file("Afterwards");
        crew.kim.sync();
        old.person({"sync"});
        EXPECT_THAT(old.person.readings(), Mentions("Afterwards"));
        EXPECT_THAT(old.gatekeeper.readings(), Not(Mentions("Afterwards")));
    }
}

TEST_F(Released, itsStoreOpensHereWithItsDraftsAndOursOpensThereAfterAPurge)
{
    Crew crew(1);
    const OldHost old(crew);
    old.gatekeeper({"issue", "new", "Drafted before the upgrade"});
    old.person({"issue", "new", "Unpublished before the upgrade"});
    old.person.user.approveAll();
    crew.pushUnsigned({{"create.tag", {{"id", freshId()}, {"name", "FLOOD"}}}});
    old.person.user.sync();
    old.person.user("purge", {{"author", "unverified"}});
    crew.ada.sync();
    EXPECT_THAT(crew.gk.titles(),
                ::testing::IsSupersetOf({"Drafted before the upgrade", "Unpublished before the upgrade"}));
    EXPECT_THAT(old.gatekeeper.readings(), Mentions("Drafted before the upgrade"));
}

} // namespace

} // namespace dd::testing
