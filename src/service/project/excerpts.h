#pragma once

#include "service/operation/operation.h"

/// What each operation needs of a session that started from an excerpt, and when the index is saved anew.
namespace dd {

/// Saves the index if the project is large enough to need one, and the saved one is missing or far behind.
void renewIndex(Session &session);
void saveIndex(Session &session);

/// For `Operation::fitsExcerpt`. Each adds the issues that the reply depends on.
bool listFitsExcerpt(Session &session, const Args &args);
bool boardFitsExcerpt(Session &session, const Args &args);
bool showFitsExcerpt(Session &session, const Args &args);
/// For a write to the issue `ref` that moves nothing.
bool writeFitsExcerpt(Session &session, const Args &args);
/// For one that gives an issue a place among the open ones.
bool placingFitsExcerpt(Session &session, const Args &args);
bool syncFitsExcerpt(Session &session, const Args &args);
/// For what tells of no issue.
bool alwaysFitsExcerpt(Session &session, const Args &args);

} // namespace dd
