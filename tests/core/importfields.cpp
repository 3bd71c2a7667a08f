// What each column and field of a file becomes.

#include "core/importing.h"
#include "interchange/dates.h"
#include "interchange/jiramarkup.h"

#include <QJsonDocument>

namespace dd::testing {

namespace {

TEST_F(Importing, everyFilledFieldIsKeptOrNamed)
{
    QByteArray headings = "Summary,Issue key", row = "Wide,W-1";
    QJsonObject record{{"id", "j-1"},
                       {"title", "Deep"},
                       {"labels", QJsonArray{QJsonObject{{"name", "x"}, {"color", "red"}}}},
                       {"metadata", QJsonObject{{"team", "ops"}}},
                       {"content_hash", "abc"}};
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        headings += QByteArray(",Custom field (Extra ") + letter + "),Project " + letter;
        row += QByteArray(",value-") + letter + ",gone";
        record[QStringLiteral("extra_") + letter] = QStringLiteral("value-") + letter;
    }
    const QString unused = warningsOf(bring(headings + '\n' + row));
    EXPECT_THAT(warningsOf(bring(QJsonDocument(record).toJson())), Mentions("content_hash, labels.color."));
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        const QString line = QStringLiteral("- **Extra %1:** value-%1").arg(letter);
        EXPECT_THAT(textOn("Wide"), Mentions(line));
        EXPECT_THAT(textOn("Deep"), Mentions(line));
        EXPECT_THAT(unused, Mentions(QStringLiteral("Project ") + letter));
    }
    EXPECT_THAT(textOn("Deep"), Mentions(R"({"team":"ops"})"));
}

TEST_F(Importing, aValueThatDoesNotFitItsFieldStaysAsText)
{
    EXPECT_THAT(warningsOf(bring("Title,Due,Estimate,Created,Priority\nOdd,next spring,XL,once,Whenever\n")),
                Mentions("kept as text: 2"));
    for (const char *line : {"**Due:** next spring", "**Estimate:** XL", "**Created:** once"})
        EXPECT_THAT(textOn("Odd"), Mentions(line));
    EXPECT_THAT(words(issue("Odd")["tags"]), ElementsAre("Whenever"));
    EXPECT_TRUE(issue("Odd")["priority"].isNull());
}

TEST_F(Importing, priorityDueDateEstimateAndCriteriaBecomeOurs)
{
    bring("Summary,Issue key,Priority,Due date,Original estimate,Custom field (Story Points),Custom field "
          "(Acceptance Criteria)\n"
          "Points,J-1,Highest,01/Feb/27 12:00 AM,7200,５.０,\"Given a cart:\n* Adds up\n* Rounds\"\n"
          "Hours,J-2,Minor,,5400,,One line\n");
    bring(
        R"({"id":"b-1","title":"Minutes","priority":1,"due_at":"2027-03-01T23:59:00-08:00","estimated_minutes":90})");
    bring("ID,Team,Title,Project,Canceled,Due Date\nL-1,Eng,Midnight,Launch,,2026-10-18T23:00:00.000Z\n");
    const auto fields = [this](const char *title) {
        const QJsonValue row = issue(title);
        return QStringList{row["priority"].toString(), row["due"].toString(),
                           row["estimate"].toVariant().toString()}
            .join(u' ');
    };
    EXPECT_EQ(fields("Points"), "urgent 2027-02-01 5");
    EXPECT_THAT(words(issue("Points")["tags"]), ElementsAre("Highest"));
    EXPECT_THAT(words(issue("Points")["criteria"]), ElementsAre("Adds up", "Rounds"));
    // Hours and points are not mixed.
    EXPECT_EQ(fields("Hours"), "low  ");
    EXPECT_THAT(textOn("Hours"), Mentions("**Original estimate:** 1.5 h"));
    EXPECT_THAT(words(issue("Hours")["criteria"]), ElementsAre("One line"));
    EXPECT_EQ(fields("Minutes"), "high 2027-03-01 1.5");
    EXPECT_EQ(fields("Midnight"), " 2026-10-19 ");
    EXPECT_EQ(issue("Midnight")["goal"], "Launch");
}

