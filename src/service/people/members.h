#pragma once

#include "base/jsonwriter.h"
#include "service/people/enrolment.h"
#include "service/session/access.h"
#include "service/sync/publishing.h"
#include "service/write/taking.h"

namespace dd {

/// A member, or a key that has asked to become one.
struct MemberInfo {
    /// `key` is its fingerprint.
    QString name, key;
    /// For a request, the role that it asks for.
    Role role = Role::None;
    bool isRequest = false, isRevoked = false, isRoot = false;
    qint64 since = 0;
    /// Whether this machine holds the key, and whether it is the session's own. Only a list says these.
    bool isHere = false, isYou = false;
    /// Whether the root has named it to take over. Only a list says this too.
    bool isSuccessor = false;
    bool isTicket = false;

    bool operator==(const MemberInfo &) const = default;
};

/// Members in order of enrolment, revoked ones included, and then the requests.
std::vector<MemberInfo> listMembers(Session &session);

struct ChangedMember {
    MemberInfo member;
    /// Nothing if there was nothing to change.
    std::optional<Publication> publication;
};

struct AddMember {
    std::string name;
    Role role = Role::Agent;
};

struct ApproveMember {
    /// A fingerprint, or an enrolled member's name.
    std::string key;
    Role role = Role::Agent;
    /// In place of the one that it asked for.
    std::optional<std::string> name;
};

/// Makes an identity on this machine, and enrols it.
Result<ChangedMember> addMember(AsOwner owner, const AddMember &request);
/// Enrols a ticket's own key. `limits` are the fields that bound it.
Result<Publication> enrolTicket(AsOwner owner, const Member &ticket, const JsonWriter &limits);
/// Enrols a key that has asked to join, or changes a member's role.
Result<ChangedMember> approveMember(AsOwner owner, const ApproveMember &request);
/// These two fetch first, so that all that the key has published still counts, unless it is from `since` on.
Result<Taken> previewRevocation(AsOwner owner, const std::string &key, const std::optional<QString> &since);
/// Revokes a key for good, or declines its request.
Result<ChangedMember> revokeMember(AsOwner owner, const std::string &key,
                                   const std::optional<QString> &since = {});

} // namespace dd
