#pragma once

#include "index/issuefolders.h"
#include "trust/excerpt.h"

/// What an index holds.
namespace dd {

/// A reference to one line: its position among the ordered events or the complete records, and its
/// Excerpt::Marks. Sorting items by `sortKey` gives the order of an excerpt's lines.
struct IndexItem {
    std::uint32_t marks : 4 = 0;
    std::uint32_t position : 27 = 0;
    std::uint32_t isRecord : 1 = 0;

    auto sortKey() const { return std::pair<std::uint32_t, std::uint32_t>(isRecord, position); }
};

/// Says that whatever has this key needs this folder.
struct IndexEntry {
    std::uint64_t key : IndexKeyBits = 0;
    std::uint64_t folder : 64 - IndexKeyBits = CommonFolder;
};

/// How many relays wait on a folder's issue, and how many of them need a person.
struct Tally {
    Folder folder = CommonFolder;
    std::uint32_t relays = 0, urgent = 0;
    /// Set if it is in the relay of an import, which counts once for all its folders. It is even if that
    /// part is quiet, and odd if it needs a person.
    std::uint32_t import = 0;
};

/// What the layers above know of the whole log's issues, by id. It lets an index serve each Wants::Group.
struct Survey {
    struct Waiting {
        std::string_view issue;
        std::uint32_t relays = 0, urgent = 0, import = 0;
    };

    std::vector<std::string_view> offered, watched;
    std::vector<Waiting> waiting;
    /// The claims that a sync may have to confirm, or to report as lost.
    std::vector<std::pair<PublicKey, std::string_view>> claims;
};

struct IndexContents {
    /// A lane's issues in order, and the last few of them, from the end.
    struct Listing {
        std::vector<Folder> issues, end;
    };
    struct Lane {
        Listing shared, cleared;
    };

    Folder folders = 1;
    std::vector<std::pair<Folder, IndexItem>> items;
    std::vector<IndexEntry> entries;
    /// The last events of the order, latest first, keyed by id. A new event can be added to an excerpt only
    /// if it descends from one of these.
    std::vector<IndexEntry> recent;
    /// Those that every excerpt includes, and those of each group.
    std::vector<Folder> always, offered, watched;
    std::vector<Tally> waiting;
    std::map<IndexKey, Lane> lanes;
    /// As Excerpt::reranked.
    std::vector<std::uint64_t> reranked;

    /// Sorts the lines of a whole projection. It returns nothing if excerpts could mislead, as when a line
    /// that a signed record names is missing, or the gatekeeper's board rests on a line that lost its id to
    /// another. Without a survey, any open order may be offered, and the other groups are not known.
    static std::optional<IndexContents> of(const Projection &whole, const Survey *survey);
    static const Line &lineOf(const Projection &whole, IndexItem item);
};

} // namespace dd