TEST_F(Importing, datesAndCategoriesDecideWhatIsFinished)
{
    bring("Summary,Issue key,Status,Status Category,Resolution,Resolved\n"
          "By category,J-1,Live,Done,,\n"
          "By date,J-2,In the shop,,,05/Mar/26 9:00 AM\n"
          "By resolution,J-3,Dropped,,Won't Do,\n"
          "Reopened,J-4,Again,To Do,Done,05/Mar/26 9:00 AM\n"
          "Unresolved,J-5,Odd,,Unresolved,\n"
          "Not quite,J-6,Released,In Progress,,\n"
          "In French,J-7,Terminé(e),,,\n");
    bring("ID,Team,Title,Status,Completed,Canceled,Archived\nL-1,E,Deployed,Deployed,2026-03-06,,\nL-2,E,"
          "Archived,Todo,,,2026-03-06\n");
    bring("Title,Done\nTicked,x\nUnticked,FALSE\n");
    EXPECT_THAT(column(ada("issue list"), "title"),
                UnorderedElementsAre("Reopened", "Unresolved", "Not quite", "Unticked"));
    EXPECT_EQ(issue("Not quite")["lane"], "In progress");
    EXPECT_THAT(textOn("By resolution"), Mentions("- **Status:** Dropped\n- **Resolution:** Won't Do"));
}

TEST_F(Importing, aShareOrAWordForNoResolutionFinishesNothing)
{
    bring("Task #,Task,% Done\n1,Begun,1\n");
    EXPECT_EQ(issue("Begun")["oldKey"], "1");
    EXPECT_THAT(textOn("Begun"), Mentions("% Done:** 1"));
    bring("ID,Title,Status,Closed,Resolution\nR-1,Fixed,Awaiting release,,Fixed\nR-2,Twice,New - "
          "duplicate,2024-01-02,\n");
    bring("Zusammenfassung;Vorgangsschlüssel;Status;Lösung\nKnown word;D-1;Abnahme;Nicht erledigt\n");
    bring("Summary,Issue key,Status,Resolution,Resolved\nUnknown word,S-1,Odd,Olöst,\n"
          "Dated,S-2,Odd,Löst,05/Mar/26 9:00 AM\n");
    EXPECT_THAT(column(ada("issue list"), "title"),
                UnorderedElementsAre("Begun", "Known word", "Unknown word"));
}

TEST_F(Importing, aStatusIsKnownWithWordsAddedToIt)
{
    QByteArray file = "Title,Status\n";
    const std::map<QByteArray, const char *> lanes{{"Closed - Duplicate", "Closed"},
                                                   {"Done (untested)", "Todo"},
                                                   {"Open/Blocked", "Backlog"},
                                                   {"Merged (awaiting QA)", "Backlog"},
                                                   {"Closed - Reopened", "Todo"},
                                                   {"Deployed", "Closed"},
                                                   {"Product Backlog", "Backlog"},
                                                   {"Needs triage", "Backlog"},
                                                   {"Waiting for customer", "Backlog"},
                                                   {"On hold: legal", "Backlog"},
                                                   {"Sprint Backlog", "Todo"},
                                                   {"Not done", "Todo"},
                                                   {"Triaged", "Todo"},
                                                   {"Ready for release", "Todo"}};
    for (const auto &[status, lane] : lanes)
        file += status + ',' + status + '\n';
    bring(file);
    for (const auto &[status, lane] : lanes)
        EXPECT_EQ(issue(status.data())["lane"], lane) << status.data();
}

