#include "core/testing.h"
#include "support/httpserver.h"

namespace dd::testing {

namespace {

class Kits : public Gate
{
protected:
    QJsonObject asked(QJsonObject arguments) const
    {
        arguments["name"] = arguments.value("name").toString("fleet");
        arguments["url"] = "https://git.example.org/acme/workflow.git";
        return arguments;
    }
    QString fileOf(const QJsonObject &arguments, const char *name) const
    {
        return rowWith(ada("sandbox", asked(arguments))["files"], "name", name)["content"].toString();
    }
    /// With programs that only say how they were started.
    Outcome runScript(const QString &script, const QStringList &programs,
                      const QMap<QString, QString> &variables = {}) const
    {
        for (const QString &program : programs) {
            writeFile(world.path("bin/" + program), "#!/bin/sh\nprintf '[%s]' \"${0##*/}\" \"$@\"; env\n");
            QFile::setPermissions(world.path("bin/" + program), QFile::ReadOwner | QFile::ExeOwner);
        }
        Command command{.program = script};
        command.environment.insert("PATH", world.path("bin") + u':' + qEnvironmentVariable("PATH"));
        for (auto variable = variables.begin(); variable != variables.end(); ++variable)
            command.environment.insert(variable.key(), *variable);
        return must(runCommand(command));
    }
};

TEST_F(Kits, noClientsEntryNeedsAVariableExpanded)
{
    for (const char *name : {"fleet", "gk"}) {
        for (const auto &file : ada("sandbox", asked({{"name", name}}))["files"].toArray()) {
            if (!file.toObject()["name"].toString().endsWith(".sh")) {
                EXPECT_THAT(file.toObject()["content"].toString(), Not(Mentions("${")));
            }
        }
    }
}

TEST_F(Kits, sandboxRuntimeIsGivenEachSecretForItsOwnHostAndCannotReadTheHost)
{
    const QJsonObject request{{"client", "codex"},
                              {"push", "https://code.example.com:8443/app.git"},
                              {"read", "https://git.example.org/acme/lib"},
                              {"token", "code.example.com=CODE_TOKEN"},
                              {"model-url", "https://models.example.net/v1"},
                              {"out", world.path("a kit")}};
    const QJsonValue settings = parseJsonObject(fileOf(request, "srt.json").toStdString());
    EXPECT_EQ(compactJson(settings["credentials"]["envVars"]),
              R"([{"injectHosts":["git.example.org"],"mode":"mask","name":"GITHUB_TOKEN_BASIC"},)"
              R"({"injectHosts":["code.example.com"],"mode":"mask","name":"CODE_TOKEN_BASIC"},)"
              R"({"injectHosts":["models.example.net"],"mode":"mask","name":"OPENAI_API_KEY"}])");
    EXPECT_THAT(settings["network"]["allowWrite"].toVariant().toStringList().filter("receive-pack"),
                ElementsAre("git.example.org:443/acme/workflow.git/git-receive-pack",
                            "code.example.com:8443/app.git/git-receive-pack"));
    const QByteArray hidden = compactJson(settings["filesystem"]["denyRead"]);
    for (const QString &folder : {ada.home, ada.clone, QDir::homePath()})
        EXPECT_THAT(hidden, Mentions(u'"' + folder + u'"'));
    EXPECT_THAT(compactJson(settings["filesystem"]["allowRead"]), Not(Mentions(ada.home)));

    const QString start = world.path("a kit/start.sh");
    EXPECT_THAT(runScript(start, {"srt"}, {{"OPENAI_API_KEY", ""}}).errors, Mentions("Set OPENAI_API_KEY"));
    const QString seen =
        runScript(start, {"srt"},
                  {{"OPENAI_API_KEY", "key"}, {"GITHUB_TOKEN", "s3cret"}, {"AWS_SECRET", "s3cret"}})
            .output;
    EXPECT_THAT(seen,
                ::testing::AllOf(
                    Mentions("[srt][--settings][" + world.path("a kit/srt.json]")), Not(Mentions("s3cret")),
                    Mentions("GITHUB_TOKEN_BASIC=" + QByteArray("x-access-token:s3cret").toBase64())));
    EXPECT_THAT(runScript(world.path("a kit/run.sh"), {"codex"}).errors, Mentions("for a sandbox only"));
}

TEST_F(Kits, anImageHoldsNoSecretAndTheExposureMapSaysWhatEachKitGrants)
{
    for (const QString engine : {"container", "openshell"}) {
        const QJsonValue kit = ada(
            "sandbox",
            asked({{"name", engine}, {"engine", engine}, {"role", "auditor"}, {"out", world.path(engine)}}));
        const QByteArray ticket = readSmallFile(world.path(engine + "/ticket")).trimmed();
        EXPECT_THAT(compactJson(kit), Not(Mentions(ticket)));
        EXPECT_THAT(rowWith(kit["files"], "name", "Containerfile")["content"].toString(),
                    Not(Mentions("ticket")));
        EXPECT_THAT(runScript(world.path(engine + "/start.sh"), {"docker", "openshell"}).output,
                    Mentions(engine == "container" ? "[--env][DEADDROP_TICKET][deaddrop-"
                                                   : "[--policy][policy.yaml]"));
        EXPECT_THAT(runScript(world.path(engine + "/program/deaddrop"), {}).errors,
                    Mentions("an issue tracker"));
        EXPECT_EQ(world.machine()("join", {{"ticket", QString(ticket)}})["role"], "auditor");
    }
    const QJsonValue open = rowWith(ada("exposure show")["participants"], "name", "container");
    const QJsonValue confined = rowWith(ada("exposure show")["participants"], "name", "openshell");
    EXPECT_THAT(compactJson(open["grants"]), Mentions("the whole network"));
    EXPECT_EQ(open["exposed"], true);
    EXPECT_THAT(compactJson(confined["grants"]), Mentions("send what it has to api.anthropic.com"));
    EXPECT_EQ(confined["privateData"], false);
    ada("exposure declare", {{"for", "openshell"}, {"secrets", "no"}, {"way-out", "no"}});
    EXPECT_EQ(rowWith(ada("exposure show")["participants"], "name", "openshell")["wayOut"], true);
}

TEST_F(Kits, oneIsRenewedInPlaceWithItsTicketAndItsUsersWords)
{
    QJsonObject request = asked({{"client", "claude"}, {"out", ada.clone + "/kit"}});
    const auto read = [&](const char *name) { return readSmallFile(ada.clone + "/kit/" + name); };
    ada("sandbox", request);
    EXPECT_THAT(git(ada.clone, {"status", "--short", "--untracked-files=all"}), Not(Mentions("ticket")));
    const QByteArray ticket = read("ticket");
    writeFile(ada.clone + "/kit/instructions.md", "Mine");
    request["client"] = "codex";
    EXPECT_EQ(ada.outcome("sandbox", request), "bad-path");

    request["again"] = true;
    ada("sandbox", request);
    EXPECT_THAT(read("client.sh"), Mentions("CLIENT=codex"));
    EXPECT_EQ(read("ticket"), ticket);
    EXPECT_EQ(read("instructions.md"), "Mine");
    EXPECT_THAT(compactJson(rowWith(ada("exposure show")["participants"], "name", "fleet")),
                Mentions("api.openai.com"));
    request["name"] = "another";
    EXPECT_EQ(ada.outcome("sandbox", request), "bad-path");
    EXPECT_EQ(ada("ticket list").toArray().size(), 1);
}

TEST_F(Kits, aBadRequestWritesAndSignsNothing)
{
    const QByteArray tip = world.tip();
    for (QJsonObject request :
         {QJsonObject{{"name", "gk"}, {"client", "codex"}},
          QJsonObject{{"name", "Ada"}, {"client", "claude"}},
          QJsonObject{{"client", "claude"}, {"model", "x; rm -rf ~"}},
          QJsonObject{{"client", "claude"}, {"model-url", "https://u:p@example.org"}},
          QJsonObject{{"client", "opencode"}, {"model", "openai/gpt"}},
          QJsonObject{{"client", "claude"}, {"until", "yesterday"}},
          QJsonObject{{"push", "https://example.com"}},
          QJsonObject{{"push", "https://example.com/a.git"}, {"token", "example.com=GITHUB_TOKEN"}},
          QJsonObject{{"push", "https://example.com/a.git"}, {"token", "ghp_s3cret"}}}) {
        request["out"] = world.path("kit");
        const Reply reply = ada.attempt("sandbox", asked(request));
        ASSERT_FALSE(reply) << compactJson(request).data();
        EXPECT_THAT(reply.error().text(), Not(Mentions("s3cret")));
    }
    EXPECT_TRUE(QDir(world.path("kit")).isEmpty());
    ada.sync();
    EXPECT_EQ(world.tip(), tip);
}

TEST_F(Kits, aNameStaysTextInEveryScript)
{
    const QString name = "it's $(touch x) `y`";
    ada("sandbox", asked({{"name", name}, {"out", world.path("kit")}}));
    const QString said =
        runScript(world.path("kit/setup.sh"), {"deaddrop"}, {{"HOME", world.path("it's home")}}).output;
    EXPECT_THAT(said, Mentions("[--as][" + name + "][join]"));
    EXPECT_THAT(runScript(world.path("it's home/.deaddrop-kit/mcp"), {}).output,
                Mentions("[--as][" + name + "][mcp]"));
}

TEST(Hosting, aLocalProjectMovesToAnEmptyRepositoryOrStaysAsItWas)
{
    World world;
    const HttpServer server([&](const HttpRequest &request) {
        return request.target.contains("readonly.git") && request.target.contains("receive-pack")
                   ? httpResponse("403 Forbidden")
                   : serveGit(world.path(""), request);
    });
    world.found();
    for (const char *name : {"empty.git", "readonly.git"})
        git({}, {"init", "--quiet", "--bare", world.path(name)});
    git({}, {"init", "--quiet", world.path("local")});
    const User ada{world.path("home"), world.path("local")};
    ada("init");
    ada.file("Before");
    const QByteArray config = readSmallFile(ada.clone + "/.git/config");

    const std::map<QString, std::string> refusals{{server.url("remote.git"), "other-project"},
                                                  {server.url("missing.git"), "no-remote-repository"},
                                                  {server.url("readonly.git"), "not-authorised"},
                                                  {"--upload-pack=x", "bad-remote"}};
    for (const auto &[url, code] : refusals) {
        EXPECT_EQ(ada.outcome("server set", {{"url", url}}), code);
        EXPECT_EQ(readSmallFile(ada.clone + "/.git/config"), config);
        EXPECT_EQ(ada.outcome("sync"), "ok");
    }
    ada("server set", {{"url", server.url("empty.git")}});
    EXPECT_THAT(ada.alarms(), IsEmpty());
    EXPECT_EQ(ada.outcome("server set", {{"url", server.url("readonly.git")}}), "bad-remote");
    world.serveAt(server.url("empty.git"));
    EXPECT_THAT(world.enrol(ada, "builder").titles(), ElementsAre("Before"));
}

} // namespace

} // namespace dd::testing
