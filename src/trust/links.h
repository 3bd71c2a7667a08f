#pragma once

#include "trust/record.h"

namespace dd {

inline constexpr std::array<std::string_view, 6> LinkKinds{"blocks",     "parent-of",       "relates",
                                                           "duplicates", "discovered-from", "supersedes"};

/// How a Link names an issue of another project, and the two parts of that. No id of ours has a project.
std::string foreignId(std::string_view project, std::string_view issue);
std::optional<std::string_view> projectOf(std::string_view id);
std::string_view issueOf(std::string_view id);

/// A typed link between two issues, by id. A later record with `removed` takes it away.
struct Link {
    std::string from, kind, to;
    bool removed = false;
    const Record *record = nullptr;
    /// What its author called the other project, for a placeholder.
    std::string label;

    bool isForeign() const { return projectOf(from) || projectOf(to); }

    /// Nothing unless the kind is known and the ends are two different ids.
    static std::optional<Link> fromRecord(const Record &record);
    JsonWriter body() const;
    std::string key() const { return from + ' ' + kind + ' ' + to; }
};

/// The last word on each link, removals included, in the order of `records`.
std::vector<Link> latestLinks(std::span<const Record *const> records);

} // namespace dd
