#pragma once

#include "intent/draft.h"
#include "service/session/session.h"
#include "store/batch.h"
#include "trust/draftdecisions.h"

namespace dd {

/// The gatekeepers' writes wait here, as private notes that never enter the workflow repository. An
/// approver's machine keeps the ones that it has been sent in the same way.

inline constexpr std::string_view DraftNote = "private/drafts";
inline constexpr std::string_view DraftDecisionNote = "private/draft-decisions";

/// All that this machine holds, oldest first.
std::vector<Draft> readDrafts(Session &session, WhichDrafts which);
/// The notes of the drafts that have been decided, and of those decisions.
std::vector<Line> spentDraftNotes(Session &session);
const DraftDecisions &draftDecisionsOf(Session &session);

/// A rejection that other machines are told of.
struct SharedRejection {
    PublicKey person{};
    std::vector<Digest> drafts;
    std::string reason;
    std::int64_t time = 0;
};

/// Those among a journal's notes, oldest first.
std::vector<SharedRejection> sharedRejectionsIn(const Journal &journal);

/// A line for the journal, and the private path that it goes under.
struct OutboxNote {
    std::string_view path;
    std::string text;
};

/// These two are by the session's identity. The outcome `Waiting` takes its earlier decision back.
std::vector<OutboxNote> notesOfDrafts(Session &session, std::span<const Intent> intents);
OutboxNote noteOfDecision(Session &session, std::span<const Digest> drafts, DraftOutcome outcome,
                          std::string_view reason);
OutboxNote noteOfRejection(const SharedRejection &rejection, std::string_view personsName);

/// A copy of the cleared board, for a DraftPreview. The session keeps it, so the next one costs only what has
/// been cleared since.
std::shared_ptr<RewindableBoard> copyOfClearedBoard(Session &session);

} // namespace dd
