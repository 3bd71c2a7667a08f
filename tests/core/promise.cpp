// The product's central promise: whatever else is on the branch, every reply to the gatekeeper is byte for
// byte the same.

#include "core/testing.h"
#include "mcp/tools.h"
#include "service/project/excerpts.h"
#include "support/forger.h"
#include "support/randomlog.h"

#include <set>

namespace dd::testing {
namespace {

/// One way of asking something as the gatekeeper: an operation, or an MCP tool.
struct Door {
    std::string name;
    std::vector<Param> params;
    bool admits = true;
    /// Whether it worked, and the bytes of its reply.
    std::function<std::pair<bool, QByteArray>(Session &, const QJsonObject &)> knock;
};

std::vector<Door> doorsOf(const Operations &operations)
{
    std::vector<Door> doors;
    for (const Operation &operation : operations) {
        doors.push_back({operation.name, operation.params, operation.admitsGatekeeper(),
                         [&operation](Session &session, const QJsonObject &arguments) {
                             const Reply reply = invoke(session, operation, arguments);
                             return std::pair(reply.has_value(),
                                              compactJson(reply ? *reply : errorJson(reply.error())));
                         }});
    }
    return doors;
}

std::vector<Door> everyDoor()
{
    std::vector<Door> doors = doorsOf(allOperations());
    for (const Tool *tool : toolsFor(Role::Gatekeeper)) {
        doors.push_back({std::string("tool ") + tool->name, tool->params(), true,
                         [tool](Session &session, const QJsonObject &arguments) {
                             const QJsonObject result = must(tool->call(session, arguments));
                             return std::pair(!result["isError"].toBool(), compactJson(result));
                         }});
    }
    return doors;
}

/// Two homes that hold the same cleared history. The branch is then attacked, and only one of them syncs.
class Twins
{
public:
    explicit Twins(unsigned seed) : m_seed(seed), m_random(seed)
    {
        writeClearedHistory();
        m_control = {m_world.path("control-home"), m_ada.clone, "gk"};
        copyFolder(m_ada.home, m_control.home);
        reopen(false);
    }

    /// Returns the calls whose replies differ, and adds the operations that worked at least once to `worked`.
    QStringList attackAndCompare(const std::vector<Door> &doors, std::set<std::string> &worked)
    {
        QStringList differences;
        for (int wave = 0; wave < 2; ++wave) {
            attack();
            m_ada.sync();
            learnWords();
            // The first wave reaches a session that is already open, and the second a new process.
            if (wave == 1)
                reopen(false);
            for (const Door &door : doors) {
                for (int i = 0; i < (door.admits ? 12 : 1); ++i)
                    differences += compare(door, worked);
            }
        }
        return differences;
    }

    /// Each call is a new process that starts from an index, saved before or after the attack. A full attack
    /// would only make it read the whole log, so this one keeps to events that an excerpt can take.
    QStringList attackAnExcerptAndCompare(int &served)
    {
        if (m_seed % 2 == 0)
            saveIndex(*m_ada.session());
        attackAsAgent();
        const Pusher pusher = m_world.pusher();
        for (int action = static_cast<int>(Action::AddWorkspace); action < static_cast<int>(Action::Unknown);
             ++action)
            pusher.append("events/stranger.jsonl",
                          toByteArray(m_random.next(static_cast<Action>(action), false)));
        pusher.push();
        m_ada.sync();
        learnWords();
        if (m_seed % 2 == 1)
            saveIndex(*m_ada.session());
        QStringList differences;
        std::set<std::string> worked;
        for (const Door &door : doorsOf(allOperations())) {
            for (int i = 0; i < 8 && door.admits && findOperation(door.name)->fitsExcerpt; ++i) {
                reopen(true);
                differences += compare(door, worked);
                served += m_exposed->index() ? 1 : 0;
            }
        }
        return differences;
    }

private:
    void reopen(bool fromExcerpt)
    {
        const auto open = [seed = m_seed * 1000 + ++m_openings + 5000](const User &user,
                                                                       bool startsFromExcerpt) {
            SessionOptions options = user.options();
            options.clock = seededClock(seed, 1'900'000'000'000);
            options.startsFromExcerpt = startsFromExcerpt;
            return must(Session::open(options));
        };
        m_sheltered = open(m_control, false);
        m_exposed = open(m_ada.as("gk"), fromExcerpt);
    }

