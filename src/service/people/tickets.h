#pragma once

#include "service/session/access.h"
#include "service/sync/publishing.h"

namespace dd {

/// Making, listing and revoking tickets. A ticket lets new keys join as one agent or auditor, with no owner's
/// help.

/// What a sandbox is given. Whoever has it can join, so it is a secret.
struct Ticket {
    /// The root's fingerprint.
    std::string root;
    /// That of the ticket's own key.
    Seed seed{};

    QString text() const;
    static Result<Ticket> parse(const QString &text);
};

struct TicketInfo {
    enum State : std::uint8_t { Open, UsedUp, Expired, Revoked };

    /// `key` is the fingerprint of the ticket's own key.
    QString name, key;
    Role role = Role::Agent;
    State state = Open;
    qint64 uses = 0, used = 0, until = 0;

    bool operator==(const TicketInfo &) const = default;
};
TicketInfo ticketInfoOf(const Roster &roster, const Member &ticket, std::int64_t now);
/// Oldest first.
std::vector<TicketInfo> listTickets(Session &session);

inline constexpr std::int64_t UsualTicketUses = 1000, MostTicketUses = 100'000;
struct NewTicket {
    std::string name;
    Role role = Role::Agent;
    std::int64_t uses = UsualTicketUses;
    /// A time, or a span from now.
    QString until = QStringLiteral("30d");
};
struct MadeTicket {
    /// It is kept nowhere, so this is the only time that it can be read.
    QString ticket;
    TicketInfo info;
    Publication publication;
};
Result<MadeTicket> newTicket(AsOwner owner, const NewTicket &request);

struct RevokedTickets {
    std::vector<TicketInfo> tickets;
    std::optional<Publication> publication;
};
/// Revokes every ticket of that name, or the one with that fingerprint, and all the keys that joined with it.
Result<RevokedTickets> revokeTickets(AsOwner owner, const std::string &nameOrKey);

} // namespace dd
