#include "service/agents/waiting.h"

#include "base/text.h"
#include "reading/page.h"
#include "service/agents/offers.h"
#include "service/agents/pacing.h"
#include "service/claims/claimbook.h"
#include "service/gate/inbox.h"
#include "service/gate/relaysnapshot.h"
#include "service/session/access.h"
#include "service/session/telling.h"
#include "service/sync/publishing.h"
#include "service/view/sharedreader.h"

#include <QDeadlineTimer>

namespace dd {

namespace {

/// Its feed lasts as long as it does.
class ArrivalFinder
{
public:
    explicit ArrivalFinder(Session &session)
        : m_session(session), m_projection(session.projection()), m_reader(session),
          m_self(session.identity())
    {
    }

    ArrivalFeed find()
    {
        const Role role = m_session.role();
        m_feed.lastOwnWrite = role == Role::Auditor ? 0 : ClaimBook::of(m_session).lastSeen(m_self.key);
        if (role == Role::Auditor || isPerson(role)) {
            findRelaysToJudge();
        } else {
            findOnMyIssues();
            findDecisions();
            findOwnStanding();
            findOrders();
        }
        return std::move(m_feed);
    }

private:
    void add(const Digest &digest, std::int64_t time, const Arrival &arrival)
    {
        m_feed.items.push_back({digest, time, [arrival] { return Arrival(arrival); }});
    }

    static QString refOrNothing(std::string_view issue)
    {
        return issue.empty() ? QString() : qs(refOf(issue));
    }

    void findRelaysToJudge()
    {
        const auto addRelay = [this](const RelaySnapshot &snapshot) {
            const std::string id = snapshot.id();
            add(digestOf(id), m_session.now(),
                {.kind = "relay", .id = qs(id), .issue = refOrNothing(snapshot.issue)});
        };
        const bool person = isPerson(m_session.role());
        const Inbox inbox = findInbox(m_session);
        for (const auto &drafts : inbox.outbound)
            addRelay(RelaySnapshot::of(drafts));
        for (const InboundRelay &relay : inbox.inbound) {
            if (relay.urgent || !person)
                addRelay(RelaySnapshot::of(m_projection, relay));
        }
        for (const Claim *claim : person ? inbox.silences : std::vector<const Claim *>())
            addRelay(RelaySnapshot::of(*claim));
    }

    /// Others' lines on issues that I am assigned to or have written on, mentions, and new unassigned orders.
    void findOnMyIssues()
    {
        const Board &board = m_reader.board();
        const Index me = board.contributors.indexOf(m_self.actor.id);
        const QString mention = u'@' + qs(m_self.actor.name);
        std::vector<bool> following(board.nodes.size());
        for (const Event *event : m_projection.shared().order().sequence()) {
            const Node *issue =
                m_projection.shared().hasApplied(*event) ? visibleIssueOf(m_reader, *event) : nullptr;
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
                (m_reader.trustOf(*event) >= Trust::Cleared || !m_projection.clearance().isProtected());
            if (assignsMe || isOrder ||
                (follows && (contains(issue->assignees, me) || !isClosed(board, *issue))) ||
                (contains(event->text, '@') && qs(event->text).contains(mention, Qt::CaseInsensitive)))
                m_feed.items.push_back(arrivalOf(m_reader, *event, timeOfId(event->id).value_or(0)));
            follows = follows || assignsMe;
        }
    }

    void findDecisions()
    {
        const Clearance &clearance = m_projection.clearance();
        const auto isMyLine = [&](const Digest &line) {
            const Record *seal = clearance.agentSealOf(line);
            const Record *result = m_projection.ledger().find(line);
            return (seal && seal->key == m_self.key) ||
                   (result && result->kind == RecordKind::Result && result->key == m_self.key);
        };
        for (const RecordKind kind : {RecordKind::Approve, RecordKind::Exclude}) {
            for (const Record *record : m_projection.ledger().ofKind(kind)) {
                if (!isPerson(clearance.roster().powerOf(*record)) ||
                    std::ranges::none_of(record->lines, isMyLine))
                    continue;
                const FlatJson body = record->body();
                const char *outcome = body.flag("accepts")          ? "accepted"
                                      : kind == RecordKind::Approve ? "approved"
                                      : body.text("why") == "edit"  ? "reworded"
                                                                    : "rejected";
                // What goes with an answer or a request for changes is told by the person's comment.
                if (!body.flag("automatic") && !body.flag("incidental"))
                    add(record->digest(), record->time,
                        {.kind = outcome,
                         .issue = refOrNothing(body.text("issue")),
                         .author = qs(clearance.roster().find(record->key)->name),
                         .text = qs(body.text("reason")),
                         .trust = Trust::Person});
            }
        }
    }

    /// Those that I could take now, however long they have waited.
    void findOrders()
    {
        constexpr std::size_t MostOffered = 20;
        const ClaimBook &book = ClaimBook::of(m_session);
        const Nodes orders = ordersOnOffer(m_reader);
        for (const Node *order : Page{.limit = MostOffered}.of(orders)) {
            const std::int64_t round = m_projection.cleared().orders().of(order->id).round;
            const Claim *last = book.latestConfirmed(order->id);
            if (last && last->key() == m_self.key && (!last->ended || last->ended->kind == RecordKind::Claim))
                continue;
            const Arrival arrival{.kind = "order",
                                  .issue = qs(refOf(order->id)),
                                  .title = qs(order->title),
                                  .trust = m_reader.terms().trustOfIssue(*order)};
            const Digest offer = digestOf(std::string(order->id) + ' ' + std::to_string(round) + ' ' +
                                          std::to_string(book.nextTurn(order->id)));
            m_feed.items.push_back(
                {offer, ArrivalFeed::Standing, [arrival] { return Arrival(arrival); }, true});
        }
    }

    /// Claims that were taken from me, and my enrolment.
    void findOwnStanding()
    {
        const ClaimBook &book = ClaimBook::of(m_session);
        for (const Claim *claim : book.claimsOf(m_self.key)) {
            if (const auto taker = book.takenBy(*claim))
                add(claim->record->digest(), m_feed.lastOwnWrite,
                    {.kind = "claim lost", .issue = qs(refOf(claim->issue)), .author = taker});
        }
        if (const Member *member = m_projection.roster().find(m_self.key))
            add(member->record->digest(), member->record->time,
                {.kind = "enrolled", .text = qs(nameOf(member->role))});
    }

    Session &m_session;
    const Projection &m_projection;
    SharedReader m_reader;
    Identity m_self;
    ArrivalFeed m_feed;
};

} // namespace

Result<Arrivals> waitForArrivals(Session &session, std::chrono::seconds timeout)
{

    Arrivals arrivals;
    Pace pace = firstPaceOfWait(session, timeout);
    const auto syncIfDue = [&]() -> Result<> {
        const Pace now = std::exchange(pace, Pace::Sparing);
        if (!session.options().syncsInBackground && isSyncDue(session.store(), now)) {
            const auto synced = syncSession(session, {}, now);
            if (!synced && synced.error().kind() != Failure::Unreachable)
                return tl::unexpected(synced.error());
            arrivals.warning = synced ? QString() : synced.error().text();
        }
        // What has just arrived may have enrolled this very key as a gatekeeper.
        return checkAccess(session, Access::NotGatekeeper, "wait");
    };
    std::optional<ArrivalFinder> finder;
    DD_TRY(arrivals.arrived,
           awaitUntold(session, timeout, [&] { return finder.emplace(session).find(); }, syncIfDue));
    return arrivals;
}

} // namespace dd
