#include "index/recordfiling.h"

#include "base/text.h"
#include "trust/projection.h"

namespace dd {

namespace {

class RecordFiler
{
public:
    RecordFiler(const Projection &whole, const IssueFolders &issues, const RebalanceFolders &rebalances,
                IndexContents &contents)
        : m_whole(whole), m_ledger(whole.ledger()), m_issues(issues), m_rebalances(rebalances),
          m_contents(contents)
    {
    }

    void run()
    {
        constexpr std::size_t Grain = 8192;
        findMarks();
        findTicketKeys();
        const Records &records = m_ledger.complete();
        if (!records.empty())
            m_whole.log().indexDigests();
        findFirstClearers();
        std::vector<Slice> slices(records.size() / Grain + 1);
        inParallel(records.size(), Grain, [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i)
                file(*records[i], static_cast<std::uint32_t>(i), slices[begin / Grain]);
        });
        // By the folder of each ticket's key, less the first of those.
        std::vector<std::vector<IndexItem>> enrolments(m_keyFolders.size());
        for (const Slice &slice : slices) {
            for (const auto &[folder, item] : slice.enrolments)
                enrolments[folder - m_issues.count()].push_back(item);
        }
        for (Slice &slice : slices) {
            std::ranges::copy(slice.items, std::back_inserter(m_contents.items));
            std::ranges::copy(slice.enrolments, std::back_inserter(m_contents.items));
            std::ranges::copy(slice.entries, std::back_inserter(m_contents.entries));
            std::ranges::sort(slice.signers);
            slice.signers.erase(std::ranges::unique(slice.signers).begin(), slice.signers.end());
            for (const auto &[folder, key] : slice.signers) {
                for (const IndexItem item : enrolments[key - m_issues.count()])
                    m_contents.items.emplace_back(folder, item);
            }
            slice = {};
        }
    }

private:
    /// What one thread has filed.
    struct Slice {
        std::vector<std::pair<Folder, IndexItem>> items, enrolments;
        std::vector<IndexEntry> entries;
        /// A folder, and that of a ticket's key which has signed something in it.
        std::vector<std::pair<Folder, Folder>> signers;
        std::vector<Folder> folders;
        std::vector<IndexKey> keys;
    };

    void findMarks()
    {
        constexpr std::size_t RecentRecords = 2000;
        for (const auto &[key, tips] : m_ledger.tips()) {
            for (const Record *tip : tips)
                m_marks[tip] |= Excerpt::Tip;
        }
        for (const Record *head : m_whole.clearance().heads())
            m_marks[head] |= Excerpt::Head;
        const Records &people = m_whole.clearance().people();
        m_recentClock = people.size() > RecentRecords ? people[people.size() - RecentRecords]->clock : 1;
    }

    void findTicketKeys()
    {
        const Roster &roster = m_whole.roster();
        for (const Member *member : roster.members()) {
            // Which of two rivals stands depends on all of a ticket's uses.
            if (std::ranges::count(roster.ticketUses().rivals(), member->key, &Record::key) > 0)
                continue;
            for (const auto &[number, use] : roster.ticketUses().of(member->key)) {
                const Folder folder = m_keyFolders[use.key] = m_joinFolders[use.join] = m_contents.folders++;
                m_contents.entries.push_back({keyOfDigest(use.key), folder});
                m_contents.entries.push_back({keyOfTicketUse(*use.join), folder});
            }
        }
    }

    /// Relays that are approved together each list the tag or the lane that they need.
    void findFirstClearers()
    {
        for (const Record *approval : m_ledger.ofKind(RecordKind::Approve)) {
            for (const Digest &line : approval->lines) {
                const Event *event = m_whole.log().find(line);
                if (!event || m_rebalances.contains(event->index) || m_issues.ofEvent(*event) != CommonFolder)
                    continue;
                const Record *clearer = m_whole.cleared().clearerOf(line);
                if (clearer && clearer == m_whole.clearance().lineTrustOf(line).record)
                    m_firstClearers[line] = clearer;
            }
        }
    }

    void addFoldersOfLine(const Digest &line, Slice &slice, int depth) const
    {
        constexpr int Deepest = 3;
        if (const Event *event = m_whole.log().find(line)) {
            if (const auto rebalance = m_rebalances.find(event->index); rebalance != m_rebalances.end())
                std::ranges::copy(rebalance->second, std::back_inserter(slice.folders));
            else
                slice.folders.push_back(m_issues.ofEvent(*event));
        } else if (const Record *named = m_ledger.find(line); named && depth < Deepest) {
            addFolders(*named, slice, depth + 1);
        } else {
            // So that it is there when the line comes.
            slice.folders.push_back(CommonFolder);
        }
    }

