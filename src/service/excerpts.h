#pragma once

#include "service/operation.h"
#include "store/journal.h"
#include "trust/excerpt.h"
#include "trust/keys.h"

namespace dd {

/// An excerpt, with the journal and the pin that it was cut from.
struct SavedExcerpt {
    Journal::Mark mark;
    /// Without events if none could be cut.
    Excerpt excerpt;
};

/// Nothing unless one is saved, is whole, and nothing but a few local writes has happened since.
std::optional<SavedExcerpt> loadExcerpt(const Session &session);
/// Replaces the saved one if it is of no more use and the project is large enough to need one.
void renewExcerpt(Session &session);
void saveExcerpt(Session &session);

/// For `Operation::fitsExcerpt`: listing open issues, showing one, and commenting on one.
bool listFitsExcerpt(Session &session, const Args &args);
bool showFitsExcerpt(Session &session, const Args &args);
bool commentFitsExcerpt(Session &session, const Args &args);

} // namespace dd