TEST_F(Importing, whatIsPutOffGoesToABacklogAndNoAgentGetsIt)
{
    ada("lane new", {{"title", "Backlog"}});
    bring(R"({"id":"b-1","title":"Ready","status":"open","defer_until":"2020-01-01T00:00:00Z"}
             {"id":"b-2","title":"Deferred","status":"deferred"}
             {"id":"b-3","title":"Hidden","status":"open","defer_until":"2099-01-01T00:00:00Z"}
             {"id":"b-4","title":"By hand","status":"blocked"}
             {"id":"b-5","title":"Template","status":"open","is_template":true}
             {"id":"b-6","title":"Gate","status":"open","issue_type":"gate"}
             {"id":"b-7","title":"Own status","status":"awaiting_legal"}
             {"id":"b-8","title":"Done","status":"closed"}
             {"id":"b-9","title":"If that fails","dependencies":[{"depends_on_id":"b-8","type":"conditional-blocks"}]})",
          {{"adopt", true}});
    bring("Title,Status\nOn hold,On Hold\nIdea,Backlog\n", {{"adopt", true}});
    EXPECT_THAT(readyFor(ada), ElementsAre("Ready"));
    EXPECT_THAT(readyFor(gk), ElementsAre("Ready"));
    // The lane that has that name holds nothing back.
    EXPECT_EQ(issue("Idea")["lane"], "Postponed");
    EXPECT_THAT(textOn("Hidden"), Mentions("2099-01-01"));
    EXPECT_EQ(ada.show(ada.file("New"))["lane"], "Todo");
}

TEST_F(Importing, eachKindOfLinkKeepsItsDirection)
{
    const auto bead = [](const QByteArray &name, const QByteArray &type) {
        return R"({"id":"b-)" + name + R"(","title":")" + name +
               R"(","dependencies":[{"depends_on_id":"b-0","type":")" + type + "\"}]}\n";
    };
    EXPECT_THAT(
        warningsOf(bring(R"({"id":"b-0","title":"O"})" + bead("a", "blocks") + bead("b", "waits-for") +
                         bead("c", "parent-child") + bead("d", "supersedes") + bead("e", "duplicates") +
                         bead("f", "discovered-from") + bead("g", "caused-by") + bead("h", "haunts"))),
        Mentions("a line of the description: haunts."));
    bring("Summary,Issue key,Issue id,Inward issue link (Blocks),Outward issue link (Duplicate),Inward issue "
          "link (Duplicate),"
          "Outward issue link (Relates),Inward issue link (Relates),Custom field (Epic Link),Parent\n"
          "J,J-1,1,,,J-3,J-4,,,\nK,J-2,2,J-1,,,,,,\nL,J-3,3,,J-1,,,,,\nM,J-4,4,,,,,J-1,J-2,\nN,J-5,5,,,,,,,"
          "3\n");
    bring("ID,Team,Title,Canceled,Related to,Blocked by,Duplicate of\nL-1,E,P,,L-2,\"L-2, "
          "L-3\",\nL-2,E,Q,,L-1,,L-3\nL-3,E,R,,,,\n");
    const QJsonValue gitHub = bring(R"([
        {"number":1,"url":"https://example.org/o/r/issues/1","title":"X","subIssues":{"nodes":[{"number":2,"url":"https://example.org/o/r/issues/2"}],"totalCount":1}},
        {"number":2,"url":"https://example.org/o/r/issues/2","title":"Y","parent":{"number":1,"url":"https://example.org/o/r/issues/1"}},
        {"number":3,"url":"https://example.org/o/r/issues/3","title":"Z","issueType":{"name":"Bug"},"blockedBy":{"nodes":[
            {"number":2,"url":"https://example.org/o/r/issues/2"},{"number":1,"url":"https://example.org/o/other/issues/1"}],"totalCount":2}}])");
    EXPECT_THAT(warningsOf(gitHub), Mentions("o/other/issues/1"));
    EXPECT_THAT(links(), UnorderedElementsAre("O blocks a", "O blocks b", "O parent-of c", "O supersedes d",
                                              "e duplicates O", "f discovered-from O", "g relates O",
                                              "h relates O", "J blocks K", "L duplicates J", "J relates M",
                                              "K parent-of M", "L parent-of N", "P relates Q", "Q blocks P",
                                              "R blocks P", "Q duplicates R", "X parent-of Y", "Y blocks Z"));
    EXPECT_THAT(words(issue("Z")["tags"]), ElementsAre("Bug"));
}

