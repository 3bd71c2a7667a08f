#include "support/workedlog.h"

#include "base/text.h"
#include "board/criteria.h"
#include "board/queries.h"
#include "intent/storedform.h"
#include "reading/terms.h"
#include "service/people/tickets.h"
#include "service/session/outbox.h"
#include "store/batch.h"
#include "support/directlog.h"
#include "trust/issuerecords.h"
#include "trust/pieces.h"

#include <QFileInfo>

namespace dd::testing {

namespace {

/// Lines that wait for a person, and who wrote each.
struct Waiting {
    std::vector<Digest> lines;
    std::vector<std::string> authors;

    void add(std::span<const Digest> more, const Signer &author)
    {
        lines.insert(lines.end(), more.begin(), more.end());
        authors.resize(lines.size(), author.hex());
    }
};

struct TaskUnderWay {
    const ScriptedTask &script;
    std::string id, description, foundId, agentName;
    Waiting result, found;
};

class WorkForger
{
public:
    WorkForger(const WorkTeam &team, Session &persons, DirectLog &log)
        : m_session(persons), m_log(log), m_person(team.person), m_gatekeeper(team.gatekeeper),
          m_auditor(team.auditor), m_ticket(m_person)
    {
        m_agents.reserve(team.agents.size());
        for (const User &agent : team.agents)
            m_agents.emplace_back(agent);
        m_ticket.actor = {derivedActorId("sandbox"), "sandbox"};
        m_ticket.key = SigningKey(must(Ticket::parse(team.ticket)).seed);
        m_ticket.position = {};
        m_ticket.log = recordLogPath(m_ticket.key.publicKey());
        m_lanes = lanesOf(board(), *boardsOf(board()).front());
        m_anchor = m_session.projection().shared().order().sequence().back()->digest();
    }

    void play(const ScriptedPlan &plan, std::int64_t time)
    {
        m_log.waitUntil(time);
        std::vector<TaskUnderWay> tasks;
        tasks.reserve(plan.tasks.size());
        for (const ScriptedTask &task : plan.tasks)
            tasks.push_back({task, m_log.freshId(), withCriteria(task.body, task.criteria)});
        release(tasks, plan.runs);
        for (TaskUnderWay &task : tasks)
            work(task, plan.runs);
        for (std::size_t i = 0; i < (plan.runs ? 1 : tasks.size()); ++i)
            judgeResults(std::span(tasks).subspan(i, plan.runs ? tasks.size() : 1));
        for (const TaskUnderWay &task : tasks) {
            if (task.script.discovery)
                judgeDiscovery(task);
        }
    }

    Batch hostsNotes, agentsNotes;

private:
    const Board &board() const { return m_session.projection().shared().board(); }

    Digest record(Signer &signer, RecordKind kind, JsonWriter body)
    {
        if (&signer == &m_person && m_part > 0)
            body.number("part", std::exchange(m_part, 2));
        return m_log.record(signer, kind, body);
    }

    Digest comment(const Signer &author, const std::string &issue, const std::string &text)
    {
        return m_log.event(author, Action::AddComment,
                           JsonWriter()
                               .text("id", m_log.freshId())
                               .text("issue", issue)
                               .text("author", author.actor.id)
                               .text("md", text));
    }

    /// `write` adds a person's events, and returns all that their seal names.
    void sealAsPerson(JsonWriter fields, const std::function<std::vector<Digest>()> &write)
    {
        if (m_log.lastEvent() != m_anchor && m_log.lastEvent() != Digest{})
            fields.digests("after", {&m_anchor, 1});
        record(m_person, RecordKind::Seal, fields.digests("lines", write()));
        m_anchor = m_log.lastEvent();
    }

    Digest draft(const std::string &call, const Intent &intent)
    {
        return hostsNotes.add(DraftNote, JsonWriter()
                                             .text("id", m_log.freshId())
                                             .text("call", call)
                                             .text("key", m_gatekeeper.hex())
                                             .number("time", m_log.now())
                                             .raw("intent", viewOf(compactJson(storedForm(intent))))
                                             .str());
    }

