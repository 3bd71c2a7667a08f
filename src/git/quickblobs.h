#pragma once

#include <QFile>

#include <deque>
#include <optional>

namespace dd {

/// Reads the blobs that are loose or lie whole in a pack, with libdeflate, which inflates them about three
/// times as fast as libgit2's zlib. Only for the helper process. Safe on several threads at once.
class QuickBlobs
{
public:
    explicit QuickBlobs(const QString &objectsFolder);

    /// The bytes, in `buffer`. Nothing for a delta, a blob of another size, or anything amiss; libgit2 must
    /// then be asked.
    std::optional<std::string_view> read(const std::string &id, std::size_t size, std::string &buffer) const;

private:
    struct Pack {
        std::string_view index, data;
    };

    QString m_folder;
    std::deque<QFile> m_files;
    std::vector<Pack> m_packs;
};

} // namespace dd