TEST_F(Importing, linksAreReadFromOutlinesPhrasesAndAddresses)
{
    EXPECT_EQ(warningsOf(bring("ID,Title 1,Title 2,Title 3\n1,A,,\n2,,B,\n3,,,C\n4,,D,\n5,E,,\n")), "");
    bring("#,Subject,Related issues\n11,F,Precedes #13\n12,G,\"Blocked by #11, Has duplicate #13\"\n13,H,\n");
    bring("Title 1,Title 2\nM,\n,N\nM,\n,O\n");
    EXPECT_NE(issue("N")["backlinks"][0]["id"], issue("O")["backlinks"][0]["id"]);
    bring("Key #,Title,Blocked by #\n31,P,\n32,Q,31\n");
    bring("Name,Parent item\nI,\nJ,I (https://example.org/I-abc)\n");
    bring(R"([{"number":21,"title":"K","html_url":"https://github.com/o/r/issues/21"},
              {"number":22,"title":"L","html_url":"https://github.com/o/r/issues/22",
               "parent_issue_url":"https://api.github.com/repos/o/r/issues/21"}])");
    EXPECT_THAT(links(),
                UnorderedElementsAre("A parent-of B", "B parent-of C", "A parent-of D", "F blocks G",
                                     "F blocks H", "H duplicates G", "M parent-of N", "M parent-of O",
                                     "P blocks Q", "I parent-of J", "K parent-of L"));
}

TEST_F(Importing, memoriesBecomeNotesAndPullRequestsStayOut)
{
    EXPECT_EQ(
        bring(
            R"({"_schema":"beads-jsonl/1"} {"_type":"memory","key":"deploy-day","value":"Never on a Friday."})",
            {{"adopt", true}})["notes"],
        1);
    EXPECT_THAT(compactJson(gk("recall", {{"query", "Friday"}, {"notes", true}})), Mentions("deploy-day"));
    EXPECT_THAT(readyFor(gk), IsEmpty());
    // As an older gh prints pages.
    const QString warnings = warningsOf(bring(
        R"([{"number":3,"title":"Issue","comments":4}][{"number":4,"title":"Patch","pull_request":{"url":"u"}}])"));
    EXPECT_THAT(warnings, Mentions("pull requests: 1"));
    EXPECT_THAT(warnings, Mentions("does not hold: 4"));
    EXPECT_THAT(ada.titles(), UnorderedElementsAre("deploy-day", "Issue"));
}

TEST_F(Importing, peopleHaveTheirNamesAndOldKeysAreFound)
{
    bring("Summary,Issue key,Assignee,Assignee Id,Watchers,Watchers,Watchers Id,Watchers Id,Comment\n"
          "Footer,WEB-1,\"Lee, Kim\",k1,,,,,\"04/Mar/26 2:10 PM;w2;[~accountid:k1] look\"\n"
          "Header,WEB-10,,,Ola Berg,Bo Ek,w1,w2,\n",
          {{"adopt", true}});
    EXPECT_EQ(issue("Footer")["comments"][0]["author"], "Bo Ek");
    EXPECT_EQ(issue("Footer")["comments"][0]["body"], "@Lee, Kim look");
    EXPECT_THAT(column(ada("issue list", {{"query", "web-1"}}), "oldKey"), ElementsAre("WEB-1"));
    bring("Title,Assignee\nOne,\"Doe, Kim\"\nTwo,\"Doe, Kim; van Berg, Ola\"\nLogins,\"kim, "
          "ola\"\nKnown,\"Bo, Al\"\nAlone,Bo\n");
    for (const auto &[title, names] : {std::pair{"Footer", "Lee, Kim"},
                                       {"One", "Doe, Kim"},
                                       {"Two", "Doe, Kim/van Berg, Ola"},
                                       {"Logins", "kim/ola"},
                                       {"Known", "Bo/Al"}})
        EXPECT_EQ(words(issue(title)["assignees"]).join(u'/'), names);
}

