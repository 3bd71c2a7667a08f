#pragma once

#include "base/files.h"
#include "git/libgit.h"
#include "git/packfile.h"

#include <QCryptographicHash>
#include <QFile>

#include <mutex>

namespace dd {

/// Writes a pack and its index. libgit2's own builder searches for deltas and then unpacks and hashes
/// everything again, which takes several times as long as a clone. Nothing shows until `finish` succeeds.
class PackWriter
{
public:
    /// A pack holds less than this, so that its offsets fit the index's 31 bits.
    static constexpr std::uint64_t Largest = std::uint64_t(1) << 31;

    /// `tooLarge` makes the error for one that would reach
    /// `Largest`.
    PackWriter(const QString &gitDir, std::function<tl::unexpected<Error>()> tooLarge);
    ~PackWriter();

    /// Compresses an object into the pack. Several threads may call it at once.
    Result<> add(const Oid &id, git_object_t type, std::string_view bytes);
    /// Copies an entry of another pack.
    Result<> addAsStored(const Oid &id, std::string_view packed);
    /// Writes the index and moves the pack into place. Returns its path, or nothing if it has no object.
    Result<QString> finish(Durability durability);

private:
    struct Packed {
        Oid id;
        std::uint32_t crc;
        std::uint32_t offset;
    };

    Result<> putInPlace(QFile &file, const QString &path, Durability durability);
    QByteArray indexFor(const QByteArray &packHash);

    QString m_folder;
    std::function<tl::unexpected<Error>()> m_tooLarge;
    QFile m_file, m_index;
    std::mutex m_mutex;
    std::vector<Packed> m_objects;
    std::uint64_t m_size = 0;
};

} // namespace dd
