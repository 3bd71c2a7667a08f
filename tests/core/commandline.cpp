#include "core/testing.h"

#include <QJsonDocument>

namespace dd::testing {
namespace {

QJsonValue jsonOf(const Outcome &outcome)
{
    const QJsonDocument document = QJsonDocument::fromJson(outcome.output);
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

TEST(Samples, readExactlyAsEpiqReadsThem)
{
    if (samplePath("three-writers.bundle").isEmpty())
        GTEST_SKIP() << "the public samples are not beside the project";
    for (const QString name : {"three-writers", "public-small"}) {
        for (const QString layout : {"--bare", "--no-checkout"}) {
            const World world;
            git({}, {"clone", "--quiet", layout, samplePath(name + ".bundle"), world.path("sample")});
            const User user{world.path("home"), world.path("sample")};
            const QJsonValue issues = jsonOf(user.cli({"issue", "list", "--all", "--json"}));
            const QJsonArray expected =
                QJsonDocument::fromJson(readSmallFile(samplePath(name + ".expected.json"))).array();
            ASSERT_EQ(issues.toArray().size(), expected.size());
            for (const auto &row : expected) {
                const QJsonObject wanted = row.toObject();
                const QJsonValue found = rowWith(issues, "id", wanted["id"].toString());
                for (const QString &key : wanted.keys())
                    EXPECT_EQ(found[key], wanted[key]);
                EXPECT_EQ(found["trust"], "unverified");
            }
            user.file("Ours");
            EXPECT_THAT(user.sync()["alarms"].toArray(), IsEmpty());
        }
    }
}

using CommandLine = Gate;

TEST_F(CommandLine, issuesHaveTheKeysThatScriptsRelyOn)
{
    QJsonObject issue = jsonOf(ada.cli({"issue", "new", "sync", "--body", "-", "--lane", "IN PROGRESS",
                                        "--tag", "a", "--tag", "[b,c]", "--json"},
                                       "from\ninput"))
                            .toObject();
    const QString ref = issue.take("ref").toString();
    EXPECT_TRUE(issue.take("id").toString().endsWith(ref));
    EXPECT_EQ(compactJson(issue),
              R"({"assignees":[],"board":"Default","closed":false,"description":"from\ninput",)"
              R"("due":null,"estimate":null,"isOrder":true,"lane":"In progress","priority":null,)"
              R"("tags":["a","[b,c]"],"title":"sync","trust":"person"})");
    EXPECT_EQ(jsonOf(ada.cli({"--json", "issue", "assign", ref.toLower(), "BUILDER"}))["assignees"],
              QJsonArray{"builder"});
    EXPECT_EQ(jsonOf(ada.cli({"issue", "close", ref, "--json"}))["lane"], "Closed");
    EXPECT_EQ(ada.cli({"issue", "list", "--json"}).output, "[]\n");
    EXPECT_EQ(jsonOf(ada.cli({"issue", "reopen", ref, "--json"}))["lane"], "In progress");
    EXPECT_EQ(jsonOf(ada.cli({"issue", "edit", ref, "--body", "", "--json"}))["description"], "");
    EXPECT_THAT(column(jsonOf(ada.cli({"log", ref, "--limit", "2", "--json"})), "action"),
                ElementsAre("reopen.issue", "edit.description"));
}

TEST_F(CommandLine, whatAUserOfGhWouldTryWorksOrIsPointedToTheRightSpelling)
{
    const QString ref = jsonOf(ada.cli({"issue", "create", "-t", "Mine", "-b", "Body", "--label", "x",
                                        "--assignee", "Ada", "--json"}))["ref"]
                            .toString();
    EXPECT_EQ(jsonOf(ada.cli({"issue", "new", "--force it", "--json"}))["title"], "--force it");
    EXPECT_EQ(jsonOf(ada.cli({"issue", "view", ref, "--json"}))["description"], "Body");
    EXPECT_THAT(column(jsonOf(ada.cli({"issue", "ls", "--query", "assignee:me", "--json"})), "title"),
                ElementsAre("Mine"));
    EXPECT_THAT(ada.cli({"help", "finish"}).output, Mentions("--met"));
    Command completing = ada.command({"issue", "show", ""});
    completing.arguments.prepend("--complete");
    EXPECT_THAT(must(runCommand(completing)).output, Mentions(ref));

    const std::vector<std::pair<QStringList, const char *>> slips{
        {{"ls"}, "“issue list”"},
        {{"isue", "list"}, "“issue”"},
        {{"issue", "new", "--force"}, "put -- before it"},
        {{"issue", "new", "T", "--prioriti", "low"}, "--priority"},
        {{"issue", "list", "--assignee", "Ada"}, "assignee:me"},
        {{"issue", "list", "--query", "asignee:me"}, "assignee"}};
    for (const auto &[words, advice] : slips) {
        const Outcome outcome = ada.cli(words);
        EXPECT_EQ(outcome.status, 2) << advice;
        EXPECT_THAT(outcome.errors, Mentions(advice));
    }
}

TEST_F(CommandLine, listsAreAlignedAndControlCharactersAreHarmless)
{
    const QString first = ada.file("検索");
    const QString second =
        ada("issue new",
            {{"title", "Longer title"}, {"lane", "In progress"}, {"tag", QJsonArray{"bug"}}})["ref"]
            .toString();
    ada("issue assign", {{"ref", first}, {"name", "Ada"}});
    EXPECT_EQ(QString(ada.cli({"issue", "list"}).output),
              first + "  Todo         person  検索          @Ada\n" + second +
                  "  In progress  person  Longer title  #bug\n");
    ada.comment(first, "a\x1b]0;x\x07\rb\u009b\nperson Ada");
    EXPECT_THAT(ada.cli({"issue", "show", first}).output,
                Mentions("  │ a‹U+001B›]0;x‹U+0007›‹U+000D›b‹U+009B›\n  │ person Ada\n"));
    EXPECT_THAT(ada.cli({"issue", "show", first, "--json"}).output,
                Mentions(R"(a\u001b]0;x\u0007\rb\u009b)"));
}

TEST_F(CommandLine, queriesAndPastBoardsFilterTheList)
{
    ada("issue new", {{"title", "Login fails"}, {"tag", QJsonArray{"bug"}}});
    ada("issue new", {{"title", "Login page"}, {"lane", "In progress"}});
    const auto titles = [&](const QJsonObject &arguments) {
        return column(ada("issue list", arguments), "title");
    };
    EXPECT_THAT(titles({{"query", "LOGIN -tag:bug"}}), ElementsAre("Login page"));
    EXPECT_THAT(titles({{"query", "lane:\"in progress\" is:open"}}), ElementsAre("Login page"));
    EXPECT_THAT(titles({{"at", "3d"}}), IsEmpty());
    EXPECT_EQ(titles({{"at", "2999-01-01"}}).size(), 2);
    EXPECT_EQ(ada.outcome("issue list", {{"at", "soon"}}), "usage");
}

TEST_F(CommandLine, theGraphIsExportedAsJsonByItsFormatAlone)
{
    ada.file("Task");
    EXPECT_EQ(jsonOf(ada.cli({"graph", "--format", "json"})), ada("graph"));
}

TEST_F(CommandLine, badInputGetsAClearErrorAndWritesNothing)
{
    const QString ref = task();
    const Pusher pusher = world.pusher();
    const QByteArray lane = ada.show(ref)["laneId"].toString().toUtf8();
    pusher.append("events/x.jsonl", eventLine("add.issue",
                                              R"({"id":"0000000000000000000)" + ref.toUtf8() +
                                                  R"(","name":"Twin","rank":"1","parent":")" + lane + "\"}",
                                              edgeOf(ada)));
    pusher.push();
    ada.sync();
    git({}, {"init", "--quiet", world.path("plain")});
    QDir().mkpath(world.path("empty"));

    const auto expect = [](const User &user, const QStringList &arguments, int status, const char *code,
                           const char *words) {
        const Outcome outcome = user.cli(arguments + QStringList{"--json"});
        EXPECT_EQ(outcome.status, status) << code;
        EXPECT_EQ(jsonOf(outcome)["error"]["code"], code);
        EXPECT_THAT(user.cli(arguments).errors, Mentions(words));
    };
    expect({ada.home, world.path("missing")}, {"status"}, 1, "no-folder", "no folder");
    expect({ada.home, world.path("empty")}, {"status"}, 1, "no-repository", "not a Git repository");
    expect({ada.home, world.path("plain")}, {"status"}, 1, "no-project", "deaddrop init");
    expect(ada, {"issue", "show", "ZZZZZZZ"}, 1, "unknown-ref", "ZZZZZZZ");
    expect(ada, {"issue", "comment", ref, "x"}, 1, "ambiguous-ref", "Twin");
    expect(ada, {"issue", "new", "x", "--lane", "Nope"}, 1, "unknown-lane", "Todo, In progress, Done");
    expect(ada, {"issue", "new", QString(301, u'x')}, 1, "too-long", "the limit is 300");
    expect(ada, {"issue", "new", "x", "--tag", QString(61, u'x')}, 1, "too-long", "the limit is 60");
    expect(ada, {"issue", "new", " "}, 1, "empty-text", "empty");
    expect(ada, {"issue", "new"}, 2, "usage", "deaddrop issue new --help");
    expect(ada, {"member", "add", "x", "--role", "king"}, 2, "usage", "gatekeeper");
    expect(ada.as("stranger"), {"issue", "list"}, 3, "unknown-identity", "member add");
    expect(gk, {"sync"}, 3, "not-allowed", "gatekeeper");
    expect(agent, {"relay", "approve", "12345678"}, 3, "not-allowed", "approver");
    expect(world.machine(), {"join"}, 2, "root-required", "--root");
    expect(world.machine(), {"join", "--root", "0000"}, 1, "wrong-root", "nothing was pinned");
    expect(world.machine(), {"init"}, 1, "already-protected", "deaddrop join");
    EXPECT_EQ(ada("status")["unpublished"], 0);
}

TEST(Manual, listsEveryErrorCodeWithItsExitStatus)
{
    QStringList codes;
    for (const ErrorCodeTraits &row : allErrorCodes())
        codes << QStringLiteral("`%1` | %2").arg(row.name).arg(static_cast<int>(row.kind));
    QStringList listed;
    for (const QString &line :
         QString::fromUtf8(readSmallFile(sourceFolder() + "/docs/errors.md")).split(u'\n')) {
        if (line.startsWith("| `"))
            listed << line.section(u'|', 1, 2).trimmed();
    }
    codes.sort();
    listed.sort();
    EXPECT_EQ(listed, codes);
}

TEST_F(CommandLine, theManualsReferenceIsCurrent)
{
    EXPECT_EQ(ada.cli({"reference"}).output, readSmallFile(sourceFolder() + "/docs/commands.md"))
        << "run: build/bin/deaddrop reference > docs/commands.md";
    EXPECT_EQ(ada.cli({"reference", "--format", "tools"}).output,
              readSmallFile(sourceFolder() + "/docs/tools.md"));
    EXPECT_THAT(ada.cli({"relay", "reject", "--help"}).output, Mentions("the author can read it"));
}

TEST(TheDemo, buildsRealRepositoriesWithRelaysWaitingAndOneHostile)
{
    const World world;
    const User host{world.path("home"), world.path("")};
    const QJsonValue demo = jsonOf(host.cli({"demo", world.path("demo"), "--json"}));
    const User person{host.home, demo["workflow"].toString()};
    const QJsonArray relays = person("relay list").toArray();
    EXPECT_THAT(column(relays, "direction"), ::testing::IsSupersetOf({"in", "out"}));
    EXPECT_EQ(std::count_if(relays.begin(), relays.end(),
                            [](const QJsonValue &relay) {
                                return column(relay["verdicts"], "verdict").contains("block") &&
                                       !relay["findings"].toArray().isEmpty();
                            }),
              1);
    EXPECT_THAT(column(relays, "kind"), ::testing::IsSupersetOf({"order", "proposal", "question", "result"}));
    EXPECT_TRUE(
        person.show(rowWith(relays, "kind", "result")["issue"].toString())["runningUntil"].isString());
    EXPECT_THAT(person.alarms(), IsEmpty());
    for (const auto &code : demo["code"].toArray())
        EXPECT_GE(git(code.toString(), {"rev-list", "--all", "--count"}).toInt(), 2);
    EXPECT_THAT(host.cli({"demo", world.path("demo")}).errors, Mentions("new or empty folder"));
    EXPECT_THAT(host.cli({"demo", world.path("tour"), "--play"}).output,
                Mentions("│ Done: GET /health answers 200."));
}

} // namespace
} // namespace dd::testing
