#pragma once

#include "log/event.h"
#include "trust/excerpt.h"
#include "trust/record.h"

namespace dd {

class Projection;

/// A projection's lines, sorted into folders so that any set of folders that includes the common one makes
/// an Excerpt. An issue has a folder of its own unless its story is tangled with another node's.
struct IndexBuilder {
    using Folder = std::uint32_t;
    static constexpr Folder Common = 0;
    /// No excerpt can do for whatever has a key that leads here.
    static constexpr Folder Everything = 0xffffffff;

    /// One line in one folder. Items sort as an excerpt's lines do.
    struct Item {
        std::uint32_t marks : 2 = 0;
        std::uint32_t position : 29 = 0;
        std::uint32_t isRecord : 1 = 0;

        auto rank() const { return std::pair<std::uint32_t, std::uint32_t>(isRecord, position); }
    };
    /// Keys are short hashes, so they may lead to more folders than are needed, and never to fewer.
    using Key = std::uint32_t;
    struct KeyEntry {
        Key key = 0;
        Folder folder = Common;
    };

    std::size_t folders = 1;
    std::vector<std::pair<Folder, Item>> items;
    std::vector<KeyEntry> entries;
    /// The issues that are open on either board, or that an approval of something else could open.
    std::vector<Folder> open;
    /// The ids of the last events of the order, among which new ones may fork; the very last comes first.
    std::vector<KeyEntry> recent;

    /// Nothing if anything is withheld, or if the gatekeeper's board rests on a line that lost its id.
    static std::optional<IndexBuilder> of(const Projection &whole);
    static const Line &lineOf(const Projection &whole, Item item);

    static Key keyOfId(std::string_view id);
    /// For the issues that have this ref, or the ref of this id.
    static Key keyOfRef(std::string_view id);
    /// Adds the keys of all that a line which came later could bear on.
    static void addKeys(const Event &event, std::vector<Key> &keys);
    static void addKeys(const Record &record, std::vector<Key> &keys);
};

} // namespace dd
