#pragma once

#include "base/job.h"

#include <vector>

namespace dd {

struct CommitAuthor {
    std::string name, email;
    int commits = 0;
};

/// The authors of the latest commits that HEAD reaches, busiest first. Read by the helper, like any object.
Result<std::vector<CommitAuthor>> commitAuthors(const QString &gitDir, const QString &scratchFolder,
                                                const Job &job);

} // namespace dd
