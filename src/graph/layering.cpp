#include "graph/layering.h"

#include "base/process.h"

#include <QTextStream>

#include <map>
#include <numeric>

namespace dd {

namespace {

constexpr qreal LayerGap = 72;
constexpr qreal RowGap = 20;

/// Each box's layer: one more than that of anything with an arc to it, but for arcs that close loops.
std::vector<std::size_t> layersOf(const Island &island)
{
    const std::size_t count = island.boxes.size();
    std::vector<std::vector<std::size_t>> next(count);
    std::vector<int> waitingFor(count);
    for (const Island::Arc &arc : island.arcs) {
        next[arc.from].push_back(arc.to);
        ++waitingFor[arc.to];
    }
    std::vector<std::size_t> layers(count);
    std::vector<std::size_t> queue;
    for (std::size_t box = 0; box < count; ++box) {
        if (waitingFor[box] == 0)
            queue.push_back(box);
    }
    for (std::size_t done = 0, forced = 0; done < count; ++done) {
        for (; done == queue.size(); ++forced) {
            if (std::exchange(waitingFor[forced], 0) > 0)
                queue.push_back(forced);
        }
        for (const std::size_t other : next[queue[done]]) {
            if (waitingFor[other] <= 0)
                continue;
            layers[other] = std::max(layers[other], layers[queue[done]] + 1);
            if (--waitingFor[other] == 0)
                queue.push_back(other);
        }
    }
    return layers;
}

/// Linear time: each layer in the order of its boxes' predecessors.
void layerPlainly(Island &island)
{
    const std::vector<std::size_t> layers = layersOf(island);
    std::map<std::size_t, std::vector<std::size_t>> columns;
    std::vector<std::vector<std::size_t>> before(layers.size());
    for (std::size_t box = 0; box < layers.size(); ++box)
        columns[layers[box]].push_back(box);
    for (const Island::Arc &arc : island.arcs)
        before[arc.to].push_back(arc.from);
    std::vector<qreal> wanted(layers.size());
    qreal x = 0;
    for (auto &[layer, column] : columns) {
        for (const std::size_t box : column) {
            for (const std::size_t other : before[box])
                wanted[box] += island.boxes[other].top() / static_cast<qreal>(before[box].size());
        }
        std::ranges::stable_sort(column, {}, [&](std::size_t box) { return wanted[box]; });
        qreal y = 0;
        qreal width = 0;
        for (const std::size_t box : column) {
            island.boxes[box].moveTo(x, std::max(y, wanted[box]));
            y = island.boxes[box].bottom() + RowGap;
            width = std::max(width, island.boxes[box].width());
        }
        x += width + LayerGap;
    }
}

/// Graphviz adds a node for every layer that an arc crosses, and its time grows faster than their number.
std::size_t effortOf(const Island &island)
{
    const std::vector<std::size_t> layers = layersOf(island);
    std::size_t effort = layers.size();
    for (const Island::Arc &arc : island.arcs)
        effort += std::max(layers[arc.from], layers[arc.to]) - std::min(layers[arc.from], layers[arc.to]);
    return effort;
}

bool readIsland(const QByteArray &line, Island &island)
{
    Island placed = island;
    QTextStream numbers(line);
    const auto point = [&] {
        QPointF read;
        numbers >> read.rx() >> read.ry();
        return read;
    };
    for (QRectF &box : placed.boxes)
        box.moveCenter(point());
    for (Island::Arc &arc : placed.arcs) {
        int points = 0;
        numbers >> points;
        while (points-- > 0)
            arc.route.push_back(point());
    }
    if (numbers.status() != QTextStream::Ok || !line.endsWith(';'))
        return false;
    island = std::move(placed);
    return true;
}

void moveToOrigin(Island &island)
{
    QRectF bounds;
    for (const QRectF &box : island.boxes)
        bounds |= box;
    for (const Island::Arc &arc : island.arcs) {
        for (const QPointF &point : arc.route)
            bounds |= QRectF(point, QSizeF(1, 1));
    }
    for (QRectF &box : island.boxes)
        box.translate(-bounds.topLeft());
    for (Island::Arc &arc : island.arcs) {
        for (QPointF &point : arc.route)
            point -= bounds.topLeft();
    }
    island.size = bounds.size();
}

} // namespace

Result<> layerIslands(std::vector<Island> &islands, const Job &job)
{
    using namespace std::chrono_literals;
    constexpr std::size_t MostEffort = 9000;
    constexpr std::size_t MostEffortWithRouting = 700;
    std::multimap<std::size_t, Island *> byEffort;
    for (Island &island : islands) {
        layerPlainly(island);
        if (const std::size_t effort = effortOf(island); island.arcs.size() > 1 && effort <= MostEffort)
            byEffort.emplace(effort, &island);
    }
    // Easiest first, so that a time-out costs only the hardest.
    QByteArray request;
    QTextStream out(&request);
    for (const auto &[effort, island] : byEffort) {
        out << island->boxes.size() << ' ' << island->arcs.size() << ' '
            << (effort <= MostEffortWithRouting ? 1 : 0);
        for (const QRectF &box : island->boxes)
            out << ' ' << box.width() << ' ' << box.height();
        for (const Island::Arc &arc : island->arcs)
            out << ' ' << arc.from << ' ' << arc.to << ' ' << arc.weight;
        out << Qt::endl;
    }
    if (!byEffort.empty()) {
        const auto outcome = runOwnProgram(
            {.program = "deaddrop-layout", .input = request, .deadline = 4s, .memory = 1 << 30}, job);
        const QByteArrayList lines = outcome ? outcome->output.split('\n') : QByteArrayList();
        auto island = byEffort.begin();
        for (qsizetype i = 0;
             i < lines.size() && island != byEffort.end() && readIsland(lines[i].trimmed(), *island->second);
             ++i)
            ++island;
    }
    std::ranges::for_each(islands, moveToOrigin);
    return job.proceed();
}

} // namespace dd
