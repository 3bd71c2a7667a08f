#pragma once

#include "log/action.h"
#include "log/line.h"

#include <forward_list>

/// Parses the lines of Epiq's log into events.
namespace dd {

/// Whether a line could be read as an event, and why not. Only `Readable` ones are applied, but all except
/// `Corrupt` ones have an id and so take part in the order.
enum class LineClass : std::uint8_t { Readable, Corrupt, NewerVersion, InvalidPayload, UnknownAction };

using TextPairs = std::vector<std::pair<std::string_view, std::string_view>>;

/// One change to the board: a parsed line of Epiq's log. ActionSpec says which payload key fills which field.
struct Event {
    Line line;
    std::string_view id;
    /// The id of the event that its writer saw last. Empty for `null`.
    std::string_view parent;
    /// The id of the thing that it creates or changes.
    std::string_view subject;
    /// The id of a second thing involved, such as the lane moved to, the tag added or a comment's issue.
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
    /// Set on a rebalance in an excerpt that applied in the whole log. Replay then skips the nodes that the
    /// excerpt lacks instead of failing on them.
    bool isAbridged = false;

    bool readable() const { return lineClass == LineClass::Readable; }
    const Digest &digest() const { return *line.digest; }
    const ActionSpec &spec() const { return specOf(action); }
    /// Looks a key up in `extras`.
    std::optional<std::string_view> extra(std::string_view key) const;
    /// The id of the node that the event is about, if any: for a comment, its issue.
    std::string_view node() const;
    /// A hash that is equal for two events that set the same Slot of the same thing, or 0 if this one sets
    /// none. It differs between processes, so never store it.
    std::size_t slotKey() const;
};

/// Storage for the parts of events that cannot point into their own line, such as text with JSON escapes. It
/// must outlive those events.
struct EventArena {
    std::forward_list<std::string> texts;
    std::forward_list<TextPairs> pairs;
};

/// Parses one line. It never fails: the result's `lineClass` says whether the line was readable. Several
/// threads may parse at once if each has its own arena.
Event parseEvent(const Line &line, EventArena &arena);

} // namespace dd
