#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

class QFile;

namespace dd {

inline constexpr std::string_view ProjectFilePath = ".epiq/project.json";

struct BranchFile {
    /// `Known` files are as the caller last saw them. `Unusable` ones are too large or no regular file.
    enum State : std::uint8_t { Known, Read, Unusable };

    std::string path;
    std::string id;
    State state = Known;
    std::string_view content;
};

/// What one commit holds under `.epiq`, to a depth of one folder.
struct Branch {
    /// Empty if there is no such branch.
    std::string tip;
    /// Not listed if the tip is the one that the caller knew.
    std::vector<BranchFile> files;
    /// Keeps `content` alive.
    std::shared_ptr<QFile> storage;
    /// All of `storage`, as it is mapped.
    std::string_view mapping;
};

/// What a caller has read before: a tip, and each path's object id.
struct KnownBranch {
    std::string tip;
    std::map<std::string, std::string> ids;
};

struct FileEdit {
    std::string path;
    std::string bytes;
    /// Adds the bytes, on a line of their own, to what is there.
    bool append = false;
};

} // namespace dd
