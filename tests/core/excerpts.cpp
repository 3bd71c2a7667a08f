#include "core/excerpts.h"

#include "store/sync.h"
#include "support/workedlog.h"

namespace dd::testing {

namespace {

TEST_F(Excerpts, anOrdersWholeLifeIsServedFromThem)
{
    const QJsonValue ticket = ada("ticket new", {{"name", "box"}})["ticket"];
    const User sandbox = world.machine();
    sandbox("join", {{"ticket", ticket}});
    ada.sync();
    gk("issue new", {{"title", "Order"}, {"priority", "urgent"}, {"after", QJsonArray{refs[0]}}});
    const auto step = [&](const User &user, const char *operation, const QJsonObject &arguments = {}) {
        // Both with what it needs in the index, and with that among the later lines.
        if (tried.size() % 2 == 0 || tried.empty())
            saveIndex(*user.session());
        return write(user, operation, arguments);
    };
    for (const User &user : {ada, sandbox})
        saveIndex(*user.session());
    const auto idOf = [&](const char *text) { return QJsonArray{ada.relay(text)["id"]}; };
    step(ada, "relay approve", {{"id", idOf("Order")}, {"run", true}});
    const QJsonValue order = step(sandbox, "next")["order"]["ref"];
    const QJsonValue found = step(sandbox, "issue new", {{"title", "Found"}})["ref"];
    step(sandbox, "issue link", {{"ref", found}, {"kind", "discovered-from"}, {"target", order}});
    step(sandbox, "issue close", {{"ref", found}});
    step(sandbox, "issue reopen", {{"ref", found}});
    step(sandbox, "finish", {{"ref", order}, {"result", "done"}, {"note", "Did it"}});
    // Admitting progress is left to a whole read.
    ada.sync();
    step(ada, "status");
    step(ada, "relay reject", {{"id", idOf("Found")}});
    step(ada, "relay accept", {{"id", idOf("Did it")}});
    step(ada, "issue comment", {{"ref", order}, {"text", "Thanks"}});
    step(sandbox, "sync");
    EXPECT_EQ(served, tried);
    EXPECT_EQ(ada.show(order.toString())["closed"], true);
}

TEST_F(Excerpts, aDraftIsApprovedFromOneThoughTheIndexWasSavedBeforeASync)
{
    gk("issue new", {{"title", "Order"}});
    ada.comment(refs[4], "Not yet published");
    saveIndex(*ada.session());
    write(ada, "relay approve", {{"id", QJsonArray{ada.relay("Order")["id"]}}});
    EXPECT_EQ(served["relay approve"], 1);
}

TEST_F(Excerpts, theTopOfALongLaneIsShownAndWrittenWithoutTheRest)
{
    QStringList lane;
    for (const auto filing = ada.session(); lane.size() < 60;)
        lane << must(invoke(*filing, "issue new", {{"title", "Long"}}))["ref"].toString();
    const auto moveBefore = [&](const QJsonValue &moved, int place) {
        write(ada, "issue change", {{"ref", moved}, {"lane", "Todo"}, {"before", lane[place]}});
        compare(ada);
    };
    for (const int place : {0, 9, 40}) {
        saveIndex(*ada.session());
        moveBefore(QJsonArray{lane[50 + place % 7]}, place);
        moveBefore(QJsonArray{lane[place + 2], lane[place + 1], lane[place]}, place + 5);
    }
    EXPECT_EQ(served["issue change"], tried["issue change"]);

    saveIndex(*ada.session());
    SessionOptions options = ada.options();
    options.startsFromExcerpt = true;
    const auto session = must(Session::open(options));
    EXPECT_EQ(
        rowWith(must(invoke(*session, "board show", {{"limit", 2}}))["lanes"], "title", "Todo")["total"], 63);
    must(invoke(*session, "issue move", {{"ref", lane[30]}, {"lane", "Todo"}, {"before", refs[4]}}));
    EXPECT_LT(session->projection().log().size(), 30);
}

TEST_F(Excerpts, whatARevokedKeyHadSignedIsNotInEveryOne)
{
    for (int i = 0; i < 30; ++i)
        agent.comment(refs[0], "Early");
    agent.sync();
    ada("member revoke", {{"key", "builder"}});
    ada.comment(refs[4], "Later");
    saveIndex(*ada.session());
    compare(ada);
    SessionOptions options = ada.options();
    options.startsFromExcerpt = true;
    EXPECT_LT(must(Session::open(options))->projection().ledger().complete().size(), 20);
}

TEST_F(Excerpts, approvalsThatAllListOneTagAreNotInEveryOne)
{
    QJsonArray filed;
    const auto filing = agent.session();
    for (int i = 0; i < 30; ++i)
        filed << must(invoke(*filing, "issue new", {{"title", "Found"}, {"tag", QJsonArray{"bug"}}}))["ref"];
    agent.sync();
    ada.sync();
    ada("issue adopt", {{"ref", filed}});
    ada.comment(refs[4], "Later");
    refs << filed[0].toString() << filed[15].toString() << filed[29].toString();
    saveIndex(*ada.session());
    compare(ada);
    SessionOptions options = ada.options();
    options.startsFromExcerpt = true;
    EXPECT_LT(must(Session::open(options))->projection().ledger().complete().size(), 20);
    write(ada, "issue close", {{"ref", refs[7]}});
    compare(ada);
}

TEST_F(Excerpts, rejectingAMoveGivesAnIssueTheRankThatAnOldRebalanceGaveIt)
{
    const QByteArray lane = ada.show(refs[3])["laneId"].toString().toUtf8();
    const auto rebalance = [&](const QString &ref, char digit) {
        const Pusher pusher = world.pusher();
        pusher.append("events/epiq.jsonl", eventLine("rebalance.children",
                                                     R"({"parent":")" + lane + R"(","ranks":{")" +
                                                         ada.show(ref)["id"].toString().toUtf8() + "\":\"" +
                                                         QByteArray(24, digit) + "\"}}",
                                                     edgeOf(ada)));
        pusher.push();
        ada.sync();
    };
    rebalance(refs[3], 'e');
    rebalance(refs[4], '1');
    agent.sync();
    agent("issue move", {{"ref", refs[3]}, {"lane", "Done"}});
    agent.sync();
    ada.sync();
    saveIndex(*ada.session());
    write(ada, "relay reject", {{"id", QJsonArray{ada.relay("Done")["id"]}}});
    compare(ada);
    EXPECT_EQ(served["issue list"], tried["issue list"]);
}

TEST_F(Excerpts, aSyncAdmitsProgressThatAnotherProcessFetchedBeforeTheIndexWasSaved)
{
    ada("plan run", {{"ref", QJsonArray{refs[3]}}});
    agent("issue claim", {{"ref", refs[3]}});
    agent.comment(refs[0], "Elsewhere");
    agent.sync();
    Store store = must(Store::open(ada.storeFolder()));
    must(syncStore(store, {}));
    ada.comment(refs[1], "And here");
    saveIndex(*ada.session());
    write(ada, "sync");
    EXPECT_EQ(ada.session()->notes("private/progress").size(), 1);
}

TEST(ExcerptsOfAWorkedBoard, doNotGrowWithIt)
{
    const auto linesRead = [](int plans) {
        World world;
        const WorkTeam team(world, Clock::system());
        forgeWork(
            world, team, 1, [&](int written, int) { return written == plans; },
            [](int) { return Clock::system().now() - 2 * DayMs; });
        const QString ref = team.person.file("Order");
        team.person.sync();
        team.agents.front().sync();
        std::size_t most = 0;
        for (const auto &[user, operation] : {std::pair{team.person, "status"},
                                              {team.person, "issue close"},
                                              {team.agents.front(), "next"},
                                              {team.agents.front(), "issue show"}}) {
            saveIndex(*user.session());
            SessionOptions options = user.options();
            options.startsFromExcerpt = true;
            const auto session = must(Session::open(options));
            const bool takesRef = std::string_view(operation).starts_with("issue");
            must(invoke(*session, operation, takesRef ? QJsonObject{{"ref", ref}} : QJsonObject()));
            most = std::max(most, session->projection().log().size() +
                                      session->projection().ledger().complete().size() +
                                      session->store().journal().lines(SourceKind::Private).size());
        }
        return most;
    };
    EXPECT_LT(linesRead(200), 2 * linesRead(10));
}

TEST_F(Excerpts, goOnServingAfterASyncBringsAForkAndAnApproval)
{
    agent.comment(refs[3], "Before the index");
    agent.sync();
    saveIndex(*agent.session());
    agent.comment(refs[4], "On one side of the fork");
    ada.comment(refs[0], "On the other, of a closed issue");
    ada.sync();
    ada.approveAll();
    write(agent, "sync");
    EXPECT_EQ(served["sync"], 1);
    compare(agent);
    EXPECT_EQ(served["issue show"], tried["issue show"]);
}

TEST_F(Excerpts, aForkThatUndoesALanesDeletionBringsItsIssuesBack)
{
    const QByteArray fork = edgeOf(ada);
    const QByteArray lane = R"({"id":")" + ada.show(refs.last())["laneId"].toString().toUtf8() + "\"}";
    const Pusher pusher = world.pusher();
    pusher.append("events/stranger.jsonl", eventLine("delete.node", lane, fork));
    pusher.push();
    agent.sync();
    saveIndex(*agent.session());
    pusher.append("events/stranger.jsonl", eventLine("lock.node", lane, fork, "0000000000AAAAAAAAAAAAAAAA"));
    pusher.push();
    write(agent, "sync");
    compare(agent);
    EXPECT_EQ(agent("issue list").toArray().size(), 3);
}

