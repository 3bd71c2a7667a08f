#include "board/queries.h"
#include "core/excerpts.h"
#include "log/rank.h"
#include "support/randomlog.h"

namespace dd::testing {

namespace {

/// Two people, a gatekeeper, an agent, an auditor and sandboxes with a ticket do what a seed says, beside a
/// stranger.
class RandomExcerpts : public Excerpts, public ::testing::WithParamInterface<unsigned>
{
protected:
    using Step = std::function<void()>;

    /// As Epiq would, with no seal: from any of the last few events, and of every issue in a lane.
    QByteArray rebalance()
    {
        const auto session = ada.session();
        const SharedView &shared = session->projection().shared();
        const Nodes issues = issuesInBoardOrder(shared.board(), true);
        const Node &lane = issues.empty() ? *shared.board().node(ClosedLaneId)
                                          : parentOf(shared.board(), *m_random.pick(issues));
        JsonWriter ranks;
        for (const Node *issue : issuesIn(shared.board(), lane))
            ranks.text(issue->id, spreadRank(static_cast<std::uint32_t>(m_random.below(9) + 1), 9));
        const Events &sequence = shared.order().sequence();
        return eventLine("rebalance.children",
                         toByteArray(JsonWriter().text("parent", lane.id).raw("ranks", ranks.str()).str()),
                         toByteArray(sequence[sequence.size() - 1 - m_random.below(4)]->id));
    }

    QString anyRef() { return m_random.pick(refs); }
    const User &anyPerson() { return m_random.below(3) == 0 ? m_bob : ada; }
    const User &anyAgent() { return m_random.below(2) == 0 ? m_sandbox : agent; }
    const User &anyone() { return m_random.below(3) == 0 ? anyPerson() : anyAgent(); }

    void keep(const QJsonValue &filed)
    {
        if (filed["ref"].isString())
            refs << filed["ref"].toString();
    }

    void onIssue(const User &user, const char *operation, QJsonObject arguments = {})
    {
        arguments["ref"] = arguments.value("ref").isUndefined() ? anyRef() : arguments.value("ref");
        write(user, operation, arguments);
    }

    /// On a relay of that kind if there is one, and otherwise on any; sometimes on one that has been decided.
    void onRelay(const User &user, const char *operation, const QString &kind, QJsonObject arguments = {})
    {
        write(user, "sync");
        QStringList ids;
        const QJsonArray relays = user("relay list").toArray();
        for (const auto &relay : relays) {
            if (relay.toObject()["kind"] == kind)
                ids << relay.toObject()["id"].toString();
        }
        ids = ids.isEmpty() ? column(relays, "id") : ids;
        if (!ids.isEmpty() && m_random.below(6) != 0)
            m_lastRelay = m_random.pick(ids);
        arguments["id"] = m_lastRelay;
        write(user, operation, arguments);
    }

    void workOnAnOrder(const User &user)
    {
        const QJsonValue order = write(user, "next")["order"]["ref"];
        if (!order.isString())
            return;
        if (m_random.below(4) == 0)
            onIssue(user, "ask", {{"ref", order}, {"text", "Which?"}});
        else if (m_random.below(5) != 0)
            onIssue(
                user, "finish",
                {{"ref", order}, {"result", m_random.below(4) == 0 ? "failed" : "done"}, {"note", "Did"}});
    }

    /// Each import may link to earlier ones, and change them.
    void importSome()
    {
        QString rows = "Key,Title,Status,Labels,Priority,Blocked by\n";
        for (int row = 0; row < 3; ++row)
            rows += QStringLiteral("K-%1,Old %1,%2,a,High,K-%3\n")
                        .arg(m_random.below(9))
                        .arg(m_random.pick(std::array{"Open", "Done", "Backlog"}))
                        .arg(m_random.below(20));
        writeFile(world.path("old.csv"), rows.toUtf8());
        anyPerson()("import",
                    {{"file", world.path("old.csv")}, {"update", true}, {"adopt", m_random.below(3) == 0}});
    }

    std::vector<Step> changes()
    {
        return {
            [&] { keep(write(anyone(), "issue new", {{"title", "Task"}})); },
            [&] {
                keep(write(anyone(), "issue new",
                           {{"title", "Part"}, {"parent", anyRef()}, {"priority", "high"}}));
            },
            [&] { write(anyone(), "remember", {{"title", "A task's part"}, {"body", "Note"}}); },
            [&] { onIssue(anyone(), "issue close"); },
            [&] { onIssue(anyone(), "issue reopen"); },
            [&] {
                onIssue(anyone(), "issue move",
                        {{"lane", m_random.below(3) == 0 ? "Done" : "Todo"}, {"before", anyRef()}});
            },
            [&] { onIssue(anyone(), "issue edit", {{"title", "Of " + anyRef()}, {"estimate", 2}}); },
            [&] { onIssue(anyone(), "issue comment", {{"text", "See " + anyRef()}}); },
            [&] { onIssue(anyAgent(), "report", {{"text", "Done"}}); },
            [&] { onIssue(anyone(), "issue tag", {{"tag", "a"}}); },
            [&] { onIssue(anyone(), "issue assign", {{"name", "builder"}}); },
            [&] { onIssue(anyone(), "issue goal", {{"goal", "Aim"}}); },
            [&] { onIssue(anyone(), "issue link", {{"kind", "blocks"}, {"target", anyRef()}}); },
            [&] {
                onIssue(anyone(), "issue change", {{"ref", QJsonArray{anyRef(), anyRef()}}, {"close", true}});
            },
            [&] { onIssue(anyAgent(), m_random.below(3) == 0 ? "issue release" : "issue claim"); },
            [&] { workOnAnOrder(anyAgent()); },
            [&] { workOnAnOrder(anyAgent()); },
        };
    }

