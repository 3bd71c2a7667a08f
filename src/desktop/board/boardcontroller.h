#pragma once

#include "desktop/binding/write.h"
#include "desktop/board/issuebrowser.h"
#include "desktop/board/lanemodel.h"

namespace dd {

/// The board that the navigation has chosen, under its query and at its moment, and what the keyboard and the
/// pointer do to its cards.
class BoardController : public dd::IssueBrowser
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::LaneModel *lanes READ lanes CONSTANT)
    Q_PROPERTY(dd::Problem problem READ problem NOTIFY changed)
    /// Whether the present board has no issues at all. A filter or a past moment that has none does not
    /// count.
    Q_PROPERTY(bool isEmpty READ isEmpty NOTIFY changed)
    /// False in the past, and on the board of closed issues.
    Q_PROPERTY(bool editable READ isEditable NOTIFY changed)
    /// The ids of the selected issues and of the open one.
    Q_PROPERTY(QList<QString> highlighted READ highlighted NOTIFY highlightedChanged)
    /// The ids of the issues that are being dragged.
    Q_PROPERTY(QList<QString> dragged READ dragged NOTIFY draggedChanged)

public:
    LaneModel *lanes() const { return m_lanes; }
    Problem problem() const { return m_board.problem(); }
    bool isEmpty() const;
    bool isEditable() const;
    QStringList highlighted() const;
    QStringList dragged() const { return m_dragged; }
    Write *mover() const { return m_mover; }

    /// Asks for twice as many cards as the lane has now.
    Q_INVOKABLE void showMore(const QString &lane);
    /// `modifiers` are Qt::KeyboardModifiers.
    Q_INVOKABLE void click(const QString &issue, int modifiers);

    /// These start from the card that the keyboard is on, or else from the open one. `step` goes to the next
    /// card, and `carry` moves the card itself.
    Q_INVOKABLE void step(int across, int down);
    Q_INVOKABLE void carry(int across, int down);
    /// These return false if there is no card to act on.
    Q_INVOKABLE bool toggleCurrent();
    Q_INVOKABLE bool openCurrent();

    /// Starts to drag a card, with the whole selection if it is part of that.
    Q_INVOKABLE void pickUp(const QString &issue);
    /// Ends the drag above the card in `row` of a lane, or at the foot if there is none.
    Q_INVOKABLE void drop(const QString &lane, int row);
    Q_INVOKABLE void cancelDrag();

Q_SIGNALS:
    void changed();
    void highlightedChanged();
    void draggedChanged();

protected:
    void attach() override;
    void follow() override;
    QStringList issuesBetween(const QString &from, const QString &to) const override;
    QStringList allIssues() const override { return m_lanes->allCards(); }

private:
    QString currentOrOpen() const;
    void showLanes();
    void move(const QStringList &issues, const LaneModel::Destination &to);

    LaneModel *m_lanes = new LaneModel(this);
    Write *m_mover =
        new Write(this, {.announcesErrors = true, .queues = true, .undoable = true, .fitsExcerpt = true});
    /// In each lane.
    std::size_t m_limit = FirstCards;
    /// With the moment. The navigation signals more often than these change.
    std::optional<std::pair<ShowBoard, QString>> m_followed;
    bool m_isProtected = false;
    QStringList m_dragged;
    Live<BoardContent> m_board{[this] {
        showLanes();
        Q_EMIT changed();
    }};
};

} // namespace dd
