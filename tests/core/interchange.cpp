#include "base/files.h"
#include "core/importing.h"
#include "interchange/dates.h"

#include <QJsonDocument>
#include <QStringEncoder>

namespace dd::testing {

namespace {

TEST_F(Importing, theBeadsSampleArrivesOnceAndUncleared)
{
    if (samplePath("beads-issues.jsonl").isEmpty())
        GTEST_SKIP() << "the public samples are not beside the project";
    const QJsonObject file{{"file", samplePath("beads-issues.jsonl")}};
    const QJsonValue first = ada("import", file);
    EXPECT_EQ(first["created"], 428);
    EXPECT_EQ(first["skipped"], 99);
    EXPECT_EQ(ada("issue list").toArray().size(), 68);
    EXPECT_EQ(ada("graph", {{"without", QJsonArray{"mentions"}}})["edges"].toArray().size(),
              first["links"].toInt());
    EXPECT_EQ(ada("import", file)["created"], 0);
    EXPECT_THAT(gk.titles(), IsEmpty());
    EXPECT_EQ(ada("status")["needsPerson"], 0);
    EXPECT_EQ(ada("verify")["ok"], true);
    ada.sync();
    agent.sync();
    EXPECT_EQ(agent("import", file)["created"], 0);
}

TEST_F(Importing, gitHubAndBeadsKeepLabelsPeopleCommentsDatesAndLinks)
{
    must(attempt(
        R"([{"number":7,"title":"Crash","body":"Boom","state":"CLOSED","labels":[{"name":"bug"}],"assignees":[{"login":"octo"}],"author":{"login":"cat"},
        "createdAt":"2024-03-01T10:00:00Z","closedAt":"2024-03-02T10:00:00Z","comments":[{"author":{"login":"octo"},"body":"Fixed","createdAt":"2024-03-02T09:00:00Z"}]}])"));
    const QJsonValue crash = issue("Crash");
    EXPECT_EQ(crash["closed"], true);
    EXPECT_EQ(crash["created"], "2024-03-01T10:00:00.000Z");
    EXPECT_EQ(crash["imported"]["closed"], "2024-03-02T10:00:00.000Z");
    EXPECT_THAT(words(crash["tags"]) + words(crash["assignees"]), ElementsAre("bug", "octo"));
    EXPECT_EQ(crash["comments"][0]["author"], "octo");
    EXPECT_EQ(crash["comments"][0]["time"], "2024-03-02T09:00:00.000Z");

    must(attempt(R"({"id":"b-1","title":"Base","status":"in_progress","priority":0,"issue_type":"epic"})"
                 "\r\n\r\n"
                 R"({"id":"b-2","title":"Top","status":"deferred","description":")" +
                 QByteArray(30000, 'x') + R"(","dependencies":[{"depends_on_id":"b-1","type":"blocks"}]})"));
    EXPECT_EQ(issue("Base")["lane"], "In progress");
    EXPECT_THAT(words(issue("Base")["tags"]), ElementsAre("epic", "P0"));
    EXPECT_EQ(issue("Base")["links"][0]["title"], "Top");
    EXPECT_EQ(issue("Top")["description"].toString().size() +
                  column(issue("Top")["comments"], "body").join("").size(),
              30000);
    ada.decide("relay approve", "Crash");
    EXPECT_THAT(gk.titles(), ElementsAre("Crash"));
}

TEST_F(Importing, aSheetReadsTheSameHoweverItWasSaved)
{
    const QString sheet =
        "Issue key|Issue id|Summary|Status|Priority|Labels|Labels|Assignee|Created|Comment|Parent\n"
        "APP-1|1001|\"Größe, \"\"quoted\"\"; too\"|Done|High|a|b|Zoë|14/Dec/25 2:25 PM|\"15/Dec/25 9:00 "
        "AM;bo;Line one\nline two\"|\n"
        "APP-2|1002|Child|To Do||||||| 1001\n";
    const auto saved = [&](QChar separator) { return QString(sheet).replace(u'|', separator); };
    const QJsonValue first = must(attempt(saved(u',').toUtf8()));
    EXPECT_EQ(first["created"], 2);
    const QJsonValue parent = issue("Größe, \"quoted\"; too");
    EXPECT_EQ(parent["created"], "2025-12-14T14:25:00.000Z");
    EXPECT_THAT(words(parent["tags"]), ElementsAre("a", "b", "High"));
    EXPECT_EQ(parent["comments"][0]["body"], "Line one\nline two");
    EXPECT_EQ(parent["links"][0]["kind"], "parent-of");

    const QByteArray wide =
        QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(saved(u'\t'));
    for (const QByteArray &bytes :
         {"\xef\xbb\xbf" + saved(u';').replace("\n", "\r\n").toUtf8(), wide, wide.mid(2),
          QByteArray(QStringEncoder(QStringEncoder::Utf16BE)(saved(u','))),
          QByteArray(QStringEncoder(QStringEncoder::Utf32LE, QStringEncoder::Flag::WriteBom)(saved(u','))),
          saved(u',').toLatin1(),
          "My export,,\n,,\n\n" + saved(u',').replace("Summary", " SUMMARY ").toUtf8() + ",,,\n\n"}) {
        World other;
        const User fresh = other.found();
        writeFile(other.path("export"), bytes);
        fresh("import", {{"file", other.path("export")}});
        const QJsonValue same =
            rowWith(fresh("issue list", {{"all", true}, {"full", true}}), "title", "Größe");
        for (const char *key : {"id", "title", "tags", "assignees", "created", "closed", "comments", "links"})
            EXPECT_EQ(same[key].isArray() ? same[key].toArray().size() : same[key],
                      parent[key].isArray() ? parent[key].toArray().size() : parent[key])
                << key;
    }
}

