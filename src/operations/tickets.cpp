#include "service/people/tickets.h"

#include "base/text.h"
#include "operations/groups.h"
#include "operations/json.h"

namespace dd {

static QJsonObject toJson(const TicketInfo &ticket)
{
    return {{"name", ticket.name},
            {"key", ticket.key},
            {"role", toJson(ticket.role)},
            {"state", nameAmong({"open", "used up", "expired", "revoked"}, ticket.state)},
            {"uses", ticket.uses},
            {"used", ticket.used},
            {"until", isoTime(ticket.until)}};
}

namespace {

Reply runNewTicket(AsOwner owner, const Args &args)
{
    NewTicket request{args.text("name"), roleNamed(args.optionalText("role").value_or("agent")),
                      args.number("uses", UsualTicketUses)};
    request.until = args.optionalString("until").value_or(request.until);
    DD_TRY(const MadeTicket made, newTicket(owner, request));
    QJsonObject json = withPublication(toJson(made.info), made.publication);
    json["ticket"] = made.ticket;
    return json;
}

Reply runListTickets(Session &session, const Args & /*none*/)
{
    return toJson(listTickets(session));
}

Reply runRevokeTickets(AsOwner owner, const Args &args)
{
    DD_TRY(const RevokedTickets revoked, revokeTickets(owner, args.text("name")));
    return withPublication({{"tickets", toJson(revoked.tickets)}}, revoked.publication);
}

} // namespace

Operations ticketOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    return {
        {"ticket new",
         "Make a secret with which sandboxes join as one agent, without asking an owner",
         {{"name", Word, Required, "The name that they all have on the board"},
          {"role", Word, Option, "The role (default: agent)", "agent|auditor"},
          Param{"uses", Number, Option, "How many may join (default: 1000)"}.upTo(MostTicketUses),
          {"until", Word, Option, "When it expires: a time, or a span such as 8h (default: 30d)"}},
         runNewTicket},
        {"ticket list", "List tickets, and how often each has been used", {}, runListTickets},
        {"ticket revoke",
         "Revoke an agent's tickets for good, and every key that joined with them",
         {{"name", Word, Required, "Its name, or one ticket's key"}},
         runRevokeTickets},
    };
}

} // namespace dd
