#pragma once

#include "base/result.h"

#include <array>

/// Reads and writes Git's pack files, entry by entry, with no inflating.
namespace dd {

/// A Git object id (SHA-1).
using Oid = std::array<std::uint8_t, 20>;

/// A pack of up to 2 GiB, with its index of version 2. It trusts neither, and must not outlive their bytes.
class PackView
{
public:
    /// One object as it is stored: its header, a delta's base, and its deflated bytes.
    struct Entry {
        Oid id{};
        std::uint32_t crc = 0;
        std::string_view bytes;

        /// Whether it is a delta that names its base by id, and so can be copied to any pack that has that
        /// base.
        bool isDeltaById() const;
        bool isDeltaByOffset() const;
    };

    static std::optional<PackView> of(std::string_view index, std::string_view data);

    /// The pack from an object's entry on. Empty if it is not there.
    std::string_view from(const Oid &id) const;
    /// In the pack's order. Nothing unless each matches its checksum.
    std::optional<std::vector<Entry>> entries() const;

private:
    std::uint32_t word(std::size_t table, std::size_t row) const;
    std::string_view idAt(std::size_t row) const;

    std::string_view m_index, m_data;
    std::size_t m_count = 0;
};

} // namespace dd
