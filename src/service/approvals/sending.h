#pragma once

#include "service/approvals/letter.h"
#include "store/postbox.h"

namespace dd {

/// Puts a new envelope in the postbox if what the member has to say, or who may read it, has changed. Its key
/// must be at hand. `heard` is Traffic::lastHeard, as it was before the session last refreshed.
Result<> writeLetter(Session &session, const Correspondent &sender, const Postbox &postbox,
                     const QString &machine, std::int64_t heard);

} // namespace dd
