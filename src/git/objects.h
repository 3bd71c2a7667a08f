#pragma once

#include "base/result.h"
#include "git/branch.h"

#include <functional>

struct git_odb;
struct git_repository;

namespace dd {

/// Reads and commits a state branch's files through libgit2, ignoring the repository's configuration, hooks,
/// alternates and refs. Hostile objects can still stall it or exhaust memory, so use it only in the helper
/// process.
class ObjectStore
{
public:
    static Result<ObjectStore> open(const QString &gitDir);

    /// A file's path in a commit, with its object id.
    struct Entry {
        std::string path;
        std::string id;
        bool isRegularFile = false;
    };
    /// Lists a commit's project file and the direct entries of its folders of events, records and media. It
    /// also lists the first few entries at the top level, with a name but no id.
    Result<std::vector<Entry>> list(const std::string &commit) const;
    /// Lists the direct entries of one folder at the top level.
    Result<std::vector<Entry>> listFolder(const std::string &commit, const std::string &name) const;

    /// Lists the latest commits that can be read, each with its author's name as `path` and address as `id`.
    std::vector<Entry> authors(const std::string &tip) const;

    Result<std::size_t> sizeOf(const std::string &id) const;
    /// Calls `use` with a blob's bytes. Several threads may call it at once.
    Result<> readBlob(const std::string &id, const std::function<void(std::string_view)> &use) const;

    /// Commits `edits` on `parent`, or starts a new history if that is empty. Returns the new commit's id,
    /// and moves no ref.
    Result<std::string> commit(const std::string &parent, const std::vector<FileEdit> &edits) const;

    struct Label {
        /// In the form `Name <address>`.
        std::string author;
        std::int64_t seconds = 0;
        std::string message;
    };
    /// One commit of any kind, which has no parent if `parent` is empty.
    Result<std::string> commitAs(const Label &label, const std::string &parent,
                                 const std::vector<FileEdit> &edits) const;

private:
    class TreeEditor;
    Result<> requireRegularFile(const std::string &id) const;

    QString m_objects;
    std::shared_ptr<git_odb> m_odb;
    std::shared_ptr<git_repository> m_repository;
};

} // namespace dd
