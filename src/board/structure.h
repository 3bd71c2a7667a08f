#pragma once

#include "board/planner.h"

/// Changes to boards, lanes, tags, goals, contributors, comments and attachments, by Epiq's rules for
/// writers.
namespace dd {

Result<> planLaneRule(Planner &planner, const Node &lane, std::string_view rule, bool on);
Result<> planDeletion(Planner &planner, const Node &node);

void planTagRemoval(Planner &planner, const Label &tag);
Result<> planTagRestoration(Planner &planner, const Label &tag);

/// Returns the new goal's id.
Result<std::string> planGoal(Planner &planner, std::string_view name);
Result<> planGoalRename(Planner &planner, const Label &goal, std::string_view name);
Result<> planGoalDescription(Planner &planner, const Label &goal, std::string_view markdown);
void planGoalRemoval(Planner &planner, const Label &goal);
/// An issue has at most one goal. An empty id detaches it.
Result<> planIssueGoal(Planner &planner, const Node &issue, std::string_view goal);

void planContributorRemoval(Planner &planner, const Label &contributor);
void planContributorRestoration(Planner &planner, const Label &contributor);
/// Returns the address as stored.
Result<std::string> planEmailLink(Planner &planner, std::string_view contributor, std::string_view address,
                                  bool linked);

/// Only its author may. Without text, the comment is deleted.
Result<> planCommentChange(Planner &planner, const Remark &comment,
                           const std::optional<std::string> &markdown);
/// Returns the name of the file that must be committed with the event.
Result<std::string> planAttachment(Planner &planner, const Node &issue, std::string_view id,
                                   std::string_view name, std::string_view bytes);
inline constexpr std::size_t LargestAttachment = std::size_t(500) * 1024;

} // namespace dd
