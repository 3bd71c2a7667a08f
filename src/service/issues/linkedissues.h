#pragma once

#include "reading/issues.h"
#include "reading/page.h"
#include "service/session/session.h"

namespace dd {

/// The issues on a linked repository's own board. Their refs are LABEL#REF, and none of them is verified
/// here.
Result<std::vector<Issue>> listLinkedIssues(Session &session, const QString &repo, bool withClosed,
                                            const Page &page);

} // namespace dd
