#pragma once

#include "trust/record.h"

namespace dd {

inline constexpr std::array<std::string_view, 6> LinkKinds{"blocks",     "parent-of",       "relates",
                                                           "duplicates", "discovered-from", "supersedes"};

/// A typed link between two issues, by id. A later record with `removed` takes it away.
struct Link {
    std::string from, kind, to;
    bool removed = false;
    const Record *record = nullptr;

    /// Nothing unless the kind is known and the ends are two different ids of this project.
    static std::optional<Link> fromRecord(const Record &record);
    JsonWriter body() const;
    std::string key() const { return from + ' ' + kind + ' ' + to; }
};

/// The last word on each link, removals included, in the order of `records`.
std::vector<Link> latestLinks(std::span<const Record *const> records);

} // namespace dd
