#pragma once

#include "service/gate/approval.h"
#include "service/write/transaction.h"

#include <set>

namespace dd {

/// Carries out a person's decisions on the gatekeeper's drafts, within one transaction.
class DraftReleaser
{
public:
    DraftReleaser(Session &session, Transaction &transaction);

    /// Names are resolved on the cleared board, so that an order cannot pick up an agent's tag or lane.
    Result<> release(const RelaySnapshot &snapshot, const Approval &approval);
    Result<> reject(const RelaySnapshot &snapshot, std::string_view reason);
    /// Signs one mandate for all the orders that have been released here, with the terms that they are
    /// getting.
    Result<> letRun(std::int64_t until);

    std::size_t editsUsed() const { return m_editsUsed; }
    /// Fails if a part that was to be dropped is in none of the relays.
    Result<> requireAllDropped(const Approval &approval) const;
    /// What the person should know about what went with those parts.
    QString caveat() const;

private:
    Result<std::vector<Draft>> take(const RelaySnapshot &snapshot);
    void dropParts(std::vector<Draft> &drafts, const Approval &approval);
    void applyEdits(Draft &draft, const Approval &approval);
    Result<> requireNoSecret(std::span<const Draft> drafts) const;
    Result<> publish(std::vector<Draft> drafts, const Member &gatekeeper, std::span<const Digest> released,
                     DraftOutcome outcome);
    void holdBack(std::span<const Draft> drafts, std::string_view reason);
    void noteOutcome(std::span<const Digest> drafts, DraftOutcome outcome, std::string_view reason);

    Session &m_session;
    Transaction &m_transaction;
    std::map<Digest, Draft> m_waiting;
    std::optional<DraftPreview> m_preview;
    std::optional<LinkIndex> m_links;
    std::size_t m_editsUsed = 0;
    std::set<std::string> m_droppedRefs;
    /// The issues that waited for a dropped one.
    QStringList m_unblocked;
    std::vector<std::string> m_released;
};

} // namespace dd
