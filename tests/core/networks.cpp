#include "base/files.h"
#include "core/testing.h"
#include "support/daemon.h"
#include "support/httpserver.h"

#include <QSemaphore>
#include <QTcpServer>
#include <QTcpSocket>
#include <QThread>

#include <thread>

namespace dd::testing {

namespace {

/// A user whose `origin` is at an address, and who has one write to publish.
class Networks : public ::testing::Test
{
protected:
    void aimAt(const QString &url) const
    {
        git(ada.clone, {"remote", "set-url", "origin", url});
        (void)ada.attempt("sync", {{"accept-remote", true}});
        ada.file("Task");
    }
    void configure(const QString &key, const QString &value) const
    {
        git({}, {"config", "--file", world.path("gitconfig"), key, value});
    }

    /// "ok" or the error's code. No failure may print the token or lose the write.
    QString sync(const QMap<QString, QString> &variables = {}) const
    {
        Command command = ada.command({"sync", "--json"});
        command.environment.insert("GIT_CONFIG_GLOBAL", world.path("gitconfig"));
        for (auto variable = variables.begin(); variable != variables.end(); ++variable)
            command.environment.insert(variable.key(), *variable);
        const Outcome outcome = must(runCommand(command));
        EXPECT_THAT(outcome.output + outcome.errors, Not(Mentions("s3cret")));
        EXPECT_EQ(ada("status")["unpublished"].toInt() == 0, outcome.ok()) << outcome.output.toStdString();
        return parseJsonObject(viewOf(outcome.output))["error"].toObject()["code"].toString("ok");
    }

    QByteArray serveBehindToken(const HttpRequest &request) const
    {
        if (request.headers["authorization"] != "Basic " + QByteArray("ada:s3cret").toBase64())
            return httpResponse("401 Unauthorized", "WWW-Authenticate: Basic realm=\"x\"\r\n");
        return serveGit(world.path(""), request);
    }

