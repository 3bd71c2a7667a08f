#pragma once

#include "desktop/graph/graphscene.h"

#include <QFont>
#include <QImage>
#include <QVariantMap>

class QPainter;

namespace dd {

/// Labels a graph whose cards are too small to read, as a map is labelled: the most important landmarks
/// first, and then whichever others find room. Labels keep their size at any zoom, and their places while the
/// view pans.
class LandmarkPainter
{
public:
    /// `box` is in pixels from the scene's top left, at the present zoom.
    struct Label {
        const Landmark *landmark = nullptr;
        QRectF box;
    };

    LandmarkPainter(ScenePointer scene, QVariantMap colours, const QFont &font);

    /// Those in `visible`, which is in the same pixels.
    std::vector<Label> labelsIn(const QRectF &visible, qreal zoom);
    /// The painter's origin must be at the scene's top left, and it must not be scaled.
    void paint(QPainter &painter, const QRectF &visible, qreal zoom);

private:
    void place(qreal zoom);
    static QSizeF sizeOf(const Landmark &landmark);
    const QImage &pictureOf(const Label &label, qreal pixelRatio);
    void paintLabel(QPainter &painter, const Landmark &landmark, const QRectF &box) const;
    QColor colour(const char *token) const { return m_colours[token].value<QColor>(); }

    ScenePointer m_scene;
    QVariantMap m_colours;
    QFont m_titleFont, m_cardFont, m_countFont;
    qreal m_zoom = 0;
    std::vector<Label> m_labels;
    QHash<const Landmark *, QImage> m_pictures;
};

} // namespace dd
