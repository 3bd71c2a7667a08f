#include "desktop/inbox/readinglog.h"

namespace dd {

void ReadingLog::note(const QString &key, const Sighting &sighting)
{
    if (sighting.height <= 0)
        return;
    Seen &seen = m_blocks[key];
    const Sighting before = std::exchange(seen.layout, sighting);
    const bool isReflowed = before.width != sighting.width || before.isExact != sighting.isExact;
    // Fractions of one layout say nothing of another. A block that grows by itself was not all there before.
    if (isReflowed ? seen.parts.firstGap() < 1 : sighting.height > before.height)
        seen.parts = {};
    seen.parts.add(sighting.from / sighting.height, sighting.to / sighting.height);
}

void ReadingLog::forget(const PagePart &part)
{
    for (const PageBlock &block : part.blocks)
        m_blocks.remove(block.key);
}

std::optional<ReadingLog::Place> ReadingLog::firstUnread(const PagePart &part) const
{
    for (int row = 0; const PageBlock &block : part.blocks) {
        if (const qreal gap = m_blocks.value(block.key).parts.firstGap(); block.mustBeRead && gap < 1)
            return Place{row, gap};
        ++row;
    }
    // Even if its header says all that would pass, the page must have been drawn.
    const auto isSeen = [this](const PageBlock &block) { return m_blocks.contains(block.key); };
    return part.blocks.empty() || std::ranges::any_of(part.blocks, isSeen) ? std::nullopt
                                                                           : std::optional(Place());
}

} // namespace dd
