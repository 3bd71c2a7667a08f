#pragma once

#include "trust/clearedview.h"
#include "trust/importbook.h"
#include "trust/sharedview.h"

namespace dd {

/// Everything that is computed from a project's lines and its pinned root: the parsed events and records, the
/// roster, the shared board and the cleared view. Each of the two views is computed when first asked for. Use
/// it from one thread at a time.
class Projection
{
public:
    explicit Projection(std::string project, SignatureCheck check = &Record::hasValidSignature)
        : m_ledger(std::move(project), std::move(check))
    {
    }
    Projection(const Projection &) = delete;
    Projection &operator=(const Projection &) = delete;
    ~Projection() = default;

    /// Reads the lines that `events` and `records` have gained since the last call. Both lists must only ever
    /// grow at the end.
    void update(std::span<const Line> events, std::span<const Line> records,
                const std::optional<PublicKey> &root);

    /// Starts from an excerpt instead of the whole log, and takes the lines that arrived after the index was
    /// saved. The excerpt must cover every issue that those bear on, which IssueIndex::includeNewLines
    /// ensures. From then on the boards note in `wants` what is looked for.
    void startFrom(const Excerpt &excerpt, std::span<const Line> events, std::span<const Line> records,
                   const std::optional<PublicKey> &root, Wants &wants);
    /// Whether the excerpt still gives the same answers as the whole log would. It does not once a later line
    /// needs something that it lacks, or decides anew on more than its own issues. Starting again from the
    /// same excerpt may mend the first.
    bool excerptHolds() const;
    /// Null unless it is of an excerpt.
    Wants *wants() const { return m_wants; }
    void want(Wants::Group group) const
    {
        if (m_wants)
            m_wants->groups |= group;
    }
    /// The length of the whole order, even for an excerpt.
    std::size_t eventCount() const { return shared().order().sequence().size() + m_excerpt.eventsLeftOut; }
    /// Computes both views now, in parallel if the log is large.
    void prepareViews() const;

    const std::optional<PublicKey> &root() const { return m_root; }
    /// Rises whenever either view may have changed.
    std::uint64_t version() const
    {
        return m_log.size() + m_ledger.complete().size() + m_clearance.generation();
    }
    const EventLog &log() const { return m_log; }
    const Ledger &ledger() const { return m_ledger; }
    const Clearance &clearance() const { return m_clearance; }
    const Roster &roster() const { return m_clearance.roster(); }
    const SharedView &shared() const;
    /// The shared board with the unsigned lines that policy holds back, from which relays are found.
    const SharedView &proposed() const;
    const ClearedView &cleared() const;
    /// The links and fields of the shared board, and of the proposed one.
    const RecordBook &sharedRecords() const { return m_sharedRecords.current(); }
    const RecordBook &proposedRecords() const
    {
        return (roster().policy().holdsUnsigned ? m_proposedRecords : m_sharedRecords).current();
    }
    const ImportBook &imports() const;
    /// Whether a node's children have had new ranks on either board, so that one rank may not do for both.
    bool wasReranked(std::string_view parent) const;

private:
    template <class View>
    void catchUp(View &view, bool &isStale) const;
    std::size_t forks() const;
    bool fitsExcerpt(const Record &arrival) const;

    EventLog m_log;
    Ledger m_ledger;
    Clearance m_clearance{m_ledger};
    mutable SharedView m_shared{m_log, m_clearance};
    mutable SharedView m_proposed{m_log, m_clearance, SharedView::Proposed};
    mutable ClearedView m_cleared{m_log, m_ledger, m_clearance};
    mutable SharedRecords m_sharedRecords{m_ledger, m_clearance, false};
    mutable SharedRecords m_proposedRecords{m_ledger, m_clearance, true};
    mutable ImportBook m_imports;
    mutable std::optional<std::uint64_t> m_importsVersion;
    std::size_t m_events = 0, m_records = 0;
    /// How things stood with the excerpt alone.
    struct {
        std::size_t records = 0, forks = 0, eventsLeftOut = 0;
        std::uint64_t generation = 0;
        std::vector<std::uint64_t> reranked;
    } m_excerpt;
    Wants *m_wants = nullptr;
    std::optional<PublicKey> m_root;
    mutable bool m_sharedIsStale = true, m_proposedIsStale = true, m_clearedIsStale = true;
};

/// The last event of the shared order that a person wrote or released, or null.
const Event *lastOfPeople(const Projection &projection);

} // namespace dd
