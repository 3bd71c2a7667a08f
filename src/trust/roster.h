#pragma once

#include "reading/trustlevel.h"
#include "trust/ledger.h"

#include <map>

namespace dd {

/// A key that has been enrolled, or has asked to be.
struct Member {
    PublicKey key{};
    std::string name;
    /// The Epiq actor that it writes as.
    std::string actor;
    Role role = Role::None;
    /// The record that enrolled it, or its request.
    const Record *record = nullptr;
    bool isRoot = false;
    bool revoked = false;

    Role activeRole() const { return revoked ? Role::None : role; }
};

struct Policy {
    /// How many auditors must pass an inbound relay before it may be approved without an override.
    int requiredPasses = 0;
    /// Whether the desktop app approves enrolled agents' pure status changes by itself.
    bool autoApproveStatus = false;
};

/// Who may do what, from the pinned root and signed references alone. Empty without a root.
class Roster
{
public:
    Roster() = default;
    Roster(const Ledger &ledger, const PublicKey &root);

    /// An enrolled key, even if revoked since.
    const Member *find(const PublicKey &key) const;
    Role roleOf(const PublicKey &key) const;
    /// In order of enrolment.
    std::vector<const Member *> members() const;
    const Policy &policy() const { return m_policy; }

    /// Owner or Approver if a signed record counts as a person's; otherwise None.
    Role powerOf(const Record &record) const;
    /// The enrolled member that a signed record counts as coming from, if any.
    const Member *authorOf(const Record &record) const;

    /// A revoked person's record that still counts and is missing. Until it is there, none of that key's
    /// records can be shown to count.
    struct Gap {
        const Member *member = nullptr;
        Digest missing{};
    };
    std::vector<Gap> gaps() const;

private:
    struct Revocation {
        std::vector<Digest> missing;
        bool byRoot = false;
        HashSet<Digest> kept;
    };

    void enrol(const Ledger &ledger, bool byRoot);
    void revoke(const Ledger &ledger, bool byRoot);
    bool governs(const Record &record, bool byRoot) const;
    bool survives(const Record &record, Role role) const;

    PublicKey m_root{};
    std::map<PublicKey, Member> m_members;
    HashMap<Digest, std::pair<PublicKey, Role>> m_grants;
    std::multimap<PublicKey, Revocation> m_revocations;
    Policy m_policy;
};

/// The order of people's records: by logical clock, then by hash.
bool happensBefore(const Record *a, const Record *b);

} // namespace dd
