#pragma once

#include "index/contents.h"
#include "store/store.h"

/// The layout of the index's file, and the writing of it.
namespace dd {

/// Facts about the whole log that are saved with the index, because an excerpt cannot tell them.
struct IndexFacts {
    /// How many alarms there were, how many of those were open, and how many dismissals this machine had
    /// noted.
    std::uint64_t alarms = 0, openAlarms = 0, dismissals = 0;
    /// When the last mandate ends.
    std::int64_t mandatesEnd = 0;
    /// These are set by `writeIndex`.
    std::uint64_t events = 0, folders = 0, hasSurvey = 0;
};

/// The sections of the file. After these come the entries by the top bits of their keys, then the folders,
/// and then each lane's lists.
enum IndexSection : std::uint8_t {
    KeySection,
    BookmarkSection,
    FactsSection,
    RecentSection,
    AlwaysSection,
    OfferedSection,
    WatchedSection,
    WaitingSection,
    RerankedSection,
    LanesSection,
    FirstShelf
};
enum LaneList : std::uint8_t { SharedIssues, SharedEnd, ClearedIssues, ClearedEnd, ListsOfLane };
inline constexpr int ShelfBits = 13;
inline constexpr std::size_t FirstFolderSection = FirstShelf + (std::size_t(1) << ShelfBits);

inline std::size_t shelfOf(IndexKey key)
{
    return key >> (IndexKeyBits - ShelfBits);
}

struct FiledLine {
    LinePlace place;
    IndexItem item;
};

QString indexPath(const Store &store);
/// All that an index depends on besides the journal.
std::string indexStamp(const Store &store, const std::optional<PublicKey> &root);

/// Writes the index from the projection of the store's whole journal. A session that starts from it has only
/// the private notes that `keepsNote` is true of. A failure is not reported, since it only makes the next
/// process slower.
void writeIndex(Store &store, const Projection &whole, IndexFacts facts, const Survey *survey,
                const std::function<bool(const Line &)> &keepsNote);
/// Removes the saved index if the journal has been damaged since it was saved. The journal must have been
/// read whole.
void dropIndexIfUnsound(const Store &store);

} // namespace dd
