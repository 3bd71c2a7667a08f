#pragma once

#include "service/claims/controls.h"
#include "service/session/session.h"

namespace dd {

/// What an agent is doing, as far as its claims, reports and questions tell.
struct AgentStatus {
    enum State : std::uint8_t {
        Idle,
        Working,
        /// For a person, to decide on its report or answer its question.
        Waiting,
        /// It has been silent for longer than its lease.
        Stale,
        /// The last issue that it claimed is done, or its result says so.
        Done,
        /// Its result on that issue is a failure.
        Failed,
    };

    /// `key` is its fingerprint.
    QString name, key;
    State state = Idle;
    /// Whether it waits on a question that a person has passed to the gatekeeper, and on nothing else.
    bool waitsForGatekeeper = false;
    qint64 lastSeen = 0;
    /// When it last claimed an issue, or 0.
    qint64 lastClaimed = 0;
    /// The ref and the title of the issue that the state is about. Empty while it is idle.
    QString issue, title;

    /// How many keys have joined with its tickets, and how many issues it holds.
    int sandboxes = 0, held = 0;
    /// What a person has last told it, and when. `isRequested` until a runner has confirmed that.
    Control::State control = Control::Running;
    qint64 controlledAt = 0;
    bool isRequested = false;

    bool operator==(const AgentStatus &) const = default;
};

/// The tickets of one name are one agent, with the fingerprint of the first.
std::vector<AgentStatus> listAgents(Session &session);

} // namespace dd
