// What stands around the gate: the gatekeeper's client, the sandbox's token and the keys on the host.

#include "gate/crew.h"

#include <QProcess>

namespace dd::testing {

namespace {

using Around = Gate;

/// Runs a kit's start.sh from the clone, with a client that only says how it was started.
Outcome start(World &world, const User &from, const QString &kit)
{
    writeFile(world.path("bin/claude"),
              "#!/bin/sh\npwd\nenv | grep ^CLAUDE_CODE_DISABLE\nprintf '[%s]' \"$@\"\n");
    QFile::setPermissions(world.path("bin/claude"), QFile::ReadOwner | QFile::ExeOwner);
    Command command{.program = kit + "/start.sh", .folder = from.clone};
    command.environment = QProcessEnvironment::systemEnvironment();
    command.environment.insert("PATH", world.path("bin") + ':' + qEnvironmentVariable("PATH"));
    return must(runCommand(command));
}

TEST_F(Around, aGatekeepersKitLivesAndRunsOutsideEveryWorkTree)
{
    for (const QString &inside : {ada.clone, ada.clone + "/new/kit", agent.clone + "/.git/kit"})
        EXPECT_EQ(ada.outcome("sandbox", {{"name", "gk"}, {"out", inside}}), "bad-path")
            << inside.toStdString();
    EXPECT_FALSE(QFile::exists(ada.clone + "/new"));

    ada("sandbox", {{"name", "gk"}, {"out", world.path("kit")}});
    const QString said = start(world, ada, world.path("kit")).output;
    EXPECT_TRUE(said.startsWith(world.path("kit") + '\n'));
    for (const char *guard : {"[--tools][]", "[--setting-sources][]", "[--strict-mcp-config]",
                              "CLAUDE_CODE_DISABLE_GIT_INSTRUCTIONS=1", "CLAUDE_CODE_DISABLE_CLAUDE_MDS=1"})
        EXPECT_THAT(said, Mentions(guard));

    ASSERT_TRUE(QDir().rename(world.path("kit"), ada.clone + "/kit"));
    const Outcome moved = start(world, ada, ada.clone + "/kit");
    EXPECT_EQ(moved.status, 1);
    EXPECT_EQ(moved.output, "");
}

TEST_F(Around, theTokenIsOfferedToTheWorkflowsHostOnly)
{
    const QJsonValue files = ada("sandbox", {{"name", "box"},
                                             {"url", "https://git.example.org/a/flow.git"},
                                             {"push", QJsonArray{"https://code.example.com/app.git"}},
                                             {"read", QJsonArray{"https://git.example.org:8443/lib.git"}},
                                             {"provider", "acme"}})["files"];
    const QString setup = rowWith(files, "name", "setup.sh")["content"].toString();
    EXPECT_EQ(setup.count("credential."), 1);
    EXPECT_THAT(setup, Mentions("credential.https://git.example.org.helper"));
    EXPECT_EQ(rowWith(files, "name", "policy.yaml")["content"].toString().count("credential_binding"), 1);
}

TEST_F(Around, anUnlockedKeyBesideAGatekeeperIsPointedOut)
{
    const auto warnings = [](const User &user) {
        return column(user("exposure show")["warnings"], "kind").count("unlocked-key") +
               column(user("doctor")["checks"], "name").count("passphrase");
    };
    EXPECT_THAT(ada("member add", {{"name", "second"}, {"role", "gatekeeper"}})["warning"].toString(),
                Mentions("passphrase"));
    EXPECT_EQ(warnings(ada), 2);
    EXPECT_EQ(warnings(world.enrol(ada, "kim", "approver")), 0);
    ada("key passphrase", {{"passphrase", "open sesame"}});
    EXPECT_EQ(warnings(ada), 0);
}

} // namespace

} // namespace dd::testing
