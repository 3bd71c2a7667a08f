#pragma once

#include "store/frame.h"

#include <deque>

namespace dd {

/// Collects lines, with the path of each, to be appended to the journal or published together.
class Batch
{
public:
    /// Adds a line and keeps its text. Returns the line's hash.
    Digest add(std::string_view path, std::string text);
    /// Adds a line without copying its text, which must outlive the batch.
    void add(std::string_view path, const Entry &entry);

    bool empty() const { return m_chunks.empty(); }
    std::span<const Chunk> chunks() const { return m_chunks; }

private:
    std::deque<std::string> m_texts;
    std::vector<Chunk> m_chunks;
};

} // namespace dd
