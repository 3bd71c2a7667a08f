#include "base/files.h"
#include "base/text.h"
#include "desktop/driver.h"
#include "desktop/shell/tray.h"
#include "desktop/topic.h"
#include "support/httpserver.h"
#include "support/world.h"

#include <QDirIterator>
#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickWindow>
#include <QTest>

namespace dd::testing {

class RunnersTests : public Topic
{
    Q_OBJECT

private Q_SLOTS:
    static void aPlanIsCarriedOutByClicksFromAnEmptyProject();
    static void whatIsMissingIsNamedAndNothingStartsWithoutItsSandbox();
    static void whatWasSetUpIsLaidOutButNotStartedWhenTheWindowOpens();
    static void anAgentIsHaltedAndUndoneFromItsRowAndTheTray();
    static void aTicketIsMadeUsedAndRevoked();
    static void oneSignInKeepsAProjectSyncingWithNoCredentialHelper();
};

const bool runnersIsRegistered = Topic::add<RunnersTests>("runners");

namespace {

/// Puts programs on the PATH for as long as it lives.
class Programs
{
public:
    Programs(const QString &folder, const QMap<QString, QByteArray> &scripts, bool alone = false)
    {
        for (auto script = scripts.begin(); script != scripts.end(); ++script) {
            writeFile(folder + u'/' + script.key(), "#!/bin/sh\n" + *script);
            QFile::setPermissions(folder + u'/' + script.key(), QFile::ReadOwner | QFile::ExeOwner);
        }
        qputenv("PATH", folder.toUtf8() + (alone ? "" : ':' + m_path));
    }
    ~Programs() { qputenv("PATH", m_path); }

private:
    QByteArray m_path = qgetenv("PATH");
};

/// It does what the scripted model of tests/real/window.test.js has the real client do.
constexpr const char *ScriptedClient = R"sh(prompt=$(cat)
if test -z "$DEADDROP_ISSUE"; then
    case $prompt in *"Ship the shop"*) deaddrop plan new '[{"title":"Cart","criterion":["It is pushed"],"assignee":["one"]},
        {"title":"Search","criterion":["It is pushed"],"assignee":["two"]},{"title":"Checkout","criterion":["It is pushed"],"after":[1,2]}]' ;; esac
    exit
fi
ref=$DEADDROP_ISSUE
case $prompt in *"Order $ref: Checkout"*) if mkdir ../../../hung 2>/dev/null; then echo $$ >~/hanging; exec sleep 999; fi ;; esac
cd app && git checkout -q -B $ref origin/main && git commit -q --allow-empty -m "$ref Work" && git push -q origin $ref &&
    deaddrop finish $ref done --met 1 --note "Pushed $ref." >/dev/null &&
    echo '{"type":"result","total_cost_usd":0.5}'
)sh";

/// The servers and secrets of the whole job. `./dev real` passes real ones in REAL_PARTS.
struct Parts {
    QString workflow, app, modelUrl, modelKey, gitToken;
};

void fill(const Driver &window, const QString &field, const QString &text)
{
    window.click(field);
    window.press(Qt::Key_A, Qt::ControlModifier);
    window.type(text);
}

/// Real clients take longer than the driver waits.
void awaitSlowly(const Driver &window, const std::function<bool()> &condition, const QString &what)
{
    (void)QTest::qWaitFor(condition, qEnvironmentVariableIsSet("REAL_PARTS") ? 240'000 : 30'000);
    window.until(condition, what);
}

