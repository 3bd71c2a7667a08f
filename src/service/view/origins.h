#pragma once

#include "service/view/sharedreader.h"

namespace dd {

/// Where an imported issue came from. Anyone can write such a record, so it is only ever shown, never relied
/// on.
struct ImportOrigin {
    QString key, author;
    /// In milliseconds, or 0.
    std::int64_t closed = 0;

    bool operator==(const ImportOrigin &) const = default;
};

/// Null for an issue that was not imported.
const ImportOrigin *originOf(const SharedReader &view, const Node &issue);

} // namespace dd