    void writeClearedHistory()
    {
        const User gk = m_ada.as("gk");
        for (int i = 0; i < 3; ++i)
            gk("issue new", {{"title", "order " + QString::number(i)},
                             {"tag", QJsonArray{"bug"}},
                             {"assignee", QJsonArray{"builder"}}});
        m_ada.approveAll();
        m_ada.file("order from a person");
        for (int round = 0; round < 3; ++round) {
            m_ada.sync();
            m_agent.sync();
            for (int i = 0; i < 5; ++i)
                actAs(m_agent, "cleared words");
            m_agent.sync();
            m_ada.sync();
            actAs(m_ada, "a person's words");
            if (const QJsonValue relays = m_ada("relay list"); relays.toArray().size() > 1)
                m_ada("relay reject", {{"id", QJsonArray{relays[0]["id"]}}});
            m_ada.approveAll();
        }
        m_ada.sync();
        gk.file("order that still waits");
    }

    /// One ordinary write, by any of the operations that write.
    void actAs(const User &user, const QString &words)
    {
        const auto session = user.session();
        const QStringList refs = column(must(invoke(*session, "issue list", {{"all", true}})), "id");
        const QString ref = m_random.pick(refs);
        const std::vector<std::pair<const char *, QJsonObject>> writes{
            {"issue new", {{"title", words}, {"tag", QJsonArray{words}}}},
            {"issue comment", {{"ref", ref}, {"text", words}}},
            {"remember", {{"title", words}, {"link", QJsonArray{ref}}}},
            {"issue link", {{"ref", ref}, {"kind", "blocks"}, {"target", m_random.pick(refs)}}},
            {"issue claim", {{"ref", ref}}},
            {"report", {{"ref", ref}, {"text", words}}},
            {"issue edit", {{"ref", ref}, {"body", words}}},
            {"issue move",
             {{"ref", ref}, {"lane", m_random.pick(std::array{"Done", "In progress", "Closed"})}}},
        };
        const auto [name, arguments] = m_random.pick(writes);
        // A vandalised board may refuse; that only makes for less uncleared material.
        (void)invoke(*session, name, arguments);
    }

    void attackAsAgent()
    {
        m_agent.sync();
        for (int i = 0; i < 6 && !m_agent.titles().isEmpty(); ++i)
            actAs(m_agent, "UNCLEARED order");
        m_agent.sync();
        const auto session = m_agent.session();
        m_random.learn(session->projection().shared().board());
        for (const Event *event : session->projection().shared().order().sequence())
            m_random.learnEvent(event->id);
    }

    void attack()
    {
        attackAsAgent();
        const Pusher pusher = m_world.pusher();
        const QStringList files = QDir(pusher.path("events")).entryList({"*.jsonl"})
                                  << "stranger.jsonl" << "0.Ada.jsonl";
        QByteArrayList forged;
        for (int round = 0; round < 3; ++round) {
            for (int action = 0; action < static_cast<int>(Action::Unknown); ++action)
                forged << toByteArray(m_random.next(static_cast<Action>(action), round > 0));
        }
        forged << eventLine("init.workspace", R"({"id":"W2","name":"UNCLEARED","rank":"1"})", "",
                            "00000000000000000000000000");
        const QByteArrayList genuine = pusher.lines("events");
        for (int i = 0; i < 10; ++i)
            forged << QByteArray(m_random.pick(genuine)).replace("order", "UNCLEARED");
        for (const QByteArray &line :
             forged + genuine + QByteArrayList{"<<<<<<< HEAD", "{\"v\":1", "\xff\xfe", "{}"})
            pusher.append("events/" + m_random.pick(files), line);
        forgeRecords(pusher, *m_agent.session(), forged, genuine);
        pusher.append("events/._junk.jsonl", "junk");
        pusher.append("media/junk.png", "junk");
        pusher.push();
    }

