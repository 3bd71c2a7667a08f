#include "cli/render.h"

namespace dd {

namespace {

void printNewTicket(const QJsonValue &made)
{
    terminal::line({textOf(made, "ticket")});
    terminal::notice(
        {Msg::tr("To use it:"), Ink::Dim},
        Msg::tr("in a sandbox, set DEADDROP_TICKET to it and run “deaddrop join”. It is a secret, and "
                "is not shown again. It admits %1 keys as %2, until %3.")
            .arg(textOf(made, "uses"), textOf(made, "name"), localTime(made["until"])));
}

void printTickets(const QJsonValue &tickets)
{
    tableOf(tickets, Msg::tr("There are no tickets. An owner makes one with “deaddrop ticket new NAME”."), 5,
            [](const QJsonValue &ticket) -> Cells {
                return {{textOf(ticket, "name"), Ink::Bold},
                        textOf(ticket, "role"),
                        {textOf(ticket, "state"), ticket["state"] == "open" ? Ink::Green : Ink::Yellow},
                        Msg::tr("%1 of %2 used").arg(textOf(ticket, "used"), textOf(ticket, "uses")),
                        Msg::tr("until %1").arg(localTime(ticket["until"])),
                        {textOf(ticket, "key"), Ink::Dim}};
            });
}

void printRevokedTickets(const QJsonValue &reply)
{
    printTickets(reply["tickets"]);
}

void printControlled(const QJsonValue &reply)
{
    const QString names =
        reply["agents"].toArray().isEmpty() ? Msg::tr("every agent") : textOf(reply, "agents");
    const QString sentence = reply["requested"] == "stop"    ? Msg::tr("Asked %1 to stop.")
                             : reply["requested"] == "pause" ? Msg::tr("Asked %1 to pause.")
                                                             : Msg::tr("Asked %1 to resume.");
    terminal::line(
        {sentence.arg(names),
         {reply["requested"] == "resume" ? QString()
                                         : Msg::tr("“deaddrop agents” shows which agents have confirmed it. "
                                                   "Auditors and gatekeepers are not listed there."),
          Ink::Dim}});
    if (!reply["released"].toArray().isEmpty())
        terminal::line(
            {Msg::tr("Gave back %1, which no runner was working on.").arg(textOf(reply, "released"))});
}

} // namespace

Renderers agentRenderers()
{
    return {{"ticket new", printNewTicket},         {"ticket list", printTickets},
            {"ticket revoke", printRevokedTickets}, {"agent pause", printControlled},
            {"agent stop", printControlled},        {"agent resume", printControlled}};
}

} // namespace dd
