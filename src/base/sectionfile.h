#pragma once

#include "base/result.h"

#include <QFile>

#include <optional>
#include <span>

namespace dd {

/// A cache of numbered sections, each with a checksum of its own, so that a reader pays only for those that
/// it reads. It is replaced whole and never changed, so any number of processes may read it.
class SectionFile
{
public:
    static Result<> write(const QString &path, std::span<const std::string_view> sections);

    explicit SectionFile(const QString &path);

    /// Nothing if the file is missing, or that section is missing or damaged. Valid while this object lives.
    std::optional<std::string_view> section(std::size_t number) const;

    /// For a section that was made with `rawBytes`.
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

/// Items as this machine holds them in memory.
template <class T>
std::string_view rawBytes(std::span<const T> items)
{
    static_assert(std::has_unique_object_representations_v<T>);
    return {reinterpret_cast<const char *>(items.data()), items.size_bytes()};
}

} // namespace dd
