#include "service/people/tickets.h"

#include "base/text.h"
#include "reading/moment.h"
#include "service/people/members.h"

#include <QRegularExpression>

namespace dd {

QString Ticket::text() const
{
    return "deaddrop-ticket:" + qs(root).remove(u'-') + u':' + qs(toHex(seed));
}

Result<Ticket> Ticket::parse(const QString &text)
{
    static const QRegularExpression form("deaddrop-ticket:([0-9a-f]{32}):([0-9a-f]{64})(?![0-9a-f])");
    static const QRegularExpression blank("\\s", QRegularExpression::UseUnicodePropertiesOption);
    // Mail and terminals wrap long lines.
    auto match = form.match(text);
    if (!match.hasMatch())
        match = form.match(QString(text).remove(blank));
    Ticket ticket{match.captured(1).toStdString()};
    if (!fromHex(match.captured(2).toStdString(), ticket.seed))
        return fail(ErrorCode::BadTicket, Msg::tr("That is not a whole ticket."),
                    Msg::tr("A ticket is one line of 113 characters that begins with “deaddrop-ticket:”."));
    return ticket;
}

TicketInfo ticketInfoOf(const Roster &roster, const Member &ticket, std::int64_t now)
{
    const FlatJson body = ticket.record->body();
    TicketInfo info{.name = qs(ticket.name),
                    .key = qs(fingerprintOf(ticket.key)),
                    .role = ticket.role,
                    .uses = body.number("uses"),
                    .used = std::ssize(roster.ticketUses().of(ticket.key)),
                    .until = body.number("until")};
    if (ticket.revoked)
        info.state = TicketInfo::Revoked;
    else if (info.used >= info.uses)
        info.state = TicketInfo::UsedUp;
    else if (now > info.until)
        info.state = TicketInfo::Expired;
    return info;
}

std::vector<TicketInfo> listTickets(Session &session)
{
    const Roster &roster = session.projection().roster();
    std::vector<TicketInfo> tickets;
    for (const Member *member : roster.members()) {
        if (member->isTicket())
            tickets.push_back(ticketInfoOf(roster, *member, session.now()));
    }
    return tickets;
}

Result<MadeTicket> newTicket(AsOwner owner, const NewTicket &request)
{
    Session &session = owner.session();
    DD_TRY(const auto name, cleanName(request.name));
    if (request.role != Role::Agent && request.role != Role::Auditor)
        return fail(ErrorCode::Usage, Msg::tr("A ticket makes an agent or an auditor, and nothing else."));
    if (request.uses < 1 || request.uses > MostTicketUses)
        return fail(ErrorCode::Usage, Msg::tr("A ticket has from 1 to %1 uses.").arg(MostTicketUses));
    DD_TRY(const std::int64_t until, parseDeadline(request.until, session.now()));
    if (until <= session.now())
        return fail(ErrorCode::Usage, Msg::tr("That time has passed, so no ticket was made."),
                    Msg::tr("Give a later one, or a span such as 30d."));

    Ticket ticket{fingerprintOf(session.projection().roster().root())};
    session.options().clock.random(ticket.seed);
    const PublicKey key = SigningKey(ticket.seed).publicKey();
    DD_TRY(const Publication publication,
           enrolTicket(owner, {key, name, derivedActorId(name), request.role},
                       JsonWriter().number("uses", request.uses).number("until", until)));
    const Roster &roster = session.projection().roster();
    return MadeTicket{ticket.text(), ticketInfoOf(roster, *roster.find(key), session.now()), publication};
}

Result<RevokedTickets> revokeTickets(AsOwner owner, const std::string &nameOrKey)
{
    const auto isOther = [&](const TicketInfo &ticket) {
        return !sameIgnoringCase(ticket.name.toStdString(), trimmed(nameOrKey)) &&
               ticket.key != qs(nameOrKey);
    };
    RevokedTickets revoked{listTickets(owner.session())};
    std::erase_if(revoked.tickets, isOther);
    if (revoked.tickets.empty())
        return fail(ErrorCode::UnknownMember,
                    Msg::tr("No ticket is called “%1”.").arg(shortened(qs(nameOrKey), 80)),
                    Msg::tr("“deaddrop ticket list” shows them."));
    for (TicketInfo &ticket : revoked.tickets) {
        if (std::exchange(ticket.state, TicketInfo::Revoked) == TicketInfo::Revoked)
            continue;
        DD_TRY(const ChangedMember changed, revokeMember(owner, ticket.key.toStdString()));
        revoked.publication = changed.publication;
    }
    if (!revoked.publication)
        owner.session().addCaveat(Msg::tr("It had been revoked already, so nothing was changed."));
    return revoked;
}

} // namespace dd
