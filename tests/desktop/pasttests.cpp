#include "desktop/topic.h"

#include <QClipboard>
#include <QGuiApplication>

namespace dd::testing {

class PastTests : public Topic
{
    Q_OBJECT

private Q_SLOTS:
    static void thePastIsReplayedAndFiguresLeadToIssues();
};

const bool pastIsRegistered = Topic::add<PastTests>("past");

void PastTests::thePastIsReplayedAndFiguresLeadToIssues()
{
    World world;
    Driver window({.home = world.path("home"), .view = "overview"});
    window.click("try demo");
    window.click("agent tester > release");
    window.awaitGone("agent tester > release");
    window.click("status report");
    window.click("confirm");
    window.until(
        [] { return QGuiApplication::clipboard()->text().contains("**Shipping in January**: 1 of 3 done"); },
        "the report");
    window.click("chart throughput > total");
    window.await("row Serve product images as WebP");
    window.awaitText("list count", "3");

    window.click("nav timeline");
    window.await("entry builder committed to api for*");
    window.click("filter by issue");
    window.type("WebP");
    window.click("issue Serve product images as WebP");
    window.click("confirm");
    window.awaitText("filter by issue", "Serve product");
    window.awaitGone("entry builder committed to api for*");
    window.click("filter by issue");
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

} // namespace dd::testing

#include "pasttests.moc"