    std::vector<Step> decisions()
    {
        const QJsonArray plan{QJsonObject{{"key", "a"}, {"title", "First"}},
                              QJsonObject{{"title", "Second"}, {"after", QJsonArray{"a"}}}};
        return {
            [this, plan] {
                const Reply drafted = gk.attempt("plan new", {{"orders", plan}});
                onRelay(ada, "relay approve", "plan", {{"run", m_random.below(3) != 0}});
                refs << column(drafted.value_or(QJsonValue())["orders"], "ref");
            },
            [this, plan] {
                refs << column(write(anyPerson(), "plan new", {{"orders", plan}})["orders"], "ref");
            },
            [&] { onIssue(anyPerson(), m_random.below(3) == 0 ? "plan stop" : "plan run"); },
            [&] { onIssue(anyPerson(), "issue adopt"); },
            [&] { onIssue(anyPerson(), "issue send-back", {{"text", "Again"}}); },
            [&] { onRelay(anyPerson(), "relay approve", "other"); },
            [&] { onRelay(anyPerson(), "relay reject", "other"); },
            [&] { onRelay(anyPerson(), "relay show", "report"); },
            [&] { onRelay(anyPerson(), "relay accept", "result"); },
            [&] { onRelay(anyPerson(), "relay send-back", "result", {{"text", "Again"}}); },
            [&] { onRelay(anyPerson(), "relay answer", "question", {{"text", "That"}}); },
            [&] { importSome(); },
            [&] { onRelay(anyPerson(), "relay approve", "import", {{"only-open", m_random.below(2) == 0}}); },
            [&] { onRelay(m_auditor, "audit verdict", "result", {{"verdict", "pass"}}); },
        };
    }

    std::vector<Step> surroundings()
    {
        const auto push = [this](const QByteArray &lines) {
            const Pusher pusher = world.pusher();
            pusher.append("events/stranger.jsonl", lines);
            pusher.push();
        };
        const Step syncAll = [this] {
            for (const User &each : {agent, m_sandbox, m_bob, ada, agent})
                write(each, "sync");
        };
        std::vector<Step> steps{syncAll, syncAll, [this] { skew += DayMs / 3; }, [this] { joinAnew(); },
                                [this, push] { push(rebalance()); }};
        if (GetParam() % 3 == 0)
            steps.emplace_back([this, push] {
                m_random.learn(ada.session()->projection().shared().board());
                m_random.learnEvent(viewOf(edgeOf(ada)));
                push(toByteArray(m_random.next(GetParam() % 2 == 0) + '\n' + m_random.next(false) + '\n' +
                                 m_random.next(false)));
            });
        return steps;
    }

    void joinAnew()
    {
        m_sandbox = world.machine();
        m_sandbox("join", {{"ticket", m_ticket}});
        saveIndex(*m_sandbox.session(), Surveying::No);
    }

    void play()
    {
        ada("goal new", {{"name", "Aim"}});
        if (GetParam() % 5 == 0)
            ada("policy set", {{"unsigned", "hold"}});
        joinAnew();
        std::vector<Step> steps = changes();
        for (const std::vector<Step> &more : {decisions(), surroundings()})
            steps.insert(steps.end(), more.begin(), more.end());
        for (std::size_t i = 0; i < 2 * steps.size() && !HasFailure(); ++i) {
            if (i % steps.size() == 0)
                std::ranges::shuffle(steps, std::mt19937(GetParam() + i));
            for (const User &user : {ada, m_bob, agent, m_auditor}) {
                if (i % (GetParam() % 4 * 2 + 1) == 0)
                    saveIndex(*user.session());
            }
            steps[i % steps.size()]();
            compare(i % 2 == 0 ? ada : anyone());
        }
    }

private:
    RandomLog m_random{GetParam()};
    User m_bob = world.enrol(ada, "bob", "approver"), m_auditor = world.enrol(ada, "checker", "auditor"),
         m_sandbox;
    QJsonValue m_ticket = ada("ticket new", {{"name", "box"}})["ticket"];
    QString m_lastRelay = "00000000";
};

TEST_P(RandomExcerpts, neverChangeAReplyOrAWrite)
{
    play();
    // These happen only if the seed has it so.
    const std::set<std::string> byChance{"ask",           "finish",   "issue claim",
                                         "issue release", "plan run", "plan stop"};
    for (const Operation &operation : allOperations())
        EXPECT_TRUE(!operation.fitsExcerpt || tried.contains(operation.name) ||
                    byChance.contains(operation.name))
            << operation.name;
    EXPECT_GT(served["issue show"], tried["issue show"] / 4);
}

INSTANTIATE_TEST_SUITE_P(Seeded, RandomExcerpts,
                         ::testing::Range(1U,
                                          1U + std::max(3, qEnvironmentVariableIntValue("EXCERPT_SEEDS"))));

} // namespace

} // namespace dd::testing
