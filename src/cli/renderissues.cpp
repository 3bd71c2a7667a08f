#include "base/result.h"
#include "cli/render.h"

namespace dd {

namespace {

using terminal::line;

Cells issueRow(const QJsonValue &issue)
{
    return {{textOf(issue, "ref"), Ink::Blue},
            {textOf(issue, "lane"), Ink::Dim},
            trustCell(issue),
            textOf(issue, "title"),
            {(textOf(issue, "oldKey") + u' ' + joined(issue["assignees"], "@") + u' ' +
              joined(issue["tags"], "#"))
                 .simplified(),
             Ink::Dim},
            {textOf(issue, "priority"), textOf(issue, "priority") == "urgent" ? Ink::Red : Ink::Dim},
            {issue["due"].isString() ? Msg::tr("due %1").arg(textOf(issue, "due")) : QString(), Ink::Dim},
            {issue["proposed"].isArray()           ? Msg::tr("changes proposed")
             : textOf(issue, "claim") == "unknown" ? Msg::tr("may be taken")
                                                   : textOf(issue["progress"], "state"),
             Ink::Yellow}};
}

void printIssueList(const QJsonValue &issues)
{
    tableOf(issues, Msg::tr("No issue matches."), 3, issueRow);
}

void printAftermath(const QJsonValue &reply)
{
    if (reply["awaitingApproval"].toBool())
        line({{Msg::tr("It waits in the outbox until a person approves it."), Ink::Yellow}});
    if (reply["leansOn"].isArray()) {
        QStringList ids;
        for (const QJsonValue &id : itemsOf(reply["leansOn"]))
            ids << id.toString().left(12);
        line(
            {{Msg::tr(
                  "Read that work with “deaddrop relay list”, and clear it with “deaddrop relay approve %1”.")
                  .arg(ids.join(u' ')),
              Ink::Dim}});
    }
}

void printWrittenIssue(const QJsonValue &issue)
{
    terminal::table({issueRow(issue)}, 3);
    printAftermath(issue);
}

void printWrittenComment(const QJsonValue &reply)
{
    line({Msg::tr("Commented on %1.").arg(textOf(reply, "issue"))});
    printAftermath(reply);
}

void printIssue(const QJsonValue &issue)
{
    line({{textOf(issue, "ref"), Ink::Blue}, {textOf(issue, "title"), Ink::Bold}});
    std::vector<Cells> facts{
        {{Msg::tr("lane"), Ink::Dim}, textOf(issue, "board") + " / " + textOf(issue, "lane")},
        {{Msg::tr("filed"), Ink::Dim},
         Msg::tr("%1 by %2").arg(localTimeOrDate(issue["created"]), textOf(issue, "author"))},
        {{Msg::tr("trust"), Ink::Dim}, trustCell(issue)}};
    for (const char *key : {"priority", "due", "estimate", "assignees", "tags", "goal", "holder"}) {
        if (!textOf(issue, key).isEmpty())
            facts.push_back({{key, Ink::Dim}, textOf(issue, key)});
    }
    if (const QJsonValue origin = issue["imported"]; origin.isObject()) {
        QStringList parts{
            textOf(origin, "key"),
            textOf(origin, "author").isEmpty() ? QString() : Msg::tr("by %1").arg(textOf(origin, "author")),
            origin["closed"].isString() ? Msg::tr("closed %1").arg(localTimeOrDate(origin["closed"]))
                                        : QString(),
            textOf(origin, "url")};
        parts.removeAll(QString());
        if (!parts.isEmpty())
            facts.push_back({{Msg::tr("imported"), Ink::Dim}, parts.join(", ")});
    }
    if (issue["isOrder"].toBool())
        facts.push_back({{Msg::tr("order"), Ink::Dim},
                         issue["progress"].isObject()
                             ? Msg::tr("%1, says its agent").arg(textOf(issue["progress"], "state"))
                             : Msg::tr("yes")});
    if (issue["proposed"].isArray())
        facts.push_back({{Msg::tr("proposed"), Ink::Dim},
                         {Msg::tr("%1; “brief” has the order as it was given").arg(textOf(issue, "proposed")),
                          Ink::Yellow}});
    for (const QJsonValue &link : itemsOf(issue["links"]))
        facts.push_back(
            {{textOf(link, "kind"), Ink::Dim}, textOf(link, "target") + u' ' + textOf(link, "title")});
    for (const QJsonValue &link : itemsOf(issue["backlinks"]))
        facts.push_back(
            {{"← " + textOf(link, "kind"), Ink::Dim}, textOf(link, "source") + u' ' + textOf(link, "title")});
    for (const QJsonValue &link : itemsOf(issue["imported"]["awaitedLinks"]))
        facts.push_back({{(link["source"].isString() ? "← " : "") + textOf(link, "kind"), Ink::Dim},
                         Msg::tr("%1 (not imported)").arg(textOf(link, "source") + textOf(link, "target"))});
    if (const QString parts = textOf(issue, "gatekeeperDiffers"); !parts.isEmpty()) {
        facts.push_back({{Msg::tr("gatekeeper"), Ink::Dim},
                         {parts == "issue" ? Msg::tr("cannot see this issue")
                                           : Msg::tr("sees it differently: %1").arg(parts),
                          Ink::Yellow}});
    }
    terminal::table(facts, 1);
    if (!textOf(issue, "description").isEmpty()) {
        line();
        terminal::quote(textOf(issue, "description"));
    }
    if (!issue["progress"]["met"].toArray().isEmpty()) {
        line();
        line({{Msg::tr("The agent claims:"), Ink::Dim}});
        printCriteria(issue);
    }
    printUsage(issue);
    for (const QJsonValue &comment : itemsOf(issue["comments"])) {
        line();
        line({trustCell(comment),
              {textOf(comment, "author"), Ink::Bold},
              {localTimeOrDate(comment["time"]), Ink::Dim}});
        terminal::quote(textOf(comment, "body"));
    }
    for (const QJsonValue &rejection : itemsOf(issue["rejections"])) {
        line();
        line({{textOf(rejection, "kind"), Ink::Red},
              Msg::tr("%1 set aside words of %2").arg(textOf(rejection, "by"), textOf(rejection, "author")),
              {localTime(rejection["time"]), Ink::Dim}});
        if (!textOf(rejection, "reason").isEmpty())
            terminal::quote(textOf(rejection, "reason"));
    }
    for (const QJsonValue &draft : itemsOf(issue["drafts"]))
        line({{textOf(draft, "state"), Ink::Yellow}, textOf(draft, "action"), textOf(draft, "text")});
}

void printLog(const QJsonValue &entries)
{
    tableOf(entries, Msg::tr("Nothing has happened yet."), 4, [](const QJsonValue &entry) -> Cells {
        const QString state = textOf(entry, "state");
        const QString what = textOf(entry, entry["what"].isString() ? "what" : "action");
        return {{localTime(entry["time"]), Ink::Dim},
                trustCell(entry),
                textOf(entry, "author"),
                {textOf(entry, "issue"), Ink::Blue},
                textOf(entry, "text").isEmpty() ? what : what + ": " + textOf(entry, "text"),
                {state == "applied" ? QString() : state, Ink::Red}};
    });
}

void printBoards(const QJsonValue &boards)
{
    for (const QJsonValue &board : itemsOf(boards)) {
        line({{textOf(board, "title"), Ink::Bold}, {textOf(board, "description"), Ink::Dim}});
        for (const QJsonValue &lane : itemsOf(board["lanes"]))
            line({" ",
                  textOf(lane, "title"),
                  {lane["backlog"].toBool() ? Msg::tr("(backlog)") : QString(), Ink::Yellow},
                  {textOf(lane, "description"), Ink::Dim}});
    }
}

void printBoard(const QJsonValue &board)
{
    for (const QJsonValue &lane : itemsOf(board["lanes"])) {
        line({{textOf(lane, "title"), Ink::Bold}, {textOf(lane, "total"), Ink::Dim}});
        tableOf(lane["issues"], "  —", 3, [](const QJsonValue &issue) {
            Cells row = issueRow(issue);
            row[0].text.prepend("  ");
            row[1].text.clear();
            return row;
        });
    }
}

void printOutbox(const QJsonValue &drafts)
{
    tableOf(drafts, Msg::tr("The outbox is empty."), 3, [](const QJsonValue &draft) -> Cells {
        return {{textOf(draft, "issue"), Ink::Blue},
                {textOf(draft, "state"), Ink::Yellow},
                textOf(draft, "action"),
                textOf(draft, "text"),
                {textOf(draft, "reason"), Ink::Dim}};
    });
}

} // namespace

Renderers issueRenderers()
{
    Renderers renderers{{"issue list", printIssueList},
                        {"ready", printIssueList},
                        {"repo issues", printIssueList},
                        {"review comment", printWrittenComment},
                        {"report", printWrittenComment},
                        {"ask", printWrittenComment},
                        {"issue send-back", printWrittenComment},
                        {"issue show", printIssue},
                        {"issue comment", printWrittenComment},
                        {"log", printLog},
                        {"board list", printBoards},
                        {"board show", printBoard},
                        {"outbox", printOutbox}};
    for (const char *write :
         {"issue new", "issue edit", "issue move", "issue close", "issue reopen", "issue tag", "issue assign",
          "issue link", "remember", "issue goal", "review file"})
        renderers[write] = printWrittenIssue;
    return renderers;
}

} // namespace dd
