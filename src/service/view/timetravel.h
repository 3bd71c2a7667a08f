#pragma once

#include "service/view/sharedreader.h"

namespace dd {

/// A session keeps one past board for each.
enum class Moment : std::uint8_t { Shown, Compared };

/// The reader's view of the board at a moment as `parseMoment` takes it, or of the present if that is empty.
/// It lasts until the session refreshes, or until two other moments have been asked for.
Result<SharedReader> viewAt(Session &session, const QString &moment, Moment which = Moment::Shown);

} // namespace dd
