#pragma once

#include "desktop/inbox/amendments.h"
#include "desktop/inbox/pageblock.h"
#include "desktop/inbox/pagesource.h"
#include "desktop/project/sessionwork.h"

namespace dd {

/// A verb with the pages that were on show when the person chose it. Whatever arrives later, it decides
/// those.
struct DecisionRequest {
    Verb::Id verb = Verb::None;
    ChosenPages chosen;
    std::vector<PagePart> parts;
    Amendments amendments;
    /// The ref of the order that was on show, of a plan's results.
    QString order;
    /// What the person typed: an answer, the changes that they want, or a reason.
    QString words;
    /// For Answer, from 1; and for Run, a span such as "1d".
    std::optional<int> choice;
    QString until;

    QStringList relayIds() const;
    /// Whether some of a plan's results go on waiting afterwards.
    bool leavesSome() const;
    /// The use case that carries it out.
    SessionWork work() const;
    /// What it did, for once it has succeeded.
    QString outcome() const;
};

} // namespace dd
