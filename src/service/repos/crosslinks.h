#pragma once

#include "intent/intent.h"
#include "reading/links.h"
#include "service/session/session.h"

namespace dd {

/// Gathers the fetched boards of linked projects, and the links that touch them. `board` stands for this
/// project. Links to issues that are known to be gone are left out.
std::shared_ptr<const CrossLinks> findCrossLinks(Session &session, const Board &board);
/// Only those that people have signed in this project.
std::shared_ptr<const CrossLinks> findPeoplesCrossLinks(Session &session, const Board &board);

/// Replaces each LABEL#REF among the ends of an intent's links by the id that a Link gives it.
Result<> resolveForeignEnds(Session &session, Intent &intent);

} // namespace dd
