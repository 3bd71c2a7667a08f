// Invariant 8: a write goes only to the remote of the repository that it was made in.

#include "gate/crew.h"

namespace dd::testing {

namespace {

QString historyOf(const QString &repository)
{
    return QString::fromUtf8(git(repository, {"log", "--all", "--patch", "--text"}));
}

/// The same user in a clone of a new fork, which is `name`.git.
User inForkOf(World &world, const User &user, const QString &name)
{
    git({}, {"clone", "--quiet", "--bare", world.remote(), world.path(name + ".git")});
    git({}, {"clone", "--quiet", world.path(name + ".git"), world.path(name)});
    return {user.home, world.path(name), user.name};
}

TEST(Invariant, aWriteGoesOnlyToTheRemoteOfItsRepository)
{
    forEachCrew([](Crew &crew) {
        const QString fork = inForkOf(crew.world, crew.ada, "fork").clone;
        for (int step = 0; step < 30; ++step) {
            User user = crew.random.pick(std::array{crew.ada, crew.gk, crew.kim, crew.builder});
            const bool isInFork = crew.random.below(2) == 0;
            user.clone = isInFork ? fork : user.clone;
            crew.write(user, isInFork ? "fork" : "original");
            (void)user.attempt("sync");
            if (crew.random.below(4) == 0)
                crew.ada.approveAll();
        }
        crew.ada.approveAll();
        crew.syncAll();
        EXPECT_THAT(wordsIn(crew.history(), "original"), Not(IsEmpty()));
        EXPECT_THAT(wordsIn(crew.history(), "fork"), IsEmpty());
        EXPECT_THAT(wordsIn(historyOf(crew.world.path("fork.git")), "original"), IsEmpty());
    });
}

TEST(OnePlace, oneRepositoryHasOneDestinationByAnyProtocol)
{
    const QString usual = Remote{"https://git.example.org/acme/flow.git"}.destination();
    for (const char *same : {"git@git.example.org:acme/flow.git", "ssh://git@git.example.org/acme/flow",
                             "https://token@Git.Example.org/acme/flow/", "git.example.org:/acme/flow"})
        EXPECT_EQ(Remote{same}.destination(), usual) << same;
    EXPECT_NE(Remote{"https://git.example.org/fork/flow.git"}.destination(), usual);
    EXPECT_NE(
        (Remote{"https://git.example.org/acme/flow.git", "git@git.example.org:fork/flow"}.destination()),
        usual);
}

TEST(OnePlace, theOnlyRemoteNeedNotBeCalledOrigin)
{
    World world;
    const User ada = world.machine();
    git(ada.clone, {"remote", "rename", "origin", "up.stream"});
    ada("init");
    ada.file("Hello");
    ada.sync();
    EXPECT_THAT(historyOf(world.remote()), Mentions("Hello"));
}

TEST(OnePlace, amongSeveralRemotesNoneIsGuessed)
{
    World world;
    const User ada = world.machine();
    git(ada.clone, {"remote", "rename", "origin", "work"});
    git(ada.clone, {"remote", "add", "mirror", world.path("mirror.git")});
    const Outcome refused = ada.cli({"init"});
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.errors, Mentions("remote.pushDefault"));
    git(ada.clone, {"config", "remote.pushDefault", "work"});
    ada("init");
    EXPECT_THAT(historyOf(world.remote()), Mentions("init.workspace"));
}

using Copying = Gate;

TEST_F(Copying, aForkBecomesAProjectWithWhatWasDecidedInTheOriginal)
{
    const QString ref = task();
    ada("issue link", {{"ref", ref}, {"kind", "relates"}, {"target", task("Other")}});
    report(ref, "Approved");
    ada.approveAll();
    report(ref, "Rejected");
    ada.decide("relay reject", "Rejected");
    report(ref, "Undecided");
    const QByteArray originalTip = world.tip();

    const User forker = inForkOf(world, ada, "fork");
    EXPECT_EQ(ada.outcome("init", {{"copy", true}}), "already-protected");
    EXPECT_THAT(forker("status")["warning"].toString(), Mentions("init --copy"));
    EXPECT_THAT(forker.cli({"issue", "new", "Too early"}).errors, Mentions("init --copy"));
    EXPECT_NE(forker("init", {{"copy", true}})["project"], ada("status")["project"]);
    forker("member add", {{"name", "gk"}, {"role", "gatekeeper"}});
    forker.file("Only in the fork");
    forker.sync();

    EXPECT_THAT(forker.comments(ref), ElementsAre("Approved", "Undecided"));
    EXPECT_THAT(forker.as("gk").comments(ref), ElementsAre("Approved"));
    EXPECT_EQ(forker.as("gk").show(ref)["links"].toArray().size(), 1);
    EXPECT_THAT(column(forker("member list"), "name"), ElementsAre("Ada", "gk"));
    EXPECT_THAT(forker.alarms(), IsEmpty());
    EXPECT_EQ(forker("verify")["ok"], true);
    ada.sync();
    EXPECT_EQ(world.tip(), originalTip);
    EXPECT_THAT(historyOf(world.path("fork.git")), Mentions("Only in the fork"));
}

TEST_F(Copying, aWorkTreeThatNamesTheOriginalDoesNotHideTheCopy)
{
    task();
    const User forker = inForkOf(world, ada, "fork");
    const QJsonValue copy = forker("init", {{"copy", true}});
    for (const User &user : {agent, world.machine()}) {
        const User inClone{user.home, QTemporaryDir(world.path("clone-XXXXXX")).path()};
        git({}, {"clone", "--quiet", world.path("fork.git"), inClone.clone});
        writeFile(inClone.clone + "/.epiq/project.json",
                  toByteArray(ada.session()->store().settings().project.bytes()));
        EXPECT_EQ(inClone("status")["project"], copy["project"]);
    }
}

TEST_F(Copying, aStrangersCopyIsLeftToProtectWithItsPreview)
{
    report(task(), "Rejected");
    ada.decide("relay reject", "Rejected");
    const User stranger = inForkOf(world, world.machine(), "fork");
    EXPECT_THAT(stranger.cli({"init"}).errors, Mentions("init --copy"));
    EXPECT_THAT(stranger("init", {{"copy", true}})["warning"].toString(), Mentions("rejected"));
    EXPECT_EQ(stranger("status")["protection"], "unprotected");
    EXPECT_THAT(column(stranger("init", {{"preview", true}})["issues"], "title"), ElementsAre("Task"));
    stranger("init");
    EXPECT_THAT(stranger.alarms(), IsEmpty());
}

TEST_F(Copying, aProjectDoesNotMoveIntoAForkThatIsNowAnother)
{
    const User forker = inForkOf(world, ada, "fork");
    EXPECT_EQ(forker.outcome("init"), "remote-changed");
    forker("init", {{"copy", true}});
    ada.file("Only in the original");
    git(ada.clone, {"remote", "set-url", "origin", world.path("fork.git")});
    EXPECT_EQ(ada.outcome("sync", {{"accept-remote", true}}), "other-project");
    git(ada.clone, {"remote", "set-url", "origin", world.remote()});
    EXPECT_EQ(ada.outcome("sync"), "ok");

    // The same if the fork cannot be looked at when the move is confirmed.
    QDir().rename(world.path("fork.git"), world.path("away"));
    git(ada.clone, {"remote", "set-url", "origin", world.path("fork.git")});
    EXPECT_EQ(ada.outcome("sync", {{"accept-remote", true}}), "unreachable");
    QDir().rename(world.path("away"), world.path("fork.git"));
    EXPECT_EQ(ada.outcome("sync"), "other-project");
    EXPECT_THAT(historyOf(world.path("fork.git")), Not(Mentions("Only in the original")));
}

TEST_F(Copying, whatWasVoidOrHeldStaysOffTheCopysBoard)
{
    const QString ref = task();
    ada("member revoke", {{"key", "builder"}});
    agent("issue edit", {{"ref", ref}, {"title", "Vandalised"}});
    deliver();
    ada("policy set", {{"unsigned", "hold"}});
    const User forker = inForkOf(world, ada, "fork");
    forker("init", {{"copy", true}});
    EXPECT_EQ(forker("policy show")["unsigned"], "hold");
    forker("policy set", {{"unsigned", "show"}});
    EXPECT_THAT(forker.titles(), ElementsAre("Task"));
}

} // namespace

} // namespace dd::testing