TEST_F(Importing, jirasTranslatedHeadingsAndDatesAreKnown)
{
    const std::vector<std::pair<QString, QString>> files{
        {"Zusammenfassung,Vorgangsschlüssel,Status,Zugewiesene Person,Erstellt",
         "Fertig,Kim,03/Mär/26 9:00 nachm."},
        {"Résumé,Clé de ticket,État,Personne assignée,Création", "Terminé(e),Kim,03/mars/26 9:00 PM"},
        {"Resumen,Clave de incidencia,Estado,Persona asignada,Creada", "Finalizada,Kim,03/mar/26 9:00 p. m."},
        {"Resumo,Chave da item,Status,Responsável,Criado", "Concluído,Kim,03/mar/26 9:00 PM"},
        {"Riepilogo,Chiave di ticket,Stato,Assegnatario,Creati", "Completata,Kim,03/mar/26 21:00"},
        {"Podsumowanie,Klucz zgłoszenia,Status,Osoba przypisana,Utworzono", "Gotowe,Kim,03/mar/26 9:00 PM"},
        {"Тема,Ключ проблемы,Статус,Исполнитель,Создано", "Готово,Kim,03.03.2026 21:00 "},
        {"要約,課題キー,ステータス,担当者,作成日", "完了,Kim,2026/03/03 午後9:00"},
        {"概要,问题关键字,状态,经办人,创建日期", "完成,Kim,03/三月/26 9:00 下午"},
        {"요약,이슈 키,상태,담당자,만듦", "완료,Kim,03/3월/26 9:00 오후"}};
    for (char name = 'A'; const auto &[headings, rest] : files) {
        const QString file = headings + "\n%1,%1-1," + rest;
        EXPECT_EQ(bring(file.arg(name).toUtf8())["tracker"], "Jira") << file.toStdString();
        const QJsonValue row = issue(QByteArray(1, name).constData());
        EXPECT_EQ(QStringList({row["oldKey"].toString(), row["lane"].toString(),
                               row["assignees"][0].toString(), row["created"].toString()})
                      .join(u' '),
                  QChar(name++) + QStringLiteral("-1 Closed Kim 2026-03-03T21:00:00.000Z"));
    }
    DateReader dates({});
    for (const auto &[text, day] : {std::pair{"19/févr./26", "2026-02-19"},
                                    {"05/juil./25", "2025-07-05"},
                                    {"05/juin/25", "2025-06-05"},
                                    {"04/ago/26", "2026-08-04"},
                                    {"12/paź/21", "2021-10-12"},
                                    {"20/окт/26", "2026-10-20"},
                                    {"5/Mrz/2026", "2026-03-05"},
                                    {"01/十一月/26", "2026-11-01"},
                                    {"26/dez/26", "2026-12-26"},
                                    {"3 de enero de 2026", "2026-01-03"},
                                    {"2026年3月4日", "2026-03-04"}})
        EXPECT_EQ(dates.readDay(text).toString(Qt::ISODate), day) << text;
}

TEST(JiraMarkup, becomesMarkdown)
{
    for (const auto &[markup, markdown] :
         {std::pair{"h2. Steps\n# One\n## Inner\n* *Bold* and {{a*b*c}}",
                    "## Steps\n1. One\n    1. Inner\n- **Bold** and `a*b*c`"},
          {"See [the page|https://example.org/a_b] or [https://example.org|https://example.org|smart-link]",
           "See [the page](https://example.org/a_b) or https://example.org"},
          {"{code:java}\n# not a list *x*\n{code}\nafter", "```java\n# not a list *x*\n```\nafter"},
          {"||A||B||\n|1|2|", "|A|B|\n|---|---|\n|1|2|"},
          {"{quote}Said{quote}\n{color:red}Red{color} !shot.png|width=3! -gone-",
           "> Said\n\nRed `shot.png` ~~gone~~"},
          {"2 * 3 * 4, a-b-c, **as is** and [x](y)! Really!",
           "2 * 3 * 4, a-b-c, **as is** and [x](y)! Really!"}})
        EXPECT_EQ(markdownOfJiraMarkup(markup, {}), markdown);
}

