#pragma once

#include "interchange/foreignissue.h"
#include "service/importing/importplan.h"

namespace dd {

/// Finds the lanes, goals, tags and people that imported issues need, and plans those that are missing.
class ImportPlaces
{
public:
    /// `firstLane` is for open issues whose status names no lane.
    ImportPlaces(ImportPlan &plan, const Node &firstLane);

    /// Brings the boards, goals and tags of a Deaddrop project. A project with no issues takes its shape.
    void bring(const ForeignTracker &tracker);

    /// For a finished issue, the lane that it is closed from.
    std::string laneFor(const ForeignIssue &issue);
    /// With its status, if no lane says that.
    QStringList tagsOf(const ForeignIssue &issue) const;
    /// The id of a tag, a contributor or a goal. Empty for a name that is nothing but space.
    std::string labelFor(EntityKind kind, const QString &name);

private:
    void noteWhatWaits();
    std::string chooseLane(const ForeignIssue &issue);
    const Node *laneNamed(const QString &status) const;
    std::string backlog();
    /// Finds a board or a lane by its id or its title, or else plans it.
    std::string nodeFor(const ForeignPlace &place, NodeKind kind, const std::string &parent);
    /// Makes `ids` the only boards or lanes of a parent, in that order, as far as the rest are a new
    /// project's.
    void takeShape(std::string_view parent, std::span<const std::string> ids);
    void move(std::string_view id, std::string_view parent, const Position &position = {});

    ImportPlan &m_plan;
    Planner &m_planner;
    const Node &m_board;
    /// Without those in `m_unapproved`.
    Nodes m_lanes;
    /// The boards and lanes that others have made, renamed or given rules, so that they would be otherwise
    /// for the gatekeeper.
    HashSet<std::string_view> m_unapproved;
    /// Those that a person's waiting import has made or changed, with that import.
    HashMap<std::string_view, Digest> m_waiting;
    std::string m_firstLane, m_backlog, m_notes;
    bool m_isBlank = false;
    /// Our ids, by those in the file and by "board\nlane".
    QHash<QString, std::string> m_places;
    HashSet<std::string> m_taken;
    std::map<std::pair<EntityKind, QString>, std::string> m_labels;
};

} // namespace dd
