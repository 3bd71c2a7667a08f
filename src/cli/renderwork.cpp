#include "base/result.h"
#include "cli/render.h"

namespace dd {

namespace {

void printClaim(const QJsonValue &reply)
{
    if (reply["holder"].isNull())
        terminal::line({Msg::tr("Nobody holds it now.")});
    else
        terminal::line(
            {(reply["confirmed"].toBool() ? Msg::tr("%1 holds it.") : Msg::tr("%1 holds it provisionally."))
                 .arg(textOf(reply, "holder"))});
}

void printAgents(const QJsonValue &agents)
{
    tableOf(agents, Msg::tr("No agent is enrolled."), 4, [](const QJsonValue &agent) -> Cells {
        const QString state = textOf(agent, "state");
        return {{textOf(agent, "name"), Ink::Bold},
                {state, state == "stale"     ? Ink::Red
                        : state == "waiting" ? Ink::Yellow
                                             : Ink::Plain},
                {localTime(agent["lastSeen"]), Ink::Dim},
                {textOf(agent, "issue"), Ink::Blue},
                textOf(agent, "title")};
    });
}

void printWords(const QJsonValue &item)
{
    terminal::line({{textOf(item, "kind"), Ink::Dim},
                    {textOf(item, item["ref"].isString() ? "ref" : "issue"), Ink::Blue},
                    {textOf(item, "title"), Ink::Bold},
                    trustCell(item),
                    {textOf(item, "author"), Ink::Dim}});
    if (!textOf(item, "text").isEmpty())
        terminal::quote(textOf(item, "text"));
}

void printAllWords(const QJsonValue &items, const QString &ifNone)
{
    std::ranges::for_each(itemsOf(items), printWords);
    if (items.toArray().isEmpty())
        terminal::line({{ifNone, Ink::Dim}});
}

void printArrivals(const QJsonValue &reply)
{
    printAllWords(reply["arrived"], Msg::tr("Nothing arrived."));
}

void printRecalled(const QJsonValue &found)
{
    printAllWords(found, Msg::tr("Nothing matches."));
}

void printBrief(const QJsonValue &brief)
{
    printWords(brief["issue"]);
    if (brief["holder"].isString())
        terminal::line({Msg::tr("Held by %1 (%2).").arg(textOf(brief, "holder"), textOf(brief, "claim"))});
    for (const char *section : {"conventions", "blockers", "parent", "notes", "reports"}) {
        const QJsonValue part = brief[section];
        if (part.toArray().isEmpty() && !part.isObject())
            continue;
        terminal::line();
        terminal::line({{QString(section).toUpper(), Ink::Dim}});
        printAllWords(part.isObject() ? QJsonArray() << part : part.toArray(), {});
    }
    if (brief["cut"].isString())
        terminal::line({{textOf(brief, "cut"), Ink::Yellow}});
}

void printPlan(const QJsonValue &plan)
{
    tableOf(plan["orders"], {}, 1, [](const QJsonValue &order) -> Cells {
        return {{textOf(order, "ref"), Ink::Blue}, textOf(order, "title")};
    });
    if (plan["awaitingApproval"].toBool())
        terminal::line({{Msg::tr("It waits in the outbox until a person approves it."), Ink::Yellow}});
}

void printKit(const QJsonValue &kit)
{
    for (const QJsonValue &file : itemsOf(kit["files"])) {
        terminal::line({"#", {textOf(file, "name"), Ink::Bold}, {textOf(file, "purpose"), Ink::Dim}});
        // Every value in these was checked, and they are meant to be copied as they are.
        if (!kit["folder"].isString())
            terminal::raw(textOf(file, "content") + u'\n');
    }
    if (kit["folder"].isString())
        terminal::line({Msg::tr("Written to %1.").arg(textOf(kit, "folder"))});
}

} // namespace

Renderers workRenderers()
{
    return {{"issue claim", printClaim}, {"issue release", printClaim}, {"agents", printAgents},
            {"wait", printArrivals},     {"recall", printRecalled},     {"brief", printBrief},
            {"sandbox", printKit},       {"plan new", printPlan}};
}

} // namespace dd
