#pragma once

#include "desktop/binding/replymodel.h"
#include "desktop/inbox/shownparts.h"

#include <QSet>

namespace dd {

/// Either the relays that need a person or the quiet ones, of a `relay list`, grouped by issue. A row's key
/// is the relay's id, so a relay that gains a line is a new row and is no longer picked.
class InboxModel : public dd::ReplyModel
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool urgent MEMBER m_urgent NOTIFY urgentChanged)
    Q_PROPERTY(QVariant picked READ picked NOTIFY pickedChanged)
    /// Those of them that can be approved together: nothing has flagged them, and policy wants no override.
    Q_PROPERTY(QVariant approvable READ approvable NOTIFY pickedChanged)
    /// What approving them together leaves out, in words. Empty if nothing.
    Q_PROPERTY(QString leftOut READ leftOut NOTIFY pickedChanged)
    /// The refs of the orders that the person has dropped from plans that are still listed.
    Q_PROPERTY(QStringList dropped MEMBER m_dropped NOTIFY droppedChanged)

public:
    InboxModel();

    QVariant picked() const { return QVariant(m_picked).toList(); }
    QVariant approvable() const { return QVariant(unflaggedPicks()).toList(); }
    QString leftOut() const;

    /// The view calls this for each frame that it draws, with fractions of the relay's height.
    Q_INVOKABLE void noteOnScreen(const QString &id, qreal from, qreal to) { m_shown[id].add(from, to); }
    /// Where the first part of a relay that has never been on screen begins. 1 if all of it has been.
    Q_INVOKABLE qreal firstUnseen(const QString &id) const { return m_shown.value(id).firstGap(); }

    /// These two pass over a relay that has not been on screen whole.
    Q_INVOKABLE void pick(const QString &id, bool picked);
    Q_INVOKABLE void pickAll(bool picked);
    Q_INVOKABLE void toggleDropped(const QString &ref);
    /// Takes decided relays off the list at once, without waiting for the next reply.
    Q_INVOKABLE void dismiss(const QStringList &ids);

Q_SIGNALS:
    void urgentChanged();
    void pickedChanged();
    void droppedChanged();

protected:
    QJsonArray rowsOf(const QJsonValue &reply) override;

private:
    QStringList unflaggedPicks() const;
    bool hasOwnVerbs(const QString &id) const;

    bool m_urgent = true;
    QStringList m_picked, m_dismissed, m_dropped;
    /// Those that something has flagged, and those that approving is not the usual answer to.
    QSet<QString> m_flagged, m_withOwnVerbs;
    /// The refs of each listed plan's orders, by its id.
    QHash<QString, QStringList> m_plans;
    QHash<QString, ShownParts> m_shown;
    /// How many relays the last `pickAll` passed over.
    int m_unseen = 0;
};

} // namespace dd
