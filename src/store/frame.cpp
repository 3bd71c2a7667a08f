#include "store/frame.h"

#include <QtEndian>

namespace dd {

namespace {

constexpr std::string_view FrameMagic{"\n\0DDJ1\0\n", 8};
constexpr std::size_t HeaderSize = FrameMagic.size() + 16;
constexpr std::size_t EntrySize = sizeof(Digest) + 8;

template <class T>
void appendNumber(std::string &bytes, std::size_t value)
{
    bytes.resize(bytes.size() + sizeof(T));
    qToLittleEndian(static_cast<T>(value), bytes.data() + bytes.size() - sizeof(T));
}

std::string_view takeBytes(std::string_view &bytes, std::size_t count)
{
    const std::string_view taken = bytes.substr(0, count);
    bytes.remove_prefix(taken.size());
    return taken;
}

template <class T>
T takeNumber(std::string_view &bytes)
{
    const std::string_view taken = takeBytes(bytes, sizeof(T));
    return taken.size() == sizeof(T) ? qFromLittleEndian<T>(taken.data()) : 0;
}

} // namespace

std::string encodeFrame(Origin origin, std::span<const Chunk> chunks, std::uint64_t offset)
{
    std::size_t size = HeaderSize + 1;
    for (const Chunk &chunk : chunks) {
        size += chunk.path.size() + 8;
        for (const Entry &entry : chunk.entries)
            size += EntrySize + entry.text.size();
    }
    std::string bytes(FrameMagic);
    bytes.reserve(size);
    bytes.resize(HeaderSize);
    appendNumber<quint8>(bytes, static_cast<std::size_t>(origin));
    for (const Chunk &chunk : chunks) {
        appendNumber<quint32>(bytes, chunk.path.size());
        bytes += chunk.path;
        appendNumber<quint32>(bytes, chunk.entries.size());
        for (const Entry &entry : chunk.entries) {
            bytes += bytesOf(entry.digest);
            appendNumber<quint32>(bytes, entry.text.size());
            appendNumber<quint32>(bytes, entry.number);
        }
        for (const Entry &entry : chunk.entries)
            bytes += entry.text;
    }
    qToLittleEndian<quint64>(bytes.size() - HeaderSize, bytes.data() + FrameMagic.size());
    resealFrame(bytes, offset);
    return bytes;
}

std::optional<Frame> decodeFrame(std::string_view bytes, std::uint64_t offset)
{
    if (bytes.size() <= HeaderSize || takeBytes(bytes, FrameMagic.size()) != FrameMagic)
        return std::nullopt;
    const auto size = takeNumber<quint64>(bytes);
    const auto checksum = takeNumber<quint64>(bytes);
    if (size == 0 || size > bytes.size() || (checksumOf(bytes.substr(0, size)) ^ offset) != checksum)
        return std::nullopt;
    return Frame{static_cast<Origin>(bytes[0]), bytes.substr(1, size - 1), HeaderSize + size, checksum};
}

std::uint64_t claimedChecksum(std::string_view bytes)
{
    takeBytes(bytes, FrameMagic.size() + 8);
    return takeNumber<quint64>(bytes);
}

std::size_t findFrame(std::string_view bytes, std::uint64_t offset)
{
    auto at = bytes.find(FrameMagic);
    while (at != std::string_view::npos && !decodeFrame(bytes.substr(at), offset + at))
        at = bytes.find(FrameMagic, at + 1);
    return at;
}

bool isTornFrame(std::string_view bytes)
{
    if (bytes.size() < HeaderSize)
        return true;
    const std::size_t present = bytes.size() - HeaderSize;
    return takeBytes(bytes, FrameMagic.size()) == FrameMagic && takeNumber<quint64>(bytes) > present;
}

bool seemsMerged(std::string_view bytes)
{
    if (bytes.size() <= HeaderSize || static_cast<Origin>(bytes[HeaderSize]) != Origin::Merged)
        return false;
    const std::size_t present = bytes.size() - HeaderSize;
    takeBytes(bytes, FrameMagic.size());
    return takeNumber<quint64>(bytes) >= present;
}

void eraseEntry(std::span<char> frame, std::size_t entry, std::size_t toText)
{
    const Line line = lineAtEntry(std::string_view(frame.data(), frame.size()).substr(entry), toText);
    std::ranges::fill(frame.subspan(entry + toText, line.text.size()), '\0');
    qToLittleEndian<quint32>(ErasedLine, &frame[entry + EntrySize - sizeof(quint32)]);
}

void resealFrame(std::span<char> frame, std::uint64_t offset)
{
    const auto body = std::string_view(frame.data(), frame.size()).substr(HeaderSize);
    qToLittleEndian<quint64>(checksumOf(body) ^ offset, &frame[FrameMagic.size() + 8]);
}

Line lineAtEntry(std::string_view bytes, std::size_t toText)
{
    if (bytes.size() < std::max(EntrySize, toText))
        return {};
    const std::string_view text = bytes.substr(toText);
    Line line{.digest = reinterpret_cast<const Digest *>(takeBytes(bytes, sizeof(Digest)).data())};
    line.text = text.substr(0, takeNumber<quint32>(bytes));
    line.number = takeNumber<quint32>(bytes);
    return line;
}

void forEachChunk(const Frame &frame, const std::function<void(std::string_view, std::span<Line>)> &use)
{
    std::vector<Line> lines;
    for (std::string_view bytes = frame.payload; !bytes.empty();) {
        const std::string_view path = takeBytes(bytes, takeNumber<quint32>(bytes));
        std::string_view table = takeBytes(bytes, takeNumber<quint32>(bytes) * EntrySize);
        lines.resize(table.size() / EntrySize);
        for (Line &line : lines) {
            line.digest = reinterpret_cast<const Digest *>(takeBytes(table, sizeof(Digest)).data());
            line.text = takeBytes(bytes, takeNumber<quint32>(table));
            line.number = takeNumber<quint32>(table);
        }
        use(path, lines);
    }
}

} // namespace dd
