#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// Ranks, the sort keys that order the cards in a lane and the children of any other node. A card moves by
/// taking a rank between its new neighbours'. When none is left, a rebalance gives all the siblings new
/// ranks.
namespace dd {

/// Whether `rank` is well formed: a 96-bit number as 24 lower-case hex digits.
bool isRank(std::string_view rank);

/// The rank halfway between two neighbours. Nothing if there is no room, which calls for a rebalance.
std::optional<std::string> rankBetween(std::optional<std::string_view> previous,
                                       std::optional<std::string_view> next);

/// The rank of child `position` (from 1) when `count` children are spread evenly.
std::string spreadRank(std::uint32_t position, std::uint32_t count);

} // namespace dd
