#pragma once

#include "reading/boards.h"
#include "reading/issuelist.h"
#include "service/session/session.h"

namespace dd {

/// A short-lived session starts from an excerpt of the log, which the saved index gives it. This is what each
/// use case needs of such a session, and when the index is saved anew.

/// Saves the index if the project is large enough to need one, and the saved one is missing or far behind.
void renewIndex(Session &session);
void saveIndex(Session &session);

/// Each of these adds to the session's excerpt the issues that a reply depends on. It returns false if only
/// the whole log will do, as it always is for a past board. The session must have an index.
bool listFitsExcerpt(Session &session, const IssueSelection &selection);
bool boardFitsExcerpt(Session &session, const ShowBoard &request);
bool showFitsExcerpt(Session &session, const std::string &ref);
/// For a write to these issues that moves nothing.
bool writeFitsExcerpt(Session &session, const std::vector<std::string> &refs);
/// For one that also gives an issue a place in `lane`.
bool placingFitsExcerpt(Session &session, const std::vector<std::string> &refs, const std::string &lane);
bool syncFitsExcerpt(Session &session);
bool nextFitsExcerpt(Session &session);

} // namespace dd