void setUpByClicks(const Driver &window, const Parts &parts)
{
    window.click("new project");
    window.await("project name");
    window.type("Shop");
    window.click("confirm");
    window.awaitText("unpublished", "Not on a server");

    window.click("guide > step agent");
    window.awaitText("obstacle", "a sandbox cannot reach");
    window.click("obstacle action");
    fill(window, "server address", parts.workflow);
    window.press(Qt::Key_Return);
    window.awaitGone("server address");
    window.awaitGone("obstacle");
    window.click("cancel");

    window.click("nav overview");
    window.await("guide > step server done");
    window.click("guide > step link repository");
    fill(window, "address input", parts.app);
    window.click("confirm");
    window.awaitGone("address input");
    window.click("nav overview");
    window.await("guide > step link repository done");

    window.click("guide > step gatekeeper");
    window.click("more settings");
    fill(window, "model address", parts.modelUrl);
    fill(window, "model key", parts.modelKey);
    window.click("confirm");
    window.awaitText("runner gatekeeper > last line", "Waiting for work");
    for (const QString name : {"one", "two"}) {
        window.click("start here");
        fill(window, "runner name", name);
        window.awaitText("grants", "may read and push to app");
        if (name == "one")
            fill(window, "git token", parts.gitToken);
        window.click("confirm");
        window.awaitText("runner " + name + " > last line", "Waiting for work");
    }
    window.sync();
    window.click("nav overview");
    window.await("guide > step gatekeeper done");
    window.await("guide > step agent done");
}

/// The file in which a command that hangs has written its process's id. Empty until there is one.
QString hangingIn(const QString &kits)
{
    QDirIterator files(kits, {"hanging"}, QDir::Files, QDirIterator::Subdirectories);
    return files.hasNext() ? files.next() : QString();
}

void carryOutByClicks(const World &world, const Parts &parts)
{
    const Driver window({.home = world.path("home")});
    setUpByClicks(window, parts);
    QDirIterator clones(world.path("home/clones"), {"Shop"}, QDir::Dirs, QDirIterator::Subdirectories);
    const User ada{world.path("home"), clones.next()};

    window.click("guide > step plan");
    fill(window, "plan goal", "Ship the shop");
    window.click("confirm");
    window.awaitGone("plan goal");
    window.click("nav inbox");
    awaitSlowly(window, [&] { return window.find("Run") != nullptr; }, "the plan");
    decide(window, "Run");
    window.click("confirm");
    window.await("inbox empty");

    window.click("nav agents");
    QString stuck;
    const auto isStuck = [&] {
        for (const auto &agent :
             hangingIn(world.path("home-kits")).isEmpty() ? QJsonArray() : ada("agents").toArray())
            stuck = agent.toObject()["title"] == "Checkout" ? agent.toObject()["name"].toString() : stuck;
        return !stuck.isEmpty();
    };
    awaitSlowly(window, isStuck, "an agent to hang on the last order");
    window.click("agent " + stuck + " > stop");
    window.awaitText("agent " + stuck + " > leave", "Stop requested");
    awaitSlowly(
        window, [&] { return window.find("agent " + stuck + " > leave")->property("text") == "Stopped"; },
        "the stop");
    window.click("runner " + stuck + " > show output");
    window.awaitText("runner " + stuck + " > leave", "Stopped");
    window.awaitText("runner " + stuck + " > output", "and gave it back");

    window.click("nav inbox");
    awaitSlowly(window, [&] { return window.find("Accept") != nullptr; }, "the finished plan");
    window.awaitTextIn("label 3 order*", "$");
    decide(window, "Accept");
    window.await("inbox empty");
    QCOMPARE(column(ada("issue list"), "title"), QStringList{"Ship the shop"});
    ada("repo fetch");
    QStringList authors = column(ada("commit list"), "author");
    authors.removeDuplicates();
    QVERIFY2(authors.contains("one") && authors.contains("two"), qPrintable(authors.join(u' ')));
    QCOMPARE(column(ada.as("gatekeeper")("issue list", {{"all", true}}), "title").size(), 4);

    window.click("nav exposure");
    window.awaitText("participant one > grants", "It can use a model's key");
    window.click("nav agents");
    QVERIFY(!window.find("ticket one"));
    QVERIFY(!window.window()->close());
    window.click("cancel");
    window.click("runner " + stuck + " > resume");
    window.awaitGone("agent " + stuck + " > leave");
    for (const QString name : {"gatekeeper", "one", "two"})
        window.click("runner " + name + " > stop");
    for (const QString name : {"gatekeeper", "one", "two"})
        window.awaitText("runner " + name + " > phase", "Not running");
    window.click("runner two > remove");
    window.click("confirm");
    window.awaitGone("runner two");
    window.awaitGone("agent two");
}

} // namespace

