#include "base/result.h"
#include "cli/render.h"

namespace dd {

namespace {

void printAlarms(const QJsonValue &alarms)
{
    for (const QJsonValue &alarm : itemsOf(alarms))
        terminal::line(
            {{Msg::tr("alarm"), Ink::Red}, {textOf(alarm, "id"), Ink::Dim}, textOf(alarm, "message")});
}

void printBaseline(const QJsonValue &preview)
{
    for (const QJsonValue &item : itemsOf(preview["settings"]))
        terminal::line({{textOf(item, "kind"), Ink::Dim}, textOf(item, "name"), textOf(item, "description")});
    for (const QJsonValue &issue : itemsOf(preview["issues"])) {
        terminal::line({{textOf(issue, "ref"), Ink::Blue},
                        {textOf(issue, "title"), Ink::Bold},
                        {textOf(issue, "lane"), Ink::Dim}});
        if (!textOf(issue, "description").isEmpty())
            terminal::quote(textOf(issue, "description"));
        for (const QJsonValue &comment : itemsOf(issue["comments"]))
            terminal::quote(textOf(comment, "author") + ": " + textOf(comment, "body"));
    }
    terminal::line({Msg::tr("Protecting this board clears all of the above for the gatekeeper: %1 issues, %2 "
                            "events (baseline %3).")
                        .arg(preview["issues"].toArray().size())
                        .arg(textOf(preview, "events"), textOf(preview, "baseline"))});
}

void printInit(const QJsonValue &reply)
{
    if (reply["preview"].toBool()) {
        printBaseline(reply);
        return;
    }
    if (textOf(reply, "root").isEmpty()) {
        terminal::line({Msg::tr("This copy is now project %1. Protect it with “deaddrop init”.")
                            .arg(textOf(reply, "project"))});
        return;
    }
    terminal::line({Msg::tr("Project %1 is protected, and you are its root.").arg(textOf(reply, "project"))});
    if (reply["cleared"].toInt() > 0)
        terminal::line(
            {Msg::tr("Its %1 existing events are cleared as a baseline.").arg(textOf(reply, "cleared"))});
    terminal::line({Msg::tr("Root fingerprint:"), {textOf(reply, "root"), Ink::Bold}});
    terminal::line({{Msg::tr("Next: “deaddrop member add NAME --role gatekeeper”, “deaddrop invite”, and "
                             "“deaddrop key backup FILE”."),
                     Ink::Dim}});
}

void printJoin(const QJsonValue &reply)
{
    terminal::line({Msg::tr("Pinned the root"), {textOf(reply, "root"), Ink::Bold}});
    if (!textOf(reply, "approvals").isEmpty())
        terminal::line({Msg::tr("Drafts and rejections go through %1.").arg(textOf(reply, "approvals"))});
    if (textOf(reply, "role") != "none") {
        terminal::line({Msg::tr("%1 is enrolled as %2.").arg(textOf(reply, "name"), textOf(reply, "role"))});
        return;
    }
    terminal::line(
        {Msg::tr("%1 has asked to be enrolled. An owner syncs, and then runs:").arg(textOf(reply, "name"))});
    terminal::line({" ",
                    {"deaddrop member approve " + textOf(reply, "key") + " --role " + textOf(reply, "wants"),
                     Ink::Bold}});
}

void printSync(const QJsonValue &reply)
{
    const bool idle = reply["received"].toInt() + reply["published"].toInt() + reply["restored"].toInt() == 0;
    terminal::line(
        {idle ? Msg::tr("Up to date.")
              : Msg::tr("Received %1, published %2.")
                    .arg(textOf(reply, "received"), textOf(reply, "published")),
         {reply["restored"].toInt() > 0 ? Msg::tr("Restored %1.").arg(textOf(reply, "restored")) : QString(),
          Ink::Yellow}});
    for (const QJsonValue &lost : itemsOf(reply["lostClaims"]))
        terminal::line({{Msg::tr("You no longer hold %1: %2 took it or released it.")
                             .arg(textOf(lost, "issue"), textOf(lost, "by")),
                         Ink::Yellow}});
    printAlarms(reply["alarms"]);
}

void printStatus(const QJsonValue &status)
{
    std::vector<Cells> rows;
    const auto add = [&](const QString &label, const Cell &value) {
        if (!value.text.isEmpty())
            rows.push_back({{label, Ink::Dim}, value});
    };
    const QString role = textOf(status, "role");
    add(Msg::tr("project"), textOf(status, "project"));
    add(Msg::tr("name"), textOf(status, "title"));
    add(Msg::tr("remote"), textOf(status, "remote"));
    add(Msg::tr("approvals"), textOf(status["approvals"], "remote"));
    add(Msg::tr("last exchange"), textOf(status["approvals"], "lastExchange"));
    add(Msg::tr("you"), QStringLiteral("%1 (%2)").arg(textOf(status, "name"),
                                                      role == "none" ? Msg::tr("not enrolled") : role));
    add(Msg::tr("root"), textOf(status, "root"));
    if (textOf(status, "protection") == "unjoined")
        add(Msg::tr("gate"),
            {Msg::tr("this machine has pinned no root, so all is unverified; run “deaddrop join”"),
             Ink::Yellow});
    if (textOf(status, "protection") == "unprotected")
        add(Msg::tr("gate"),
            {Msg::tr("none: nobody has protected this board; “deaddrop init” does"), Ink::Yellow});
    add(Msg::tr("events"), textOf(status, "events"));
    add(Msg::tr("unpublished"),
        {textOf(status, "unpublished"), status["unpublished"].toInt() > 0 ? Ink::Yellow : Ink::Plain});
    add(Msg::tr("relays"), textOf(status, "pending"));
    add(Msg::tr("need a person"),
        {textOf(status, "needsPerson"), status["needsPerson"].toInt() > 0 ? Ink::Yellow : Ink::Plain});
    add(Msg::tr("stalled plans"), textOf(status, "stalledPlans"));
    add(Msg::tr("snoozed"), textOf(status, "snoozed"));
    terminal::table(rows, 2);
    if (const QString problem = textOf(status["approvals"], "problem"); !problem.isEmpty())
        terminal::line({{problem, Ink::Yellow}});
    printAlarms(status["alarms"]);
}

void printApprovals(const QJsonValue &reply)
{
    if (reply["remote"].isNull()) {
        terminal::line({Msg::tr("This machine has no approvals remote.")});
        return;
    }
    terminal::line({Msg::tr("Drafts and rejections go through %1.").arg(textOf(reply, "remote"))});
    terminal::line({{Msg::tr("Set it on the gatekeeper's host and on each approver's machine. “deaddrop "
                             "invite” gives an invitation that does."),
                     Ink::Dim}});
}

Cells memberRow(const QJsonValue &member)
{
    const QString role = textOf(member, "role");
    QStringList notes;
    if (member["root"].toBool())
        notes << Msg::tr("root");
    if (member["successor"].toBool())
        notes << Msg::tr("successor");
    if (member["here"].toBool())
        notes << Msg::tr("on this machine");
    if (role == "requested")
        notes << Msg::tr("asks to be %1").arg(textOf(member, "wants"));
    return {{textOf(member, "key"), Ink::Dim},
            {role, role == "requested" ? Ink::Yellow
                   : role == "revoked" ? Ink::Red
                                       : Ink::Plain},
            {textOf(member, "name"), Ink::Bold},
            {notes.join(", "), Ink::Dim}};
}

void printMember(const QJsonValue &member)
{
    terminal::table({memberRow(member)}, 2);
}

void printMembers(const QJsonValue &members)
{
    tableOf(members,
            Msg::tr("No members: this machine has pinned no root. Run “deaddrop join” or “deaddrop init”."),
            2, memberRow);
}

void printInvitation(const QJsonValue &reply)
{
    terminal::line({textOf(reply, "invitation")});
    terminal::notice({Msg::tr("To use it:"), Ink::Dim},
                     Msg::tr("clone %1, and there run “deaddrop join --root %2”.")
                         .arg(textOf(reply, "url"), textOf(reply, "root")));
    if (const QString whole = textOf(reply, "forApprovers"); !whole.isEmpty())
        terminal::notice(
            {Msg::tr("For an approver or a gatekeeper's host, with the approvals remote:"), Ink::Dim}, whole);
}

} // namespace

Renderers projectRenderers()
{
    return {{"init", printInit},
            {"join", printJoin},
            {"invite", printInvitation},
            {"sync", printSync},
            {"status", printStatus},
            {"approvals set", printApprovals},
            {"approvals off", printApprovals},
            {"member list", printMembers},
            {"member add", printMember},
            {"member approve", printMember},
            {"member revoke", printMember},
            {"root successor", printMember},
            {"root take-over", printMember}};
}

} // namespace dd
