#include "trust/excerpt.h"

#include "base/text.h"
#include "board/mentions.h"
#include "board/queries.h"
#include "log/ids.h"
#include "trust/links.h"
#include "trust/projection.h"
#include "trust/relays.h"

namespace dd {

namespace {

/// Events whose parents form a loop come last in the order, and a new one need not follow them.
bool endsInALoop(const Events &sequence)
{
    std::string_view ancestor = sequence.back()->id;
    for (auto event = sequence.rbegin(); event != sequence.rend(); ++event) {
        if ((*event)->id == ancestor)
            ancestor = (*event)->parent;
    }
    return !ancestor.empty() && std::ranges::count(sequence, ancestor, &Event::id) > 0;
}

class ExcerptCutter
{
public:
    explicit ExcerptCutter(const Projection &whole)
        : m_whole(whole), m_board(whole.shared().board()), m_keeps(m_board.nodes.size(), true)
    {
    }

    Excerpt cut(std::span<const Line> events, std::span<const Line> records)
    {
        Excerpt excerpt{events.size(), records.size()};
        chooseIssues();
        for (const Node &node : m_board.nodes) {
            if (!m_keeps[m_board.nodes.indexOf(node)])
                excerpt.leftOut.push_back(checksumOf(refOf(node.id)));
        }
        std::ranges::sort(excerpt.leftOut);

        for (const Event *event : m_whole.shared().order().sequence()) {
            if (const Index issue = issueOf(*event); issue == NoIndex || m_keeps[issue]) {
                excerpt.events.push_back(placeOf(event->line, events));
                m_lines.insert(bytesOf(event->digest()));
            }
        }
        for (const Event *event : m_whole.log().corrupt())
            excerpt.events.push_back(placeOf(event->line, events));
        chooseRecords(excerpt, records);
        return excerpt;
    }

    /// Whether `part` gives every kept line the effect and the standing that it has in the whole.
    bool agrees(const Projection &part) const
    {
        const auto standing = [](const Projection &projection, const Digest &line) {
            const Standing found = projection.clearance().standingOf(line);
            return std::tuple(found.trust, found.author ? found.author->key : PublicKey{},
                              found.record ? found.record->digest() : Digest{},
                              projection.cleared().timeOf(line), projection.cleared().hasApplied(line));
        };
        const auto openIssues = [](const Board &board) {
            std::vector<std::string_view> ids;
            std::ranges::transform(issuesInBoardOrder(board, false), std::back_inserter(ids), &Node::id);
            return ids;
        };
        auto next = m_whole.shared().order().sequence().begin();
        for (const Event *event : part.log().events()) {
            while ((*next)->line.digest != event->line.digest)
                ++next;
            if (part.shared().hasApplied(*event) != m_whole.shared().hasApplied(**next) ||
                standing(part, event->digest()) != standing(m_whole, event->digest()))
                return false;
        }
        return part.excerptHolds() && openIssues(part.shared().board()) == openIssues(m_board) &&
               openIssues(part.cleared().board()) == openIssues(m_whole.cleared().board()) &&
               part.cleared().links().size() == m_whole.cleared().links().size();
    }

private:
    std::uint32_t placeOf(const Line &line, std::span<const Line> all)
    {
        if (m_places.empty() || m_placesOf != all.data()) {
            m_placesOf = all.data();
            m_places.clear();
            for (const Line &each : all)
                m_places.emplace_back(each.digest, static_cast<std::uint32_t>(m_places.size()));
            if (!std::ranges::is_sorted(m_places))
                std::ranges::sort(m_places);
        }
        return std::ranges::lower_bound(m_places, std::pair(line.digest, std::uint32_t(0)))->second;
    }

    Index issueOf(const Event &event) const
    {
        if (!event.readable())
            return NoIndex;
        const Thing subject = event.spec().subject;
        const Remark *remark = subject == Thing::Comment      ? m_board.comments.find(event.subject)
                               : subject == Thing::Attachment ? m_board.attachments.find(event.subject)
                                                              : nullptr;
        return remark && !event.spec().creates ? remark->issue : m_board.nodes.indexOf(event.node());
    }

