#include "bench/measure.h"
#include "desktop/driver.h"
#include "desktop/graph/graphcanvas.h"

#include <QQuickWindow>
#include <QTest>

#include <random>

namespace dd::testing {

namespace {

/// Epics of 5 to 60 issues, each issue tied to one or two earlier ones, and one in twenty to another epic.
std::shared_ptr<Graph> plannedWork(std::size_t nodes, unsigned seed)
{
    std::mt19937 random(seed);
    auto graph = std::make_shared<Graph>();
    for (std::size_t i = 0, epic = 0, end = 0; i < nodes; ++i) {
        const QString name = QString::number(seed * nodes + i);
        graph->nodes.push_back({.id = name,
                                .repo = "shop",
                                .title = "Make step " + name + " of the plan work",
                                .ref = name,
                                .lane = "Todo"});
        if (i == end) {
            epic = i;
            end = i + 5 + random() % 56;
            continue;
        }
        for (std::size_t links = 1 + (random() % 3 == 0 ? 1 : 0); links > 0; --links)
            graph->edges.push_back({random() % 20 == 0 ? random() % i : epic + random() % (i - epic), i});
    }
    return graph;
}

} // namespace

void benchGraph()
{
    World world;
    const User ada = world.found();
    ada.file("Task");
    Driver window({.home = ada.home, .path = ada.clone, .view = "graph"});
    window.sync();
    auto *canvas = qobject_cast<GraphCanvas *>(window.await("graph"));
    std::vector<double> stalls;
    unsigned seed = 0;
    const auto show = [&](std::size_t nodes) {
        const ScenePointer before = canvas->model()->scene();
        canvas->model()->show(plannedWork(nodes, ++seed));
        stalls.push_back(Driver::longestStallUntil([&] { return canvas->model()->scene() != before; }));
    };
    measure("laying out 2,000 nodes", 7, [&] { show(2000); }, [&] { QTest::qWait(400); });
    summarise("longest hold of the UI thread meanwhile", stalls);

    show(10'000);
    QTest::qWait(500);
    for (const double zoom : {1.0, 0.3, 0.0}) {
        canvas->fit();
        if (zoom > 0)
            canvas->zoomBy(zoom / canvas->zoom());
        canvas->reveal(canvas->model()->scene()->graph.nodes[5000].id);
        const QPointF centre = canvas->viewport().center();
        int step = 0;
        measure(
            QStringLiteral("a frame of panning over 10,000 nodes, at zoom %1").arg(canvas->zoom(), 0, 'f', 2),
            40, [&] {
                canvas->centreOn(centre.x(), centre.y() + ++step * 1e-4);
                window.window()->grabWindow();
            });
        std::printf("  %d cards drawn\n", canvas->cardsDrawn());
    }
}

} // namespace dd::testing
