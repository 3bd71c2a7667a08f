// Other programs: MCP clients, the runner's command, the gatekeeper's client and Git.

#include "git/gitprogram.h"
#include "systems/awkward.h"

#include <QProcess>

namespace dd::testing {

namespace {

class SystemsPrograms : public Awkward
{
protected:
    /// Puts the stand-in on the PATH of `scriptOf`. On Windows it is a batch file, as what npm installs is.
    void install(const QString &name) const
    {
        if (platform::IsWindows) {
            writeFile(forBatch("bin/" + name + ".cmd"), "@\"%STAND_IN%\" %*\r\n");
        } else {
            QDir().mkpath(forBatch("bin"));
            QFile::link(standIn, forBatch("bin/" + name));
        }
    }

    Command scriptOf(const QString &kit, const QString &name, const QStringList &arguments) const
    {
        Command command{.program = kit + u'/' + name + (platform::IsWindows ? ".cmd" : ".sh"),
                        .arguments = arguments};
        command.environment.insert("PATH", QDir::toNativeSeparators(forBatch("bin")) + QDir::listSeparator() +
                                               qEnvironmentVariable("PATH"));
        command.environment.insert("STAND_IN", QDir::toNativeSeparators(standIn));
        command.environment.insert("STAND_IN_LOG", nearby("log"));
        command.environment.insert("OPENCODE_PERMISSION", "allow");
        return command;
    }

    /// Wine's cmd.exe loses a percent sign in a batch file's own path, and in the PATH.
    QString forBatch(const QString &name) const
    {
        return nearby(name).remove(platform::IsWindows ? "%" : "");
    }

    static void start(QProcess &process, const Command &command)
    {
        process.setProcessEnvironment(command.environment);
        platform::start(process, command.program, command.arguments);
    }

    bool isLingering() const
    {
        QFile file(nearby("held"));
        return file.open(QIODevice::ReadOnly) && !platform::lockFile(file, platform::LockMode::Shared, false);
    }

