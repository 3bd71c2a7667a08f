#pragma once

#include "base/hashmap.h"
#include "trust/ledger.h"

#include <map>

namespace dd {

/// A ticket's signed word that one more key has joined with it.
struct TicketUse {
    const Record *join = nullptr;
    /// The key that joined, and which of the ticket's uses it took, from 1.
    PublicKey key{};
    std::int64_t number = 0;

    /// Nothing unless the record is within the ticket's limits, and the key has asked to join with that
    /// ticket.
    static std::optional<TicketUse> read(const Ledger &ledger, const Record &join, const Record &ticket);
};

/// Which keys have joined with which ticket. Each use admits one key, and each key has one ticket.
class TicketUses
{
public:
    /// False if the use or the key is taken. The record is then a rival.
    bool add(const TicketUse &use);

    /// The ticket's own key, or null.
    const PublicKey *ticketOf(const PublicKey &key) const;
    /// By their numbers.
    const std::map<std::int64_t, TicketUse> &of(const PublicKey &ticket) const;
    const Records &rivals() const { return m_rivals; }

private:
    std::map<PublicKey, std::map<std::int64_t, TicketUse>> m_byTicket;
    HashMap<PublicKey, PublicKey> m_ticketOfKey;
    Records m_rivals;
};

} // namespace dd
