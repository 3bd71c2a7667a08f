#pragma once

#include "board/queries.h"
#include "reading/reader.h"
#include "service/session/access.h"
#include "service/sync/publishing.h"
#include "service/write/transaction.h"

namespace dd {

/// A person's leave for orders to run without them. docs/trust.md says what that lets through.

/// When a mandate that is signed now ends: a day from now if `until` is empty, and otherwise at that time or
/// after that span.
Result<std::int64_t> endOfMandate(const Session &session, const QString &until);
/// `orders` are on the board of `terms`.
void writeMandate(Session &session, Transaction &transaction, const Reader &terms, const Nodes &orders,
                  std::int64_t until);

struct MandateChange {
    /// The refs of its orders.
    QStringList issues;
    /// 0 for one that has been stopped.
    qint64 until = 0;
    Publication publication;
};

Result<MandateChange> runOrders(AsPerson person, const std::vector<std::string> &refs, const QString &until);
/// Ends the whole of each mandate that one of these is running under.
Result<MandateChange> stopOrders(AsPerson person, const std::vector<std::string> &refs);
void writeStop(Transaction &transaction, const Mandate &mandate);

/// Adds a caveat if no agent can start on the mandate that has just been signed.
void warnIfStalled(Session &session);

} // namespace dd
