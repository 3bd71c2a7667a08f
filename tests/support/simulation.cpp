#include "support/simulation.h"

#include "base/files.h"
#include "base/text.h"
#include "support/randomlog.h"
#include "support/world.h"

#include <QDir>

#include <random>
#include <set>

namespace dd::testing {

namespace {

void require(bool holds, const QString &promise)
{
    if (!holds)
        throw std::runtime_error(promise.toStdString());
}

class Simulation
{
public:
    explicit Simulation(unsigned seed) : m_seed(seed), m_random(seed)
    {
        m_machines.push_back({m_world.found()});
        m_machines.push_back({m_world.enrol(m_machines[0].user, "Bo", "approver")});
        for (const char *name : {"a1", "a2", "a3", "a4"})
            m_machines.push_back({m_world.enrol(m_machines[0].user, name)});
        for (int i = 0; i < 3; ++i)
            m_issues << must(run(m_machines[0], "issue new", {{"title", "Task"}, {"assignee", "Bo"}}))["id"]
                            .toString();
        for (int i = 0; i < 4; ++i) {
            QJsonObject order{{"title", "Order"}, {"priority", "high"}, {"criterion", "holds"}};
            if (i > 1)
                order["after"] = m_orders[i - 2];
            m_orders << must(run(m_machines[0], "issue new", order))["id"].toString();
        }
        if (seed % 2 == 0)
            mandate(m_machines[0]);
        for (Machine &machine : m_machines) {
            machine.user.sync();
            machine.journal = machine.user.storeFolder() + "/journal";
            machine.skew = (static_cast<std::int64_t>(m_random.below(7)) - 3) * DayMs;
        }
    }

    void step()
    {
        Machine &machine = m_machines[m_random.below(m_machines.size())];
        const bool isPerson = &machine < &m_machines[2];
        const std::size_t roll = m_random.below(125);
        if (roll < 32)
            write(machine, isPerson, false);
        else if (roll < 38)
            write(machine, isPerson, true);
        else if (roll < 62)
            (void)run(machine, "sync");
        else if (roll < 74)
            isPerson ? decide(machine) : claim(machine);
        else if (roll < 80)
            machine.cutOff = !machine.cutOff;
        else if (roll < 86)
            syncAndForget(machine);
        else if (roll < 90)
            QDir(QFileInfo(machine.journal).path() + "/cache").removeRecursively();
        else if (roll < 95)
            draft();
        else if (roll < 100)
            attack();
        else if (roll < 104 && isPerson)
            mandate(machine);
        else
            isPerson ? judge(machine) : work(machine);
        checkGate();
    }

    void finish()
    {
        for (int round = 0; round < 3; ++round) {
            for (Machine &machine : m_machines) {
                machine.cutOff = false;
                must(run(machine, "sync"));
            }
        }
        checkGate();
        const std::string first = dumpBoard(m_machines[0].user.session()->projection().shared().board());
        for (Machine &machine : m_machines) {
            const auto session = machine.user.session();
            require(dumpBoard(session->projection().shared().board()) == first,
                    machine.user.name + " did not converge");
            std::map<std::string, std::set<Digest>> lines;
            for (const Event *event : session->projection().log().events())
                lines[std::string(event->text)].insert(event->digest());
            for (const QString &text : m_acknowledged)
                require(lines[text.toStdString()].size() == 1, text + " was lost or doubled");
            for (const QString &text : m_torn)
                require(lines[text.toStdString()].empty(), text + " was torn, yet is there");
        }
        const QByteArray published = m_world.pusher().lines("events").join('\n');
        for (const QString &text : m_acknowledged)
            require(published.count(text.toUtf8()) == 1, text + " is not on the branch exactly once");
        for (const QString &issue : m_issues + m_orders) {
            QSet<QString> holders;
            for (Machine &machine : m_machines) {
                machine.skew = 0;
                const QJsonValue shown = must(run(machine, "issue show", {{"ref", issue}}));
                holders << shown["holder"].toString() + compactJson(QJsonArray{shown["progress"]});
            }
            require(holders.size() == 1, "machines disagree on who holds an issue, or on its progress");
        }
    }

private:
    struct Machine {
        User user;
        QString journal;
        std::int64_t skew = 0;
        bool cutOff = false;
    };

