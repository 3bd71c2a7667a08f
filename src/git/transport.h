#pragma once

#include "base/job.h"
#include "git/branch.h"
#include "git/remote.h"

namespace dd {

/// Reads and extends one branch of a remote. Blocks; the caller must hold `scratchFolder` exclusively.
class Transport
{
public:
    /// The installed `git` for a URL, libgit2 for a folder.
    static std::unique_ptr<Transport> create(const Remote &remote, const QString &branch,
                                             const QString &scratchFolder, const Job &job);
    virtual ~Transport() = default;

    virtual Result<Branch> fetch(const KnownBranch &known) = 0;
    /// Commits on the fetched tip and pushes without force. Fails with "push-refused" on a lost race, and
    /// also when the server declines: fetching again tells which.
    virtual Result<Branch> publish(const KnownBranch &known, std::vector<FileEdit> edits) = 0;
};

} // namespace dd