TEST_F(Importing, theUserSaysWhichColumnIsWhichAndWhatIsFinished)
{
    const QByteArray two = "Name,Task\nKim Lee,Renew\n";
    EXPECT_THAT(warningsOf(bring(two, {{"preview", true}})),
                Mentions("from the column “Task”, though “Name”"));
    EXPECT_THAT(column(bring(two, {{"preview", true}})["columns"], "field"), ElementsAre("line", "title"));
    const QJsonValue chosen = bring(two, {{"column", QJsonArray{"title=task", "assignee=Name"}}});
    EXPECT_EQ(warningsOf(chosen), "");
    EXPECT_THAT(words(issue("Renew")["assignees"]), ElementsAre("Kim Lee"));

    const QByteArray none = "Bugs of May\nID;Steps;Phase\nQ-1;Add two;Live\nQ-2;Pay;Ideas\nQ-3;Ship;Done\n";
    EXPECT_THAT(attempt(none).error().text(),
                Mentions("--column title=HEADING. The file has: ID, Steps, Phase."));
    for (const auto &[column, cause] : {std::pair{"title=Step", "no column “Step”"},
                                        {"headline=Steps", "one of: title, key"},
                                        {"finished=Gone", "status=HEADING"}})
        EXPECT_THAT(attempt(none, {{"column", column}}).error().text(), Mentions(cause));
    const QJsonArray all{"title=Steps", "status=Phase", "finished=Live", "postponed=ideas", "open=Done"};
    EXPECT_THAT(column(bring(none, {{"column", all}, {"preview", true}})["statuses"], "name"),
                ElementsAre("Done", "Ideas", "Live"));
    bring(none, {{"column", all}});
    EXPECT_EQ(QStringList({issue("Add two")["lane"].toString(), issue("Pay")["lane"].toString(),
                           issue("Ship")["lane"].toString()})
                  .join(u' '),
              "Closed Backlog Todo");
}

TEST_F(Importing, historyKeepsItsOwnDates)
{
    const QString yesterday = isoTime(Clock::system().now() - DayMs);
    bring("Title,Status,Created,Updated,Resolved\nOld,Done,2021-01-10,,2021-01-22\nUndated,Done,,,\nWaiting,"
          "Open,2021-01-10,2021-06-01,\n"
          "Underway,In Progress,2021-01-10,2021-06-01,\nRecent,Done,2021-01-10,," +
              yesterday.toUtf8() + '\n',
          {{"adopt", true}});
    const QString report = ada("status-report")["text"].toString();
    EXPECT_THAT(report, Mentions("Shipped: 1. With agents: 0. At risk: 0. New and still open: 0."));
    EXPECT_THAT(report, Mentions("- Recent"));
    EXPECT_EQ(ada("metrics")["total"]["throughput"]["value"], 1);
    EXPECT_EQ(ada("metrics")["days"][0]["underway"]["value"], 1);
    EXPECT_THAT(column(ada("issue list", {{"cards", true}}), "moved"),
                ElementsAre("2021-01-10T00:00:00.000Z", "2021-06-01T00:00:00.000Z"));
}

#ifdef Q_OS_UNIX
TEST_F(Importing, typedTimesAreLocalAndADateIsThatDateEverywhere)
{
    const auto printed = [this](const char *zone, const QStringList &arguments) {
        Command command = ada.command(arguments);
        command.environment.insert("TZ", zone);
        return QString(must(runCommand(command)).output);
    };
    writeFile(world.path("dates.csv"),
              "Title,Created,Due\nDay,2021-01-10,2027-02-01\nMoment,2021-01-10 09:00,\n");
    printed("JST-9", {"import", world.path("dates.csv")});
    EXPECT_EQ(issue("Moment")["created"], "2021-01-10T00:00:00.001Z");
    EXPECT_THAT(printed("JST-9", {"issue", "show", refOf("Moment")}), Mentions("2021-01-10 09:00"));
    for (const char *zone : {"HST10", "LINT-14"}) {
        const QString page = printed(zone, {"issue", "show", refOf("Day")});
        EXPECT_THAT(page, Mentions("2021-01-10 by"));
        EXPECT_THAT(page, Mentions("2027-02-01"));
    }
    const QString ref = ada.file("Order");
    const QString soon = QDateTime::currentDateTimeUtc().addDays(2).toString("yyyy-MM-dd 08:00");
    EXPECT_THAT(printed("JST-9", {"plan", "run", ref, "--until", soon}), Mentions(soon));
}
#endif

} // namespace

} // namespace dd::testing