    void chooseIssues()
    {
        const auto isOver = [](const Board &board, std::string_view id) {
            const Node *node = board.node(id);
            return !node || (node->kind == NodeKind::Issue && node->firstChild == NoIndex &&
                             (node->deleted || isClosed(board, *node)));
        };
        for (const Node &node : m_board.nodes)
            m_keeps[m_board.nodes.indexOf(node)] = node.kind != NodeKind::Issue ||
                                                   !isOver(m_board, node.id) ||
                                                   !isOver(m_whole.cleared().board(), node.id);

        // What the open issues link to and mention is worth having, since showing one needs it.
        const std::vector<bool> open = m_keeps;
        const auto isOpen = [&](std::string_view id) {
            return m_board.node(id) && open[m_board.nodes.indexOf(id)];
        };
        HashSet<std::string_view> refs;
        for (const Link &link : sharedLinks(m_whole)) {
            if (isOpen(link.from) || isOpen(link.to)) {
                keep(m_board.nodes.indexOf(link.from));
                keep(m_board.nodes.indexOf(link.to));
            }
        }
        for (const Node &node : m_board.nodes) {
            if (open[m_board.nodes.indexOf(node)])
                forEachMentionIn(m_board, node, [&](const Mention &mention) { refs.insert(mention.ref); });
        }
        for (const Node &node : m_board.nodes) {
            if (!refs.empty() && refs.contains(refOf(node.id)))
                keep(m_board.nodes.indexOf(node));
        }
        // The next event names the last one.
        keep(issueOf(*m_whole.shared().order().sequence().back()));
    }

    void keep(Index node)
    {
        if (node != NoIndex)
            m_keeps[node] = true;
    }

    void chooseRecords(Excerpt &excerpt, std::span<const Line> records)
    {
        const Ledger &ledger = m_whole.ledger();
        for (const Record *link : ledger.ofKind(RecordKind::Link))
            m_lines.insert(bytesOf(link->digest()));
        HashSet<Digest> revoked;
        for (const Record *revocation : ledger.ofKind(RecordKind::Revoke))
            revoked.insert(digestFromHex(revocation->body().text("member")).value_or(Digest{}));
        const HashSet<std::string_view> tips = ledger.tips();
        for (const Record *record : ledger.complete()) {
            const bool isTip = tips.contains(bytesOf(record->digest()));
            const bool isHead = contains(m_whole.clearance().heads(), record);
            if (record->kind > RecordKind::Baseline || isTip || isHead || revoked.contains(record->key) ||
                std::ranges::any_of(record->lines,
                                    [this](const Digest &line) { return m_lines.contains(bytesOf(line)); }))
                excerpt.records.push_back({placeOf(record->line, records), !isTip, !isHead});
        }
    }

    const Projection &m_whole;
    const Board &m_board;
    /// Beside the board's nodes.
    std::vector<bool> m_keeps;
    HashSet<std::string_view> m_lines;
    const Line *m_placesOf = nullptr;
    std::vector<std::pair<const Digest *, std::uint32_t>> m_places;
};

} // namespace

bool Excerpt::leavesOut(std::string_view id) const
{
    return std::ranges::binary_search(leftOut, checksumOf(refOf(id)));
}

std::optional<Excerpt> cutExcerpt(const Projection &whole, std::span<const Line> events,
                                  std::span<const Line> records)
{
    const Events &sequence = whole.shared().order().sequence();
    if (sequence.empty() || endsInALoop(sequence) || whole.cleared().stoppedAt() ||
        !whole.roster().gaps().empty() || std::ranges::any_of(whole.ledger().faulty(), &Record::isSigned))
        return std::nullopt;
    ExcerptCutter cutter(whole);
    Excerpt excerpt = cutter.cut(events, records);
    Projection trial(whole.ledger().project());
    trial.startFrom(excerpt, events, records, whole.root());
    return cutter.agrees(trial) ? std::optional(std::move(excerpt)) : std::nullopt;
}

} // namespace dd
