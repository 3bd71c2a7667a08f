#pragma once

#include "service/alarms/alarms.h"
#include "service/approvals/exchange.h"

namespace dd {

enum class Protection : std::uint8_t {
    /// Nobody has made a root, so there is no gate.
    Unprotected,
    /// A root claims the project, but this machine has pinned none.
    Unjoined,
    Protected,
};

/// How the project stands on this machine, for the session's identity.
struct ProjectState {
    QString project, name;
    /// What a person has called the project, if anything.
    QString title;
    Role role = Role::None;
    bool isRevoked = false;
    Protection protection = Protection::Unprotected;
    QString remote;
    /// Where the repository points instead, if it is a copy or the project has moved.
    QString pointsTo;
    /// The fingerprints of the pinned root and of this identity's key. Each is empty if there is none.
    QString root, key;
    bool hasPassphrase = false;
    /// Whether that has yet to be given in this session.
    bool isLocked = false;
    qint64 events = 0;
    int unpublished = 0;
    /// Undecided relays, quiet ones included; and requests to join.
    qint64 pending = 0, requests = 0;
    /// These are as in InboxCounts.
    qint64 stalledPlans = 0, snoozed = 0, needsPerson = 0;
    std::vector<Alarm> alarms;
    bool autoStatus = false;
    /// Whether it has no remote but its own repository.
    bool isOnlyHere = false;
    ApprovalsState approvals;

    bool operator==(const ProjectState &) const = default;
};

ProjectState statusOf(Session &session);

} // namespace dd
