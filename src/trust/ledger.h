#pragma once

#include "base/keyindex.h"
#include "trust/excerpt.h"
#include "trust/record.h"

#include <deque>

namespace dd {

using Records = std::vector<const Record *>;

/// Says whether a record has a valid signature, perhaps from memory. Several threads may call it at once.
using SignatureCheck = std::function<bool(const Record &)>;

/// Holds every record read so far, and checks their signatures and chains. It knows nothing of roles, so a
/// valid record may still be a stranger's: Roster decides whose records count. The states of its records
/// depend only on the set of lines, not on their order of arrival. Use it from one thread at a time.
class Ledger
{
public:
    explicit Ledger(std::string project, SignatureCheck check = &Record::hasValidSignature)
        : m_project(std::move(project)), m_check(std::move(check))
    {
    }

    /// Parses and checks new records. The lines' storage must outlive the ledger.
    void append(std::span<const Line> lines);
    /// Fills an empty ledger from an excerpt. The records count as complete without being checked, because
    /// they were checked when the index was saved and what they name may be absent here.
    void assume(std::span<const Line> lines, std::span<const Excerpt::Marks> marks);
    const std::string &project() const { return m_project; }

    /// Finds a well-formed record of this project by its hash, whatever its state. Null if there is none.
    const Record *find(const Digest &digest) const;
    /// The complete records: those that are signed, and that name only complete records. Each comes after
    /// everything that it names, and the list only ever grows at the end.
    const Records &complete() const { return m_complete; }
    /// The records that are not complete: malformed, of another project, badly signed, or waiting for a
    /// record that they name.
    Records faulty() const;
    /// The signed records of a kind other than Seal, complete or not, in order of arrival.
    const Records &ofKind(RecordKind kind) const { return m_byKind[static_cast<std::size_t>(kind)]; }

    /// The complete records of a key that no other of its records follows, newest last.
    Records tipsOf(const PublicKey &key) const { return valueOr(m_tips, key); }
    /// The result of `tipsOf` for every key.
    const HashMap<PublicKey, Records> &tips() const { return m_tips; }

private:
    Record *lookUp(const Digest &digest) const;
    /// Indexes `m_all` from `first` on.
    void index(std::size_t first);
    tsl::robin_set<const Record *> validTipsAmong(std::span<Record *const> fresh,
                                                  std::span<const Record> batch) const;
    void vouchFor(Record *record, std::vector<Record *> &newlySigned);
    void tryToComplete(Record *first);

    std::string m_project;
    SignatureCheck m_check;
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
