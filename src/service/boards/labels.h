#pragma once

#include "service/session/session.h"

namespace dd {

/// A tag, or someone who can be assigned.
struct LabelUse {
    QString id, name;
    /// How many open issues have it.
    int open = 0;

    bool operator==(const LabelUse &) const = default;
};

/// The most used come first.
std::vector<LabelUse> listTags(Session &session);
std::vector<LabelUse> listAssignees(Session &session);

/// Hide a tag everywhere, and bring it back. It is named by name or id, and they return its id.
Result<QString> deleteTag(Session &session, const std::string &tag);
Result<QString> restoreTag(Session &session, const std::string &tag);

} // namespace dd
