#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Ranks, the sort keys that order the cards in a lane and the children of any other node. A card moves by
/// taking a rank between its new neighbours'. When none is left, a rebalance gives the neighbours new
/// ranks.
namespace dd {

/// Whether `rank` is well formed: a 96-bit number as 24 lower-case hex digits.
bool isRank(std::string_view rank);

/// The rank halfway between two neighbours. Nothing if there is no room, which calls for a rebalance.
std::optional<std::string> rankBetween(std::optional<std::string_view> previous,
                                       std::optional<std::string_view> next);

/// As `rankBetween`, but at either end of a lane it takes only a small step, which leaves room for billions
/// more. The step varies with the node's `id`, so that two machines which append at once do not choose one
/// rank.
std::optional<std::string> rankBeside(std::optional<std::string_view> previous,
                                      std::optional<std::string_view> next, std::string_view id);

/// So many ranks, evenly spread between two neighbours. None unless that leaves ample room between them.
std::vector<std::string> ranksBetween(std::optional<std::string_view> previous,
                                      std::optional<std::string_view> next, std::size_t count);

/// The rank of child `position` (from 1) when `count` children are spread evenly.
std::string spreadRank(std::uint32_t position, std::uint32_t count);

} // namespace dd
