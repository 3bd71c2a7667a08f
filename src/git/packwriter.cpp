#include "git/packwriter.h"

#include "base/digest.h"
#include "base/text.h"
#include "platform/system.h"

#include <QRandomGenerator>
#include <QtEndian>

#include <libdeflate.h>

namespace dd {

namespace {

void putWord(QByteArray &bytes, std::size_t value)
{
    const auto word = qToBigEndian(static_cast<quint32>(value));
    bytes.append(reinterpret_cast<const char *>(&word), sizeof(word));
}

QByteArray packHeader(std::size_t objects)
{
    QByteArray header = "PACK";
    putWord(header, 2);
    putWord(header, objects);
    return header;
}

std::string packedForm(git_object_t type, std::string_view bytes)
{
    constexpr int Fastest = 1;
    thread_local const Handle<libdeflate_compressor> compressor(libdeflate_alloc_compressor(Fastest),
                                                                libdeflate_free_compressor);
    std::string out(1, static_cast<char>(static_cast<unsigned>(type) << 4 | (bytes.size() & 15)));
    for (std::size_t rest = bytes.size() >> 4; rest != 0; rest >>= 7) {
        out.back() = static_cast<char>(out.back() | 0x80);
        out += static_cast<char>(rest & 0x7f);
    }
    const std::size_t head = out.size();
    out.resize(head + libdeflate_zlib_compress_bound(compressor.get(), bytes.size()));
    out.resize(head + libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(),
                                               out.data() + head, out.size() - head));
    return out;
}

} // namespace

PackWriter::PackWriter(const QString &gitDir, std::function<tl::unexpected<Error>()> tooLarge)
    : m_folder(gitDir + "/objects/pack"), m_tooLarge(std::move(tooLarge))
{
    // Git clears away what a crash leaves under such a name.
    const QString name = m_folder + "/tmp_" + QString::number(QRandomGenerator::system()->generate64(), 36);
    m_file.setFileName(name);
    m_index.setFileName(name + "_index");
}

PackWriter::~PackWriter()
{
    m_file.remove();
    m_index.remove();
}

Result<> PackWriter::add(const Oid &id, git_object_t type, std::string_view bytes)
{
    return addAsStored(id, packedForm(type, bytes));
}

Result<> PackWriter::addAsStored(const Oid &id, std::string_view packed)
{
    const std::uint32_t crc = libdeflate_crc32(0, packed.data(), packed.size());
    const std::scoped_lock lock(m_mutex);
    if (!m_file.isOpen()) {
        if (!m_file.open(QIODevice::ReadWrite | QIODevice::NewOnly))
            return writeFailure(m_file.fileName(), faultOf(m_file));
        m_size = static_cast<std::uint64_t>(m_file.write(packHeader(0)));
    }
    if (m_size + packed.size() >= Largest)
        return m_tooLarge();
    m_objects.push_back({id, crc, static_cast<std::uint32_t>(m_size)});
    m_size += packed.size();
    if (m_file.write(packed.data(), static_cast<qint64>(packed.size())) != static_cast<qint64>(packed.size()))
        return writeFailure(m_file.fileName(), faultOf(m_file));
    return {};
}

QByteArray PackWriter::indexFor(const QByteArray &packHash)
{
    std::ranges::sort(m_objects, {}, &Packed::id);
    QByteArray index = "\377tOc";
    putWord(index, 2);
    for (std::size_t byte = 0, count = 0; byte < 256; ++byte) {
        while (count < m_objects.size() && m_objects[count].id[0] == byte)
            ++count;
        putWord(index, count);
    }
    for (const Packed &object : m_objects)
        index += toByteArray(bytesOf(object.id));
    for (const Packed &object : m_objects)
        putWord(index, object.crc);
    for (const Packed &object : m_objects)
        putWord(index, object.offset);
    index += packHash;
    return index + QCryptographicHash::hash(index, QCryptographicHash::Sha1);
}

Result<> PackWriter::putInPlace(QFile &file, const QString &path, Durability durability)
{
    // Whoever could read the objects before must be able to read them here, whatever this process's umask.
    const QFile::Permissions readers = QFile::permissions(m_folder) & (QFile::ReadGroup | QFile::ReadOther);
    if (!file.setPermissions(readers | QFile::ReadOwner | QFile::WriteOwner) ||
        !(durability == Durability::Flushed ? platform::flushToDisk(file) : file.flush()))
        return writeFailure(file.fileName(), faultOf(file));
    file.close();
    if (!platform::replaceFile(file.fileName(), path))
        return writeFailure(path, Msg::tr("it cannot be replaced"));
    if (durability == Durability::Flushed)
        platform::flushFolder(m_folder);
    return {};
}

Result<QString> PackWriter::finish(Durability durability)
{
    if (m_objects.empty())
        return QString();
    // SHA-1 is the format's checksum here, and libsodium does not have it.
    QCryptographicHash hash(QCryptographicHash::Sha1);
    const bool written = m_file.seek(0) && m_file.write(packHeader(m_objects.size())) > 0 && m_file.seek(0) &&
                         hash.addData(&m_file) && m_file.write(hash.result()) > 0 && m_file.flush();
    if (!written)
        return writeFailure(m_file.fileName(), faultOf(m_file));
    const QByteArray index = indexFor(hash.result());
    if (!m_index.open(QIODevice::WriteOnly | QIODevice::NewOnly) || m_index.write(index) != index.size())
        return writeFailure(m_index.fileName(), faultOf(m_index));
    const QString name = m_folder + "/pack-" + hash.result().toHex();
    DD_CHECK(putInPlace(m_file, name + ".pack", durability));
    DD_CHECK(putInPlace(m_index, name + ".idx", durability));
    return name + ".pack";
}

} // namespace dd
