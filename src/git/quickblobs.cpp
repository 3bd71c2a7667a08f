#include "git/quickblobs.h"

#include "base/digest.h"

#include <QDir>
#include <QtEndian>

#include <libdeflate.h>

namespace dd {

namespace {

constexpr std::size_t ObjectIdSize = 20;
/// A version 2 index: its mark, 256 running counts, then the ids, their checksums and their offsets.
constexpr std::string_view IndexMark{"\377tOc\0\0\0\2", 8};
constexpr std::size_t IndexIdsAt = IndexMark.size() + 256 * sizeof(quint32);

/// The size of the pack if the index does not list the id among its first 2 GiB.
std::size_t offsetInPack(std::string_view index, std::string_view id, std::size_t packSize)
{
    const std::size_t count = qFromBigEndian<quint32>(index.data() + IndexIdsAt - sizeof(quint32));
    const std::size_t offsetsAt = IndexIdsAt + count * (ObjectIdSize + sizeof(quint32));
    if (index.size() < offsetsAt + count * sizeof(quint32))
        return packSize;
    for (std::size_t low = 0, high = count; low < high;) {
        const std::size_t middle = (low + high) / 2;
        const int sign = index.substr(IndexIdsAt + middle * ObjectIdSize, ObjectIdSize).compare(id);
        if (sign == 0) {
            const auto offset = qFromBigEndian<qint32>(index.data() + offsetsAt + middle * sizeof(quint32));
            return offset < 0 ? packSize : std::min(static_cast<std::size_t>(offset), packSize);
        }
        if (sign < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return packSize;
}

std::string_view mapWhole(QFile &file)
{
    const qint64 size = file.open(QIODevice::ReadOnly) ? file.size() : 0;
    const uchar *mapped = size > 0 ? file.map(0, size) : nullptr;
    return bytesOf({mapped, mapped ? static_cast<std::size_t>(size) : 0});
}

/// False unless the stream that starts `deflated` fills `into` exactly.
bool inflateInto(std::string_view deflated, std::span<char> into)
{
    const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor *)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    std::size_t used = 0;
    return inflater && !deflated.empty() &&
           libdeflate_zlib_decompress_ex(inflater.get(), deflated.data(), deflated.size(), into.data(),
                                         into.size(), &used, nullptr) == LIBDEFLATE_SUCCESS;
}

/// What follows the header of a pack's entry, if that is a whole blob.
std::string_view deflatedBlob(std::string_view entry)
{
    constexpr unsigned BlobType = 3;
    const std::uint8_t *bytes = unsignedBytes(entry);
    std::size_t header = 1;
    while (header < entry.size() && (bytes[header - 1] & 0x80) != 0)
        ++header;
    return header < entry.size() && (bytes[0] >> 4 & 7) == BlobType ? entry.substr(header)
                                                                    : std::string_view();
}

} // namespace

QuickBlobs::QuickBlobs(const QString &objectsFolder) : m_folder(objectsFolder)
{
    constexpr qsizetype MostPacks = 8;
    const auto largest =
        QDir(objectsFolder + "/pack").entryInfoList({"*.pack"}, QDir::Files | QDir::NoSymLinks, QDir::Size);
    for (const QFileInfo &file : largest.mid(0, MostPacks)) {
        const Pack pack{mapWhole(m_files.emplace_back(file.filePath().chopped(4) + "idx")),
                        mapWhole(m_files.emplace_back(file.filePath()))};
        if (pack.index.size() >= IndexIdsAt && pack.index.starts_with(IndexMark))
            m_packs.push_back(pack);
    }
}

std::optional<std::string_view> QuickBlobs::read(const std::string &id, std::size_t size,
                                                 std::string &buffer) const
{
    std::array<std::uint8_t, ObjectIdSize> raw{};
    if (!fromHex(id, raw))
        return std::nullopt;
    const std::string header = "blob " + std::to_string(size) + '\0';
    buffer.resize(std::max(buffer.size(), header.size() + size));
    const std::span<char> object(buffer.data(), header.size() + size);
    QFile loose(m_folder + u'/' + QString::fromStdString(id).insert(2, u'/'));
    const auto isIn = [&](const Pack &pack) {
        return inflateInto(
            deflatedBlob(pack.data.substr(offsetInPack(pack.index, bytesOf(raw), pack.data.size()))),
            object.last(size));
    };
    if (std::ranges::any_of(m_packs, isIn) ||
        (inflateInto(mapWhole(loose), object) && buffer.starts_with(header)))
        return std::string_view(buffer).substr(header.size(), size);
    return std::nullopt;
}

} // namespace dd
