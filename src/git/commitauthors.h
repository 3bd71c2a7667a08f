#pragma once

#include "base/job.h"

#include <vector>

namespace dd {

/// An email address that appears in a repository's history, with a name and its number of commits.
struct CommitAuthor {
    std::string name, email;
    int commits = 0;
};

/// Lists the authors of the latest commits that HEAD reaches, busiest first. The commits are read in the
/// helper process.
Result<std::vector<CommitAuthor>> commitAuthors(const QString &gitDir, const QString &scratchFolder,
                                                const Job &job);

} // namespace dd
