#include "board/planner.h"
#include "core/testing.h"
#include "support/randomlog.h"

namespace dd::testing {
namespace {

std::string stateOf(const Projection &projection)
{
    std::string state =
        dumpBoard(projection.shared().board()) + "cleared\n" + dumpBoard(projection.cleared().board());
    for (const Event *event : projection.shared().order().sequence())
        state.append(event->id).append(nameOf(projection.clearance().lineTrustOf(event->digest()).trust));
    return state;
}

/// A new project's lines, to which random ones are added.
struct GrowingLog {
    explicit GrowingLog(unsigned seed) : random(seed), ids(seededClock(seed, 1'700'000'000'000))
    {
        EventWriter writer(ids, "");
        const Board empty;
        Planner(empty, writer, {"A", "Ada"}).startProject();
        for (std::string &line : writer.take())
            add(std::move(line));
        random.learn(replay(source.events()));
        random.learnEvent(source.events().back()->id);
    }

    void add(std::string text)
    {
        lines.push_back(
            source.adopt(std::move(text), ".epiq/events/a" + std::to_string(random.below(3)) + ".jsonl")
                .line);
    }

    RandomLog random;
    IdSource ids;
    EventLog source;
    std::vector<Line> lines;
};

TEST(Property, forksAndTimeTravelBySavepointsEqualReplayFromScratch)
{
    for (unsigned seed = 0; seed < 4; ++seed) {
        SCOPED_TRACE(seed);
        GrowingLog log(seed);
        for (int i = 0; i < 5000; ++i)
            log.add(log.random.next(false));
        Projection incremental("p");
        for (int round = 0; round < 12; ++round) {
            // Three chains, each from a recent or an old event, and before or after its other children.
            for (int chain = 0; chain < 3; ++chain) {
                const Events &known = log.source.events();
                QByteArray parent =
                    toByteArray(known[known.size() - 1 - log.random.below(round % 4 == 3 ? 4900 : 1500)]->id);
                for (int i = 0; i < 4; ++i) {
                    const QByteArray line = toByteArray(log.random.next(false));
                    const QByteArray id = toByteArray(
                        log.random.below(2) == 0 ? log.ids.fresh() : "02" + log.ids.fresh().substr(2));
                    log.add((R"({"v":1,"id":[")" + id + R"(",")" + parent + '"' + line.mid(line.indexOf(']')))
                                .toStdString());
                    log.random.learnEvent(viewOf(parent = id));
                }
            }
            incremental.update(log.lines, {}, {});
            Projection scratch("p");
            scratch.update(log.lines, {}, {});
            ASSERT_EQ(stateOf(incremental), stateOf(scratch));
        }
        const SharedView &shared = incremental.shared();
        constexpr std::int64_t Now = std::int64_t(1) << 47;
        PastBoard past;
        for (int step = 0; step < 20; ++step) {
            const std::int64_t time = log.random.pick(shared.times(Now));
            shared.travel(past, time, Now);
            ASSERT_EQ(dumpBoard(past.state.board()),
                      dumpBoard(replay(cutAt(shared.order().sequence(), time, Now))));
        }
    }
}

TEST(Property, incrementalReplayEqualsReplayFromScratchInAnyOrderOfArrival)
{
    for (unsigned seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        GrowingLog log(seed);
        RandomLog &random = log.random;
        const std::vector<Line> &lines = log.lines;
        for (int i = 0; i < 200; ++i)
            log.add(random.next(seed % 2 == 1 && random.below(8) == 0));

        Projection incremental("p");
        for (std::size_t count = 0; count < lines.size();) {
            count = std::min(lines.size(), count + 1 + random.below(12));
            incremental.update(std::span(lines).first(count), {}, {});
            std::vector<Line> shuffled(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(count));
            std::shuffle(shuffled.begin(), shuffled.end(), std::mt19937(seed));
            Projection scratch("p");
            scratch.update(shuffled, {}, {});
            ASSERT_EQ(stateOf(incremental), stateOf(scratch));
        }
    }
}

void actAtRandom(Session &session, RandomLog &random, QStringList &comments)
{
    const QStringList refs = column(must(invoke(session, "issue list", {{"all", true}})), "id");
    const QString word = "w" + QString::number(random.below(1'000'000));
    const std::size_t roll = refs.isEmpty() ? 0 : random.below(12);
    const QString ref = refs.isEmpty() ? QString() : random.pick(refs);
    if (roll < 2) {
        must(invoke(session, "issue new", {{"title", word}, {"tag", QJsonArray{"shared"}}}));
    } else if (roll < 4) {
        must(invoke(session, "issue comment", {{"ref", ref}, {"text", word}}));
        comments << word;
    } else if (roll == 4) {
        must(invoke(session, "issue edit", {{"ref", ref}, {"title", word}}));
    } else if (roll == 5) {
        must(invoke(session, "issue move",
                    {{"ref", ref}, {"lane", random.pick(std::array{"todo", "done", "closed"})}}));
    } else if (roll == 6) {
        must(invoke(session, "issue assign",
                    {{"ref", ref}, {"name", "Ada"}, {"remove", random.below(3) == 0}}));
    } else if (const QStringList relays = column(must(invoke(session, "relay list")), "id");
               roll < 9 && isPerson(session.role()) && !relays.isEmpty()) {
        must(invoke(session, roll == 7 ? "relay approve" : "relay reject",
                    {{"id", QJsonArray{random.pick(relays)}}}));
    } else {
        must(invoke(session, "sync"));
    }
}

TEST(Property, replicasThatWriteAndSyncInAnyOrderConverge)
{
    for (unsigned seed = 0; seed < 4; ++seed) {
        SCOPED_TRACE(seed);
        World world;
        const User ada = world.found();
        const std::vector users{ada, world.enrol(ada, "bea", "approver"), world.enrol(ada, "one"),
                                world.enrol(ada, "two")};
        RandomLog random(seed);
        std::vector<std::unique_ptr<Session>> replicas;
        for (const User &user : users) {
            SessionOptions options = user.options();
            const auto skew = (static_cast<std::int64_t>(random.below(7)) - 3) * DayMs;
            options.clock =
                seededClock(seed * 10 + static_cast<unsigned>(replicas.size()), 1'800'000'000'000 + skew);
            options.syncsInBackground = true;
            replicas.push_back(must(Session::open(options)));
        }
        QStringList comments;
        for (int step = 0; step < 120; ++step)
            actAtRandom(*replicas[random.below(replicas.size())], random, comments);
        for (int round = 0; round < 2; ++round) {
            for (const auto &replica : replicas)
                must(invoke(*replica, "sync"));
        }

        const User fresh = world.machine("reader");
        must(Keyring(fresh.storeFolder()).pin(replicas[0]->identity().key));
        const std::string expected = stateOf(fresh.session()->projection());
        for (const auto &replica : replicas)
            ASSERT_EQ(stateOf(replica->projection()), expected);
        const QByteArray published = world.pusher().lines("events").join('\n');
        for (const QString &comment : comments)
            EXPECT_EQ(published.count('"' + comment.toUtf8() + '"'), 1);
        EXPECT_THAT(fresh.alarms(), IsEmpty());
    }
}

} // namespace
} // namespace dd::testing
