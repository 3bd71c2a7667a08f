#pragma once

#include "git/mirror/commitindex.h"
#include "service/repos/repolinks.h"

namespace dd {

/// One repository's part of the book.
struct CodeSource {
    QString label, gitDir;
    Mirror mirror{{}, {}};
    /// Commits before this time, in seconds, are left out.
    std::int64_t since = 0;
    QString stamp;
    CommitIndex index;
    QJsonObject sizes;
};

struct CodeCommit {
    const CodeSource *source = nullptr;
    const IndexedCommit *commit = nullptr;
    bool merged = false;
    /// The issues that it belongs to, and those that share a ref that it names.
    std::vector<const Node *> issues, ambiguous;
    /// Someone put it on an issue by hand.
    bool attached = false;
};

/// Every commit of the workflow repository and the linked ones, once each, with the issues that it names.
/// It reads indexes and never fetches.
class CommitBook
{
public:
    /// Current until the session next refreshes.
    static const CommitBook &of(Session &session);

    /// Within a repository, children before parents.
    const std::vector<CodeCommit> &all() const { return m_commits; }
    /// Ambiguous ones included.
    std::vector<const CodeCommit *> on(const Node &issue) const { return valueOr(m_byIssue, issue.id); }
    /// By seven or more characters of its id.
    Result<const CodeCommit *> find(const QString &prefix) const;

private:
    bool loadSources(Session &session);
    void assign(Session &session);

    std::vector<std::shared_ptr<CodeSource>> m_sources;
    std::vector<CodeCommit> m_commits;
    HashMap<std::string_view, std::vector<const CodeCommit *>> m_byIssue;
    std::pair<std::uint64_t, std::uint64_t> m_version;
};

/// A commit as plain values.
struct CommitInfo {
    QString repo, sha, subject, author, email;
    qint64 time = 0;
    QString branch;
    /// Whether the default branch has it, and whether it is a merge itself.
    bool merged = false, isMerge = false;
    /// Whether our copy of the history ends there, so that what it changed is not known.
    bool isBoundary = false;
    /// Whether someone put it on an issue by hand.
    bool attached = false;
    /// The refs of the issues that it belongs to.
    QStringList issues;
    /// Whether it names a ref that several issues have.
    bool ambiguous = false;

    bool operator==(const CommitInfo &) const = default;
};

/// With `issue`, `ambiguous` is about that one.
CommitInfo commitInfoOf(const CodeCommit &entry, const Node *issue = nullptr);
void sortNewestFirst(std::vector<const CodeCommit *> &commits);

} // namespace dd