TEST_F(Importing, aFileThatIsNotUnicodeIsWindows1252)
{
    EXPECT_THAT(warningsOf(bring("Title\n\223Caf\351\224 for 5 \200\n\212koda\n")), Mentions("Windows-1252"));
    EXPECT_EQ(
        warningsOf(bring("Title,Description\nOne é," +
                         QByteArray("and the rest of this is in English, ").repeated(40).replace(',', ' '))),
        "");
    bring("Title\nLast \351");
    EXPECT_THAT(ada.titles(), ElementsAre("“Café” for 5 €", "Škoda", "One é", "Last é"));
}

TEST(Dates, areReadInEverySpelling)
{
    DateReader dates({"25/12/2025"});
    for (const char *text :
         {"2025-03-04T14:25:00Z", "2025-03-04 15:25+01:00", "04/03/2025 14:25", "4.3.25 14:25:00",
          "04/Mar/25 2:25 pm", "March 4th, 2025 2:25 PM", "Tue Mar 04 2025 06:25:00 GMT-0800 (PST)",
          "２０２５/０３/０４ １４：２５", "45720.60069444", "1741098300"})
        EXPECT_EQ(isoTime(dates.read(text)), "2025-03-04T14:25:00.000Z") << text;
    EXPECT_THAT(dates.warnings(), IsEmpty());
    EXPECT_EQ(dates.read("soon"), 0);
    EXPECT_THAT(dates.warnings(), ElementsAre(Mentions("soon")));
}

TEST_F(Importing, aBadFileSaysWhyAndBringsNothing)
{
    const std::vector<std::pair<QByteArray, const char *>> files{
        {"", "empty"},
        {"PK\3\4", "Save it as CSV"},
        {"a,b\n1,2\n", "No column"},
        {"Title\nFine\n\"Cut", "line 3"},
        {"Title,Status\nFine,open\nOne, two,open\n", "Row 3"},
        {"{\"title\":\"Fine\"}\n{\"title\":", "Line 2"},
        {"```json\n[{\"title\":\"Fine\"}]\n```", "code fence"},
        {"[{\"name\":1}]", "title"}};
    for (const auto &[bytes, cause] : files) {
        const Reply reply = attempt(bytes);
        ASSERT_FALSE(reply) << cause;
        EXPECT_THAT(reply.error().text(), Mentions(cause));
    }
    EXPECT_THAT(ada.titles(), IsEmpty());
}

TEST_F(Importing, anExportStaysTextInASpreadsheetAndComesBackWhole)
{
    const QStringList titles{"=HYPERLINK(\"x\")", "+1", "@SUM(A1)", "007", "a|b <i>[x](y)"};
    for (const QString &title : titles)
        ada.file(title);
    const QString csv = ada("export")["text"].toString();
    for (const char *cell : {R"x("'=HYPERLINK(""x"")")x", "\"'+1\"", "\"'@SUM", "\"'007\""})
        EXPECT_THAT(csv, Mentions(cell));
    EXPECT_THAT(ada("export", {{"format", "markdown"}})["text"].toString(),
                Mentions(R"(a\|b \<i\>\[x\](y))"));
    EXPECT_EQ(QJsonDocument::fromJson(ada.cli({"export", "log", "--format", "json"}).output).array().size(),
              ada("log").toArray().size());

    ada("export", {{"out", world.path("all.csv")}});
    EXPECT_EQ(ada("import", {{"file", world.path("all.csv")}})["created"], 0);
    World other;
    const User fresh = other.found();
    fresh("import", {{"file", world.path("all.csv")}});
    EXPECT_EQ(fresh.titles(), titles);
}

TEST_F(Importing, aTableOfImportedIssuesKeepsTheirAuthorsDatesAndTags)
{
    bring("Key,Title,Reporter,Priority,Closed\nA-1,Old,Kim,2,2021-03-04 10:00\n");
    bring(R"({"id":"b-1","title":"Ends in a line break","description":"Text\n"})");
    const QJsonObject file{{"file", world.path("all.csv")}};
    ada("export", {{"out", file["file"]}});
    EXPECT_THAT(ada("import", file)["differences"].toArray(), IsEmpty());
    World other;
    const User fresh = other.found();
    fresh("import", file);
    for (const char *key : {"imported", "tags", "priority", "description"})
        EXPECT_EQ(fresh.show(refOf("Old"))[key], issue("Old")[key]) << key;
}

TEST_F(Importing, aTableSaysWhatItLeavesOutAndKeepsTheRest)
{
    ada("board new", {{"title", "Ops"}});
    const QString ref =
        ada("issue new",
            {{"title", "a|b \\ *c*"}, {"tag", QJsonArray{"x,y", "z"}}, {"lane", "Ops/Done"}})["ref"]
            .toString();
    ada.comment(ref, "Said");
    for (const char *name : {"all.csv", "all.md"}) {
        EXPECT_THAT(ada("export", {{"out", world.path(name)}})["warning"].toString(),
                    Mentions("comments (1)"));
        World other;
        const User fresh = other.found();
        fresh("import", {{"file", world.path(name)}});
        EXPECT_THAT(fresh.titles(), ElementsAre("a|b \\ *c*"));
        const QJsonValue same = fresh.show(ref);
        EXPECT_THAT(words(same["tags"]) << same["board"].toString() << same["lane"].toString(),
                    ElementsAre("x,y", "z", "Ops", "Done"));
    }
}

} // namespace

} // namespace dd::testing
