#include "service/excerpts.h"

#include "base/files.h"
#include "base/text.h"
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
            const auto text = [&](Session &session) {
                const Reply reply = invoke(session, operation, arguments);
                return compactJson(QJsonArray{reply ? *reply : errorJson(reply.error())}).toStdString();
            };
            EXPECT_EQ(text(*part), text(*whole)) << operation << compactJson(arguments).toStdString();
            served += part->excerpt() && !part->excerpt()->leftOut.empty() ? 1 : 0;
            const Digest &key = whole->identity().key;
            const auto next = [&](const Projection &projection) {
                const ChainPosition position = projection.clearance().positionFor(key);
                return std::tuple(projection.shared().order().edge(), position.prev, position.saw,
                                  position.clock);
            };
            EXPECT_EQ(next(part->projection()), next(whole->projection()));
        };
        ask("issue list", {});
        ask("ready", {{"brief", true}, {"query", "-tag:a"}});
        ask("issue list", {{"all", true}});
        for (const QString &ref : refs)
            ask("issue show", {{"ref", ref}});
    }

    void step(RandomLog &random)
    {
        const User &user = *random.pick(std::array{&ada, &agent, &agent, &gk});
        const QString ref = random.pick(refs);
        const QString other = random.pick(refs);
        SessionOptions options = user.options();
        options.startsFromExcerpt = true;
        const auto attempt = [&](const char *operation, const QJsonObject &arguments) {
            (void)invoke(*must(Session::open(options)), operation, arguments);
        };
        const std::vector<std::function<void()>> steps{
            [&] { refs << agent.file("Task"); },
            [&] { attempt("issue close", {{"ref", ref}}); },
            [&] { attempt("issue close", {{"ref", other}}); },
            [&] { attempt("issue reopen", {{"ref", ref}}); },
            [&] { attempt("issue comment", {{"ref", ref}, {"text", "See " + other}}); },
            [&] { attempt("report", {{"ref", ref}, {"text", "Done"}}); },
            [&] { attempt("issue tag", {{"ref", ref}, {"tag", "a"}}); },
            [&] { attempt("issue claim", {{"ref", ref}}); },
            [&] { attempt("issue link", {{"ref", ref}, {"kind", "blocks"}, {"target", other}}); },
            [&] {
                (void)ada.attempt(random.below(4) == 0 ? "relay reject" : "relay approve",
                                  {{"id", QJsonArray{ada("relay list")[0]["id"]}}});
            },
            [&] {
                agent.sync();
                ada.sync();
                agent.sync();
            },
            [&] {
                random.learn(ada.session()->projection().shared().board());
                random.learnEvent(viewOf(edgeOf(ada)));
                const Pusher pusher = world.pusher();
                pusher.append("events/stranger.jsonl",
                              toByteArray(random.next(true) + '\n' + random.next(false) + '\n'));
                pusher.push();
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
    int served = 0;

private:
    std::int64_t m_now = Clock::system().now();
};

class RandomExcerpts : public Excerpts, public ::testing::WithParamInterface<unsigned>
{
};

TEST_P(RandomExcerpts, neverChangeAReply)
{
    RandomLog random(GetParam());
    for (int i = 0; i < 60 && !HasFailure(); ++i) {
        for (const User &user : {ada, agent}) {
            if (i % 4 == 0)
                saveExcerpt(*user.session());
        }
        step(random);
        for (const User &user : {ada, gk, agent})
            compare(user);
    }
    EXPECT_GT(served, 100);
    EXPECT_EQ(agent.alarms().filter("chain"), QStringList());
}

INSTANTIATE_TEST_SUITE_P(Seeded, RandomExcerpts,
                         ::testing::Range(1U,
                                          1U + std::max(3, qEnvironmentVariableIntValue("EXCERPT_SEEDS"))));

TEST_F(Excerpts, oneThatIsDamagedOrOfAnotherJournalOrPinIsIgnored)
{
    const QString path = ada.storeFolder() + "/cache/excerpt";
    saveExcerpt(*ada.session());
    const QByteArray sound = readSmallFile(path);
    compare(gk);
    ASSERT_GT(std::exchange(served, 0), 0);
    for (qsizetype at = 0; at < sound.size(); at += 23) {
        QByteArray flipped = sound;
        flipped[at] = static_cast<char>(flipped[at] ^ 1);
        for (const QByteArray &damaged : {flipped, sound.first(at)}) {
            writeFile(path, damaged);
            compare(gk);
        }
    }
    saveExcerpt(*agent.session());
    writeFile(path, readSmallFile(agent.storeFolder() + "/cache/excerpt"));
    compare(gk);
    QFile::remove(agent.storeFolder() + "/root.json");
    compare(agent);
    EXPECT_EQ(served, 0);
}

} // namespace

} // namespace dd::testing
