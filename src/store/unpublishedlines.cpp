#include "store/unpublishedlines.h"

#include <algorithm>
#include <utility>

namespace dd {

namespace {

const std::vector<Line> &linesOf(const LinesByKind &all, SourceKind kind)
{
    return all[static_cast<std::size_t>(kind)];
}

} // namespace

Digest keyOf(const Digest &digest, const Source &source)
{
    Digest key = digest;
    const std::uint64_t owner = checksumOf(source.kind == SourceKind::Media ? source.path : source.actor);
    for (std::size_t i = 0; i < sizeof(owner); ++i)
        key[i] ^= static_cast<std::uint8_t>(owner >> (8 * i));
    return key;
}

void UnpublishedLines::assume(std::vector<UnpublishedLine> earlier)
{
    m_earlier = std::move(earlier);
    for (const auto &[line, wasLost] : m_earlier)
        m_stillOwed.insert(keyOf(*line.digest, *line.source));
}

void UnpublishedLines::settle(const LinesByKind &all)
{
    for (const Run &run : std::exchange(m_unsettled, {})) {
        for (std::size_t i = run.begin; i < run.end; ++i) {
            const Line &line = linesOf(all, run.kind)[i];
            const std::string_view path = line.source->path;
            if (run.kind != SourceKind::Private)
                m_owed[keyOf(*line.digest, *line.source)] = Run{run.kind, i, i + 1};
            else if (path != PublishedNote && path != LostNote && path != DroppedNote)
                continue;
            const std::size_t keys = run.kind == SourceKind::Private ? line.text.size() / sizeof(Digest) : 0;
            for (const Digest &key : std::span(reinterpret_cast<const Digest *>(line.text.data()), keys)) {
                if (path == PublishedNote) {
                    m_owed.erase(key);
                    m_stillOwed.erase(key);
                } else if (path == LostNote) {
                    m_owed.emplace(key, std::nullopt);
                } else {
                    m_dropped.insert(key);
                }
            }
        }
    }
}

bool UnpublishedLines::seeksLostLines(const LinesByKind &all)
{
    settle(all);
    return std::ranges::any_of(m_owed, [](const auto &unpublished) { return !unpublished.second; });
}

std::vector<UnpublishedLine> UnpublishedLines::list(const LinesByKind &all)
{
    // A lost line is noted by its key alone, and has to be found.
    if (seeksLostLines(all)) {
        for (const SourceKind kind : {SourceKind::Events, SourceKind::Records, SourceKind::Media}) {
            for (std::size_t i = 0; i < linesOf(all, kind).size(); ++i) {
                const Line &line = linesOf(all, kind)[i];
                if (const auto unpublished = m_owed.find(keyOf(*line.digest, *line.source));
                    unpublished != m_owed.end())
                    unpublished.value() = unpublished->second.value_or(Run{kind, i, i + 1, true});
            }
        }
    }
    // One that is not found has been erased.
    for (auto owed = m_owed.begin(); owed != m_owed.end();)
        owed = owed->second ? std::next(owed) : m_owed.erase(owed);
    std::vector<Run> places;
    for (const auto &[key, place] : m_owed) {
        if (place)
            places.push_back(*place);
    }
    std::ranges::sort(places, {}, [](const Run &run) { return std::pair(run.kind, run.begin); });
    std::vector<UnpublishedLine> unpublished;
    std::erase_if(m_earlier, [this](const UnpublishedLine &earlier) {
        return !m_stillOwed.contains(keyOf(*earlier.line.digest, *earlier.line.source));
    });
    unpublished = m_earlier;
    for (const Run &place : places)
        unpublished.push_back({linesOf(all, place.kind)[place.begin], place.wasLost});
    std::ranges::stable_sort(unpublished, {},
                             [](const UnpublishedLine &each) { return each.line.source->kind; });
    return unpublished;
}

bool UnpublishedLines::isDropped(const LinesByKind &all, const Line &line)
{
    settle(all);
    return m_dropped.contains(keyOf(*line.digest, *line.source));
}

} // namespace dd
