#include "desktop/agents/ticketlist.h"

#include "base/text.h"
#include "service/kits/localrunners.h"

namespace dd {

void TicketModel::show(std::vector<TicketInfo> tickets)
{
    std::erase_if(tickets, [](const TicketInfo &ticket) { return ticket.state == TicketInfo::Revoked; });
    setItems(tickets, &TicketInfo::key);
}

QVariant TicketModel::valueOf(int row, int role) const
{
    const auto &ticket = itemAt<TicketInfo>(row);
    switch (role) {
    case NameRole: return ticket.name;
    case RoleRole: return qs(nameOf(ticket.role));
    case OpenRole: return ticket.state == TicketInfo::Open;
    case UsesRole: return static_cast<int>(ticket.uses);
    case UsedRole: return static_cast<int>(ticket.used);
    case UntilRole: return isoTime(ticket.until);
    default: return {};
    }
}

void TicketList::follow()
{
    isActive() ? m_tickets.follow(project(), listTicketsForElsewhere) : m_tickets.pause();
}

void TicketList::make(const QString &name, const QString &role, const QString &uses, const QString &until)
{
    const NewTicket request{name.toStdString(), roleNamed(role.toStdString()), uses.toLongLong(), until};
    m_making->run(
        project(), [request](AsOwner owner) { return newTicket(owner, request); },
        [this](const MadeTicket &ticket) { Q_EMIT made(ticket.ticket); });
}

void TicketList::revoke(const QString &key)
{
    m_revoking->run(project(),
                    [key = key.toStdString()](AsOwner owner) { return revokeTickets(owner, key); });
}

} // namespace dd
