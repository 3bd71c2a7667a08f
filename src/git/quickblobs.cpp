#include "git/quickblobs.h"

#include "base/digest.h"
#include "platform/system.h"

#include <QDir>

#include <libdeflate.h>

namespace dd {

namespace {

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
        if (const auto pack =
                PackView::of(platform::mapWhole(m_files.emplace_back(file.filePath().chopped(4) + "idx")),
                             platform::mapWhole(m_files.emplace_back(file.filePath()))))
            m_packs.push_back(*pack);
    }
}

std::optional<std::string_view> QuickBlobs::read(const std::string &id, std::size_t size,
                                                 std::string &buffer) const
{
    Oid raw{};
    if (!fromHex(id, raw))
        return std::nullopt;
    const std::string header = "blob " + std::to_string(size) + '\0';
    buffer.resize(std::max(buffer.size(), header.size() + size));
    const std::span<char> object(buffer.data(), header.size() + size);
    QFile loose(m_folder + u'/' + QString::fromStdString(id).insert(2, u'/'));
    const auto isIn = [&](const PackView &pack) {
        return inflateInto(deflatedBlob(pack.from(raw)), object.last(size));
    };
    if (std::ranges::any_of(m_packs, isIn) ||
        (inflateInto(platform::mapWhole(loose), object) && buffer.starts_with(header)))
        return std::string_view(buffer).substr(header.size(), size);
    return std::nullopt;
}

} // namespace dd
