#pragma once

#include "base/result.h"

#include <QByteArray>

#include <optional>
#include <vector>

namespace dd {

/// What a listing needs of one commit. The text belongs to the index, and is one line each.
struct IndexedCommit {
    std::string_view sha;
    /// The first branch that reaches it, the default one before any other.
    std::string_view branch;
    std::string_view author, email, subject;
    /// The refs that it names, upper-cased, seven characters each with nothing between.
    std::string_view refs;
    /// In seconds.
    std::int64_t authored = 0, committed = 0;
    /// Whether the default branch reaches it.
    bool merged = false;
    bool isMerge = false;
    /// A parent is missing, so what it changed is not known.
    bool isBoundary = false;

    void appendTo(std::string &file) const;
};

/// A repository's commits, children before parents. A cache, with a version and a checksum.
class CommitIndex
{
public:
    /// Nothing if the file is missing or damaged.
    static std::optional<CommitIndex> load(const QString &path);
    /// `lines` are from `IndexedCommit::appendTo`.
    static Result<> save(const QString &path, const std::string &lines);

    const std::vector<IndexedCommit> &commits() const { return m_commits; }

private:
    QByteArray m_bytes;
    std::vector<IndexedCommit> m_commits;
};

/// The refs that a commit's message names by Epiq's rules, as `IndexedCommit::refs` has them.
std::string refsNamedIn(std::string_view subject, std::string_view message);

} // namespace dd
