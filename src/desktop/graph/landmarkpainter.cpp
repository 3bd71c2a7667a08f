#include "desktop/graph/landmarkpainter.h"

#include "base/invisible.h"
#include "base/result.h"

#include <QPainter>
#include <QtMath>

#include <map>

namespace dd {

namespace {

constexpr qreal LabelInset = 6, LabelGap = 3;
/// A label may hang this far over the edge of the scene.
constexpr qreal LabelOverhang = 16;

QString titleOfLandmark(const Landmark &landmark)
{
    return revealed(landmark.title.left(120)).simplified();
}

/// The boxes that are taken, found by a grid.
class TakenBoxes
{
public:
    bool take(const QRectF &box)
    {
        const QRectF wide = box.adjusted(-LabelGap, -LabelGap, LabelGap, LabelGap);
        const std::vector<Cell> cells = cellsOf(wide);
        for (const Cell &cell : cells) {
            if (std::ranges::any_of(m_byCell[cell],
                                    [&](const QRectF &other) { return other.intersects(wide); }))
                return false;
        }
        for (const Cell &cell : cells)
            m_byCell[cell].push_back(box);
        return true;
    }

private:
    using Cell = std::pair<int, int>;

    static std::vector<Cell> cellsOf(const QRectF &box)
    {
        constexpr qreal Side = 160;
        std::vector<Cell> cells;
        for (int x = qFloor(box.left() / Side); x <= qFloor(box.right() / Side); ++x) {
            for (int y = qFloor(box.top() / Side); y <= qFloor(box.bottom() / Side); ++y)
                cells.emplace_back(x, y);
        }
        return cells;
    }

    std::map<Cell, std::vector<QRectF>> m_byCell;
};

} // namespace

LandmarkPainter::LandmarkPainter(ScenePointer scene, QVariantMap colours, const QFont &font)
    : m_scene(std::move(scene)), m_colours(std::move(colours)), m_titleFont(font), m_cardFont(font),
      m_countFont(font)
{
    m_titleFont.setPixelSize(12);
    m_titleFont.setWeight(QFont::Medium);
    m_cardFont.setPixelSize(11);
    m_countFont.setPixelSize(10);
}

QSizeF LandmarkPainter::sizeOf(const Landmark &landmark)
{
    const bool isCard = landmark.kind == Landmark::Card;
    // A guess by length, since measuring thousands of titles would hold up each step of a zoom.
    const qreal wanted =
        7 * static_cast<qreal>(std::min<qsizetype>(landmark.title.size(), 40)) + 2 * LabelInset;
    return isCard ? QSizeF(std::min<qreal>(wanted, 150), 20)
                  : QSizeF(std::clamp<qreal>(wanted, 104, 190), 38);
}

void LandmarkPainter::place(qreal zoom)
{
    m_labels.clear();
    const QRectF room = QRectF({}, m_scene->layout.size * zoom).adjusted(-LabelOverhang, 0, LabelOverhang, 0);
    TakenBoxes taken;
    for (const Landmark &landmark : m_scene->landmarks) {
        QRectF box({}, sizeOf(landmark));
        const QRectF reach(landmark.bounds.topLeft() * zoom, landmark.bounds.size() * zoom);
        // A goal or a repository may move further than its cards reach, so that it is seldom left out.
        const int steps = landmark.kind <= Landmark::Repository ? 8 : landmark.kind == Landmark::Card ? 0 : 4;
        for (int step = 0; step <= steps; ++step) {
            const int rows = step % 2 == 0 ? -step / 2 : (step + 1) / 2;
            box.moveCenter(landmark.centre * zoom + QPointF(0, rows * (box.height() + 2 * LabelGap) / 2));
            box.moveLeft(std::round(std::max(room.left(), std::min(box.left(), room.right() - box.width()))));
            box.moveTop(std::round(std::max(room.top(), std::min(box.top(), room.bottom() - box.height()))));
            if ((step == 0 || landmark.kind <= Landmark::Repository || box.intersects(reach)) &&
                taken.take(box)) {
                m_labels.push_back({&landmark, box});
                break;
            }
        }
    }
}

std::vector<LandmarkPainter::Label> LandmarkPainter::labelsIn(const QRectF &visible, qreal zoom)
{
    if (std::exchange(m_zoom, zoom) != zoom)
        place(zoom);
    std::vector<Label> shown;
    std::ranges::copy_if(m_labels, std::back_inserter(shown),
                         [&](const Label &label) { return label.box.intersects(visible); });
    return shown;
}

void LandmarkPainter::paint(QPainter &painter, const QRectF &visible, qreal zoom)
{
    for (const Label &label : labelsIn(visible, zoom))
        painter.drawImage(label.box.topLeft(), pictureOf(label, painter.device()->devicePixelRatio()));
}

const QImage &LandmarkPainter::pictureOf(const Label &label, qreal pixelRatio)
{
    QImage &picture = m_pictures[label.landmark];
    if (picture.isNull()) {
        picture = QImage((label.box.size() * pixelRatio).toSize(), QImage::Format_ARGB32_Premultiplied);
        picture.setDevicePixelRatio(pixelRatio);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paintLabel(painter, *label.landmark, {{}, label.box.size()});
    }
    return picture;
}

void LandmarkPainter::paintLabel(QPainter &painter, const Landmark &landmark, const QRectF &box) const
{
    const bool isCard = landmark.kind == Landmark::Card;
    const bool isDone = isCard ? m_scene->graph.nodes[landmark.node].done : landmark.done == landmark.total;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colour(landmark.kind == Landmark::Goal         ? "accent"
                          : landmark.kind == Landmark::Repository ? "linked"
                          : landmark.kind == Landmark::Parent     ? "control"
                                                                  : "divider"));
    painter.setBrush(colour(landmark.kind == Landmark::Goal ? "selected" : "surface"));
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);

    const QRectF line(LabelInset, isCard ? 0 : 2, box.width() - 2 * LabelInset, 20);
    painter.setFont(isCard ? m_cardFont : m_titleFont);
    painter.setPen(colour(isDone ? "textSecondary" : "text"));
    painter.drawText(
        line, Qt::AlignVCenter | Qt::TextSingleLine,
        QFontMetricsF(painter.font()).elidedText(titleOfLandmark(landmark), Qt::ElideRight, line.width()));
    if (isCard)
        return;
    const bool isOfCommits = m_scene->graph.nodes[landmark.node].kind == GraphNode::Repository;
    //: How many of a repository's commits are merged. There is very little room.
    const QString count = (isOfCommits ? Msg::tr("%1/%2 merged") : QStringLiteral("%1/%2"))
                              .arg(landmark.done)
                              .arg(landmark.total);
    const QRectF foot(LabelInset, 21, line.width(), 13);
    painter.setFont(m_countFont);
    painter.setPen(colour("textMuted"));
    painter.drawText(foot, Qt::AlignVCenter | Qt::AlignRight, count);
    QRectF bar(foot.left(), foot.center().y() - 2,
               foot.width() - QFontMetricsF(m_countFont).horizontalAdvance(count) - 6, 4);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour("divider"));
    painter.drawRoundedRect(bar, 2, 2);
    bar.setWidth(bar.width() * landmark.done / std::max(landmark.total, 1));
    painter.setBrush(colour(isDone ? "success" : "accent"));
    painter.drawRoundedRect(bar, 2, 2);
}

} // namespace dd
