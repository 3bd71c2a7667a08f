// What every operation prints, in JSON and for a person, to each kind of identity.
#include "core/testing.h"
#include "snapshots/seededproject.h"

namespace dd::testing {
namespace {

void readIssues(Transcript &t, const SeededProject &p)
{
    t.topic("reading");
    for (const QString options :
         {"", "--all --brief", "--cards --sort moved --reverse", "--full --query tag:bug", "--ready",
          "--group lane --sort title --limit 2 --offset 1", "--query is:claimed", "--query is:nothing",
          "--at 2d", "--group trust --sort created --query -is:note"})
        t.runAsEach("issue list " + options);
    t.runAsEach("ready");
    for (const QString &ref : {p.login, p.search, p.drafted, p.found, QString("ZZZZZZZ")})
        t.runAsEach("issue show " + ref);
    t.runAsEach("issue show " + p.login + " --at 30h");
    t.runAsEach("log --limit 12");
    t.runAsEach("log --whole " + p.search);
    t.runAsEach("board list");
    t.runAsEach("board show");
    t.runAsEach("board show Default --query login --limit 1");
    t.runAsEach("board show --at 30h");
    t.runAsEach("recall login");
    t.runAsEach("recall cookie --notes --all --limit 1");
    t.runAsEach("brief " + p.search);
    t.runAsEach("brief " + p.login + " --budget 1500");
    t.runAsEach("brief " + p.login + " --budget 3");
    for (const QString command :
         {"outbox", "outbox --waiting --limit 1", "status", "agents", "member list", "wait --timeout 0",
          "wait --timeout 0", "assignees", "tag list", "goal list"})
        t.runAsEach(command);
    t.run("auditor", "wait --timeout 0");
}

void reviewCode(Transcript &t, const SeededProject &p)
{
    t.topic("code");
    for (const QString command : {"repo add $W/api.git --since all", "repo fetch", "repo fetch nowhere",
                                  "repo list --all", "repo edit api --branches all --depth 5",
                                  "repo deepen api --all", "repo issues api", "commit list", "commit sizes"})
        t.runAsEach(command);
    t.runAsEach("issue commits " + p.login);
    t.runAsEach("commit attach " + p.commit.left(8) + u' ' + p.search);
    t.runAsEach("commit attach " + p.commit.left(8) + u' ' + p.search + " --remove");
    t.runAsEach("commit list --untracked --repo api");
    t.runAsEach("review mark " + p.login + " package.json");
    t.runAsEach("diff " + p.login);
    t.run("ada", "diff --stat " + p.commit);
    t.runAsEach("review comment " + p.login + R"( src/login.py 2 "Why 200?")");
    t.run("ada", "review comment " + p.login + " src/login.py 9 Where");
    t.runAsEach("review file " + p.login + R"( src/login.py 1-2 "Name the status" --removed)");
    t.sync();
}

/// The second project's board is in the code repository.
void linkProjects(Transcript &t, const SeededProject &p)
{
    t.topic({});
    t.run("platform", "init");
    const QString theirs = t.run("platform", R"(issue new "Ship the API")")["ref"].toString();
    t.run("platform", "sync");
    t.topic("graph");
    t.runAsEach("repo fetch api");
    t.runAsEach("repo issues api");
    t.runAsEach("issue link api#" + theirs + " blocks " + p.search);
    t.runAsEach("issue link " + p.search + " blocks " + p.login);
    t.sync();
    t.runAsEach("issue show " + p.search);
    t.runAsEach("brief " + p.search);
    for (const QString command : {"graph", "graph --format dot --open --linked", "graph --format mermaid",
                                  "graph --state blocked --without commit", "critical-path",
                                  "critical-path Launch", "blockers", "cycles", "impact nothing"})
        t.runAsEach(command);
    t.runAsEach("graph --focus " + p.login + " --hops 1");
    t.runAsEach("impact " + p.login);
}

void lookBack(Transcript &t, const SeededProject &p)
{
    t.topic("insight");
    for (const QString command :
         {"timeline --limit 30", "timeline --agent builder --kind comments", "timeline --at 30h --limit 4",
          "activity", "compare 30h", "compare 3d 30h --limit 1", "metrics --days 3", "status-report",
          "export", "export --format markdown --query tag:bug", "export --out $W/issues.json", "export log"})
        t.runAsEach(command);
    t.runAsEach("timeline " + p.login);
    t.run("ada", "export --format json --query tag:bug");
}

void decideRelays(Transcript &t, const SeededProject &p)
{
    t.topic("gate");
    t.sync({"auditor"});
    t.runAsEach("relay list");
    t.runAsEach("audit list");
    const QString question = rowWith(t.run("auditor", "audit list"), "text", "deploy?")["id"].toString();
    t.runAsEach("audit verdict " + question + " pass");
    t.run("auditor", "audit verdict " + question + R"( block --reason "It gives orders")");
    t.sync({"auditor", "ada"});
    t.runAsEach("policy set --passes 1");
    t.runAsEach("policy show");
    t.run("ada", "relay list --urgent --limit 1");
    t.runAsEach("relay approve " + question);
    t.run("ada", "relay approve " + question + R"( --text "May I deploy?" --override "I reworded it")");
    t.run("ada", "relay approve " + question);
    t.run("ada", "policy set --passes 0 --auto-status on");
    t.run("builder", "issue move " + p.search + R"( "In progress")");
    t.topic({});
    const QString thanks = relayWith(t, "Thank you");
    const QString order = relayWith(t, "Rotate");
    t.topic("gate");
    t.runAsEach("relay reject " + thanks + " --reason Chatter");
    t.run("ada", "relay approve " + order + R"( --text "Before Monday")");
    t.run("builder", "issue assign " + p.note + " builder");
    t.sync();
    t.runAsEach("relay auto");
    const QJsonValue history = t.runAsEach("relay history");
    t.run("ada", "relay history " + p.login + " --member builder --before 2h --limit 1");
    t.runAsEach("relay withdraw " + rowWith(history, "text", "answers 200")["id"].toString() +
                " --reason No");
    t.runAsEach("quarantine lift " + rowWith(history, "reason", "Spam")["id"].toString());
    t.sync();
    t.run("gk", "outbox");
    t.runAsEach("wait --timeout 0");
}

void writeIssues(Transcript &t, const SeededProject &p)
{
    t.topic("writing");
    const QString ref =
        t.runAsEach(R"(issue new "Add a cart" --body Soon --lane done --tag a --assignee nobody)")["ref"]
            .toString();
    t.sync();
    for (const QString &command :
         {"issue comment " + ref + " First",
          "issue edit " + ref + R"( --title "Add a basket" --body Later)",
          "issue edit " + ref,
          "issue move " + ref + " Todo --before " + p.drafted,
          "issue move " + ref + " Nope",
          "issue tag " + ref + " b",
          "issue tag " + ref + " a --remove",
          "issue assign " + ref + " builder",
          "issue assign " + ref + " nobody --remove",
          "issue goal " + ref + " Launch",
          "issue goal " + ref,
          "issue link " + ref + " relates " + p.login,
          "issue link " + ref + " relates " + p.login + " --remove",
          "issue link " + ref + " blocks " + ref,
          "issue close " + ref,
          "issue reopen " + ref,
          "remember Baskets --body Wicker --tag c --supersedes " + p.note + " --link " + ref,
          "report " + ref + " Done",
          "ask " + ref + " Really?",
          "issue claim " + ref,
          "issue release " + ref,
          "issue change " + ref + u' ' + p.drafted + " --lane Done --tag d --assign Ada --goal Launch",
          "issue change " + ref + " --untag d --unassign Ada --close",
          "issue change " + ref + " --reopen",
          "issue change " + ref})
        t.runAsEach(command);
    t.sync();
    t.run("ada", "issue comment " + p.found + " Noted");
    t.run("ada", "issue edit " + p.found + R"( --title "Sessions are leaked")");
    t.run("ada", "issue release " + p.login);
    t.run("builder", "sync");
    t.run("builder", "issue comment " + p.login + " Still");
    t.run("ada", "relay list");

    const QString comment = t.run("ada", "issue comment " + ref + " Mine")["id"].toString();
    t.sync({"ada", "builder"});
    t.runAsEach("comment edit " + comment + " Ours");
    t.runAsEach("comment delete " + comment);
    t.runAsEach("undo " + t.run("ada", "log --limit 1")[0]["hash"].toString());
    t.write("dot.gif", "GIF89a, or so it begins");
    const QString image = t.runAsEach("attachment add " + ref + " $W/dot.gif")["id"].toString();
    t.sync();
    t.runAsEach("attachment list " + ref);
    t.runAsEach("attachment save " + image + " $W/copy.gif");
    t.run("ada", "issue show " + ref);
    t.runAsEach("attachment delete " + image);
    t.write("sheet.csv", "Title,Status,Labels,Assignee\nImported one,Done,x,Bo\nImported two,Review,,\n");
    t.runAsEach("import $W/sheet.csv --preview");
    t.run("ada", "import $W/sheet.csv");
    t.run("ada", "issue list --full --all --query Imported");
    t.sync();
}

void runPlan(Transcript &t, const SeededProject &p)
{
    t.topic("orders");
    const auto result = [&] {
        t.sync();
        return rowWith(t.run("ada", "relay list --urgent"), "kind", "result")["id"].toString();
    };
    const QByteArray orders =
        R"([{"title":"Serve carts","priority":"urgent","assignee":"builder",)"
        R"("criterion":["lists","adds"]},)"
        R"({"title":"Show carts","after":[1],"assignee":"builder","due":"2027-02-01"}])";
    const QJsonValue plan = t.run("gk", "plan new - --goal Carts", orders)["orders"];
    const QString first = plan[0]["ref"].toString();
    const QString second = plan[1]["ref"].toString();
    t.runAsEach("plan new -", R"([{"title":"Loop","after":[1]}])");
    const QString relay = relayWith(t, "Serve carts");
    t.runAsEach("relay show " + relay);
    t.run("ada", "relay approve " + relay + " --run --until 8h");
    t.runAsEach("plan stop " + first);
    t.runAsEach("plan run " + first + u' ' + second);
    t.runAsEach("next");
    t.run("builder", "ask " + first + " Which? --choice Left --choice Right");
    t.sync();
    t.runAsEach("relay answer " + relayWith(t, "Which?") + " --choice 2");
    t.runAsEach("finish " + first + " done --met 1 --note Half");
    t.runAsEach("relay send-back " + result() + " More");
    t.run("builder", "next");
    t.run("builder", "finish " + first + " done --met 1 --met 2");
    t.sync();
    t.runAsEach("issue show " + first);
    t.run("gk", "wait --timeout 0");
    t.run("ada", "plan stop " + first);
    t.runAsEach("relay accept " + result());
    t.runAsEach("issue send-back " + first + " Again");
    t.runAsEach("issue adopt " + p.found + " --preview");
    t.run("ada", "issue adopt " + p.found);
    t.sync();
}

void arrangeBoards(Transcript &t)
{
    t.topic("boards");
    for (const QString command :
         {"board new Ideas --body Anything --lane Raw --lane Ripe", "board new default",
          "board edit Ideas --title Plans --body Later",
          "lane new Rotten --board Plans --before Ripe --body Old", "lane new Todo",
          "lane edit Plans/Ripe --title Picked --done yes --before Raw", "lane edit Plans/Raw --last",
          "lane edit Done --done no", "board list", "lane delete Plans/Rotten", "lane delete Todo",
          "board delete Plans", "tag delete old", "tag restore old", "tag delete nothing", "goal new Growth",
          "goal edit Growth --name Scale --body More", "goal delete Scale", "goal delete None"})
        t.runAsEach(command);
    t.sync();
}

void guardProject(Transcript &t)
{
    t.topic("security");
    t.run("ada", "verify");
    t.push("events/stranger.jsonl", "not JSON");
    t.runAsEach("sync");
    t.runAsEach("verify");
    t.runAsEach("alarm dismiss " + t.runAsEach("status")["alarms"][0]["id"].toString());
    t.runAsEach("quarantine add " + t.run("ada", "verify")["faults"][0]["lines"][0].toString());
    for (const QString command :
         {"quarantine add --author builder --since 1h --preview", "quarantine add", "exposure trace Friday",
          "exposure trace login --limit 3", "exposure declare --secrets yes --way-out yes", "exposure show",
          "doctor",
          "sandbox builder --url https://git.example.org/a/b.git --push https://git.example.org/a/c",
          "sandbox gk --out $W/kit", "member add bot --role agent", "member approve builder --role owner",
          "member revoke auditor", "key passphrase", "key backup $W/key.json"})
        t.runAsEach(command);
    t.run("gk", "key restore $W/key.json");
    t.run("builder", "key restore $W/sheet.csv");
    t.run("ada", "key restore $W/key.json");

    // After every command that fetches code, because nothing may try to fetch this.
    t.topic("code");
    t.run("builder", "repo add https://127.0.0.1:1/web.git");
    t.sync();
    t.runAsEach("repo allow web");
    t.runAsEach("repo remove web");
}

void repairProject(Transcript &t, const SeededProject &p)
{
    t.topic("repairs");
    t.runAsEach("secret add database", "correct-horse-battery\n");
    t.runAsEach("secret list");
    t.run("gk", "issue comment " + p.login + R"( "It is correct-horse-battery")");
    t.run("ada", "relay approve " + relayWith(t, "It is correct"));
    t.runAsEach("secret remove database");

    t.run("ada", "issue comment " + p.login + " Mistaken");
    const QString write = rowWith(t.runAsEach("unpublished list"), "text", "Mistaken")["id"].toString();
    t.runAsEach("unpublished reword " + write + " Reworded");
    t.runAsEach("unpublished discard " +
                rowWith(t.run("ada", "unpublished list"), "text", "Reworded")["id"].toString());

    t.run("builder", "issue comment " + p.login + " Leaked");
    t.sync();
    const QString leak = t.run("ada", "log --limit 1")[0]["hash"].toString();
    t.run("ada", "purge --preview " + leak);
    t.runAsEach("purge " + leak);
    t.runAsEach("alarm write-off");
    t.sync();

    const QString root = t.run("ada", "invite")["root"].toString();
    const QString kim = t.run("kim", "join --root " + root)["key"].toString();
    t.sync({"kim", "ada"});
    t.run("ada", "member approve " + kim + " --role owner --name Kim");
    t.runAsEach("root successor Kim");
    t.runAsEach("root take-over");
    t.run("kim", "root take-over --preview");
    t.run("kim", "root take-over");
}

void runAgents(Transcript &t)
{
    t.topic("agents");
    const QString ticket = t.runAsEach("ticket new fleet --uses 2 --until 8h")["ticket"].toString();
    t.run("sandbox", "join --ticket " + ticket);
    t.sync();
    for (const QString command :
         {"ticket list", "agent pause fleet", "agent stop --all", "agents", "agent resume --all",
          "ticket revoke fleet", "project rename Storefront", "server set https://git.example.org/a/b.git"})
        t.runAsEach(command);
    for (const QString command : {"approvals set $W/approvals.git", "invite", "approvals off"})
        t.runAsEach(command);
    t.run("solo", "init");
    t.run("solo", "server set $W/server.git");
}

TEST(Snapshots, everyOperationPrintsWhatItDid)
{
    Transcript transcript;
    transcript.topic("founding");
    const SeededProject project(transcript);
    readIssues(transcript, project);
    reviewCode(transcript, project);
    linkProjects(transcript, project);
    lookBack(transcript, project);
    decideRelays(transcript, project);
    writeIssues(transcript, project);
    arrangeBoards(transcript);
    runPlan(transcript, project);
    runAgents(transcript);
    guardProject(transcript);
    repairProject(transcript, project);

    EXPECT_THAT(transcript.differences(), IsEmpty());

    for (const Operation &operation : allOperations()) {
        EXPECT_TRUE(transcript.worked().contains(operation.name)) << operation.name << " never worked";
        for (const QString who : {"gk", "builder", "ada"})
            EXPECT_TRUE(transcript.tried().contains(who + ": " + operation.name)) << operation.name;
    }
}

} // namespace
} // namespace dd::testing