    void addFolders(const Record &record, Slice &slice, int depth) const
    {
        if (!isAboutIssues(record))
            return slice.folders.push_back(CommonFolder);
        slice.keys.clear();
        addIssueKeys(record, slice.keys);
        for (const IndexKey key : slice.keys)
            slice.folders.push_back(m_issues.ofKey(key));
        // Such as the date of a goal, or the record that starts an import.
        if (slice.keys.empty() &&
            (record.belongsToIssue() || (record.kind == RecordKind::Import && record.lines.empty())))
            slice.folders.push_back(CommonFolder);
        // A claim or a result has no say beyond the issue that it names.
        if (record.kind == RecordKind::Claim || record.kind == RecordKind::Result)
            return;
        const std::size_t before = slice.folders.size();
        for (const Digest &line : record.lines) {
            // The record that cleared a common line is in every excerpt, and another adds nothing to it.
            const Record *first =
                record.kind == RecordKind::Approve ? valueOr(m_firstClearers, line) : nullptr;
            if (!first || first == &record)
                addFoldersOfLine(line, slice, depth);
        }
        if (!record.lines.empty() && slice.folders.size() == before && record.kind == RecordKind::Approve)
            slice.folders.push_back(CommonFolder);
    }

    /// The keys by which later lines, and what is looked for, find a record's folders.
    void addEntries(const Record &record, Slice &slice) const
    {
        const bool mayBeDecided = record.clock == 0 &&
                                  (record.belongsToIssue() || record.kind == RecordKind::Result) &&
                                  m_whole.clearance().isUndecided(record.digest());
        for (const Folder folder : slice.folders) {
            // Another person may not have seen the latest.
            if (mayBeDecided || (record.clock >= m_recentClock && folder == slice.folders.front()))
                slice.entries.push_back({keyOfDigest(record.digest()), folder});
        }
        if (record.kind == RecordKind::Link && slice.keys.size() == 2) {
            slice.entries.push_back({keyOfNeighbours(slice.keys[0]), m_issues.ofKey(slice.keys[1])});
            slice.entries.push_back({keyOfNeighbours(slice.keys[1]), m_issues.ofKey(slice.keys[0])});
        }
        if (!record.after.empty() && !m_whole.log().find(record.after.front()))
            slice.entries.push_back({keyOfDigest(record.after.front()), NoFolder});
    }

    void file(const Record &record, std::uint32_t position, Slice &slice) const
    {
        const Excerpt::Marks marks = valueOr(m_marks, &record) | m_whole.roster().marksOf(record);
        const IndexItem item{marks, position, 1};
        const bool isLatest = (marks & (Excerpt::Tip | Excerpt::Head)) != 0;
        const Folder ticketKey = record.kind == RecordKind::Join ? valueOr(m_joinFolders, &record)
                                 : record.clock == 0             ? valueOr(m_keyFolders, record.key)
                                                                 : CommonFolder;
        const bool enrols = record.kind == RecordKind::Request || record.kind == RecordKind::Join;
        if (ticketKey != CommonFolder && (enrols || isLatest))
            slice.enrolments.emplace_back(ticketKey, item);
        std::vector<Folder> &folders = slice.folders;
        folders.clear();
        if (ticketKey == CommonFolder || !enrols)
            addFolders(record, slice, 0);
        std::ranges::sort(folders);
        folders.erase(std::ranges::unique(folders).begin(), folders.end());
        addEntries(record, slice);
        // The next record of its key will name it.
        if (contains(folders, CommonFolder) ||
            (isLatest && (ticketKey == CommonFolder || record.kind == RecordKind::Join)))
            folders = {CommonFolder};
        for (const Folder folder : folders) {
            slice.items.emplace_back(folder, item);
            if (ticketKey != CommonFolder)
                slice.signers.emplace_back(folder, ticketKey);
        }
    }

    const Projection &m_whole;
    const Ledger &m_ledger;
    const IssueFolders &m_issues;
    const RebalanceFolders &m_rebalances;
    IndexContents &m_contents;
    tsl::robin_map<const Record *, Excerpt::Marks> m_marks;
    HashMap<PublicKey, Folder> m_keyFolders;
    /// For each line of the common folder that an approval lists.
    HashMap<Digest, const Record *> m_firstClearers;
    tsl::robin_map<const Record *, Folder> m_joinFolders;
    std::int64_t m_recentClock = 0;
};

} // namespace

void fileRecords(const Projection &whole, const IssueFolders &issues, const RebalanceFolders &rebalances,
                 IndexContents &contents)
{
    RecordFiler(whole, issues, rebalances, contents).run();
}

} // namespace dd
