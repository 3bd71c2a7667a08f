#pragma once

#include "log/order.h"
#include "trust/ledger.h"

/// An event comes after the parent that it names. If that parent is a stranger's, the stranger can later move
/// it to an earlier place, and a person's line along with it, to where older lines overwrite it. So a
/// person's seal also names the last line of a person's that it came after, which no stranger can move.
namespace dd {

/// For each of these seals whose first line now comes too early: the id of that line, and of the one to hang
/// it from instead. `seals` is left with those that cannot be judged until more lines arrive.
Anchors findDisplaced(const EventLog &log, const Events &sequence, Records &seals);

} // namespace dd