    const QString standIn = platform::ownProgram("stand-in");
};

TEST_F(SystemsPrograms, theServerSpeaksUtf8InLinesAndEndsWithItsInput)
{
    QProcess server;
    start(server, agent.command({"mcp"}));
    int id = 0;
    const auto ask = [&](const char *method, const QJsonObject &parameters) {
        server.write(compactJson(QJsonObject{
                         {"jsonrpc", "2.0"}, {"id", ++id}, {"method", method}, {"params", parameters}}) +
                     '\n');
        while (!server.canReadLine() && server.waitForReadyRead(60'000)) {
        }
        const QByteArray line = server.readLine();
        EXPECT_TRUE(line.endsWith("}\n")) << line.toStdString();
        return parseJsonObject(viewOf(line)).value("result");
    };
    EXPECT_EQ(ask("initialize", {{"protocolVersion", "2025-06-18"}})["serverInfo"]["name"], "deaddrop");
    ask("tools/call", {{"name", "create_issue"}, {"arguments", QJsonObject{{"title", "Größe 検索 🙂"}}}});
    EXPECT_THAT(compactJson(ask("tools/call", {{"name", "list_issues"}})), Mentions("Größe 検索 🙂"));
    server.closeWriteChannel();
    ASSERT_TRUE(server.waitForFinished(60'000));
    EXPECT_EQ(server.exitCode(), 0);
    ada.sync();
    EXPECT_THAT(ada.titles(), ElementsAre("Größe 検索 🙂"));
}

TEST_F(SystemsPrograms, aStopOrTheRunnersDeathEndsAllThatItsCommandStarted)
{
    const QString ref = ada.file("Task");
    ada.sync();
    QProcess runner;
    start(runner, agent.command({"work", "--", standIn, "--linger", nearby("held")}));
    ASSERT_TRUE(eventually([&] { return isLingering(); }));
    run(ada, {"agent", "stop", "--all"});
    EXPECT_TRUE(eventually([&] { return !isLingering(); }));
    EXPECT_TRUE(eventually([&] {
        ada.sync();
        return column(ada("ready"), "ref").contains(ref);
    }));

    run(ada, {"agent", "resume", "--all"});
    ASSERT_TRUE(eventually([&] { return isLingering(); }));
    runner.kill();
    runner.waitForFinished();
    EXPECT_TRUE(eventually([&] { return !isLingering(); }));
}

TEST_F(SystemsPrograms, anAttachedRunnerGivesItsOrderBackWhenItsInputCloses)
{
    const QString ref = ada.file("Task");
    ada.sync();
    QProcess runner;
    start(runner, agent.command({"work", "--attached", "--", standIn, "--linger", nearby("held")}));
    ASSERT_TRUE(eventually([&] { return isLingering(); }));
    runner.closeWriteChannel();
    ASSERT_TRUE(runner.waitForFinished(60'000));
    EXPECT_FALSE(isLingering());
    ada.sync();
    EXPECT_THAT(column(ada("ready"), "ref"), ElementsAre(ref));
}

TEST_F(SystemsPrograms, aGatekeepersKitStartsEachClientGuarded)
{
    const auto started = [&](const QString &client) {
        const QString kit = forBatch(client + " kit");
        install(client);
        run(ada, {"sandbox", "gk", "--client", client, "--model", "anthropic/m", "--out", kit});
        Command start = scriptOf(kit, "start", {"--headless", "two words"});
        start.environment.insert("XDG_DATA_HOME", "set later");
        const Outcome outcome = must(runCommand(start));
        EXPECT_EQ(outcome.errors, "");
        const QJsonValue seen = parseJsonObject(viewOf(outcome.output));
        EXPECT_TRUE(compactJson(seen["arguments"]).endsWith(R"("--model","anthropic/m","two words"])"));
        return seen;
    };
    const QJsonValue claude = started("claude");
    EXPECT_THAT(compactJson(claude["arguments"]),
                Mentions(R"(["--tools","","--setting-sources","","--strict-mcp-config")"));
    EXPECT_EQ(claude["variables"]["CLAUDE_CODE_DISABLE_CLAUDE_MDS"], "1");
    EXPECT_EQ(claude["folder"], forBatch("claude kit"));
    EXPECT_TRUE(QFile::exists(readJsonFile(forBatch("claude kit/mcp.json"))["mcpServers"]
                                  .toObject()
                                  .value("deaddrop")["command"]
                                  .toString()));

    const QJsonValue gemini = started("gemini");
    EXPECT_EQ(gemini["folder"], forBatch("gemini kit/empty"));
    EXPECT_EQ(gemini["variables"]["GEMINI_SYSTEM_MD"],
              QDir::toNativeSeparators(forBatch("gemini kit/instructions.md")));
    EXPECT_TRUE(QFile::exists(forBatch("gemini kit/.gemini/.env")));

    const QJsonValue opencode = started("opencode");
    EXPECT_EQ(opencode["variables"][platform::IsWindows ? "USERPROFILE" : "HOME"],
              QDir::toNativeSeparators(forBatch("opencode kit")));
    EXPECT_TRUE(opencode["variables"]["OPENCODE_PERMISSION"].isUndefined());
    // Its sign-in is wherever the user keeps it on the day that it starts.
    EXPECT_EQ(opencode["variables"]["XDG_DATA_HOME"], "set later");

    must(Checkout::create(forBatch("repository"), {}));
    ASSERT_TRUE(QDir().rename(forBatch("claude kit"), forBatch("repository/kit")));
    const Outcome moved = must(runCommand(scriptOf(forBatch("repository/kit"), "start", {})));
    EXPECT_THAT(moved.errors, Mentions("Git repository"));
    EXPECT_EQ(moved.output, "");
    EXPECT_NE(moved.status, 0);
}

TEST_F(SystemsPrograms, aGatekeepersKitHandsItsClientWhatWasApproved)
{
    install("claude");
    run(ada, {"sandbox", "gk", "--client", "claude", "--out", forBatch("kit")});
    ada.file("Größe \"messen\" & %PATH%");
    const Outcome outcome = must(runCommand(scriptOf(forBatch("kit"), "run", {"--once"})));
    EXPECT_TRUE(outcome.ok()) << outcome.errors.toStdString();
    const QJsonValue seen = readJsonFile(nearby("log"));
    EXPECT_THAT(seen["input"].toString(), Mentions(R"(Größe \"messen\" & %PATH%)"));
    EXPECT_THAT(compactJson(seen["arguments"]),
                ::testing::AllOf(Mentions(R"("--tools","")"), Mentions(R"("-p")")));
}

TEST_F(SystemsPrograms, aKitOnADriveThatIsNotThereIsRefused)
{
    const Outcome outcome = must(runCommand(
        ada.command({"sandbox", "gk", "--out", platform::IsWindows ? "Q:\\a\\kit" : "/dev/null/kit"})));
    EXPECT_THAT(outcome.errors, Mentions("kit"));
    EXPECT_NE(outcome.status, 0);
}

TEST_F(SystemsPrograms, argumentsReachAProgramAsText)
{
    install("client");
    const QStringList words{"",       "a b",  "a&b|c>d", "(x)^",  "say \"hi\" & exit",
                            "%PATH%", "100%", "!PATH!",  "end\\", "Größe 検索"};
    for (const QString &program : {standIn, forBatch("bin/client")}) {
        Command command = scriptOf({}, {}, words);
        command.program = program;
        EXPECT_EQ(parseJsonObject(viewOf(must(runCommand(command)).output)).value("arguments"),
                  QJsonArray::fromStringList(words));
    }
    EXPECT_EQ(platform::batchCommandLine("a.cmd", {"one\ntwo"}), std::nullopt);
    EXPECT_EQ(platform::canTake(forBatch("bin/client"), {"one\ntwo"}), !platform::IsWindows);
}

TEST_F(SystemsPrograms, aProgramThatLiesInTheCurrentFolderIsNotRun)
{
    const QString planted = nearby("planted" + QString(platform::IsWindows ? ".exe" : ""));
    ASSERT_TRUE(QFile::copy(standIn, planted));
    const QString before = QDir::currentPath();
    QDir::setCurrent(nearby({}));
    EXPECT_EQ(must(runCommand({.program = "planted"})).end, Outcome::NotStarted);
    EXPECT_EQ(platform::locateProgram("./planted"), planted);
    QDir::setCurrent(before);
}

#ifdef Q_OS_LINUX
TEST_F(SystemsPrograms, aFlatpakSharesItsProjectsAndGivesAKitAProgramForTheHost)
{
    const auto inFlatpak = [&](const QStringList &arguments) {
        Command command = ada.command(arguments);
        command.environment.remove("DEADDROP_HOME");
        command.environment.insert("FLATPAK_ID", "app.deaddrop.Deaddrop");
        command.environment.insert("XDG_DATA_HOME", nearby("flatpak"));
        command.environment.insert("HOST_XDG_DATA_HOME", nearby("host"));
        return must(runCommand(command));
    };
    QDir().mkpath(nearby("host"));
    copyFolder(ada.home, nearby("host/deaddrop"));
    ASSERT_TRUE(inFlatpak({"sandbox", "gk", "--out", nearby("kit")}).ok());
    const QJsonValue server = readJsonFile(nearby("kit/mcp.json")).value("mcpServers")["deaddrop"];
    EXPECT_EQ(server["env"]["DEADDROP_HOME"], nearby("host/deaddrop"));
    Command fromKit = gk.command({"issue", "list"});
    fromKit.program = server["command"].toString();
    EXPECT_EQ(fromKit.program, nearby("kit/program/deaddrop"));
    EXPECT_TRUE(must(runCommand(fromKit)).ok());

    // Where version 0.1.0 kept them.
    QDir().mkpath(nearby("flatpak"));
    ASSERT_TRUE(QDir().rename(nearby("host/deaddrop"), nearby("flatpak/deaddrop")));
    EXPECT_TRUE(inFlatpak({"issue", "new", "Still the root"}).ok());
    EXPECT_FALSE(QFile::exists(nearby("host/deaddrop")));
}
#endif

TEST(Systems, theStubThatMacOsHasForGitIsPassedOver)
{
    const QStringList folders = foldersOfGit("darwin", {"/mine", "/usr/bin/", "/bin"});
    EXPECT_EQ(folders.first(), "/mine");
    EXPECT_THAT(folders, ::testing::AllOf(Not(Contains("/usr/bin/")),
                                          Contains("/Library/Developer/CommandLineTools/usr/bin")));
}

} // namespace

} // namespace dd::testing
