#pragma once

#include "service/security/grants.h"
#include "service/session/access.h"
#include "service/session/session.h"

namespace dd {

/// Who can reach whom through which gate, and where no person stands in between. The danger is a participant
/// that has all three of private data, a way out and untrusted input.
struct Exposure {
    struct Participant {
        /// `key` is its fingerprint.
        QString name, key;
        Role role = Role::None;
        /// Whether the next two were declared, as opposed to being assumed from its role.
        bool declared = false;
        bool privateData = false, wayOut = false;
        bool untrustedInput = false;
        /// Whether it has all three with nobody looking.
        bool exposed = false;
        bool isYou = false;
        /// What its kit gives it, in sentences. Empty if it has no kit that an owner made with a ticket.
        QStringList grants;

        bool operator==(const Participant &) const = default;
    };
    struct Route {
        enum Gate : std::uint8_t { Open, Person, PersonExceptStatus };

        QString from, to;
        Gate gate = Open;

        bool operator==(const Route &) const = default;
    };
    struct Warning {
        QString kind, message;

        bool operator==(const Warning &) const = default;
    };

    std::vector<Participant> participants;
    std::vector<Route> routes;
    std::vector<Warning> warnings;
    bool autoStatus = false;

    bool operator==(const Exposure &) const = default;
};

Exposure showExposure(Session &session);

struct DeclareExposure {
    bool privateData = false, wayOut = false;
    /// Another member's name or fingerprint, which only an owner may give.
    std::optional<std::string> member;
};

/// Returns the member's name.
Result<QString> declareExposure(Session &session, const DeclareExposure &request);

/// Says what the kit of the member with that fingerprint gives it. No later declaration can talk that down.
Result<> declareGrants(AsOwner owner, const std::string &key, const Grants &grants);

} // namespace dd
