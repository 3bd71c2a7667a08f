#pragma once

#include "log/event.h"
#include "trust/attestations.h"
#include "trust/roster.h"

namespace dd {

/// What the signed records say about one line.
struct LineTrust {
    Trust trust = Trust::Unverified;
    /// The proven author, if there is one.
    const Member *author = nullptr;
    /// The record that gives the line this trust, such as its seal or its approval.
    const Record *record = nullptr;
    /// For a line that a baseline cleared: the Epiq actor whose file it was in.
    std::string_view baselineActor;
};

/// Works out from the signed records which lines are sealed, cleared and excluded, and in what order people
/// cleared them. The result depends only on the ledger and the pinned root. Use it from one thread at a time.
class Clearance
{
public:
    explicit Clearance(const Ledger &ledger) : m_ledger(ledger) {}

    /// Catches up with the ledger. Pointers to members last until `generation` changes.
    void update(const std::optional<PublicKey> &root);
    /// A counter that changes whenever earlier conclusions may no longer hold, as after a grant or an
    /// exclusion. Views must then replay from the start. It stays the same while new records only add to the
    /// end.
    std::uint64_t generation() const { return m_generation; }

    const Roster &roster() const { return m_roster; }
    /// Whether the gate is in force here: a root is pinned, and at least one person's record counts.
    bool isProtected() const { return !m_people.empty(); }
    /// The trust of the event or record with this hash. Excluding a line does not change its trust.
    LineTrust lineTrustOf(const Digest &digest) const;
    /// The trust and the author that a person's record gives to `record.lines[index]`.
    LineTrust lineTrustIn(const Record &record, std::size_t index) const;
    /// The record that excludes a line, if any.
    const Record *exclusionOf(const Digest &digest) const;
    /// Whether a person has dealt with a line without clearing it. It stays on the shared board, and is in no
    /// relay.
    bool isSettled(const Digest &digest) const { return m_settled.contains(digest); }
    /// Whether a line is neither cleared, excluded nor settled.
    bool isUndecided(const Digest &digest) const;
    /// Whether an owner has had a line purged. That is an exclusion which cannot be lifted.
    bool isPurged(const Digest &digest) const { return m_purged.contains(digest); }
    const HashSet<Digest> &purged() const { return m_purged; }
    /// Whether a line is one that a key signed after it was revoked, and that nobody else stands for.
    bool isVoid(const Event &event) const;
    bool isVoid(const Record &record) const;
    /// Whether policy keeps a line off the shared board, because nobody has signed or approved it.
    bool isHeld(const Digest &digest) const;
    /// Whether a record is off the shared board, for being excluded, void or held.
    bool isKeptOff(const Record &record) const;
    /// The seal that an enrolled member who is not a person put on a line, or null.
    const Record *agentSealOf(const Digest &digest) const;
    /// Pairs of seals by different members over one line.
    const std::vector<std::pair<const Record *, const Record *>> &contestedSeals() const
    {
        return m_contested;
    }

    /// The complete decisions by keys that had no authority to make them.
    const Records &unauthorised() const { return m_unauthorised; }
    /// The complete records that count as people's, in logical-clock order.
    const Records &people() const { return m_people; }
    /// The newest of people's records: those that no other names as `prev`, `grant` or `saw`.
    const Records &heads() const { return m_heads; }
    /// The record before which the cleared view must stop because another is missing, or null. It is the
    /// first record of a person that names a missing one, or the grant of a revoked person with a
    /// Roster::Gap. It also stops at Roster::unmetPolicy.
    const Record *firstIncomplete() const { return m_firstIncomplete; }

    /// The `prev`, `grant`, `saw` and `clock` that the next record signed by `key` must have.
    ChainPosition positionFor(const PublicKey &key) const;

private:
    bool canExtend(std::span<const Record *const> arrivals) const;
    /// Takes in the keys that have joined with a ticket. False if that would change an earlier conclusion.
    bool admitKeys(std::span<const Record *const> arrivals);
    void rebuild();
    void findExclusions();
    void take(const Record &record);
    void takePersons(const Record &record);
    void takeAgents(const Record &record);

    const Ledger &m_ledger;
    std::optional<PublicKey> m_root;
    Roster m_roster;
    std::uint64_t m_generation = 0;
    std::size_t m_taken = 0;
    std::size_t m_governing = 0;
    Records m_people, m_heads, m_unauthorised;
    const Record *m_firstIncomplete = nullptr;
    Attestations m_byPeople, m_byAgents, m_byRevoked;
    bool m_hasVoidSeals = false;
    HashMap<Digest, const Record *> m_exclusions;
    HashSet<Digest> m_purged, m_settled;
    /// The keys that had signed more than a request while they were nobody's.
    HashSet<PublicKey> m_strangers;
    std::vector<std::pair<const Record *, const Record *>> m_contested;
    mutable HashMap<Digest, std::vector<std::string>> m_authorLists;
};

} // namespace dd
