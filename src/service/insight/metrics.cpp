#include "service/insight/metrics.h"

#include "base/text.h"
#include "base/times.h"
#include "board/memory.h"
#include "board/queries.h"
#include "reading/issuelist.h"
#include "reading/query.h"
#include "service/gate/decisionrecords.h"
#include "service/insight/decisioncosts.h"
#include "service/session/outbox.h"
#include "service/view/origins.h"
#include "trust/lineweigher.h"

#include <QDateTime>

#include <numeric>

namespace dd {

namespace {

/// Samples, each of one issue.
class Tally
{
public:
    void add(const Node &issue, std::int64_t milliseconds = 0)
    {
        constexpr qsizetype MostRefs = 300;
        m_samples.push_back(std::max<std::int64_t>(milliseconds, 0));
        if (m_refs.size() < MostRefs)
            m_refs << qs(refOf(issue.id));
    }
    Figure count() const { return {static_cast<double>(m_samples.size()), m_refs.join(u',')}; }
    /// For samples that are in millionths.
    Figure mean() const
    {
        const auto sum = static_cast<double>(std::reduce(m_samples.begin(), m_samples.end()));
        return {m_samples.empty() ? 0 : std::round(sum / 1e4 / static_cast<double>(m_samples.size())) / 100,
                m_refs.join(u',')};
    }

    Figure medianHours()
    {
        std::ranges::sort(m_samples);
        const std::size_t size = m_samples.size();
        return {size == 0 ? 0 : static_cast<double>(m_samples[size / 2] + m_samples[(size - 1) / 2]) / 7.2e6,
                m_refs.join(u',')};
    }

private:
    std::vector<std::int64_t> m_samples;
    QStringList m_refs;
};

struct Tallies {
    Tally finished, sentBack, waited, decisions, personWait;

    FlowFigures figures(const QString &name)
    {
        return {name,
                finished.count(),
                finished.medianHours(),
                sentBack.count(),
                waited.medianHours(),
                decisions.mean(),
                personWait.medianHours()};
    }
};

class FlowCounter
{
public:
    FlowCounter(const SharedReader &view, const Query &query, int days)
        : m_view(view), m_board(view.board()), m_days(static_cast<std::size_t>(days)), m_flow(m_days.size()),
          m_costs(decisionCosts(view.session()))
    {
        const QDate today = QDateTime::fromMSecsSinceEpoch(view.session().now()).date();
        for (int back = days - 1; back >= 0; --back)
            m_starts.push_back(today.addDays(-back).startOfDay().toMSecsSinceEpoch());
        for (const Node *issue : issuesInBoardOrder(m_board, true)) {
            if (!isNote(m_board, *issue) && query.matches(view, *issue))
                m_histories[issue];
        }
    }

    FlowMetrics run()
    {
        followLanes();
        for (const Node &node : m_board.nodes) {
            if (const auto history = m_histories.find(&node);
                history != m_histories.end() && !history->second.empty())
                countIssue(node, history->second);
        }
        countDecisions();
        FlowMetrics metrics{.total = m_total.figures({})};
        for (std::size_t day = 0; day < m_days.size(); ++day) {
            const QString date = QDateTime::fromMSecsSinceEpoch(m_starts[day]).date().toString(Qt::ISODate);
            const auto &stages = m_flow[day];
            metrics.days.push_back({m_days[day].figures(date), stages[Waiting].count(),
                                    stages[Underway].count(), stages[Finished].count()});
        }
        for (auto &[name, tallies] : m_agents)
            metrics.agents.push_back(tallies.figures(name));
        for (auto &[name, tallies] : m_goals)
            metrics.goals.push_back(tallies.figures(name));
        return metrics;
    }

private:
    enum Stage : std::uint8_t { Waiting, Underway, Finished };
    using History = std::vector<std::pair<std::int64_t, Stage>>;

    Stage stageOf(std::string_view laneId)
    {
        const auto [entry, isNew] = m_stages.try_emplace(laneId, Underway);
        if (const Node *lane = m_board.node(laneId); isNew && lane && lane->kind == NodeKind::Lane) {
            Nodes lanes = lanesOf(m_board, parentOf(m_board, *lane));
            std::erase_if(lanes, [](const Node *other) { return isBacklog(*other); });
            entry->second = laneId == ClosedLaneId || isDoneLane(m_board, *lane)            ? Finished
                            : isBacklog(*lane) || (!lanes.empty() && lanes.front() == lane) ? Waiting
                                                                                            : Underway;
        }
        return entry->second;
    }

