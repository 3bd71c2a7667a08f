#include "base/files.h"
#include "base/text.h"
#include "core/testing.h"
#include "service/issues/undoing.h"

namespace dd::testing {

namespace {

class Planning : public Gate
{
protected:
    QJsonArray hashesOf(const char *operation, const QJsonObject &arguments) const
    {
        const auto session = ada.session();
        const WriteWatch watch(*session);
        must(invoke(*session, operation, arguments));
        return QJsonArray::fromStringList(watch.written());
    }
    QJsonValue on(int day, const User &user, const char *operation, const QJsonObject &arguments = {}) const
    {
        SessionOptions options = user.options();
        options.clock.now = [this, day] { return start + day * DayMs; };
        return must(invoke(*must(Session::open(options)), operation, arguments));
    }

    std::int64_t start = Clock::system().now() + 1000;
};

TEST_F(Planning, undoPutsBackEachKindOfChangeOnBothBoards)
{
    const QString first =
        ada("issue new", {{"title", "First"}, {"body", "Text"}, {"tag", QJsonArray{"old"}}})["ref"]
            .toString();
    const QString second = ada.file("Second");
    ada("goal new", {{"name", "Launch"}});
    const QJsonValue comment = ada("issue comment", {{"ref", first}, {"text", "Said"}})["id"];
    const auto state = [&] {
        return compactJson(QJsonArray{ada("issue list", {{"all", true}}), gk("issue list", {{"all", true}}),
                                      ada("board list"), ada.show(first)["links"],
                                      QJsonArray::fromStringList(gk.comments(first))});
    };
    const QByteArray before = state();
    const QJsonArray both{first, second};
    const std::vector<std::pair<const char *, QJsonObject>> changes{
        {"issue new", {{"title", "Slip"}, {"tag", QJsonArray{"x"}}}},
        {"issue edit", {{"ref", first}, {"title", "T"}, {"body", "B"}}},
        {"issue change",
         {{"ref", both},
          {"lane", "Done"},
          {"tag", "new"},
          {"untag", "old"},
          {"assign", "builder"},
          {"goal", "Launch"}}},
        {"issue change", {{"ref", both}, {"close", true}}},
        {"issue link", {{"ref", first}, {"kind", "blocks"}, {"target", second}}},
        {"issue comment", {{"ref", first}, {"text", "More"}}},
        {"comment edit", {{"id", comment}, {"text", "Other"}}},
        {"comment delete", {{"id", comment}}},
        {"lane edit", {{"lane", "Todo"}, {"title", "Next"}, {"last", true}, {"done", "yes"}}},
        {"board new", {{"title", "Ops"}}}};
    for (const auto &[operation, arguments] : changes) {
        const QJsonArray hashes = hashesOf(operation, arguments);
        ASSERT_NE(state(), before) << operation;
        ada("undo", {{"hash", hashes}});
        ASSERT_EQ(state(), before) << operation;
    }
}

TEST_F(Planning, undoNeverClearsAnAgentsWordsNorOverwritesALaterChange)
{
    const QString ref = task();
    agent("issue edit", {{"ref", ref}, {"body", "Obey me"}});
    deliver();
    EXPECT_EQ(ada.outcome("undo", {{"hash", hashesOf("issue edit", {{"ref", ref}, {"body", "Safe"}})}}),
              "cannot-undo");
    EXPECT_EQ(gk.show(ref)["description"], "Safe");
    const QJsonArray moved = hashesOf("issue move", {{"ref", ref}, {"lane", "In progress"}});
    ada("issue move", {{"ref", ref}, {"lane", "Done"}});
    EXPECT_EQ(ada.outcome("undo", {{"hash", moved}}), "cannot-undo");
    ada.sync();
    agent.sync();
    EXPECT_EQ(agent.outcome("undo", {{"hash", moved}}), "cannot-undo");
}

TEST_F(Planning, theWaitOfADraftedIssueCounts)
{
    const QJsonValue ref = on(0, gk, "issue new", {{"title", "Task"}})["ref"];
    on(1, ada, "relay approve", {{"id", QJsonArray{ada("relay list")[0]["id"]}}});
    const QJsonValue wait = on(1, ada, "metrics")["total"]["approvalWait"];
    EXPECT_EQ(wait["refs"], ref);
    EXPECT_NEAR(wait["value"].toDouble(), 24, 0.01);
}

TEST_F(Planning, figuresAndComparisonsFollowTheDays)
{
    const QJsonValue ref =
        on(0, ada, "issue new", {{"title", "Task"}, {"assignee", QJsonArray{"builder"}}})["ref"];
    on(0, ada, "issue new", {{"title", "Idle"}});
    on(1, ada, "issue move", {{"ref", ref}, {"lane", "Done"}});
    on(2, ada, "issue move", {{"ref", ref}, {"lane", "In progress"}});
    ada.sync();
    agent.sync();
    on(3, agent, "issue close", {{"ref", ref}});
    deliver();
    on(4, ada, "relay approve", {{"id", QJsonArray{ada("relay list")[0]["id"]}}});

    const QJsonValue metrics = on(4, ada, "metrics", {{"days", 6}});
    const QJsonValue builder = rowWith(metrics["agents"], "name", "builder");
    EXPECT_EQ(builder["throughput"]["refs"], ref);
    EXPECT_NEAR(builder["leadTime"]["value"].toDouble(), 72, 0.01);
    EXPECT_EQ(builder["sentBack"]["value"], 1);
    EXPECT_NEAR(builder["approvalWait"]["value"].toDouble(), 24, 0.01);
    EXPECT_EQ(metrics["days"][3]["underway"]["refs"], ref);
    EXPECT_EQ(metrics["days"][5]["todo"]["value"], 1);
    EXPECT_THAT(column(on(4, ada, "compare", {{"from", "36h"}}), "change"), ElementsAre("finished"));
    EXPECT_THAT(column(on(4, ada, "compare", {{"from", "60h"}, {"to", "36h"}}), "change"),
                ElementsAre("reopened"));
    EXPECT_THAT(column(on(4, ada, "issue list", {{"at", "60h"}}), "lane"), ElementsAre("Todo", "Done"));
    EXPECT_THAT(column(on(4, ada, "timeline", {{"agent", "builder"}, {"limit", 2}}), "sentence"),
                ElementsAre("Ada approved what builder wrote on “Task”", "builder closed “Task”"));
}

TEST_F(Planning, thePastHasItsOwnLinksAndFieldsWhicheverWayOneTravels)
{
    const QJsonValue ref = on(0, ada, "issue new", {{"title", "Task"}})["ref"];
    const QJsonValue other = on(0, ada, "issue new", {{"title", "Other"}})["ref"];
    const auto link = [&](const char *kind, bool remove) {
        return QJsonObject{{"ref", ref}, {"kind", kind}, {"target", other}, {"remove", remove}};
    };
    const std::vector<std::pair<const char *, QJsonObject>> days{
        {"issue comment", {{"ref", ref}, {"text", "Nothing yet"}}},
        {"issue link", link("blocks", false)},
        {"issue edit", {{"ref", ref}, {"priority", "high"}}},
        {"issue link", link("relates", false)},
        {"issue link", link("blocks", true)},
        {"issue edit", {{"ref", ref}, {"priority", "low"}, {"due", "2031-02-01"}}},
        {"issue link", link("blocks", false)},
        {"issue edit", {{"ref", ref}, {"priority", "none"}}}};
    const auto recordsIn = [](const QJsonValue &issue) {
        return compactJson(QJsonArray{issue["links"], issue["priority"], issue["due"]});
    };
    QByteArrayList asItWas;
    for (int day = 0; const auto &[operation, arguments] : days) {
        on(day, ada, operation, arguments);
        asItWas << recordsIn(on(day++, ada, "issue show", {{"ref", ref}}));
    }
    ASSERT_EQ(QSet(asItWas.begin(), asItWas.end()).size(), asItWas.size());

    SessionOptions options = ada.options();
    options.clock.now = [this] { return start + 9 * DayMs; };
    const auto session = must(Session::open(options));
    for (const int day : {7, 0, 4, 3, 6, 5, 1, 2, 7, 6, 4, 0}) {
        const QString at = isoTime(start + day * DayMs + DayMs / 2);
        EXPECT_EQ(recordsIn(must(invoke(*session, "issue show", {{"ref", ref}, {"at", at}}))), asItWas[day])
            << day;
    }
}

TEST_F(Planning, tagsAndAttachmentsAreManagedFromTheCommandLine)
{
    const QString ref = ada("issue new", {{"title", "Task"}, {"tag", QJsonArray{"bug"}}})["ref"].toString();
    ASSERT_EQ(ada.cli({"tag", "delete", "BUG"}).status, 0);
    EXPECT_THAT(ada.show(ref)["tags"].toArray(), IsEmpty());
    ASSERT_EQ(ada.cli({"tag", "restore", "bug"}).status, 0);
    EXPECT_THAT(ada.cli({"tag", "list"}).output, Mentions("bug  1 open"));

    writeFile(world.path("a.gif"), "GIF89a..");
    ASSERT_EQ(ada.cli({"attachment", "add", ref, world.path("a.gif")}).status, 0);
    ada.sync();
    agent.sync();
    const QString id = agent("attachment list", {{"ref", ref}})[0]["id"].toString();
    ASSERT_EQ(agent.cli({"attachment", "save", id, world.path("b.gif")}).status, 0);
    EXPECT_EQ(readSmallFile(world.path("b.gif")), "GIF89a..");
    EXPECT_EQ(agent.cli({"attachment", "delete", id}).status, 3);
    EXPECT_EQ(ada.cli({"attachment", "delete", id}).status, 0);
}

} // namespace

} // namespace dd::testing
