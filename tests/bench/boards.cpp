#include "bench/boards.h"

#include "base/text.h"
#include "log/rank.h"
#include "support/forger.h"

#include <QDir>

#include <random>

namespace dd::testing {

namespace {

class BoardMaker
{
public:
    BoardMaker(const User &person, bool sealed)
        : m_session(person.session()), m_person(person), m_sealed(sealed)
    {
        m_lanes = lanesOf(board(), *boardsOf(board()).front());
        for (int i = 0; i < 20; ++i) {
            const std::string name = "agent-" + std::to_string(i);
            m_writers.push_back({{derivedActorId(name), name}, SigningKey(digestOf(name)), {}});
            const Writer &writer = m_writers.back();
            keep(m_person.sign(RecordKind::Grant, JsonWriter()
                                                      .text("name", name)
                                                      .text("actor", writer.actor.id)
                                                      .text("member", toHex(writer.key.publicKey()))
                                                      .text("role", "agent")));
            m_events.add(Action::CreateContributor,
                         JsonWriter().text("id", writer.actor.id).text("name", name));
        }
        for (const char *tag : {"bug", "feature", "docs", "perf"})
            m_events.add(Action::CreateTag,
                         JsonWriter().text("id", m_tags.emplace_back(m_ids.fresh())).text("name", tag));
        finishWrite(m_writers.front(), true);
    }

    void fill(int events)
    {
        for (int writes = 1; m_count < events; ++writes) {
            Writer &writer = m_writers[below(m_writers.size())];
            addOneWrite(writer.actor.id);
            finishWrite(writer, writes % 5 == 0 && m_count < events - 40);
        }
    }

    std::map<std::string, QByteArray> files;

private:
    struct Writer {
        Actor actor;
        SigningKey key;
        ChainPosition position;
    };

    const Board &board() const { return m_session->projection().shared().board(); }
    std::size_t below(std::size_t limit) { return m_random() % limit; }
    std::string rank() { return spreadRank(static_cast<std::uint32_t>(++m_ranks), 4'000'000); }

    std::string prose(std::size_t least, std::size_t most)
    {
        static const QStringList words =
            QStringLiteral("order cart price refund login search index cache queue worker retry limit token "
                           "header upload "
                           "export schema deploy alert when after under the a is not slow empty Größe 検索")
                .split(u' ');
        std::string text;
        for (std::size_t count = least + below(most - least); count > 0; --count)
            text +=
                words[static_cast<qsizetype>(below(static_cast<std::size_t>(words.size())))].toStdString() +
                (count > 1 ? " " : "");
        return text;
    }

    void addOneWrite(const std::string &actor)
    {
        const std::size_t roll = m_open.empty() ? 0 : below(1000);
        const std::string issue =
            roll < 140 ? m_open.emplace_back(m_ids.fresh()) : m_open[below(m_open.size())];
        const auto about = [&] { return JsonWriter().text("id", issue); };
        if (roll < 140) {
            m_events.add(
                Action::AddIssue,
                about().text("name", prose(3, 10)).text("parent", m_lanes.front()->id).text("rank", rank()));
            m_events.add(Action::EditDescription, about().text("md", prose(20, 120)));
            m_events.add(Action::AddIssueTag, about().text("tag", m_tags[below(m_tags.size())]));
            m_events.add(Action::AddAssignee, about().text("assignee", actor));
        } else if (roll < 265) {
            m_events.add(Action::CloseIssue, about().text("parent", ClosedLaneId).text("rank", rank()));
            std::erase(m_open, issue);
        } else if (roll < 620) {
            m_events.add(Action::AddComment, JsonWriter()
                                                 .text("id", m_ids.fresh())
                                                 .text("issue", issue)
                                                 .text("author", actor)
                                                 .text("md", prose(8, 80)));
        } else {
            m_events.add(Action::MoveNode,
                         about().text("parent", m_lanes[below(m_lanes.size())]->id).text("rank", rank()));
        }
    }

    void keep(const QByteArray &record)
    {
        if (m_sealed)
            files["deaddrop/bench.records-" + std::to_string(m_count / 300) + ".jsonl"] += record + '\n';
    }

    void finishWrite(Writer &writer, bool approve)
    {
        std::vector<Digest> digests;
        for (const std::string &line : m_events.take()) {
            // Epiq keeps each writer's log in one file.
            files[segmentPath(eventLogPath(writer.actor.id, writer.actor.name),
                              m_sealed ? 1 + m_count / 16'000 : 1)
                      .substr(6)] += toByteArray(line + '\n');
            digests.push_back(m_unapproved.emplace_back(digestOf(line)));
            m_authors.push_back(toHex(writer.key.publicKey()));
            ++m_count;
        }
        if (!m_sealed)
            return;
        keep(toByteArray(signRecord(writer.key, m_person.project, writer.position, RecordKind::Seal,
                                    m_ids.now(), JsonWriter().digests("lines", digests))));
        if (approve)
            keep(m_person.sign(RecordKind::Approve, JsonWriter()
                                                        .digests("lines", std::exchange(m_unapproved, {}))
                                                        .texts("authors", std::exchange(m_authors, {}))));
    }

    std::unique_ptr<Session> m_session;
    Forger m_person;
    bool m_sealed;
    std::mt19937 m_random{1};
    IdSource m_ids{Clock::system()};
    EventWriter m_events{m_ids, m_session->projection().shared().order().edge()};
    Nodes m_lanes;
    std::vector<Writer> m_writers;
    std::vector<std::string> m_tags, m_open, m_authors;
    std::vector<Digest> m_unapproved;
    int m_count = 0, m_ranks = 0;
};

} // namespace

BenchBoard makeBenchBoard(World &world, int events, bool sealed)
{
    const User person = world.found();
    const User agent = world.enrol(person, "builder");
    BoardMaker maker(person, sealed);
    maker.fill(events);
    const Pusher pusher = world.pusher();
    for (const auto &[path, bytes] : maker.files)
        writeFile(pusher.path(qs(path)), bytes);
    if (!sealed)
        QDir(pusher.path("deaddrop")).removeRecursively();
    pusher.push();
    if (!sealed) {
        const User reader{world.path("reader"), agent.clone, "reader"};
        return {reader, reader, reader, pusher.path("events")};
    }
    person.sync();
    agent.sync();
    return {person, agent, person.as("gk"), pusher.path("events")};
}

} // namespace dd::testing