    void release(const std::vector<TaskUnderWay> &tasks, bool runs)
    {
        const std::string call = m_log.freshId();
        std::vector<Digest> drafts;
        std::vector<Digest> records;
        std::vector<Digest> terms;
        std::vector<std::string> issues;
        m_part = 1;
        for (const TaskUnderWay &task : tasks) {
            const ScriptedTask &script = task.script;
            Terms given{script.title, task.description};
            drafts.push_back(draft(call, NewIssue{.issue = task.id,
                                                  .title = script.title,
                                                  .body = task.description,
                                                  .lane = std::string(m_lanes[0]->id),
                                                  .tags = {WorkTags.at(script.tag)}}));
            Intents more{SetField{task.id, FieldName::Priority, script.priority}};
            if (script.estimate > 0)
                more.emplace_back(SetField{task.id, FieldName::Estimate, std::to_string(script.estimate)});
            if (!issues.empty()) {
                more.emplace_back(LinkIssue{issues.back(), "blocks", task.id});
                given.blockers = {issues.back()};
            }
            for (const Intent &intent : more) {
                drafts.push_back(draft(call, intent));
                const IssueRecord change = IssueRecord::allOf(intent).front();
                records.push_back(record(m_person, change.kind, change.body()));
                if (const auto field = change.field())
                    given.fields.values.at(static_cast<std::size_t>(field->name)) = field->value;
            }
            terms.push_back(given.digest());
            issues.push_back(task.id);
        }
        sealAsPerson(JsonWriter()
                         .text("issue", issues.front())
                         .texts("authors", std::array{m_gatekeeper.hex()})
                         .digests("drafts", drafts)
                         .texts("issues", issues),
                     [&] {
                         std::vector<Digest> lines = fileOrders(tasks);
                         lines.insert(lines.end(), records.begin(), records.end());
                         return lines;
                     });
        OutboxNote outcome = noteOfDecision(m_session, drafts, DraftOutcome::Approved, {});
        hostsNotes.add(outcome.path, std::move(outcome.text));
        if (runs)
            record(m_person, RecordKind::Mandate,
                   JsonWriter()
                       .text("issue", issues.front())
                       .texts("issues", issues)
                       .digests("terms", terms)
                       .number("until", m_log.now() + DayMs)
                       .texts("alarms", {}));
        m_part = 0;
    }

    std::vector<Digest> fileOrders(const std::vector<TaskUnderWay> &tasks)
    {
        std::vector<Digest> lines;
        for (const TaskUnderWay &task : tasks) {
            const auto about = [&] { return JsonWriter().text("id", task.id); };
            lines.push_back(m_log.place(m_gatekeeper, Action::AddIssue,
                                        about().text("name", task.script.title), m_lanes[0]->id));
            lines.push_back(
                m_log.event(m_gatekeeper, Action::EditDescription, about().text("md", task.description)));
            lines.push_back(
                m_log.event(m_gatekeeper, Action::AddIssueTag,
                            about().text("tag", findLabel(board().tags, WorkTags.at(task.script.tag))->id)));
        }
        return lines;
    }

    Signer joinWithTicket()
    {
        Signer sandbox = m_ticket;
        sandbox.key = SigningKey(digestOf(m_log.freshId()));
        sandbox.position = {};
        m_ticket.position.saw = {record(sandbox, RecordKind::Request,
                                        JsonWriter()
                                            .text("name", sandbox.actor.name)
                                            .text("actor", sandbox.actor.id)
                                            .text("role", "agent")
                                            .text("ticket", m_ticket.hex()))};
        record(m_ticket, RecordKind::Join, JsonWriter().number("use", ++m_uses));
        return sandbox;
    }

    void work(TaskUnderWay &task, bool runs)
    {
        const ScriptedTask &script = task.script;
        if (!script.advice.empty())
            sealAsPerson({}, [&] { return std::vector{comment(m_person, task.id, script.advice)}; });
        std::optional<Signer> sandbox;
        Signer &agent = script.agent ? m_agents[*script.agent] : sandbox.emplace(joinWithTicket());
        task.agentName = agent.actor.name;
        const auto seal = [&](Waiting &relay, const std::vector<Digest> &lines, JsonWriter fields = {}) {
            record(agent, RecordKind::Seal, fields.digests("lines", lines));
            relay.add(lines, agent);
        };
        const auto about = [&] { return JsonWriter().text("id", task.id); };
        seal(task.result,
             {m_log.event(agent, Action::AddAssignee, about().text("assignee", agent.actor.id))});
        Piece piece{.issue = task.id,
                    .place = 1,
                    .criteria = criteriaMark(task.description),
                    .actor = agent.actor.id};
        const Digest claim = record(agent, RecordKind::Claim, claimOf(agent, piece));
        if (script.agent == 0)
            agentsNotes.add("private/claims",
                            JsonWriter().text("claim", toHex(claim)).number("time", m_log.now()).str());
        seal(task.result, {m_log.place(agent, Action::MoveNode, about(), m_lanes[1]->id)});
        seal(task.result, {comment(agent, task.id, script.comment)});
        if (script.discovery) {
            task.foundId = m_log.freshId();
            const auto found = [&] { return JsonWriter().text("id", task.foundId); };
            seal(task.found,
                 {m_log.place(agent, Action::AddIssue, found().text("name", script.discovery->title),
                              m_lanes[0]->id),
                  m_log.event(agent, Action::EditDescription, found().text("md", script.discovery->body))});
            const IssueRecord link = IssueRecord::of(Link{task.foundId, "discovered-from", task.id});
            task.found.add(std::vector{record(agent, link.kind, link.body())}, agent);
        }
        seal(task.result, {comment(agent, task.id, script.report)}, JsonWriter().text("attention", "report"));
        seal(task.result, {comment(agent, task.id, script.note)});
        piece.place = 2;
        piece.progress.state = Progress::Done;
        while (piece.progress.met.size() < script.criteria.size())
            piece.progress.met.push_back(static_cast<int>(piece.progress.met.size()) + 1);
        const Digest result = record(agent, RecordKind::Result, piece.fields().digests("lines", {&claim, 1}));
        task.result.add({&result, 1}, agent);
        if (runs) {
            admit(task.id, claim, "started", 0, 1);
            admit(task.id, result, "done", (1 << script.criteria.size()) - 1, 2);
        }
    }

