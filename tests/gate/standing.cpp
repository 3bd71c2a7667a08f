// Invariant 6: strangers and other agents cannot undo a person's lines, or take a report out of the inbox.

#include "base/files.h"
#include "gate/crew.h"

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

} // namespace

} // namespace dd::testing
