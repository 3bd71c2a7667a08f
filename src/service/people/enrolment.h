#pragma once

#include "service/write/transaction.h"

namespace dd {

/// The keys that have asked to be enrolled and have had no answer, oldest first. `role` is the one asked for.
std::vector<Member> enrolmentRequests(const Projection &projection);
/// An enrolled or requesting key, by fingerprint or by a name that only one has.
Result<Member> findMember(const Projection &projection, std::string_view keyOrName);

/// The roots that claim this project. Only a pin says which, if any, is real.
std::vector<Member> claimedRoots(const Projection &projection);

struct Invitation {
    std::string root;
    QString url;
    /// The approvals remote, for a person or a gatekeeper's host. Empty for none.
    QString approvals;

    QString text() const;
    /// Takes a bare fingerprint too.
    static Invitation parse(const QString &text);
    /// The approvals remote of an invitation, if it has one. Any other text is returned as it is.
    static QString approvalsIn(const QString &text);

    bool operator==(const Invitation &) const = default;
};

} // namespace dd
