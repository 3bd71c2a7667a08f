#include "service/agents/waiting.h"

#include "base/files.h"
#include "base/text.h"
#include "service/claims/claimbook.h"
#include "service/gate/relaysnapshot.h"
#include "service/view/changes.h"
#include "service/view/sharedreader.h"

namespace dd {

namespace {

struct Arrival {
    Digest digest;
    std::int64_t time;
    /// Most have been told already, so only the new ones are put into words.
    std::function<QJsonObject()> describe;
};

class ArrivalFinder
{
public:
    explicit ArrivalFinder(Session &session)
        : m_session(session), m_projection(session.projection()), m_view(session), m_self(session.identity())
    {
    }

    std::vector<Arrival> find()
    {
        if (m_session.isGated()) {
            findCleared();
        } else if (m_session.role() == Role::Auditor || isPerson(m_session.role())) {
            findRelaysToJudge();
        } else {
            findOnMyIssues();
            findDecisions();
        }
        return std::move(m_arrivals);
    }

    /// When this identity last wrote. A first `wait` starts from there.
    std::int64_t lastOwnWrite() const
    {
        if (!m_session.isGated())
            return m_session.role() == Role::Auditor ? 0 : ClaimBook::of(m_session).lastSeen(m_self.key);
        const auto drafts = readDrafts(m_session, WhichDrafts::All);
        return drafts.empty() ? 0 : drafts.back().time;
    }

private:
    void addEvent(const Event &event, const Node &issue, std::int64_t time)
    {
        m_arrivals.push_back({event.digest(), time, [this, &event, &issue] {
                                  const Provenance provenance = m_view.provenanceOf(event);
                                  QJsonObject json{{"kind", qs(event.spec().name)},
                                                   {"issue", qs(refOf(issue.id))},
                                                   {"title", qs(issue.title)},
                                                   {"author", provenance.author},
                                                   {"trust", qs(nameOf(provenance.trust))}};
                                  if (const Remark *comment = m_view.board().comments.find(event.subject);
                                      comment && comment->written == &event && !comment->deleted)
                                      json["text"] = shortened(qs(event.text), 600);
                                  else if (event.spec().textKey.empty())
                                      json["text"] = describeEvent(event, m_view.board()).text;
                                  return json;
                              }});
    }

    const Node *visibleIssueOf(const Event &event) const
    {
        const Node *node = m_view.board().node(event.node());
        return node && node->kind == NodeKind::Issue && isVisible(m_view.board(), *node) ? node : nullptr;
    }

    bool isMine(const Digest &line) const
    {
        const Member *author = m_projection.clearance().lineTrustOf(line).author;
        return author && author->key == m_self.key;
    }

    void findCleared()
    {
        for (const Event *event : m_projection.cleared().events()) {
            if (const Node *issue = visibleIssueOf(*event); issue && !isMine(event->digest()))
                addEvent(*event, *issue, m_projection.cleared().timeOf(event->digest()));
        }
        for (const Draft &draft : readDrafts(m_session, WhichDrafts::All)) {
            if (!draft.outcome.empty()) {
                m_arrivals.push_back({draft.digest, draft.decidedAt, [draft] {
                                          return QJsonObject{{"kind", "draft " + qs(draft.outcome)},
                                                             {"issue", qs(refOf(draft.intent.issue))},
                                                             {"author", draft.decidedBy},
                                                             {"trust", "person"},
                                                             {"text", draft.reason}};
                                      }});
            }
        }
        std::ranges::stable_sort(m_arrivals, {}, &Arrival::time);
    }

    void findRelaysToJudge()
    {
        const auto add = [this](const RelaySnapshot &snapshot) {
            const std::string id = snapshot.id();
            m_arrivals.push_back({digestOf(id), m_session.now(), [id, issue = snapshot.issue] {
                                      return QJsonObject{{"kind", "relay"},
                                                         {"id", qs(id)},
                                                         {"issue", qs(issue.empty() ? "" : refOf(issue))}};
                                  }});
        };
        const bool person = isPerson(m_session.role());
        for (const auto &drafts : person ? outboundRelays(m_session) : std::vector<std::vector<Draft>>())
            add(RelaySnapshot::of(drafts));
        for (const InboundRelay &relay : findRelays(m_projection)) {
            if (relay.urgent || !person)
                add(RelaySnapshot::of(m_projection, relay));
        }
    }

