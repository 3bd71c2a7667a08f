// The product's central promise: whatever else is on the branch, every reply to the gatekeeper is byte for
// byte the same.

#include "core/doors.h"
#include "core/testing.h"
#include "service/project/excerpts.h"
#include "support/forger.h"
#include "support/randomlog.h"

#include <set>

namespace dd::testing {
namespace {

/// Two homes that hold the same cleared history. The branch is then attacked, and only one of them syncs.
class Twins
{
public:
    explicit Twins(unsigned seed) : m_seed(seed), m_random(seed)
    {
        writeClearedHistory();
        // The sheltered home's clone loses its remote, so that not even an MCP server's timer can sync it.
        const User control{m_world.path("control-home"), m_world.machine().clone, "gk"};
        copyFolder(m_ada.home, control.home);
        control.session();
        git(control.clone, {"remote", "set-url", "origin", m_world.path("nowhere")});
        const auto session = control.session();
        must(session->store().save({session->store().settings().project, session->checkout().remote()}));
        m_sheltered.gatekeeper = control;
        m_exposed.gatekeeper = m_ada.as("gk");
        reopen();
    }

    /// Returns the calls whose replies differ, and adds the operations that worked at least once to `worked`.
    QStringList attackAndCompare(const std::vector<Door> &doors, std::set<std::string> &worked,
                                 int knocks = 12)
    {
        QStringList differences;
        for (int wave = 0; wave < 2; ++wave) {
            attack();
            m_ada.sync();
            learnWords();
            // The first wave reaches a session that is already open, and the second a new process.
            if (wave == 1)
                reopen();
            for (const Door &door : doors) {
                for (int i = 0; i < (door.admits ? knocks : 1); ++i)
                    differences += compare(door, worked);
            }
        }
        return differences;
    }

private:
    void reopen()
    {
        const unsigned seed = m_seed * 1000 + ++m_openings + 5000;
        for (Twin *twin : {&m_sheltered, &m_exposed}) {
            SessionOptions options = twin->gatekeeper.options();
            options.clock = seededClock(seed, TwinsTime);
            twin->session = must(Session::open(options));
        }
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
            if (const QJsonValue relays = m_ada("relay list"); relays.toArray().size() > 1) {
                EXPECT_THAT(m_ada.outcome("relay reject", {{"id", QJsonArray{relays[0]["id"]}}}),
                            ::testing::AnyOf("ok", "rests-on-it"));
            }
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
            {"next", {}},
            {"finish", {{"ref", ref}, {"result", "done"}, {"note", words}}},
            {"issue edit", {{"ref", ref}, {"priority", m_random.pick(std::array{"high", "low"})}}},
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
                body.text("member", toHex(kind == static_cast<int>(RecordKind::Revoke)
                                              ? m_exposed.session->identity().key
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
        if (std::string_view(param.name) == "due" || std::string_view(param.name) == "target")
            return m_random.pick(param.type == Param::Word ? QStringList{"2030-05-01", "none"} : m_anyRefs);
        // A goal's name can be given only once.
        if (std::string_view(param.name) == "name" && m_random.below(2) == 0)
            return m_random.pick(words) + QString::number(m_knocks);
        switch (param.type) {
        case Param::Table:
            return QJsonArray{
                QJsonObject{{"title", m_random.pick(words)}, {"after", m_random.pick(m_anyRefs)}},
                QJsonObject{{"title", "order"}, {"after", 1}, {"assignee", "builder"}}};
        case Param::Amount: return 2.5;
        case Param::Numbers: return QJsonArray{1};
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
        m_sheltered.seed = m_exposed.seed = QString::number(++m_knocks);
        const Door::Answer sheltered = door.knock(m_sheltered, arguments);
        const Door::Answer exposed = door.knock(m_exposed, arguments);
        if (sheltered.worked)
            worked.insert(door.name);
        if (sheltered == exposed)
            return {};
        return {qs(door.name) + u' ' + compactJson(arguments) + "\n" + sheltered.bytes + "\n" +
                exposed.bytes};
    }

    unsigned m_seed, m_openings = 0, m_knocks = 0;
    RandomLog m_random;
    World m_world;
    User m_ada = m_world.found();
    User m_agent = m_world.enrol(m_ada, "builder");
    Twin m_sheltered, m_exposed;
    QStringList m_clearedRefs, m_anyRefs;
};

void expectNoDifference(const std::vector<Door> &doors, unsigned usualSeeds, int knocks)
{
    const auto seeds = static_cast<unsigned>(qEnvironmentVariableIntValue("PROMISE_SEEDS"));
    std::set<std::string> worked;
    for (unsigned seed = 0; seed < std::max(seeds, usualSeeds); ++seed)
        ASSERT_THAT(Twins(seed).attackAndCompare(doors, worked, knocks), IsEmpty()) << "seed " << seed;

    // Equal refusals would prove nothing about an operation, so each must also have run.
    std::set<std::string> admitted;
    for (const Door &door : doors) {
        if (door.admits)
            admitted.insert(door.name);
    }
    EXPECT_THAT(worked, ::testing::ContainerEq(admitted));
}

TEST(Promise, unclearedMaterialChangesNoReplyToTheGatekeeper)
{
    expectNoDifference(doorsInProcess(), 6, 12);
}

TEST(Promise, unclearedMaterialChangesNothingThatTheProgramPrints)
{
    expectNoDifference(doorsOfTheProgram(), 1, 5);
}

TEST(Promise, aGatekeeperNeverStartsFromAnExcerpt)
{
    World world;
    const User ada = world.found();
    const User newcomer = world.machine("newcomer");
    const QJsonValue key = newcomer("join", {{"root", ada("invite")["root"]}})["key"];
    const auto openFromIndex = [](const User &user) {
        SessionOptions options = user.options();
        options.startsFromExcerpt = true;
        return must(Session::open(options));
    };
    saveIndex(*ada.session());
    EXPECT_TRUE(openFromIndex(ada)->index());
    EXPECT_FALSE(openFromIndex(ada.as("gk"))->index());

    // Nor does one that learns of its role only from the excerpt.
    ada.sync();
    ada("member approve", {{"key", key}, {"role", "gatekeeper"}});
    newcomer.as({}).sync();
    saveIndex(*newcomer.as({}).session());
    EXPECT_TRUE(openFromIndex(newcomer.as({}))->index());
    const auto session = openFromIndex(newcomer);
    EXPECT_TRUE(session->isGated());
    EXPECT_FALSE(session->index());
}

/// No operation could be written so, since a gatekeeper's is given no session.
TEST(Promise, theTestCatchesEachWayOfBreakingTheFilter)
{
    const auto leak = [](const char *name, std::vector<Param> params, Handler::ForSession read) {
        return Door{name, std::move(params), true, [read](Twin &twin, const QJsonObject &arguments) {
                        must(twin.session->refresh());
                        return Door::Answer{true, compactJson(must(read(*twin.session, Args(arguments))))};
                    }};
    };
    const std::vector<Door> leaks{
        leak("shared board", {},
             [](Session &session, const Args &) -> Reply {
                 return qs(dumpBoard(session.projection().shared().board()));
             }),
        leak("agents count as cleared", {},
             [](Session &session, const Args &) -> Reply {
                 return static_cast<int>(
                     std::ranges::count_if(session.projection().log().events(), [&](const Event *event) {
                         return session.projection().clearance().lineTrustOf(event->digest()).trust >=
                                Trust::Agent;
                     }));
             }),
        leak("refs resolved on the shared board", {{"ref", Param::Issue, Param::Required, ""}},
             [](Session &session, const Args &args) -> Reply {
                 return findIssue(session.projection().shared().board(), args.text("ref")).has_value();
             }),
        leak("cleared lines in the shared order", {},
             [](Session &session, const Args &) -> Reply {
                 QString ids;
                 for (const Event *event : session.projection().shared().order().sequence())
                     ids += session.projection().cleared().hasApplied(event->digest())
                                ? qs(event->line.source->actor)
                                : "";
                 return ids;
             }),
    };
    std::set<std::string> worked;
    const QString differences = Twins(0).attackAndCompare(leaks, worked).join(u'\n');
    for (const Door &door : leaks)
        EXPECT_TRUE(differences.contains(qs(door.name))) << door.name;
}

} // namespace
} // namespace dd::testing
