#include "base/files.h"
#include "desktop/driver.h"
#include "desktop/windowtest.h"
#include "support/httpserver.h"
#include "support/world.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QQuickItem>
#include <QQuickWindow>
#include <QTest>

#include <sys/inotify.h>
#include <unistd.h>

namespace dd::testing {

namespace {

QString lanesAndTitles(const User &user)
{
    QStringList rows;
    for (const auto &issue : user("issue list").toArray())
        rows << issue.toObject()["lane"].toString() + u':' + issue.toObject()["title"].toString();
    return rows.join(u' ');
}

void runCommandNamed(const Driver &window, const QString &title)
{
    window.press(Qt::Key_K, Qt::ControlModifier);
    window.await("palette input");
    window.type(title.left(12));
    window.click("match " + title + u'*');
}

} // namespace

void WindowTest::aProjectIsStartedAndJoinedByInvitation()
{
    World world;
    const HttpServer server([&](const HttpRequest &request) { return serveGit(world.path(""), request); });
    QString invitation;
    {
        Driver window({.home = world.path("first")});
        window.click("new project");
        window.await("project name");
        window.type("Shop");
        window.find("project remote")->setProperty("text", server.url("remote.git"));
        window.click("confirm");
        window.click("guide > step add member");
        window.await("confirm");
        window.type("gk");
        window.click("confirm");
        window.await("member gk");
        window.sync();
        const User founder{world.path("first"), QDir(world.path("first/clones"))
                                                        .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)
                                                        .first()
                                                        .filePath() +
                                                    "/Shop"};
        invitation = founder("invite")["invitation"].toString();
    }
    const Driver reopened({.home = world.path("first")});
    reopened.await("member gk");

    const Driver guest({.home = world.path("second")});
    guest.click("project address");
    guest.type(invitation);
    guest.press(Qt::Key_Return);
    guest.awaitText("unenrolled", "not enrolled");
}

void WindowTest::cardsAreDraggedSelectedFilteredAndUndone()
{
    World world;
    const User ada = world.found();
    for (const char *title : {"A", "B", "C"})
        ada.file(title);
    const Driver window({.home = ada.home, .path = ada.clone});
    const auto expect = [&](const QString &order) {
        window.until([&] { return lanesAndTitles(ada) == order; }, order);
    };

    window.drag(window.pointOn("card C"), window.pointOn("card A", 0.5, 0.2));
    window.await("drop marker");
    window.drop(window.pointOn("card A", 0.5, 0.2));
    expect("Todo:C Todo:A Todo:B");

    window.settle();
    window.click("card C", Qt::ControlModifier);
    window.click("card A", Qt::ShiftModifier);
    window.awaitText("bulk > selected", "2");
    window.drag(window.pointOn("card A"), window.pointOn("lane Done"));
    window.drop(window.pointOn("lane Done"));
    expect("Todo:B Done:C Done:A");
    window.press(Qt::Key_Z, Qt::ControlModifier);
    expect("Todo:C Todo:A Todo:B");

    window.click("bulk > tag");
    window.type("urgent");
    window.press(Qt::Key_Return);
    window.until([&] { return ada("issue list", {{"query", "tag:urgent"}}).toArray().size() == 2; },
                 "two tags");
    window.click("filter by tag");
    window.click("label urgent");
    window.awaitGone("card B");
    window.click("save view");
    window.await("view name");
    window.type("Hot");
    window.press(Qt::Key_Return);
    window.click("chip tag:urgent");
    window.await("card B");
    window.click("nav saved Hot");
    window.awaitGone("card B");

    window.click("nav list");
    window.awaitText("list count", "2");
    window.click("sort title");
    window.until([&] { return window.pointOn("row A").y() < window.pointOn("row C").y(); }, "the sorting");
    window.click("filter Group");
    window.click("option By tag");
    window.await("group urgent");

    // Holding a card at a lane's foot scrolls it.
    for (int i = 0; i < 14; ++i)
        ada.file("More " + QString::number(i));
    window.click("chip tag:urgent");
    window.click("nav board Default");
    window.await("card More 0");
    const QPointF foot = window.pointOn("lane Todo", 0.5, 0.99);
    window.drag(window.pointOn("card C"), foot);
    window.until([&] { return window.find("card More 13") && window.pointOn("card More 13").y() < foot.y(); },
                 "the lane to scroll");
    window.drop(foot);
    window.until([&] { return ada.titles().last() == "C"; }, "C to be last");
}

