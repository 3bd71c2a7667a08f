#pragma once

#include "service/repos/repolinks.h"

namespace dd {

/// Adding, changing and removing links, for the operations and for Epiq's tools alike.

/// What is not given stays as it is, or has its default in a new link.
struct LinkOptions {
    std::optional<QString> label;
    /// "default" or "all".
    std::optional<QString> branches;
    /// "board", "all" or a date.
    std::optional<QString> since;
    std::optional<std::int64_t> depth;
};

/// The link that an address and options ask for, all checked.
/// If the address is linked already, that link with those options.
Result<RepoLink> proposeLink(Session &session, const QString &address, const LinkOptions &options);
Result<RepoLink> withOptions(Session &session, RepoLink link, const LinkOptions &options);

/// Records a link or its new options, and returns it as it now stands.
Result<RepoLink> saveLink(Session &session, const RepoLink &link);
/// Deletes our copy too. The repository itself is never touched.
Result<> removeLink(Session &session, const RepoLink &link);

} // namespace dd