    /// Each operation is a new session, as a new process would have.
    Reply run(const Machine &machine, const char *operation, const QJsonObject &arguments = {},
              const QString &as = {})
    {
        SessionOptions options = (as.isEmpty() ? machine.user : machine.user.as(as)).options();
        ++m_ticks;
        options.clock =
            seededClock(m_seed * 1'000'003 + m_ticks, m_start + machine.skew + std::int64_t(1000) * m_ticks);
        const QString away = m_world.path("away");
        if (machine.cutOff)
            QDir().rename(m_world.remote(), away);
        const auto back = qScopeGuard([&] { QDir().rename(away, m_world.remote()); });
        return Session::open(options).and_then(
            [&](const auto &session) { return invoke(*session, operation, arguments); });
    }

    QString freshText(const char *kind) { return QStringLiteral("<%1-%2>").arg(kind).arg(++m_texts); }

    /// A crash while writing leaves some of the frame, and no acknowledgement.
    void write(const Machine &machine, bool isPerson, bool crashes)
    {
        const QString text = freshText(isPerson ? "person" : "agent");
        const qint64 before = QFileInfo(machine.journal).size();
        must(run(machine, "issue comment", {{"ref", m_random.pick(m_issues)}, {"text", text}}));
        const qint64 grown = QFileInfo(machine.journal).size() - before;
        // An earlier torn frame is written over, so the file may not have grown by this one's length.
        if (crashes && grown > 1)
            QFile::resize(machine.journal,
                          before + 1 +
                              static_cast<qint64>(m_random.below(static_cast<std::size_t>(grown - 1))));
        (crashes && grown > 1 ? m_torn : m_acknowledged) << text;
    }

    /// A crash after the push, before this machine has noted it.
    void syncAndForget(const Machine &machine)
    {
        const QByteArray before = readSmallFile(machine.journal, 1 << 30);
        if (run(machine, "sync"))
            writeFile(machine.journal, before);
    }

    void claim(const Machine &machine)
    {
        constexpr int Week = 10080;
        const QString issue = m_random.pick(m_issues);
        const Reply reply = run(machine, "issue claim", {{"ref", issue}, {"lease", Week}});
        // A claim dated over a day ahead is distrusted, and a rewritten branch may have lost one.
        if (!reply || !(*reply)["confirmed"].toBool() || m_wasRewritten || machine.skew > -2 * DayMs)
            return;
        require(m_holders.try_emplace(issue, machine.user.name).first->second == machine.user.name,
                "two agents were confirmed on one issue");
    }

    void mandate(const Machine &machine)
    {
        const bool stops = m_hasRun && m_random.below(3) == 0;
        QJsonObject arguments{{"ref", QJsonArray::fromStringList(m_orders)}};
        if (!stops)
            arguments["until"] = "9d";
        m_hasRun = run(machine, stops ? "plan stop" : "plan run", arguments).has_value() || m_hasRun;
    }

    void work(const Machine &machine)
    {

        const QString order = run(machine, "next").value_or(QJsonValue())["order"]["id"].toString();
        const qsizetype number = m_orders.indexOf(order);
        if (number < 0)
            return;
        require(number < 2 || m_finished.contains(m_orders[number - 2]), "an order came before its blocker");
        const QString note = freshText("result");
        const Reply reply = run(machine, "finish",
                                {{"ref", order},
                                 {"met", 1},
                                 {"note", note},
                                 {"result", m_random.below(4) > 0 ? "done" : "failed"}});
        if (reply && !(*reply)["warning"].toString().contains("already")) {
            m_acknowledged << note;
            m_finished << order;
        }
    }

