#include "trust/relays.h"

#include "base/text.h"
#include "board/queries.h"
#include "log/ids.h"
#include "trust/clearable.h"
#include "trust/dependencies.h"
#include "trust/lineweigher.h"
#include "trust/projection.h"
#include "trust/proposals.h"
#include "trust/questions.h"

#include <map>

namespace dd {

namespace {

class RelayFinder
{
public:
    explicit RelayFinder(const Projection &projection)
        : m_projection(projection), m_shared(projection.proposed().board()),
          m_cleared(projection.cleared().board()), m_imports(projection.imports()), m_proposals(projection),
          m_weigher(projection, m_proposals), m_position(projection.log().size())
    {
    }

    std::vector<InboundRelay> run()
    {
        gatherResults();
        walkBackwards();
        gatherDisplacedComments();
        gatherIssueRecords();
        std::erase_if(m_relays, [](const InboundRelay &relay) {
            return relay.own.empty() && relay.records.empty() && relay.results.empty();
        });
        for (InboundRelay &relay : m_relays)
            finish(relay);
        std::ranges::stable_sort(m_relays, {}, &InboundRelay::time);
        return std::move(m_relays);
    }

private:
    void setKey(std::string_view issue, const Member *author, std::string_view claimedActor, bool ofResult)
    {
        m_key.assign(ofResult ? "r" : "-")
            .append(issue)
            .append("\n")
            .append(author ? bytesOf(author->key) : claimedActor);
    }

    InboundRelay &relayFor(std::string_view issue, const Member *author, std::string_view claimedActor,
                           bool ofResult = false)
    {
        setKey(issue, author, claimedActor, ofResult);
        const auto [entry, isNew] = m_places.try_emplace(m_key, m_relays.size());
        if (isNew)
            m_relays.push_back({issue, author, claimedActor});
        return m_relays[entry->second];
    }

    InboundRelay &partOf(const ImportRun &import, std::string_view issue)
    {
        m_key.assign("i").append(bytesOf(import.record->digest())).append(issue);
        const auto [entry, isNew] = m_places.try_emplace(m_key, m_relays.size());
        if (isNew)
            m_relays.push_back({.issue = issue, .import = &import});
        return m_relays[entry->second];
    }

    /// Whether the gatekeeper has a node, or gets it from a person's import.
    bool isAccountedFor(std::string_view id) const
    {
        const Node *node = m_shared.node(id);
        return !node || m_imports.reviewOf(node->created->digest()) || m_cleared.node(id);
    }

    /// A change to an issue that someone else has left waiting is decided with that issue instead.
    const ImportRun *importOf(const Event &event) const
    {
        const ImportRun *import = m_imports.reviewOf(event.digest());
        return import && isAccountedFor(event.node()) ? import : nullptr;
    }

    const ImportRun *importOf(const IssueRecord &record) const
    {
        const ImportRun *import = m_imports.reviewOf(record.record->digest());
        return import && (isAccountedFor(record.issue) ||
                          (!record.other.empty() && isAccountedFor(record.other)))
                   ? import
                   : nullptr;
    }

    InboundRelay &relayFor(const Event &event, const LineTrust &lineTrust)
    {
        const Node *node = m_shared.node(event.node());
        const std::string_view issue = node && node->kind == NodeKind::Issue ? node->id : std::string_view();
        if (const ImportRun *import = importOf(event))
            return partOf(*import, issue);
        const std::string &actor = event.line.source->actor;
        setKey(issue, lineTrust.author, actor, true);
        const bool ofResult = m_hasResults && m_places.contains(m_key) && goesWithResult(event);
        return relayFor(issue, lineTrust.author, actor, ofResult);
    }

    bool goesWithResult(const Event &event) const
    {
        return event.action == Action::AddComment || event.action == Action::EditComment
                   ? !isQuestion(m_projection, event)
                   : m_proposals.isHoldersStatus(event);
    }

