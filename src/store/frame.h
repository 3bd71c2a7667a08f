#pragma once

#include "log/line.h"

#include <functional>
#include <optional>

/// Encodes and decodes the journal's file format. The file is a sequence of checksummed frames, each of which
/// counts whole or not at all. docs/records.md gives the layout.
namespace dd {

/// Where a frame's lines came from: written on this machine, and so still to be published, or taken in by a
/// merge.
enum class Origin : std::uint8_t { Local = 1, Merged = 2 };

/// A line to be stored, with its hash and its line number in its file.
struct Entry {
    std::string_view text;
    Digest digest{};
    std::uint32_t number = 0;
};

/// A run of lines that belong to one file.
struct Chunk {
    std::string path;
    std::vector<Entry> entries;
};

/// Encodes chunks as one frame, to be written at `offset` in the file. The checksum covers the offset, so
/// that a frame hidden in an attachment does not pass for a real one when the reader searches past damage.
std::string encodeFrame(Origin origin, std::span<const Chunk> chunks, std::uint64_t offset);

/// A frame that has passed its checksum. `size` includes its header.
struct Frame {
    Origin origin = Origin::Local;
    std::string_view payload;
    std::size_t size = 0;
    std::uint64_t checksum = 0;
};

/// Decodes the frame at the start of `bytes`, which lie at `offset` in the file. Nothing unless it is valid.
std::optional<Frame> decodeFrame(std::string_view bytes, std::uint64_t offset);
/// The checksum that the frame at the start of `bytes` claims, without reading the rest of it.
std::uint64_t claimedChecksum(std::string_view bytes);
/// Searches `bytes` for the next valid frame, to get past damage. Returns where it starts, or npos.
std::size_t findFrame(std::string_view bytes, std::uint64_t offset);
/// Whether `bytes` are the start of a frame that was never finished, as when its writer died.
bool isTornFrame(std::string_view bytes);

/// Whether `bytes`, which failed as a frame, seem to have been one whole frame of a merge. Its lines can then
/// be fetched again. A frame that was cut short may claim more bytes than there are.
bool seemsMerged(std::string_view bytes);

/// The line number of an entry whose text has been overwritten with zeros.
inline constexpr std::uint32_t ErasedLine = 0xffffffff;
/// In a whole frame, erases the line whose table entry starts at `entry`. Call `resealFrame` afterwards.
void eraseEntry(std::span<char> frame, std::size_t entry, std::size_t toText);
void resealFrame(std::span<char> frame, std::uint64_t offset);

/// Calls `use` with each chunk's path and lines. The lines point into the frame, and their `source` is not
/// set.
void forEachChunk(const Frame &frame, const std::function<void(std::string_view path, std::span<Line>)> &use);
/// Reads the one line whose table entry starts `bytes`, without checking its hash or setting its `source`.
/// Its `digest` is null if `bytes` is too short.
Line lineAtEntry(std::string_view bytes, std::size_t toText);

} // namespace dd
