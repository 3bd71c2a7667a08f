#pragma once

#include "store/bookmark.h"

#include <memory>

namespace dd {

/// Reads single lines, by their places, from the part of a journal that Journal::resume skipped. Use it from
/// one thread at a time.
class SkippedPart
{
public:
    /// `bytes` must outlive it.
    SkippedPart(Bookmark bookmark, std::string_view bytes);

    const Bookmark &bookmark() const { return m_bookmark; }
    /// Reads the lines at these places, and returns nothing unless each still has the hash that was stored
    /// with it. The lines stay valid while this object lives.
    std::optional<std::vector<Line>> linesAt(std::span<const LinePlace> places);

private:
    Bookmark m_bookmark;
    std::string_view m_bytes;
    /// One for each of the bookmark's paths, made when first needed.
    std::vector<std::unique_ptr<Source>> m_sources;
};

} // namespace dd
