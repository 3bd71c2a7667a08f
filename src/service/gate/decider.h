#pragma once

#include "service/gate/releasing.h"
#include "service/gate/settling.h"
#include "service/gate/verdicts.h"
#include "service/write/taking.h"
#include "trust/dependencies.h"

namespace dd {

/// Writes a person's decisions on relays into a transaction, which the caller commits.
class Decider
{
public:
    Decider(Session &session, Transaction &transaction)
        : m_session(session), m_transaction(transaction), m_projection(session.projection()),
          m_drafts(session, transaction)
    {
        transaction.followsReview();
    }

    /// Each of these two is one decision.
    Result<> approve(const RelaySnapshot &snapshot, const Approval &approval);
    /// `all` is what the whole rejection takes.
    Result<> reject(const RelaySnapshot &snapshot, std::string_view reason, const Taking &all);
    /// Lets an inbound relay's lines through, as a part of a decision. `more` goes on the record.
    Result<> clear(const RelaySnapshot &snapshot, const Approval &approval, const JsonWriter &more = {});
    /// One decision, which clears a relay and makes these of its issues orders.
    Result<> adopt(const RelaySnapshot &snapshot, std::span<const std::string> issues,
                   const Approval &approval, const JsonWriter &more);

    std::size_t editsUsed() const { return m_editsUsed + m_drafts.editsUsed(); }
    DraftReleaser &drafts() { return m_drafts; }

private:
    Result<> settle(const RelaySnapshot &snapshot, WhichBoard chosen);
    Result<> endSilence(const RelaySnapshot &snapshot, bool releases);
    bool isUndecided(const Digest &line) const { return m_projection.clearance().isUndecided(line); }
    const std::string *editFor(const Approval &approval, const std::string &key);
    Result<bool> reword(const Event &event, const std::string &words);
    Result<JsonWriter> approvalFields(const RelaySnapshot &snapshot, const Approval &approval);
    Result<> requireFreshRefs(const RelaySnapshot &snapshot);
    /// Has a line that is being cleared put its node in the same place on both boards.
    void followRank(const Digest &line);

    Session &m_session;
    Transaction &m_transaction;
    const Projection &m_projection;
    DraftReleaser m_drafts;
    OutdatedLines m_outdated{m_projection};
    std::optional<Verdicts> m_verdicts;
    std::optional<std::map<Digest, Mismatch>> m_mismatches;
    std::map<std::string, Digest> m_newRefs;
    std::size_t m_editsUsed = 0;
};

/// The fields of a record that takes some of a relay's lines off the board, or settles them.
JsonWriter exclusionFields(const RelaySnapshot &snapshot, const char *why, std::string_view reason);

} // namespace dd
