#pragma once

#include "store/frame.h"

#include <deque>

namespace dd {

/// Lines on their way into the journal.
class Batch
{
public:
    /// Keeps the text, and returns its hash.
    Digest add(std::string_view path, std::string text);
    /// For text that outlives the batch.
    void add(std::string_view path, const Entry &entry);

    bool empty() const { return m_chunks.empty(); }
    std::span<const Chunk> chunks() const { return m_chunks; }

private:
    std::deque<std::string> m_texts;
    std::vector<Chunk> m_chunks;
};

} // namespace dd
