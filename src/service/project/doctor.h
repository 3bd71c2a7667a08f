#pragma once

#include "service/session/session.h"

namespace dd {

/// The outcome of one of the doctor's checks.
struct Check {
    enum State : std::uint8_t { Ok, Warning, Fault };

    /// "git", "remote", "keys", "store", "clock" or "project".
    QString name;
    State state = Ok;
    QString message;
    /// What to do about it, as in an Error.
    QString hint;
    Remedy remedy = Remedy::None;

    bool operator==(const Check &) const = default;
};

/// Checks Git, the remote, keys, the store and the clock, and changes none of them. It contacts the remote,
/// for at most 20 seconds.
std::vector<Check> diagnose(Session &session);
/// What can still be checked when the project does not open.
std::vector<Check> diagnoseFailure(const Error &error);

} // namespace dd
