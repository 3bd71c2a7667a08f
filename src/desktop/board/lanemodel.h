#pragma once

#include "desktop/board/cardmodel.h"
#include "reading/boards.h"

namespace dd {

/// The lanes of a board, keyed by their ids, each with a model of its cards. It also knows which card is next
/// to which.
class LaneModel : public dd::ListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use BoardController.lanes")

public:
    enum Role : std::uint16_t {
        TitleRole = FirstRole,
        DescriptionRole,
        TotalRole,
        DoneRole,
        BacklogRole,
        CardsRole
    };
    Q_ENUM(Role)

    /// Where a card is to go: in a lane, above another card or else last.
    struct Destination {
        QString lane, before;
    };

    using ListModel::ListModel;

    void setLanes(const std::vector<LaneContent> &lanes, const CardModel::Extras &extras);
    /// Null for a lane that it has never had. Otherwise it lasts as long as this model, since a view may hold
    /// on to a lane for a while after its removal.
    CardModel *cardsOf(const QString &lane) const { return m_cards.value(lane); }

    /// The card so many lanes across and rows down from another, skipping empty lanes; or the first card.
    QString neighbour(const QString &card, int across, int down) const;
    /// Where one step takes a card. Nothing at the board's edge.
    std::optional<Destination> shifted(const QString &card, int across, int down) const;
    /// The cards from one to another if they share a lane, or else only the second.
    QStringList cardsBetween(const QString &from, const QString &to) const;
    QStringList allCards() const;

protected:
    QVariant valueOf(int row, int role) const override;

private:
    struct Heading {
        LaneSummary lane;
        int total = 0;

        bool operator==(const Heading &) const = default;
    };

    const CardModel &cardsAt(int lane) const { return *cardsOf(keyAt(lane)); }
    /// Lane and row, or -1 for both.
    std::pair<int, int> placeOf(const QString &card) const;

    QHash<QString, CardModel *> m_cards;
};

} // namespace dd
