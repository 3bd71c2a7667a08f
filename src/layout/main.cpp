// Lays out one graph for each line of input: its numbers of boxes and arcs, whether to route the arcs, each
// box's width and height, and each arc's ends and weight. It answers with a line of each box's centre, then
// each arc's number of points and those points, and a semicolon.

#include <cstdio>
#include <gvc.h>
#include <iostream>
#include <string>
#include <vector>

// NOLINTNEXTLINE(readability-identifier-naming): Graphviz's name
extern "C" gvplugin_library_t gvplugin_dot_layout_LTX_library;

namespace {

constexpr double PointsInAnInch = 72;

// Older versions take names as `char *`.
void setAttribute(void *object, std::string name, std::string value)
{
    std::string none;
    agsafeset(object, name.data(), value.data(), none.data());
}

bool layOut(GVC_t *context, std::size_t boxCount, std::size_t arcCount, bool routed)
{
    std::string name = "g";
    Agraph_t *graph = agopen(name.data(), Agdirected, nullptr);
    setAttribute(graph, "rankdir", "LR");
    setAttribute(graph, "ranksep", "0.7");
    setAttribute(graph, "nodesep", "0.28");
    setAttribute(graph, "splines", routed ? "spline" : "none");
    if (!routed) {
        setAttribute(graph, "nslimit", "0.2");
        setAttribute(graph, "nslimit1", "1");
        setAttribute(graph, "mclimit", "0.15");
    }
    std::vector<Agnode_t *> boxes(boxCount);
    for (std::size_t i = 0; i < boxCount; ++i) {
        double width = 0;
        double height = 0;
        std::cin >> width >> height;
        name = std::to_string(i);
        boxes[i] = agnode(graph, name.data(), 1);
        setAttribute(boxes[i], "shape", "box");
        setAttribute(boxes[i], "label", "");
        setAttribute(boxes[i], "fixedsize", "true");
        setAttribute(boxes[i], "width", std::to_string(width / PointsInAnInch));
        setAttribute(boxes[i], "height", std::to_string(height / PointsInAnInch));
    }
    std::vector<Agedge_t *> arcs(arcCount);
    for (Agedge_t *&arc : arcs) {
        std::size_t from = 0;
        std::size_t to = 0;
        std::string weight;
        std::cin >> from >> to >> weight;
        arc = agedge(graph, boxes.at(from), boxes.at(to), nullptr, 1);
        setAttribute(arc, "weight", weight);
        setAttribute(arc, "dir", "none");
    }
    if (gvLayout(context, graph, "dot") != 0)
        return false;
    for (Agnode_t *box : boxes)
        std::printf("%.0f %.0f ", ND_coord(box).x, -ND_coord(box).y);
    for (Agedge_t *arc : arcs) {
        const bezier *curve = routed && ED_spl(arc) && ED_spl(arc)->size == 1 ? ED_spl(arc)->list : nullptr;
        const int points = curve ? static_cast<int>(curve->size) : 0;
        std::printf("%d ", points);
        for (int i = 0; i < points; ++i)
            std::printf("%.1f %.1f ", curve->list[i].x, -curve->list[i].y);
    }
    std::puts(";");
    gvFreeLayout(context, graph);
    agclose(graph);
    return std::fflush(stdout) == 0;
}

} // namespace

int main()
{
    std::string plugin = "gvplugin_dot_layout_LTX_library";
    const std::vector<lt_symlist_t> plugins{{plugin.data(), &gvplugin_dot_layout_LTX_library},
                                            {nullptr, nullptr}};
    GVC_t *context = gvContextPlugins(plugins.data(), 0);
    std::size_t boxes = 0;
    std::size_t arcs = 0;
    for (bool routed = false; std::cin >> boxes >> arcs >> routed;) {
        if (!layOut(context, boxes, arcs, routed))
            return 1;
    }
}
