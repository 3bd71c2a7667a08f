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
        state.append(event->id).append(nameOf(projection.clearance().standingOf(event->digest()).trust));
    return state;
}

TEST(Property, incrementalReplayEqualsReplayFromScratchInAnyOrderOfArrival)
{
    for (unsigned seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        RandomLog random(seed);
        EventLog source;
        IdSource ids(seededClock(seed, 1'700'000'000'000));
        EventWriter writer(ids, "");
        const Board empty;
        Planner(empty, writer, {"A", "Ada"}).startProject();
        std::vector<Line> lines;
        const auto add = [&](std::string text) {
            const Event &event =
                source.adopt(std::move(text), ".epiq/events/a" + std::to_string(random.below(3)) + ".jsonl");
            lines.push_back(event.line);
        };
        std::ranges::for_each(writer.take(), add);
        random.learn(replay(source.events()));
        random.learnEvent(source.events().back()->id);
        for (int i = 0; i < 200; ++i)
            add(random.next(seed % 2 == 1 && random.below(8) == 0));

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
