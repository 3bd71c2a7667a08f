#include "desktop/graph/graphcanvas.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>
#include <QStyleHints>

namespace dd {

namespace {

constexpr qreal CanvasMargin = 24;

} // namespace

GraphCanvas::GraphCanvas()
{
    setAcceptedMouseButtons(Qt::LeftButton | Qt::MiddleButton);
    setOpaquePainting(true);
    m_glide.setStartValue(0.0);
    m_glide.setEndValue(1.0);
    m_glide.setDuration(300);
    m_glide.setEasingCurve(QEasingCurve::OutCubic);
    const auto redraw = [this] { update(); };
    connect(&m_glide, &QVariantAnimation::valueChanged, this, redraw);
    for (const auto signal :
         {&GraphCanvas::emphasisChanged, &GraphCanvas::choiceChanged, &GraphCanvas::viewChanged})
        connect(this, signal, this, redraw);
    connect(this, &GraphCanvas::lookChanged, this, [this] {
        m_painter.reset();
        m_landmarks.reset();
        update();
    });
}

void GraphCanvas::setModel(GraphModel *model)
{
    if (m_model)
        m_model->disconnect(this);
    m_model = model;
    if (model)
        connect(model, &GraphModel::sceneChanged, this, &GraphCanvas::takeScene);
    Q_EMIT lookChanged();
    if (model && !model->scene()->graph.nodes.empty())
        takeScene(true);
}

void GraphCanvas::takeScene(bool isNewSubject)
{
    const ScenePointer before = std::exchange(m_scene, m_model->scene());
    const auto carried = [&](std::size_t node) {
        const auto place = m_scene->places.find(before->graph.nodes[node].id);
        return place == m_scene->places.end() ? std::nullopt : std::optional(*place);
    };
    m_glidingFrom = m_scene->layout.boxes;
    for (std::size_t node = 0; node < before->graph.nodes.size() && !isNewSubject; ++node) {
        if (const auto place = carried(node))
            m_glidingFrom[*place] = before->layout.boxes[node];
    }
    m_glide.stop();
    if (m_glidingFrom != m_scene->layout.boxes)
        m_glide.start();
    std::optional<std::size_t> edge;
    if (const GraphEdge old = m_edge ? before->graph.edges[*m_edge] : GraphEdge();
        m_edge && carried(old.from) && carried(old.to)) {
        const auto &edges = m_scene->graph.edges;
        if (const auto same =
                std::ranges::find(edges, GraphEdge{*carried(old.from), *carried(old.to), old.kind});
            same != edges.end())
            edge = same - edges.begin();
    }
    m_painter.reset();
    m_landmarks.reset();
    m_pressedNode = m_pressedNode ? carried(*m_pressedNode) : std::nullopt;
    choose(m_node ? carried(*m_node) : std::nullopt, edge);
    if (isNewSubject || m_small || before->graph.nodes.empty())
        fit();
    Q_EMIT viewChanged();
}

void GraphCanvas::setView(QPointF origin, qreal zoom)
{
    m_origin = origin.toPoint();
    m_zoom = zoom;
    m_isFitted = false;
    Q_EMIT viewChanged();
}

void GraphCanvas::fit()
{
    fitTo({{}, extent()});
    m_isFitted = true;
}

void GraphCanvas::fitTo(const QRectF &part)
{
    const qreal margin = m_small ? 8 : CanvasMargin;
    const qreal zoom = std::clamp(
        std::min((width() - 2 * margin) / part.width(), (height() - 2 * margin) / part.height()), 0.002, 1.0);
    setView(boundingRect().center() - part.center() * zoom, zoom);
}

LandmarkPainter &GraphCanvas::landmarks()
{
    return m_landmarks ? *m_landmarks : m_landmarks.emplace(m_scene, m_colours, m_font);
}

std::vector<LandmarkPainter::Label> GraphCanvas::labels()
{
    std::vector<LandmarkPainter::Label> shown;
    if (m_zoom < GraphPainter::ZoomForTitles)
        shown = landmarks().labelsIn({-m_origin, size()}, m_zoom);
    for (LandmarkPainter::Label &label : shown)
        label.box.translate(m_origin);
    return shown;
}

bool GraphCanvas::enterLabelAt(QPointF point)
{
    for (const auto &[landmark, box] : labels()) {
        if (!box.contains(point))
            continue;
        const qreal before = m_zoom;
        if (m_small || landmark->kind == Landmark::Card) {
            choose(landmark->node);
            Q_EMIT nodeClicked({m_scene->graph.nodes[landmark->node]});
        } else if (fitTo(landmark->bounds); m_zoom < 1.5 * before) {
            // Its cards are spread over the whole graph.
            setView(boundingRect().center() - landmark->centre * 2 * before, 2 * before);
        }
        return true;
    }
    return false;
}

void GraphCanvas::geometryChange(const QRectF &now, const QRectF &before)
{
    QQuickPaintedItem::geometryChange(now, before);
    if (m_small || (m_isFitted && !m_node))
        fit();
    else if (m_node)
        reveal(m_scene->graph.nodes[*m_node].id);
    Q_EMIT viewChanged();
}

void GraphCanvas::zoomAt(QPointF point, qreal factor)
{
    const qreal zoom = std::clamp(m_zoom * factor, std::min(m_zoom, 0.02), 2.5);
    setView(point - inScene(point) * zoom, zoom);
}

void GraphCanvas::centreOn(qreal across, qreal down)
{
    const QSizeF whole = m_scene->layout.size;
    setView(boundingRect().center() - QPointF(across * whole.width(), down * whole.height()) * m_zoom,
            m_zoom);
}

QRectF GraphCanvas::viewport() const
{
    const QSizeF whole = extent();
    return QTransform::fromScale(1 / whole.width(), 1 / whole.height())
        .mapRect(QRectF(inScene({}), size() / m_zoom));
}

QRectF GraphCanvas::boxOf(const QString &id) const
{
    const auto place = m_scene->places.find(id);
    const QRectF box = place == m_scene->places.end() ? QRectF() : m_scene->layout.boxes[*place];
    return {box.topLeft() * m_zoom + m_origin, box.size() * m_zoom};
}

void GraphCanvas::choose(std::optional<std::size_t> node, std::optional<std::size_t> edge)
{
    m_node = node;
    m_edge = edge;
    Q_EMIT choiceChanged();
}

NodeValue GraphCanvas::node() const
{
    if (!m_node)
        return {};
    const bool isParent = std::ranges::any_of(m_scene->edgesAt[*m_node], [this](std::size_t i) {
        return m_scene->graph.edges[i].kind == GraphEdge::ParentOf && m_scene->graph.edges[i].from == m_node;
    });
    return {m_scene->graph.nodes[*m_node], isParent};
}

EdgeValue GraphCanvas::edge() const
{
    if (!m_edge)
        return {};
    const GraphEdge &edge = m_scene->graph.edges[*m_edge];
    return {{m_scene->graph.nodes[edge.from]}, {m_scene->graph.nodes[edge.to]}, edge.kind};
}

bool GraphCanvas::reveal(const QString &id)
{
    if (!m_scene->places.contains(id))
        return false;
    choose(m_scene->places[id]);
    if (!m_small && !boundingRect().contains(boxOf(id)))
        setView(m_origin + boundingRect().center() - boxOf(id).center(), m_zoom);
    return true;
}

bool GraphCanvas::findNext()
{
    const auto &nodes = m_scene->graph.nodes;
    for (std::size_t step = 1; step <= nodes.size() && !m_search.isEmpty(); ++step) {
        if (const GraphNode &node = nodes[(m_node.value_or(nodes.size() - 1) + step) % nodes.size()];
            GraphPainter::matches(node, m_search)) {
            zoomBy(std::max(1.0, 0.8 / m_zoom));
            return reveal(node.id);
        }
    }
    return false;
}

void GraphCanvas::walk(int across, int down)
{
    const std::vector<QRectF> &boxes = m_scene->layout.boxes;
    const QPointF here = m_node ? boxes[*m_node].center() : inScene({});
    std::optional<std::size_t> best;
    qreal least = std::numeric_limits<qreal>::max();
    const auto consider = [&](std::size_t node) {
        const QPointF way = boxes[node].center() - here;
        const qreal cost = std::abs(way.x()) * (down != 0 ? 4 : 1) + std::abs(way.y());
        if ((!m_node || way.x() * across + way.y() * down > 1) && cost < least)
            std::tie(best, least) = std::pair(node, cost);
    };
    if (m_node && across != 0) {
        for (const std::size_t i : m_scene->edgesAt[*m_node]) {
            consider(m_scene->graph.edges[i].from);
            consider(m_scene->graph.edges[i].to);
        }
    }
    for (std::size_t node = 0; node < boxes.size() && (!m_node || across == 0); ++node)
        consider(node);
    if (best)
        reveal(m_scene->graph.nodes[*best].id);
}

std::optional<std::size_t> GraphCanvas::nodeAt(QPointF point) const
{
    const auto &boxes = m_scene->layout.boxes;
    const auto box = std::ranges::find_if(
        boxes, [at = inScene(point)](const QRectF &other) { return other.contains(at); });
    return box == boxes.end() ? std::nullopt : std::optional<std::size_t>(box - boxes.begin());
}

std::optional<std::size_t> GraphCanvas::edgeAt(QPointF point) const
{
    const QPointF at = inScene(point);
    QPainterPathStroker stroker;
    stroker.setWidth(12 / m_zoom);
    for (std::size_t i = 0; i < m_scene->edgeBounds.size(); ++i) {
        if (!m_scene->edgeBounds[i].contains(at))
            continue;
        const std::vector<QPointF> &route = m_scene->layout.routes[i];
        QPainterPath path(route.front());
        for (std::size_t j = 1; j + 2 < route.size(); j += 3)
            path.cubicTo(route[j], route[j + 1], route[j + 2]);
        if (stroker.createStroke(path).contains(at))
            return i;
    }
    return std::nullopt;
}

void GraphCanvas::mousePressEvent(QMouseEvent *event)
{
    m_pressedAt = m_pointer = event->position();
    m_pressedNode = event->button() == Qt::LeftButton ? nodeAt(m_pressedAt) : std::nullopt;
    m_dragging = false;
    if (!m_small)
        forceActiveFocus(Qt::MouseFocusReason);
}

void GraphCanvas::mouseMoveEvent(QMouseEvent *event)
{
    m_dragging = !m_small && (m_dragging || (event->position() - m_pressedAt).manhattanLength() >=
                                                QGuiApplication::styleHints()->startDragDistance());
    if (!m_dragging)
        return;
    const QPointF moved = event->position() - std::exchange(m_pointer, event->position());
    // Cards too small to read are ground to drag by.
    if (m_pressedNode && m_zoom < GraphPainter::ZoomForTitles)
        m_pressedNode.reset();
    if (!m_pressedNode)
        setView(m_origin + moved, m_zoom);
    update();
}

void GraphCanvas::mouseReleaseEvent(QMouseEvent *event)
{
    const auto from = std::exchange(m_pressedNode, std::nullopt);
    const auto to = nodeAt(event->position());
    const auto valueAt = [this](std::size_t node) { return NodeValue{m_scene->graph.nodes[node]}; };
    update();
    if (std::exchange(m_dragging, false)) {
        if (from && to && from != to)
            Q_EMIT linkDrawn(valueAt(*from), valueAt(*to));
        return;
    }
    if (enterLabelAt(event->position()))
        return;
    choose(to, to || m_small ? std::nullopt : edgeAt(event->position()));
    if (to)
        Q_EMIT nodeClicked(valueAt(*to));
}

void GraphCanvas::wheelEvent(QWheelEvent *event)
{
    event->setAccepted(!m_small);
    if (m_small)
        return;
    // Two fingers on a touchpad pan; a wheel, or a pinch sent as one, zooms.
    if (event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier))
        setView(m_origin + event->pixelDelta(), m_zoom);
    else
        zoomAt(event->position(), std::pow(1.0015, event->angleDelta().y()));
}

