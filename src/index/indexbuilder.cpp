#include "index/indexbuilder.h"

#include "base/text.h"
#include "board/memory.h"
#include "board/queries.h"
#include "log/ids.h"
#include "trust/projection.h"

#include <atomic>

namespace dd {

namespace {

using Folder = IndexBuilder::Folder;

IndexBuilder::Key keyOfLine(const Digest &digest)
{
    return IndexBuilder::keyOfId(bytesOf(digest));
}

bool isRemark(const Event &event)
{
    return event.spec().subject == EntityKind::Comment || event.spec().subject == EntityKind::Attachment;
}

/// The issues that a link or an adoption names.
std::vector<std::string> issuesNamedIn(const Record &record)
{
    if (record.kind != RecordKind::Link && record.kind != RecordKind::Adopt)
        return {};
    const FlatJson body = record.body();
    const auto adopted = body.texts("issues");
    std::vector<std::string> issues{std::string(body.text("from")), std::string(body.text("to"))};
    issues.insert(issues.end(), adopted.begin(), adopted.end());
    return issues;
}

/// A node's folder is one more than its index on the shared board.
class FolderSorter
{
public:
    explicit FolderSorter(const Projection &whole)
        : m_whole(whole), m_shared(whole.shared()), m_board(m_shared.board()),
          m_sequence(m_shared.order().sequence()), m_nodeOf(whole.log().size(), NoIndex),
          m_isPlaced(whole.log().size()), m_isTangled(m_board.nodes.size())
    {
    }

    std::optional<IndexBuilder> run()
    {
        m_built.folders = m_board.nodes.size() + 1;
        reserveLarge(m_built.items, m_sequence.size() + 2 * m_whole.ledger().complete().size());
        reserveLarge(m_built.entries, m_sequence.size() * 3 / 2);
        findNodes();
        findRecent();
        forEachEvent(m_sequence, 0, [this](const Event &event, std::size_t at) { file(event, at); });
        if (!fileOthers())
            return std::nullopt;
        fileRecords();
        fileIssues();
        return std::move(m_built);
    }

private:
    Folder folderOf(Index node) const
    {
        return node == NoIndex || m_isTangled[node] ? IndexBuilder::Common : node + 1;
    }

    void tangle(std::string_view id)
    {
        if (const Index node = m_board.nodes.indexOf(id); node != NoIndex)
            m_isTangled[node] = true;
    }

    void findNodes()
    {
        for (const Node &node : m_board.nodes) {
            if (node.kind != NodeKind::Issue)
                m_isTangled[m_board.nodes.indexOf(node)] = true;
        }
        inParallel(m_sequence.size(), 32768, [&](std::size_t begin, std::size_t end) {
            forEachEvent(std::span(m_sequence).first(end), begin, [&](const Event &event, std::size_t) {
                if (!event.readable())
                    return;
                const Index node = m_nodeOf[event.index] = m_board.nodes.indexOf(event.node());
                if (event.spec().subject == EntityKind::Node && event.spec().other == EntityKind::Node)
                    checkParent(event);
                else if (isRemark(event))
                    checkRemark(event, node);
                // In the cleared view, an id may be that of a lane.
                if (event.spec().subject == EntityKind::Node && event.spec().creates &&
                    event.action != Action::AddIssue)
                    tangle(event.subject);
                if (event.action == Action::Rebalance && !m_shared.hasApplied(event)) {
                    for (const auto &[id, rank] : *event.extras)
                        tangle(id);
                }
            });
        });
        for (const auto &[winner, loser] : m_shared.collisions()) {
            tangle(winner->node());
            tangle(loser->node());
        }
    }

    void checkParent(const Event &event)
    {
        if (const Node *parent = m_board.nodes.find(event.other); parent && parent->kind == NodeKind::Issue) {
            tangle(event.other);
            tangle(event.subject);
        }
    }

    void checkRemark(const Event &event, Index node)
    {
        const Remark *remark =
            (event.spec().subject == EntityKind::Comment ? m_board.comments : m_board.attachments)
                .find(event.subject);
        if (remark && remark->issue != node) {
            tangle(event.other);
            m_isTangled[remark->issue] = true;
        }
    }

    /// A fork before a rebalance or a container's deletion could change its effect on issues that are not at
    /// hand.
    void findRecent()
    {
        constexpr std::size_t MostRecent = 4096;
        for (auto event = m_sequence.rbegin();
             event != m_sequence.rend() && m_built.recent.size() < MostRecent; ++event) {
            const Folder folder = (*event)->action == Action::Rebalance ? IndexBuilder::Common
                                                                        : folderOf(m_nodeOf[(*event)->index]);
            m_built.recent.push_back({IndexBuilder::keyOfId((*event)->id), folder});
            m_leastRecent = *event;
            if (folder == IndexBuilder::Common &&
                contains(std::array{Action::Rebalance, Action::DeleteNode}, (*event)->action))
                break;
        }
    }

