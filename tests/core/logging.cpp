#include "support/world.h"

#include <gmock/gmock.h>

namespace dd::testing {

namespace {

Outcome withAllLogs(const User &user, const QStringList &arguments)
{
    Command command = user.command(arguments);
    command.environment.insert("QT_LOGGING_RULES", "*=true;qt.*=false");
    command.environment.insert("QT_FORCE_STDERR_LOGGING", "1");
    return must(runCommand(command));
}

} // namespace

TEST(Logging, isOffUntilAskedForAndNeverShownToAGatekeeper)
{
    World world;
    const User ada = world.found();
    const User agent = world.enrol(ada, "builder");
    agent.file("Words of an agent");
    EXPECT_EQ(agent.cli({"sync"}).errors, QString());

    for (const User &user : {ada, agent}) {
        user.file("Something to publish");
        const QString logged = withAllLogs(user, {"sync"}).errors;
        for (const char *category : {"deaddrop.sync: ", "deaddrop.git: ", "deaddrop.index: "})
            EXPECT_THAT(logged.toStdString(), ::testing::HasSubstr(category));
        EXPECT_FALSE(logged.contains("Words") || logged.contains("Something"));
    }

    agent.file("More words");
    agent.sync();
    for (const QStringList &arguments :
         {QStringList{"issue", "new", "An order"}, {"issue", "list"}, {"status"}}) {
        const Outcome outcome = withAllLogs(ada.as("gk"), arguments);
        EXPECT_TRUE(outcome.ok());
        EXPECT_EQ(outcome.errors, QString());
    }
    EXPECT_EQ(withAllLogs(ada.as("gk"), {"sync"}).errors, ada.as("gk").cli({"sync"}).errors);
}

} // namespace dd::testing
