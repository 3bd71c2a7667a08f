#include "desktop/graph/graphpainter.h"

#include "base/invisible.h"
#include "base/text.h"
#include "desktop/text/format.h"
#include "graph/exports.h"

#include <QPainter>
#include <QPainterPath>
#include <QTextLayout>

namespace dd {

namespace {

constexpr qreal ZoomForSmallerTitles = 0.5;
constexpr qreal ZoomForDetail = 0.66;
constexpr qreal TextInset = 16;
constexpr qreal TextWidth = 198;

QStaticText plainStaticText(const QString &text)
{
    QStaticText prepared(text);
    prepared.setTextFormat(Qt::PlainText);
    return prepared;
}

} // namespace

GraphPainter::GraphPainter(ScenePointer scene, const QVariantMap &colours, const QFont &font)
    : m_scene(std::move(scene)), m_titleFont(font), m_captionFont(font)
{
    for (auto entry = colours.begin(); entry != colours.end(); ++entry)
        m_colours[entry.key().toLatin1()] = entry->value<QColor>();
    // Cards have one size, and the zoom stands in for the system's text size.
    m_titleFont.setPixelSize(13);
    m_titleFont.setWeight(QFont::Medium);
    m_captionFont.setPixelSize(11);
    for (QFont *each : {&m_titleFont, &m_captionFont})
        each->setHintingPreference(QFont::PreferNoHinting);
    for (const Landmark &mark : m_scene->landmarks) {
        if ((mark.kind == Landmark::Goal || mark.kind == Landmark::Parent) && mark.total > 0)
            m_groups[mark.node] = &mark;
    }
}

bool GraphPainter::matches(const GraphNode &node, const QString &search)
{
    return node.title.contains(search, Qt::CaseInsensitive) || node.ref.contains(search, Qt::CaseInsensitive);
}

int GraphPainter::paint(QPainter &painter, const QRectF &visible, const GraphEmphasis &emphasis,
                        const std::vector<QRectF> *boxes)
{
    const GraphScene &scene = *m_scene;
    m_zoom = painter.worldTransform().m11();
    // From afar a card is only its title, in letters large enough to read.
    if (const int size = m_zoom < ZoomForSmallerTitles ? 26
                         : m_zoom < ZoomForDetail      ? 20
                                                       : 13;
        size != m_titleFont.pixelSize()) {
        m_titleFont.setPixelSize(size);
        m_texts.clear();
    }
    painter.setRenderHint(QPainter::Antialiasing, m_zoom >= ZoomForTitles);
    for (const QRectF &frame : scene.layout.frames) {
        if (!boxes && frame.intersects(visible))
            painter.fillRect(frame, colour("hover"));
    }
    paintEdges(painter, visible, emphasis, boxes);
    int drawn = 0;
    for (std::size_t i = 0; i < scene.graph.nodes.size(); ++i) {
        const QRectF &box = (boxes ? *boxes : scene.layout.boxes)[i];
        if (!box.intersects(visible))
            continue;
        const bool found = !emphasis.search.isEmpty() && matches(scene.graph.nodes[i], emphasis.search);
        const bool stressed = found || (emphasis.path && scene.onPath[i]);
        paintCard(painter, i, box, stressed || emphasis.node == i,
                  (emphasis.path || !emphasis.search.isEmpty()) && !stressed);
        ++drawn;
    }
    return drawn;
}

void GraphPainter::paintEdges(QPainter &painter, const QRectF &visible, const GraphEmphasis &emphasis,
                              const std::vector<QRectF> *boxes) const
{
    // Past these, edges are straight hairlines, and then too dense to tell anything.
    constexpr std::size_t MostCurves = 260;
    constexpr std::size_t MostLines = 2500;
    const GraphScene &scene = *m_scene;
    std::vector<std::size_t> shown;
    for (std::size_t i = 0; i < scene.edgeBounds.size(); ++i) {
        if (scene.edgeBounds[i].intersects(visible))
            shown.push_back(i);
    }
    const auto routeOf = [&](std::size_t i) {
        const GraphEdge &edge = scene.graph.edges[i];
        return boxes ? curveBetween((*boxes)[edge.from], (*boxes)[edge.to]) : scene.layout.routes[i];
    };
    const bool curves = m_zoom >= ZoomForTitles && shown.size() <= MostCurves;
    const std::vector<QRectF> &places = boxes ? *boxes : scene.layout.boxes;
    QList<QLineF> lines;
    for (const std::size_t i : shown) {
        const GraphEdge &edge = scene.graph.edges[i];
        const bool holdsUp = edge.kind == GraphEdge::Blocks && !scene.graph.nodes[edge.from].done &&
                             !scene.graph.nodes[edge.to].running && !emphasis.path;
        if (curves)
            paintEdge(painter, routeOf(i), edge.kind, colour(holdsUp ? "danger" : "control"),
                      colour("canvas"), 1);
        else if (m_zoom < ZoomForTitles && shown.size() <= MostLines)
            lines << QLineF(places[edge.from].center(), places[edge.to].center());
        else if (const auto route = routeOf(i); shown.size() <= MostLines)
            lines << QLineF(route.front(), route.back());
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(colour("divider").darker(colour("canvas").lightness() > 128 ? 125 : 60), 0));
    painter.drawLines(lines);
    painter.restore();

    constexpr int MostStressed = 60;
    int stressed = 0;
    for (const std::size_t i : shown) {
        const GraphEdge &edge = scene.graph.edges[i];
        if ((emphasis.edge == i || emphasis.node == edge.from || emphasis.node == edge.to ||
             (emphasis.path && scene.edgeOnPath[i])) &&
            ++stressed <= MostStressed)
            paintEdge(painter, routeOf(i), edge.kind, colour("accent"), colour("canvas"),
                      emphasis.edge == i ? 3 : 2);
    }
}

void GraphPainter::paintEdge(QPainter &painter, const std::vector<QPointF> &route, GraphEdge::Kind kind,
                             const QColor &ink, const QColor &paper, qreal width)
{
    const EdgeStyle style = styleOf(kind);
    QPainterPath path(route.front());
    for (std::size_t i = 1; i + 2 < route.size(); i += 3)
        path.cubicTo(route[i], route[i + 1], route[i + 2]);
    QPen pen(ink, width);
    pen.setCosmetic(true);
    QPen dashed = pen;
    if (style.stroke != EdgeStyle::Solid)
        dashed.setDashPattern(style.stroke == EdgeStyle::Dashed ? QList<qreal>{6, 4} : QList<qreal>{2, 3});
    painter.strokePath(path, dashed);
    const std::vector<QPointF> head = headOf(route, style.head);
    painter.setPen(pen);
    painter.setBrush(style.head == EdgeStyle::OpenArrow || style.head == EdgeStyle::Circle ? paper : ink);
    if (head.size() == 1)
        painter.drawEllipse(head.front(), 3.5, 3.5);
    else
        painter.drawConvexPolygon(head.data(), static_cast<int>(head.size()));
}

QColor GraphPainter::repoColour(std::size_t index) const
{
    return QColor::fromHsl(m_scene->hues[index], 150, colour("canvas").lightness() > 128 ? 128 : 168);
}

std::pair<QString, QColor> GraphPainter::stateOf(const GraphNode &node) const
{
    if (node.waiting > 0)
        //: What waits for a decision of the person who reads this.
        return {Msg::tr("Needs you"), colour("accent")};
    if (node.claim == "stale")
        return {Msg::tr("Stale"), colour("warning")};
    if (node.done)
        return {Msg::tr("Done"), colour("success")};
    if (node.result == "done")
        return {node.criteria == 0 ? Msg::tr("Says done")
                                   : Msg::tr("Says done, %1/%2").arg(node.met).arg(node.criteria),
                colour(node.met == node.criteria ? "success" : "warning")};
    if (!node.result.isEmpty())
        return {Format::progress(node.result), colour("danger")};
    if (node.blocked)
        return node.running ? std::pair(Msg::tr("Queued"), colour("textSecondary"))
                            : std::pair(Msg::tr("Blocked"), colour("danger"));
    if (!node.holder.isEmpty())
        return {node.running ? Msg::tr("Running") : Msg::tr("Claimed"), colour("linked")};
    return {node.ready ? Msg::tr("Ready") : QString(), colour("textSecondary")};
}

const GraphPainter::CardText &GraphPainter::textOf(std::size_t index)
{
    const auto [entry, isNew] = m_texts.try_emplace(index);
    CardText &text = entry->second;
    if (!isNew)
        return text;
    const GraphNode &node = m_scene->graph.nodes[index];
    QString title = revealed(node.title.left(160)).simplified();
    if (m_scene->layout.boxes[index].height() > 60) {
        QTextLayout layout(title, m_titleFont);
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(option);
        layout.beginLayout();
        QTextLine first = layout.createLine();
        first.setLineWidth(TextWidth);
        text.title.push_back(plainStaticText(title.left(first.textLength())));
        title.remove(0, first.textLength());
        layout.endLayout();
    }
    text.title.push_back(
        plainStaticText(QFontMetricsF(m_titleFont).elidedText(title, Qt::ElideRight, TextWidth)));
    QString state;
    std::tie(state, text.stateInk) = stateOf(node);
    if (const auto group = m_groups.find(index); group != m_groups.end())
        state =
            (QStringLiteral("%1/%2 ").arg(group->second->done).arg(group->second->total) + state).trimmed();
    if (node.folded > 0)
        state = (QStringLiteral("+%1 ").arg(node.folded) + state).trimmed();
    const QFontMetricsF metrics(m_captionFont);
    text.state = plainStaticText(state);
    text.state.prepare({}, m_captionFont);
    text.caption = plainStaticText(metrics.elidedText(revealed(captionOf(node).left(160)), Qt::ElideRight,
                                                      TextWidth - metrics.horizontalAdvance(state) - 6));
    return text;
}

void GraphPainter::paintCard(QPainter &painter, std::size_t index, const QRectF &box, bool outlined,
                             bool faded)
{
    const GraphNode &node = m_scene->graph.nodes[index];
    if (m_zoom < ZoomForTitles) {
        // A point on the map, since a box would look as if its title were missing.
        const qreal side = std::min(8 / m_zoom, box.height());
        painter.fillRect(QRectF(box.center() - QPointF(side, side) / 2, QSizeF(side, side)),
                         outlined       ? colour("accent")
                         : faded        ? colour("divider")
                         : node.done    ? colour("control")
                         : node.blocked ? colour("danger")
                                        : repoColour(index));
        return;
    }
    const bool minor =
        node.kind == GraphNode::Commit || node.kind == GraphNode::Placeholder || node.done || faded;
    QPen outline(outlined                              ? colour("accent")
                 : node.running && !faded              ? colour("linked")
                 : node.kind == GraphNode::Placeholder ? colour("control")
                                                       : colour("divider"),
                 outlined ? 2 : 1, node.kind == GraphNode::Placeholder ? Qt::DashLine : Qt::SolidLine);
    outline.setCosmetic(true);
    painter.setPen(outline);
    painter.setBrush(colour(node.kind == GraphNode::Goal ? "selected" : minor ? "canvas" : "surface"));
    if (m_zoom < ZoomForDetail) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.drawRect(box);
    } else {
        painter.drawRoundedRect(box, 8, 8);
    }
    painter.fillRect(QRectF(box.left() + 6, box.top() + 9, 3, box.height() - 18),
                     faded ? colour("divider") : repoColour(index));

