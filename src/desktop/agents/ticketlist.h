#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/listmodel.h"
#include "desktop/binding/live.h"
#include "desktop/binding/write.h"
#include "service/people/tickets.h"

namespace dd {

/// The tickets that have not been revoked, with their fingerprints as keys.
class TicketModel : public dd::ListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use TicketList.tickets")

public:
    enum Role : std::uint16_t { NameRole = FirstRole, RoleRole, OpenRole, UsesRole, UsedRole, UntilRole };
    Q_ENUM(Role)

    using ListModel::ListModel;
    void show(std::vector<TicketInfo> tickets);

protected:
    QVariant valueOf(int row, int role) const override;
};

class TicketList : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::TicketModel *tickets READ tickets CONSTANT)
    Q_PROPERTY(dd::Write *making READ making CONSTANT)
    Q_PROPERTY(dd::Write *revoking READ revoking CONSTANT)

public:
    /// `until` is a span such as "30d".
    Q_INVOKABLE void make(const QString &name, const QString &role, const QString &uses,
                          const QString &until);
    Q_INVOKABLE void revoke(const QString &key);

    TicketModel *tickets() const { return m_rows; }
    Write *making() const { return m_making; }
    Write *revoking() const { return m_revoking; }

Q_SIGNALS:
    void made(const QString &ticket);

protected:
    void follow() override;

private:
    TicketModel *m_rows = new TicketModel(this);
    Live<std::vector<TicketInfo>> m_tickets{[this] { m_rows->show(*m_tickets); }};
    Write *m_making = new Write(this, {}), *m_revoking = new Write(this, {});
};

} // namespace dd