void RunnersTests::aPlanIsCarriedOutByClicksFromAnEmptyProject()
{
    const World world;
    if (const QJsonObject real = parseJsonObject(viewOf(qgetenv("REAL_PARTS"))); !real.isEmpty()) {
        git({}, {"config", "--global", "http.sslCAInfo", real["authority"].toString()});
        git({}, {"config", "--global", "credential.helper", real["credentialHelper"].toString()});
        return carryOutByClicks(world, {real["workflow"].toString(), real["app"].toString(),
                                        real["modelUrl"].toString(), real["modelKey"].toString(),
                                        real["gitToken"].toString()});
    }
    git({}, {"init", "--quiet", "--initial-branch=main", world.path("app")});
    git(world.path("app"), {"commit", "--quiet", "--allow-empty", "-m", "Start"});
    git({}, {"clone", "--quiet", "--bare", world.path("app"), world.path("app.git")});
    const HttpServer server([&](const HttpRequest &request) { return serveGit(world.path(""), request); });
    // This engine confines nothing. tests/real has the real one.
    const Programs programs(world.path("bin"),
                            {{"claude", ScriptedClient},
                             {"rg", {}},
                             {"srt", "shift 3; SANDBOX_RUNTIME=1 DEADDROP_SYNC_SECONDS=1 exec \"$@\""}});
    carryOutByClicks(world, {server.url("remote.git"), server.url("app.git"), "https://model.example.org",
                             "key", "token"});
}

void RunnersTests::whatIsMissingIsNamedAndNothingStartsWithoutItsSandbox()
{
    World world;
    const HttpServer server([&](const HttpRequest &request) { return serveGit(world.path(""), request); });
    world.serveAt(server.url("remote.git"));
    const User ada = world.found();
    const Programs programs(world.path("bin"), {{"codex", "touch " + world.path("ran").toUtf8()},
                                                {"rg", {}},
                                                {"srt", "echo 'It broke <b>\033[31mbadly' >&2; exit 1"}});
    const Driver window({.home = ada.home, .path = ada.clone, .view = "agents"});
    window.awaitTextIn("program Codex", "Installed");
    window.click("start here");
    window.click("client picker");
    window.click("option Codex");
    fill(window, "model key", "key");
    fill(window, "git token", "token");
    window.click("confirm");
    window.awaitText("runner builder > phase", "Failed");
    window.awaitText("runner builder > output", "It broke <b>badly");
    window.click("nav overview");
    window.awaitText("runners in trouble", "builder");
    window.click("runners in trouble action");
    window.click("start here");
    fill(window, "runner name", "Builder");
    window.awaitText("obstacle", "set up on this machine already");
    window.click("cancel");

    QVERIFY(QFile::remove(world.path("bin/srt")));
    window.click("runner builder > start");
    window.awaitText("runner builder > output", "not installed: srt");
    window.click("runner builder > settings");
    window.awaitText("obstacle", "npm install --global @anthropic-ai/sandbox-runtime");
    QVERIFY(!window.find("confirm")->isEnabled());
    QVERIFY(!QFile::exists(world.path("ran")));
    QVERIFY(!world.pusher().lines("deaddrop").join().contains("token"));
}

void RunnersTests::whatWasSetUpIsLaidOutButNotStartedWhenTheWindowOpens()
{
    World world;
    const User ada = world.found();
    const Programs programs(world.path("bin"), {{"claude", {}}});
    {
        const Driver window({.home = ada.home, .path = ada.clone, .view = "overview"});
        window.click("guide > step gatekeeper");
        window.click("confirm");
        window.awaitText("runner gk > last line", "Waiting for work");
        window.click("runner gk > stop");
        window.awaitText("runner gk > phase", "Not running");
    }
    const Driver window({.home = ada.home, .path = ada.clone, .view = "agents"});
    window.awaitText("runner gk > phase", "Not running");
    const QQuickItem *row = window.await("runner gk");
    window.until([&] { return row->contains(row->mapFromScene(window.pointOn("runner gk > start"))); },
                 "the row to hold its buttons");
}

