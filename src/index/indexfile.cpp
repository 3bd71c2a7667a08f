#include "index/indexfile.h"

#include "base/logging.h"
#include "base/sectionfile.h"
#include "base/text.h"
#include "platform/system.h"
#include "trust/projection.h"

#include <QCoreApplication>

#include <numeric>

namespace dd {

namespace {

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

QString indexPath(const Store &store)
{
    return store.cacheFolder() + "/excerpt";
}

std::string indexStamp(const Store &store, const std::optional<PublicKey> &root)
{
    return "index 6 " + QCoreApplication::applicationVersion().toStdString() + store.settings().project.id +
           toHex(root.value_or(PublicKey{}));
}

void writeIndex(Store &store, const Projection &whole, IndexFacts facts, const Survey *survey,
                const std::function<bool(const Line &)> &keepsNote)
{
    Journal &journal = store.journal();
    const std::optional<Bookmark> bookmark = journal.bookmark(keepsNote);
    std::optional<IndexContents> built = IndexContents::of(whole, survey);
    if (!bookmark || !built) {
        DD_LOG(indexLog) << "removed, since this log cannot be read in excerpts";
        platform::removeFile(indexPath(store));
        return;
    }
    facts.events = whole.shared().order().sequence().size();
    facts.folders = built->folders;
    facts.hasSurvey = survey ? 1 : 0;
    const std::string stamp = indexStamp(store, whole.root());
    const QByteArray mark = bookmark->bytes();
    std::vector<IndexKey> lanes;
    std::ranges::transform(built->lanes, std::back_inserter(lanes),
                           [](const auto &lane) { return lane.first; });
    std::vector sections{std::string_view(stamp),
                         viewOf(mark),
                         rawBytes<IndexFacts>({&facts, 1}),
                         rawBytes<IndexEntry>(built->recent),
                         rawBytes<Folder>(built->always),
                         rawBytes<Folder>(built->offered),
                         rawBytes<Folder>(built->watched),
                         rawBytes<Tally>(built->waiting),
                         rawBytes<std::uint64_t>(built->reranked),
                         rawBytes<IndexKey>(lanes)};
    const auto entries = addGrouped(
        std::move(built->entries), FirstFolderSection - FirstShelf,
        [](IndexEntry entry) { return shelfOf(entry.key); }, [](IndexEntry entry) { return entry; },
        sections);
    const auto lines = addGrouped(
        std::move(built->items), built->folders, [](const auto &filed) { return filed.first; },
        [&](const auto &filed) {
            return FiledLine{journal.placeOf(IndexContents::lineOf(whole, filed.second)), filed.second};
        },
        sections);
    for (const auto &[key, lane] : built->lanes)
        sections.insert(sections.end(),
                        {rawBytes<Folder>(lane.shared.issues), rawBytes<Folder>(lane.shared.end),
                         rawBytes<Folder>(lane.cleared.issues), rawBytes<Folder>(lane.cleared.end)});
    const bool saved = SectionFile::write(indexPath(store), sections).has_value();
    DD_LOG(indexLog) << (saved ? "saved" : "could not save") << lines.size() << "lines in" << built->folders
                     << "folders";
}

void dropIndexIfUnsound(const Store &store)
{
    const auto damage = static_cast<std::uint64_t>(store.journal().damage());
    if (damage == 0)
        return;
    const auto bookmark =
        Bookmark::parse(SectionFile(indexPath(store)).section(BookmarkSection).value_or(""));
    if (bookmark && bookmark->damage != damage) {
        DD_LOG(indexLog) << "removed, since the journal was damaged after it was saved";
        platform::removeFile(indexPath(store));
    }
}

} // namespace dd