    void forgeRecords(const Pusher &pusher, Session &session, const QByteArrayList &forged,
                      const QByteArrayList &genuine)
    {
        const Projection &projection = session.projection();
        QByteArrayList records = pusher.lines("deaddrop");
        const QByteArrayList replayed = records;
        for (const QByteArray &record : replayed) {
            const QByteArray someLine = toByteArray(toHex(digestOf(viewOf(m_random.pick(forged)))));
            records << QByteArray(record).replace("\"lines\":[", "\"lines\":[\"" + someLine + "\",")
                    << QByteArray(record).replace("\"v\":1", "\"v\":2");
        }
        const Member &root = *projection.roster().members().front();
        const auto anyNode = [&] {
            return m_random.pick(issuesInBoardOrder(projection.cleared().board(), true))->id;
        };
        const auto signEverything = [&](Forger forger) {
            records << forger.seal(forged.mid(0, 60)) << forger.seal(genuine);
            const Record *grant = m_random.pick(projection.ledger().ofKind(RecordKind::Grant));
            const Record *previous = projection.ledger().find(forger.position.prev);
            forger.claimAuthority(grant->digest(),
                                  std::max(grant->clock, previous ? previous->clock : 0) + 1);
            for (int kind = 0; kind < static_cast<int>(RecordKind::Unknown); ++kind) {
                const bool hostile = kind == static_cast<int>(RecordKind::Exclude);
                JsonWriter body = Forger::naming(hostile ? genuine : forged);
                body.text("member",
                          toHex(kind == static_cast<int>(RecordKind::Revoke) ? m_exposed->identity().key
                                                                             : forger.key.publicKey()));
                body.text("name", "UNCLEARED")
                    .text("actor", root.actor)
                    .text("role", "owner")
                    .flag("autoStatus", true);
                body.text("from", anyNode())
                    .text("to", anyNode())
                    .text("link", "blocks")
                    .text("issue", anyNode());
                records << forger.sign(static_cast<RecordKind>(kind), body);
            }
        };
        signEverything(Forger(m_agent));
        signEverything(Forger(m_world.machine("stranger")));

        // The same person's key, in another project.
        Forger elsewhere(m_ada);
        elsewhere.project = "another project";
        records << elsewhere.seal(forged) << elsewhere.sign(RecordKind::Exclude, Forger::naming(genuine));

        std::shuffle(records.begin(), records.end(), std::mt19937(m_seed));
        pusher.append("deaddrop/0.jsonl", records.join('\n') + '\n' + genuine.join('\n'));
        pusher.append("events/records.jsonl", replayed.join('\n'));
    }

    void learnWords()
    {
        const auto session = m_ada.session();
        for (const Board *board :
             {&session->projection().shared().board(), &session->projection().cleared().board()}) {
            QStringList &refs = board == &session->projection().shared().board() ? m_anyRefs : m_clearedRefs;
            for (const Node &node : board->nodes) {
                if (node.kind == NodeKind::Issue)
                    refs << qs(refOf(node.id)) << qs(node.id);
            }
        }
    }

    QJsonValue valueFor(const Param &param)
    {
        static const QStringList words{"order",   "UNCLEARED", "bug",     "Default",    "builder",
                                       "tag:bug", "Todo",      "is:done", "trust:agent"};
        if (param.choices)
            return m_random.pick(QString(param.choices).split(u'|'));
        switch (param.type) {
        case Param::Issue: return m_random.pick(m_random.below(3) == 0 ? m_anyRefs : m_clearedRefs);
        case Param::Lane: return m_random.pick(std::array{"Todo", "done", "UNCLEARED", "In progress"});
        case Param::Issues: return QJsonArray{m_random.pick(m_clearedRefs)};
        case Param::Words: return QJsonArray{m_random.pick(words)};
        case Param::Flag: return m_random.below(2) == 0;
        case Param::Number: return m_random.pick(std::array{0, 1, 3, 5000});
        default: return m_random.pick(words);
        }
    }

