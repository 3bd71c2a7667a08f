#pragma once

#include "base/keyindex.h"
#include "trust/excerpt.h"
#include "trust/record.h"

#include <deque>

namespace dd {

using Records = std::vector<const Record *>;

/// Every record read so far, with signatures and chains checked. It knows nothing of roles: anyone can
/// have a valid chain. What it holds depends only on the set of lines. One thread at a time.
class Ledger
{
public:
    explicit Ledger(std::string project) : m_project(std::move(project)) {}

    void append(std::span<const Line> lines);
    /// For an empty ledger: records that another has found complete, though what they name may be absent
    /// here.
    void assume(std::span<const Line> lines, std::span<const Excerpt::Marks> marks);
    const std::string &project() const { return m_project; }

    /// Any well-formed record of this project, whatever its state.
    const Record *find(const Digest &digest) const;
    /// Each comes after everything that it names. Only ever grows at the end.
    const Records &complete() const { return m_complete; }
    /// The records that are not complete: unreadable, foreign, forged or waiting.
    Records faulty() const;
    /// The signed records of a kind other than Seal, complete or not, in order of arrival.
    const Records &ofKind(RecordKind kind) const { return m_byKind[static_cast<std::size_t>(kind)]; }

    /// The complete records of a key that no other of its records follows, newest last.
    Records tipsOf(const PublicKey &key) const { return valueOr(m_tips, key); }
    /// Those of every key.
    const HashMap<PublicKey, Records> &tips() const { return m_tips; }

private:
    Record *lookUp(const Digest &digest) const;
    /// Indexes `m_all` from `first` on.
    void index(std::size_t first);
    void vouchFor(Record *record, std::vector<Record *> &newlySigned);
    void tryToComplete(Record *first);

    std::string m_project;
    std::deque<std::vector<Record>> m_batches;
    /// The well-formed records of this project, copies included.
    std::vector<Record *> m_all;
    KeyIndex m_byDigest;
    Records m_complete;
    mutable Records m_suspects;
    std::array<Records, static_cast<std::size_t>(RecordKind::Unknown) + 1> m_byKind;
    HashMap<Digest, std::vector<Record *>> m_waitingFor;
    /// Records not yet seen that a signed record names as its predecessor, with that record's key.
    HashMap<Digest, std::vector<PublicKey>> m_promised;
    HashMap<PublicKey, Records> m_tips;
};

} // namespace dd
