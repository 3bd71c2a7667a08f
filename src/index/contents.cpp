#include "index/contents.h"

#include "base/text.h"
#include "board/queries.h"
#include "board/tree.h"
#include "index/recordfiling.h"
#include "trust/projection.h"

namespace dd {

namespace {

class ContentsBuilder
{
public:
    explicit ContentsBuilder(const Projection &whole)
        : m_whole(whole), m_shared(whole.shared()), m_cleared(whole.cleared()),
          m_sequence(m_shared.order().sequence()), m_issues(whole)
    {
    }

    std::optional<IndexContents> run(const Survey *survey)
    {
        m_built.folders = m_issues.count();
        reserveLarge(m_built.items, m_sequence.size() + m_whole.ledger().complete().size() * 3 / 2);
        reserveLarge(m_built.entries, m_sequence.size() * 2);
        for (const auto &[key, folder] : m_issues.byKey())
            m_built.entries.push_back({key, folder});
        findRecent();
        forEachEvent(m_sequence, 0, [this](const Event &event, std::size_t at) { file(event, at); });
        fileOthers();
        fileRecords(m_whole, m_issues, m_rebalances, m_built);
        listLanes(m_shared.board(), &IndexContents::Lane::shared);
        listLanes(m_cleared.board(), &IndexContents::Lane::cleared);
        listAlways();
        survey ? listGroups(*survey) : guessGroups();
        return m_built.folders < NoFolder ? std::optional(std::move(m_built)) : std::nullopt;
    }

private:
    /// A fork before a rebalance or a container's deletion could change its effect on issues that are not at
    /// hand.
    void findRecent()
    {
        constexpr std::size_t MostRecent = 4096;
        for (auto event = m_sequence.rbegin();
             event != m_sequence.rend() && m_built.recent.size() < MostRecent; ++event) {
            const Folder folder = m_issues.ofEvent(**event);
            m_built.recent.push_back({keyOfId((*event)->id), folder});
            m_leastRecent = *event;
            if (folder == CommonFolder &&
                contains(std::array{Action::Rebalance, Action::DeleteNode}, (*event)->action))
                break;
        }
    }

    std::vector<Folder> foldersOfRebalance(const Event &event) const
    {
        if (&event == m_leastRecent || !m_shared.hasApplied(event))
            return {CommonFolder};
        std::vector<Folder> folders;
        for (const auto &[id, rank] : *event.extras) {
            const auto stillHasIt = [&, rank = rank](const Node *node) {
                return node && node->rank.data() == rank.data();
            };
            // Rejecting a later move would give it that rank again.
            const Node *shared = m_shared.board().node(id);
            const bool mayGoBack =
                shared && m_whole.clearance().isProtected() && !m_cleared.hasAppliedEvent(*shared->placed);
            if (mayGoBack || stillHasIt(shared) || stillHasIt(m_cleared.board().node(id)))
                folders.push_back(m_issues.ofId(id));
        }
        return contains(folders, CommonFolder) ? std::vector{CommonFolder} : folders;
    }

    void file(const Event &event, std::size_t at)
    {
        IndexItem item{.position = static_cast<std::uint32_t>(at)};
        Folder folder = m_issues.ofEvent(event);
        if (event.readable() && event.action == Action::Rebalance) {
            item.marks = m_shared.hasApplied(event) ? Excerpt::Abridged : 0;
            const std::vector<Folder> &folders = m_rebalances[event.index] = foldersOfRebalance(event);
            for (const Folder each : folders)
                m_built.items.emplace_back(each, item);
            folder = folders == std::vector{CommonFolder} ? CommonFolder : NoFolder;
        } else {
            m_built.items.emplace_back(folder, item);
        }
        if (folder != CommonFolder)
            m_built.entries.push_back({keyOfId(event.id), folder});
        if (event.readable() && event.spec().creates && event.spec().subject != EntityKind::Node)
            m_built.entries.push_back({keyOfRef(event.subject), folder});
        if (m_whole.clearance().isProtected() && !m_cleared.hasAppliedEvent(event))
            m_built.entries.push_back({keyOfDigest(event.digest()), folder});
    }

    /// What is not in the order, and what settled it.
    void fileOthers()
    {
        for (std::size_t i = 0; i < m_whole.log().corrupt().size(); ++i)
            m_built.items.push_back(
                {CommonFolder, {.position = static_cast<std::uint32_t>(m_sequence.size() + i)}});
        for (const std::string_view id : m_shared.order().missingParents())
            m_built.entries.push_back({keyOfId(id), NoFolder});
        for (const auto &[event, strength] : m_shared.weighed())
            m_built.entries.push_back({keyOfDigest(event->digest()), NoFolder});
    }

