#include "index/issueindex.h"

#include "base/logging.h"
#include "base/text.h"
#include "trust/projection.h"

#include <QCoreApplication>

#include <numeric>

namespace dd {

namespace {

/// The sections of the file: these, then the leads by the top bits of their keys, then the folders.
enum IndexSection : std::uint8_t {
    KeySection,
    BookmarkSection,
    FactsSection,
    OpenSection,
    OrdersSection,
    RecentSection,
    FirstShelf
};
constexpr int ShelfBits = 11;
constexpr std::size_t Shelves = std::size_t(1) << ShelfBits;

struct FiledLine {
    LinePlace place;
    IndexBuilder::Item item;
};

std::size_t shelfOf(IndexBuilder::Key key)
{
    return key >> (32 - ShelfBits);
}

QString indexPath(const Store &store)
{
    return store.cacheFolder() + "/excerpt";
}

/// All that an index depends on besides the journal.
std::string indexKey(const Store &store, const std::optional<PublicKey> &root)
{
    return "index 3 " + QCoreApplication::applicationVersion().toStdString() + store.settings().project.id +
           toHex(root.value_or(PublicKey{}));
}

/// Sorts `make(item)` into `groups` by counting, and adds a section for each. The result holds their bytes.
template <class Item, class GroupOf, class Make>
auto addGrouped(std::vector<Item> items, std::size_t groups, const GroupOf &groupOf, const Make &make,
                std::vector<std::string_view> &sections)
{
    using Made = decltype(make(items.front()));
    std::vector<std::uint32_t> next(groups + 1);
    for (const Item &item : items)
        ++next[groupOf(item) + 1];
    std::partial_sum(next.begin(), next.end(), next.begin());
    std::vector<Made> sorted;
    reserveLarge(sorted, items.size());
    sorted.resize(items.size());
    for (std::size_t group = 0; group < groups; ++group)
        sections.push_back(
            rawBytes<Made>(std::span(sorted).subspan(next[group], next[group + 1] - next[group])));
    std::vector<std::uint32_t> slots(items.size());
    std::ranges::transform(items, slots.begin(), [&](const Item &item) { return next[groupOf(item)]++; });
    inParallel(items.size(), 65536, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i)
            sorted[slots[i]] = make(items[i]);
    });
    return sorted;
}

} // namespace

void IssueIndex::save(Store &store, const Projection &whole, Facts facts)
{
    Journal &journal = store.journal();
    const std::optional<Bookmark> bookmark = journal.bookmark();
    std::optional<IndexBuilder> built = IndexBuilder::of(whole);
    if (!bookmark || !built) {
        DD_LOG(indexLog) << "removed, since this log cannot be read in excerpts";
        QFile::remove(indexPath(store));
        return;
    }
    const std::string key = indexKey(store, whole.root());
    const QByteArray mark = bookmark->bytes();
    std::vector sections{std::string_view(key),
                         viewOf(mark),
                         rawBytes<Facts>({&facts, 1}),
                         rawBytes<IndexBuilder::Folder>(built->open),
                         rawBytes<IndexBuilder::Folder>(built->orders),
                         rawBytes<IndexBuilder::KeyEntry>(built->recent)};
    const auto entries = addGrouped(
        std::move(built->entries), Shelves, [](IndexBuilder::KeyEntry entry) { return shelfOf(entry.key); },
        [](IndexBuilder::KeyEntry entry) { return entry; }, sections);
    const auto lines = addGrouped(
        std::move(built->items), built->folders, [](const auto &filed) { return filed.first; },
        [&](const auto &filed) {
            return FiledLine{journal.placeOf(IndexBuilder::lineOf(whole, filed.second)), filed.second};
        },
        sections);
    const bool saved = SectionFile::write(indexPath(store), sections).has_value();
    DD_LOG(indexLog) << (saved ? "saved" : "could not save") << lines.size() << "lines in" << built->folders
                     << "folders";
}

IssueIndex::IssueIndex(const Store &store)
    : m_journal(store.journal()), m_project(store.settings().project.id), m_file(indexPath(store))
{
}

std::unique_ptr<IssueIndex> IssueIndex::resume(Store &store, const std::optional<PublicKey> &root)
{
    std::unique_ptr<IssueIndex> index(new IssueIndex(store));
    const SectionFile &file = index->m_file;
    if (file.section(KeySection) != indexKey(store, root))
        return nullptr;
    auto bookmark = Bookmark::parse(file.section(BookmarkSection).value_or(""));
    const auto facts = file.list<Facts>(FactsSection).value_or(std::vector<Facts>());
    index->m_recent =
        file.list<IndexBuilder::KeyEntry>(RecentSection).value_or(std::vector<IndexBuilder::KeyEntry>());
    if (!bookmark || facts.empty() || index->m_recent.empty() ||
        !store.journal().resume(std::move(*bookmark)))
        return nullptr;
    index->m_facts = facts.front();
    // The next event names the last one.
    index->m_folders = {IndexBuilder::Common, index->m_recent.front().folder};
    index->m_unbroken = 1;
    return index;
}