    void gatherResults()
    {
        const Clearance &clearance = m_projection.clearance();
        const ClearedView &cleared = m_projection.cleared();
        for (const Record *record : m_projection.ledger().ofKind(RecordKind::Result)) {
            const bool waits = record->state == Record::Complete && clearance.isUndecided(record->digest()) &&
                               !clearance.isVoid(*record);
            auto piece = waits ? Piece::read(*record) : std::nullopt;
            const Node *order = piece ? m_cleared.node(piece->issue) : nullptr;
            if (!order || !cleared.isOrder(*order) || piece->round != cleared.orders().of(order->id).round)
                continue;
            const Member *author = clearance.lineTrustOf(record->digest()).author;
            const Label *claimed = m_shared.contributors.find(piece->actor);
            InboundRelay &relay =
                relayFor(order->id, author, claimed ? claimed->id : std::string_view(), true);
            relay.results.push_back(std::move(*piece));
            relay.isSigned = author != nullptr;
            relay.time = std::max(relay.time, record->time);
            relay.kind = RelayKind::Result;
            m_hasResults = true;
        }
    }

    void walkBackwards()
    {
        const Events &sequence = m_projection.proposed().order().sequence();
        // What is on both boards matters only by overwriting what is not.
        const ClearedView &clearedView = m_projection.cleared();
        std::size_t first = sequence.size();
        tsl::robin_set<std::size_t> openSlots;

        for (std::size_t at = 0; at < sequence.size(); ++at) {
            const Event &event = *sequence[at];
            prefetch(&sequence[std::min(at + 16, sequence.size() - 1)]->index);
            m_position[event.index] = static_cast<std::uint32_t>(at);
            if (!clearedView.hasAppliedEvent(event) && m_projection.proposed().hasApplied(event)) {
                first = std::min(first, at);
                openSlots.insert(event.slotKey());
            }
        }
        // Only people overwrite a person's import. Anyone else's change to it waits beside it.
        tsl::robin_set<std::size_t> laterSlots, peoplesSlots;
        HashSet<Digest> awaited;
        for (std::size_t at = sequence.size(); at-- > first;) {
            const Event &event = *sequence[at];
            if (!m_projection.proposed().hasApplied(event))
                continue;
            if (event.action == Action::DeleteNode)
                m_deletions.emplace(event.subject, &event);
            if (clearedView.hasAppliedEvent(event)) {
                if (const std::size_t slot = event.slotKey(); openSlots.contains(slot)) {
                    laterSlots.insert(slot);
                    peoplesSlots.insert(slot);
                    m_commentWriters[slot].push_back(nullptr);
                }
                continue;
            }
            const LineTrust lineTrust = m_projection.clearance().lineTrustOf(event.digest());
            const bool cleared = lineTrust.trust >= Trust::Cleared;
            const std::size_t slot = event.slotKey();
            const bool isImports = importOf(event) != nullptr;
            const bool overwritten = isImports ? slot != 0 && peoplesSlots.contains(slot)
                                     : isSignedComment(event) && !cleared
                                         ? isReworded(event, lineTrust)
                                         : slot != 0 && laterSlots.contains(slot);
            if (slot != 0 && (cleared || isImports))
                peoplesSlots.insert(slot);
            if (event.spec().subject == EntityKind::Comment && (cleared || lineTrust.author))
                m_commentWriters[slot].push_back(cleared ? nullptr : lineTrust.author);
            // A line that can never be approved must not hide the one before it from the inbox.
            if (slot != 0 && !overwritten && (cleared || isClearable(event)))
                laterSlots.insert(slot);
            if (cleared) {
                // What a person's own line waits for needs a relay, even a tag that no agent's issue has.
                if (!overwritten && !m_projection.cleared().hasApplied(event.digest())) {
                    for (const Event *creation : unclearedDependencies(m_projection, event))
                        awaited.insert(creation->digest());
                }
                continue;
            }
            if (m_projection.clearance().isSettled(event.digest()))
                continue;
            const bool isAwaited = !awaited.empty() && awaited.contains(event.digest());
            if (overwritten && !isAwaited)
                relayFor(event, lineTrust).superseded.push_back(&event);
            else if (isAwaited || wouldChange(m_cleared, m_shared, event) ||
                     outlivesItsIssue(event, lineTrust))
                consider(event, lineTrust);
        }
    }

    bool isSignedComment(const Event &event) const
    {
        return event.spec().subject == EntityKind::Comment &&
               m_projection.clearance().agentSealOf(event.digest());
    }

    /// A comment, or an issue's title or description.
    bool isSignedText(const Event &event) const
    {
        using enum Action;
        const Node *issue = m_shared.node(event.node());
        return contains(std::array{AddComment, AddIssue, EditTitle, EditDescription}, event.action) &&
               issue && issue->kind == NodeKind::Issue &&
               m_projection.clearance().agentSealOf(event.digest());
    }

