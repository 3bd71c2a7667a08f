#include "store/skippedpart.h"

#include "base/parallel.h"
#include "store/frame.h"

#include <atomic>

namespace dd {

SkippedPart::SkippedPart(Bookmark bookmark, std::string_view bytes)
    : m_bookmark(std::move(bookmark)), m_bytes(bytes), m_sources(m_bookmark.paths.size())
{
}

std::optional<std::vector<Line>> SkippedPart::linesAt(std::span<const LinePlace> places)
{
    std::vector<Line> lines(places.size());
    std::atomic<bool> areSound = true;
    inParallel(places.size(), 1024, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            const std::uint64_t offset = std::uint64_t(places[i].offsetAbove) << 32 | places[i].offset;
            lines[i] = lineAtEntry(m_bytes.substr(std::min<std::uint64_t>(offset, m_bytes.size())),
                                   places[i].toText);
            if (!lines[i].digest || places[i].source >= m_sources.size() ||
                digestOf(lines[i].text) != *lines[i].digest)
                areSound = false;
        }
    });
    if (!areSound)
        return std::nullopt;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        std::unique_ptr<Source> &source = m_sources[places[i].source];
        if (!source)
            source = std::make_unique<Source>(Source::fromPath(m_bookmark.paths[places[i].source]));
        lines[i].source = source.get();
    }
    return lines;
}

} // namespace dd
