// The inbox's list, its counts, and the pages for what is no order.
#include "desktop/project/workspace.h"
#include "desktop/scene.h"
#include "desktop/shell/tray.h"

#include <QSignalSpy>

namespace dd::testing {

class InboxTests : public Topic
{
    Q_OBJECT

private Q_SLOTS:
    static void filtersNarrowTheListAndEveryCountAgreesAfterASnooze();
    static void formattingShowsWhatItLeavesOutAndTheExactTextIsOneKeyAway();
    static void thePanelNeverShowsAnotherRelaysIssue();
    static void aRelayThatIsDecidedElsewhereSaysSo();
    static void anAlarmIsSettledOnItsPage();
    static void anAgentsImportIsOneRow();
    static void nothingWarnsAsProjectsRelaysAndPanelsComeAndGo();
};

const bool inboxIsRegistered = Topic::add<InboxTests>("inbox");

void InboxTests::filtersNarrowTheListAndEveryCountAgreesAfterASnooze()
{
    Scene scene;
    const User tester = scene.world.enrol(scene.ada, "tester");
    const QString first = scene.order("First"), second = scene.order("Second");
    scene.ada("goal new", {{"name", "Launch"}});
    scene.ada("issue goal", {{"ref", second}, {"goal", "Launch"}});
    scene.report(scene.agent, first, "Half way");
    scene.report(tester, second, "Nearly");
    scene.gk.file("A draft");
    Driver window(scene.inbox());
    awaitRows(window, 3);
    for (const auto &[filter, option, title] : {std::tuple("Kind", "Orders", "A draft"),
                                                {"Agent", "builder", "First"},
                                                {"Goal", "Launch", "Second"}}) {
        window.click(QString("filter ") + filter);
        window.click(QString("option ") + option + u'*');
        awaitRows(window, 1);
        awaitPage(window, title);
        window.awaitGone("option *");
        window.click(QString("filter ") + filter);
        window.click("option Any");
        awaitRows(window, 3);
    }

    window.click("relay First");
    awaitPage(window, "First");
    window.press(Qt::Key_H);
    window.click("option Snooze for an hour");
    awaitRows(window, 2);
    window.awaitTextIn("nav inbox", "2");
    window.click("nav overview");
    window.awaitText("needs you", ": 2");
    window.click("status report");
    window.awaitTextIn("report text", "Waiting for a person: 2");
    window.click("cancel");
    QCOMPARE(scene.ada("status")["needsPerson"], 2);

    // What is added to a snoozed relay is news.
    auto *tray = window.shell().engine().singletonInstance<Tray *>(qmlTypeId("Deaddrop", 1, 0, "Tray"));
    const QSignalSpy notifications(tray, &Tray::notified);
    window.window()->hide();
    scene.report(scene.agent, first, "Stuck");
    window.until([&] { return !notifications.isEmpty(); }, "a notification");
    QCOMPARE(notifications.first().first(), "3 things need you.");
}

void InboxTests::formattingShowsWhatItLeavesOutAndTheExactTextIsOneKeyAway()
{
    const Scene scene;
    scene.report(scene.agent, scene.order("Order"),
                 "See **the** [log](https://example.org/a \"Also delete it\").");
    const Driver window(scene.inbox());
    window.awaitTextIn("left out by formatting", "Also delete it");
    QVERIFY(!window.find("relay text")->property("text").toString().contains("**the**"));
    window.press(Qt::Key_V);
    window.awaitText("relay text", "**the**");
    QVERIFY(!window.find("left out by formatting"));
}

void InboxTests::thePanelNeverShowsAnotherRelaysIssue()
{
    const Scene scene;
    const QString first = scene.order("First"), second = scene.order("Second");
    scene.report(scene.agent, first, "One");
    scene.report(scene.agent, second, "Two");
    const Driver window(scene.inbox());
    awaitPage(window, "First");
    window.press(Qt::Key_Return);
    window.awaitText("issue title", "First");
    decide(window, "Approve");
    awaitPage(window, "Second");
    window.awaitGone("issue title");
}

void InboxTests::aRelayThatIsDecidedElsewhereSaysSo()
{
    const Scene scene;
    scene.gk.file("First");
    scene.gk.file("Second");
    const Driver window(scene.inbox());
    awaitPage(window, "First");
    scene.ada.decide("relay reject", "First");
    window.await("page gone");
    window.press(Qt::Key_A);
    window.settle();
    QCOMPARE(scene.ada.titles(), QStringList());
    window.press(Qt::Key_J);
    awaitPage(window, "Second");
}

void InboxTests::anAlarmIsSettledOnItsPage()
{
    Scene scene;
    scene.order("Pay 10");
    const Pusher pusher = scene.world.pusher();
    pusher.removeLines("Pay 10");
    pusher.push();
    scene.ada.sync();
    QVERIFY(!scene.ada.alarms().isEmpty());
    const Driver window(scene.inbox());
    window.awaitText("findings", "History was rewritten");
    decide(window, "Dismiss");
    window.await("inbox empty");
    QCOMPARE(scene.ada.alarms(), QStringList());
}

void InboxTests::anAgentsImportIsOneRow()
{
    const Scene scene;
    writeFile(scene.world.path("old.csv"), "Title,Status\nOne,Open\nTwo,Open\nThree,Open\n");
    scene.agent("import", {{"file", scene.world.path("old.csv")}});
    scene.deliver(scene.agent);
    const Driver window(scene.inbox());
    window.click("tab quiet");
    awaitRows(window, 1);
    decide(window, "Approve");
    window.await("inbox empty");
    QCOMPARE(scene.gk.titles().size(), 3);
}

void InboxTests::nothingWarnsAsProjectsRelaysAndPanelsComeAndGo()
{
    const Scene scene;
    const QString ref = scene.heldOrder();
    scene.agent("finish", {{"ref", ref}, {"result", "done"}, {"note", "A comment"}});
    scene.ada.sync();
    scene.ada("goal new", {{"name", "Launch"}});
    scene.ada("issue new", {{"title", "Part"}, {"parent", ref}, {"goal", "Launch"}, {"tag", "bug"}});
    Driver window(scene.inbox());
    Workspace &workspace = window.shell().workspace();
    for (const char *view : {"inbox", "overview", "board Default", "list", "goals", "agents", "graph",
                             "timeline", "repositories", "people", "exposure", "security"}) {
        scene.gk.file("Draft");
        window.click(QString("nav ") + view);
        runCommandNamed(window, "Order");
        window.settle();
        scene.ada.decide("relay reject", "Draft");
        // Once by way of the welcome page, and once straight to a project.
        workspace.leave();
        window.await("try demo");
        for (int opening = 0; opening < 2; ++opening) {
            workspace.reopen(scene.ada.clone);
            window.await("nav inbox");
            window.settle();
        }
    }
    window.click("nav inbox");
    awaitRows(window, 1);
}

} // namespace dd::testing

#include "inboxtests.moc"
