#include "desktop/board/boardmodel.h"

namespace dd {

BoardModel::BoardModel()
    : ReplyModel({{"title", ""}, {"description", ""}, {"total", 0}, {"done", false}}, "id")
{
}

RowModel *BoardModel::cardsOf(const QString &lane)
{
    RowModel *&cards = m_cards[lane];
    if (!cards) {
        cards = new RowModel({{"ref", ""},
                              {"title", ""},
                              {"trust", ""},
                              {"tags", QJsonArray()},
                              {"assignees", QJsonArray()},
                              {"comments", 0},
                              {"holder", ""},
                              {"claim", ""},
                              {"moved", ""},
                              {"blocked", false}},
                             "id", this);
        QQmlEngine::setObjectOwnership(cards, QQmlEngine::CppOwnership);
    }
    return cards;
}

QJsonArray BoardModel::rowsOf(const QJsonValue &reply)
{
    QJsonArray lanes;
    m_title = reply["title"].toString();
    m_isEmpty = true;
    for (const auto &value : reply["lanes"].toArray()) {
        QJsonObject lane = value.toObject();
        cardsOf(lane["id"].toString())->setRows(lane.take("issues").toArray());
        m_isEmpty = m_isEmpty && lane["total"] == 0;
        lanes << lane;
    }
    Q_EMIT summaryChanged();
    return lanes;
}

QVariant BoardModel::span(const QString &from, const QString &to)
{
    const auto last = placeOf(to);
    const auto first = placeOf(from).first == last.first ? placeOf(from) : last;
    QVariantList cards;
    for (int lane = 0; lane < count(); ++lane) {
        const RowModel *rows = cardsOf(keyAt(lane));
        for (int row = 0; row < rows->count(); ++row) {
            if (const std::pair place(lane, row);
                to.isEmpty() || (place >= std::min(first, last) && place <= std::max(first, last)))
                cards << rows->keyAt(row);
        }
    }
    return cards;
}

std::pair<int, int> BoardModel::placeOf(const QString &card)
{
    for (int lane = 0; lane < count(); ++lane) {
        if (const int row = cardsOf(keyAt(lane))->indexOf(card); row >= 0)
            return {lane, row};
    }
    return {-1, -1};
}

QString BoardModel::neighbour(const QString &card, int across, int down)
{
    auto [lane, row] = placeOf(card);
    if (lane < 0)
        across = 1;
    for (lane += across; lane >= 0 && lane < count(); lane += across) {
        if (const RowModel *cards = cardsOf(keyAt(lane)); cards->count() > 0)
            return cards->keyAt(std::clamp(row + down, 0, cards->count() - 1));
    }
    return card;
}

QVariantMap BoardModel::shift(const QString &card, int across, int down)
{
    const auto [lane, row] = placeOf(card);
    const QString target = lane < 0 ? QString() : keyAt(lane + across);
    if (target.isEmpty() || (down != 0 && cardsOf(target)->keyAt(row + down).isEmpty()))
        return {};
    QVariantMap arguments{{"ref", card}, {"lane", target}};
    // Across, it keeps its height, since the foot of a long lane is out of sight.
    if (const QString next = cardsOf(target)->keyAt(down > 0 ? row + 2 : row + down); !next.isEmpty())
        arguments["before"] = next;
    return arguments;
}

} // namespace dd
