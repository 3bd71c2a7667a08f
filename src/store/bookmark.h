#pragma once

#include "log/line.h"

#include <QByteArray>

#include <optional>

namespace dd {

/// Where a line lies in a journal.
struct LinePlace {
    /// Of its entry in its frame's table, in two halves, and from there to its text.
    std::uint32_t offset = 0;
    std::uint32_t offsetAbove : 8 = 0;
    /// Into the bookmark's `paths`.
    std::uint32_t source : 24 = 0;
    std::uint32_t toText = 0;
};

/// A point in a journal, with all that a reader needs in order to start there.
struct Bookmark {
    std::uint64_t size = 0;
    /// The last frame before it, which tells that a file is still this journal.
    std::uint64_t frameAt = 0, frameChecksum = 0;
    /// What the journal's functions of these names gave.
    std::uint64_t merges = 0, damage = 0, events = 0, records = 0;
    std::uint64_t unpublished = 0;
    std::vector<std::string> paths;
    /// The notes that anyone but a merge reads.
    std::vector<LinePlace> notes;

    QByteArray bytes() const;
    static std::optional<Bookmark> parse(std::string_view bytes);
};

} // namespace dd
