#pragma once

#include "index/contents.h"

namespace dd {

/// The folders of each rebalance, by the event's index: those of the issues whose ranks it may still decide.
using RebalanceFolders = tsl::robin_map<std::uint32_t, std::vector<Folder>>;

/// Files each complete record with every issue that it bears on. The few records that make a ticket's key a
/// member go wherever that key has signed.
void fileRecords(const Projection &whole, const IssueFolders &issues, const RebalanceFolders &rebalances,
                 IndexContents &contents);

} // namespace dd
