#pragma once

#include "base/digest.h"

#include <string>
#include <vector>

/// Lines, the unit in which everything is stored and synced, and the names of the files that hold them.
namespace dd {

inline constexpr std::string_view EventsFolder = ".epiq/events/";
inline constexpr std::string_view RecordsFolder = ".epiq/deaddrop/";
inline constexpr std::string_view MediaFolder = ".epiq/media/";
/// The path prefix of journal lines that are never published. No file on a branch is read as having it.
inline constexpr std::string_view PrivateFolder = "private/";

inline constexpr std::size_t LongestLine = std::size_t(32) << 20;
/// The limit on an id, in bytes. Our next event repeats the last one's id as its parent, so without a limit a
/// hostile id could make our own line too long.
inline constexpr std::size_t LongestId = 256;

/// What a file holds, going by its path. `BadName` is an event log whose name is unusable, and `Other` is a
/// file that Deaddrop ignores.
enum class SourceKind : std::uint8_t { Events, Records, Media, Private, BadName, Other };

/// A file that lines come from. An event log is named `<actor>.<legacyName>.jsonl`. Anyone can choose such a
/// name, so `actor` proves nothing about who wrote the lines.
struct Source {
    std::string path;
    SourceKind kind = SourceKind::Other;
    std::string actor;
    std::string legacyName;
    /// Its place among a journal's sources.
    std::uint32_t number = 0;

    static Source fromPath(std::string_view path);
};

/// One trimmed line of a log, or a whole attachment, with its hash and its file. It owns none of these: they
/// point into storage that must outlive it.
struct Line {
    std::string_view text;
    const Digest *digest = nullptr;
    const Source *source = nullptr;
    /// Its place in the file, from 1; 0 for a line written on this machine.
    std::uint32_t number = 0;
};

/// A line's text with its line number, from 1.
struct NumberedText {
    std::string_view text;
    std::uint32_t number = 0;
};

/// Splits a log file into its trimmed, non-empty lines.
std::vector<NumberedText> splitLines(std::string_view file);

/// The path of an actor's event log. A long log goes on in further files, called segments, and this is the
/// first.
std::string eventLogPath(std::string_view actor, std::string_view name);
/// The path of segment `number` (from 1) of the log whose first segment is `path`. It names the same actor.
std::string segmentPath(std::string_view path, int number);

} // namespace dd
