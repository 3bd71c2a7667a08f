#pragma once

#include "service/session/access.h"
#include "service/sync/publishing.h"

namespace dd {

/// The name that a person last gave the project. Empty if nobody has.
QString givenNameOf(const Projection &projection);
/// That, or else the name of its folder on this machine.
QString nameOfProject(const Session &session);

struct RenamedProject {
    QString name;
    Publication publication;
};

/// For every member. No folder, repository or address changes.
Result<RenamedProject> renameProject(AsPerson person, const std::string &name);

} // namespace dd