    /// Others' lines on issues that I am assigned to or have written on, mentions, and new unassigned orders.
    void findOnMyIssues()
    {
        const Board &board = m_view.board();
        const Index me = board.contributors.indexOf(m_self.actor.id);
        const QString mention = u'@' + qs(m_self.actor.name);
        std::vector<bool> following(board.nodes.size());
        for (const Event *event : m_projection.shared().order().sequence()) {
            const Node *issue = m_projection.shared().hasApplied(*event) ? visibleIssueOf(*event) : nullptr;
            if (!issue)
                continue;
            auto follows = following[board.nodes.indexOf(*issue)];
            if (event->line.source->actor == m_self.actor.id) {
                follows = true;
                continue;
            }
            const bool assignsMe =
                event->spec().other == EntityKind::Contributor && event->other == m_self.actor.id;
            const bool isOrder =
                event->action == Action::AddIssue && !isDone(board, *issue) && issue->assignees.empty() &&
                (m_view.trustOf(*event) >= Trust::Cleared || !m_projection.clearance().isProtected());
            if (assignsMe || isOrder ||
                (follows && (contains(issue->assignees, me) || !isClosed(board, *issue))) ||
                (contains(event->text, '@') && qs(event->text).contains(mention, Qt::CaseInsensitive)))
                addEvent(*event, *issue, timeOfId(event->id).value_or(0));
            follows = follows || assignsMe;
        }
    }

    void findDecisions()
    {
        const auto add = [this](const Digest &digest, std::int64_t time, const QJsonObject &json) {
            m_arrivals.push_back({digest, time, [json] { return json; }});
        };
        const Clearance &clearance = m_projection.clearance();
        for (const RecordKind kind : {RecordKind::Approve, RecordKind::Exclude}) {
            for (const Record *record : m_projection.ledger().ofKind(kind)) {
                const auto isMyLine = [&](const Digest &line) {
                    const Record *seal = clearance.agentSealOf(line);
                    return seal && seal->key == m_self.key;
                };
                if (!isPerson(clearance.roster().powerOf(*record)) ||
                    std::ranges::none_of(record->lines, isMyLine))
                    continue;
                const FlatJson body = record->body();
                if (!body.flag("automatic")) {
                    add(record->digest(), record->time,
                        {{"kind", kind == RecordKind::Approve  ? "approved"
                                  : body.text("why") == "edit" ? "reworded"
                                                               : "rejected"},
                         {"issue", qs(body.text("issue").empty() ? "" : refOf(body.text("issue")))},
                         {"trust", "person"},
                         {"author", qs(clearance.roster().find(record->key)->name)},
                         {"text", qs(body.text("reason"))}});
                }
            }
        }
        const ClaimBook &book = ClaimBook::of(m_session);
        for (const Claim *claim : book.claimsOf(m_self.key)) {
            if (const auto taker = book.takenBy(*claim))
                add(claim->record->digest(), lastOwnWrite(),
                    {{"kind", "claim lost"}, {"issue", qs(refOf(claim->issue))}, {"author", *taker}});
        }
        if (const Member *member = clearance.roster().find(m_self.key))
            add(member->record->digest(), member->record->time,
                {{"kind", "enrolled"}, {"text", qs(nameOf(member->role))}});
    }

    Session &m_session;
    const Projection &m_projection;
    SharedReader m_view;
    Identity m_self;
    std::vector<Arrival> m_arrivals;
};

} // namespace

QJsonArray takeArrivals(Session &session)
{
    constexpr std::size_t Mark = 12;
    constexpr qsizetype MostAtOnce = 20;
    // A set rather than a position: lines can land in the middle of the order, and a position in the journal
    // would depend on uncleared material. Losing the file only starts the identity from its last write again.
    const QString path =
        session.store().cacheFolder() + "/told-" + qs(derivedActorId(session.identity().actor.name));
    const QByteArray old = readSmallFile(path, 1 << 30);
    HashSet<std::string_view> told;
    for (std::size_t at = 0; at + Mark <= viewOf(old).size(); at += Mark)
        told.insert(viewOf(old).substr(at, Mark));

    ArrivalFinder finder(session);
    const std::int64_t start = old.isEmpty() ? finder.lastOwnWrite() : 0;
    QByteArray marks(old.isEmpty() ? Mark : 0, '\0');
    QJsonArray fresh;
    for (const Arrival &arrival : finder.find()) {
        const std::string_view mark = bytesOf(arrival.digest).substr(0, Mark);
        if (told.contains(mark) || (fresh.size() == MostAtOnce && arrival.time >= start))
            continue;
        marks += toByteArray(mark);
        if (arrival.time >= start)
            fresh << arrival.describe();
    }
    if (!marks.isEmpty())
        (void)writePrivateFile(path, old.left(old.size() / qsizetype(Mark) * qsizetype(Mark)) + marks,
                               Durability::Cache);
    return fresh;
}

} // namespace dd