    void followLanes()
    {
        const SharedView &shared = m_view.session().projection().shared();
        for (const Event *event : shared.order().sequence()) {
            if (!event->spec().ranked || !shared.hasApplied(*event))
                continue;
            const auto entry = m_histories.find(m_board.node(event->subject));
            if (entry == m_histories.end())
                continue;
            History &history = entry->second;
            const Stage stage = stageOf(event->other);
            const Node &issue = *entry->first;
            const std::int64_t created = localMomentOf(m_view.timeOfCreation(*issue.created));
            std::int64_t time = history.empty() ? created : timeOfId(event->id).value_or(0);
            if (const auto imported =
                    event == issue.entered ? importedTimeOfEntry(m_view, issue) : std::nullopt) {
                time = localMomentOf(*imported);
                if (history.empty() && stage != Waiting)
                    history.emplace_back(created, Waiting);
                // It was finished at a time that nobody knows, and so not lately.
                if (time == 0)
                    history.clear();
            } else if (const ImportOrigin *origin =
                           isImported(*event) && history.size() == 1 ? originOf(m_view, issue) : nullptr) {
                time = origin->closed != 0 ? localMomentOf(origin->closed) : created;
            }
            if (history.empty() || history.back().second != stage)
                history.emplace_back(time, stage);
        }
    }

    void note(Tally Tallies::*tally, const Node &issue, const QString &agent, std::int64_t time,
              std::int64_t duration = 0)
    {
        const auto after = std::ranges::upper_bound(m_starts, time);
        if (after == m_starts.begin())
            return;
        (m_days[static_cast<std::size_t>(after - m_starts.begin() - 1)].*tally).add(issue, duration);
        (m_total.*tally).add(issue, duration);
        if (!agent.isEmpty())
            (m_agents[agent].*tally).add(issue, duration);
        if (const Label *goal = goalOf(m_board, issue))
            (m_goals[qs(goal->name)].*tally).add(issue, duration);
    }

    void countIssue(const Node &issue, const History &history)
    {
        const auto [lastTime, lastStage] = history.back();
        if (lastStage == Finished && lastTime < m_starts.front())
            return;
        const QString agent = groupOf(m_view, issue, IssueColumn::Assignee);
        if (lastStage == Finished) {
            note(&Tallies::finished, issue, agent, lastTime, lastTime - history.front().first);
            const DecisionCost cost = valueOr(m_costs, refOf(issue.id));
            note(&Tallies::decisions, issue, agent, lastTime, std::llround(cost.decisions * 1e6));
            note(&Tallies::personWait, issue, agent, lastTime, cost.waited);
        }
        for (std::size_t i = 1; i < history.size(); ++i) {
            if (history[i - 1].second == Finished)
                note(&Tallies::sentBack, issue, agent, history[i].first);
        }
        auto next = history.begin();
        for (std::size_t day = 0; day < m_starts.size(); ++day) {
            while (next != history.end() && (day + 1 == m_starts.size() || next->first < m_starts[day + 1]))
                ++next;
            if (next != history.begin())
                m_flow[day][(next - 1)->second].add(issue);
        }
    }

    void countDecisions()
    {
        const Projection &projection = m_view.session().projection();
        for (const Record *record : projection.clearance().people()) {
            if (const Node *issue = record->kind == RecordKind::SendBack
                                        ? m_board.node(record->body().text("issue"))
                                        : nullptr;
                issue && m_histories.contains(issue))
                note(&Tallies::sentBack, *issue, groupOf(m_view, *issue, IssueColumn::Assignee),
                     record->time);
            const bool rejects = record->kind == RecordKind::Exclude;
            if (record->time < m_starts.front() || record->lines.empty() ||
                projection.imports().reviewOf(record->lines.back()) ||
                (!rejects && record->kind != RecordKind::Approve))
                continue;
            // Records come after a relay's events.
            const Event *last = nullptr;
            for (auto line = record->lines.rbegin(); !last && line != record->lines.rend(); ++line)
                last = projection.log().find(*line);
            const Node *issue = last ? m_board.node(last->node()) : nullptr;
            if (!m_histories.contains(issue))
                continue;
            const Provenance origin = m_view.provenanceOf(*last);
            const QString agent = origin.isProven ? origin.author : QString();
            if (!rejects)
                note(&Tallies::waited, *issue, agent, record->time, record->time - origin.time);
            else if (record->body().text("why") == "reject")
                note(&Tallies::sentBack, *issue, agent, record->time);
        }
        for (const Draft &draft : readDrafts(m_view.session(), WhichDrafts::All)) {
            const Node *issue = findIssue(m_board, subjectOf(draft.intent)).value_or(nullptr);
            if (const Member *author = projection.roster().find(draft.author);
                author && draft.outcome != DraftOutcome::Waiting && m_histories.contains(issue))
                note(&Tallies::waited, *issue, qs(author->name), draft.decidedAt,
                     draft.decidedAt - draft.time);
        }
    }

    const SharedReader &m_view;
    const Board &m_board;
    std::vector<std::int64_t> m_starts;
    std::vector<Tallies> m_days;
    std::vector<std::array<Tally, 3>> m_flow;
    HashMap<std::string, DecisionCost> m_costs;
    std::map<QString, Tallies> m_agents, m_goals;
    Tallies m_total;
    std::unordered_map<const Node *, History> m_histories;
    std::map<std::string_view, Stage> m_stages;
};

} // namespace

Result<FlowMetrics> flowMetrics(Session &session, const ShowMetrics &request)
{
    DD_TRY(const auto query, Query::parse(request.query));
    const SharedReader reader(session);
    return FlowCounter(reader, query, static_cast<int>(std::clamp<std::int64_t>(request.days, 1, 366))).run();
}

} // namespace dd
