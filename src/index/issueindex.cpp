#include "index/issueindex.h"

#include "base/text.h"

namespace dd {

namespace {

/// The keys of everything that new lines could affect.
struct KeysOfLines {
    /// What they change, and what they merely refer to.
    std::vector<IndexKey> changed, named;
    bool createsContainer = false, excludes = false;

    void add(const Event &event)
    {
        named.insert(named.end(), {keyOfId(event.id), keyOfDigest(event.digest())});
        if (!event.readable())
            return;
        const ActionSpec &spec = event.spec();
        // A rebalance changes nothing of its lane but the ranks.
        (event.action == Action::Rebalance ? named : changed).push_back(keyOfRef(event.subject));
        if (spec.other == EntityKind::Node)
            (spec.subject == EntityKind::Node ? named : changed).push_back(keyOfRef(event.other));
        createsContainer = createsContainer || (spec.creates && spec.subject == EntityKind::Node &&
                                                event.action != Action::AddIssue);
        if (event.action == Action::Rebalance) {
            for (const auto &[id, rank] : *event.extras)
                named.push_back(keyOfRef(id));
        }
    }

    void add(const Record &record)
    {
        named.push_back(keyOfDigest(record.key));
        if (record.kind == RecordKind::Join)
            named.push_back(keyOfTicketUse(record));
        if (record.clock > 0) {
            named.push_back(keyOfDigest(record.prev));
            std::ranges::transform(record.saw, std::back_inserter(named), keyOfDigest);
        }
        std::ranges::transform(record.lines, std::back_inserter(changed), keyOfDigest);
        if (isAboutIssues(record))
            addIssueKeys(record, changed);
        excludes = excludes || record.kind == RecordKind::Exclude;
    }
};

} // namespace

IssueIndex::IssueIndex(const Store &store)
    : m_journal(store.journal()), m_project(store.settings().project.id), m_file(indexPath(store))
{
}

std::unique_ptr<IssueIndex> IssueIndex::resume(Store &store, const std::optional<PublicKey> &root)
{
    std::unique_ptr<IssueIndex> index(new IssueIndex(store));
    const SectionFile &file = index->m_file;
    if (file.section(KeySection) != indexStamp(store, root))
        return nullptr;
    auto bookmark = Bookmark::parse(file.section(BookmarkSection).value_or(""));
    const auto facts = file.list<IndexFacts>(FactsSection).value_or(std::vector<IndexFacts>());
    index->m_recent = file.list<IndexEntry>(RecentSection).value_or(std::vector<IndexEntry>());
    index->includeFolder(CommonFolder);
    index->includeListed(AlwaysSection);
    if (!bookmark || facts.empty() || index->m_recent.empty() || index->m_fit != Fit::Fits ||
        !store.journal().resume(std::move(*bookmark)))
        return nullptr;
    index->m_facts = facts.front();
    index->m_unbroken = 1;
    return index;
}

void IssueIndex::includeFolder(Folder folder)
{
    if (folder == NoFolder)
        fallShort(Fit::NeedsWhole);
    else if (m_folders.insert(folder).second)
        m_hasGrown = true;
}

void IssueIndex::includeListed(std::size_t section)
{
    const auto folders = m_file.list<Folder>(section);
    if (!folders)
        return fallShort(Fit::Outdated);
    for (const Folder folder : *folders)
        includeFolder(folder);
}

void IssueIndex::lookUp(std::vector<IndexKey> keys, const std::function<void(IndexEntry)> &use)
{
    std::ranges::sort(keys);
    for (auto first = keys.begin(); first != keys.end();) {
        const std::size_t shelf = shelfOf(*first);
        const auto last =
            std::find_if(first, keys.end(), [&](IndexKey key) { return shelfOf(key) != shelf; });
        const auto entries = m_file.list<IndexEntry>(FirstShelf + shelf);
        if (!entries)
            return fallShort(Fit::Outdated);
        for (const IndexEntry entry : *entries) {
            if (std::binary_search(first, last, entry.key))
                use(entry);
        }
        first = last;
    }
}

void IssueIndex::includeKeys(std::vector<IndexKey> keys)
{
    lookUp(std::move(keys), [this](IndexEntry entry) { includeFolder(entry.folder); });
}

void IssueIndex::includeAllAfter(std::string_view parent)
{
    const auto found = std::ranges::find_if(
        m_recent, [key = keyOfId(parent)](IndexEntry entry) { return entry.key == key; });
    if (found == m_recent.end())
        return fallShort(Fit::Outdated);
    for (; m_unbroken <= static_cast<std::size_t>(found - m_recent.begin()); ++m_unbroken) {
        includeFolder(m_recent[m_unbroken].folder);
        m_hasGrown = true;
    }
    for (const IndexEntry entry : std::span(m_recent).first(m_unbroken))
        m_touched.insert(entry.folder);
}

IssueIndex::Fit IssueIndex::includeNewLines()
{
    KeysOfLines keys;
    std::vector<std::string_view> parents;
    EventArena arena;
    for (const auto lines = m_journal.lines(SourceKind::Events); m_events < lines.size(); ++m_events) {
        if (const Event event = parseEvent(lines[m_events], arena); event.lineClass != LineClass::Corrupt) {
            keys.add(event);
            m_newIds.emplace(event.id);
            parents.push_back(event.parent);
        }
    }
    FlatJson scratch;
    for (const auto lines = m_journal.lines(SourceKind::Records); m_records < lines.size(); ++m_records)
        keys.add(parseRecord(lines[m_records], m_project, scratch));
    const auto touch = [this](IndexEntry entry) {
        includeFolder(entry.folder);
        m_touched.insert(entry.folder);
    };
    lookUp(std::move(keys.named), touch);
    lookUp(std::move(keys.changed), [&](IndexEntry entry) {
        touch(entry);
        m_changesCommon = m_changesCommon || entry.folder == CommonFolder;
    });
    for (const std::string_view parent : parents) {
        if (!m_newIds.contains(std::string(parent)))
            includeAllAfter(parent);
    }
    m_changesCommon = m_changesCommon || keys.createsContainer;
    m_excludes = m_excludes || keys.excludes;
    // Taking back a lane's deletion, say, would bring back issues that no list has.
    return m_fit == Fit::Fits && !(m_changesCommon && m_excludes) ? Fit::Fits : Fit::Outdated;
}

void IssueIndex::includeThings(const HashSet<std::string> &things)
{
    constexpr std::size_t MostNeighbours = 16;
    std::vector<IndexKey> keys;
    std::ranges::transform(things, std::back_inserter(keys), keyOfRef);
    std::vector<IndexKey> near;
    lookUp(std::move(keys), [&](IndexEntry entry) {
        if (!m_folders.contains(entry.folder))
            near.push_back(keyOfNeighbours(entry.key));
        includeFolder(entry.folder);
    });
    // Whoever wants a few issues mostly wants those that they are linked to next.
    std::vector<Folder> neighbours;
    if (near.size() <= MostNeighbours)
        lookUp(std::move(near), [&](IndexEntry entry) { neighbours.push_back(entry.folder); });
    for (const Folder folder : neighbours.size() <= MostNeighbours ? neighbours : std::vector<Folder>())
        includeFolder(folder);
}

std::optional<std::size_t> IssueIndex::sectionOfLane(std::string_view lane) const
{
    const auto lanes = m_file.list<IndexKey>(LanesSection);
    // A section that does not exist reads as damaged.
    if (!lanes)
        return std::numeric_limits<std::uint32_t>::max();
    const auto found = std::ranges::find(*lanes, keyOfId(lane));
    if (found == lanes->end())
        return std::nullopt;
    return FirstFolderSection + m_facts.folders +
           ListsOfLane * static_cast<std::size_t>(found - lanes->begin());
}

bool IssueIndex::isAsIndexed(Folder folder) const
{
    return folder != CommonFolder && !m_touched.contains(folder);
}

void IssueIndex::includeStart(std::size_t section, std::size_t count)
{
    const auto folders = m_file.list<Folder>(section);
    if (!folders)
        return fallShort(Fit::Outdated);
    std::size_t passed = 0;
    bool lacksAny = false;
    for (const Folder folder : *folders) {
        // Taking twice as many makes a search down the lane end after a few attempts.
        if ((lacksAny ? passed / 2 : passed) >= count)
            return;
        lacksAny = lacksAny || !m_folders.contains(folder);
        includeFolder(folder);
        passed += isAsIndexed(folder) ? 1 : 0;
    }
}

void IssueIndex::includeEnd(std::size_t section)
{
    const auto folders = m_file.list<Folder>(section);
    if (!folders)
        return fallShort(Fit::Outdated);
    // New lines may have moved the lane's last issues away, so it goes back to one that they have not
    // touched.
    for (const Folder folder : *folders) {
        includeFolder(folder);
        if (isAsIndexed(folder))
            return;
    }
}

void IssueIndex::includeGroups(unsigned groups)
{
    const bool needsSurvey = (groups & (Wants::Watched | Wants::Waiting)) != 0;
    if ((groups & Wants::NewIndex) != 0 || (needsSurvey && m_facts.hasSurvey == 0) ||
        (m_changesCommon && (needsSurvey || (groups & Wants::Offered) != 0)))
        return fallShort(Fit::Outdated);
    if ((groups & Wants::WholeLog) != 0)
        return fallShort(Fit::NeedsWhole);
    if ((groups & Wants::Offered) != 0)
        includeListed(OfferedSection);
    if (!needsSurvey)
        return;
    includeListed(WatchedSection);
    const auto tallies = m_file.list<Tally>(WaitingSection);
    if (!tallies)
        return fallShort(Fit::Outdated);
    for (const Tally &tally : (groups & Wants::Waiting) != 0 ? std::span(*tallies) : std::span<const Tally>())
        includeFolder(tally.folder);
}

IssueIndex::Fit IssueIndex::include(const Wants &wants)
{
    includeGroups(wants.groups);
    includeThings(wants.things);
    for (const std::string &lane : wants.lanes) {
        if (const auto section = sectionOfLane(lane)) {
            includeListed(*section + SharedIssues);
            includeListed(*section + ClearedIssues);
        }
    }
    for (const auto &[lane, count] : wants.laneStarts) {
        if (const auto section = sectionOfLane(lane))
            includeStart(*section + SharedIssues, count);
    }
    for (const std::string &lane : wants.laneEnds) {
        if (const auto section = sectionOfLane(lane)) {
            includeEnd(*section + SharedEnd);
            includeEnd(*section + ClearedEnd);
        }
    }
    std::vector<IndexKey> keys;
    std::ranges::transform(wants.claimants, std::back_inserter(keys), keyOfClaimant);
    // Only an index with no survey has no folder for them.
    lookUp(std::exchange(keys, {}), [this](IndexEntry entry) {
        entry.folder == NoFolder ? fallShort(Fit::Outdated) : includeFolder(entry.folder);
    });
    std::ranges::transform(wants.lines, std::back_inserter(keys), keyOfDigest);
    includeKeys(std::move(keys));
    // Only undecided lines have keys.
    if (!wants.lines.empty() && !m_hasGrown)
        fallShort(Fit::NeedsWhole);
    return std::exchange(m_fit, Fit::Fits);
}

IssueIndex::Fit IssueIndex::includeSigner(const PublicKey &key)
{
    includeKeys({keyOfDigest(key)});
    return m_fit;
}

std::vector<Tally> IssueIndex::talliesLeftOut() const
{
    std::vector<Tally> tallies = m_file.list<Tally>(WaitingSection).value_or(std::vector<Tally>());
    std::erase_if(tallies, [this](const Tally &tally) { return m_folders.contains(tally.folder); });
    return tallies;
}

std::size_t IssueIndex::issuesLeftOut(std::string_view lane) const
{
    const auto section = sectionOfLane(lane);
    const auto folders = section ? m_file.list<Folder>(*section + SharedIssues) : std::nullopt;
    const auto isLeftOut = [this](Folder folder) { return !m_folders.contains(folder); };
    return folders ? static_cast<std::size_t>(std::ranges::count_if(*folders, isLeftOut)) : 0;
}

std::optional<Excerpt> IssueIndex::excerpt()
{
    std::vector<FiledLine> filed;
    for (const Folder folder : m_folders) {
        const auto lines = m_file.list<FiledLine>(FirstFolderSection + folder);
        if (!lines)
            return std::nullopt;
        filed.insert(filed.end(), lines->begin(), lines->end());
    }
    const auto sortKey = [](const FiledLine &line) { return line.item.sortKey(); };
    std::ranges::sort(filed, {}, sortKey);
    filed.erase(std::ranges::unique(filed, {}, sortKey).begin(), filed.end());

    std::vector<LinePlace> places;
    std::ranges::transform(filed, std::back_inserter(places), &FiledLine::place);
    const auto lines = m_journal.skipped()->linesAt(places);
    auto reranked = m_file.list<std::uint64_t>(RerankedSection);
    if (!lines || !reranked)
        return std::nullopt;
    m_hasGrown = false;
    Excerpt excerpt{
        .unbroken = m_unbroken, .eventsInWhole = m_facts.events, .reranked = std::move(*reranked)};
    for (std::size_t i = 0; i < filed.size(); ++i) {
        const IndexItem item = filed[i].item;
        (item.isRecord ? excerpt.records : excerpt.events).push_back((*lines)[i]);
        (item.isRecord ? excerpt.recordMarks : excerpt.eventMarks)
            .push_back(static_cast<Excerpt::Marks>(item.marks));
    }
    return excerpt;
}

} // namespace dd
