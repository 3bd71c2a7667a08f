#pragma once

#include "store/frame.h"
#include "store/manifest.h"
#include "store/projectfile.h"

namespace dd {

/// Recommitting a large file for every line would make the repository grow with the square of the log.
inline constexpr std::size_t SegmentSize = std::size_t(256) << 10;

/// The edits that add `chunks` to the branch that `manifest` describes: each line at the end of the last
/// segment of its log, with any of the fixed files that are missing.
std::vector<FileEdit> planEdits(std::span<const Chunk> chunks, const Manifest &manifest,
                                const ProjectFile &project);

} // namespace dd
