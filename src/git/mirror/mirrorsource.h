#pragma once

#include "base/job.h"
#include "git/mirror/heads.h"
#include "git/remote.h"

#include <memory>

namespace dd {

/// Fetches a mirror's branches and commits from the repository that it copies. It uses the installed `git`
/// for a URL, and the helper process for a folder.
class MirrorSource
{
public:
    static std::unique_ptr<MirrorSource> create(const Remote &remote, const QString &mirrorDir,
                                                const Job &job);
    virtual ~MirrorSource() = default;

    virtual Result<Heads> heads() = 0;
    /// Copies `depth` generations of commits, back from `tips`, into the mirror's objects. It moves no ref.
    virtual Result<> transfer(const QStringList &tips, int depth) = 0;
};

/// The total size of a mirror's pack files.
std::uint64_t packedBytes(const QString &mirrorDir);

} // namespace dd
