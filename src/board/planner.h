#pragma once

#include "board/limits.h"
#include "board/queries.h"
#include "log/eventwriter.h"

#include <map>
#include <utility>

namespace dd {

/// Whose log the events go into.
struct Actor {
    std::string id;
    std::string name;
};

/// Where among its siblings a node goes. A sibling that is not there means the end.
struct Position {
    enum Kind : std::uint8_t { End, Start, Before, After };
    Kind kind = End;
    std::string sibling;

    /// The end, if `sibling` is empty.
    static Position before(std::string sibling)
    {
        return {sibling.empty() ? End : Before, std::move(sibling)};
    }
};

/// Writes the events for one change by Epiq's rules for writers. It reads `board` and never alters it, so
/// plan the next change on a board that has this one applied. After a failure, discard the writer's lines.
class Planner
{
public:
    Planner(const Board &board, EventWriter &writer, Actor actor)
        : m_board(board), m_writer(writer), m_actor(std::move(actor))
    {
    }

    /// A change counts as already made only if this board has it too. A person's must be written even if an
    /// agent has made the same one, or it would never reach the gatekeeper.
    void alsoCompareWith(const Board &witness) { m_witness = &witness; }

    const Board &board() const { return m_board; }
    const Actor &actor() const { return m_actor; }
    std::string freshId() const { return m_writer.freshId(); }
    /// Adds an event, after the one that registers or renames the actor if that is due.
    void add(Action action, const JsonWriter &payload);

    /// The ten events that start a project.
    void startProject();
    /// Creates a board, lane or issue under `parent`, which may be new in this plan.
    Result<> create(Action action, std::string_view id, std::string_view title, std::string_view parent,
                    const Position &position = {});
    Result<> rename(const Node &node, std::string_view title);
    Result<> describe(const Node &node, std::string_view markdown);
    /// For a node that is new in this plan.
    Result<> describeNew(std::string_view id, Field field, std::string_view markdown);
    /// Moving into or out of the Closed lane closes or reopens.
    Result<> move(const Node &node, const Node &parent, const Position &position = {});
    Result<> close(const Node &issue);
    Result<> reopen(const Node &issue);

    /// Creates the tag if none has the name. Returns its id.
    Result<std::string> tag(std::string_view issue, std::string_view name);
    Result<> untag(const Node &issue, std::string_view name);
    /// Creates the contributor if none has the name. Returns its id.
    Result<std::string> assign(std::string_view issue, std::string_view name);
    Result<> unassign(const Node &issue, std::string_view name);
    Result<> comment(const Node &issue, std::string_view id, std::string_view markdown);
    /// Writes a contributor's record, whatever the board holds for that id.
    void introduce(const Actor &contributor);

    static Result<> requireUnlocked(const Node &node);

private:
    void registerActor();
    std::string rankIn(std::string_view parent, const Position &position, const Node *moving);
    /// The same node on the witness board, or else the node itself.
    const Node &witnessed(const Node &node) const;
    bool isClosedOnWitness(const Node &issue) const;
    Result<> attach(Action action, std::string_view issue, std::string_view label);
    Result<> detach(Action action, const Node &issue, std::string_view name);

    const Board &m_board;
    const Board *m_witness = &m_board;
    EventWriter &m_writer;
    Actor m_actor;
    bool m_registered = false;
    /// What this plan has added so far: tags and contributors by lower-cased name, pairs of issue and
    /// label, and the last rank under each parent.
    std::map<std::string, std::string> m_newTags, m_newContributors;
    std::vector<std::string> m_attached;
    std::map<std::string, std::string, std::less<>> m_lastRanks;
};

} // namespace dd
