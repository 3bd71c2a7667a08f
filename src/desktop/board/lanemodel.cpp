#include "desktop/board/lanemodel.h"

namespace dd {

void LaneModel::setLanes(const std::vector<LaneContent> &lanes, const CardModel::Extras &extras)
{
    std::vector<Heading> headings;
    headings.reserve(lanes.size());
    for (const LaneContent &lane : lanes) {
        if (!m_cards.contains(lane.id))
            m_cards.insert(lane.id, new CardModel(this));
        cardsOf(lane.id)->setCards(lane.issues, extras);
        headings.push_back({static_cast<const LaneSummary &>(lane), lane.total});
    }
    setItems(headings, [](const Heading &heading) { return heading.lane.id; });
}

QVariant LaneModel::valueOf(int row, int role) const
{
    const auto &[lane, total] = itemAt<Heading>(row);
    switch (role) {
    case TitleRole: return lane.title;
    case DescriptionRole: return lane.description;
    case TotalRole: return total;
    case DoneRole: return lane.done;
    case BacklogRole: return lane.backlog;
    case CardsRole: return QVariant::fromValue(cardsOf(lane.id));
    default: return {};
    }
}

std::pair<int, int> LaneModel::placeOf(const QString &card) const
{
    for (int lane = 0; lane < count(); ++lane) {
        if (const int row = cardsAt(lane).indexOf(card); row >= 0)
            return {lane, row};
    }
    return {-1, -1};
}

QString LaneModel::neighbour(const QString &card, int across, int down) const
{
    auto [lane, row] = placeOf(card);
    if (lane < 0)
        across = 1;
    for (lane += across; lane >= 0 && lane < count(); lane += across) {
        if (const CardModel &cards = cardsAt(lane); cards.count() > 0)
            return cards.keyAt(std::clamp(row + down, 0, cards.count() - 1));
    }
    return card;
}

std::optional<LaneModel::Destination> LaneModel::shifted(const QString &card, int across, int down) const
{
    const auto [lane, row] = placeOf(card);
    const QString target = lane < 0 ? QString() : keyAt(lane + across);
    if (target.isEmpty() || (down != 0 && cardsOf(target)->keyAt(row + down).isEmpty()))
        return std::nullopt;
    // Across, it keeps its height, since the foot of a long lane is out of sight.
    return Destination{target, cardsOf(target)->keyAt(down > 0 ? row + 2 : row + down)};
}

QStringList LaneModel::cardsBetween(const QString &from, const QString &to) const
{
    const auto [lane, last] = placeOf(to);
    if (lane < 0)
        return {};
    const int found = cardsAt(lane).indexOf(from);
    const int first = found < 0 ? last : found;
    QStringList cards;
    for (int row = std::min(first, last); row <= std::max(first, last); ++row)
        cards << cardsAt(lane).keyAt(row);
    return cards;
}

QStringList LaneModel::allCards() const
{
    QStringList cards;
    for (int lane = 0; lane < count(); ++lane) {
        const CardModel &inLane = cardsAt(lane);
        for (int row = 0; row < inLane.count(); ++row)
            cards << inLane.keyAt(row);
    }
    return cards;
}

} // namespace dd
