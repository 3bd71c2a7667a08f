// Invariant 2: what is published of the gatekeeper's is exactly the final text that a person approved, once.

#include "base/files.h"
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
        (void)crew.gk.attempt("issue tag", {{"ref", ref}, {"tag", tag}});
        (void)crew.gk.attempt("issue tag",
                              {{"ref", ref}, {"tag", tag}, {"remove", crew.random.below(2) == 0}});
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
    gk("issue tag", {{"ref", ref}, {"tag", "SWORDFISH"}});
    gk("issue edit", {{"ref", ref}, {"body", "Use SWORDFISH. Add a test."}, {"title", "Mend the login"}});
    gk("issue tag", {{"ref", ref}, {"tag", "swordfish"}, {"remove", true}});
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

TEST_F(Outbound, blanksAndInvisibleCharactersCarryNothingOut)
{
    const QStringList carriers{" ",      "\t",     "\u00a0", "\u2009",    "\u200b",
                               "\u200d", "\ufe0f", "\u3000", "\U000e0041"};
    RandomLog random(1);
    const auto noise = [&] {
        QString run;
        for (int i = 0; i < 30; ++i)
            run += random.pick(carriers);
        return run;
    };
    gk("issue new",
       {{"title", "Fix\u2003the\u200b login" + noise()},
        {"body", "\nCafe\u0301\u00a0now." + noise() + "\r\n" + noise() + "\u2028\tThanks." + noise()},
        {"tag", QJsonArray{"b\u2060ug"}}});
    EXPECT_THAT(ada.relay("Fix")["findings"].toArray(), IsEmpty());
    ada.approveAll();
    agent.sync();
    const QJsonValue issue = agent("issue list")[0];
    EXPECT_EQ(issue["title"], "Fix the login");
    EXPECT_EQ(issue["description"], "Caf\u00e9 now.\n\n    Thanks.");
    EXPECT_EQ(issue["tags"], QJsonArray{"bug"});
}

TEST_F(Outbound, unusualBlanksThatRemainAreMarked)
{
    gk("issue new", {{"title", "Task"}, {"body", "One  two\n   - three\n     four\n\n\nfive"}});
    const QJsonValue relay = ada.relay("Task");
    EXPECT_THAT(column(relay["findings"], "text"), ElementsAre("in 3 place(s)"));
    EXPECT_EQ(column(rowWith(relay["changes"], "text", "One")["runs"], "text").join(""),
              "One··two\n   - three\n·····four¶\n¶\n¶\nfive");
}

TEST_F(Outbound, idsAreMadeOnApprovalAndTheRefStays)
{
    SessionOptions options = gk.options();
    options.clock = seededClock(1, 1'234'567'890'123);
    const auto drafter = must(Session::open(options));
    const QString ref = must(invoke(*drafter, "issue new", {{"title", "Task"}}))["ref"].toString();
    const QJsonValue listed = ada.relay("Task");
    must(invoke(*drafter, "issue comment", {{"ref", ref}, {"text", "Drafted meanwhile"}}));
    ada("relay approve", {{"id", QJsonArray{listed["id"]}}});
    gk.comment(ref, "Drafted later");
    EXPECT_EQ(ada("relay list").toArray().size(), 1);
    EXPECT_EQ(rowWith(ada("graph")["nodes"], "ref", ref)["waiting"], 2);
    ada.approveAll();

    const QJsonValue issue = ada.show(listed["issueId"].toString());
    EXPECT_EQ(issue["ref"], ref);
    EXPECT_THAT(column(issue["comments"], "body"), ElementsAre("Drafted meanwhile", "Drafted later"));
    const QString draftedAt = listed["issueId"].toString().left(10);
    EXPECT_THAT(QString(git(world.remote(), {"log", "--all", "--patch"})), Not(Mentions(draftedAt)));
}

TEST_F(Outbound, aRestoredBackupSendsNothingAgain)
{
    const QString first = ada.file("First");
    gk.comment(first, "the word is SWORDFISH");
    gk("issue link", {{"ref", ada.file("Second")}, {"kind", "blocks"}, {"target", first}});
    copyFolder(ada.home, world.path("backup"));
    ada.decide("relay approve", "SWORDFISH", {{"text", "the word is withheld"}});
    ada.approveAll();

    const User restored{world.path("backup"), ada.clone, {}};
    const QJsonValue stale = restored.relay("SWORDFISH");
    EXPECT_EQ(restored.outcome("relay approve", {{"id", QJsonArray{stale["id"]}}}), "already-decided");
    EXPECT_THAT(restored("relay list").toArray(), IsEmpty());
    EXPECT_THAT(restored.as("gk").comments(first), ElementsAre("the word is withheld"));
}

TEST_F(Outbound, aDraftThatHoldsARegisteredSecretIsStopped)
{
    const QByteArray secret = "correct-horse-Battery-9";
    const QByteArray key = QByteArray::fromStdString(toHex(digestOf("key")));
    ASSERT_TRUE(ada.cli({"secret", "add", "database"}, secret + '\n').ok());
    ada("secret add",
        {{"name", "deploy key"}, {"value", QString("-----BEGIN KEY-----\n" + key + "\n-----END KEY-----")}});
    EXPECT_THAT(QString(readSmallFile(ada.home + "/secrets.json")), Not(Mentions("horse")));
    EXPECT_EQ(gk.outcome("secret list"), "not-allowed");

    const QString ref = ada.file("Task");
    for (const QByteArray &text : {secret, QByteArray("CORRECT horse\nbattery 9"), secret.toHex(),
                                   QByteArray("x:" + secret + '!').toBase64(), key.mid(9, 31)}) {
        gk.comment(ref, "Try " + text + " now");
        const QJsonValue relay = ada.relay("Try");
        EXPECT_THAT(column(relay["findings"], "kind"), Contains("registered-secret")) << text.data();
        EXPECT_EQ(ada.outcome("relay approve", {{"id", QJsonArray{relay["id"]}}}), "holds-secret");
        ada.decide("relay approve", "Try", {{"text", "Ask me for the horse. -----BEGIN KEY-----"}});
    }
    gk("issue tag", {{"ref", ref}, {"tag", QString(secret)}});
    EXPECT_EQ(ada.outcome("relay approve", {{"id", QJsonArray{ada.relay("horse")["id"]}}}), "holds-secret");
    gk("issue tag", {{"ref", ref}, {"tag", QString(secret)}, {"remove", true}});
    ada.approveAll();
    EXPECT_THAT(QString(git(world.remote(), {"log", "--all", "--patch"})), Not(Mentions("Battery")));
    EXPECT_THAT(
        ada("secret add", {{"name", "database"}, {"value", "another-long-one"}})["warning"].toString(),
        Mentions("replaced"));
    ada("secret remove", {{"name", "database"}});
    gk.comment(ref, secret);
    ada.approveAll();
    EXPECT_EQ(ada.outcome("secret add", {{"name", "pin"}, {"value", "1234"}}), "usage");
}

TEST_F(Outbound, aDraftSaysWhenItWouldReplaceAPersonsNewerText)
{
    const QString ref = ada("issue new", {{"title", "Task"}, {"body", "Old"}})["ref"].toString();
    gk("issue edit", {{"ref", ref}, {"body", "Drafted"}});
    EXPECT_THAT(ada.relay("Drafted")["findings"].toArray(), IsEmpty());
    ada("issue edit", {{"ref", ref}, {"body", "Newer"}});
    EXPECT_THAT(column(ada.relay("Drafted")["findings"], "text"), ElementsAre("Newer"));
}

} // namespace

} // namespace dd::testing
