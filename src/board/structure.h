#pragma once

#include "board/planner.h"

/// Plans the changes that Planner has no method for: to lanes' rules, tags, goals, contributors, existing
/// comments and attachments, and deletions. Each function adds the events that Epiq would write.
namespace dd {

Result<> planLaneRule(Planner &planner, const Node &lane, std::string_view rule, bool on);
Result<> planDeletion(Planner &planner, const Node &node);

void planTagRemoval(Planner &planner, const Label &tag);
Result<> planTagRestoration(Planner &planner, const Label &tag);

/// Creates a goal, and returns its id, which is a new one unless it is given.
Result<std::string> planGoal(Planner &planner, std::string_view name, std::string id = {});
Result<> planGoalRename(Planner &planner, const Label &goal, std::string_view name);
Result<> planGoalDescription(Planner &planner, const Label &goal, std::string_view markdown);
void planGoalRemoval(Planner &planner, const Label &goal);
/// Puts an issue in the goal with this id and takes it out of any other. An empty id leaves it in none.
Result<> planIssueGoal(Planner &planner, const Node &issue, std::string_view goal);

void planContributorRemoval(Planner &planner, const Label &contributor);
void planContributorRestoration(Planner &planner, const Label &contributor);
/// Ties an email address to a contributor, or unties it. Returns the address as stored.
Result<std::string> planEmailLink(Planner &planner, std::string_view contributor, std::string_view address,
                                  bool linked);

/// Edits a comment, or deletes it if there is no `markdown`. Fails unless the actor is its author.
Result<> planCommentChange(Planner &planner, const Remark &comment,
                           const std::optional<std::string> &markdown);
/// Attaches an image to an issue. Returns the name of the media file that must be committed with the event.
/// Its `author` is the planner's actor, unless that is given.
Result<std::string> planAttachment(Planner &planner, const Node &issue, std::string_view id,
                                   std::string_view name, std::string_view bytes,
                                   std::string_view author = {});
inline constexpr std::size_t LargestAttachment = std::size_t(500) * 1024;

} // namespace dd
