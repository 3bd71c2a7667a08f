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

    /// `known` is called only if the branch is no longer at `tip`.
    virtual Result<Branch> fetch(const std::string &tip, const std::function<KnownBranch()> &known) = 0;
    Result<Branch> fetchAll()
    {
        return fetch({}, [] { return KnownBranch(); });
    }
    /// Commits on the fetched tip and pushes without force. Fails with "push-refused" on a lost race, and
    /// also when the server declines: fetching again tells which.
    virtual Result<Branch> publish(const KnownBranch &known, std::vector<FileEdit> edits) = 0;
};

} // namespace dd
