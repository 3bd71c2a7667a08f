#include "desktop/scene.h"
#include "desktop/shell/tray.h"
#include "support/httpserver.h"

#include <QDir>
#include <QSignalSpy>
#include <QThread>

namespace dd::testing {

namespace {

/// Another project of the person whose home that is, with a gatekeeper and an agent.
struct Neighbour {
    Neighbour(const QString &home, const QString &name) : ada{home, world.machine().clone, {}}
    {
        ada("init");
        ada("project rename", {{"name", name}});
        ada("member add", {{"name", "gk"}, {"role", "gatekeeper"}});
        agent = world.enrol(ada, "builder");
    }

    /// The agent asks, and the person's machine has not fetched that.
    QString ask(const QString &title) const
    {
        QString ref = ada.file(title);
        ada.sync();
        agent.sync();
        agent("ask", {{"ref", ref}, {"text", "May I roll back?"}, {"choice", QJsonArray{"Yes", "No"}}});
        agent.sync();
        return ref;
    }

    World world;
    User ada, gk = ada.as("gk"), agent;
};

QString shownProject(const Driver &window)
{
    return window.await("projects")->property("text").toString();
}

} // namespace

class ProjectsTests : public Topic
{
    Q_OBJECT

private Q_SLOTS:
    static void oneInboxCoversThemAllAndEachDecisionIsSignedInItsOwn();
    static void aSelectionAndAnUndoStayInTheirProject();
    static void thePaletteFindsProjectsAndTheirIssues();
    static void oneThatIsBrokenLockedOrHangingDelaysNoOther();
};

const bool projectsIsRegistered = Topic::add<ProjectsTests>("projects");

void ProjectsTests::oneInboxCoversThemAllAndEachDecisionIsSignedInItsOwn()
{
    const Scene scene;
    scene.ada("project rename", {{"name", "Shop"}});
    const Neighbour billing(scene.ada.home, "Billing");
    scene.gk.file("Same title");
    billing.gk.file("Same title");
    const QString ref = billing.ask("Production is down");
    Driver window(scene.inbox());
    awaitRows(window, 3);
    window.awaitTextIn("nav inbox", "3");
    window.awaitTextIn("project Billing", "2");
    window.awaitTextIn("project Shop", "1");
    window.awaitText("relay Production is down > row project", "Billing");

    window.click("relay Production is down");
    window.awaitTextIn("page project", "Billing");
    decide(window, "choice 1");
    window.until(
        [&] { return billing.agent.sync().isObject() && billing.agent.comments(ref).contains("Yes"); },
        "the answer");

    window.click("filter Project");
    window.click("option Billing");
    awaitRows(window, 1);
    awaitPage(window, "Same title");
    decide(window, "Approve");
    QVERIFY(billing.ada.titles().contains("Same title"));
    QVERIFY(scene.ada.titles().isEmpty());
    QCOMPARE(billing.ada("verify")["ok"], true);
    QCOMPARE(shownProject(window), "Shop");
    window.awaitTextIn("nav inbox", "1");
    QTest::qWait(400);

    auto *tray = window.shell().engine().singletonInstance<Tray *>(qmlTypeId("Deaddrop", 1, 0, "Tray"));
    const QSignalSpy notifications(tray, &Tray::notified);
    window.window()->hide();
    billing.gk.file("Another");
    window.until([&] { return !notifications.isEmpty(); }, "a notification");
    QCOMPARE(notifications.first().first(), "2 things need you.");
}

void ProjectsTests::aSelectionAndAnUndoStayInTheirProject()
{
    const Scene scene;
    const Neighbour billing(scene.ada.home, "Billing");
    billing.gk.file("First there");
    scene.gk.file("Here");
    billing.gk.file("Second there");
    const Driver window(scene.inbox());
    awaitRows(window, 3);
    window.click("relay First there");
    window.click("pick all");
    window.awaitTextIn("toast", "only those of Billing");
    window.click("relay Here > pick");
    window.awaitTextIn("toast", "clear the selection in Billing");
    decide(window, "Approve");
    awaitRows(window, 1);
    QCOMPARE(billing.ada.titles().size(), 2);
    QVERIFY(scene.ada.titles().isEmpty());

    window.press(Qt::Key_Z, Qt::ControlModifier);
    window.until([&] { return window.find("confirm") && shownProject(window) == "Billing"; },
                 "the offer to withdraw");
}

void ProjectsTests::thePaletteFindsProjectsAndTheirIssues()
{
    const Scene scene;
    scene.ada("project rename", {{"name", "Shop"}});
    scene.ada.file("Basket totals");
    const Neighbour billing(scene.ada.home, "Billing");
    billing.ask("Invoice numbering");
    const Driver window(scene.showing("board"));
    window.await("project Billing");
    runCommandNamed(window, "Invoice numbering");
    window.until([&] { return window.find("projects") && shownProject(window) == "Billing"; },
                 "the other project");
    window.await("hide panel");
    runCommandNamed(window, "Shop");
    window.await("card Basket totals");

    // From the inbox, an issue opens beside the same relay.
    window.click("nav inbox");
    window.click("relay Invoice numbering");
    window.click("open issue");
    window.until([&] { return window.find("projects") && shownProject(window) == "Billing"; },
                 "the other project");
    awaitPage(window, "Invoice numbering");
    window.settle();
    window.await("hide panel");

    window.click("projects");
    window.click("option Remove it from this window");
    window.await("recent Shop");
    QVERIFY(!window.find("recent Billing"));
}

void ProjectsTests::oneThatIsBrokenLockedOrHangingDelaysNoOther()
{
    const Scene scene;
    const Neighbour gone(scene.ada.home, "Gone"), held(scene.ada.home, "Held"),
        sealed(scene.ada.home, "Sealed"), slow(scene.ada.home, "Slow");
    QDir(gone.ada.clone).removeRecursively();
    sealed.gk.file("Needs the passphrase");
    sealed.ada("key passphrase", {{"passphrase", "open sesame"}});
    std::atomic<bool> hangs = false;
    const HttpServer server([&](const HttpRequest &request) {
        while (hangs)
            QThread::msleep(10);
        return serveGit(slow.world.path(""), request);
    });
    git(slow.ada.clone, {"remote", "set-url", "origin", server.url("remote.git")});
    slow.ada("sync", {{"accept-remote", true}});
    hangs = true;
    const auto release = qScopeGuard([&] { hangs = false; });
    const auto holder = held.ada.session();
    auto lock = must(holder->store().journal().lock());
    scene.gk.file("Goes ahead");

    const Driver window(scene.inbox());
    const auto unlock = qScopeGuard([&] { lock.reset(); });
    window.awaitTextIn("trouble clone*", "cannot be opened");
    window.click(window.await("trouble clone*")->objectName() + " action");
    window.awaitTextIn("toast", "right-click it to remove it");
    for (const char *title : {"Goes ahead", "Needs the passphrase"}) {
        window.click(QString("relay ") + title);
        awaitPage(window, title);
        readUntil(window, "Approve");
        window.click("Approve");
    }
    window.click("passphrase input");
    window.type("open sesame");
    window.click("confirm");
    window.until([&] { return sealed.ada.titles().size() + scene.ada.titles().size() == 2; },
                 "both approvals");
}

} // namespace dd::testing

#include "projectstests.moc"
