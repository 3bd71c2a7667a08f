#pragma once

#include "base/job.h"
#include "git/mirror/heads.h"
#include "git/remote.h"

#include <memory>

namespace dd {

/// Where a mirror's commits come from: the installed `git` for a URL, the helper for a folder.
class MirrorSource
{
public:
    static std::unique_ptr<MirrorSource> create(const Remote &remote, const QString &mirrorDir,
                                                const Job &job);
    virtual ~MirrorSource() = default;

    virtual Result<Heads> heads() = 0;
    /// Brings so many generations from these commits into the mirror's objects. It moves no ref.
    virtual Result<> transfer(const QStringList &tips, int depth) = 0;
};

/// The size of a mirror's packs.
std::uint64_t packedBytes(const QString &mirrorDir);

} // namespace dd
