#pragma once

#include "reading/page.h"
#include "service/review/commitbook.h"

namespace dd {

/// Listing commits, newest first, and putting them on issues.

Result<std::vector<CommitInfo>> listIssueCommits(Session &session, const std::string &ref, const Page &page);

struct ListCommits {
    /// Empty for every repository.
    QString repo;
    /// Whether to list only those that belong to no issue.
    bool onlyUntracked = false;
    Page page;

    bool operator==(const ListCommits &) const = default;
};

Result<std::vector<CommitInfo>> listCommits(Session &session, const ListCommits &request);

struct AttachCommit {
    /// Seven or more characters of its id.
    QString commit;
    std::string ref;
    /// Takes it off the issue instead, which only a person may.
    bool remove = false;
};

Result<CommitInfo> attachCommit(Session &session, const AttachCommit &request);

/// How much code an issue's commits have changed, in lines.
struct ChangeSize {
    int commits = 0, added = 0, removed = 0;

    bool operator==(const ChangeSize &) const = default;
};

/// For each open issue that has commits, by its id.
std::map<QString, ChangeSize> listChangeSizes(Session &session);

} // namespace dd
