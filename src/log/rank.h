#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace dd {

/// A 96-bit number as 24 lower-case hex digits.
bool isRank(std::string_view rank);

/// The rank halfway between two neighbours. Nothing if there is no room, which calls for a rebalance.
std::optional<std::string> rankBetween(std::optional<std::string_view> previous,
                                       std::optional<std::string_view> next);

/// The rank of child `position` (from 1) when `count` children are spread evenly.
std::string spreadRank(std::uint32_t position, std::uint32_t count);

} // namespace dd
