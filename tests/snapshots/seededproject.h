#pragma once

#include "snapshots/transcript.h"

namespace dd::testing {

/// A project with something of everything: a baseline, orders, drafts that wait, agents' work that is
/// approved, rejected and undecided, links, a goal, a note, and a code repository.
struct SeededProject {
    /// Records the founding under the transcript's present topic, and nothing after that.
    explicit SeededProject(Transcript &transcript);

    /// Refs: of an order that is under way, one that it blocks, a draft, an agent's own issue, and a note.
    QString login, search, drafted, found, note;
    QString commit;
};

/// The id of the first relay that contains `text`, as the person lists it.
QString relayWith(Transcript &transcript, const QString &text);

} // namespace dd::testing
