#include "service/people/tickets.h"

#include "core/team.h"
#include "service/sync/publishing.h"
#include "support/forger.h"

#include <future>

namespace dd::testing {

namespace {

class Tickets : public Team
{
protected:
    QString ticket(QJsonObject arguments = {}) const
    {
        arguments["name"] = arguments.value("name").toString("fleet");
        return ada("ticket new", arguments)["ticket"].toString();
    }
    User sandbox(const QString &text, const QString &as = {})
    {
        User user = world.machine(as);
        user("join", {{"ticket", text}});
        return user;
    }

    /// Signs a join as a thief would, with any use and any time, and pushes it.
    void forgeJoin(const QString &text, const User &thief, std::int64_t use, std::int64_t time)
    {
        Forger own(thief);
        Forger stolen(thief);
        stolen.key = SigningKey(must(Ticket::parse(text)).seed);
        stolen.time = time;
        const QByteArray request =
            own.sign(RecordKind::Request, JsonWriter().text("ticket", toHex(stolen.key.publicKey())));
        stolen.position = {.saw = {digestOf(viewOf(request))}};
        const Pusher pusher = world.pusher();
        pusher.append("deaddrop/thief.jsonl",
                      request + '\n' + stolen.sign(RecordKind::Join, JsonWriter().number("use", use)));
        pusher.push();
        ada.sync();
    }
    bool isMember(const User &user) const
    {
        return ada.session()->projection().roster().find(user.session()->identity().key) != nullptr;
    }
};

TEST_F(Tickets, sandboxesJoinWorkAndVanishAsOneAgent)
{
    const QString text = ticket();
    const QString first = order("First");
    const QString second = order("Second", {{"assignee", "fleet"}});
    const QByteArray colleagues = compactJson(gk("member list"));

    const User unnamed = sandbox(text);
    const User named = sandbox(text, "container-7");
    EXPECT_EQ(unnamed.as("fleet")("status")["role"], "agent");
    EXPECT_EQ(nextTitle(named), "Second");
    EXPECT_EQ(nextTitle(unnamed), "First");
    work(unnamed, first, "done", {{"note", "One"}});
    work(named, second, "done", {{"note", "Two"}});
    for (const User &user : {unnamed, named})
        QDir(user.home).removeRecursively();

    EXPECT_THAT(column(ada("agents"), "name"), ElementsAre("builder", "tester", "fleet"));
    EXPECT_EQ(rowWith(ada("agents"), "name", "fleet")["sandboxes"], 2);
    EXPECT_EQ(ada("member list").toArray().size(), 5);
    EXPECT_EQ(ada("status")["requests"].toInt(), 0);
    EXPECT_EQ(compactJson(gk("member list")), colleagues);
    ada("relay accept", {{"id", QJsonArray::fromStringList(column(ada("relay list"), "id"))}});
    EXPECT_THAT(column(gk.show(second)["comments"], "author"), ElementsAre("fleet"));
    EXPECT_THAT(ada.alarms(), IsEmpty());
}

TEST_F(Tickets, itComesFromAnArgumentStandardInputOrTheEnvironmentAndJoiningTwiceUsesItOnce)
{
    const QString text = ticket({{"role", "auditor"}});
    const User user = world.machine();
    EXPECT_TRUE(
        user.cli({"join", "--ticket", "-"}, (text.left(60) + "\r\n" + text.mid(60) + "\r\n").toUtf8()).ok());
    EXPECT_TRUE(user.cli({"join", "--ticket", text}).ok());
    Command command = world.machine("fleet").command({"join", "--json"});
    command.environment.insert("DEADDROP_TICKET", text);
    EXPECT_EQ(parseJsonObject(viewOf(must(runCommand(command)).output))["role"], "auditor");
    ada.sync();
    EXPECT_EQ(ada("ticket list")[0]["used"], 2);
    EXPECT_THAT(world.pusher().lines("deaddrop").join(), Not(Mentions(text.right(64))));
}

TEST_F(Tickets, badOnesAreNamedAndNeverMakeAPerson)
{
    const QString text = ticket();
    const User user = world.machine();
    EXPECT_EQ(user.outcome("join", {{"ticket", text.chopped(1)}}), "bad-ticket");
    EXPECT_EQ(user.outcome("join", {{"ticket", text.chopped(8) + "00000000"}}), "bad-ticket");
    EXPECT_EQ(world.machine().outcome("join",
                                      {{"ticket", World().found()("ticket new", {{"name", "x"}})["ticket"]}}),
              "wrong-root");
    EXPECT_EQ(user.outcome("join", {{"ticket", text}, {"role", "owner"}}), "usage");
    EXPECT_EQ(ada.outcome("join", {{"ticket", text}}), "name-taken");
    EXPECT_EQ(agent.outcome("join", {{"ticket", text}}), "name-taken");
    EXPECT_EQ(agent.outcome("ticket new", {{"name", "mine"}}), "not-allowed");
    EXPECT_EQ(ada.outcome("ticket new", {{"name", "gk"}}), "name-taken");
    for (const QJsonObject &limits : {QJsonObject{{"role", "gatekeeper"}}, QJsonObject{{"uses", 0}},
                                      QJsonObject{{"until", "2020-01-01"}}}) {
        QJsonObject arguments = limits;
        arguments["name"] = "other";
        EXPECT_EQ(ada.outcome("ticket new", arguments), "usage");
    }
    EXPECT_EQ(ada.outcome("member approve", {{"key", "fleet"}, {"role", "auditor"}}), "bad-role-change");
    EXPECT_EQ(ada.outcome("ticket revoke", {{"name", "builder"}}), "unknown-member");
}

TEST_F(Tickets, sandboxesThatRaceForTheLastUsesGetOneEach)
{
    const QString text = ticket({{"uses", 3}});
    std::vector<std::future<int>> statuses;
    statuses.reserve(6);
    for (int i = 0; i < 6; ++i)
        statuses.push_back(std::async(
            [text, user = world.machine()] { return user.cli({"join", "--ticket", text}).status; }));
    std::vector<int> ends;
    std::ranges::transform(statuses, std::back_inserter(ends), [](auto &status) { return status.get(); });
    EXPECT_THAT(ends, UnorderedElementsAre(0, 0, 0, 3, 3, 3));
    ada.sync();
    EXPECT_EQ(ada("ticket list")[0]["state"], "used up");
    EXPECT_THAT(ada.alarms(), IsEmpty());
}

TEST_F(Tickets, aThiefGetsNoMoreUsesAndNoLaterOnesUnnoticed)
{
    const QString text = ticket({{"uses", 2}, {"until", "1h"}});
    const std::int64_t now = ada.session()->now();
    const User honest = sandbox(text);
    for (const auto &[use, time] : {std::pair{3, now}, {0, now}, {2, now + 2 * 3'600'000}}) {
        const User thief = world.machine("thief");
        forgeJoin(text, thief, use, time);
        EXPECT_FALSE(isMember(thief)) << use;
    }
    EXPECT_THAT(ada.alarms(), IsEmpty());

    // The ticket's own key signs for nobody.
    const QString ref = order("Task");
    Forger stolen(honest);
    stolen.key = SigningKey(must(Ticket::parse(text)).seed);
    stolen.position = {};
    const QByteArray line = eventLine(
        "edit.title", R"({"id":")" + ada.show(ref)["id"].toString().toUtf8() + R"(","name":"Stolen"})",
        edgeOf(ada));
    const Pusher pusher = world.pusher();
    pusher.append("events/01ARZ3NDEKTSV4RRFFQ69G5FAV.fleet.jsonl", line);
    pusher.append("deaddrop/seals.jsonl", stolen.seal({line}));
    pusher.push();
    ada.sync();
    EXPECT_EQ(ada.session()->projection().clearance().lineTrustOf(digestOf(viewOf(line))).trust,
              Trust::Unverified);

    SessionOptions tomorrow = ada.options();
    tomorrow.clock = seededClock(1, now + 24 * 3'600'000);
    must(syncSession(*must(Session::open(tomorrow))));
    EXPECT_THAT(column(must(invoke(*must(Session::open(tomorrow)), "status"))["alarms"], "kind"), IsEmpty());
    forgeJoin(text, world.machine("thief"), 2, now);
    EXPECT_THAT(column(must(invoke(*must(Session::open(tomorrow)), "status"))["alarms"], "message"),
                ElementsAre(Mentions("after that had expired")));

    const User rival = world.machine("thief");
    forgeJoin(text, rival, 1, now + 60'000);
    EXPECT_TRUE(isMember(honest));
    EXPECT_FALSE(isMember(rival));
    EXPECT_THAT(ada.alarms(), ElementsAre("leaked-ticket"));
    ada("ticket revoke", {{"name", "fleet"}});
    forgeJoin(text, world.machine("thief"), 1, 0);
    EXPECT_TRUE(isMember(honest)) << "Nothing after the revocation takes a key's place.";
    EXPECT_THAT(ada.alarms(), IsEmpty());
}

TEST_F(Tickets, whoeverJoinsOrIsDisplacedTheGatekeeperReadsTheSame)
{
    const QString text = ticket();
    const QString ref = order("Task");
    const User honest = sandbox(text);
    work(honest, ref, "done", {{"note", "Approved"}});
    decide("relay accept", "result");
    const auto replies = [&] { return compactJson(QJsonArray{gk.show(ref), gk("log"), gk("member list")}); };
    const QByteArray before = replies();
    EXPECT_THAT(before, Mentions(R"("author":"fleet")"));

    sandbox(text);
    forgeJoin(text, world.machine("thief"), 1, 0);
    EXPECT_FALSE(isMember(honest));
    EXPECT_EQ(replies(), before);
}

TEST_F(Tickets, anExpiredOneIsRefused)
{
    const QString text = ticket({{"until", "1h"}});
    SessionOptions later = world.machine().options();
    later.clock = seededClock(1, ada.session()->now() + 2 * 3'600'000);
    const Reply reply = invoke(*must(Session::open(later)), "join", {{"ticket", text}});
    ASSERT_FALSE(reply);
    EXPECT_THAT(reply.error().text(), Mentions("expired"));
}

TEST_F(Tickets, revokingOneRevokesEveryKeyAndKeepsWhatWasPublished)
{
    const QString text = ticket();
    const QString ref = order("Task");
    const User first = sandbox(text);
    const User second = sandbox(text, "two");
    EXPECT_EQ(nextTitle(first), "Task");
    report(ref, "Aside");
    for (const User &user : {first, second}) {
        user.comment(ref, "Before");
        user.sync();
        user.comment(ref, "After");
    }
    ada("ticket revoke", {{"name", "Fleet"}});
    for (const User &user : {first, second, ada})
        user.sync();
    EXPECT_THAT(ada.comments(ref), UnorderedElementsAre("Aside", "Before", "Before"));
    EXPECT_EQ(first.outcome("issue comment", {{"ref", ref}, {"text", "More"}}), "not-allowed");
    EXPECT_EQ(world.machine().outcome("join", {{"ticket", text}}), "ticket-ended");
    EXPECT_EQ(nextTitle(other), "Task");

    const QString renewed = ticket();
    for (const User &user : {first, second})
        EXPECT_EQ(user("join", {{"ticket", renewed}})["role"], "agent");
    ada.sync();
    EXPECT_THAT(column(ada("ticket list"), "state"), ElementsAre("revoked", "open"));
}

TEST_F(Tickets, aJoinReplaysNothingAndAddsNoFile)
{
    const QString text = ticket();
    const QString ref = order("Task");
    const auto filesAfterASandbox = [&] {
        const User user = sandbox(text);
        user.comment(ref, "Here");
        user.sync();
        return git(world.remote(), {"ls-tree", "-r", "--name-only", "__epiq_state__"});
    };
    const QByteArray files = filesAfterASandbox();
    const auto watching = ada.session();
    must(syncSession(*watching));
    const std::uint64_t generation = watching->projection().clearance().generation();
    EXPECT_EQ(filesAfterASandbox(), files);
    must(syncSession(*watching));
    EXPECT_EQ(watching->projection().clearance().generation(), generation);
    EXPECT_EQ(must(invoke(*watching, "issue show", {{"ref", ref}})), ada.show(ref));
    EXPECT_THAT(column(ada.show(ref)["comments"], "trust"), ElementsAre("agent", "agent"));
}

} // namespace

} // namespace dd::testing
