#pragma once

#include "base/job.h"
#include "git/branch.h"

/// The helper process that reads and writes a state branch's Git objects. Whoever can push chooses those
/// objects, so this work runs in a child `deaddrop` process with a deadline and a memory cap.
namespace dd {

/// The argument that makes `deaddrop` run as this helper.
inline constexpr std::string_view HelperFlag = "--object-helper";

/// A task for the helper: read the branch at `ref`, or, given `edits`, commit them on `known.tip` and read
/// the result.
struct HelperRequest {
    QString gitDir;
    QString ref;
    KnownBranch known;
    std::vector<FileEdit> edits;
    /// Whether to move `ref` from `known.tip` to the new commit.
    bool publish = false;
    /// Instead of files, list the latest commits, each with its author's name as `path` and address as `id`.
    bool listAuthors = false;
    /// Instead of reading, pack the repository's objects, with the help of this folder.
    QString packsIn;
    /// For a branch that is no state branch: the one folder at its top whose files are read.
    std::string folder;
};

/// Runs the helper on one request and blocks. The reply is kept in a temporary file in `scratchFolder`.
Result<Branch> askHelper(const HelperRequest &request, const QString &scratchFolder, const Job &job);

/// The helper process's `main`.
int runHelper();

} // namespace dd
