#include "service/people/ticketjoin.h"

#include "base/text.h"
#include "service/people/keys.h"
#include "service/people/tickets.h"
#include "service/write/transaction.h"

namespace dd {

namespace {

Result<const Member *> findTicket(Session &session, const PublicKey &key)
{
    const Member *ticket = session.projection().roster().find(key);
    if (ticket && ticket->isTicket() && ticket->key == key)
        return ticket;
    if (const auto failure = Traffic(session.store()).failure())
        return tl::unexpected(*failure);
    return fail(ErrorCode::BadTicket, Msg::tr("This project has no such ticket."),
                Msg::tr("Check that it was copied whole, and that the owner who made it has synced."));
}

Result<> requireOpen(Session &session, const Member &ticket)
{
    const TicketInfo info = ticketInfoOf(session.projection().roster(), ticket, session.now());
    const auto ended = [](const QString &message) {
        return fail(ErrorCode::TicketEnded, message, Msg::tr("Ask an owner for a new one."));
    };
    switch (info.state) {
    case TicketInfo::Open: break;
    case TicketInfo::UsedUp:
        return ended(Msg::tr("The ticket of %1 has been used %n time(s), which is all that it allows.",
                             nullptr, static_cast<int>(info.uses))
                         .arg(info.name));
    case TicketInfo::Expired:
        return ended(
            Msg::tr("The ticket of %1 expired at %2.").arg(info.name, isoTime(info.until).left(16) + u'Z'));
    case TicketInfo::Revoked: return ended(Msg::tr("The ticket of %1 has been revoked.").arg(info.name));
    }
    return {};
}

/// Leaves the session with a key that is nobody's yet.
Result<> prepareKey(Session &session, const Member &ticket)
{
    const Identity self = session.identity();
    const Member *member = session.projection().roster().find(self.key);
    if (self.isDefault && !self.hasKey()) {
        DD_TRY(const auto namesake, session.keyring().find(ticket.name));
        Identity identity =
            namesake.value_or(newIdentity({ticket.actor, ticket.name}, session.options().clock));
        identity.isDefault = true;
        DD_CHECK(session.keyring().save(identity));
        return session.reloadIdentity();
    }
    if (member && member->revoked && !isPerson(member->role))
        return replaceKey(session);
    return session.signingKey().map([](const SigningKey *) {});
}

/// The key's request, and the ticket's answer. They count only if they are pushed onto the tip on which the
/// use was free.
Result<> signUse(Session &session, const SigningKey &ticketKey, Batch &conditional)
{
    DD_CHECK(session.refresh());
    const Projection &projection = session.projection();
    if (projection.roster().find(session.identity().key))
        return {};
    DD_TRY(const Member *ticket, findTicket(session, ticketKey.publicKey()));
    DD_CHECK(requireOpen(session, *ticket));
    std::int64_t use = 1;
    while (projection.roster().ticketUses().of(ticket->key).contains(use))
        ++use;

    const auto sign = [&](const SigningKey &key, RecordKind kind, const JsonWriter &body,
                          std::vector<Digest> saw) {
        ChainPosition position = projection.clearance().positionFor(key.publicKey());
        position.saw = std::move(saw);
        return conditional.add(recordLogPath(ticket->key),
                               signRecord(key, session.projectId(), position, kind, session.now(), body));
    };
    DD_TRY(const SigningKey *own, session.signingKey());
    const Digest request = sign(*own, RecordKind::Request,
                                identityFields({ticket->actor, ticket->name})
                                    .text("role", nameOf(ticket->role))
                                    .text("ticket", toHex(ticket->key)),
                                {});
    sign(ticketKey, RecordKind::Join, JsonWriter().number("use", use), {request});
    return {};
}

/// Whether the identity is that agent already. It fails if the identity is somebody else.
Result<bool> hasJoined(Session &session, const Member &ticket)
{
    const Identity &self = session.identity();
    const Member *member = session.projection().roster().find(self.key);
    if (member && !member->revoked && member->actor == ticket.actor && member->role == ticket.role)
        return true;
    const bool isPersons =
        member ? isPerson(member->role) : self.isDefault && self.hasKey() && self.actor.id != ticket.actor;
    if (isPersons || (member && !member->revoked))
        return fail(ErrorCode::NameTaken,
                    Msg::tr("This identity is %1 already, so it cannot join as %2.")
                        .arg(qs(self.actor.name), qs(ticket.name)),
                    Msg::tr("Use the ticket in a sandbox of its own, or name a new identity with --as."));
    return false;
}

} // namespace

Result<Joined> joinWithTicket(Session &session, const QString &text)
{
    DD_TRY(const Ticket ticket, Ticket::parse(text));
    const SigningKey ticketKey(ticket.seed);
    DD_TRY(const PublicKey root, pinRoot(session, qs(ticket.root)));
    DD_TRY(const Member *member, findTicket(session, ticketKey.publicKey()));
    DD_TRY(const bool isMember, hasJoined(session, *member));
    if (!isMember) {
        DD_CHECK(requireOpen(session, *member));
        DD_CHECK(prepareKey(session, *member));
        DD_CHECK(syncSession(session,
                             [&](Batch &conditional) { return signUse(session, ticketKey, conditional); }));
    }
    const Identity &self = session.identity();
    return Joined{qs(session.projectId()), qs(fingerprintOf(root)), qs(fingerprintOf(self.key)),
                  qs(self.actor.name),     session.role(),          session.role(),
                  Publication{true}};
}

} // namespace dd
