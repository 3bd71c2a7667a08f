#pragma once

#include "git/mirror/rawobjects.h"

#include <QCryptographicHash>
#include <QFile>

#include <mutex>

namespace dd {

/// Writes a pack and its index. libgit2's own builder searches for deltas and then unpacks and hashes
/// everything again, which takes several times as long as a clone. Nothing shows until `finish` succeeds.
class PackWriter
{
public:
    explicit PackWriter(const QString &gitDir);
    ~PackWriter();

    /// Compresses an object into the pack. Several threads may call it at once.
    Result<> add(const Oid &id, git_object_t type, std::string_view bytes);
    /// Writes the index and moves the pack into place.
    Result<> finish();

private:
    struct Packed {
        Oid id;
        std::uint32_t crc;
        std::uint32_t offset;
    };

    QByteArray indexFor(const QByteArray &packHash);

    QString m_folder;
    QFile m_file;
    std::mutex m_mutex;
    std::vector<Packed> m_objects;
    std::uint64_t m_size = 0;
};

} // namespace dd
