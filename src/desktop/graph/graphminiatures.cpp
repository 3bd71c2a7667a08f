#include "desktop/graph/graphminiatures.h"

#include "desktop/graph/graphpainter.h"

#include <QPainter>

namespace dd {

GraphMinimap::GraphMinimap()
{
    connect(this, &GraphMinimap::lookChanged, this, [this] { update(); });
}

void GraphMinimap::setModel(GraphModel *model)
{
    if (m_model)
        m_model->disconnect(this);
    m_model = model;
    if (model)
        connect(model, &GraphModel::sceneChanged, this, [this] { update(); });
    Q_EMIT lookChanged();
}

void GraphMinimap::paint(QPainter *painter)
{
    if (!m_model || m_model->scene()->layout.size.isEmpty())
        return;
    const GraphLayout &layout = m_model->scene()->layout;
    const QTransform shrink =
        QTransform::fromScale(width() / layout.size.width(), height() / layout.size.height());
    for (const QRectF &box : layout.boxes) {
        const QRect dot = shrink.mapRect(box).toRect();
        painter->fillRect(QRect(dot.topLeft(), dot.size().expandedTo({1, 1})), m_ink);
    }
}

EdgeSample::EdgeSample()
{
    connect(this, &EdgeSample::lookChanged, this, [this] { update(); });
}

void EdgeSample::paint(QPainter *painter)
{
    const auto kind = static_cast<GraphEdge::Kind>(std::clamp<int>(m_kind, 0, GraphEdge::Holds));
    const QPointF start(0, std::floor(height() / 2) + 0.5);
    const QPointF end = start + QPointF(width() - 1, 0);
    painter->setRenderHint(QPainter::Antialiasing);
    GraphPainter::paintEdge(*painter, {start, start, end, end}, kind,
                            m_colours[kind == GraphEdge::Blocks ? "danger" : "control"].value<QColor>(),
                            m_colours["surface"].value<QColor>(), 1);
}

} // namespace dd
