#pragma once

#include "log/line.h"

#include <functional>
#include <optional>

/// The journal's bytes: checksummed frames, each of which is there whole or not at all.
namespace dd {

/// Written on this machine, and so to be published; or the outcome of a merge.
enum class Origin : std::uint8_t { Local = 1, Merged = 2 };

struct Entry {
    std::string_view text;
    Digest digest{};
    std::uint32_t number = 0;
};

/// Lines of one file.
struct Chunk {
    std::string path;
    std::vector<Entry> entries;
};

/// `offset` is where the frame will lie. The checksum covers it, so that a frame hidden in an attachment
/// does not pass for a real one when the reader searches past damage.
std::string encodeFrame(Origin origin, std::span<const Chunk> chunks, std::uint64_t offset);

struct Frame {
    Origin origin = Origin::Local;
    std::string_view payload;
    std::size_t size = 0;
    std::uint64_t checksum = 0;
};

/// The valid frame at the start of `bytes`, which lie at `offset` in the file.
std::optional<Frame> decodeFrame(std::string_view bytes, std::uint64_t offset);
/// The checksum that the frame at the start of `bytes` claims, without reading the rest of it.
std::uint64_t claimedChecksum(std::string_view bytes);
/// Where the next valid frame starts, or npos.
std::size_t findFrame(std::string_view bytes, std::uint64_t offset);
/// Whether `bytes` are the start of a frame whose writer died.
bool isTornFrame(std::string_view bytes);

/// Hands over each chunk's lines, which point into the frame and have no source yet.
void forEachChunk(const Frame &frame, const std::function<void(std::string_view path, std::span<Line>)> &use);
/// The line whose entry starts `bytes`, unchecked and with no source. It has no digest if they are too few.
Line lineAtEntry(std::string_view bytes, std::size_t toText);

} // namespace dd