void WindowTest::boardsLanesAndGoalsAreManaged()
{
    World world;
    const User ada = world.found();
    ada.file("Task");
    const Driver window({.home = ada.home, .path = ada.clone});
    const auto name = [&](const QString &text) {
        window.await("name input")->setProperty("text", text);
        window.click("confirm");
        window.awaitGone("name input");
    };
    const auto lanes = [&] {
        return column(rowWith(ada("board list"), "title", "Ops")["lanes"], "title").join(u' ');
    };

    window.click("lane Todo > lane menu");
    window.click("option Delete the lane…");
    window.click("confirm");
    window.awaitText("form error", "still holds issues");
    window.click("cancel");
    window.click("boards > add");
    name("Ops");
    window.awaitGone("card Task");
    window.click("lane Todo > lane menu");
    window.click("option Rename or describe…");
    name("Next");
    window.click("lane Next > lane menu");
    window.click("option Move later");
    window.until([&] { return lanes() == "In progress Next Done"; }, "the move");
    window.settle();
    window.click("lane In progress > lane menu");
    window.click("option Delete the lane…");
    window.click("confirm");
    window.awaitGone("lane In progress");

    window.click("nav goals");
    window.click("new goal");
    name("Launch");
    window.click("goal Launch > goal menu");
    window.click("option Add an issue…");
    window.click("issue Task");
    window.click("confirm");
    window.awaitText("goal Launch > progress", "0 of 1");
    window.click("goal code");
    window.await("no code");
}