    /// Only its author or a person takes a signed comment out of the inbox. Call it in the backward walk.
    bool isReworded(const Event &comment, const LineTrust &lineTrust)
    {
        m_walkedComments.insert(comment.digest());
        return std::ranges::any_of(valueOr(m_commentWriters, comment.slotKey()), [&](const Member *writer) {
            return !writer || writer == lineTrust.author;
        });
    }

    /// Whether it is signed text on an issue that the gatekeeper never had, and that was deleted by neither
    /// the text's author nor a person.
    bool outlivesItsIssue(const Event &event, const LineTrust &lineTrust) const
    {
        if (!isSignedText(event) || m_cleared.node(event.node()))
            return false;
        for (const Node *node = m_shared.node(event.node()); node; node = m_shared.nodes.at(node->parent)) {
            for (auto [deletion, end] = m_deletions.equal_range(node->id); deletion != end; ++deletion) {
                const LineTrust deleter = m_projection.clearance().lineTrustOf(deletion->second->digest());
                if (deleter.trust >= Trust::Cleared || (deleter.author && deleter.author == lineTrust.author))
                    return false;
            }
        }
        return true;
    }

    /// A signed comment that is not on the shared board, because another line took its id or moved it to
    /// before its issue, is still its author's word.
    void gatherDisplacedComments()
    {
        const Clearance &clearance = m_projection.clearance();
        for (const Event *event : m_projection.log().events()) {
            if (event->action != Action::AddComment || m_projection.proposed().hasApplied(*event) ||
                !event->readable() || !isSignedComment(*event) || !clearance.isUndecided(event->digest()))
                continue;
            const LineTrust lineTrust = clearance.lineTrustOf(event->digest());
            const Node *issue = m_shared.node(event->other);
            if (issue && issue->kind == NodeKind::Issue && wouldChange(m_cleared, m_shared, *event) &&
                m_walkedComments.insert(event->digest()).second)
                consider(*event, lineTrust);
        }
    }

    bool canClear(const Event *event)
    {
        if (event->action == Action::AddIssue && m_clearedRefs.empty()) {
            for (const Node &node : m_cleared.nodes)
                m_clearedRefs.insert(refOf(node.id));
        }
        return isClearable(*event) &&
               (event->action != Action::AddIssue || !m_clearedRefs.contains(refOf(event->subject)));
    }

    void consider(const Event &event, const LineTrust &lineTrust)
    {
        Events needs = unclearedDependencies(m_projection, event);
        const auto obstacle =
            std::ranges::find_if(needs, [this](const Event *need) { return !canClear(need); });
        // Whoever made the obstacle must not thereby keep a member's words from the people.
        if (!canClear(&event) || (obstacle != needs.end() && !isSignedText(event)))
            return;
        InboundRelay &relay = relayFor(event, lineTrust);
        if (obstacle != needs.end()) {
            relay.obstacle = *obstacle;
            needs.clear();
        }
        relay.own.push_back(&event);
        relay.lines.push_back(&event);
        relay.lines.insert(relay.lines.end(), needs.begin(), needs.end());
        relay.time = std::max(relay.time, timeOfId(event.id).value_or(0));
        if (lineTrust.record)
            relay.attention = std::max(relay.attention, lineTrust.record->attention);
        // A second seal hides who wrote a line and what they asked for, but must not make it quiet.
        const bool isContested = !lineTrust.author && isSignedComment(event);
        relay.isSigned = relay.isSigned || lineTrust.author || isContested;
        const RelayKind kind = m_weigher.kindOf(event, relay.attention);
        relay.kind = std::max(relay.kind, kind);
        relay.isPressing = relay.isPressing || isContested || relay.attention != Attention::None ||
                           kind == RelayKind::Proposal || m_weigher.needsPerson(event);
        relay.urgent = relay.urgent || relay.isPressing || m_weigher.answersGatekeeper(event);
    }

    void gatherIssueRecords()
    {
        const RecordBook &cleared = m_projection.cleared().records();
        const auto weigh = [&](const IssueRecord &pending) {
            const LineTrust lineTrust = m_projection.clearance().lineTrustOf(pending.record->digest());
            if (pending.isForeign() || lineTrust.trust >= Trust::Cleared)
                return;
            if (const IssueRecord *known = cleared.find(pending.key());
                pending.value != (known ? known->value : ""))
                consider(pending, lineTrust);
        };
        std::ranges::for_each(m_projection.proposedRecords().latest(), weigh);
        const RecordBook covered = importsUnderOthers();
        for (const IssueRecord &pending : covered.latest()) {
            if (const IssueRecord *known = cleared.find(pending.key());
                !known || isSignedEarlier(known->record, pending.record))
                weigh(pending);
        }
    }

