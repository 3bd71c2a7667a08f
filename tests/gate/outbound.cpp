// Invariant 2: what is published of the gatekeeper's is exactly the final text that a person approved, once.

#include "gate/crew.h"

namespace dd::testing {

namespace {

using Outbound = Gate;

/// Approves or rejects a draft relay, perhaps in other words. Returns the gatekeeper's words that may leave.
QSet<QString> decideDraft(Crew &crew, const QJsonValue &relay)
{
    QJsonObject arguments{{"id", QJsonArray{relay["id"]}}};
    if (crew.random.below(4) == 0) {
        crew.ada("relay reject", arguments);
        return {};
    }
    QString approved;
    QJsonArray edits;
    for (const auto &item : relay["changes"].toArray()) {
        const QJsonObject change = item.toObject();
        if (change["field"] != "" && crew.random.below(3) == 0)
            edits << change["key"].toString() + u'=' + crew.word("person");
        else
            approved += change["text"].toString() + u' ';
    }
    arguments["edit"] = edits;
    return crew.ada.attempt("relay approve", arguments) ? wordsIn(approved, "draft") : QSet<QString>();
}

void draftSeveralChanges(Crew &crew)
{
    const QString ref = crew.random.below(2) == 0 ? crew.gk.file(crew.word("draft")) : crew.anyIssue(crew.gk);
    for (std::size_t more = crew.random.below(4); more > 0; --more) {
        const QString tag = crew.word("draft");
        const char *part = crew.random.pick(std::array{"title", "body"});
        (void)crew.gk.attempt("issue edit", {{"ref", ref}, {part, crew.word("draft")}});
        (void)crew.gk.attempt("issue tag", {{"ref", ref}, {"name", tag}});
        (void)crew.gk.attempt("issue tag",
                              {{"ref", ref}, {"name", tag}, {"remove", crew.random.below(2) == 0}});
    }
    crew.write(crew.gk, "draft");
}

TEST(Invariant, onlyTheFinalTextThatWasApprovedLeaves)
{
    forEachCrew([](Crew &crew) {
        QSet<QString> approved;
        for (int round = 0; round < 12; ++round) {
            draftSeveralChanges(crew);
            crew.agentActs();
            crew.personWrites();
            for (const auto &relay : crew.ada("relay list").toArray()) {
                if (relay.toObject()["direction"] == "out" && crew.random.below(3) > 0)
                    approved += decideDraft(crew, relay);
            }
        }
        crew.syncAll();
        const QSet<QString> published = wordsIn(crew.history(), "draft");
        EXPECT_THAT(published, Not(IsEmpty()));
        EXPECT_THAT(published - approved, IsEmpty());
        const QByteArray lines = crew.world.pusher().lines("events").join('\n');
        for (const QString &word : published)
            EXPECT_EQ(lines.count(word.toUtf8()), 1) << word.toStdString();
    });
}

TEST_F(Outbound, wordsEditedOutOfTheLastDraftAreInNoEarlierOne)
{
    const QString ref = ada.file("Fix the login");
    gk("issue edit", {{"ref", ref}, {"body", "Use SWORDFISH"}});
    gk("issue tag", {{"ref", ref}, {"name", "SWORDFISH"}});
    gk("issue edit", {{"ref", ref}, {"body", "Use SWORDFISH. Add a test."}, {"title", "Mend the login"}});
    gk("issue tag", {{"ref", ref}, {"name", "swordfish"}, {"remove", true}});
    ada.decide("relay approve", "Add a test", {{"text", "Ask me for access."}});
    EXPECT_THAT(QString(world.pusher().lines("events").join()).toLower(), Not(Mentions("swordfish")));
    EXPECT_EQ(gk.show(ref)["title"], "Mend the login");
    EXPECT_EQ(gk.show(ref)["description"], "Ask me for access.");
}

TEST_F(Outbound, foldedMovesEndWhereTheLastDraftWould)
{
    const QString ref = ada.file("Task");
    gk("issue move", {{"ref", ref}, {"lane", "Done"}});
    gk("issue move", {{"ref", ref}, {"lane", "In progress"}});
    gk("issue close", {{"ref", ref}});
    gk("issue reopen", {{"ref", ref}});
    EXPECT_THAT(ada.relay("Moved")["text"].toString(), Not(Mentions("Done")));
    ada.approveAll();
    EXPECT_EQ(gk.show(ref)["lane"], "In progress");
}

} // namespace

} // namespace dd::testing