void GraphCanvas::paint(QPainter *painter)
{
    if (!m_painter)
        m_painter.emplace(m_scene, m_colours, m_font);
    painter->fillRect(boundingRect().adjusted(0, 0, 1, 1), m_colours["canvas"].value<QColor>());
    painter->translate(m_origin);
    const QTransform unscaled = painter->worldTransform();
    painter->scale(m_zoom, m_zoom);
    const bool gliding =
        m_glide.state() == QAbstractAnimation::Running && m_glide.currentValue().toReal() < 1;
    std::vector<QRectF> boxes = gliding ? m_scene->layout.boxes : std::vector<QRectF>();
    for (std::size_t i = 0; i < boxes.size(); ++i)
        boxes[i].translate((m_glidingFrom[i].topLeft() - boxes[i].topLeft()) *
                           (1 - m_glide.currentValue().toReal()));
    const auto target = m_dragging && m_pressedNode ? nodeAt(m_pointer) : std::nullopt;
    m_cardsDrawn = m_painter->paint(*painter, {inScene({}), size() / m_zoom},
                                    {target ? target : m_node, m_edge, m_search, m_showsPath},
                                    gliding ? &boxes : nullptr);
    if (m_dragging && m_pressedNode) {
        const auto accent = m_colours["accent"].value<QColor>();
        GraphPainter::paintEdge(
            *painter, curveBetween(m_scene->layout.boxes[*m_pressedNode], {inScene(m_pointer), QSizeF(0, 0)}),
            GraphEdge::Blocks, accent, accent, 2);
    }
    painter->setWorldTransform(unscaled);
    if (m_zoom < GraphPainter::ZoomForTitles && !gliding)
        landmarks().paint(*painter, {-m_origin, size()}, m_zoom);
}

} // namespace dd
