#pragma once

#include "base/result.h"

#include <QByteArray>

#include <optional>
#include <vector>

namespace dd {

/// The summary of one commit that lists need. Each text is a single line, and points into the CommitIndex.
struct IndexedCommit {
    std::string_view sha;
    /// The first branch that reaches it, the default one before any other.
    std::string_view branch;
    std::string_view author, email, subject;
    /// The issue refs that its message names, upper-cased, seven characters each with nothing between.
    std::string_view refs;
    /// In seconds since 1970.
    std::int64_t authored = 0, committed = 0;
    /// Whether the default branch reaches it.
    bool merged = false;
    bool isMerge = false;
    /// Whether it is at the edge of a shallow copy. A parent is then missing, so what it changed is not
    /// known.
    bool isBoundary = false;

    /// Appends the commit to `file` as one line of the index.
    void appendTo(std::string &file) const;
};

/// A cache file that lists a repository's commits, children before parents, so that they can be shown without
/// reading Git objects. It has a version and a checksum.
class CommitIndex
{
public:
    /// Reads an index. Nothing if the file is missing or damaged.
    static std::optional<CommitIndex> load(const QString &path);
    /// Writes an index from lines that `IndexedCommit::appendTo` made.
    static Result<> save(const QString &path, const std::string &lines);

    const std::vector<IndexedCommit> &commits() const { return m_commits; }

private:
    QByteArray m_bytes;
    std::vector<IndexedCommit> m_commits;
};

/// Finds the issue refs that a commit names by Epiq's rules: at the start of its subject, or in an
/// `Epiq-Ref:` line. The result has the form of `IndexedCommit::refs`.
std::string refsNamedIn(std::string_view subject, std::string_view message);
/// Those of an indexed commit, and the ones that its subject names as models write them: in brackets, or as
/// the first word of the subject or after its first colon.
std::string refsOf(const IndexedCommit &commit);

} // namespace dd