    static JsonWriter claimOf(const Signer &agent, const Piece &start)
    {
        return JsonWriter()
            .text("name", agent.actor.name)
            .text("actor", agent.actor.id)
            .text("issue", start.issue)
            .text("state", "confirmed")
            .number("turn", 1)
            .number("lease", 7'200'000)
            .flag("keeps", false)
            .flag("noted", true)
            .text("criteria", start.criteria)
            .merge(start.fields());
    }

    void admit(const std::string &issue, const Digest &piece, const char *state, int met, int place)
    {
        hostsNotes.add("private/progress", JsonWriter()
                                               .text("issue", issue)
                                               .text("record", toHex(piece))
                                               .text("state", state)
                                               .number("met", met)
                                               .number("round", 0)
                                               .number("place", place)
                                               .str());
    }

    void approve(const Waiting &relay, JsonWriter fields)
    {
        m_part = 1;
        record(m_person, RecordKind::Approve,
               fields.digests("lines", relay.lines).texts("authors", relay.authors));
    }

    void close(std::span<const std::string> issues)
    {
        sealAsPerson({}, [&] {
            std::vector<Digest> lines;
            for (const std::string &issue : issues)
                lines.push_back(
                    m_log.place(m_person, Action::CloseIssue, JsonWriter().text("id", issue), ClosedLaneId));
            return lines;
        });
    }

    void judgeResults(std::span<const TaskUnderWay> tasks)
    {
        Waiting relay;
        std::vector<std::string> issues;
        for (const TaskUnderWay &task : tasks) {
            std::ranges::copy(task.result.lines, std::back_inserter(relay.lines));
            std::ranges::copy(task.result.authors, std::back_inserter(relay.authors));
            issues.push_back(task.id);
        }
        if (tasks.front().script.isAudited)
            record(m_auditor, RecordKind::Verdict,
                   JsonWriter()
                       .text("verdict", "pass")
                       .text("reason", "As asked.")
                       .digests("lines", relay.lines));
        if (tasks.front().script.isAccepted) {
            approve(relay,
                    JsonWriter().text("issue", issues.front()).flag("accepts", true).texts("issues", issues));
            close(issues);
        }
        m_part = 0;
    }

    void judgeDiscovery(const TaskUnderWay &task)
    {
        const Discovery::Fate fate = task.script.discovery.value().fate;
        if (fate == Discovery::Rejected) {
            m_part = 1;
            record(m_person, RecordKind::Exclude,
                   JsonWriter()
                       .text("why", "reject")
                       .text("reason", "Known already.")
                       .text("issue", task.foundId)
                       .text("about", task.agentName)
                       .digests("lines", task.found.lines));
        } else if (fate != Discovery::NeverDecided) {
            approve(task.found, JsonWriter().text("issue", task.foundId));
        }
        m_part = 0;
        if (fate == Discovery::ApprovedAndClosed)
            close({&task.foundId, 1});
    }

    Session &m_session;
    DirectLog &m_log;
    Signer m_person, m_gatekeeper, m_auditor, m_ticket;
    std::vector<Signer> m_agents;
    Nodes m_lanes;
    std::int64_t m_uses = 0;
    /// The last event that a person sealed.
    Digest m_anchor{};
    int m_part = 0;
};

void addNotes(const User &user, const Batch &notes)
{
    Store store = must(Store::open(user.storeFolder()));
    if (!notes.empty())
        must(store.journal().append(must(store.journal().lock()), Origin::Local, notes.chunks()));
}

} // namespace

QString forgeWork(World &world, const WorkTeam &team, unsigned seed,
                  const std::function<bool(int, int)> &isEnough,
                  const std::function<std::int64_t(int)> &timeOf)
{
    const Pusher pusher = world.pusher();
    const auto session = team.person.session();
    DirectLog log(*session, pusher);
    WorkForger forger(team, *session, log);
    Prose prose(seed);
    for (int plans = 0; !isEnough(plans, log.events()); ++plans)
        forger.play(nextPlan(prose), timeOf(log.events()));
    log.flush();
    pusher.push();
    addNotes(team.person, forger.hostsNotes);
    addNotes(team.agents.front(), forger.agentsNotes);
    for (const User &user : {team.person, team.agents.front()}) {
        // Or it would take claims that are dated before its last fetch for signs of a wrong clock.
        QFile::remove(user.storeFolder() + "/cache/last-fetch");
        user.sync();
    }
    return pusher.path({});
}

} // namespace dd::testing