    /// A rebalance that applied goes with each issue that it names; but no excerpt tells the order of closed
    /// ones.
    std::vector<Folder> foldersOfRebalance(const Event &event) const
    {
        if (&event == m_leastRecent || !m_shared.hasApplied(event))
            return {IndexBuilder::Common};
        std::vector<Folder> folders;
        for (const auto &[id, rank] : event.subject == ClosedLaneId ? TextPairs() : *event.extras)
            folders.push_back(folderOf(m_board.nodes.indexOf(id)));
        return contains(folders, IndexBuilder::Common) ? std::vector{IndexBuilder::Common} : folders;
    }

    void file(const Event &event, std::size_t at)
    {
        m_isPlaced[event.index] = true;
        IndexBuilder::Item item{.position = static_cast<std::uint32_t>(at)};
        Folder folder = folderOf(m_nodeOf[event.index]);
        if (event.readable() && event.action == Action::Rebalance) {
            item.marks = m_shared.hasApplied(event) ? Excerpt::Abridged : 0;
            const std::vector<Folder> &folders = m_rebalances[event.index] = foldersOfRebalance(event);
            for (const Folder each : folders)
                m_built.items.emplace_back(each, item);
            folder = folders.empty() ? IndexBuilder::Everything : folders.front();
        } else {
            m_built.items.emplace_back(folder, item);
        }
        if (folder == IndexBuilder::Common)
            return;
        m_built.entries.push_back({IndexBuilder::keyOfId(event.id), folder});
        if (event.readable() && event.spec().creates && isRemark(event))
            m_built.entries.push_back({IndexBuilder::keyOfId(event.subject), folder});
        if (m_whole.clearance().isProtected() && !m_whole.cleared().hasAppliedEvent(event))
            m_built.entries.push_back({keyOfLine(event.digest()), folder});
    }

    /// What is not in the order, and what settled it.
    bool fileOthers()
    {
        for (std::size_t i = 0; i < m_whole.log().corrupt().size(); ++i)
            m_built.items.push_back(
                {IndexBuilder::Common, {.position = static_cast<std::uint32_t>(m_sequence.size() + i)}});
        for (const std::string_view id : m_shared.order().missingParents())
            m_built.entries.push_back({IndexBuilder::keyOfId(id), IndexBuilder::Everything});
        for (const auto &[event, strength] : m_shared.weighed())
            m_built.entries.push_back({keyOfLine(event->digest()), IndexBuilder::Everything});
        return std::ranges::none_of(m_shared.order().collisions(), [this](const Collision &collision) {
            return m_whole.clearance().lineTrustOf(collision.loser->digest()).trust >= Trust::Cleared;
        });
    }

    /// Adds the folders of a record's lines. One that is in none makes the record common, to be there when it
    /// comes.
    void addFolders(const Record &record, std::vector<Folder> &folders) const
    {
        for (const Digest &line : record.lines) {
            const Event *event = m_whole.log().find(line);
            if (!event || !m_isPlaced[event->index])
                folders.push_back(IndexBuilder::Common);
            else if (const auto rebalance = m_rebalances.find(event->index); rebalance != m_rebalances.end())
                folders.insert(folders.end(), rebalance->second.begin(), rebalance->second.end());
            else
                folders.push_back(folderOf(m_nodeOf[event->index]));
        }
        std::ranges::sort(folders);
        folders.erase(std::unique(folders.begin(), folders.end()), folders.end());
    }

    void fileRecords()
    {
        constexpr std::size_t Grain = 8192;
        const Ledger &ledger = m_whole.ledger();
        tsl::robin_map<const Record *, Excerpt::Marks> marks;
        for (const auto &[key, tips] : ledger.tips()) {
            for (const Record *tip : tips)
                marks[tip] |= Excerpt::Tip;
        }
        for (const Record *head : m_whole.clearance().heads())
            marks[head] |= Excerpt::Head;
        // A revocation counts records by following their chain.
        HashSet<PublicKey> revoked;
        for (const Record *revocation : ledger.ofKind(RecordKind::Revoke))
            revoked.insert(digestFromHex(revocation->body().text("member")).value_or(Digest{}));

        for (const Record *takeOver : ledger.ofKind(RecordKind::TakeOver))
            revoked.insert(takeOver->keyUnder("from"));
        for (const Member *member : m_whole.roster().members()) {
            for (const PublicKey &key :
                 member->revoked ? m_whole.roster().keysOf(*member) : std::vector<PublicKey>())
                revoked.insert(key);
        }

        const Records &records = ledger.complete();
        if (!records.empty())
            m_whole.log().indexDigests();
        std::vector<std::vector<std::pair<Folder, IndexBuilder::Item>>> slices(records.size() / Grain + 1);
        inParallel(records.size(), Grain, [&](std::size_t begin, std::size_t end) {
            std::vector<Folder> folders;
            for (std::size_t i = begin; i < end; ++i) {
                const Record &record = *records[i];
                const IndexBuilder::Item item{valueOr(marks, &record), static_cast<std::uint32_t>(i), 1};
                folders.clear();
                if (!record.vouches() || item.marks != 0 || revoked.contains(record.key))
                    folders.push_back(IndexBuilder::Common);
                else
                    addFolders(record, folders);
                for (const Folder folder :
                     std::span(folders).first(contains(folders, IndexBuilder::Common) ? 1 : folders.size()))
                    slices[begin / Grain].emplace_back(folder, item);
            }
        });
        for (const auto &slice : slices)
            m_built.items.insert(m_built.items.end(), slice.begin(), slice.end());
    }

