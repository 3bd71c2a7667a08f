#include "index/issuefolders.h"

#include "trust/projection.h"

namespace dd {

IssueFolders::IssueFolders(const Projection &whole) : m_whole(whole), m_byEvent(whole.log().size())
{
    const Board &board = whole.proposed().board();
    const Events &events = whole.log().events();
    m_byKey.reserve(board.nodes.size());
    for (const Node &node : board.nodes) {
        if (node.kind != NodeKind::Issue)
            tangle(node.id);
    }
    for (const auto &[winner, loser] : whole.shared().collisions()) {
        tangle(winner->node());
        tangle(loser->node());
    }
    std::vector<IndexKey> keys(events.size());
    inParallel(events.size(), 32768, [&](std::size_t begin, std::size_t end) {
        forEachEvent(std::span(events).first(end), begin, [&](const Event &event, std::size_t at) {
            if (!event.readable() || event.node().empty())
                return;
            keys[at] = keyOfRef(event.node());
            findTangles(event);
        });
    });
    for (std::size_t at = 0; at < keys.size(); ++at) {
        if (keys[at] == 0)
            continue;
        const auto [entry, isNew] = m_byKey.try_emplace(keys[at], m_count);
        m_count += isNew ? 1 : 0;
        m_byEvent[at] = entry->second;
    }
}

void IssueFolders::tangle(std::string_view id)
{
    const std::scoped_lock lock(m_tangling);
    m_byKey[keyOfRef(id)] = CommonFolder;
}

void IssueFolders::findTangles(const Event &event)
{
    const Board &board = m_whole.proposed().board();
    const ActionSpec &spec = event.spec();
    if (spec.subject == EntityKind::Comment || spec.subject == EntityKind::Attachment) {
        const Remark *remark =
            (spec.subject == EntityKind::Comment ? board.comments : board.attachments).find(event.subject);
        if (remark && remark->created->other != event.other) {
            tangle(event.other);
            tangle(remark->created->other);
        }
    }
    if (spec.subject != EntityKind::Node)
        return;
    if (const Node *parent = spec.other == EntityKind::Node ? board.nodes.find(event.other) : nullptr;
        parent && parent->kind == NodeKind::Issue) {
        tangle(event.other);
        tangle(event.subject);
    }
    // In the cleared view, an id may be that of a lane.
    if ((spec.creates && event.action != Action::AddIssue) || event.action == Action::Rebalance)
        tangle(event.subject);
    // How far it got depends on all of them.
    if (event.action == Action::Rebalance && !m_whole.shared().hasApplied(event)) {
        for (const auto &[id, rank] : *event.extras)
            tangle(id);
    }
}

} // namespace dd
