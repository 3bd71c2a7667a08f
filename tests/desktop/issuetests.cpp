#include "base/files.h"
#include "desktop/topic.h"
#include "support/httpserver.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QImage>
#include <QMimeData>

#include <sys/inotify.h>
#include <unistd.h>

namespace dd::testing {

class IssueTests : public Topic
{
    Q_OBJECT

private Q_SLOTS:
    static void otherWritersAppearWithoutDisturbingADraft();
    static void anIssueIsEditedAndItsDraftOutlastsASyncAndARestart();
    static void noTextAnywhereLoadsAnything();
};

const bool issueIsRegistered = Topic::add<IssueTests>("issue");

void IssueTests::otherWritersAppearWithoutDisturbingADraft()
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

void IssueTests::anIssueIsEditedAndItsDraftOutlastsASyncAndARestart()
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
    window.click("attachment pasted.png");
    window.click("confirm");
    window.awaitGone("attachment pasted.png");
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
    window.await("sub-issue Part");
    window.await("issue scroller")->setProperty("contentY", 250);
    window.click("history");
    window.await("entry builder described this issue");
    window.await("issue scroller")->setProperty("contentY", 0);
    window.click("sub-issue Part");
    window.click("link * > unlink");
    window.awaitGone("link *");
}

void IssueTests::noTextAnywhereLoadsAnything()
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
    window.click("card *");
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

} // namespace dd::testing

#include "issuetests.moc"