void WindowTest::anIssueIsEditedAndItsDraftOutlastsASyncAndARestart()
{
    World world;
    const User ada = world.found();
    const QString other = ada.file("Other");
    const QString ref = ada.file("Task");
    const User agent = world.enrol(ada, "builder");
    const Launch launch{.home = ada.home, .path = ada.clone, .issue = ref};
    {
        const Driver window(launch);
        window.click("title field > edit");
        window.await("title editor")->setProperty("text", QString(301, u'x'));
        window.press(Qt::Key_Return);
        window.awaitText("title editor error", "too long");
        window.find("title editor")->setProperty("text", "Renamed");
        window.press(Qt::Key_Return);
        window.awaitText("issue title", "Renamed");

        window.press(Qt::Key_E);
        window.await("body editor");
        window.type("**Mine**, see " + other);
        agent("issue edit", {{"ref", ref}, {"body", "Theirs"}});
        agent.sync();
        window.sync();
        window.awaitText("conflict", "Theirs");
        window.click("comment input");
        window.type("Unsent");
    }
    const Driver window(launch);
    window.awaitText("comment input", "Unsent");
    window.awaitText("conflict", "Theirs");
    window.click("body field > save");
    window.awaitText("issue body", "issue:" + other);

    window.click("send comment");
    window.click("comment Unsent > comment menu");
    window.click("option Edit");
    window.await("comment editor");
    window.type(" no more");
    window.press(Qt::Key_Return, Qt::ControlModifier);
    window.click("comment Unsent no more > comment menu");
    window.click("option Delete");
    window.awaitGone("comment Unsent*");

    QImage image(40, 30, QImage::Format_RGB32);
    image.fill(Qt::red);
    QGuiApplication::clipboard()->setImage(image);
    window.click("comment input");
    window.press(Qt::Key_V, Qt::ControlModifier);
    window.until([&] { return window.find("picture") && window.find("picture")->implicitWidth() == 40; },
                 "the pasted image");
    writeFile(world.path("notes.png"), "not an image");
    QMimeData dropped;
    dropped.setUrls({QUrl::fromLocalFile(world.path("notes.png"))});
    const QPoint over = window.pointOn("issue title").toPoint();
    QDragEnterEvent enter(over, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QDropEvent drop(over, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window.window(), &enter);
    QCoreApplication::sendEvent(window.window(), &drop);
    window.awaitText("comment input error", "must be a PNG");

    window.click("add sub-issue");
    window.await("title input");
    window.type("Part");
    window.press(Qt::Key_Return);
    window.await("link Part");
    window.await("issue scroller")->setProperty("contentY", 250);
    window.click("history");
    window.await("entry builder described this issue");
}

void WindowTest::noTextAnywhereLoadsAnything()
{
    World world;
    std::atomic<int> requests = 0;
    const HttpServer listener([&](const HttpRequest &) {
        ++requests;
        return httpResponse("404 Not Found");
    });
    const QTemporaryDir folder("/tmp/XXXXXX");
    const QString file = folder.filePath("a.png");
    QImage(8, 8, QImage::Format_RGB32).save(file);
    const int watch = ::inotify_init1(IN_NONBLOCK);
    QVERIFY(::inotify_add_watch(watch, qPrintable(file), IN_OPEN) >= 0);
    const auto fileWasOpened = [&] { return ::read(watch, std::array<char, 4096>().data(), 4096) > 0; };

    const QString web = "<img src=" + listener.url("a") + u'>';
    const QString local = "<img src=file://" + file + u'>';
    const QString prose = web + local + "\n\n![a](" + listener.url("b") + ") ![b](file://" + file +
                          ")\n\n<table background=" + listener.url("c") + ">\n\n```" + web + "\n</td>" +
                          local + "\n```\n\n[x](\"" + web + ')';
    const User ada = world.found();
    const User agent = world.enrol(ada, web);
    const QString ref = agent("issue new", {{"title", web + local},
                                            {"body", prose},
                                            {"tag", QJsonArray{web, local}},
                                            {"assignee", QJsonArray{local}}})["ref"]
                            .toString();
    agent("goal new", {{"name", web + local}, {"body", prose}});
    agent("issue goal", {{"ref", ref}, {"goal", web + local}});
    agent("lane edit", {{"lane", "Todo"}, {"title", local + web}, {"body", prose}});
    agent("issue link", {{"ref", ref}, {"kind", "blocks"}, {"target", agent.file(local + web)}});
    agent("report", {{"ref", ref}, {"text", prose}});
    agent.sync();
    ada.sync();

    Driver window({.home = ada.home, .path = ada.clone, .issue = ref});
    window.await("comment " + prose.left(8) + u'*');
    for (const char *view :
         {"board Default", "list", "graph", "goals", "timeline", "overview", "inbox", "people", "exposure"}) {
        window.click(QString("nav ") + view);
        window.settle();
    }
    window.click("nav board Default");
    window.click("filter by tag");
    window.press(Qt::Key_Escape);
    window.click("lane picker");
    window.press(Qt::Key_Escape);
    QTest::mouseMove(window.window(), window.pointOn("link " + local.left(8) + u'*').toPoint());
    window.await("tip");
    window.settle();
    QCOMPARE(requests.load(), 0);
    QVERIFY(!fileWasOpened());

    // The same text does load through Qt's default label.
    QQmlComponent label(&window.shell().engine());
    label.setData(
        ("import QtQuick\nText { textFormat: Text.RichText; text: '" + local + web + "' }").toUtf8(), {});
    QTest::ignoreMessage(QtWarningMsg, QRegularExpression("Error transferring"));
    const std::unique_ptr<QObject> unsafe(label.create());
    window.until([&] { return requests > 0; }, "the listener to be called");
    QTest::qWait(200);
    QVERIFY(fileWasOpened());
    ::close(watch);
}

void WindowTest::thePastIsReplayedAndFiguresLeadToIssues()
{
    World world;
    Driver window({.home = world.path("home"), .view = "overview"});
    window.click("try demo");
    window.click("agent tester > release");
    window.awaitGone("agent tester > release");
    window.click("copy report");
    window.until(
        [] { return QGuiApplication::clipboard()->text().contains("Shipping in January: 1 of 3 done"); },
        "the report");
    window.click("chart throughput > total");
    window.await("row Serve product images as WebP");
    window.awaitText("list count", "3");

    window.click("nav timeline");
    window.await("entry builder committed to api for*");
    const QPointF early = window.pointOn("scrubber", 0.3);
    window.drag(early, early);
    window.drop(early);
    window.click("see board");
    window.await("card Retry card payments that time out");
    window.awaitGone("card Export invoices as CSV");
    QVERIFY(!window.find("new issue"));
    window.click("compare");
    window.await("changed filed");
    window.click("cancel");
    window.click("play");
    window.await("card Export invoices as CSV");
    window.click("see graph");
    window.awaitGone("time bar");
}

void WindowTest::thePaletteImportsAndChecksAndTheLanguageChanges()
{
    World world;
    const User ada = world.found();
    writeFile(world.path("issues.csv"), "Title;Status\nFrom a sheet;open\n");
    const Driver window({.home = ada.home, .path = ada.clone});
    window.await("lane Todo");

    runCommandNamed(window, "Import issues");
    window.await("path input")->setProperty("text", world.path("issues.csv"));
    window.awaitText("import summary", "New issues: 1");
    QVERIFY(ada.titles().isEmpty());
    window.click("confirm");
    window.await("card From a sheet");
    runCommandNamed(window, "From a sheet");
    window.awaitText("issue title", "From a sheet");

    runCommandNamed(window, "Check this machine");
    window.await("check clock");
    window.click("cancel");
    window.awaitGone("cancel");
    window.press(Qt::Key_Question);
    window.click("cancel");

    runCommandNamed(window, "Settings");
    window.click("language setting");
    window.click("option Deutsch");
    window.awaitText("new issue", "Neues Ticket");
    window.click("language setting");
    window.click("option 日本語");
    window.awaitText("new issue", "新しい課題");
}

} // namespace dd::testing
