#pragma once

#include "desktop/graph/graphscene.h"

#include <QFont>
#include <QImage>
#include <QSet>
#include <QStaticText>
#include <QVariantMap>

#include <optional>
#include <unordered_map>

class QPainter;

namespace dd {

/// What to highlight in a graph: the chosen node or edge, the matches of a search, and the critical path.
struct GraphEmphasis {
    std::optional<std::size_t> node, edge;
    QString search;
    bool path = false;
};

/// Draws the part of a scene that is in view, with less detail the smaller it is. For one thread.
class GraphPainter
{
public:
    /// Below this zoom a card is only a patch of colour.
    static constexpr qreal ZoomForTitles = 0.36;

    GraphPainter(ScenePointer scene, const QVariantMap &colours, const QFont &font);

    /// Draws what lies in `visible`, and returns how many cards that was. The painter must be in the scene's
    /// coordinates. During an animation, `boxes` replaces the layout's boxes.
    int paint(QPainter &painter, const QRectF &visible, const GraphEmphasis &emphasis,
              const std::vector<QRectF> *boxes = nullptr);
    /// Draws the whole scene into an image, for exporting.
    QImage picture();

    /// Whether a node's title or ref contains the search text, in any case.
    static bool matches(const GraphNode &node, const QString &search);
    static void paintEdge(QPainter &painter, const std::vector<QPointF> &route, GraphEdge::Kind kind,
                          const QColor &ink, const QColor &paper, qreal width);

private:
    struct CardText {
        std::vector<QStaticText> title;
        QStaticText caption, state;
        QColor stateInk;
    };

    void paintEdges(QPainter &painter, const QRectF &visible, const GraphEmphasis &emphasis,
                    const std::vector<QRectF> *boxes) const;
    void paintCard(QPainter &painter, std::size_t index, const QRectF &box, bool outlined, bool faded);
    const CardText &textOf(std::size_t index);
    std::pair<QString, QColor> stateOf(const GraphNode &node) const;
    QColor repoColour(std::size_t index) const;
    QColor colour(const char *token) const { return m_colours.value(token); }

    ScenePointer m_scene;
    QHash<QByteArray, QColor> m_colours;
    QFont m_titleFont, m_captionFont;
    std::map<std::size_t, CardText> m_texts;
    /// The goals and parents, whose cards show their progress, by node.
    std::unordered_map<std::size_t, const Landmark *> m_groups;
    qreal m_zoom = 1;
};

} // namespace dd
