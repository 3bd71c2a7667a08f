#pragma once

#include "base/digest.h"

#include <string>
#include <vector>

namespace dd {

inline constexpr std::string_view EventsFolder = ".epiq/events/";
inline constexpr std::string_view RecordsFolder = ".epiq/deaddrop/";
inline constexpr std::string_view MediaFolder = ".epiq/media/";
/// Lines filed under this prefix stay on this machine. No path on a branch is read as one.
inline constexpr std::string_view PrivateFolder = "private/";

inline constexpr std::size_t LongestLine = std::size_t(32) << 20;
/// Our next line repeats the last one's id, so an id must not be able to make that line too long.
inline constexpr std::size_t LongestId = 256;

enum class SourceKind : std::uint8_t { Events, Records, Media, Private, BadName, Other };

/// A file that lines come from. `actor` is only what the file's name claims.
struct Source {
    std::string path;
    SourceKind kind = SourceKind::Other;
    std::string actor;
    std::string legacyName;
    /// Its place among a journal's sources.
    std::uint32_t number = 0;

    static Source fromPath(std::string_view path);
};

/// A trimmed line, or a whole attachment. It points into storage that outlives it.
struct Line {
    std::string_view text;
    const Digest *digest = nullptr;
    const Source *source = nullptr;
    /// Its place in the file, from 1; 0 for a line written on this machine.
    std::uint32_t number = 0;
};

struct NumberedText {
    std::string_view text;
    std::uint32_t number = 0;
};

/// The trimmed, non-empty lines of a log.
std::vector<NumberedText> splitLines(std::string_view file);

/// The first segment of an actor's log.
std::string eventLogPath(std::string_view actor, std::string_view name);
/// Segment `number` (from 1) of the log whose first segment is `path`. Its actor is the same.
std::string segmentPath(std::string_view path, int number);

} // namespace dd
