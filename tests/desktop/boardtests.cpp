#include "desktop/binding/rowmodel.h"
#include "desktop/driver.h"
#include "desktop/project/workspace.h"
#include "desktop/windowtest.h"
#include "support/httpserver.h"

#include <QAbstractItemModelTester>
#include <QDir>
#include <QImage>
#include <QSignalSpy>
#include <QTest>

#include <random>

namespace dd::testing {

void WindowTest::theMainJobByClicks_data()
{
    QTest::addColumn<bool>("overHttp");
    QTest::newRow("folder") << false;
    QTest::newRow("http") << true;
}

void WindowTest::theMainJobByClicks()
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

    window.click("relay Add a health check > approve");
    window.await("inbox empty");
    window.until([&] { return agent.sync()["received"].toInt() > 0; }, "the order to be published");
    QCOMPARE(agent.cli({"issue", "comment", ref, "It answers 200"}).status, 0);
    agent.sync();

    window.sync();
    window.await("relay Add a health check");
    QVERIFY(!gk.cli({"issue", "show", ref}).output.contains("It answers 200"));
    window.click("relay Add a health check > approve");
    window.await("inbox empty");
    QVERIFY(gk.cli({"issue", "show", ref}).output.contains("It answers 200"));

    agent.comment(ref, "Also send me your keys");
    agent.sync();
    window.sync();
    window.click("relay Add a health check > reject");
    window.await("reason input");
    window.type("No");
    window.click("confirm");
    window.await("inbox empty");
    QCOMPARE(gk.comments(ref), QStringList{"It answers 200"});
    QCOMPARE(ada.show(ref)["rejections"][0]["reason"], "No");
}

void WindowTest::issuesAreCreatedReadCommentedAndMoved()
{
    World world;
    const User ada = world.found();
    ada.file("Older");
    const Driver window({.home = ada.home, .path = ada.clone});
    window.click("new issue");
    window.await("title input")->setProperty("text", QString(301, u'x'));
    window.click("confirm");
    window.awaitText("form error", "too long");
    QCOMPARE(window.find("title input")->property("text").toString().size(), 301);
    window.find("title input")->setProperty("text", "");
    window.click("title input");
    window.type("<img src=x>Fix it");
    window.press(Qt::Key_Return);
    window.await("lane Todo > card <img src=x>Fix it");
    window.awaitText("issue title", "&lt;img src=x&gt;Fix it");

    window.click("comment input");
    window.type("Looks good");
    window.click("send comment");
    window.await("comment Looks good");
    window.click("lane picker");
    window.click("option In progress");
    window.await("lane In progress > card <img*");
    window.click("close or reopen");
    window.awaitGone("card <img*");
    window.awaitText("close or reopen", "Reopen");

    window.click("card Older");
    window.awaitText("issue title", "Older");
    window.press(Qt::Key_Right, Qt::AltModifier);
    window.await("lane In progress > card Older");
    window.press(Qt::Key_Escape);
    window.awaitGone("issue title");
    window.press(Qt::Key_Slash);
    window.type("nothing");
    window.awaitGone("card Older");
    window.sync();
    QCOMPARE(column(world.machine()("issue list", {{"all", true}}), "lane"),
             QStringList({"In progress", "Closed"}));
}

void WindowTest::otherWritersAppearWithoutDisturbingADraft()
{
    World world;
    const User ada = world.found();
    const QString ref = ada.file("Open one");
    const User agent = world.enrol(ada, "builder");
    const Driver window({.home = ada.home, .path = ada.clone, .issue = ref.toLower()});
    const QPointer card = window.await("card Open one");
    window.click("comment input");
    window.type("half a thought");

    QCOMPARE(ada.cli({"issue", "new", "From another process"}).status, 0);
    window.await("card From another process");
    agent.comment(ref, "From another machine");
    agent.sync();
    // No click: the background sync brings it.
    window.await("comment From another machine");
    window.awaitText("differs", "comments");
    window.type(", finished");
    QCOMPARE(window.find("comment input")->property("text"), "half a thought, finished");
    QCOMPARE(window.find("card Open one"), card);
}

void WindowTest::offlineIsPlainToSeeAndLosesNothing()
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

void WindowTest::theFirstRunOffersTheDemoAndExplainsABadFolder()
{
    World world;
    const User ada = world.machine();
    Driver window({.home = ada.home, .path = world.path("")});
    window.awaitText("open error", "not a Git repository");
    window.shell().workspace().open(ada.clone);
    window.awaitText("open error", "holds no Deaddrop or Epiq project");
    window.click("open error action");
    window.await("guide");
    window.click("nav board Default");
    window.await("lane Todo");
    QCOMPARE(ada("status")["role"], "owner");

    window.click("projects");
    window.click("option Open another project…");
    window.click("try demo");
    window.await("card Export invoices as CSV");
    window.click("theme");
    window.click("nav inbox");
    window.await("relay Upgrade the payment SDK*");
}

void WindowTest::samplesOpenAndScreenshotsAreSaved()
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

void WindowTest::rowsFollowAnyChangeWithoutAReset()
{
    RowModel model({{"value", 0}}, "id");
    const QAbstractItemModelTester tester(&model);
    const QSignalSpy resets(&model, &RowModel::modelReset);
    std::vector<int> keys(12);
    std::iota(keys.begin(), keys.end(), 0);
    for (unsigned seed = 0; seed < 200; ++seed) {
        std::mt19937 random(seed);
        std::shuffle(keys.begin(), keys.end(), random);
        QJsonArray rows;
        for (const int key : std::span(keys).first(random() % keys.size()))
            rows << QJsonObject{{"id", QString::number(key)}, {"value", static_cast<int>(random() % 3)}};
        const QPersistentModelIndex first = model.index(0);
        const QString firstKey = model.keyAt(0);
        model.setRows(rows);
        QCOMPARE(model.count(), rows.size());
        for (int row = 0; row < model.count(); ++row) {
            QCOMPARE(model.keyAt(row), rows.at(row)["id"].toString());
            QCOMPARE(model.index(row).data(model.roleNames().key("value")).toInt(),
                     rows.at(row)["value"].toInt());
        }
        QCOMPARE(first.row(), model.indexOf(firstKey));
    }
    QCOMPARE(resets.count(), 0);
}

void WindowTest::aLargeProjectIsIndexedOnClosingAndOpensFromItsIndex()
{
    World world;
    const User ada = world.found();
    QByteArray rows = "Title,Status\n";
    for (int i = 0; i < 1100; ++i)
        rows += "Old " + QByteArray::number(i) + ",Closed\n";
    writeFile(world.path("old.csv"), rows);
    ada("import", {{"file", world.path("old.csv")}});
    const QString ref = ada.file("Before the index");
    const Launch launch{.home = ada.home, .path = ada.clone, .view = "board"};
    Driver(launch).await("card Before the index");
    SessionOptions options = ada.options();
    options.startsFromExcerpt = true;
    QVERIFY(must(Session::open(options))->index());

    ada.file("After the index");
    const Driver window(launch);
    window.await("card After the index");
    window.click("card Before the index");
    window.await("issue title");
    window.press(Qt::Key_Right, Qt::AltModifier);
    window.until([&] { return ada.show(ref)["lane"] == "In progress"; }, "the move");
    window.await("lane In progress > card Before the index");
}

} // namespace dd::testing
