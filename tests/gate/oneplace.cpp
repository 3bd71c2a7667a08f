// Invariant 8: a write goes only to the remote of the repository that it was made in.

#include "gate/crew.h"

namespace dd::testing {

namespace {

QString historyOf(const QString &repository)
{
    return QString::fromUtf8(git(repository, {"log", "--all", "--patch", "--text"}));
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
