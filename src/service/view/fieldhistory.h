#pragma once

#include "service/view/sharedreader.h"

namespace dd {

/// One change to a field, whether or not a later one has overwritten it.
struct FieldChange {
    FieldValue field;
    Provenance provenance;
    Digest digest{};
    bool isExcluded = false;
};

/// Oldest first. With `owner`, only those of that issue or goal.
std::vector<FieldChange> fieldHistory(const SharedReader &reader, std::string_view owner = {});

} // namespace dd
