#include "base/files.h"
#include "desktop/scene.h"
#include "support/farteam.h"
#include "support/httpserver.h"
#include "support/running.h"

#include <QDeadlineTimer>
#include <QScopeGuard>

namespace dd::testing {

class AfarTests : public Topic
{
    Q_OBJECT

private Q_SLOTS:
    static void threeHomesAndTwoServersCarryAPlanFromDraftToAcceptance();
    static void itIsSetUpFromTheWindowAndRefusesTheWorkflowRepository();
    static void aLockedKeyIsAskedForAndARejectionGoesBack();
    static void anApprovalThatCameSecondIsTakenBackByTheWindow();
    static void aTestMessageSaysHowItWent();
};

const bool afarIsRegistered = Topic::add<AfarTests>("afar");

namespace {

void keepSyncingUntil(const Driver &window, const std::function<bool()> &condition, const QString &what)
{
    for (const QDeadlineTimer deadline(120'000); !deadline.hasExpired() && !QTest::qWaitFor(condition, 1000);)
        window.click("sync now");
    window.until(condition, what);
}

} // namespace

void AfarTests::threeHomesAndTwoServersCarryAPlanFromDraftToAcceptance()
{
    qputenv("DEADDROP_SYNC_SECONDS", "1");
    const auto restore = qScopeGuard([] { qunsetenv("DEADDROP_SYNC_SECONDS"); });
    QString folder;
    const auto serve = [&](const HttpRequest &request) { return serveGit(folder, request); };
    const HttpServer workflow(serve), approvals(serve);
    FarTeam team([&](World &world, const QString &name) {
        folder = world.path("");
        return (name == "remote.git" ? workflow : approvals).url(name);
    });
    // The host has only this runner, whose command drafts a plan the first time that it is started.
    const Running gatekeeper(team.world, team.gk,
                             R"(cat >>"$T/heard"; mkdir "$T/planned" 2>/dev/null || exit 0
        deaddrop plan new '[{"title":"Design the cart"},{"title":"Build the cart","after":1,"criterion":"It builds"}]')");
    const Running agent(
        team.world, team.builder,
        R"(deaddrop finish "$DEADDROP_ISSUE" done --met 1 2>/dev/null || deaddrop finish "$DEADDROP_ISSUE" done)");
    // The approver pastes an invitation into an empty window, and an owner lets them in.
    const Driver window({.home = team.world.path("laptop")});
    window.click("project address");
    window.type(team.ada("invite")["forApprovers"].toString());
    window.press(Qt::Key_Return);
    window.await("unenrolled");
    window.sync();
    team.ada.sync();
    team.ada("member approve",
             {{"key", rowWith(team.ada("member list"), "role", "requested")["key"]}, {"role", "approver"}});
    team.ada("issue new", {{"title", "We need a cart"}, {"assignee", QJsonArray{"gk"}}});
    team.ada.sync();

    window.click("nav inbox");
    keepSyncingUntil(window, [&] { return window.find("Run") != nullptr; }, "the plan");
    decide(window, "Run");
    window.click("confirm");
    keepSyncingUntil(window, [&] { return window.find("Accept") != nullptr; }, "the finished plan");
    // Under the mandate, with no click and no window on the host.
    window.until([&] { return readSmallFile(team.world.path("heard")).contains(R"("state":"done")"); },
                 "progress to pass");
    decide(window, "Accept");
    window.await("inbox empty");
    window.until([&] { return column(team.gk("issue list"), "title") == QStringList{"We need a cart"}; },
                 "the host to see both closed");
    QCOMPARE(team.gk.titles().size(), 3);
    QVERIFY(!git(team.approvals, {"cat-file", "--batch-all-objects", "--batch"}).contains("cart"));
}

void AfarTests::itIsSetUpFromTheWindowAndRefusesTheWorkflowRepository()
{
    const Scene scene;
    const QString approvals = scene.world.path("approvals.git");
    git({}, {"init", "--quiet", "--bare", approvals});
    scene.gk.file("Waiting here");
    const Driver window(scene.showing("people"));
    runCommandNamed(window, "Approve from another machine");
    window.click("approvals address");
    window.type(scene.world.remote());
    window.click("confirm");
    window.awaitTextIn("approvals problem", "is the workflow repository");
    window.await("approvals address")->setProperty("text", approvals);
    window.click("confirm");
    window.awaitTextIn("approver invitation", "deaddrop-approvals:");
    window.awaitTextIn("host command", "deaddrop approvals set " + approvals);
    // This window does the host's half.
    window.until([&] { return !git(approvals, {"for-each-ref"}).isEmpty(); }, "the draft to be sent");
    window.click("approvals off");
    window.await("approvals address");
    QVERIFY(scene.ada("status")["approvals"].isUndefined());
}

void AfarTests::aLockedKeyIsAskedForAndARejectionGoesBack()
{
    const FarTeam team;
    team.ada("key passphrase", {{"passphrase", "open sesame"}});
    team.gk.file("Drop the table");
    team.host.sync();
    const Driver window({.home = team.ada.home, .path = team.ada.clone, .view = "inbox"});
    window.awaitTextIn("nav inbox", "1");
    window.click("approvals error action");
    window.click("passphrase input");
    window.type("open sesame");
    window.click("confirm");
    awaitPage(window, "Drop the table");
    window.awaitGone("approvals error");
    decide(window, "Reject");
    window.type("Not today");
    window.click("confirm");
    window.until([&] { return team.host.sync().isObject() && team.gk("outbox")[0]["reason"] == "Not today"; },
                 "the reason to arrive");
}

void AfarTests::anApprovalThatCameSecondIsTakenBackByTheWindow()
{
    const FarTeam team;
    team.gk.file("Only once");
    team.syncAll();
    team.offline([&] { team.ada.decide("relay approve", "Only once"); });
    team.kim.decide("relay approve", "Only once");
    const Driver window({.home = team.ada.home, .path = team.ada.clone, .view = "inbox"});
    window.awaitTextIn("toast", "kim had approved the draft");
    window.awaitText("sync state", "Up to date");
    QCOMPARE(team.ada.titles(), QStringList{"Only once"});
}

void AfarTests::aTestMessageSaysHowItWent()
{
    const Scene scene;
    std::atomic<const char *> status = "403 Forbidden";
    std::atomic<int> posts = 0;
    const HttpServer listener([&](const HttpRequest &) {
        ++posts;
        return httpResponse(status.load());
    });
    const Driver window(scene.inbox());
    runCommandNamed(window, "Notifications when you are away");
    window.click("away address");
    window.type(listener.url("topic"));
    window.click("send test");
    window.awaitTextIn("away outcome", "status 403");
    status = "200 OK";
    window.click("send test");
    window.awaitTextIn("away outcome", "delivered");
    window.click("away delay");
    window.click("option At once");
    window.click("confirm");
    status = "500 Oops";
    scene.gk.file("Order");
    window.awaitTextIn("away error", "status 500");
    QCOMPARE(posts.load(), 3);
}

} // namespace dd::testing

#include "afartests.moc"
