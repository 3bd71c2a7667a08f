#include "base/sectionfile.h"

#include "base/digest.h"
#include "base/files.h"
#include "platform/system.h"

namespace dd {

namespace {

/// The file starts with one for each section.
struct SectionPlace {
    std::uint64_t offset = 0, size = 0, checksum = 0;
};

std::uint64_t checksumOfSection(std::string_view bytes, std::size_t number)
{
    return checksumOf(bytes) + number;
}

} // namespace

Result<> SectionFile::write(const QString &path, std::span<const std::string_view> sections)
{
    std::vector<SectionPlace> places;
    places.reserve(sections.size());
    std::vector<std::string_view> parts(1);
    std::uint64_t offset = sections.size() * sizeof(SectionPlace);
    for (const std::string_view bytes : sections) {
        places.push_back({offset, bytes.size(), checksumOfSection(bytes, places.size())});
        offset += bytes.size();
        // Neighbours in memory are written in one go.
        if (std::string_view &last = parts.back();
            parts.size() > 1 && last.data() + last.size() == bytes.data())
            last = {last.data(), last.size() + bytes.size()};
        else
            parts.push_back(bytes);
    }
    parts.front() = rawBytes<SectionPlace>(places);
    return writePrivateFile(path, parts, Durability::Cache);
}

SectionFile::SectionFile(const QString &path) : m_file(path), m_bytes(platform::mapWhole(m_file)) {}

std::optional<std::string_view> SectionFile::section(std::size_t number) const
{
    SectionPlace place;
    if (number >= m_bytes.size() / sizeof(place))
        return std::nullopt;
    m_bytes.copy(reinterpret_cast<char *>(&place), sizeof(place), number * sizeof(place));
    const std::string_view bytes =
        m_bytes.substr(std::min<std::uint64_t>(place.offset, m_bytes.size()), place.size);
    return checksumOfSection(bytes, number) == place.checksum ? std::optional(bytes) : std::nullopt;
}

} // namespace dd
