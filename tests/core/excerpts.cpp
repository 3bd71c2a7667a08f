#include "service/project/excerpts.h"

#include "base/files.h"
#include "base/text.h"
#include "board/queries.h"
#include "log/rank.h"
#include "support/randomlog.h"
#include "support/world.h"

#include <QDir>
#include <QJsonArray>

#include <gmock/gmock.h>

namespace dd::testing {

namespace {

class Excerpts : public ::testing::Test
{
protected:
    /// Compares every reply that an excerpt may give with that of the whole log.
    void compare(const User &user)
    {
        SessionOptions options = user.options();
        options.clock = seededClock(1, m_now);
        const auto whole = must(Session::open(options));
        options.startsFromExcerpt = true;
        const auto ask = [&](const char *operation, const QJsonObject &arguments) {
            const auto part = must(Session::open(options));
            EXPECT_EQ(replyText(*part, operation, arguments), replyText(*whole, operation, arguments))
                << operation << compactJson(arguments).toStdString();
            served +=
                part->index() && part->projection().log().size() < whole->projection().log().size() ? 1 : 0;
            const Digest &key = whole->identity().key;
            const auto next = [&](const Projection &projection) {
                const ChainPosition position = projection.clearance().positionFor(key);
                return std::tuple(projection.shared().order().edge(), position.prev, position.saw,
                                  position.clock);
            };
            EXPECT_EQ(next(part->projection()), next(whole->projection()));
        };
        ask("issue list", {});
        ask("issue list", {{"cards", true}, {"sort", "moved"}});
        ask("ready", {{"brief", true}, {"query", "-tag:a"}});
        ask("issue list", {{"all", true}});
        ask("board list", {});
        ask("board show", {});
        ask("board show", {{"board", "Closed"}});
        for (const QString &ref : refs)
            ask("issue show", {{"ref", ref}});
    }

    static std::string replyText(Session &session, const char *operation, const QJsonObject &arguments)
    {
        const Reply reply = invoke(session, operation, arguments);
        return compactJson(QJsonArray{reply ? *reply : errorJson(reply.error())}).toStdString();
    }

    /// Writes from an excerpt, and from the whole log in a copy of the home. Both must add the same bytes.
    void write(const User &user, const char *operation, const QJsonObject &arguments)
    {
        const QString journal = user.storeFolder().mid(user.home.size()) + "/journal";
        const User twin{world.path("twin"), user.clone, user.name};
        QDir(twin.home).removeRecursively();
        copyFolder(user.home, twin.home);
        const auto run = [&, seed = ++m_writes + 1](const User &who, bool fromExcerpt) {
            SessionOptions options = who.options();
            options.clock = seededClock(seed, m_now + std::int64_t(seed) * 100);
            options.startsFromExcerpt = fromExcerpt;
            const std::string reply = replyText(*must(Session::open(options)), operation, arguments);
            return reply + readSmallFile(who.home + journal, 1 << 30).right(4000).toStdString();
        };
        EXPECT_EQ(run(twin, false), run(user, true)) << operation;
    }

    void sync(const User &user)
    {
        SessionOptions options = user.options();
        options.startsFromExcerpt = true;
        const auto part = must(Session::open(options));
        const QJsonValue reply = must(invoke(*part, "sync", {}));
        synced += part->index() && reply["received"] != 0 ? 1 : 0;
        const QJsonValue whole = user("sync");
        EXPECT_EQ(whole["received"], 0);
        EXPECT_EQ(whole["published"], 0);
        EXPECT_EQ(reply["alarms"], whole["alarms"]);
        EXPECT_EQ(reply["lostClaims"], whole["lostClaims"]);
    }

    /// As Epiq would, with no seal: from any of the last few events, and of every issue in a lane.
    QByteArray rebalance(RandomLog &random)
    {
        const auto session = ada.session();
        const SharedView &shared = session->projection().shared();
        const Nodes issues = issuesInBoardOrder(shared.board(), true);
        const Node &lane = issues.empty() ? *shared.board().node(ClosedLaneId)
                                          : parentOf(shared.board(), *random.pick(issues));
        JsonWriter ranks;
        for (const Node *issue : issuesIn(shared.board(), lane))
            ranks.text(issue->id, spreadRank(static_cast<std::uint32_t>(random.below(9) + 1), 9));
        const Events &sequence = shared.order().sequence();
        return eventLine("rebalance.children",
                         toByteArray(JsonWriter().text("parent", lane.id).raw("ranks", ranks.str()).str()),
                         toByteArray(sequence[sequence.size() - 1 - random.below(4)]->id));
    }

