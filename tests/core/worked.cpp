#include "base/files.h"
#include "base/text.h"
#include "support/workedlog.h"

#include <gmock/gmock.h>

namespace dd::testing {

namespace {

QJsonValue relayOn(const User &user, const QString &ref, const char *kind)
{
    for (const auto &relay : user("relay list").toArray()) {
        if (relay.toObject()["issue"] == ref && relay.toObject()["kind"] == kind)
            return relay.toObject()["id"];
    }
    throw std::runtime_error("no relay on " + ref.toStdString());
}

/// Does what the script says, through the operations that people and agents use.
class ScriptPlayer
{
public:
    explicit ScriptPlayer(const WorkTeam &team) : m_team(team), m_person(team.person) {}

    void play(const ScriptedPlan &plan)
    {
        const QStringList refs = release(plan);
        QStringList found;
        for (const ScriptedTask &task : plan.tasks)
            found << work(task, refs[found.size()]);
        m_person.sync();
        for (qsizetype i = 0; i < (plan.runs ? 1 : refs.size()); ++i)
            judgeResult(plan.tasks[static_cast<std::size_t>(i)], refs[i]);
        for (const ScriptedTask &task : plan.tasks) {
            if (const QString ref = found.takeFirst(); task.discovery)
                judgeDiscovery(*task.discovery, ref);
        }
        m_person.sync();
    }

private:
    QStringList release(const ScriptedPlan &plan) const
    {
        QJsonArray orders;
        for (const ScriptedTask &task : plan.tasks) {
            QJsonArray criteria;
            std::ranges::transform(task.criteria, std::back_inserter(criteria), qs);
            QJsonObject order{{"key", QString::number(orders.size())},
                              {"title", qs(task.title)},
                              {"body", qs(task.body)},
                              {"criterion", criteria},
                              {"priority", qs(task.priority)},
                              {"tag", QJsonArray{WorkTags.at(task.tag)}}};
            if (task.estimate > 0)
                order["estimate"] = task.estimate;
            if (!orders.isEmpty())
                order["after"] = QJsonArray{QString::number(orders.size() - 1)};
            orders << order;
        }
        QStringList refs = column(m_team.gatekeeper("plan new", {{"orders", orders}})["orders"], "ref");
        m_person("relay approve",
                 {{"id", QJsonArray{relayOn(m_person, refs.first(), "plan")}}, {"run", plan.runs}});
        return refs;
    }

    /// Returns the ref of the issue that the agent files, if it does.
    QString work(const ScriptedTask &task, const QString &ref)
    {
        if (!task.advice.empty()) {
            m_person.sync();
            m_person.comment(ref, qs(task.advice));
            m_person.sync();
        }
        const User agent = task.agent ? m_team.agents[*task.agent] : m_team.auditor.as("box-" + ref);
        if (!task.agent)
            agent("join", {{"ticket", m_team.ticket}});
        const auto session = agent.session();
        const auto run = [&](const char *operation, const QJsonObject &arguments) {
            return must(invoke(*session, operation, arguments));
        };
        run("issue claim", {{"ref", ref}});
        run("issue move", {{"ref", ref}, {"lane", "In progress"}});
        run("issue comment", {{"ref", ref}, {"text", qs(task.comment)}});
        QString found;
        if (task.discovery) {
            found = run("issue new",
                        {{"title", qs(task.discovery->title)}, {"body", qs(task.discovery->body)}})["ref"]
                        .toString();
            run("issue link", {{"ref", found}, {"kind", "discovered-from"}, {"target", ref}});
        }
        run("report", {{"ref", ref}, {"text", qs(task.report)}});
        QJsonArray met;
        while (met.size() < std::ssize(task.criteria))
            met << met.size() + 1;
        run("finish", {{"ref", ref}, {"result", "done"}, {"met", met}, {"note", qs(task.note)}});
        return found;
    }

    void judgeResult(const ScriptedTask &task, const QString &ref) const
    {
        const QJsonValue id = relayOn(m_person, ref, "result");
        if (task.isAudited) {
            m_team.auditor("audit verdict", {{"id", id}, {"verdict", "pass"}, {"reason", "As asked."}});
            m_team.auditor.sync();
        }
        if (task.isAccepted)
            m_person("relay accept", {{"id", QJsonArray{id}}});
    }

    void judgeDiscovery(const Discovery &discovery, const QString &ref) const
    {
        const QJsonArray id{relayOn(m_person, ref, "other")};
        if (discovery.fate == Discovery::Rejected)
            m_person("relay reject", {{"id", id}, {"reason", "Known already."}});
        else if (discovery.fate != Discovery::NeverDecided)
            m_person("relay approve", {{"id", id}});
        if (discovery.fate == Discovery::ApprovedAndClosed)
            m_person("issue close", {{"ref", ref}});
    }

    const WorkTeam &m_team;
    const User &m_person;
};

/// How many lines there are of each shape, and their bytes. A shape is a kind of line with its keys.
std::map<std::string, std::pair<int, std::size_t>> mixOf(const User &person)
{
    std::map<std::string, std::pair<int, std::size_t>> mix;
    const auto session = person.session();
    for (const SourceKind kind : {SourceKind::Events, SourceKind::Records, SourceKind::Private}) {
        for (const Line &line : session->store().journal().lines(kind)) {
            // These two tell of syncs, of which the written board has had only one.
            if (line.source->path == PublishedNote || line.source->path == ArrivalNote)
                continue;
            const QJsonObject json = parseJsonObject(line.text);
            auto &[count, bytes] =
                mix[(json["kind"].toString() + ": " + json.keys().join(u' ')).toStdString()];
            ++count;
            bytes += line.text.size();
        }
    }
    return mix;
}

TEST(WorkedBoard, hasTheMixThatTheRealOperationsGive)
{
    constexpr int Plans = 4;
    constexpr unsigned Seed = 248;
    World grown;
    World written;
    const WorkTeam real(grown, Clock::system());
    Prose prose(Seed);
    for (int i = 0; i < Plans; ++i)
        ScriptPlayer(real).play(nextPlan(prose));
    const WorkTeam forged(written, Clock::system());
    forgeWork(
        written, forged, Seed, [](int plans, int) { return plans == Plans; },
        [](int) { return Clock::system().now(); });

    const auto mix = mixOf(real.person);
    EXPECT_EQ(mixOf(forged.person), mix);
    for (const char *kind : {"mandate", "verdict", "exclude", "join", "link", "field", "result", "approve"})
        EXPECT_THAT(mix, ::testing::Contains(::testing::Key(::testing::StartsWith(kind))));
    const auto inbox = [](const WorkTeam &team) { return column(team.person("relay list"), "kind"); };
    EXPECT_THAT(inbox(forged), ::testing::UnorderedElementsAreArray(inbox(real)));
    EXPECT_THAT(inbox(real), ::testing::Contains("result"));
    EXPECT_EQ(forged.person.titles(), real.person.titles());
    EXPECT_EQ(forged.person.alarms(), QStringList());
}

} // namespace

} // namespace dd::testing
