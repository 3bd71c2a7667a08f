#pragma once

#include "service/session/session.h"

/// An approval of drafts is *overtaken* if another decision on one of them was made known before it left this
/// machine. It is then never pushed, which is how a draft is released once however many people approve it.
namespace dd {

/// The drafts of the rejections that this machine has made or has been sent.
HashSet<Digest> draftsRejectedByNote(const Journal &journal);

/// The unpublished seals that are overtaken.
Records findOvertaken(const Clearance &clearance, Journal &journal);

/// For a sync, between fetching and pushing. It needs no session, and costs little unless there is one.
Result<> requireNothingOvertaken(Store &store);

} // namespace dd
