#pragma once

#include "base/result.h"
#include "git/branch.h"

#include <functional>

struct git_odb;
struct git_repository;

namespace dd {

/// A repository's objects through libgit2, with no configuration, hooks, alternates or refs. Hostile
/// objects can still stall it or exhaust memory, so it is only used in the helper process.
class ObjectStore
{
public:
    static Result<ObjectStore> open(const QString &gitDir);

    struct Entry {
        std::string path;
        std::string id;
        bool isRegularFile = false;
    };
    /// The project file and the direct entries of the folders of events, records and media; and, by name
    /// alone, the first entries at the top level.
    Result<std::vector<Entry>> list(const std::string &commit) const;

    /// One entry for each of the latest commits that can be read: its author's name and address.
    std::vector<Entry> authors(const std::string &tip) const;

    Result<std::size_t> sizeOf(const std::string &id) const;
    /// May be called from several threads at once.
    Result<> readBlob(const std::string &id, const std::function<void(std::string_view)> &use) const;

    /// Writes a child of `parent`, or a new history if that is empty, and returns its id.
    Result<std::string> commit(const std::string &parent, const std::vector<FileEdit> &edits) const;

private:
    class TreeEditor;
    Result<> requireRegularFile(const std::string &id) const;

    QString m_objects;
    std::shared_ptr<git_odb> m_odb;
    std::shared_ptr<git_repository> m_repository;
};

} // namespace dd
