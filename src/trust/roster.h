#pragma once

#include "reading/trustlevel.h"
#include "trust/ledger.h"
#include "trust/tickets.h"

#include <map>

/// A project's members, their roles and its policy.
namespace dd {

/// A key that has been enrolled, or has asked to be. A ticket is one member, whose `key` is the ticket's own,
/// however many keys have joined with it.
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
    bool isTicket() const { return record->kind == RecordKind::Ticket; }
};

/// The owners' settings for the gate.
struct Policy {
    /// How many auditors must pass an inbound relay before it may be approved without an override.
    int requiredPasses = 0;
    /// Whether the desktop app approves enrolled agents' pure status changes by itself.
    bool autoApproveStatus = false;
    /// Whether lines that no member has signed stay off the shared board until they are approved.
    bool holdsUnsigned = false;
    /// The features without which a program must show the gatekeeper nothing further.
    std::vector<std::string> required;

    bool operator==(const Policy &) const = default;
};

/// The features that a policy may require of this version.
inline constexpr std::array<std::string_view, 3> KnownFeatures{"hold-unsigned", "purge", "successor"};

/// Works out who the members are and what each may do, from the pinned root and signed grants and revocations
/// alone. It is empty without a root.
class Roster
{
public:
    Roster() = default;
    Roster(const Ledger &ledger, const PublicKey &root);

    const PublicKey &root() const { return m_root; }
    /// Whether a key is the root, or one that the root took over from, directly or not.
    bool wasRoot(const PublicKey &key) const { return std::ranges::count(m_roots, key) > 0; }
    /// Finds the member that a key belongs to, even if it was revoked since. Null if it was never enrolled.
    const Member *find(const PublicKey &key) const;
    /// The keys that write as a member: its own, or those that have joined with its ticket.
    std::vector<PublicKey> keysOf(const Member &member) const;
    const TicketUses &ticketUses() const { return m_ticketUses; }
    /// The use of a ticket that a record is, if it would make a new key a member's.
    std::optional<TicketUse> useOfTicket(const Ledger &ledger, const Record &join) const;
    /// Takes in a use that has just arrived. False if it has a rival, and the roster must be worked out anew.
    bool admit(const TicketUse &use) { return m_ticketUses.add(use); }
    /// A key's present role: `None` if it is revoked or was never enrolled.
    Role roleOf(const PublicKey &key) const;
    /// All members, revoked ones included, in order of enrolment.
    std::vector<const Member *> members() const;
    const Policy &policy() const { return m_policy; }
    /// The record since which policy has required a feature that is not known here, or null.
    const Record *unmetPolicy() const { return m_unmetPolicy; }

    /// The authority behind a record: Owner or Approver if it counts as a person's, and otherwise None.
    Role powerOf(const Record &record) const;
    /// The enrolled member that a signed record counts as coming from, if any.
    const Member *authorOf(const Record &record) const;

    /// Whether any revocation names the member that this key belongs to, even one that does not end its role.
    bool hasRevocation(const PublicKey &key) const;
    /// What an excerpt must be told of those for a record: Excerpt::KeptByRoot and KeptByAll.
    Excerpt::Marks marksOf(const Record &record) const;
    /// Whether a revocation leaves this line of the revoked key on the board, because others' work rests on
    /// it.
    bool spares(const Digest &line) const { return m_spared.contains(line); }

    /// A missing record of a revoked person. A revocation keeps the records that the key had already signed
    /// by naming the last of them, and this one is in that chain. Until it arrives, the records before it
    /// cannot be shown to count.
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

    void findRoots(const Ledger &ledger);
    void enrol(const Ledger &ledger, bool byRoot);
    void revoke(const Ledger &ledger, bool byRoot);
    void admitAll(const Ledger &ledger);
    /// Ends a key's power after the records that `cutOff` names.
    void cutOff(const Ledger &ledger, const PublicKey &key, const Record &cutOff, bool byRoot);
    bool governs(const Record &record, bool byRoot) const;
    bool survives(const Record &record, Role role) const;

    PublicKey m_root{};
    std::vector<PublicKey> m_roots;
    std::map<PublicKey, Member> m_members;
    HashMap<Digest, std::pair<PublicKey, Role>> m_grants;
    std::multimap<PublicKey, Revocation> m_revocations;
    HashSet<Digest> m_spared;
    TicketUses m_ticketUses;
    Policy m_policy;
    const Record *m_unmetPolicy = nullptr;
};

/// Whether `a` comes before `b` in the order of people's records: by logical clock, then by hash.
bool happensBefore(const Record *a, const Record *b);

} // namespace dd