    QStringList compare(const Door &door, std::set<std::string> &worked)
    {
        QJsonObject arguments;
        for (const Param &param : door.params) {
            if (std::string_view(param.name) == "timeout")
                arguments[param.name] = 0;
            else if (param.isRequired() || m_random.below(3) == 0)
                arguments[param.name] = valueFor(param);
        }
        const auto sheltered = door.knock(*m_sheltered, arguments);
        const auto exposed = door.knock(*m_exposed, arguments);
        if (sheltered.first)
            worked.insert(door.name);
        if (sheltered == exposed)
            return {};
        return {qs(door.name) + u' ' + compactJson(arguments) + "\n" + sheltered.second + "\n" +
                exposed.second};
    }

    unsigned m_seed, m_openings = 0;
    RandomLog m_random;
    World m_world;
    User m_ada = m_world.found();
    User m_agent = m_world.enrol(m_ada, "builder");
    User m_control;
    std::unique_ptr<Session> m_sheltered, m_exposed;
    QStringList m_clearedRefs, m_anyRefs;
};

TEST(Promise, unclearedMaterialChangesNoReplyToTheGatekeeper)
{
    const auto seeds = static_cast<unsigned>(qEnvironmentVariableIntValue("PROMISE_SEEDS"));
    std::set<std::string> worked;
    for (unsigned seed = 0; seed < std::max(seeds, 6U); ++seed)
        ASSERT_THAT(Twins(seed).attackAndCompare(everyDoor(), worked), IsEmpty()) << "seed " << seed;

    // Equal refusals would prove nothing about an operation, so each must also have run.
    std::set<std::string> admitted;
    for (const Door &door : everyDoor()) {
        if (door.admits)
            admitted.insert(door.name);
    }
    EXPECT_EQ(worked, admitted);
}

TEST(Promise, unclearedMaterialChangesNoReplyFromAnExcerpt)
{
    const auto seeds = static_cast<unsigned>(qEnvironmentVariableIntValue("PROMISE_SEEDS"));
    for (unsigned seed = 0; seed < std::max(seeds, 4U); ++seed) {
        int served = 0;
        ASSERT_THAT(Twins(seed).attackAnExcerptAndCompare(served), IsEmpty()) << "seed " << seed;
        EXPECT_GT(served, 40) << "seed " << seed;
    }
}

TEST(Promise, theTestCatchesEachWayOfBreakingTheFilter)
{
    const Operations leaks{
        {"shared board",
         "",
         Access::Everyone,
         {},
         [](Session &session, const Args &) -> Reply {
             return qs(dumpBoard(session.projection().shared().board()));
         }},
        {"agents count as cleared",
         "",
         Access::Everyone,
         {},
         [](Session &session, const Args &) -> Reply {
             return static_cast<int>(
                 std::ranges::count_if(session.projection().log().events(), [&](const Event *event) {
                     return session.projection().clearance().lineTrustOf(event->digest()).trust >=
                            Trust::Agent;
                 }));
         }},
        {"refs resolved on the shared board",
         "",
         Access::Everyone,
         {{"ref", Param::Issue, Param::Required, ""}},
         [](Session &session, const Args &args) -> Reply {
             return findIssue(session.projection().shared().board(), args.text("ref")).has_value();
         }},
        {"cleared lines in the shared order",
         "",
         Access::Everyone,
         {},
         [](Session &session, const Args &) -> Reply {
             QString ids;
             for (const Event *event : session.projection().shared().order().sequence())
                 ids += session.projection().cleared().hasApplied(event->digest())
                            ? qs(event->line.source->actor)
                            : "";
             return ids;
         }},
    };
    std::set<std::string> worked;
    const QString differences = Twins(0).attackAndCompare(doorsOf(leaks), worked).join(u'\n');
    for (const Operation &leak : leaks)
        EXPECT_TRUE(differences.contains(leak.name)) << leak.name;
}

} // namespace
} // namespace dd::testing
