#pragma once

#include "desktop/graph/graphmodel.h"

#include <QPointer>
#include <QQuickPaintedItem>

/// Two small drawings that go with the graph: its minimap, and the sample edges in its legend.
namespace dd {

/// Draws all of a graph's cards as dots, in an item that has the graph's shape. Panning and zooming do not
/// redraw it.
class GraphMinimap : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::GraphModel *model READ model WRITE setModel NOTIFY lookChanged)
    Q_PROPERTY(QColor ink MEMBER m_ink NOTIFY lookChanged)

public:
    GraphMinimap();

    GraphModel *model() const { return m_model; }
    void setModel(GraphModel *model);
    void paint(QPainter *painter) override;

Q_SIGNALS:
    void lookChanged();

private:
    QPointer<GraphModel> m_model;
    QColor m_ink;
};

/// Draws a short edge of one kind, for the legend.
class EdgeSample : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int kind MEMBER m_kind NOTIFY lookChanged)
    Q_PROPERTY(QVariantMap colours MEMBER m_colours NOTIFY lookChanged)

public:
    EdgeSample();

    void paint(QPainter *painter) override;

Q_SIGNALS:
    void lookChanged();

private:
    int m_kind = 0;
    QVariantMap m_colours;
};

} // namespace dd
