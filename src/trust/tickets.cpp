#include "trust/tickets.h"

namespace dd {

std::optional<TicketUse> TicketUse::read(const Ledger &ledger, const Record &join, const Record &ticket)
{
    const Record *request = join.saw.size() == 1 ? ledger.find(join.saw.front()) : nullptr;
    if (join.state != Record::Complete || !request || request->kind != RecordKind::Request ||
        request->keyUnder("ticket") != join.key)
        return std::nullopt;
    const std::int64_t number = join.body().number("use");
    const FlatJson limits = ticket.body();
    if (number < 1 || number > limits.number("uses") || join.time > limits.number("until"))
        return std::nullopt;
    return TicketUse{&join, request->key, number};
}

bool TicketUses::add(const TicketUse &use)
{
    if (m_ticketOfKey.contains(use.key) || !m_byTicket[use.join->key].try_emplace(use.number, use).second) {
        m_rivals.push_back(use.join);
        return false;
    }
    m_ticketOfKey[use.key] = use.join->key;
    return true;
}

const PublicKey *TicketUses::ticketOf(const PublicKey &key) const
{
    const auto found = m_ticketOfKey.find(key);
    return found == m_ticketOfKey.end() ? nullptr : &found->second;
}

const std::map<std::int64_t, TicketUse> &TicketUses::of(const PublicKey &ticket) const
{
    static const std::map<std::int64_t, TicketUse> none;
    const auto found = m_byTicket.find(ticket);
    return found == m_byTicket.end() ? none : found->second;
}

} // namespace dd
