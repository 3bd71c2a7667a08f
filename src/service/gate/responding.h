#pragma once

#include "service/session/access.h"
#include "service/sync/publishing.h"

namespace dd {

/// A person's verbs for results and questions. Each call is one atomic write.

struct AcceptResults {
    std::vector<std::string> ids;
    /// Keeps the agents' comments from the gatekeeper. They stay on the shared board.
    bool withoutNote = false;
    /// Only the results of these orders. By default, of a relay with any that are done, it takes just those.
    std::vector<std::string> issues;
    std::string overrideReason;
};

/// Closes the orders, and clears their results, the holders' changes of status, and the notes.
Result<Decided> acceptResults(AsPerson person, const AcceptResults &request);

struct RequestChanges {
    std::string id, text;
    /// By default the relay's only order, or else those that are not done with every criterion met.
    std::vector<std::string> issues;
};

/// Puts the person's words on the orders, and returns each to its agent. Nothing of the result reaches the
/// gatekeeper.
Result<Decided> requestChanges(AsPerson person, const RequestChanges &request);

struct AnswerQuestion {
    std::string id, text;
    /// From 1.
    std::optional<std::int64_t> choice;
};

/// Writes the reply, which is the person's and so reaches the gatekeeper. The question does not, and leaves
/// the inbox.
Result<Decided> answerQuestion(AsPerson person, const AnswerQuestion &request);

} // namespace dd