void RunnersTests::anAgentIsHaltedAndUndoneFromItsRowAndTheTray()
{
    World world;
    const User ada = world.found();
    const QString ref = ada.file("Task");
    const User agent = world.enrol(ada, "builder");
    agent("next");
    agent.comment(ref, "Vandalised");
    agent.sync();
    ada.sync();
    const Driver window({.home = ada.home, .path = ada.clone, .view = "overview"});
    window.click("agent builder > pause");
    window.awaitText("agent builder > leave", "Pause requested");
    window.click("agent builder > undo");
    window.awaitTextIn("taken", "Vandalised");
    window.click("confirm");
    window.until([&] { return ada.comments(ref).isEmpty(); }, "the comment to be undone");

    const auto choose = [&](const QString &title) {
        QTest::ignoreMessage(QtWarningMsg, "This plugin does not support raise()");
        const auto *tray =
            qmlEngine(window.window())->singletonInstance<Tray *>(qmlTypeId("Deaddrop", 1, 0, "Tray"));
        for (QAction *action : tray->menu().findChildren<QAction *>()) {
            if (action->text() == title)
                return action->trigger();
        }
        QFAIL(qPrintable(title));
    };
    choose("Stop all agents");
    window.await("ask for plan");
    window.awaitText("agent builder > leave", "Stop requested");
    window.click("resume all");
    window.awaitGone("agent builder > leave");
    choose("Pause");
    window.until([&] { return ada("relay history")[0]["kind"] == "paused agent"; }, "the pause of one");
}

void RunnersTests::aTicketIsMadeUsedAndRevoked()
{
    World world;
    const User ada = world.found();
    const Driver window({.home = ada.home, .path = ada.clone, .view = "agents"});
    window.click("new ticket");
    fill(window, "ticket name", "fleet");
    window.click("confirm");
    const QString ticket = window.await("ticket text")->property("text").toString();
    window.click("cancel");
    window.sync();
    for (int i = 0; i < 3; ++i)
        world.machine()("join", {{"ticket", ticket}});
    window.sync();
    window.awaitTextIn("ticket fleet", "3 of 1000 used");
    window.awaitTextIn("agent fleet", "3 sandboxes");
    window.click("ticket fleet > revoke");
    window.click("confirm");
    window.awaitGone("agent fleet");
}

void RunnersTests::oneSignInKeepsAProjectSyncingWithNoCredentialHelper()
{
    World world;
    const HttpServer server([&](const HttpRequest &request) {
        return request.headers["authorization"] == "Basic " + QByteArray("ada:sesame").toBase64()
                   ? serveGit(world.path(""), request)
                   : httpResponse("401 Unauthorized", "WWW-Authenticate: Basic realm=\"x\"\r\n");
    });
    const Driver window({.home = world.path("home")});
    window.click("new project");
    fill(window, "project name", "Shop");
    window.click("confirm");
    window.click("put on server");
    fill(window, "server address", server.url("remote.git"));
    for (const QString password : {"wrong", "sesame"}) {
        window.until([&] { return window.find("confirm")->isEnabled(); }, "the last attempt to end");
        window.click("confirm");
        for (const QString &answer : {QString("ada"), password}) {
            window.await("answer input");
            window.type(answer);
            window.press(Qt::Key_Return);
            window.awaitGone("answer input");
        }
    }
    window.awaitGone("server address");

    window.click("nav agents");
    window.click("new ticket");
    fill(window, "ticket name", "fleet");
    window.click("confirm");
    window.until([&] { return world.pusher().lines("deaddrop").join().contains("fleet"); },
                 "a sync that nobody asked for");
    QVERIFY(!window.find("sync error"));
}

} // namespace dd::testing

#include "runnerstests.moc"
