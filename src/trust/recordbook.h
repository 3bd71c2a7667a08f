#pragma once

#include "reading/links.h"
#include "trust/clearance.h"
#include "trust/issuerecords.h"

namespace dd {

/// The last word under each key of some issue records, removals included, with the links and fields that they
/// make. Taking a record costs the same however many it has.
class RecordBook
{
public:
    /// A later record overwrites an earlier one. One that is no IssueRecord is passed over.
    void take(const Record &record);
    void put(IssueRecord word);

    /// In the order in which their keys first came.
    const std::deque<IssueRecord> &latest() const { return m_latest; }
    const IssueRecord *find(const std::string &key) const { return valueOr(m_byKey, key); }
    /// Those of `latest` that name another project, and those that have overwritten a record.
    const std::vector<const IssueRecord *> &foreign() const { return m_foreign; }
    const std::vector<const IssueRecord *> &overwriting() const { return m_overwriting; }
    const LinkIndex &links() const { return m_links; }
    const FieldIndex &fields() const { return m_fields; }

private:
    std::deque<IssueRecord> m_latest;
    HashMap<std::string, IssueRecord *> m_byKey;
    std::vector<const IssueRecord *> m_foreign, m_overwriting;
    HashSet<std::string> m_overwritten;
    LinkIndex m_links;
    FieldIndex m_fields;
};

/// The order of issue records on the shared board.
bool isSignedEarlier(const Record *a, const Record *b);

/// Keeps the book of the shared board.
class SharedRecords
{
public:
    /// `withHeld` includes those that policy holds back.
    SharedRecords(const Ledger &ledger, const Clearance &clearance, bool withHeld)
        : m_ledger(ledger), m_clearance(clearance), m_withHeld(withHeld)
    {
    }

    /// Catches up with the ledger.
    const RecordBook &current();

private:
    bool isKeptOff(const Record &record) const;
    Records arrivals();

    const Ledger &m_ledger;
    const Clearance &m_clearance;
    bool m_withHeld;
    RecordBook m_book;
    std::uint64_t m_generation = 0;
    /// How many of the ledger's complete records it has looked at, the last that it took, and those that an
    /// approval may yet put on the board.
    std::size_t m_seen = 0;
    const Record *m_last = nullptr;
    Records m_keptOff;
};

} // namespace dd
