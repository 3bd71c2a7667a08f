#pragma once

#include "service/session/session.h"

namespace dd {

/// What runners say that they spent on an order. It is an agent's claim, and free numbers can carry text, so
/// the gatekeeper is never told.
struct Usage {
    qint64 seconds = 0;
    /// Millionths of a US dollar, and tokens. Each is 0 if the client did not say.
    qint64 microUsd = 0, tokens = 0;
    /// How often the command was started. 0 if no runner has said anything.
    qint64 starts = 0;

    Usage &operator+=(const Usage &more);
    /// Such as "12 min, $0.42, 38,000 tokens". Empty if nothing is known.
    QString words() const;
    /// The same for several orders, where the number of starts would say nothing.
    QString wordsAsSum() const;
    bool operator==(const Usage &) const = default;
};

/// In one round, or with none given in all.
Usage usageOn(Session &session, std::string_view issue, std::optional<std::int64_t> round = {});
/// What has been reported from that time on, by the id of its issue.
std::map<std::string, Usage> usageSince(Session &session, std::int64_t time);
Result<> recordUsage(Session &session, std::string_view issue, std::int64_t round, const Usage &usage);

} // namespace dd
