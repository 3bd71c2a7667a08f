#pragma once

#include "git/packfile.h"

#include <QFile>

#include <deque>
#include <optional>

namespace dd {

/// A fast path for reading blobs that are loose or stored in a pack without a delta. It uses libdeflate,
/// which inflates them about three times as fast as libgit2's zlib. Use it only in the helper process. It is
/// safe on several threads at once.
class QuickBlobs
{
public:
    explicit QuickBlobs(const QString &objectsFolder);

    /// Inflates a blob of a known size into `buffer`, and returns its bytes. It returns nothing for a delta,
    /// a blob of another size or anything amiss, and the caller must then ask libgit2.
    std::optional<std::string_view> read(const std::string &id, std::size_t size, std::string &buffer) const;

private:
    QString m_folder;
    std::deque<QFile> m_files;
    std::vector<PackView> m_packs;
};

} // namespace dd
