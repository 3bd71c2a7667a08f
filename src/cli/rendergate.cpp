#include "base/result.h"
#include "cli/render.h"

namespace dd {

namespace {

void printRelay(const QJsonValue &relay)
{
    const bool outbound = textOf(relay, "direction") == "out";
    terminal::line({{textOf(relay, "id").left(12), Ink::Bold},
                    {outbound ? Msg::tr("→ out") : Msg::tr("← in"), Ink::Blue},
                    {relay["urgent"].toBool() ? Msg::tr("needs you") : Msg::tr("quiet"), relay["urgent"].toBool() ? Ink::Yellow : Ink::Dim},
                    textOf(relay, "trust") == "unverified" ? trustCell(relay) : Cell(""),
                    Msg::tr("from %1").arg(textOf(relay, "author")),
                    {textOf(relay, "issue"), Ink::Blue},
                    {relay["issue"].isNull() ? Msg::tr("project settings") : textOf(relay, "title"), Ink::Dim}});
    terminal::quote(textOf(relay, "text"));
    for (const QJsonValue &finding : itemsOf(relay["findings"]))
        terminal::line({" ", {"! " + textOf(finding, "message") + u':', finding["alarm"].toBool() ? Ink::Red : Ink::Dim}, textOf(finding, "text")});
    for (const QJsonValue &verdict : itemsOf(relay["verdicts"])) {
        terminal::line({" ", {textOf(verdict, "verdict"), textOf(verdict, "verdict") == "pass" ? Ink::Green : Ink::Red},
                        textOf(verdict, "auditor") + u':', textOf(verdict, "reason")});
    }
    if (relay["needsOverride"].toBool())
        terminal::line({" ", {Msg::tr("Policy wants auditors' passes first."), Ink::Yellow}});
    terminal::line();
}

void printRelays(const QJsonValue &relays)
{
    std::ranges::for_each(itemsOf(relays), printRelay);
    if (relays.toArray().isEmpty())
        terminal::line({{Msg::tr("Nothing is waiting."), Ink::Dim}});
}

void printDecided(const QJsonValue &reply)
{
    const int count = reply["decided"].toInt();
    terminal::line({count == 1 ? Msg::tr("Decided 1 relay.") : Msg::tr("Decided %1 relays.").arg(count),
                    reply["published"].toBool() ? Msg::tr("Published.") : QString()});
}

} // namespace

Renderers gateRenderers()
{
    return {{"relay list", printRelays}, {"relay approve", printDecided}, {"relay reject", printDecided}};
}

} // namespace dd
