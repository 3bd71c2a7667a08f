#pragma once

#include "base/result.h"

/// Keeps a repository's objects packed. Each commit stores the whole of every file that it appends to, so
/// loose objects take dozens of times the room that their deltas do.
namespace dd {

/// Whether the loose objects have come to be worth packing, beside the packs. It only lists folders.
bool isWorthPacking(const QString &gitDir);

/// Packs loose objects, together with the smaller packs whose entries can be copied, and runs nothing. No
/// object is ever dropped, and each is in its new pack before its old place is removed, so Git and Deaddrop
/// may use the repository meanwhile. It does nothing while another process is at it. Use it only in the
/// helper process.
Result<> packObjects(const QString &gitDir, const QString &scratchFolder);

/// Whether all else has come to be larger than the largest pack.
bool hasOutgrownItsPack(const QString &gitDir);

} // namespace dd