    World world;
    User ada = world.found();
};

TEST_F(Networks, httpsWithAPrivateAuthorityAndACredentialHelper)
{
    for (const QString &words :
         QStringList{"req -x509 -newkey ed25519 -nodes -keyout ca.key -out ca.pem -subj /CN=ca",
                     "req -x509 -newkey ed25519 -nodes -keyout host.key -out host.pem -subj /CN=127.0.0.1 "
                     "-CA ca.pem -CAkey ca.key -addext subjectAltName=IP:127.0.0.1"})
        ASSERT_TRUE(
            must(runCommand({.program = "openssl", .arguments = words.split(u' '), .folder = world.path("")}))
                .ok());
    const HttpServer server([&](const HttpRequest &request) { return serveBehindToken(request); });
    const quint16 port = freePort();
    const Daemon tls(
        "socat",
        {QStringLiteral("OPENSSL-LISTEN:%1,bind=127.0.0.1,fork,reuseaddr,verify=0,cert=%2,key=%3")
             .arg(port)
             .arg(world.path("host.pem"), world.path("host.key")),
         "TCP:127.0.0.1:" + QString::number(server.port())},
        port);
    aimAt("https://" + tls.address() + "/remote.git");

    EXPECT_EQ(sync(), "tls");
    EXPECT_THAT(ada.cli({"sync"}).errors, Mentions("GIT_SSL_CAINFO"));
    const QMap<QString, QString> trusting{{"GIT_SSL_CAINFO", world.path("ca.pem")}};
    EXPECT_EQ(sync(trusting), "not-authorised");
    configure("credential.helper", "!f() { echo username=ada; echo password=s3cret-wrong; }; f");
    EXPECT_EQ(sync(trusting), "not-authorised");
    configure("credential.helper", "!f() { echo username=ada; echo password=s3cret; }; f");
    EXPECT_EQ(sync(trusting), "ok");
}

TEST_F(Networks, aProxyIsUsedAndItsRefusalIsNamed)
{
    const HttpServer server([&](const HttpRequest &request) {
        return request.headers.contains("via") ? serveGit(world.path(""), request)
                                               : httpResponse("404 Not Found");
    });
    const quint16 port = freePort();
    writeFile(world.path("proxy.conf"), "Listen 127.0.0.1\nBasicAuth ada s3cret\nConnectPort 1\nPort " +
                                            QByteArray::number(port) + '\n');
    const Daemon proxy("tinyproxy", {"-d", "-c", world.path("proxy.conf")}, port);
    aimAt(server.url("remote.git"));
    EXPECT_EQ(sync(), "no-remote-repository");
    EXPECT_EQ(sync({{"http_proxy", "http://" + proxy.address()}}), "proxy-denied");
    EXPECT_EQ(sync({{"http_proxy", "http://ada:s3cret@" + proxy.address()}}), "ok");
    aimAt("https://127.0.0.1:" + QString::number(server.port()) + "/remote.git");
    EXPECT_EQ(sync({{"https_proxy", "http://ada:s3cret@" + proxy.address()}}), "proxy-denied");
}

TEST_F(Networks, eachRefusalByAHostOrAPolicyIsNamed)
{
    QByteArray answer;
    const HttpServer server([&](const HttpRequest &) { return answer; });
    aimAt(server.url("remote.git"));
    const QMap<QString, QString> proxied{{"http_proxy", server.url("")}};
    const QByteArray json = "Content-Type: application/json\r\n";
    answer = httpResponse("403 Forbidden", json, R"({"error":"policy_denied"})");
    EXPECT_EQ(sync(proxied), "proxy-denied");
    EXPECT_EQ(sync({{"GITHUB_TOKEN", "openshell:resolve:env:GITHUB_TOKEN"}}), "proxy-denied");
    EXPECT_THAT(ada.cli({"sync"}).errors, Mentions("sandbox's policy"));
    answer = httpResponse("403 Forbidden", "Content-Type: text/plain\r\n", "Write access is not granted.");
    EXPECT_EQ(sync(proxied), "not-authorised");
    answer =
        httpResponse("403 Forbidden", "Content-Type: text/plain\r\n", "request is not on the allow list");
    EXPECT_EQ(sync(proxied), "proxy-denied");
    answer = httpResponse("429 Too Many Requests");
    EXPECT_EQ(sync(), "rate-limited");
    for (const char *status : {"500 Internal Server Error", "502 Bad Gateway", "503 Service Unavailable"}) {
        answer = httpResponse(status);
        EXPECT_EQ(sync(), "server-error") << status;
    }

    for (const QByteArray words :
         {"ERROR: Permission to acme/workflow.git denied to deploy key",
          "ERROR: Permission denied to builder",
          "ERROR: The key you are authenticating with has been marked as read only."}) {
        writeFile(world.path("ssh"), "echo '" + words + "' >&2; exit 1");
        aimAt("ssh://forge.invalid/acme/workflow.git");
        EXPECT_EQ(sync({{"GIT_SSH_COMMAND", "sh " + world.path("ssh")}}), "not-authorised") << words.data();
    }
}

TEST_F(Networks, anEmptyProxyVariableDoesNotTurnTheProxyOff)
{
    const HttpServer proxy([&](HttpRequest request) {
        request.target = request.target.mid(request.target.indexOf("/remote.git"));
        return serveGit(world.path(""), request);
    });
    git(ada.clone,
        {"remote", "set-url", "origin", "http://127.0.0.1:" + QString::number(freePort()) + "/remote.git"});
    (void)ada.attempt("sync", {{"accept-remote", true}});
    ada.file("Task");
    EXPECT_EQ(sync({{"http_proxy", ""}, {"ALL_PROXY", proxy.url("")}}), "ok");
}

TEST_F(Networks, settingsThatTheUserKeepsForThisCloneApplyAndTheClonesOwnDoNot)
{
    const HttpServer server([&](const HttpRequest &request) { return serveBehindToken(request); });
    aimAt(server.url("remote.git"));
    const QString helper = "!f() { echo username=ada; echo password=s3cret; }; f";
    git({}, {"config", "--file", world.path("work"), "credential.helper", helper});
    git(ada.clone, {"config", "include.path", world.path("work")});
    configure("includeIf.gitdir:/elsewhere/.path", world.path("work"));
    EXPECT_EQ(sync(), "not-authorised");
    configure("includeIf.gitdir:" + QFileInfo(ada.clone).path() + "/.path", "work");
    EXPECT_EQ(sync(), "ok");
}

TEST_F(Networks, anSshAliasInsteadOfAndAPushUrlAllWorkDespiteHooksAndSigning)
{
    const SshServer ssh(world.path("ssh"));
    configure("url.forge:" + world.path("") + "/.insteadOf", "work:");
    configure("commit.gpgSign", "true");
    configure("push.gpgSign", "true");
    configure("core.hooksPath", world.path("hooks"));
    writeFile(world.path("hooks/pre-push"), "#!/bin/sh\nexit 1\n");
    QFile::setPermissions(world.path("hooks/pre-push"), QFile::ReadOwner | QFile::ExeOwner);
    aimAt("work:remote.git");
    EXPECT_EQ(sync(), "ok");

    const auto readOnly = gitDaemon(world.path(""));
    git(ada.clone, {"remote", "set-url", "--push", "origin", SshServer::url(world.remote())});
    aimAt("git://" + readOnly->address() + "/remote.git");
    EXPECT_EQ(sync(), "ok");

    ada.file("More");
    const QByteArray known = readSmallFile(world.path("ssh/known"));
    writeFile(world.path("ssh/known"), "");
    EXPECT_EQ(sync(), "host-key");
    writeFile(world.path("ssh/known"), known);
    writeFile(world.path("ssh/user.pub"), "");
    EXPECT_EQ(sync(), "not-authorised");
}

TEST_F(Networks, aServerThatStallsDripsOrDropsIsToldFromOneThatIsAway)
{
    enum Manner : std::uint8_t { Stall, Drip, Drop };
    std::atomic<Manner> manner = Drop;
    const HttpServer server([&](const HttpRequest &, QTcpSocket &socket) {
        socket.write(manner == Stall
                         ? ""
                         : "HTTP/1.1 200 OK\r\nContent-Type: "
                           "application/x-git-upload-pack-advertisement\r\nContent-Length: 99999\r\n\r\n");
        socket.flush();
        while (manner != Drop && socket.state() == QAbstractSocket::ConnectedState) {
            socket.write(manner == Drip ? "0" : "");
            socket.waitForDisconnected(100);
        }
    });
    aimAt(server.url("remote.git"));
    EXPECT_EQ(sync(), "dropped");
    for (const Manner next : {Stall, Drip}) {
        manner = next;
        EXPECT_EQ(sync({{"DEADDROP_PATIENCE", "2"}}), "stalled");
    }
    aimAt("http://ada:s3cret@127.0.0.1:" + QString::number(freePort()) + "/remote.git");
    EXPECT_EQ(sync(), "unreachable");
}

TEST_F(Networks, aPushWhoseAnswerIsLostIsNotRepeatedAndAProtectedBranchSaysWhy)
{
    std::atomic<bool> losesAnswers = false;
    const HttpServer server([&](const HttpRequest &request) {
        const QByteArray answer = serveGit(world.path(""), request);
        return losesAnswers && request.method == "POST" && request.target.contains("receive-pack")
                   ? QByteArray()
                   : answer;
    });
    aimAt(server.url("remote.git"));
    losesAnswers = true;
    EXPECT_EQ(sync(), "dropped");
    losesAnswers = false;
    EXPECT_EQ(sync(), "ok");
    EXPECT_EQ(world.pusher().lines("events").join().count("\"Task\""), 1);

    writeFile(world.remote() + "/hooks/pre-receive",
              "#!/bin/sh\necho 'This branch is protected' >&2\nexit 1\n");
    QFile::setPermissions(world.remote() + "/hooks/pre-receive", QFile::ReadOwner | QFile::ExeOwner);
    ada.file("Refused");
    EXPECT_EQ(sync(), "push-refused");
    EXPECT_THAT(ada.cli({"sync"}).errors, Mentions("This branch is protected"));
}

} // namespace

} // namespace dd::testing
