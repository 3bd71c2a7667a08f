#pragma once

#include "trust/clearedview.h"
#include "trust/sharedview.h"

namespace dd {

/// Everything that follows from a set of lines and a pinned root. Each view is computed when first asked
/// for. One thread at a time.
class Projection
{
public:
    explicit Projection(std::string project) : m_ledger(std::move(project)) {}
    Projection(const Projection &) = delete;
    Projection &operator=(const Projection &) = delete;
    ~Projection() = default;

    /// Takes whatever the two lists, which only ever grow, have gained since the last call.
    void update(std::span<const Line> events, std::span<const Line> records,
                const std::optional<PublicKey> &root);

    /// In place of the first `update`: takes only an excerpt of the lists, as far as it had read them.
    void startFrom(const Excerpt &excerpt, std::span<const Line> events, std::span<const Line> records,
                   const std::optional<PublicKey> &root);
    /// Whether all that has been added to an excerpt is plain writing on the issues that it has.
    bool excerptHolds() const;

    const std::optional<PublicKey> &root() const { return m_root; }
    const EventLog &log() const { return m_log; }
    const Ledger &ledger() const { return m_ledger; }
    const Clearance &clearance() const { return m_clearance; }
    const Roster &roster() const { return m_clearance.roster(); }
    const SharedView &shared() const;
    const ClearedView &cleared() const;

private:
    EventLog m_log;
    Ledger m_ledger;
    Clearance m_clearance{m_ledger};
    mutable SharedView m_shared{m_log, m_clearance};
    mutable ClearedView m_cleared{m_log, m_ledger, m_clearance};
    std::size_t m_events = 0, m_records = 0, m_excerptEvents = 0;
    std::optional<PublicKey> m_root;
    mutable bool m_sharedIsStale = true, m_clearedIsStale = true;
};

} // namespace dd
