#pragma once

#include "log/event.h"
#include "trust/excerpt.h"
#include "trust/record.h"

namespace dd {

class Projection;

/// Sorts a projection's lines into numbered groups, called folders, for IssueIndex to save. Any set of
/// folders that includes the common one makes a valid Excerpt. Each issue has a folder of its own, unless its
/// events also affect another node, as when two lines claim one id. It then goes into the common folder.
struct IndexBuilder {
    using Folder = std::uint32_t;
    /// The folder that every excerpt includes: the project's structure, and the records that govern it.
    static constexpr Folder Common = 0;
    /// Not a real folder. If a key leads here, no excerpt will do, and the whole log must be read.
    static constexpr Folder Everything = 0xffffffff;

    /// A reference to one line: its position among the ordered events or the complete records, and its
    /// Excerpt::Marks. Sorting items by `rank` gives the order of an excerpt's lines.
    struct Item {
        std::uint32_t marks : 2 = 0;
        std::uint32_t position : 29 = 0;
        std::uint32_t isRecord : 1 = 0;

        auto rank() const { return std::pair<std::uint32_t, std::uint32_t>(isRecord, position); }
    };
    /// A short hash of an id, a ref or a line, by which folders are looked up. Keys can collide, so a lookup
    /// may find more folders than are needed, but never fewer.
    using Key = std::uint32_t;
    /// Says that whatever has this key needs this folder.
    struct KeyEntry {
        Key key = 0;
        Folder folder = Common;
    };

    std::size_t folders = 1;
    std::vector<std::pair<Folder, Item>> items;
    std::vector<KeyEntry> entries;
    /// The folders of the issues that are open on the shared or the cleared board, or that approving
    /// something else could open.
    std::vector<Folder> open;
    /// Those of them that choosing an order can depend on: orders, notes, and what a link names.
    std::vector<Folder> orders;
    /// The last events of the order, latest first, keyed by id. A new event can be added to an excerpt only
    /// if it descends from one of these.
    std::vector<KeyEntry> recent;

    /// Sorts the lines of a whole projection. It returns nothing if excerpts could mislead, as when a line
    /// that a signed record names is missing, or the gatekeeper's board rests on a line that lost its id to
    /// another.
    static std::optional<IndexBuilder> of(const Projection &whole);
    static const Line &lineOf(const Projection &whole, Item item);

    static Key keyOfId(std::string_view id);
    /// The key of an issue, given its id or its ref. Issues that share a ref share a key.
    static Key keyOfRef(std::string_view id);
    /// Appends to `keys` the keys of everything that a line could affect, for a line that arrived after the
    /// index was saved.
    static void addKeys(const Event &event, std::vector<Key> &keys);
    static void addKeys(const Record &record, std::vector<Key> &keys);
};

} // namespace dd
