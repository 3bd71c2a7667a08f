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

    /// Before the first `update`, whose lists then hold only what came after the excerpt's filing. The
    /// excerpt must have the folders that those lines' keys lead to.
    void startFrom(const Excerpt &excerpt, const std::optional<PublicKey> &root);
    /// Whether it can still stand for the whole: nothing since has been decided anew, or names what it lacks.
    bool excerptHolds() const;
    /// Works out both views now, side by side.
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
    const ClearedView &cleared() const;

private:
    std::size_t forks() const;

    EventLog m_log;
    Ledger m_ledger;
    Clearance m_clearance{m_ledger};
    mutable SharedView m_shared{m_log, m_clearance};
    mutable ClearedView m_cleared{m_log, m_ledger, m_clearance};
    std::size_t m_events = 0, m_records = 0;
    /// How things stood with the excerpt alone.
    struct {
        std::size_t records = 0, contests = 0, forks = 0;
        std::uint64_t generation = 0;
    } m_excerpt;
    std::optional<PublicKey> m_root;
    mutable bool m_sharedIsStale = true, m_clearedIsStale = true;
};

} // namespace dd
