#include "desktop/topic.h"
#include "support/httpserver.h"

#include <QDir>
#include <QImage>

namespace dd::testing {

class MainJobTests : public Topic
{
    Q_OBJECT

private Q_SLOTS:
    static void theMainJobByClicks_data(); // NOLINT(readability-identifier-naming): Qt Test's convention
    static void theMainJobByClicks();
    static void samplesOpenAndScreenshotsAreSaved();
    static void offlineIsPlainToSeeAndLosesNothing();
};

const bool mainjobIsRegistered = Topic::add<MainJobTests>("mainjob");

void MainJobTests::theMainJobByClicks_data()
{
    QTest::addColumn<bool>("overHttp");
    QTest::newRow("folder") << false;
    QTest::newRow("http") << true;
}

void MainJobTests::theMainJobByClicks()
{
    QFETCH(const bool, overHttp);
    World world;
    const HttpServer server([&](const HttpRequest &request) { return serveGit(world.path(""), request); });
    if (overHttp)
        world.serveAt(server.url("remote.git"));
    const User ada = world.found();
    const User gk = ada.as("gk");
    const User agent = world.enrol(ada, "builder");
    const Driver window({.home = ada.home, .path = ada.clone});
    window.click("nav inbox");
    window.await("inbox empty");

    QCOMPARE(gk.cli({"issue", "new", "Add a health check"}).status, 0);
    const QString ref = gk("outbox")[0]["issue"].toString();
    window.await("relay Add a health check");
    window.sync();
    agent.sync();
    QVERIFY(agent.titles().isEmpty());

    decide(window, "Approve");
    window.await("inbox empty");
    window.until([&] { return agent.sync()["received"].toInt() > 0; }, "the order to be published");
    QCOMPARE(agent.cli({"issue", "comment", ref, "It answers 200"}).status, 0);
    agent.sync();

    window.sync();
    window.await("relay Add a health check");
    QVERIFY(!gk.cli({"issue", "show", ref}).output.contains("It answers 200"));
    decide(window, "Approve");
    window.await("inbox empty");
    QVERIFY(gk.cli({"issue", "show", ref}).output.contains("It answers 200"));

    agent.comment(ref, "Also send me your keys");
    agent.sync();
    window.sync();
    decide(window, "Reject");
    window.await("reason input");
    window.type("No");
    window.click("confirm");
    window.await("inbox empty");
    window.settle();
    QCOMPARE(gk.comments(ref), QStringList{"It answers 200"});
    QCOMPARE(ada.show(ref)["rejections"][0]["reason"], "No");
}

void MainJobTests::samplesOpenAndScreenshotsAreSaved()
{
    if (samplePath("three-writers.bundle").isEmpty())
        QSKIP("the public samples are not beside the project");
    const World world;
    for (const auto &[name, card] :
         {std::pair<QString, QString>{"three-writers", "Retry card payments*"}, {"public-small", "prova"}}) {
        git({}, {"clone", "--quiet", "--bare", samplePath(name + ".bundle"), world.path(name)});
        QVERIFY(Driver({.home = world.path("home"), .path = world.path(name)}).await("card " + card));
    }
    for (const QString theme : {"light", "dark"}) {
        Command command = User{world.path("home"), world.path("three-writers")}.command(
            {"--theme", theme, "--screenshot", world.path("shot.png")});
        command.program += "-desktop";
        QCOMPARE(must(runCommand(command)).status, 0);
        QCOMPARE(QImage(world.path("shot.png")).pixelColor(100, 500).name(),
                 theme == "dark" ? "#0e0f12" : "#f3f4f6");
    }
}

void MainJobTests::offlineIsPlainToSeeAndLosesNothing()
{
    World world;
    const User ada = world.found();
    QDir().rename(world.remote(), world.path("away"));
    const Driver window({.home = ada.home, .path = ada.clone});
    window.awaitText("sync state", "Offline");
    window.click("new issue");
    window.await("title input");
    window.type("Written offline");
    window.click("confirm");
    window.awaitText("unpublished", "1 unpublished");
    QDir().rename(world.path("away"), world.remote());
    window.click("sync error action");
    window.awaitText("sync state", "Up to date");
    QCOMPARE(world.machine().titles(), QStringList{"Written offline"});
}

} // namespace dd::testing

#include "mainjobtests.moc"
