// Importing from one tracker again and again.

#include "core/importing.h"

namespace dd::testing {

namespace {

const QJsonObject Update{{"update", true}};

QByteArray gitHubIssue(const QByteArray &repository, int number, const QByteArray &fields)
{
    return R"({"number":)" + QByteArray::number(number) + R"(,"url":"https://example.org/o/)" + repository +
           "/issues/" + QByteArray::number(number) + "\"," + fields + "}\n";
}

TEST_F(Importing, changesAreReportedUntilAnUpdateBringsThemAndNothingIsCleared)
{
    const QByteArray head = "Key,Title,Description,Status,Labels,Assignee,Priority,Blocked by,Comment\n";
    bring(head + "A-1,First,Was,Open,old,Kim,Low,,\nA-2,Second,,Done,,,,,\nA-3,Third,,Backlog,,,,A-2,\n",
          {{"adopt", true}});
    const QByteArray later =
        head + "A-1,First of all,Is,Done,new,Ola,High,,Mended\nA-2,Second,,Open,,,,A-1,\nA-3,Third,,In "
               "Progress,,,,,\n";
    const QByteArray before = compactJson(gk("issue list", {{"all", true}, {"full", true}}));

    const QJsonValue reported = bring(later);
    EXPECT_THAT(warningsOf(reported), Mentions("--update brings: A-1 (title, description, tags, assignees, "
                                               "priority, comments, status), A-2 (status, links)"));
    EXPECT_EQ(reported["skipped"], 3);
    EXPECT_EQ(issue("First")["description"], "Was");

    EXPECT_EQ(bring(later, Update)["updated"], 3);
    const QJsonValue first = issue("First of all");
    EXPECT_EQ(QStringList(
                  {first["description"].toString(), first["lane"].toString(), first["priority"].toString()}) +
                  words(first["tags"]) + words(first["assignees"]) + column(first["comments"], "body"),
              QStringList({"Is", "Closed", "high", "new", "High", "Ola", "Mended"}));
    EXPECT_EQ(issue("Second")["lane"], "Todo");
    EXPECT_EQ(issue("Third")["lane"], "In progress");
    EXPECT_THAT(links(), ElementsAre("First of all blocks Second"));
    EXPECT_EQ(compactJson(gk("issue list", {{"all", true}, {"full", true}})), before);
    EXPECT_THAT(column(ada("relay list"), "kind"), ElementsAre("import"));
    EXPECT_EQ(ada("status")["needsPerson"], 1);

    const qsizetype lines = ada("log").toArray().size();
    EXPECT_THAT(bring(later, Update)["differences"].toArray(), IsEmpty());
    EXPECT_EQ(ada("log").toArray().size(), lines);
    ada.approveAll();
    EXPECT_THAT(readyFor(gk), UnorderedElementsAre("Second", "Third"));
    EXPECT_THAT(ada("relay list").toArray(), IsEmpty());
}

TEST_F(Importing, anUpdateLeavesWhatPeopleHaveChangedHere)
{
    const QByteArray head = "Key,Title,Description,Status,Labels,Priority,Blocks,Comment\n";
    bring(head + "A-1,First,Was,Open,\"a,b\",Low,A-2,Hello\nA-2,Second,,Done,,,,\nA-3,Third,,Open,,,,\nA-4,"
                 "Fourth,,Open,,,,\n",
          {{"adopt", true}});
    const QString first = refOf("First");
    ada("issue edit", {{"ref", first}, {"title", "Ours"}, {"priority", "urgent"}});
    ada("issue tag", {{"remove", true}, {"ref", first}, {"tag", "a"}});
    ada("issue tag", {{"ref", first}, {"tag", "mine"}});
    ada("tag delete", {{"tag", "b"}});
    ada("issue link", {{"remove", true}, {"ref", first}, {"kind", "blocks"}, {"target", refOf("Second")}});
    ada("issue move", {{"ref", first}, {"lane", "In progress"}});
    ada("issue reopen", {{"ref", refOf("Second")}});
    ada("issue move", {{"ref", refOf("Third")}, {"lane", "In progress"}});
    ada("issue close", {{"ref", refOf("Fourth")}});

    const QJsonValue reply = bring(head + "A-1,First and "
                                          "foremost,Is,Backlog,\"a,b,c\",High,A-2,Hello\nA-2,Second,,Done,,,,"
                                          "\nA-3,Third,,Done,,,,\nA-4,Fourth,,Open,,,,\n",
                                   Update);
    EXPECT_THAT(warningsOf(reply), Mentions("stay as they are here: A-1 (title, priority, status)."));
    const QJsonValue ours = ada.show(first);
    EXPECT_EQ(QStringList({ours["title"].toString(), ours["description"].toString(), ours["lane"].toString(),
                           ours["priority"].toString()}) +
                  words(ours["tags"]) + column(ours["comments"], "body"),
              QStringList({"Ours", "Is", "In progress", "urgent", "mine", "c", "High", "Hello"}));
    EXPECT_THAT(links(), IsEmpty());
    EXPECT_THAT(column(ada("issue list"), "title"), UnorderedElementsAre("Ours", "Second"));
}

TEST_F(Importing, aFileWithFewerFieldsTakesNothingAway)
{
    const QByteArray comment = R"({"author":{"login":"kim"},"createdAt":"2026-03-05T09:00:00Z","body":)";
    bring(
        gitHubIssue("r", 1,
                    R"("title":"Cart","body":"Text","state":"OPEN","labels":[{"name":"bug"}],"comments":[)" +
                        comment + R"("Typo"}])"));
    bring(gitHubIssue("r", 1, R"("title":"Cart","state":"CLOSED","comments":[)" + comment + R"("Mended"}])"),
          Update);
    EXPECT_EQ(issue("Cart")["closed"], true);
    EXPECT_EQ(textOn("Cart"), "Text");
    EXPECT_THAT(words(issue("Cart")["tags"]), ElementsAre("bug"));
    EXPECT_THAT(ada.comments(refOf("Cart")), ElementsAre("Mended"));
    EXPECT_EQ(issue("Cart")["comments"][0]["author"], "kim");
    EXPECT_EQ(issue("Cart")["comments"][0]["time"], "2026-03-05T09:00:00.000Z");
    EXPECT_EQ(bring(gitHubIssue("r", 1, R"("title":"Cart","state":"CLOSED")"), Update)["updated"], 0);
}

TEST_F(Importing, aFileWithNoKeysLeavesKeysStatesAndAwaitedLinks)
{
    const QByteArray head = "Key,Title,Created,Status,Blocked by\n";
    bring(head + "A-1,First,2026-01-05 10:00,Backlog,\n");
    EXPECT_EQ(bring(head + "A-1,First,2026-01-05 10:00,Backlog,A-2\n", Update)["updated"], 1);
    EXPECT_EQ(bring("Title,Created,Labels\nFirst,2026-01-05 10:00,new\n", Update)["updated"], 1);
    EXPECT_EQ(issue("First")["oldKey"], "A-1");
    EXPECT_THAT(column(issue("First")["imported"]["awaitedLinks"], "source"), ElementsAre("A-2"));
    bring(head + "A-2,Second,,Open,\n");
    EXPECT_THAT(links(), ElementsAre("Second blocks First"));
    EXPECT_TRUE(issue("First")["imported"]["awaitedLinks"].isUndefined());
    ada("issue link",
        {{"remove", true}, {"ref", refOf("Second")}, {"kind", "blocks"}, {"target", refOf("First")}});
    EXPECT_TRUE(ada.show(refOf("First"))["imported"]["awaitedLinks"].isUndefined());
}

TEST_F(Importing, aRejectedUpdateCanComeAgain)
{
    bring("Key,Title,Status\nA-1,First,Open\n", {{"adopt", true}});
    const QByteArray later = "Key,Title,Status\nA-1,First,Backlog\n";
    ada("relay reject", {{"id", bring(later, Update)["relay"]}});
    EXPECT_EQ(issue("First")["lane"], "Todo");
    EXPECT_THAT(ada("relay list").toArray(), IsEmpty());
    EXPECT_EQ(bring(later, Update)["updated"], 1);
    EXPECT_EQ(issue("First")["lane"], "Backlog");
    EXPECT_EQ(bring(later, Update)["updated"], 0);
}

TEST_F(Importing, anUpdateNamesItsOwnReviewAndIsNoStrangersText)
{
    bring("Key,Title\nA-1,First\n", {{"adopt", true}});
    const QByteArray later = "Key,Title\nA-1,First of all\nA-2,Second\n";
    bring(later);
    const QJsonValue id = bring(later, Update)["relay"];
    EXPECT_EQ(issue("First of all")["awaitsAdoption"], true);
    ada("relay approve", {{"id", id}});
    EXPECT_THAT(gk.titles(), ElementsAre("First of all"));
}

TEST_F(Importing, aSheetThatCountsItsRowsKeepsThemWhenItIsRenumbered)
{
    const auto sheet = [](const QByteArray &titles) {
        QByteArray file = "#,Task,Notes\n";
        for (int number = 0; const QByteArray &title : titles.split(' '))
            file += QByteArray::number(++number) + ',' + title + ",Soon\n";
        return file;
    };
    const auto refs = [&] {
        return QStringList{refOf("Alpha"), refOf("Beta"), refOf("Gamma"), refOf("Delta")};
    };
    bring(sheet("Alpha Beta Gamma Delta"));
    const QStringList before = refs();
    for (const auto &[titles, created] : {std::pair{"Alpha Beta Gamma Put Delta", 1},
                                          {"Top Alpha Beta Gamma Put Delta", 1},
                                          {"Alpha Gamma Delta", 0}}) {
        EXPECT_EQ(bring(sheet(titles), Update)["created"], created) << titles;
        EXPECT_EQ(refs(), before) << titles;
    }
    EXPECT_EQ(issue("Delta")["oldKey"], "3");
    // Neither a later part nor another sheet takes an issue for having its title.
    EXPECT_EQ(bring("#,Task\n11,Alpha\n", Update, "part")["created"], 1);
    EXPECT_EQ(bring("#,Task\n1,Gamma\n2,Mow\n3,Paint\n", Update, "other")["created"], 3);
}

TEST_F(Importing, numbersThatStayAreNotTakenForShifted)
{
    const QByteArray head = "ID,Title,Description\n";
    bring(head + "101,Crash,On save\n102,Slow,\n", {}, "bugs");
    const QString crash = refOf("Crash");
    EXPECT_EQ(
        bring(head + "101,Crash on save,On save\n102,Slow,\n103,Crash,On load\n", Update, "bugs")["created"],
        1);
    EXPECT_EQ(refOf("Crash on save"), crash);

    bring(head + "1,Logo,\n2,Test,\n3,Deploy,\n", {}, "web");
    EXPECT_EQ(bring(head + "1,Buy,\n2,Port,\n3,Test,\n4,Deploy,\n", Update, "app")["created"], 4);

    bring(head + "21,Above,\n22,Stays,\n23,Below,\n", {}, "list");
    EXPECT_EQ(bring(head + "21,Reworded,\n22,Stays,\n23,Put in,\n24,Below,\n", Update, "list")["created"], 1);
}

TEST_F(Importing, linksJoinFilesThatComeInParts)
{
    const QByteArray head = "Summary,Issue key,Issue id,Created,Inward issue link (Blocks),Parent\n";
    EXPECT_THAT(warningsOf(bring(head + "Review,J-1,1,03/Mar/26 9:00 AM,J-2,\n", {}, "1.csv")),
                Mentions("imported: J-2."));
    bring(head + "Review,J-2,2,03/Mar/26 9:00 AM,,\nChild,J-3,3,03/Mar/26 9:00 AM,,1\n", {}, "2.csv");
    EXPECT_THAT(links(), UnorderedElementsAre("Review blocks Review", "Review parent-of Child"));
    // Either without the other would have issues ready that are not.
    EXPECT_EQ(ada("relay list").toArray().size(), 1);
    ada.approveAll();
    EXPECT_THAT(column(ada("ready"), "oldKey"), ElementsAre("J-2"));

    bring("Title,Created\nTidy up,2026-01-05\n", {}, "1.csv");
    EXPECT_EQ(bring("Title,Created\nTidy up,2026-02-05\n", {}, "2.csv")["created"], 1);
    EXPECT_EQ(bring("Title,Created\nTidy up,2026-02-05\nTidy up,2026-01-05\n", {}, "both.csv")["created"], 0);
}

TEST_F(Importing, anIssueIsKnownAgainAfterItsSourceIsRenamedOrMoved)
{
    const QByteArray when = R"("createdAt":"2026-03-02T09:00:07Z",)";
    const std::vector<std::pair<QByteArray, QByteArray>> moves{
        {gitHubIssue("old", 1, when + R"("title":"Renamed")"),
         gitHubIssue("new", 1, when + R"("title":"And reworded")")},
        {gitHubIssue("old", 2, R"("createdAt":"2026-03-03T09:00:07Z","id":"I_a","title":"Transferred")"),
         gitHubIssue("other", 9, R"("createdAt":"2026-03-03T09:00:07Z","id":"I_b","title":"Transferred")")},
        {gitHubIssue("old", 3, R"("id":"I_c","title":"Unchanged")"),
         gitHubIssue("new", 3, R"("id":"I_c","title":"Unchanged")")},
        {"Summary,Issue key,Issue id\nTo another project,WEB-1,10001",
         "Summary,Issue key,Issue id\nTo another project,OPS-7,10001"},
        {"ID,Title,UUID\nENG-1,To another team,u1", "ID,Title,UUID\nOPS-4,With another title,u1"},
        {R"({"id":"old-a1b","title":"New prefix"})", R"({"id":"new-a1b","title":"New prefix"})"},
        {"ID,Title\nS-1,Stays\nS-2,Paint", "ID,Title\nS-1,Stays\nS-2,Quite otherwise"}};
    for (const auto &[before, after] : moves) {
        bring(before, {}, "before");
        EXPECT_EQ(bring(after, Update, "after")["created"], 0) << after.toStdString();
    }
    for (const char *key : {"WEB-1", "OPS-7"})
        EXPECT_THAT(column(ada("issue list", {{"query", key}}), "oldKey"), ElementsAre("OPS-7"));
    EXPECT_EQ(issue("And reworded")["imported"]["url"], "https://example.org/o/new/issues/1");
    EXPECT_EQ(issue("Unchanged")["imported"]["url"], "https://example.org/o/new/issues/3");
}

TEST_F(Importing, rowsThatMerelyShareAnIdAreDifferentIssues)
{
    const QByteArrayList files{
        "ID,Title\nT-1,Paint the fence\nT-2,Mow the lawn\n",
        "ID,Title\nT-1,Renew the domain\nT-2,Rotate the logs\nT-2,Check the backups\n",
        "ID,Title,Created\nK-1,Kickoff,2026-01-20\n",
        "ID,Title,Created\nK-1,Kickoff,2026-06-20\n",
        gitHubIssue("one", 1, R"("title":"Set up","createdAt":"2026-01-01T10:00:01Z")"),
        gitHubIssue("two", 1, R"("title":"Set up","createdAt":"2026-01-01T10:00:02Z")"),
        "ID,Title\nL-1,Login\n",
        "ID,Title\nL-1,Rotate login secrets\n",
        "Title,Description\nUpdate docs,Of the server\n",
        "Title,Description\nUpdate docs,Of the client\n",
        R"({"id":"b-1","title":"One tracker's"})",
        R"({"id":"b-1","title":"Something else"})"};
    for (int round = 0; round < 2; ++round) {
        for (int number = 0; const QByteArray &file : files)
            EXPECT_EQ(bring(file, Update, QString::number(++number))["updated"], 0) << file.toStdString();
        EXPECT_EQ(ada.titles().size(), 15);
    }
    EXPECT_THAT(
        warningsOf(bring("ID,Title\nT-1,Third\nT-1,Third\n")),
        Mentions(
            "earlier row: 1.\nOther issues have these keys already, so these came in as new ones: T-1."));
}

TEST_F(Importing, whatPolicyHoldsBackIsNotImportedTwiceAndWhatWasRejectedCanComeAgain)
{
    ada("policy set", {{"unsigned", "hold"}});
    const QByteArray file = "Key,Title,Labels\nA-1,First,new\n";
    bring(file);
    EXPECT_THAT(ada.titles(), IsEmpty());
    EXPECT_EQ(bring(file)["created"], 0);
    ada.decide("relay reject", "First");
    EXPECT_EQ(bring(file, {{"adopt", true}})["adopted"], 1);
    EXPECT_THAT(readyFor(gk), ElementsAre("First"));
    EXPECT_THAT(column(ada("tag list"), "name"), ElementsAre("new"));
    EXPECT_THAT(ada.alarms(), IsEmpty());
}

} // namespace

} // namespace dd::testing
