#pragma once

#include "service/session/session.h"

/// A short-lived session starts from an excerpt of the log, which the saved index gives it. This is when the
/// index is saved anew, and what it is told of the whole log.
namespace dd {

/// Saves the index if the project is large enough to need one, and the saved one is missing or far behind.
void renewIndex(Session &session);

/// A first index is spared the survey of the inbox and the claims, which a throwaway sandbox seldom needs.
enum class Surveying : std::uint8_t { No, Yes };
void saveIndex(Session &session, Surveying surveying = Surveying::Yes);

} // namespace dd
