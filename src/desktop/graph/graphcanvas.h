#pragma once

#include "desktop/graph/graphmodel.h"
#include "desktop/graph/graphpainter.h"
#include "desktop/graph/landmarkpainter.h"

#include <QPointer>
#include <QQuickPaintedItem>
#include <QVariantAnimation>

namespace dd {

/// The QML item that shows a graph and lets the user pan, zoom, choose a node or an edge, and drag out a
/// link. When the graph changes it keeps the viewport and the choice, and animates the nodes to their new
/// places.
class GraphCanvas : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::GraphModel *model READ model WRITE setModel NOTIFY lookChanged)
    Q_PROPERTY(QVariantMap colours MEMBER m_colours NOTIFY lookChanged)
    Q_PROPERTY(QFont font MEMBER m_font NOTIFY lookChanged)
    Q_PROPERTY(QString search MEMBER m_search NOTIFY emphasisChanged)
    /// Whether to highlight the critical path.
    Q_PROPERTY(bool showsPath MEMBER m_showsPath NOTIFY emphasisChanged)
    /// Whether it is a small, embedded view. That always shows the whole graph, and does not pan or zoom.
    Q_PROPERTY(bool small MEMBER m_small NOTIFY lookChanged)
    /// The chosen node and the chosen edge. Each is empty unless one is chosen.
    Q_PROPERTY(dd::NodeValue node READ node NOTIFY choiceChanged)
    Q_PROPERTY(dd::EdgeValue edge READ edge NOTIFY choiceChanged)
    /// What is in view, in fractions of the whole.
    Q_PROPERTY(QRectF viewport READ viewport NOTIFY viewChanged)
    /// The whole graph's width over its height.
    Q_PROPERTY(qreal aspect READ aspect NOTIFY viewChanged)
    /// Its size at full zoom.
    Q_PROPERTY(QSizeF extent READ extent NOTIFY viewChanged)
    Q_PROPERTY(qreal zoom READ zoom NOTIFY viewChanged)

public:
    GraphCanvas();

    GraphModel *model() const { return m_model; }
    void setModel(GraphModel *model);
    NodeValue node() const;
    EdgeValue edge() const;
    QRectF viewport() const;
    qreal aspect() const { return extent().width() / extent().height(); }
    QSizeF extent() const { return m_scene->layout.size.expandedTo({1, 1}); }
    qreal zoom() const { return m_zoom; }
    /// A node's box in the item's coordinates. It is null if the node is not shown.
    QRectF boxOf(const QString &id) const;
    int cardsDrawn() const { return m_cardsDrawn; }
    /// The labels that stand for the cards in view, with their boxes in the item's coordinates. None while
    /// the cards can be read.
    std::vector<LandmarkPainter::Label> labels();

    Q_INVOKABLE void fit();
    Q_INVOKABLE void zoomBy(qreal factor) { zoomAt(boundingRect().center(), factor); }
    /// Centres the view on a point, given in fractions of the whole graph's width and height.
    Q_INVOKABLE void centreOn(qreal across, qreal down);
    /// Chooses a node and brings it into view. False if it is not shown.
    Q_INVOKABLE bool reveal(const QString &id);
    /// Goes to the next node that the search matches.
    Q_INVOKABLE bool findNext();
    /// Follows an edge to the left or right, or goes to the nearest node above or below.
    Q_INVOKABLE void walk(int across, int down);

    void paint(QPainter *painter) override;

Q_SIGNALS:
    void lookChanged();
    void emphasisChanged();
    void choiceChanged();
    void viewChanged();
    void nodeClicked(const dd::NodeValue &node);
    void linkDrawn(const dd::NodeValue &from, const dd::NodeValue &to);

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void geometryChange(const QRectF &now, const QRectF &before) override;

private:
    void takeScene(bool isNewSubject);
    void fitTo(const QRectF &part);
    LandmarkPainter &landmarks();
    /// Goes in on the label at a point. False if none is there.
    bool enterLabelAt(QPointF point);
    void setView(QPointF origin, qreal zoom);
    void zoomAt(QPointF point, qreal factor);
    void choose(std::optional<std::size_t> node, std::optional<std::size_t> edge = {});
    QPointF inScene(QPointF point) const { return (point - m_origin) / m_zoom; }
    std::optional<std::size_t> nodeAt(QPointF point) const;
    std::optional<std::size_t> edgeAt(QPointF point) const;

    QPointer<GraphModel> m_model;
    ScenePointer m_scene = std::make_shared<GraphScene>();
    std::optional<GraphPainter> m_painter;
    std::optional<LandmarkPainter> m_landmarks;
    QVariantMap m_colours;
    QFont m_font;
    QString m_search;
    bool m_showsPath = false, m_small = false, m_dragging = false, m_isFitted = false;
    QPointF m_origin, m_pressedAt, m_pointer;
    qreal m_zoom = 1;
    std::optional<std::size_t> m_node, m_edge, m_pressedNode;
    std::vector<QRectF> m_glidingFrom;
    QVariantAnimation m_glide;
    int m_cardsDrawn = 0;
};

} // namespace dd
