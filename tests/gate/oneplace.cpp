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

} // namespace

} // namespace dd::testing
