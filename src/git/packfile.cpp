#include "git/packfile.h"

#include "base/digest.h"

#include <QtEndian>

#include <libdeflate.h>

namespace dd {

namespace {

/// An index has this mark, 256 running counts, and then tables of the ids, their checksums and their offsets.
constexpr std::string_view IndexMark{"\377tOc\0\0\0\2", 8};
constexpr std::size_t IndexIdsAt = IndexMark.size() + 256 * sizeof(quint32);
constexpr std::size_t CrcTable = 0, OffsetTable = 1;
constexpr std::size_t PackHeaderSize = 12;

unsigned typeOf(std::string_view entry)
{
    return unsignedBytes(entry)[0] >> 4 & 7U;
}

} // namespace

bool PackView::Entry::isDeltaByOffset() const
{
    return typeOf(bytes) == 6;
}

bool PackView::Entry::isDeltaById() const
{
    return typeOf(bytes) == 7;
}

std::optional<PackView> PackView::of(std::string_view index, std::string_view data)
{
    if (index.size() < IndexIdsAt || !index.starts_with(IndexMark) ||
        data.size() < PackHeaderSize + sizeof(Oid))
        return std::nullopt;
    PackView view;
    view.m_index = index;
    view.m_data = data.substr(0, data.size() - sizeof(Oid));
    view.m_count = qFromBigEndian<quint32>(index.data() + IndexIdsAt - sizeof(quint32));
    if (index.size() < IndexIdsAt + view.m_count * (sizeof(Oid) + 2 * sizeof(quint32)))
        return std::nullopt;
    return view;
}

std::uint32_t PackView::word(std::size_t table, std::size_t row) const
{
    return qFromBigEndian<quint32>(m_index.data() + IndexIdsAt + m_count * sizeof(Oid) +
                                   (table * m_count + row) * sizeof(quint32));
}

std::string_view PackView::idAt(std::size_t row) const
{
    return m_index.substr(IndexIdsAt + row * sizeof(Oid), sizeof(Oid));
}

std::string_view PackView::from(const Oid &id) const
{
    for (std::size_t low = 0, high = m_count; low < high;) {
        const std::size_t middle = (low + high) / 2;
        const int sign = idAt(middle).compare(bytesOf(id));
        // The top bit refers to a table of larger offsets.
        if (const std::size_t offset = word(OffsetTable, middle); sign == 0)
            return offset >> 31 != 0 ? std::string_view() : m_data.substr(std::min(offset, m_data.size()));
        if (sign < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return {};
}

std::optional<std::vector<PackView::Entry>> PackView::entries() const
{
    std::vector<std::pair<std::size_t, std::size_t>> starts;
    starts.reserve(m_count);
    for (std::size_t row = 0; row < m_count; ++row)
        starts.emplace_back(word(OffsetTable, row), row);
    std::ranges::sort(starts);
    std::vector<Entry> entries(m_count);
    for (std::size_t i = 0; i < m_count; ++i) {
        const auto [start, row] = starts[i];
        const std::size_t end = i + 1 < m_count ? starts[i + 1].first : m_data.size();
        if (start < PackHeaderSize || start >= end || end > m_data.size())
            return std::nullopt;
        Entry &entry = entries[i];
        entry.bytes = m_data.substr(start, end - start);
        entry.crc = word(CrcTable, row);
        std::ranges::copy(idAt(row), entry.id.begin());
        if (libdeflate_crc32(0, entry.bytes.data(), entry.bytes.size()) != entry.crc)
            return std::nullopt;
    }
    return entries;
}

} // namespace dd
