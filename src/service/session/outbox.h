#pragma once

#include "intent/draft.h"
#include "service/session/session.h"
#include "store/batch.h"

namespace dd {

/// The gatekeepers' writes wait here, as private notes that never enter Git.

/// Every gatekeeper's on this machine, oldest first.
std::vector<Draft> readDrafts(Session &session, WhichDrafts which);
/// The hashes of the drafts that a person's seal published, if it is one that did.
std::vector<Digest> draftsReleasedBy(const Record &record);

/// A line for the journal, and the private path that it goes under.
struct OutboxNote {
    std::string_view path;
    std::string text;
};

/// Both are by the session's identity.
std::vector<OutboxNote> notesOfDrafts(Session &session, std::span<const Intent> intents);
OutboxNote noteOfDecision(Session &session, std::span<const Digest> drafts, DraftOutcome outcome,
                          std::string_view reason);

/// A copy of the cleared board, for a DraftPreview. The session keeps it, so the next one costs only what has
/// been cleared since.
std::shared_ptr<RewindableBoard> copyOfClearedBoard(Session &session);

} // namespace dd
