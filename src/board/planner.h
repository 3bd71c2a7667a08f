#pragma once

#include "board/limits.h"
#include "board/queries.h"
#include "board/ranker.h"
#include "log/eventwriter.h"

#include <map>
#include <utility>

namespace dd {

/// An author as Epiq knows one. Events go into the log file of their actor.
struct Actor {
    std::string id;
    std::string name;
};

/// Turns one change to the board, such as moving an issue, into the events that Epiq would write for it. It
/// adds them to an EventWriter and never alters `board`, so plan the next change on a board that has this one
/// applied. After a failure, discard the writer's lines.
class Planner
{
public:
    Planner(const Board &board, EventWriter &writer, Actor actor)
        : m_board(board), m_writer(writer), m_actor(std::move(actor))
    {
    }

    /// Makes the planner skip a change as redundant only if `witness` has it too. A person passes the cleared
    /// board: their change must be written even if an agent has made the same one, or it would never reach
    /// the gatekeeper.
    void alsoCompareWith(const Board &witness) { m_witness = &witness; }

    /// Takes ranks from a ranker that lasts for the whole write, in place of one for this change alone.
    void rankWith(std::shared_ptr<Ranker> ranker, Ranker::SeenOn seenOn = Ranker::SeenOn::Shared)
    {
        m_ranker = std::move(ranker);
        m_seenOn = seenOn;
    }

    const Board &board() const { return m_board; }
    const Board &witness() const { return *m_witness; }
    /// Whether the issue has the label on both boards, under one name, so that attaching it would change
    /// nothing.
    bool hasEverywhere(std::string_view issue, EntityKind kind, std::string_view label) const;
    const Actor &actor() const { return m_actor; }
    std::string freshId() const { return m_writer.freshId(); }
    /// Where a new issue goes if no lane is named. The witness decides, so that a lane which nobody has
    /// approved cannot put itself first.
    Result<const Node *> laneForNewIssues() const;

    /// Adds an event. If the actor is not yet a contributor under its present name, an event for that goes
    /// first.
    void add(Action action, const JsonWriter &payload);

    /// Adds the ten events that start a project: the workspace, and the default and Closed boards with their
    /// lanes.
    void startProject();
    /// Creates a board, lane or issue under `parent`, which may be new in this plan.
    Result<> create(Action action, std::string_view id, std::string_view title, std::string_view parent,
                    const Position &position = {});
    Result<> rename(const Node &node, std::string_view title);
    Result<> describe(const Node &node, std::string_view markdown);
    /// Sets the description of a node that this plan has created, and that the board therefore lacks.
    Result<> describeNew(std::string_view id, Field field, std::string_view markdown);
    /// Moves a node. Moving an issue into or out of the Closed lane closes or reopens it.
    Result<> move(const Node &node, const Node &parent, const Position &position = {});
    Result<> close(const Node &issue);
    /// Moves a closed issue back to the lane that it was closed from, or to the default lane if that is gone.
    Result<> reopen(const Node &issue);

    /// Tags an issue, creating the tag if none has that name. Returns the tag's id.
    Result<std::string> tag(std::string_view issue, std::string_view name);
    Result<> untag(const Node &issue, std::string_view name);
    /// Assigns an issue, creating the contributor if none has that name. Returns the contributor's id.
    Result<std::string> assign(std::string_view issue, std::string_view name);
    Result<> unassign(const Node &issue, std::string_view name);
    Result<> comment(const Node &issue, std::string_view id, std::string_view markdown);
    /// Adds the event that creates a contributor, even if the board already has that id.
    void introduce(const Actor &contributor);

    /// The rank for an event that is about to put a node there. A rebalance is added first if it takes one.
    std::string rankIn(std::string_view id, NodeKind kind, std::string_view parent,
                       const Position &position = {});

    static Result<> requireUnlocked(const Node &node);

private:
    void registerActor();

    /// The same node on the witness board, or else the node itself.
    const Node &witnessed(const Node &node) const;
    bool isClosedOnWitness(const Node &issue) const;
    Result<> attach(Action action, std::string_view issue, std::string_view label);
    Result<> detach(Action action, const Node &issue, std::string_view name);

    const Board &m_board;
    const Board *m_witness = &m_board;
    EventWriter &m_writer;
    Actor m_actor;
    std::shared_ptr<Ranker> m_ranker;
    Ranker::SeenOn m_seenOn = Ranker::SeenOn::Shared;
    bool m_registered = false;
    /// What this plan has added so far: tags and contributors by lower-cased name, and pairs of issue and
    /// label.
    std::map<std::string, std::string> m_newTags, m_newContributors;
    std::vector<std::string> m_attached;
};

} // namespace dd
