#include "trust/mismatches.h"

#include "base/text.h"
#include "board/queries.h"
#include "log/eventwriter.h"
#include "log/rank.h"
#include "trust/projection.h"

namespace dd {

namespace {

Event changeOf(Action action, std::string_view subject, std::string_view text = {},
               std::string_view other = {})
{
    return {
        .subject = subject, .other = other, .text = text, .action = action, .lineClass = LineClass::Readable};
}

Event placeOfNode(const Board &board, const Node &node)
{
    static const std::string middle = spreadRank(1, 1);
    const std::string_view parent = parentOf(board, node).id;
    Event move =
        changeOf(parent == ClosedLaneId ? Action::CloseIssue : Action::MoveNode, node.id, {}, parent);
    move.rankOrAuthor = isRank(node.rank) ? node.rank : middle;
    return move;
}

/// Finds the shared board's row for each of the cleared board's in turn. Both tables are mostly in the same
/// order, so it first tries the row after the last that it found.
template <class Row>
class Counterparts
{
public:
    explicit Counterparts(const Table<Row> &shared) : m_shared(shared) {}

    const Row *of(const Row &theirs)
    {
        const bool isNext = m_next < m_shared.size() && m_shared[m_next].created == theirs.created;
        const Row *ours = isNext ? &m_shared[m_next] : m_shared.find(theirs.id);
        m_next = ours ? m_shared.indexOf(*ours) + 1 : m_next;
        return ours;
    }

private:
    const Table<Row> &m_shared;
    Index m_next = 0;
};

class MismatchFinder
{
public:
    MismatchFinder(const Projection &projection, std::span<const InboundRelay> relays)
        : m_projection(projection), m_shared(projection.shared().board()),
          m_cleared(projection.cleared().board())
    {
        for (const InboundRelay &relay : relays) {
            for (const Event *event : relay.lines) {
                m_pendingSlots.insert(event->slotKey());
                if (event->spec().creates || event->spec().slot == Slot::None ||
                    event->spec().subject != EntityKind::Node)
                    m_pendingThings.insert(event->subject);
            }
        }
        m_pendingSlots.erase(0);
    }

    std::vector<Mismatch> run()
    {
        for (Counterparts nodes(m_shared.nodes); const Node &node : m_cleared.nodes) {
            if (node.kind == NodeKind::Board || node.kind == NodeKind::Lane || node.kind == NodeKind::Issue)
                compare(nodes.of(node), node);
        }
        for (Counterparts comments(m_shared.comments); const Remark &comment : m_cleared.comments)
            compareComment(comments.of(comment), comment);
        compareLabels(m_cleared.tags, m_shared.tags, Action::RestoreTag, Action::TombstoneTag);
        compareLabels(m_cleared.goals, m_shared.goals, Action::RenameGoal, Action::TombstoneGoal);
        compareLabels(m_cleared.contributors, m_shared.contributors, Action::RestoreContributor,
                      Action::TombstoneContributor);
        compareRecords();
        findStrays();
        return std::move(m_found);
    }

private:
    void add(const Node *about, std::optional<Event> shared, std::optional<Event> cleared)
    {
        const Event &either = shared ? *shared : *cleared;
        const auto awaitsRelay = [this](const Reference &missing) {
            return m_pendingThings.contains(missing.id);
        };
        if (!m_pendingSlots.contains(either.slotKey()) && !m_pendingThings.contains(either.subject) &&
            std::ranges::none_of(missingReferences(m_cleared, either), awaitsRelay))
            m_found.push_back(
                {about && about->kind == NodeKind::Issue ? about->id : "", {shared}, {cleared}});
    }

    /// Whether a relay moves or deletes the node, or something that holds it.
    bool relayMayExplainLoss(const Node *node) const
    {
        for (; node; node = m_shared.nodes.at(node->parent)) {
            if (m_pendingThings.contains(node->id) ||
                m_pendingSlots.contains(changeOf(Action::MoveNode, node->id).slotKey()))
                return true;
        }
        return false;
    }

