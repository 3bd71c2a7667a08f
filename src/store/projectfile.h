#pragma once

#include <QString>

#include <optional>
#include <string>

namespace dd {

inline constexpr const char *DefaultStateBranch = "__epiq_state__";

/// The contents of Epiq's `.epiq/project.json`, which gives a project's id and names its state branch.
struct ProjectFile {
    std::string id;
    QString branch = DefaultStateBranch;
    QString createdAt;

    /// Parses the file. Nothing unless it has an id, and a branch name that is safe to hand to Git.
    static std::optional<ProjectFile> parse(std::string_view json);
    std::string bytes() const;
};

} // namespace dd
