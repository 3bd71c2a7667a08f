#pragma once

#include "log/line.h"

#include <QByteArray>

#include <optional>

namespace dd {

/// The location of a line in the journal file, compact enough to store one for every line in the index.
struct LinePlace {
    /// The file offset of the line's entry in its frame's table: the low 32 bits here, and the rest in
    /// `offsetAbove`.
    std::uint32_t offset = 0;
    std::uint32_t offsetAbove : 8 = 0;
    /// The line's file, as an index into the bookmark's `paths`.
    std::uint32_t source : 24 = 0;
    /// The distance from the entry to the line's text.
    std::uint32_t toText = 0;
};

/// A saved position in the journal, with all that a reader needs in order to start there instead of at the
/// beginning.
struct Bookmark {
    /// The position: the journal's size when the bookmark was made.
    std::uint64_t size = 0;
    /// The offset and checksum of the last frame before it, to check that the file is still the same journal.
    std::uint64_t frameAt = 0, frameChecksum = 0;
    /// The journal's counts at that position: of merges, damaged stretches, events and records.
    std::uint64_t merges = 0, damage = 0, events = 0, records = 0;

    std::vector<std::string> paths;
    /// Where the private notes before it lie that are still needed, and the lines that the remote lacked:
    /// those written here, and those that it had lost.
    std::vector<LinePlace> notes, written, lost;

    QByteArray bytes() const;
    static std::optional<Bookmark> parse(std::string_view bytes);
};

} // namespace dd