    void compare(const Node *ours, const Node &theirs)
    {
        ours = ours && ours->created ? ours : nullptr;
        const bool isThere = isVisible(m_cleared, theirs);
        if (const bool isHere = ours && isVisible(m_shared, *ours); !isHere || !isThere) {
            // What went with its lane or board is not named again.
            const Node &parent = parentOf(m_cleared, theirs);
            const Node *ourParent = m_shared.node(parent.id);
            if (isThere && ourParent && isVisible(m_shared, *ourParent) && !relayMayExplainLoss(ours))
                add(&theirs, changeOf(Action::DeleteNode, theirs.id), std::nullopt);
            else if (isHere && theirs.deleted && !parent.deleted)
                add(&theirs, std::nullopt, changeOf(Action::DeleteNode, theirs.id));
            return;
        }
        if (ours->titled != theirs.titled && ours->title != theirs.title)
            add(ours, changeOf(Action::EditTitle, ours->id, ours->title),
                changeOf(Action::EditTitle, ours->id, theirs.title));
        if (ours->described != theirs.described && ours->description != theirs.description)
            add(ours, changeOf(Action::EditDescription, ours->id, ours->description),
                changeOf(Action::EditDescription, ours->id, theirs.description));
        if (ours->entered != theirs.entered && parentOf(m_shared, *ours).id != parentOf(m_cleared, theirs).id)
            add(ours, placeOfNode(m_shared, *ours), placeOfNode(m_cleared, theirs));
        comparePairs(*ours, ours->rules, theirs.rules, Action::AddLaneRule, Action::RemoveLaneRule);
        compareLabelsOn(*ours, theirs, &Node::tags, &Board::tags, Action::AddIssueTag,
                        Action::RemoveIssueTag);
        compareLabelsOn(*ours, theirs, &Node::goals, &Board::goals, Action::AddIssueGoal,
                        Action::RemoveIssueGoal);
        compareLabelsOn(*ours, theirs, &Node::assignees, &Board::contributors, Action::AddAssignee,
                        Action::RemoveAssignee);
    }

    void comparePairs(const Node &node, const std::vector<std::string_view> &ours,
                      const std::vector<std::string_view> &theirs, Action adding, Action removing)
    {
        const auto change = [&](Action action, std::string_view what) {
            return specOf(action).otherKey.empty() ? changeOf(action, node.id, what)
                                                   : changeOf(action, node.id, {}, what);
        };
        for (const std::string_view what : ours) {
            if (!contains(theirs, what))
                add(&node, change(adding, what), change(removing, what));
        }
        for (const std::string_view what : theirs) {
            if (!contains(ours, what))
                add(&node, change(removing, what), change(adding, what));
        }
    }

    void compareLabelsOn(const Node &ours, const Node &theirs, std::vector<Index> Node::*list,
                         Table<Label> Board::*table, Action adding, Action removing)
    {
        if (std::ranges::equal(ours.*list, theirs.*list, [&](Index here, Index there) {
                return (m_shared.*table)[here].id == (m_cleared.*table)[there].id;
            }))
            return;
        const auto liveOnBoth = [&](const Board &board, const Node &node) {
            std::vector<std::string_view> ids;
            for (const Index index : node.*list) {
                const std::string_view id = (board.*table)[index].id;
                const Label *here = (m_shared.*table).find(id);
                const Label *there = (m_cleared.*table).find(id);
                if (here && there && here->live && there->live)
                    ids.push_back(id);
            }
            return ids;
        };
        comparePairs(ours, liveOnBoth(m_shared, ours), liveOnBoth(m_cleared, theirs), adding, removing);
    }