void IssueIndex::dropIfUnsound(const Store &store)
{
    const auto damage = static_cast<std::uint64_t>(store.journal().damage());
    if (damage == 0)
        return;
    const auto bookmark =
        Bookmark::parse(SectionFile(indexPath(store)).section(BookmarkSection).value_or(""));
    if (bookmark && bookmark->damage != damage) {
        DD_LOG(indexLog) << "removed, since the journal was damaged after it was saved";
        QFile::remove(indexPath(store));
    }
}

bool IssueIndex::include(IndexBuilder::Folder folder)
{
    m_hasGrown = m_folders.insert(folder).second || m_hasGrown;
    return folder != IndexBuilder::Everything;
}

bool IssueIndex::includeKeys(std::vector<IndexBuilder::Key> keys)
{
    std::ranges::sort(keys);
    for (auto first = keys.begin(); first != keys.end();) {
        const std::size_t shelf = shelfOf(*first);
        const auto last =
            std::find_if(first, keys.end(), [&](IndexBuilder::Key key) { return shelfOf(key) != shelf; });
        const auto entries = m_file.list<IndexBuilder::KeyEntry>(FirstShelf + shelf);
        if (!entries || !std::ranges::all_of(*entries, [&](IndexBuilder::KeyEntry entry) {
                return !std::binary_search(first, last, entry.key) || include(entry.folder);
            }))
            return false;
        first = last;
    }
    return true;
}

bool IssueIndex::includeAllAfter(std::string_view parent)
{
    const auto found =
        std::ranges::find(m_recent, IndexBuilder::keyOfId(parent), &IndexBuilder::KeyEntry::key);
    if (found == m_recent.end())
        return false;
    for (; m_unbroken <= static_cast<std::size_t>(found - m_recent.begin()); ++m_unbroken) {
        include(m_recent[m_unbroken].folder);
        m_hasGrown = true;
    }
    return true;
}

bool IssueIndex::includeNewLines()
{
    std::vector<IndexBuilder::Key> keys;
    std::vector<std::string_view> parents;
    EventArena arena;
    for (const auto lines = m_journal.lines(SourceKind::Events); m_events < lines.size(); ++m_events) {
        if (const Event event = parseEvent(lines[m_events], arena); event.lineClass != LineClass::Corrupt) {
            IndexBuilder::addKeys(event, keys);
            m_newIds.emplace(event.id);
            parents.push_back(event.parent);
        }
    }
    FlatJson scratch;
    for (const auto lines = m_journal.lines(SourceKind::Records); m_records < lines.size(); ++m_records)
        IndexBuilder::addKeys(parseRecord(lines[m_records], m_project, scratch), keys);
    return includeKeys(std::move(keys)) && std::ranges::all_of(parents, [this](std::string_view parent) {
               return m_newIds.contains(std::string(parent)) || includeAllAfter(parent);
           });
}

bool IssueIndex::includeIssues(std::span<const std::string> refsOrIds)
{
    std::vector<IndexBuilder::Key> keys;
    std::ranges::transform(refsOrIds, std::back_inserter(keys), IndexBuilder::keyOfRef);
    return includeKeys(std::move(keys));
}

bool IssueIndex::includeListed(std::size_t section)
{
    const auto folders = m_file.list<IndexBuilder::Folder>(section);
    return folders &&
           std::ranges::all_of(*folders, [this](IndexBuilder::Folder folder) { return include(folder); });
}

bool IssueIndex::includeOpenIssues()
{
    return includeListed(OpenSection);
}

bool IssueIndex::includeOpenOrders()
{
    return includeListed(OrdersSection);
}

std::optional<Excerpt> IssueIndex::excerpt()
{
    std::vector<FiledLine> filed;
    for (const IndexBuilder::Folder folder : m_folders) {
        const auto lines = m_file.list<FiledLine>(FirstShelf + Shelves + folder);
        if (!lines)
            return std::nullopt;
        filed.insert(filed.end(), lines->begin(), lines->end());
    }
    const auto rank = [](const FiledLine &line) { return line.item.rank(); };
    std::ranges::sort(filed, {}, rank);
    filed.erase(std::ranges::unique(filed, {}, rank).begin(), filed.end());

    std::vector<LinePlace> places;
    std::ranges::transform(filed, std::back_inserter(places), &FiledLine::place);
    const auto lines = m_journal.skipped()->linesAt(places);
    if (!lines)
        return std::nullopt;
    m_hasGrown = false;
    Excerpt excerpt{.unbroken = m_unbroken};
    for (std::size_t i = 0; i < filed.size(); ++i) {
        const IndexBuilder::Item item = filed[i].item;
        (item.isRecord ? excerpt.records : excerpt.events).push_back((*lines)[i]);
        (item.isRecord ? excerpt.recordMarks : excerpt.eventMarks)
            .push_back(static_cast<Excerpt::Marks>(item.marks));
    }
    return excerpt;
}

} // namespace dd
