#pragma once

#include "base/job.h"
#include "git/branch.h"

/// All work on Git objects runs in a child of the `deaddrop` program, with a deadline and a memory cap,
/// because whoever can push chooses those objects.
namespace dd {

inline constexpr std::string_view HelperFlag = "--object-helper";

/// Reads the branch at `ref`; or, given edits, commits them on `known.tip` and reads the result.
struct HelperRequest {
    QString gitDir;
    QString ref;
    KnownBranch known;
    std::vector<FileEdit> edits;
    /// Whether to move `ref` from `known.tip` to the new commit.
    bool publish = false;
    /// Instead of files, list the latest commits, each with its author's name as `path` and address as `id`.
    bool listAuthors = false;
};

/// The reply is spooled to a file in `scratchFolder`.
Result<Branch> askHelper(const HelperRequest &request, const QString &scratchFolder, const Job &job);

/// The child's `main`.
int runHelper();

} // namespace dd
