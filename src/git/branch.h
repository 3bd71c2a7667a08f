#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

class QFile;

/// The files of a state branch as plain values, for passing between the Git code and the store.
namespace dd {

inline constexpr std::string_view ProjectFilePath = ".epiq/project.json";

/// One file on the branch. `id` is its Git object id, and `content` is set only if its state is `Read`.
struct BranchFile {
    /// `Known` files are unchanged since the caller last saw them, and so were not read. `Unusable` ones are
    /// too large, unreadable or not regular files.
    enum State : std::uint8_t { Known, Read, Unusable };

    std::string path;
    std::string id;
    State state = Known;
    std::string_view content;
};

/// The tip of a state branch with its files under `.epiq`, to a depth of one folder.
struct Branch {
    /// The commit id. Empty if there is no such branch.
    std::string tip;
    /// Empty if the tip is the one that the caller already knew.
    std::vector<BranchFile> files;
    /// Keeps `content` alive.
    std::shared_ptr<QFile> storage;
    /// All of `storage`, as it is mapped.
    std::string_view mapping;
};

/// What a caller has read before, so that it need not be read again: a tip, and each path's object id.
struct KnownBranch {
    std::string tip;
    std::map<std::string, std::string> ids;
};

/// A change to one file, for a new commit.
struct FileEdit {
    std::string path;
    std::string bytes;
    /// Whether to append the bytes, starting on a new line, instead of replacing the file.
    bool append = false;
    bool removes = false;
};

} // namespace dd
