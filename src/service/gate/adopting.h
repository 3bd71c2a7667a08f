#pragma once

#include "service/gate/relaypresenter.h"
#include "service/session/access.h"
#include "service/sync/publishing.h"

namespace dd {

/// Making others' issues orders. That clears their terms, whoever wrote them, and leaves their comments
/// waiting.

struct Adoption {
    /// Stands for exactly what `shown` holds.
    QString id;
    /// The refs of those that are no orders yet.
    QStringList issues;
    /// Every word that would become an order's.
    std::vector<Relay> shown;
    /// Nothing for a preview.
    std::optional<Publication> publication;
};

Result<Adoption> previewAdoption(AsPerson person, const std::vector<std::string> &refs);

struct AdoptIssues {
    std::vector<std::string> refs;
    /// The id of the preview that the person has seen. Without one, text that the scanner marks is refused.
    QString shown;
    std::string overrideReason;
};

Result<Adoption> adoptIssues(AsPerson person, const AdoptIssues &request);

} // namespace dd