    void listLanes(const Board &board, IndexContents::Listing IndexContents::Lane::*side)
    {
        constexpr std::size_t LongestEnd = 256;
        for (const Node &parent : board.nodes) {
            if (parent.wasReranked)
                m_built.reranked.push_back(checksumOf(parent.id));
            if (parent.firstChild == NoIndex)
                continue;
            IndexContents::Listing &lane = m_built.lanes[keyOfId(parent.id)].*side;
            const Nodes children = childrenOf(board, parent);
            for (auto child = children.rbegin(); child != children.rend() && lane.end.size() <= LongestEnd;
                 ++child)
                lane.end.push_back(lane.end.size() < LongestEnd ? m_issues.ofId((*child)->id) : NoFolder);
            // The closed issues are most of the log.
            if (parent.id == ClosedLaneId && children.size() > LongestEnd) {
                lane.issues.push_back(NoFolder);
                continue;
            }
            for (const Node *child : children)
                lane.issues.push_back(m_issues.ofId(child->id));
        }
    }

    void listAlways()
    {
        // The next event names the last one, and a person's next seal the last that a person wrote.
        m_built.always.push_back(m_issues.ofEvent(*m_sequence.back()));
        if (const Event *anchor = m_whole.clearance().isProtected() ? lastOfPeople(m_whole) : nullptr) {
            const auto rebalance = m_rebalances.find(anchor->index);
            const bool isElsewhere = rebalance != m_rebalances.end();
            m_built.always.push_back(!isElsewhere                ? m_issues.ofEvent(*anchor)
                                     : rebalance->second.empty() ? NoFolder
                                                                 : rebalance->second.front());
        }
        // Clearing a tag or a lane would let these apply.
        for (const auto &[awaited, events] : m_cleared.held()) {
            const Node *issue = m_shared.board().node(awaited);
            const bool isIssue =
                m_issues.ofId(awaited) != CommonFolder && (!issue || issue->kind == NodeKind::Issue);
            for (const Event *event : isIssue || m_shared.board().comments.find(awaited) ? Events() : events)
                m_built.always.push_back(m_issues.ofEvent(*event));
        }
    }

    void listGroups(const Survey &survey)
    {
        for (const std::string_view issue : survey.offered)
            m_built.offered.push_back(m_issues.ofId(issue));
        for (const std::string_view issue : survey.watched)
            m_built.watched.push_back(m_issues.ofId(issue));
        std::map<Folder, Tally> tallies;
        for (const auto &[issue, relays, urgent, import] : survey.waiting) {
            if (import != 0) {
                m_built.waiting.push_back({.folder = m_issues.ofId(issue), .import = import});
                continue;
            }
            Tally &tally = tallies[m_issues.ofId(issue)];
            tally.relays += relays;
            tally.urgent += urgent;
        }
        for (const auto &[folder, tally] : tallies)
            m_built.waiting.push_back({folder, tally.relays, tally.urgent});
        for (const auto &[key, issue] : survey.claims)
            m_built.entries.push_back({keyOfClaimant(key), m_issues.ofId(issue)});
    }

    void guessGroups()
    {
        const Board &board = m_whole.clearance().isProtected() ? m_cleared.board() : m_shared.board();
        for (const Node *issue : issuesInBoardOrder(board, false))
            m_built.offered.push_back(m_issues.ofId(issue->id));
        HashSet<PublicKey> claimants;
        for (const Record *claim : m_whole.ledger().ofKind(RecordKind::Claim)) {
            if (claimants.insert(claim->key).second)
                m_built.entries.push_back({keyOfClaimant(claim->key), NoFolder});
        }
    }

    const Projection &m_whole;
    const SharedView &m_shared;
    const ClearedView &m_cleared;
    const Events &m_sequence;
    IssueFolders m_issues;
    RebalanceFolders m_rebalances;
    const Event *m_leastRecent = nullptr;
    IndexContents m_built;
};

} // namespace

std::optional<IndexContents> IndexContents::of(const Projection &whole, const Survey *survey)
{
    constexpr std::size_t MostLines = std::size_t(1) << 27;
    whole.prepareViews();
    const Order &order = whole.shared().order();
    const auto isVouchedFor = [&](const Collision &collision) {
        return whole.clearance().lineTrustOf(collision.loser->digest()).trust >= Trust::Cleared;
    };
    if (order.sequence().empty() || order.hasCycles() || !order.anchors().empty() ||
        whole.cleared().stoppedAt() || !whole.roster().gaps().empty() ||
        std::ranges::any_of(whole.ledger().faulty(), &Record::isSigned) ||
        std::ranges::any_of(order.collisions(), isVouchedFor) ||
        whole.log().size() + whole.ledger().complete().size() > MostLines)
        return std::nullopt;
    return ContentsBuilder(whole).run(survey);
}

const Line &IndexContents::lineOf(const Projection &whole, IndexItem item)
{
    if (item.isRecord)
        return whole.ledger().complete()[item.position]->line;
    const Events &sequence = whole.shared().order().sequence();
    return (item.position < sequence.size() ? sequence[item.position]
                                            : whole.log().corrupt()[item.position - sequence.size()])
        ->line;
}

} // namespace dd
