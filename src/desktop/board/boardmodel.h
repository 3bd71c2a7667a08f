#pragma once

#include "desktop/binding/replymodel.h"

namespace dd {

/// The lanes of a `board show`, each with a model of its cards.
class BoardModel : public dd::ReplyModel
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString title MEMBER m_title NOTIFY summaryChanged)
    /// Whether no lane has a card.
    Q_PROPERTY(bool isEmpty MEMBER m_isEmpty NOTIFY summaryChanged)

public:
    BoardModel();

    /// Lasts as long as this model.
    Q_INVOKABLE dd::RowModel *cardsOf(const QString &lane);
    /// The card so many lanes across and rows down from another, skipping empty lanes; or the first card.
    Q_INVOKABLE QString neighbour(const QString &card, int across, int down);
    /// The arguments of the `issue move` that shifts a card by one step. Empty at the board's edge.
    Q_INVOKABLE QVariantMap shift(const QString &card, int across, int down);

    /// The cards from one to another, if they share a lane; or every card, if both are empty.
    Q_INVOKABLE QVariant span(const QString &from, const QString &to);

Q_SIGNALS:
    void summaryChanged();

protected:
    QJsonArray rowsOf(const QJsonValue &reply) override;

private:
    /// Lane and row, or -1 for both.
    std::pair<int, int> placeOf(const QString &card);

    QString m_title;
    bool m_isEmpty = true;
    QHash<QString, RowModel *> m_cards;
};

} // namespace dd
