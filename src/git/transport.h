#pragma once

#include "base/job.h"
#include "git/branch.h"
#include "git/remote.h"

namespace dd {

/// Fetches from and pushes to the state branch of a remote. Every call blocks, and the caller must have
/// `scratchFolder` to itself.
class Transport
{
public:
    /// Makes the transport that suits the remote: the installed `git` for a URL, or libgit2 for a folder.
    /// `onlyFolder` is for a branch that is no state branch, and names the one folder that is read.
    static std::unique_ptr<Transport> create(const Remote &remote, const QString &branch,
                                             const QString &scratchFolder, const Job &job,
                                             std::string onlyFolder = {});
    virtual ~Transport() = default;

    /// Reads what has changed since `tip`. It calls `known`, which can be slow, only when the branch may have
    /// moved.
    virtual Result<Branch> fetch(const std::string &tip, const std::function<KnownBranch()> &known) = 0;
    Result<Branch> fetchAll()
    {
        return fetch({}, [] { return KnownBranch(); });
    }
    /// Commits `edits` on the fetched tip and pushes without force. It fails with "push-refused" both when
    /// someone else pushed first and when the server declines. Fetch again to tell which: the tip has moved
    /// only in the first case.
    virtual Result<Branch> publish(const KnownBranch &known, std::vector<FileEdit> edits) = 0;
    /// Packs the objects that syncing has left, if they have come to be worth it. A failure is not reported,
    /// since it loses nothing.
    virtual void pack() = 0;
};

} // namespace dd
