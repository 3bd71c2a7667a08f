#include "store/batch.h"

namespace dd {

Digest Batch::add(std::string_view path, std::string text)
{
    const Digest digest = digestOf(text);
    add(path, Entry{m_texts.emplace_back(std::move(text)), digest});
    return digest;
}

void Batch::add(std::string_view path, const Entry &entry)
{
    constexpr std::size_t LinesInAChunk = 4096;
    if (m_chunks.empty() || m_chunks.back().path != path || m_chunks.back().entries.size() == LinesInAChunk)
        m_chunks.push_back({std::string(path), {}});
    m_chunks.back().entries.push_back(entry);
}

} // namespace dd
