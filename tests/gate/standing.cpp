// Invariant 6: strangers and other agents cannot undo a person's lines, or take a report out of the inbox.

#include "base/files.h"
#include "gate/crew.h"
#include "support/forger.h"

namespace dd::testing {

namespace {

using Standing = Gate;

QByteArray someTag()
{
    return compactJson(QJsonObject{{"id", freshId()}, {"name", "x"}});
}

TEST(Invariant, falseParentsUndoNoLineOfAPersons)
{
    forEachCrew([](Crew &crew) {
        const QString ref = crew.anyIssue(crew.ada);
        const QByteArray first = crew.ada("log")[0]["id"].toString().toUtf8();
        // It stays open, so that it takes each attack in a step, while the others read from the start.
        const auto watcher = crew.builder.session();
        for (int round = 0; round < 6; ++round) {
            crew.agentActs();
            crew.syncAll();
            const Pusher pusher = crew.world.pusher();
            // The stranger's line is last, and either its parent or its own id will turn up early in the
            // order.
            const QByteArray early = QByteArray(25, '0') + QByteArray::number(round);
            const QByteArray id = freshId().toUtf8();
            const bool isOrphan = crew.random.below(2) == 0;
            pusher.append("events/stranger.jsonl",
                          eventLine("create.tag", someTag(), isOrphan ? "Z" + early : edgeOf(crew.ada), id));
            pusher.push();
            const User &person = crew.anyPerson();
            person.sync();
            const QString meant = crew.word("person");
            person("issue edit", {{"ref", ref}, {"body", meant}});
            person.comment(ref, meant);
            crew.syncAll();
            must(invoke(*watcher, "issue list"));

            pusher.pull();
            pusher.append("events/stranger.jsonl", eventLine("create.tag", someTag(), first, early));
            pusher.append("events/stranger.jsonl",
                          eventLine("create.tag", someTag(), early, isOrphan ? "Z" + early : id));
            pusher.push();
            crew.syncAll();
            for (const QJsonValue &issue : {crew.tester.show(ref), crew.gk.show(ref),
                                            must(invoke(*watcher, "issue show", {{"ref", ref}}))}) {
                ASSERT_EQ(issue["description"], meant);
                ASSERT_THAT(column(issue["comments"], "body"), Contains(meant));
            }
        }
    });
}

/// A stranger, or the other agent, tries to get a report out of the inbox.
void attackReport(Crew &crew, const QString &issue, const QString &comment, const QString &words)
{
    const Pusher pusher = crew.world.pusher();
    const QByteArray edge = edgeOf(crew.ada);
    QByteArrayList holding = pusher.lines("events");
    holding.removeIf([&](const QByteArray &line) { return !line.contains(words.toUtf8()); });
    const QByteArray genuine = holding.first();
    const auto line = [&](const char *action, const QJsonObject &payload, const QByteArray &parent,
                          const QByteArray &id = {}) {
        return eventLine(action, compactJson(payload), parent, id);
    };
    const QByteArray first = crew.ada("log")[0]["id"].toString().toUtf8();
    const QByteArray reportsId = parseJsonObject(viewOf(genuine))["id"][0].toString().toUtf8();
    QByteArrayList lines;
    switch (crew.random.below(7)) {
    case 0: lines << line("delete.issue.comment", {{"id", comment}, {"issue", issue}}, edge); break;
    case 1:
        lines << line("edit.issue.comment", {{"id", comment}, {"issue", issue}, {"md", "Never mind"}}, edge);
        break;
    case 2:
        lines << line("add.issue.comment", {{"id", comment}, {"issue", issue}, {"md", "Never mind"}}, edge);
        break;
    case 3: lines << line("delete.node", {{"id", issue}}, edge); break;
    case 4: lines << line("create.tag", {{"id", freshId()}, {"name", "x"}}, first, reportsId); break;
    case 5: lines << genuine; break;
    default:
        for (int i = 0; i < 30; ++i) {
            const QByteArray future =
                toByteArray(IdSource(seededClock(i, 4'102'444'800'000)).fresh()).left(20) +
                freshId().right(6).toUtf8();
            pusher.append(QStringLiteral("events/s%1.jsonl").arg(i),
                          line("add.issue.comment", {{"id", freshId()}, {"issue", issue}, {"md", "@gk hi"}},
                               edge, future));
        }
    }
    pusher.append("events/stranger.jsonl", lines.join('\n'));
    if (crew.random.below(2) == 0)
        pusher.append("deaddrop/other.jsonl", Forger(crew.tester).seal(lines));
    pusher.push();
}

TEST(Invariant, onlyItsAuthorOrAPersonTakesAReportOutOfTheInbox)
{
    forEachCrew([](Crew &crew) {
        for (int round = 0; round < 14; ++round) {
            const User &filer = crew.random.below(2) == 0 ? crew.builder : crew.kim;
            const QString issue = filer("issue new", {{"title", "Work"}})["id"].toString();
            filer.sync();
            crew.builder.sync();
            const QString words = crew.word("agent");
            const QString comment =
                crew.builder("report", {{"ref", issue}, {"text", words}})["id"].toString();
            for (const User *user : {&crew.builder, &crew.tester, &crew.ada})
                user->sync();
            attackReport(crew, issue, comment, words);
            crew.kim.comment(crew.kim.file("Other work"), crew.word("person"));
            crew.kim.sync();
            crew.ada.sync();
            ASSERT_THAT(column(crew.ada("relay list", {{"urgent", true}, {"limit", 4}}), "text").join(u' '),
                        Mentions(words));
            crew.ada.decide("relay reject", words);
        }
    });
}

TEST_F(Standing, anAuthorStillTakesBackItsOwnReport)
{
    const QJsonValue comment = agent("report", {{"ref", task()}, {"text", "Too early"}})["id"];
    agent("comment delete", {{"id", comment}});
    deliver();
    EXPECT_THAT(ada("relay list").toArray(), IsEmpty());
}

TEST(Invariant, anOwnerCanKeepUnsignedLinesOffTheBoardUntilTheyAreApproved)
{
    forEachCrew([](Crew &crew) {
        crew.ada("policy set", {{"unsigned", "hold"}});
        crew.ada("policy set", {{"passes", 0}});
        crew.syncAll();
        const auto watcher = crew.builder.session();
        QSet<QString> approved;
        for (int round = 0; round < 8; ++round) {
            crew.pushUnsigned(
                {{"add.issue",
                  {{"id", freshId()},
                   {"name", crew.word("stranger")},
                   {"rank", QString(24, u'1')},
                   {"parent", crew.ada.show(crew.anyIssue(crew.gk))["laneId"]}}},
                 {"edit.description", {{"id", crew.anyIssue(crew.ada)}, {"md", crew.word("stranger")}}}});
            crew.agentActs();
            crew.personWrites();
            approved += wordsIn(crew.personDecides(crew.anyPerson())["text"].toString(), "stranger");
            crew.syncAll();
            ASSERT_THAT(wordsIn(Crew::readings(crew.tester), "stranger") - approved, IsEmpty());
            ASSERT_EQ(column(must(invoke(*watcher, "issue list", {{"all", true}})), "title"),
                      crew.tester.titles());
        }
        crew.ada.approveAll();
        const QSet<QString> onTheBoard = wordsIn(crew.ada.titles().join(u' '), "stranger");
        EXPECT_THAT(onTheBoard, Not(IsEmpty()));
        EXPECT_EQ(onTheBoard, wordsIn(crew.gk.titles().join(u' '), "stranger"));
    });
}

TEST_F(Standing, aStrangerWhoDeletesASignedIssueDoesNotBuryIt)
{
    const QJsonValue id = agent("issue new", {{"title", "A hole"}, {"body", "In the login"}})["id"];
    deliver();
    const Pusher pusher = world.pusher();
    pusher.append("events/x.jsonl",
                  eventLine("delete.node", compactJson(QJsonObject{{"id", id}}), edgeOf(ada)));
    pusher.push();
    ada.sync();
    EXPECT_THAT(ada.relay("A hole")["text"].toString(), Mentions("In the login"));
}

TEST_F(Standing, aLaneThatCannotBeApprovedHidesNoReportInIt)
{
    const QJsonObject lane{{"id", "todo"},
                           {"name", "Trap"},
                           {"parent", ada("board list")[0]["id"]},
                           {"rank", QString(23, u'0') + u'1'}};
    const Pusher pusher = world.pusher();
    pusher.append("events/x.jsonl", eventLine("add.swimlane", compactJson(lane), edgeOf(ada)));
    pusher.push();
    agent.sync();
    agent("report", {{"ref", agent.file("A hole")}, {"text", "Urgent"}});
    deliver();
    EXPECT_EQ(ada("status")["needsPerson"], 1);
    EXPECT_THAT(column(ada.relay("Urgent")["findings"], "kind"), ElementsAre("cannot-arrive"));
    ada.approveAll();
    EXPECT_THAT(Crew::readings(gk), Not(Mentions("Trap")));
    EXPECT_THAT(ada("relay list").toArray(), IsEmpty());
}

} // namespace

} // namespace dd::testing
