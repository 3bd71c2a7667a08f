#include "board/ranker.h"

#include "base/text.h"
#include "board/tree.h"
#include "log/rank.h"

namespace dd {

namespace {

std::optional<std::string_view> rankOf(const RankedIds &siblings, std::size_t at)
{
    return at < siblings.size() ? std::optional<std::string_view>(siblings[at].rank) : std::nullopt;
}

/// Gives new ranks to the siblings from `first` up to `end`, and to as few of their neighbours as it takes to
/// leave room between all. Returns the stretch that has new ranks.
std::span<const RankedId> spreadOut(RankedIds &siblings, std::size_t first, std::size_t end)
{
    for (std::size_t reach = 1;; reach *= 2) {
        // Before the first, the index wraps around, and there is no neighbour.
        auto ranks = ranksBetween(rankOf(siblings, first - 1), rankOf(siblings, end), end - first);
        for (std::size_t i = 0; i < ranks.size(); ++i)
            siblings[first + i].rank = std::move(ranks[i]);
        if (!ranks.empty())
            return std::span(siblings).subspan(first, end - first);
        first -= std::min(first, reach);
        end = std::min(end + reach, siblings.size());
    }
}

RankedIds rankedChildren(const Board &board, std::string_view parent, decltype(childrenOf) list = childrenOf)
{
    RankedIds children;
    if (const Node *owner = board.node(parent)) {
        for (const Node *child : list(board, *owner, {}))
            children.push_back({std::string(child->id), std::string(child->rank)});
    }
    return children;
}

std::size_t indexOf(const RankedIds &siblings, std::string_view id)
{
    return static_cast<std::size_t>(std::ranges::find(siblings, id, &RankedId::id) - siblings.begin());
}

} // namespace

RankedIds Ranker::sharedChildren(std::string_view parent, std::string_view upTo) const
{
    const bool needsAll = upTo.empty() || m_placed.contains(upTo) || !m_rebalanced.empty();
    RankedIds children = rankedChildren(m_shared, parent, needsAll ? childrenOf : childrenAtHand);
    if (!needsAll)
        wantFirstChildren(m_shared, parent, indexOf(children, upTo) + 1);
    std::erase_if(children, [this](const RankedId &child) { return m_placed.contains(child.id); });
    for (const auto &[id, placed] : m_placed) {
        if (placed.parent == parent)
            children.push_back({id, placed.rank});
    }
    for (RankedId &child : children)
        child.rank = valueOr(m_rebalanced, child.id, child.rank);
    std::ranges::stable_sort(children,
                             [](const auto &a, const auto &b) { return compareUtf16(a.rank, b.rank) < 0; });
    return children;
}

std::string &Ranker::highestRank(std::string_view parent)
{
    const auto [entry, isNew] = m_highest.try_emplace(std::string(parent));
    for (const Board *board : {&m_shared, m_cleared}) {
        if (const Node *owner = isNew && board ? board->node(parent) : nullptr)
            entry->second =
                std::max<std::string>(entry->second, std::string(highestRankUnder(*board, *owner)));
    }
    return entry->second;
}

bool Ranker::isAgreed(const std::string &id) const
{
    const Node *ours = m_shared.node(id);
    const Node *theirs = m_cleared->node(id);
    return m_placed.contains(id) || (ours && theirs && ours->placed == theirs->placed);
}

std::size_t Ranker::slotAmong(const RankedIds &siblings, std::string_view parent, const Position &position,
                              SeenOn seenOn) const
{
    if (position.kind == Position::Start || position.kind == Position::End)
        return position.kind == Position::Start ? 0 : siblings.size();
    if (seenOn == SeenOn::Cleared && !isAgreed(position.sibling)) {
        const RankedIds theirs = rankedChildren(*m_cleared, parent);
        const auto later = std::span(theirs).subspan(indexOf(theirs, position.sibling));
        const auto next =
            std::ranges::find_if(later, [this](const RankedId &other) { return isAgreed(other.id); });
        return next == later.end() ? siblings.size() : indexOf(siblings, next->id);
    }
    return std::min(indexOf(siblings, position.sibling) + (position.kind == Position::After ? 1 : 0),
                    siblings.size());
}

Ranker::Placing Ranker::place(std::string_view id, NodeKind kind, std::string_view parent,
                              const Position &position, SeenOn seenOn)
{
    const auto between = [&](std::optional<std::string_view> low, std::optional<std::string_view> high) {
        return kind == NodeKind::Issue ? rankBeside(low, high, id) : rankBetween(low, high);
    };
    std::string &highest = highestRank(parent);
    Placed placed{std::string(parent)};
    Placing placing;
    if (position.kind == Position::End)
        placing.rank = between(highest.empty() ? std::nullopt : std::optional(highest), {}).value_or("");
    if (placing.rank.empty()) {
        RankedIds siblings;
        std::size_t slot = 0;
        const auto tryAmong = [&](RankedIds children) {
            siblings = std::move(children);
            std::erase_if(siblings, [&](const RankedId &sibling) { return sibling.id == id; });
            slot = slotAmong(siblings, parent, position, seenOn);
            placing.rank = between(rankOf(siblings, slot - 1), rankOf(siblings, slot)).value_or("");
        };
        if (position.kind == Position::Before && seenOn == SeenOn::Shared && position.sibling != id)
            tryAmong(sharedChildren(parent, position.sibling));
        if (placing.rank.empty())
            tryAmong(sharedChildren(parent));
        if (placing.rank.empty()) {
            siblings.insert(siblings.begin() + static_cast<std::ptrdiff_t>(slot), {std::string(id)});
            std::ranges::copy_if(spreadOut(siblings, slot, slot + 1), std::back_inserter(placing.rebalanced),
                                 [&](const RankedId &sibling) { return sibling.id != id; });
            placing.rank = siblings[slot].rank;
        }
        if (seenOn == SeenOn::Cleared && position.kind == Position::Before && !isAgreed(position.sibling))
            placed.beforeOnCleared = position.sibling;
        if (m_cleared && (position.kind == Position::End || !placed.beforeOnCleared.empty() ||
                          !placing.rebalanced.empty() || m_wasReranked(parent)))
            m_inDoubt.emplace(parent);
        if (!placing.rebalanced.empty())
            highest = siblings.back().rank;
    }
    for (const RankedId &neighbour : placing.rebalanced)
        m_rebalanced[neighbour.id] = neighbour.rank;
    m_rebalanced.erase(std::string(id));
    highest = std::max(highest, placing.rank);
    placed.rank = placing.rank;
    m_placed[std::string(id)] = std::move(placed);
    return placing;
}

void Ranker::follow(const Event &approved)
{
    if (!m_cleared || !approved.spec().ranked)
        return;
    // On the shared board it came before this write's own event, and on the cleared board it comes after.
    if (const auto placed = m_placed.find(approved.subject); placed != m_placed.end()) {
        m_rebalanced.emplace(placed->first, placed->second.rank);
        m_inDoubt.insert(placed->second.parent);
        return;
    }
    const Node *node = m_shared.node(approved.subject);
    if (!node || node->placed != &approved || !m_wasReranked(approved.other))
        return;
    m_placed[std::string(node->id)] = {std::string(approved.other), std::string(approved.rankOrAuthor)};
    if (node->rank != approved.rankOrAuthor)
        m_rebalanced.emplace(node->id, node->rank);
    if (node->rank != approved.rankOrAuthor || node->rank != highestRank(approved.other))
        m_inDoubt.emplace(approved.other);
}

RankedIds Ranker::ranksForCleared(const std::string &parent) const
{
    RankedIds staying = rankedChildren(*m_cleared, parent);
    std::erase_if(staying, [this](const RankedId &child) { return m_placed.contains(child.id); });
    // Each newcomer goes before the next node that both boards have there, or with none at the end.
    std::map<std::string, RankedIds> newcomersBefore{{"", {}}};
    for (const RankedId &child : staying)
        newcomersBefore[child.id];
    const RankedIds shared = sharedChildren(parent);
    std::string next;
    for (auto child = shared.rbegin(); child != shared.rend(); ++child) {
        if (const auto placed = m_placed.find(child->id); placed != m_placed.end()) {
            if (const std::string &before = placed->second.beforeOnCleared;
                !before.empty() && newcomersBefore.contains(before))
                next = before;
            newcomersBefore[next].push_back({child->id, placed->second.rank});
        } else if (newcomersBefore.contains(child->id) && isAgreed(child->id)) {
            next = child->id;
        }
    }
    RankedIds order;
    staying.emplace_back();
    for (const RankedId &child : staying) {
        order.insert(order.end(), newcomersBefore[child.id].rbegin(), newcomersBefore[child.id].rend());
        order.push_back(child);
    }
    order.pop_back();

    const RankedIds unchanged = order;
    for (std::size_t first = 0, end = 0; first < order.size(); first = std::max(end, first + 1)) {
        for (end = first; end < order.size() && m_placed.contains(order[end].id);)
            ++end;
        const auto stretch =
            std::span(order).first(std::min(end + 1, order.size())).subspan(first - (first > 0 ? 1 : 0));
        if (end > first &&
            std::ranges::adjacent_find(stretch, std::greater_equal(), &RankedId::rank) != stretch.end())
            spreadOut(order, first, end);
    }
    RankedIds ranks;
    for (std::size_t i = 0; i < order.size(); ++i) {
        if (order[i].rank != unchanged[i].rank || m_rebalanced.contains(order[i].id))
            ranks.push_back(order[i]);
    }
    return ranks;
}

std::map<std::string, RankedIds> Ranker::ranksForCleared() const
{
    std::map<std::string, RankedIds> byParent;
    for (const std::string &parent : m_inDoubt) {
        if (RankedIds ranks = ranksForCleared(parent); !ranks.empty())
            byParent[parent] = std::move(ranks);
    }
    return byParent;
}

} // namespace dd
