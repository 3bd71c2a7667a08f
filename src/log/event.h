#pragma once

#include "log/action.h"
#include "log/line.h"

#include <forward_list>

namespace dd {

enum class LineClass : std::uint8_t { Readable, Corrupt, NewerVersion, InvalidPayload, UnknownAction };

using TextPairs = std::vector<std::pair<std::string_view, std::string_view>>;

/// A parsed line of Epiq's log. ActionSpec says which payload key fills which field.
struct Event {
    Line line;
    std::string_view id;
    /// Empty for `null`.
    std::string_view parent;
    std::string_view subject;
    std::string_view other;
    std::string_view text;
    /// The rank, or the author that a comment or attachment claims.
    std::string_view rankOrAuthor;
    /// A rebalance's ranks, or the remaining fields of an attachment or a repository.
    const TextPairs *extras = nullptr;
    /// Its position in the EventLog that parsed it.
    std::uint32_t index = 0;
    Action action = Action::Unknown;
    LineClass lineClass = LineClass::Corrupt;
    /// For a rebalance in an excerpt: it applied in full, though some of the nodes that it names are absent.
    bool isAbridged = false;

    bool readable() const { return lineClass == LineClass::Readable; }
    const Digest &digest() const { return *line.digest; }
    const ActionSpec &spec() const { return specOf(action); }
    std::optional<std::string_view> extra(std::string_view key) const;
    /// The id of the node that the event is about, if any: for a comment, its issue.
    std::string_view node() const;
    /// Equal for two events that set the same slot of the same thing; 0 if it sets none. Not for storing.
    std::size_t slotKey() const;
};

/// Holds what an Event cannot point to in its own line, such as text with escapes.
struct EventArena {
    std::forward_list<std::string> texts;
    std::forward_list<TextPairs> pairs;
};

/// Never fails: what cannot be read is said by `lineClass`. Safe on any thread, with an arena each.
Event parseEvent(const Line &line, EventArena &arena);

} // namespace dd
