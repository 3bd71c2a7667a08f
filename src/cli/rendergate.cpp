#include "base/result.h"
#include "base/text.h"
#include "cli/render.h"

namespace dd {

namespace {

void printFindings(const QJsonValue &relay, bool onlyAlarms)
{
    for (const QJsonValue &finding : itemsOf(relay["findings"])) {
        if (!onlyAlarms || finding["alarm"].toBool())
            terminal::line(
                {" ",
                 {textOf(finding, "issue"), Ink::Blue},
                 {"! " + textOf(finding, "message") + (textOf(finding, "text").isEmpty() ? "" : ":"),
                  finding["alarm"].toBool() ? Ink::Red : Ink::Dim},
                 textOf(finding, "text")});
    }
}

/// In a list, an import has its counts in place of its text.
void printRelayAs(const QJsonValue &relay, bool isListed)
{
    const QJsonValue import = relay["import"];
    const bool outbound = textOf(relay, "direction") == "out";
    terminal::line(
        {{textOf(relay, "id").left(12), Ink::Bold},
         {outbound ? Msg::tr("→ out") : Msg::tr("← in"), Ink::Blue},
         {textOf(relay, "kind") == "other" ? QString() : textOf(relay, "kind"), Ink::Bold},
         {relay["urgent"].toBool() ? Msg::tr("needs you") : Msg::tr("quiet"),
          relay["urgent"].toBool() ? Ink::Yellow : Ink::Dim},
         textOf(relay, "trust") == "unverified" && !import.isObject() ? trustCell(relay) : Cell(""),
         Msg::tr("from %1").arg(textOf(relay, "author")),
         {textOf(relay, "issue"), Ink::Blue},
         {import.isObject()         ? textOf(import, "file")
          : relay["issue"].isNull() ? Msg::tr("project settings")
                                    : textOf(relay, "title"),
          Ink::Dim}});
    if (relay["plan"].isObject())
        terminal::line({" ", {textOf(relay["plan"], "summary"), Ink::Yellow}});
    if (!isListed || !import.isObject())
        terminal::quote(textOf(relay, "text"));
    if (import.isObject())
        terminal::line({" ",
                        textOf(import, "summary"),
                        {isListed ? Msg::tr("“relay show” has every word. Approving adopts it.") : QString(),
                         Ink::Dim}});
    for (const QJsonValue &change :
         import.isObject() ? itemsOf(relay["changes"]) : std::vector<QJsonValue>()) {
        if (!textOf(change, "by").isEmpty())
            terminal::line({" ",
                            {"! " + Msg::tr("Not from the file, and passes with it") + u':', Ink::Yellow},
                            textOf(change, "what") + u':',
                            textOf(change, "text"),
                            {Msg::tr("from %1").arg(textOf(change, "by")), Ink::Dim}});
    }
    for (const QJsonValue &order :
         textOf(relay, "kind") == "order" ? std::vector<QJsonValue>() : itemsOf(relay["orders"])) {
        terminal::line(
            {" ",
             {textOf(order, "ref"), Ink::Blue},
             {textOf(order, "title"), Ink::Bold},
             {textOf(order, "agent"), Ink::Dim},
             {textOf(order, "after").isEmpty() ? QString() : Msg::tr("after %1").arg(textOf(order, "after")),
              Ink::Dim}});
        if (order["progress"].isObject())
            printCriteria(order);
        printUsage(order);
    }
    printFindings(relay, import.isObject());
    for (const QJsonValue &verdict : itemsOf(relay["verdicts"])) {
        terminal::line(
            {" ",
             {textOf(verdict, "verdict"), textOf(verdict, "verdict") == "pass" ? Ink::Green : Ink::Red},
             textOf(verdict, "auditor") + u':',
             textOf(verdict, "reason")});
    }
    if (relay["needsOverride"].toBool())
        terminal::line({" ", {Msg::tr("Policy wants auditors' passes first."), Ink::Yellow}});
    terminal::line();
}

void printRelay(const QJsonValue &relay)
{
    printRelayAs(relay, false);
}

void printRelays(const QJsonValue &relays)
{
    for (const QJsonValue &relay : itemsOf(relays))
        printRelayAs(relay, true);
    if (relays.toArray().isEmpty())
        terminal::line({{Msg::tr("No relay is waiting."), Ink::Dim}});
}

void printDecided(const QJsonValue &reply)
{
    const int count = reply["decided"].toInt();
    terminal::line({count == 1 ? Msg::tr("Decided 1 relay.") : Msg::tr("Decided %1 relays.").arg(count),
                    reply["published"].toBool() ? Msg::tr("Published.") : QString()});
}

void printAdoption(const QJsonValue &reply)
{
    std::ranges::for_each(itemsOf(reply["shown"]), printRelay);
    if (textOf(reply, "issues").isEmpty())
        terminal::line({Msg::tr("They are orders already.")});
    else if (reply["preview"].toBool())
        terminal::line({Msg::tr("These would become orders: %1. The id of this preview is %2.")
                            .arg(textOf(reply, "issues"), textOf(reply, "id"))});
    else
        terminal::line({Msg::tr("These are orders now: %1.").arg(textOf(reply, "issues"))});
}

void printMandate(const QJsonValue &reply)
{
    if (!textOf(reply, "issues").isEmpty())
        terminal::line(
            {reply["until"].isNull()
                 ? Msg::tr("Stopped: %1.").arg(textOf(reply, "issues"))
                 : Msg::tr("Running until %1: %2.").arg(localTime(reply["until"]), textOf(reply, "issues"))});
}

void printHistory(const QJsonValue &history)
{
    tableOf(history, Msg::tr("Nothing has been decided yet."), 6, [](const QJsonValue &entry) -> Cells {
        const QString note = textOf(entry, "override").isEmpty()
                                 ? textOf(entry, "reason")
                                 : Msg::tr("override: %1").arg(textOf(entry, "override"));
        return {
            {textOf(entry, "id").left(12), Ink::Dim},
            {localTime(entry["time"]), Ink::Dim},
            textOf(entry, "by"),
            {textOf(entry, "kind") + (entry["automatic"].toBool() ? Msg::tr(" (automatic)") : ""), Ink::Bold},
            textOf(entry, "about"),
            {textOf(entry, "issue"), Ink::Blue},
            textOf(entry, "text"),
            {note, Ink::Yellow}};
    });
}

void printExposure(const QJsonValue &map)
{
    std::vector<Cells> rows{{{Msg::tr("name"), Ink::Dim},
                             {Msg::tr("role"), Ink::Dim},
                             {Msg::tr("private data"), Ink::Dim},
                             {Msg::tr("way out"), Ink::Dim},
                             {Msg::tr("untrusted input"), Ink::Dim}}};
    for (const QJsonValue &one : itemsOf(map["participants"])) {
        const auto leg = [&](const char *key) -> Cell {
            return one[key].toBool() ? Cell(Msg::tr("yes"), one["exposed"].toBool() ? Ink::Red : Ink::Plain)
                                     : Cell(Msg::tr("no"), Ink::Dim);
        };
        rows.push_back({{textOf(one, "name"), Ink::Bold},
                        textOf(one, "role"),
                        leg("privateData"),
                        leg("wayOut"),
                        leg("untrustedInput"),
                        {one["declared"].toBool() ? QString() : Msg::tr("assumed from its role"), Ink::Dim}});
    }
    terminal::table(rows);
    for (const QJsonValue &one : itemsOf(map["participants"])) {
        for (const QJsonValue &grant : itemsOf(one["grants"]))
            terminal::line({{textOf(one, "name") + u':', Ink::Dim}, grant.toString()});
    }
    terminal::line();
    tableOf(map["routes"], {}, 0, [](const QJsonValue &route) -> Cells {
        const bool open = textOf(route, "gate") == "none";
        return {textOf(route, "from") + " → " + textOf(route, "to"),
                {open ? Msg::tr("no gate") : textOf(route, "gate"), open ? Ink::Dim : Ink::Green}};
    });
    for (const QJsonValue &warning : itemsOf(map["warnings"]))
        terminal::line({{Msg::tr("warning:"), Ink::Red}, textOf(warning, "message")});
}

void printTrace(const QJsonValue &found)
{
    for (const QJsonValue &item : itemsOf(found)) {
        terminal::line({{textOf(item, "issue"), Ink::Blue},
                        Msg::tr("%1 by %2").arg(textOf(item, "what"), textOf(item, "author")),
                        trustCell(item)});
        terminal::quote(textOf(item, "text"));
        for (const QJsonValue &release : itemsOf(item["releases"])) {
            terminal::line({" ", (textOf(release, "to") == "agents"
                                      ? Msg::tr("released to every reader of the repository by %1, %2")
                                      : Msg::tr("released to the gatekeeper by %1, %2"))
                                     .arg(textOf(release, "by"), localTime(release["time"]))});
        }
        if (item["draft"].toBool())
            terminal::line({" ", Msg::tr("never left the outbox in this form")});
        if (const QJsonValue excluded = item["excluded"]; excluded.isObject())
            terminal::line({" ", Msg::tr("taken off the board by %1, %2")
                                     .arg(textOf(excluded, "by"), localTime(excluded["time"]))});
    }
    if (found.toArray().isEmpty())
        terminal::line({{Msg::tr("That text is nowhere in the project."), Ink::Dim}});
}

void printVerification(const QJsonValue &reply)
{
    for (const QJsonValue &fault : itemsOf(reply["faults"]))
        terminal::line({{textOf(fault, "kind"), Ink::Red}, textOf(fault, "message")});
    terminal::line(
        {reply["ok"].toBool() ? Cell(Msg::tr("No faults."), Ink::Green)
                              : Cell(Msg::tr("There are faults."), Ink::Red),
         Msg::tr("Checked %1 events, %2 of them unverified, and %3 records.")
             .arg(textOf(reply, "events"), textOf(reply, "unverified"), textOf(reply, "records"))});
}

void printQuarantine(const QJsonValue &reply)
{
    printTaken(reply, Msg::tr("Lines quarantined: %1."));
}

void printWriteOff(const QJsonValue &reply)
{
    terminal::line({reply["decided"].toInt() > 0 ? Msg::tr("Written off. The gatekeeper's view moves on.")
                                                 : Msg::tr("Nothing is missing.")});
}

void printUnpublished(const QJsonValue &writes)
{
    std::vector<Cells> rows;
    for (const QJsonValue &write : itemsOf(writes))
        rows.push_back({{textOf(write, "id"), Ink::Dim},
                        textOf(write, "signer"),
                        {textOf(write, "issue"), Ink::Blue},
                        textOf(write, "what"),
                        shortened(textOf(write, "text").simplified(), 200),
                        {write["secret"].toBool() ? Msg::tr("may hold a secret") : QString(), Ink::Yellow}});
    if (rows.empty())
        terminal::line({Msg::tr("No unpublished write has a text to show.")});
    terminal::table(rows, 4);
}

void printDiscarded(const QJsonValue &reply)
{
    // Not their texts, which may be secret.
    for (const QJsonValue &write : itemsOf(reply["discarded"]))
        terminal::line({Msg::tr("Discarded:"), {textOf(write, "issue"), Ink::Blue}, textOf(write, "what")});
}

void printSecrets(const QJsonValue &reply)
{
    tableOf(reply["secrets"], Msg::tr("No secret is registered on this machine."), 0,
            [](const QJsonValue &name) -> Cells { return {name.toString()}; });
}

} // namespace

void printTaken(const QJsonValue &reply, const QString &count)
{
    std::vector<Cells> rows;
    for (const auto &[key, fate] : {std::pair{"examples", QString()},
                                    {"alsoGone", Msg::tr("goes with it")},
                                    {"kept", Msg::tr("stays")}}) {
        for (const QJsonValue &line : itemsOf(reply[key]))
            rows.push_back({{textOf(line, "issue"), Ink::Blue},
                            textOf(line, "what"),
                            textOf(line, "text"),
                            {fate, Ink::Yellow}});
    }
    terminal::table(rows, 2);
    terminal::line({(reply["preview"].toBool() ? Msg::tr("Lines that it would take: %1.") : count)
                        .arg(textOf(reply, "lines"))});
}

Renderers gateRenderers()
{
    return {{"relay list", printRelays},
            {"relay show", printRelay},
            {"relay approve", printDecided},
            {"relay accept", printDecided},
            {"relay send-back", printDecided},
            {"relay answer", printDecided},
            {"issue adopt", printAdoption},
            {"plan run", printMandate},
            {"plan stop", printMandate},
            {"relay reject", printDecided},
            {"relay withdraw", printDecided},
            {"relay auto", printDecided},
            {"relay history", printHistory},
            {"audit list", printRelays},
            {"exposure show", printExposure},
            {"exposure trace", printTrace},
            {"verify", printVerification},
            {"quarantine add", printQuarantine},
            {"alarm write-off", printWriteOff},
            {"purge", [](const QJsonValue &reply) { printTaken(reply, Msg::tr("Lines purged: %1.")); }},
            {"unpublished list", printUnpublished},
            {"unpublished discard", printDiscarded},
            {"unpublished reword", [](const QJsonValue &reply) { printUnpublished(QJsonArray{reply}); }},
            {"secret add", printSecrets},
            {"secret list", printSecrets},
            {"secret remove", printSecrets}};
}

} // namespace dd
