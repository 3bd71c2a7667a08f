#pragma once

#include "store/bookmark.h"

#include <memory>

namespace dd {

/// The part of a journal before a bookmark, from which lines are picked by their places. One thread at a
/// time.
class SkippedPart
{
public:
    /// `bytes` must outlive it.
    SkippedPart(Bookmark bookmark, std::string_view bytes);

    const Bookmark &bookmark() const { return m_bookmark; }
    /// Nothing unless each line has the hash that was stored with it. They stay valid while this object
    /// lives.
    std::optional<std::vector<Line>> linesAt(std::span<const LinePlace> places);

private:
    Bookmark m_bookmark;
    std::string_view m_bytes;
    /// Beside the bookmark's paths, made when first needed.
    std::vector<std::unique_ptr<Source>> m_sources;
};

} // namespace dd
