#include "base/result.h"
#include "base/text.h"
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

QString controlOf(const QJsonValue &agent)
{
    const QString control = textOf(agent, "control");
    if (control == "running")
        return {};
    return agent["confirmed"].toBool(true) ? control
           : control == "stopped"          ? Msg::tr("stop requested")
                                           : Msg::tr("pause requested");
}

void printAgents(const QJsonValue &agents)
{
    tableOf(agents, Msg::tr("No agent is enrolled."), 5, [](const QJsonValue &agent) -> Cells {
        const QString state = textOf(agent, "state");
        return {
            {textOf(agent, "name"), Ink::Bold},
            {state, state == "stale" || state == "failed" ? Ink::Red
                    : state == "waiting"                  ? Ink::Yellow
                                                          : Ink::Plain},
            {controlOf(agent), Ink::Yellow},
            {agent["lastSeen"] == isoTime(0) ? Msg::tr("not connected yet") : localTime(agent["lastSeen"]),
             Ink::Dim},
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
    if (item["kind"].isString() && item["progress"].isObject())
        terminal::line({" ", textOf(item["progress"], "state"),
                        item["progress"]["met"].toVariant().toStringList().join(", ")});
    for (const QJsonValue &other : itemsOf(item["others"])) {
        terminal::line({" ",
                        {textOf(other, "kind"), Ink::Dim},
                        {textOf(other, "issue"), Ink::Blue},
                        textOf(other, "title")});
        if (!textOf(other, "text").isEmpty())
            terminal::quote(textOf(other, "text"));
    }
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

void printBriefSections(const QJsonValue &brief)
{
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

void printBrief(const QJsonValue &brief)
{
    printWords(brief["issue"]);
    if (brief["proposed"].isArray())
        terminal::line(
            {{Msg::tr(
                  "This is the order as it was given. The board shows changes that nobody has approved: %1.")
                  .arg(textOf(brief, "proposed")),
              Ink::Yellow}});
    printBriefSections(brief);
}

void printNext(const QJsonValue &reply)
{
    const QJsonValue order = reply["order"];
    if (order.isNull())
        return terminal::line({{Msg::tr("There is no order for you now."), Ink::Dim}});
    terminal::line(
        {{textOf(order, "ref"), Ink::Blue},
         {textOf(order, "title"), Ink::Bold},
         {textOf(order, "priority"), Ink::Dim},
         {order["due"].isString() ? Msg::tr("due %1").arg(textOf(order, "due")) : QString(), Ink::Dim},
         {order["sentBack"].toBool() ? Msg::tr("sent back: see the latest report") : QString(),
          Ink::Yellow}});
    if (!textOf(order, "description").isEmpty())
        terminal::quote(textOf(order, "description"));
    if (!order["criteria"].toArray().isEmpty()) {
        terminal::line();
        terminal::line({{"CRITERIA", Ink::Dim}});
        printCriteria(order);
    }
    for (const QJsonValue &earlier : itemsOf(order["waitedFor"])) {
        terminal::line();
        terminal::line({{"AFTER", Ink::Dim}, {textOf(earlier, "ref"), Ink::Blue}, textOf(earlier, "title")});
        for (const QJsonValue &commit : itemsOf(earlier["commits"]))
            terminal::line({" ",
                            {textOf(commit, "repo"), Ink::Dim},
                            textOf(commit, "branch"),
                            {textOf(commit, "sha").left(12), Ink::Blue},
                            textOf(commit, "subject")});
    }
    printBriefSections(order);
}

void printFinished(const QJsonValue &reply)
{
    terminal::line({{textOf(reply, "ref"), Ink::Blue},
                    textOf(reply["progress"], "state") + u'.',
                    reply["published"].toBool() ? Msg::tr("Published.") : QString()});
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
        terminal::line({Msg::tr("Written to %1.").arg(textOf(kit, "folder")),
                        kit["hasTicket"].toBool() ? Msg::tr("Its file “ticket” is a secret.") : QString()});
}

} // namespace

Renderers workRenderers()
{
    return {{"issue claim", printClaim}, {"issue release", printClaim}, {"agents", printAgents},
            {"wait", printArrivals},     {"recall", printRecalled},     {"brief", printBrief},
            {"sandbox", printKit},       {"plan new", printPlan},       {"next", printNext},
            {"finish", printFinished}};
}

} // namespace dd
