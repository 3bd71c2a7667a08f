#include "base/files.h"
#include "desktop/project/workspace.h"
#include "desktop/topic.h"
#include "support/httpserver.h"

#include <QDir>

namespace dd::testing {

class OpeningTests : public Topic
{
    Q_OBJECT

private Q_SLOTS:
    static void theFirstRunOffersTheDemoAndExplainsABadFolder();
    static void aLargeProjectIsIndexedOnClosingAndOpensFromItsIndex();
    static void aProjectIsStartedAndJoinedByInvitation();
};

const bool openingIsRegistered = Topic::add<OpeningTests>("opening");

void OpeningTests::theFirstRunOffersTheDemoAndExplainsABadFolder()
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

void OpeningTests::aLargeProjectIsIndexedOnClosingAndOpensFromItsIndex()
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

void OpeningTests::aProjectIsStartedAndJoinedByInvitation()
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
        window.await("guide > step server done");
        window.click("nav people");
        window.click("add member");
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
    guest.awaitText("unenrolled", "You have asked to join");
}

} // namespace dd::testing

#include "openingtests.moc"