TEST_F(Excerpts, damageThatASyncComesUponIsMadeGoodByTheNext)
{
    agent.comment(refs[3], "Not yet published");
    saveIndex(*agent.session());
    const QString path = agent.storeFolder() + "/journal";
    ada.comment(refs[4], "News");
    ada.sync();
    SessionOptions options = agent.options();
    options.startsFromExcerpt = true;
    const auto session = must(Session::open(options));
    QFile journal(path);
    ASSERT_TRUE(journal.open(QIODevice::ReadWrite) && journal.seek(journal.readAll().indexOf("\"Last\"")));
    journal.write("\"Lost\"");
    journal.close();
    must(invoke(*session, "sync", {}));
    agent.sync();
    EXPECT_THAT(agent.comments(refs.last()), ::testing::Contains("Last"));
}

TEST_F(Excerpts, aLineThatWasDamagedInTheJournalIsNeverShown)
{
    saveIndex(*ada.session());
    const QString path = ada.storeFolder() + "/journal";
    writeFile(path, readSmallFile(path).replace("\"Last\"", "\"Lost\""));
    SessionOptions options = ada.options();
    options.startsFromExcerpt = true;
    const auto session = must(Session::open(options));
    EXPECT_THAT(replyText(*session, "issue show", {{"ref", refs.last()}}),
                ::testing::Not(::testing::HasSubstr("Lost")));
    EXPECT_FALSE(QFile::exists(ada.storeFolder() + "/cache/excerpt"));
}

TEST_F(Excerpts, anIndexThatIsDamagedOrOfAnotherJournalOrPinChangesNoReply)
{
    const QString path = ada.storeFolder() + "/cache/excerpt";
    saveIndex(*ada.session());
    const QByteArray sound = readSmallFile(path);
    compare(ada);
    ASSERT_GT(served["issue show"], 0);
    // Most of the file is empty shelves, and damage to a section that is not read goes unnoticed.
    for (qsizetype at = 0; at < sound.size(); at += at < 240 ? 41 : at < sound.size() - 5000 ? 49001 : 311) {
        QByteArray flipped = sound;
        flipped[at] = static_cast<char>(flipped[at] ^ 1);
        for (const QByteArray &damaged : {flipped, sound.first(at)}) {
            writeFile(path, damaged);
            compare(ada);
        }
    }
    served.clear();
    saveIndex(*agent.session());
    writeFile(path, readSmallFile(agent.storeFolder() + "/cache/excerpt"));
    compare(ada);
    QFile::remove(agent.storeFolder() + "/root.json");
    compare(agent);
    EXPECT_EQ(served["issue show"], 0);
}

} // namespace

} // namespace dd::testing