    const CardText &text = textOf(index);
    const bool tall = text.title.size() > 1;
    painter.setFont(m_titleFont);
    painter.setPen(colour(node.done || faded || node.kind == GraphNode::Placeholder ? "textMuted" : "text"));
    QPointF at = box.topLeft() + QPointF(TextInset, m_zoom < ZoomForSmallerTitles ? 3 : tall ? 9 : 6);
    for (const QStaticText &line : text.title) {
        painter.drawStaticText(at, line);
        at.ry() += std::min(m_titleFont.pixelSize() + 5, 28);
    }
    at.setY(box.bottom() - (tall ? 23 : 20));
    if (m_zoom < ZoomForDetail) {
        QRectF bar(at.x(), box.bottom() - 10, TextWidth, 4);
        if (const auto group = m_groups.find(index); group != m_groups.end() && !faded) {
            painter.fillRect(bar, colour("divider"));
            bar.setWidth(TextWidth * group->second->done / group->second->total);
            painter.fillRect(bar, colour("success"));
        } else if (!text.state.text().isEmpty() && !faded && text.stateInk != colour("textSecondary")) {
            painter.fillRect(bar, text.stateInk);
        }
        return;
    }
    painter.setFont(m_captionFont);
    painter.setPen(colour("textMuted"));
    painter.drawStaticText(at, text.caption);
    painter.setPen(faded ? colour("textMuted") : text.stateInk);
    painter.drawStaticText(at + QPointF(TextWidth - text.state.size().width(), 0), text.state);
}

QImage GraphPainter::picture()
{
    constexpr qreal Margin = 24;
    constexpr qreal MostPixels = 60e6;
    constexpr qreal LongestSide = 30'000;
    const QRectF page = QRectF({}, m_scene->layout.size).adjusted(-Margin, -Margin, Margin, Margin);
    const qreal zoom = std::min({2.0, std::sqrt(MostPixels / page.width() / page.height()),
                                 LongestSide / std::max(page.width(), page.height())});
    QImage image((page.size() * zoom).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(colour("canvas"));
    QPainter painter(&image);
    painter.scale(zoom, zoom);
    painter.translate(-page.topLeft());
    // In strips, each of which has few enough edges to be drawn in full.
    for (QRectF strip(page.topLeft(), QSizeF(page.width(), 600)); strip.top() < page.bottom();
         strip.translate(0, strip.height())) {
        painter.setClipRect(strip);
        paint(painter, strip, {});
    }
    return image;
}

} // namespace dd
