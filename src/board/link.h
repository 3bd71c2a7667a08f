#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace dd {

inline constexpr std::array<std::string_view, 6> LinkKinds{"blocks",     "parent-of",       "relates",
                                                           "duplicates", "discovered-from", "supersedes"};

/// How a Link names an issue of another project, and the two parts of that. No id of ours has a project.
std::string foreignId(std::string_view project, std::string_view issue);
std::optional<std::string_view> projectOf(std::string_view id);
std::string_view issueOf(std::string_view id);

/// A typed link between two issues, by id. A later one with `removed` takes it away.
struct Link {
    std::string from, kind, to;
    bool removed = false;
    /// What its author called the other project, to show while that is out of reach.
    std::string label;

    bool isForeign() const { return projectOf(from) || projectOf(to); }
    std::string key() const { return from + ' ' + kind + ' ' + to; }
};

} // namespace dd
