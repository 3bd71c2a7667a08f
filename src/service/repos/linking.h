#pragma once

#include "service/operation/operation.h"
#include "service/repos/repolinks.h"

namespace dd {

/// Adding, changing and removing links, for the operations and for Epiq's tools alike.

/// The link that an address and the options `label`, `branches`, `since` and `depth` ask for, all checked.
/// If the address is linked already, that link with those options.
Result<RepoLink> proposeLink(Session &session, const QString &address, const Args &options);
Result<RepoLink> withOptions(Session &session, RepoLink link, const Args &options);

/// Records a link or its new options, and returns it as it now stands.
Result<RepoLink> saveLink(Session &session, const RepoLink &link);
/// Deletes our copy too. The repository itself is never touched.
Result<> removeLink(Session &session, const RepoLink &link);

} // namespace dd