    void fileIssues()
    {
        const auto isOpen = [](const Board &board, const Node *node) {
            return node && !node->deleted && !isClosed(board, *node);
        };
        HashSet<std::string> linked;
        for (const Record *link : m_whole.ledger().ofKind(RecordKind::Link)) {
            for (std::string &issue : issuesNamedIn(*link))
                linked.insert(std::move(issue));
        }
        const Board &cleared = m_whole.cleared().board();
        for (const Node &node : m_board.nodes) {
            const Folder folder = folderOf(m_board.nodes.indexOf(node));
            if (folder == IndexBuilder::Common)
                continue;
            m_built.entries.push_back({IndexBuilder::keyOfRef(node.id), folder});
            const Node *terms = cleared.node(node.id);
            if (!isOpen(m_board, &node) && !isOpen(cleared, terms))
                continue;
            m_built.open.push_back(folder);
            if (!m_whole.clearance().isProtected() || isNote(m_board, node) ||
                linked.contains(std::string(node.id)) ||
                (terms && (m_whole.cleared().isOrder(*terms) || isNote(cleared, *terms))))
                m_built.orders.push_back(folder);
        }
        for (const auto &[awaited, events] : m_whole.cleared().held()) {
            for (const Event *event : events)
                m_built.orders.push_back(
                    m_built.open.emplace_back(folderOf(m_board.nodes.indexOf(event->node()))));
        }
    }

    const Projection &m_whole;
    const SharedView &m_shared;
    const Board &m_board;
    const Events &m_sequence;
    /// By an event's index.
    std::vector<Index> m_nodeOf;
    std::vector<bool> m_isPlaced;
    tsl::robin_map<std::uint32_t, std::vector<Folder>> m_rebalances;
    /// By a node's index.
    std::vector<std::atomic<bool>> m_isTangled;
    const Event *m_leastRecent = nullptr;
    IndexBuilder m_built;
};

} // namespace

std::optional<IndexBuilder> IndexBuilder::of(const Projection &whole)
{
    constexpr std::size_t MostLines = std::size_t(1) << 28;
    whole.prepareViews();
    const Order &order = whole.shared().order();
    if (order.sequence().empty() || order.hasCycles() || !order.anchors().empty() ||
        whole.cleared().stoppedAt() || !whole.roster().gaps().empty() ||
        std::ranges::any_of(whole.ledger().faulty(), &Record::isSigned) ||
        whole.log().size() + whole.ledger().complete().size() > MostLines)
        return std::nullopt;
    return FolderSorter(whole).run();
}

const Line &IndexBuilder::lineOf(const Projection &whole, Item item)
{
    if (item.isRecord)
        return whole.ledger().complete()[item.position]->line;
    const Events &sequence = whole.shared().order().sequence();
    return (item.position < sequence.size() ? sequence[item.position]
                                            : whole.log().corrupt()[item.position - sequence.size()])
        ->line;
}

IndexBuilder::Key IndexBuilder::keyOfId(std::string_view id)
{
    return static_cast<Key>(checksumOf(id));
}

IndexBuilder::Key IndexBuilder::keyOfRef(std::string_view id)
{
    return keyOfId(refOf(id));
}

void IndexBuilder::addKeys(const Event &event, std::vector<Key> &keys)
{
    keys.push_back(keyOfId(event.id));
    if (!event.readable())
        return;
    if (isRemark(event))
        keys.push_back(keyOfId(event.subject));
    if (event.spec().subject == EntityKind::Node)
        keys.push_back(keyOfRef(event.subject));
    if (event.spec().other == EntityKind::Node)
        keys.push_back(keyOfRef(event.other));
    if (event.action == Action::Rebalance) {
        for (const auto &[id, rank] : *event.extras)
            keys.push_back(keyOfRef(id));
    }
}

void IndexBuilder::addKeys(const Record &record, std::vector<Key> &keys)
{
    std::ranges::transform(record.lines, std::back_inserter(keys), keyOfLine);
    std::ranges::transform(issuesNamedIn(record), std::back_inserter(keys), keyOfRef);
}

} // namespace dd
