#pragma once

#include "base/result.h"
#include "service/session/session.h"
#include "trust/issuerecords.h"

/// A person writes while looking at the shared board, and the gatekeeper reads that write on the cleared one.
/// These check that it means the same there.
namespace dd {

struct TwoReadings {
    QString shared, cleared;
};

/// Finds a board, lane or label that the events name, and that reads differently on the two boards.
std::optional<TwoReadings> findTwoReadings(const Projection &projection, const Events &written);
/// Call before the events are stored. Fails if there is one, and says both readings.
Result<> requireSameMeaning(const Projection &projection, const Events &written);

/// Call once they are stored. Says why the gatekeeper does not have one of them, or has it under another
/// title. Empty if it has them all as they were meant.
QString caveatAbout(Session &session, const Events &written, std::span<const IssueRecord> records);

} // namespace dd