    void step(RandomLog &random, bool unruly)
    {
        const User &user = *random.pick(std::array{&ada, &agent, &agent, &gk});
        const QString ref = random.pick(refs);
        const QString other = random.pick(refs);
        const auto attempt = [&](const char *operation) {
            SessionOptions options = user.options();
            options.startsFromExcerpt = true;
            (void)invoke(*must(Session::open(options)), operation, {{"ref", ref}});
        };
        const auto syncAll = [&] {
            for (const User &each : {agent, ada, agent})
                sync(each);
        };
        const auto push = [&](const QByteArray &lines) {
            const Pusher pusher = world.pusher();
            pusher.append("events/stranger.jsonl", lines);
            pusher.push();
        };
        const std::vector<std::function<void()>> steps{
            [&] {
                // A stranger may have deleted every lane.
                if (const Reply filed = agent.attempt("issue new", {{"title", "Task"}}))
                    refs << (*filed)["ref"].toString();
            },
            [&] { write(user, "issue new", {{"title", "Task"}}); },
            [&] { write(user, "issue close", {{"ref", ref}}); },
            [&] { write(user, "issue reopen", {{"ref", ref}}); },
            [&] {
                write(user, "issue move",
                      {{"ref", ref}, {"lane", random.below(3) == 0 ? "closed" : "Todo"}, {"before", other}});
            },
            [&] { write(user, "issue edit", {{"ref", ref}, {"title", "Of " + other}}); },
            [&] { write(user, "issue comment", {{"ref", ref}, {"text", "See " + other}}); },
            [&] { write(user, "report", {{"ref", ref}, {"text", "Done"}}); },
            [&] { write(user, "issue tag", {{"ref", ref}, {"tag", "a"}}); },
            [&] { write(user, "issue assign", {{"ref", ref}, {"name", "builder"}}); },
            [&] { write(user, "issue link", {{"ref", ref}, {"kind", "blocks"}, {"target", other}}); },
            [&] { attempt(random.below(3) == 0 ? "issue release" : "issue claim"); },
            [&] {
                (void)ada.attempt(random.below(5) == 0 ? "relay reject" : "relay approve",
                                  {{"id", QJsonArray{ada("relay list")[0]["id"]}}});
            },
            syncAll,
            syncAll,
            [&] { push(rebalance(random)); },
            [&] {
                random.learn(ada.session()->projection().shared().board());
                random.learnEvent(viewOf(edgeOf(ada)));
                push(
                    toByteArray(random.next(unruly) + '\n' + random.next(false) + '\n' + random.next(false)));
            }};
        random.pick(steps)();
    }

    void SetUp() override
    {
        for (int i = 0; i < 6; ++i)
            refs << ada.file("Task");
        for (const QString &ref : refs.first(3))
            ada("issue close", {{"ref", ref}});
        ada.comment(refs.last(), "Last");
        ada.sync();
        agent.sync();
    }

    World world;
    User ada = world.found(), gk = ada.as("gk"), agent = world.enrol(ada, "builder");
    QStringList refs;
    int served = 0, synced = 0;

private:
    std::int64_t m_now = Clock::system().now();
    unsigned m_writes = 0;
};

class RandomExcerpts : public Excerpts, public ::testing::WithParamInterface<unsigned>
{
};

TEST_P(RandomExcerpts, neverChangeAReply)
{
    RandomLog random(GetParam());
    for (int i = 0; i < 60 && !HasFailure(); ++i) {
        for (const User &user : {ada, agent}) {
            if (i % (GetParam() % 3 * 4 + 2) == 0)
                saveIndex(*user.session());
        }
        step(random, GetParam() % 2 == 0);
        for (const User &user : {ada, gk, agent})
            compare(user);
    }
    EXPECT_GT(served, 100);
    EXPECT_EQ(agent.alarms().filter("chain"), QStringList());
}

INSTANTIATE_TEST_SUITE_P(Seeded, RandomExcerpts,
                         ::testing::Range(1U,
                                          1U + std::max(3, qEnvironmentVariableIntValue("EXCERPT_SEEDS"))));

TEST_F(Excerpts, goOnServingAfterASyncBringsAForkAndAnApproval)
{
    agent.comment(refs[3], "Before the index");
    agent.sync();
    saveIndex(*agent.session());
    agent.comment(refs[4], "On one side of the fork");
    ada.comment(refs[0], "On the other, of a closed issue");
    ada.sync();
    ada.approveAll();
    sync(agent);
    EXPECT_EQ(synced, 1);
    compare(agent);
    EXPECT_GT(served, refs.size());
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
    sync(agent);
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
    ASSERT_GT(std::exchange(served, 0), 0);
    // Most of the file is empty shelves, and damage to a section that is not read goes unnoticed.
    for (qsizetype at = 0; at < sound.size(); at += at < 130 ? 23 : at < sound.size() - 5000 ? 9001 : 211) {
        QByteArray flipped = sound;
        flipped[at] = static_cast<char>(flipped[at] ^ 1);
        for (const QByteArray &damaged : {flipped, sound.first(at)}) {
            writeFile(path, damaged);
            compare(ada);
        }
    }
    served = 0;
    saveIndex(*agent.session());
    writeFile(path, readSmallFile(agent.storeFolder() + "/cache/excerpt"));
    compare(ada);
    QFile::remove(agent.storeFolder() + "/root.json");
    compare(agent);
    EXPECT_EQ(served, 0);
}

} // namespace

} // namespace dd::testing
