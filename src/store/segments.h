#pragma once

#include "store/frame.h"
#include "store/manifest.h"
#include "store/projectfile.h"

/// Decides which files on the branch new lines go into. Each log is split into files called segments.
namespace dd {

/// The size at which a log goes on in a new segment. Recommitting one large file for every line would make
/// the repository grow with the square of the log.
inline constexpr std::size_t SegmentSize = std::size_t(256) << 10;

/// Returns the edits that add `chunks` to the branch that `manifest` describes. Each line goes at the end of
/// its log's last segment. The project file, `.gitattributes` and `.gitignore` are added if they are missing.
std::vector<FileEdit> planEdits(std::span<const Chunk> chunks, const Manifest &manifest,
                                const ProjectFile &project);

} // namespace dd
