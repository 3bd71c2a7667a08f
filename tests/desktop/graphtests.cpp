#include "base/files.h"
#include "desktop/graph/graphcanvas.h"
#include "desktop/topic.h"

namespace dd::testing {

class GraphTests : public Topic
{
    Q_OBJECT

private Q_SLOTS:
    static void linksAreDrawnWalkedAndRemovedInTheGraph();
};

const bool graphIsRegistered = Topic::add<GraphTests>("graph");

void GraphTests::linksAreDrawnWalkedAndRemovedInTheGraph()
{
    World world;
    const User ada = world.found();
    const auto filed = [&](const char *title) {
        return ada("issue new", {{"title", title}})["id"].toString();
    };
    const QString first = filed("First");
    const QString second = filed("Second");
    const Driver window({.home = ada.home, .path = ada.clone, .view = "graph"});
    window.awaitText("graph notice", "Drag from one card");
    auto *canvas = qobject_cast<GraphCanvas *>(window.await("graph"));
    const auto centreOf = [&](const QString &id) {
        window.settle();
        return canvas->mapToScene(canvas->boxOf(id).center());
    };

    window.drag(centreOf(first), centreOf(second));
    window.drop(centreOf(second));
    window.click("confirm");
    window.awaitGone("graph notice");
    QCOMPARE(ada.show(first)["links"][0]["title"], "Second");

    QTest::mouseClick(window.window(), Qt::LeftButton, {}, centreOf(first).toPoint());
    window.awaitText("issue title", "First");
    window.press(Qt::Key_Right);
    window.awaitText("chosen", "Second");
    window.press(Qt::Key_Escape);
    window.awaitGone("issue title");

    // A change from elsewhere leaves the viewport and the choice.
    window.press(Qt::Key_Plus);
    const QPointF before = centreOf(first);
    const qreal zoom = canvas->zoom();
    ada("issue link", {{"ref", second}, {"kind", "blocks"}, {"target", filed("Third")}});
    window.awaitText("graph count", "3 of 3");
    QCOMPARE(canvas->zoom(), zoom);
    QVERIFY(QLineF(centreOf(first), before).length() < 4);
    window.awaitText("chosen", "Second");

    for (const QString name : {"graph.png", "graph.svg"})
        canvas->model()->save(QUrl::fromLocalFile(world.path(name)), canvas->property("colours").toMap(), {});
    window.settle();
    QVERIFY(QImage(world.path("graph.png")).width() > 1000);
    QVERIFY(readSmallFile(world.path("graph.svg")).contains("Third"));

    window.click("answers");
    window.click("answer First");
    window.awaitText("chosen", "First");
    window.click("focus");
    window.awaitText("drop focus", "First");
    window.click("drop focus");
    window.press(Qt::Key_Escape);
    window.awaitGone("issue title");
    window.click("fit");
    QTest::mouseClick(window.window(), Qt::LeftButton, {},
                      ((centreOf(first) + centreOf(second)) / 2).toPoint());
    window.click("remove link");
    window.awaitText("graph count", "2 of 3");

    window.click("nav board Default");
    window.click("card Second");
    window.await("neighbourhood");
}

} // namespace dd::testing

#include "graphtests.moc"
