#pragma once

#include "trust/attestations.h"
#include "trust/roster.h"

namespace dd {

/// What the signed records say about one line.
struct LineTrust {
    Trust trust = Trust::Unverified;
    /// The proven author, if there is one.
    const Member *author = nullptr;
    /// The record that gives it this standing.
    const Record *record = nullptr;
    /// For a baseline's line: the Epiq actor whose file it was in.
    std::string_view baselineActor;
};

/// Which lines are sealed, cleared and excluded, and in what order people cleared them.
/// A function of the ledger and the pinned root. One thread at a time.
class Clearance
{
public:
    explicit Clearance(const Ledger &ledger) : m_ledger(ledger) {}

    /// Catches up with the ledger. Pointers to members last until `generation` changes.
    void update(const std::optional<PublicKey> &root);
    /// Changes whenever something was decided anew, as opposed to added at the end.
    std::uint64_t generation() const { return m_generation; }

    const Roster &roster() const { return m_roster; }
    bool isProtected() const { return !m_people.empty(); }
    /// For an event or a record. An exclusion does not change it.
    LineTrust lineTrustOf(const Digest &digest) const;
    /// The author that a person's record gives its line number `index`.
    LineTrust lineTrustIn(const Record &record, std::size_t index) const;
    /// The record that excludes a line, if any.
    const Record *exclusionOf(const Digest &digest) const;
    /// The seal of a line's enrolled author.
    const Record *agentSealOf(const Digest &digest) const;
    /// Pairs of seals by different members over one line.
    const std::vector<std::pair<const Record *, const Record *>> &contestedSeals() const
    {
        return m_contested;
    }

    /// The complete records that count as people's, in logical-clock order.
    const Records &people() const { return m_people; }
    /// Those of them that no other names.
    const Records &heads() const { return m_heads; }
    /// The first record of a person that names a missing record; or the grant of a person with a gap.
    const Record *firstIncomplete() const { return m_firstIncomplete; }

    /// Where the next record of `key` goes.
    ChainPosition positionFor(const PublicKey &key) const;

private:
    bool canExtend(std::span<const Record *const> arrivals) const;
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
    Records m_people, m_heads;
    const Record *m_firstIncomplete = nullptr;
    Attestations m_byPeople, m_byAgents;
    HashMap<Digest, const Record *> m_exclusions;
    std::vector<std::pair<const Record *, const Record *>> m_contested;
    mutable HashMap<Digest, std::vector<std::string>> m_authorLists;
};

} // namespace dd
