#pragma once

#include "desktop/binding/replymodel.h"

namespace dd {

/// Either the relays that need a person or the quiet ones, of a `relay list`, grouped by issue. A row's key
/// is the relay's id, so a relay that gains a line is a new row and is no longer picked.
class InboxModel : public dd::ReplyModel
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool urgent MEMBER m_urgent NOTIFY urgentChanged)
    Q_PROPERTY(QVariant picked READ picked NOTIFY pickedChanged)

public:
    InboxModel();

    QVariant picked() const { return QVariant(m_picked).toList(); }
    Q_INVOKABLE void pick(const QString &id, bool picked);
    Q_INVOKABLE void pickAll(bool picked);
    /// Takes decided relays off the list at once, without waiting for the next reply.
    Q_INVOKABLE void dismiss(const QStringList &ids);

Q_SIGNALS:
    void urgentChanged();
    void pickedChanged();

protected:
    QJsonArray rowsOf(const QJsonValue &reply) override;

private:
    bool m_urgent = true;
    QStringList m_picked, m_dismissed;
};

} // namespace dd
