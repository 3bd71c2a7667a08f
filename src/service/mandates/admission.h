#pragma once

#include "service/session/session.h"
#include "trust/clearedreader.h"

namespace dd {

/// The one way in which anything that no person has approved reaches a gatekeeper. An admitted piece is
/// copied into a private note, without its author, time or text, and the gatekeeper reads only those notes.

/// Admits the pieces that the mandates let through, place by place, up to the first rival. `running` lists
/// those mandates, and is asked again once other writers are shut out.
Result<> admitProgress(Session &session, std::vector<const Mandate *> (*running)(Session &));

/// Whether it would admit any.
bool hasProgressToAdmit(Session &session, std::vector<const Mandate *> running);
/// The notes of pieces whose mandates are over. Without them, `hasProgressToAdmit` can only err towards true.
std::vector<Line> spentProgressNotes(Session &session);
/// Brings the session's `ClearedReader::Caches::admitted` up to date.
void loadAdmitted(Session &session);

} // namespace dd
