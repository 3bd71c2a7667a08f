#pragma once

#include "git/branch.h"
#include "store/linejudge.h"

/// Taking purged lines and junk off the tip of the branch. Git's history keeps them.
namespace dd {

/// The private note that says whether the next sync has tidying to do, and its texts. Any other counts as
/// `TidyPurged`.
inline constexpr std::string_view TidyNote = "private/tidy";
inline constexpr std::string_view TidyPurged = "purged", TidyJunk = "junk", TidyDone = "done";

/// The edits that remove purged lines and images from a branch that was read in full. `withJunk` also removes
/// lines that can never count, and files that cannot be read as logs.
std::vector<FileEdit> planTidying(const Branch &branch, const LineJudge &judge, bool withJunk);

} // namespace dd