    void judge(const Machine &machine)
    {
        (void)run(machine, "sync");
        const QJsonValue relays = must(run(machine, "relay list"));
        if (!column(relays, "kind").contains("result"))
            return;
        const QJsonValue relay = rowWith(relays, "kind", "result");
        if (m_random.below(3) == 0) {
            (void)run(machine, "relay send-back",
                      {{"id", relay["id"]}, {"text", freshText("person")}, {"issue", relay["issues"]}});
        } else if (run(machine, "relay accept", {{"id", relay["id"]}})) {
            m_approved += relay["text"].toString();
        }
    }

    void decide(const Machine &machine)
    {
        const QJsonArray relays = must(run(machine, "relay list")).toArray();
        if (relays.isEmpty())
            return;
        const QJsonObject relay =
            relays[static_cast<qsizetype>(m_random.below(static_cast<std::size_t>(relays.size())))]
                .toObject();
        const bool approves = m_random.below(4) > 0;
        if (run(machine, approves ? "relay approve" : "relay reject", {{"id", QJsonArray{relay["id"]}}}) &&
            approves)
            m_approved += relay["text"].toString();
    }

    void draft()
    {
        m_drafts << freshText("draft");
        (void)run(m_machines[0], "issue comment",
                  {{"ref", m_random.pick(m_issues)}, {"text", m_drafts.last()}}, "gk");
    }

    void attack()
    {
        const auto tips = git(m_world.remote(), {"for-each-ref", "refs/heads/__epiq_state__"});
        if (tips.isEmpty())
            return;
        const std::size_t kind = m_random.below(4);
        m_wasRewritten = m_wasRewritten || kind < 3;
        if (kind == 0) {
            git(m_world.remote(), {"update-ref", "-d", "refs/heads/__epiq_state__"});
        } else if (kind == 1) {
            git(m_world.remote(),
                {"update-ref", "refs/heads/__epiq_state__",
                 m_random.pick(
                     git(m_world.remote(), {"rev-list", "--max-count=4", "__epiq_state__"}).split('\n'))});
        } else {
            const Pusher pusher = m_world.pusher();
            if (kind == 2 && !m_acknowledged.isEmpty())
                pusher.removeLines(m_random.pick(m_acknowledged).toUtf8());
            const QByteArray payload = R"({"id":")" +
                                       toByteArray(IdSource(seededClock(++m_ticks, m_start)).fresh()) +
                                       R"(","issue":")" + m_random.pick(m_issues).toUtf8() + R"(","md":")" +
                                       freshText("forged").toUtf8() + "\"}";
            pusher.append("events/" + qs(derivedActorId("Ada")).toLower() + ".ada.jsonl",
                          eventLine("add.issue.comment", payload, edgeOf(m_machines[0].user)) + "\n{\"v\":");
            pusher.push();
        }
    }

    void checkGate()
    {
        for (const QString &issue : m_issues + m_orders) {
            const QJsonValue shown =
                run(m_machines[0], "issue show", {{"ref", issue}}, "gk").value_or(QJsonValue());
            require(shown["progress"].isUndefined() || m_hasRun || m_approved.contains("Result"),
                    "progress passed with no mandate");
            for (const QString &text : column(shown["comments"], "body"))
                require(text.startsWith("<person") || m_approved.contains(text),
                        "the gatekeeper saw " + text);
        }
        const auto session = m_machines[0].user.session();
        for (const Event *event : session->projection().log().events())
            require(!event->text.starts_with("<draft") || m_approved.contains(qs(event->text)),
                    qs(event->text) + " left without approval");
    }

    unsigned m_seed, m_ticks = 0;
    RandomLog m_random;
    World m_world;
    std::int64_t m_start = Clock::system().now();
    std::vector<Machine> m_machines;
    QStringList m_issues, m_orders, m_finished, m_acknowledged, m_torn, m_drafts;
    QString m_approved;
    std::map<QString, QString> m_holders;
    int m_texts = 0;
    bool m_wasRewritten = false, m_hasRun = false;
};

} // namespace

void simulate(unsigned seed, int steps)
{
    Simulation simulation(seed);
    for (int step = 0; step < steps; ++step)
        simulation.step();
    simulation.finish();
}

} // namespace dd::testing