    void compareComment(const Remark *ours, const Remark &theirs)
    {
        if (ours && ours->created == theirs.created && ours->written == theirs.written &&
            ours->deleted == theirs.deleted)
            return;
        const Node &theirIssue = m_cleared.nodes[theirs.issue];
        const Node *ourIssue = m_shared.node(theirIssue.id);
        if (!ourIssue || !isVisible(m_shared, *ourIssue) || !isVisible(m_cleared, theirIssue))
            return;
        const Node &issue = *ourIssue;
        const bool isHere = ours && !ours->deleted && ours->issue == m_shared.nodes.indexOf(issue);
        if (isHere == !theirs.deleted &&
            (!isHere || ours->written == theirs.written || ours->written->text == theirs.written->text))
            return;
        const auto side = [&](const Remark *comment) {
            return comment ? changeOf(ours ? Action::EditComment : Action::AddComment, theirs.id,
                                      comment->written->text, issue.id)
                           : changeOf(Action::DeleteComment, theirs.id, {}, issue.id);
        };
        add(&issue, side(isHere ? ours : nullptr), side(theirs.deleted ? nullptr : &theirs));
    }

    void compareLabels(const Table<Label> &cleared, const Table<Label> &shared, Action naming,
                       Action removing)
    {
        for (const Label &theirs : cleared) {
            const Label *ours = shared.find(theirs.id);
            if (!ours || (!ours->live && !theirs.live))
                continue;
            // A goal that was deleted cannot be restored.
            const auto side = [&](const Label &label) -> std::optional<Event> {
                if (!label.live)
                    return changeOf(removing, label.id);
                return naming == Action::RenameGoal && ours->live != theirs.live
                           ? std::nullopt
                           : std::optional(changeOf(naming, label.id, label.name));
            };
            if (ours->live != theirs.live || ours->name != theirs.name)
                add(nullptr, side(*ours), side(theirs));
            else if (ours->description != theirs.description)
                add(nullptr, changeOf(Action::EditGoalDescription, ours->id, ours->description),
                    changeOf(Action::EditGoalDescription, ours->id, theirs.description));
        }
    }

    void compareRecords()
    {
        for (const IssueRecord *theirs : m_projection.cleared().records().overwriting()) {
            const IssueRecord *ours = m_projection.sharedRecords().find(theirs->key());
            if (!ours || theirs->value == ours->value ||
                !m_projection.cleared().hasApplied(ours->record->digest()))
                continue;
            if (const Node *issue = m_cleared.node(ours->issue); issue || ours->isAboutGoal())
                m_found.push_back({issue ? issue->id : "", {.record = *ours}, {.record = *theirs}});
        }
    }

    void findStrays()
    {
        std::multimap<std::string_view, Mismatch *> bySubject;
        for (Mismatch &mismatch : m_found) {
            if (const auto &either = mismatch.shared.event ? mismatch.shared.event : mismatch.cleared.event)
                bySubject.emplace(either->subject, &mismatch);
        }
        if (bySubject.empty())
            return;
        for (const Event *event : m_projection.shared().order().sequence()) {
            for (auto [entry, end] = bySubject.equal_range(event->subject); entry != end; ++entry) {
                Mismatch &mismatch = *entry->second;
                const std::size_t slot = mismatch.shared.event.value_or(Event()).slotKey();
                if (m_projection.shared().hasApplied(*event) && (slot == 0 || event->slotKey() == slot) &&
                    m_projection.clearance().lineTrustOf(event->digest()).trust < Trust::Cleared)
                    mismatch.strays.push_back(event->digest());
            }
        }
    }

    const Projection &m_projection;
    const Board &m_shared, &m_cleared;
    /// What the relays set, and the things that they create, delete, lock or rename.
    tsl::robin_set<std::size_t> m_pendingSlots;
    HashSet<std::string_view> m_pendingThings;
    std::vector<Mismatch> m_found;
};

} // namespace

Digest Mismatch::digest() const
{
    std::string both;
    for (const Side *side : {&shared, &cleared}) {
        if (side->event)
            both.append(side->event->spec().name).append(payloadOf(*side->event).str());
        both += side->record ? side->record->body().str() : "\n";
    }
    return digestOf(both);
}

std::vector<Mismatch> findMismatches(const Projection &projection, std::span<const InboundRelay> relays)
{
    if (!projection.clearance().isProtected() || projection.cleared().stoppedAt())
        return {};
    return MismatchFinder(projection, relays).run();
}

} // namespace dd
