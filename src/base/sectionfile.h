#pragma once

#include "base/result.h"

#include <QFile>

#include <optional>
#include <span>

namespace dd {

/// A cache file made of numbered sections. Each has a checksum of its own, so a reader pays only for the
/// sections that it reads. The file is replaced whole and never edited, so any number of processes may read
/// it.
class SectionFile
{
public:
    static Result<> write(const QString &path, std::span<const std::string_view> sections);

    explicit SectionFile(const QString &path);

    /// Returns a section's bytes, which stay valid while this object lives. Nothing if the file is missing,
    /// or that section is missing or damaged.
    std::optional<std::string_view> section(std::size_t number) const;

    /// Reads a section that was written with `rawBytes` back into a list.
    template <class T>
    std::optional<std::vector<T>> list(std::size_t number) const
    {
        const auto bytes = section(number);
        if (!bytes || bytes->size() % sizeof(T) != 0)
            return std::nullopt;
        std::vector<T> items(bytes->size() / sizeof(T));
        bytes->copy(reinterpret_cast<char *>(items.data()), bytes->size());
        return items;
    }

private:
    QFile m_file;
    std::string_view m_bytes;
};

/// Views a list as the bytes that it has in memory, for writing as a section. They are not portable between
/// machines.
template <class T>
std::string_view rawBytes(std::span<const T> items)
{
    static_assert(std::has_unique_object_representations_v<T>);
    return {reinterpret_cast<const char *>(items.data()), items.size_bytes()};
}

} // namespace dd