    /// The links and fields of people's imports that someone else's have overwritten on the shared board.
    RecordBook importsUnderOthers() const
    {
        const Clearance &clearance = m_projection.clearance();
        HashSet<std::string> keys;
        for (const IssueRecord *latest : m_projection.proposedRecords().overwriting()) {
            const Digest &line = latest->record->digest();
            if (m_imports.hasReviews() && !m_imports.reviewOf(line) && clearance.isUndecided(line))
                keys.insert(latest->key());
        }
        Records records;
        for (const Record *record : keys.empty() ? Records() : m_projection.ledger().complete()) {
            if (m_imports.reviewOf(record->digest()) && clearance.isUndecided(record->digest()) &&
                keys.contains(IssueRecord::read(*record).value_or(IssueRecord()).key()))
                records.push_back(record);
        }
        std::ranges::sort(records, isSignedEarlier);
        RecordBook book;
        for (const Record *record : records)
            book.take(*record);
        return book;
    }

    void consider(const IssueRecord &pending, const LineTrust &lineTrust)
    {
        for (const Reference &end : endsOf(pending)) {
            const Event *creation = creationOf(m_shared, end.entity, end.id);
            if (!creation || (end.entity == EntityKind::Node && creation->action != Action::AddIssue))
                return;
        }
        const Events needs = unclearedDependencies(m_projection, pending);
        if (!std::ranges::all_of(needs, [this](const Event *need) { return canClear(need); }))
            return;
        const ImportRun *import = importOf(pending);
        // An import's link waits with whichever end is not adopted yet.
        const bool isWithOther =
            import && !pending.other.empty() && m_cleared.node(pending.issue) &&
            !m_cleared.node(pending.other) &&
            m_imports.reviewOf(m_shared.node(pending.other)->created->digest()) == import;
        const std::string_view issue =
            pending.isAboutGoal() ? "" : m_shared.node(isWithOther ? pending.other : pending.issue)->id;
        InboundRelay &relay = import ? partOf(*import, issue) : relayFor(issue, lineTrust.author, {});
        relay.isSigned = relay.isSigned || lineTrust.author;
        relay.records.push_back(pending);
        if (m_proposals.isProposal(pending)) {
            relay.kind = std::max(relay.kind, RelayKind::Proposal);
            relay.urgent = relay.isPressing = true;
        }
        relay.lines.insert(relay.lines.end(), needs.begin(), needs.end());
        relay.time = std::max(relay.time, pending.record->time);
    }

    void finish(InboundRelay &relay) const
    {
        // A person who has closed the order has had their say.
        if (!relay.results.empty())
            relay.urgent = !isClosed(m_cleared, *m_cleared.node(relay.issue));
        std::ranges::reverse(relay.own);
        std::ranges::sort(relay.lines, {}, [this](const Event *event) { return m_position[event->index]; });
        relay.lines.erase(std::unique(relay.lines.begin(), relay.lines.end()), relay.lines.end());
    }

    const Projection &m_projection;
    const Board &m_shared;
    const Board &m_cleared;
    const ImportBook &m_imports;
    ProposalTest m_proposals;
    LineWeigher m_weigher;
    bool m_hasResults = false;
    std::vector<std::uint32_t> m_position;
    std::string m_key;
    HashMap<std::string, std::size_t> m_places;
    HashSet<std::string> m_clearedRefs;
    /// What the backward walk has passed: who wrote each comment's slot, with null for a cleared line; the
    /// signed comments; and the deletions, by node.
    tsl::robin_map<std::size_t, std::vector<const Member *>> m_commentWriters;
    HashSet<Digest> m_walkedComments;
    std::multimap<std::string_view, const Event *> m_deletions;
    std::vector<InboundRelay> m_relays;
};

} // namespace

std::vector<InboundRelay> findRelays(const Projection &projection)
{
    return projection.clearance().isProtected() ? RelayFinder(projection).run() : std::vector<InboundRelay>();
}

} // namespace dd
