#pragma once

#include "service/view/sharedreader.h"

namespace dd {

/// Where an imported issue came from. Anyone can write such a record, so it is only ever shown, never relied
/// on.
struct ImportOrigin {
    QString key, author;
    /// In milliseconds, or 0.
    std::int64_t closed = 0;
};

/// Null for a gatekeeper, and for an issue that was not imported.
const ImportOrigin *originOf(const SharedReader &view, const Node &issue);

/// When an issue or a comment was first written. An import puts that in its id, since events' own times only
/// grow.
std::int64_t timeOfCreation(const SharedReader &view, const Event &creation);

} // namespace dd
