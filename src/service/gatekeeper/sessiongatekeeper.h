#pragma once

#include "reading/gatekeeper.h"
#include "service/session/session.h"
#include "trust/clearedreader.h"

namespace dd {

/// The one way from a gatekeeper's operations to its session. Each function here must answer from cleared
/// material, the admitted progress and the gatekeeper's own drafts alone.
class SessionGatekeeper : public Gatekeeper
{
public:
    /// The session must be a gatekeeper's.
    explicit SessionGatekeeper(Session &session);

    const std::string &projectId() const override { return m_session.projectId(); }
    const Actor &self() const override { return m_identity.actor; }
    std::int64_t now() const override { return m_session.now(); }
    const Job &job() const override { return m_session.options().job; }

    const Reader &reader() const override { return m_reader; }
    const Events &clearedEvents() const override { return m_session.projection().cleared().events(); }
    std::vector<ClearedField> clearedFields() const override;
    bool wrote(const Event &event) const override;
    ClearingDecision decisionOn(const Event &event) const override;
    std::vector<PassedProgress> passedProgress() const override;
    std::vector<Colleague> colleagues() const override;

    std::vector<Draft> drafts(WhichDrafts which) const override;
    std::unique_ptr<DraftBoard> draftBoard() const override;
    std::unique_ptr<Reader> readerOf(DraftBoard &copy) const override;
    Result<> addDrafts(const std::function<Result<Intents>(DraftBoard &)> &prepare) override;

    Result<Arrivals> awaitArrivals(std::chrono::seconds timeout,
                                   const std::function<ArrivalFeed()> &feed) override;

private:
    Session &m_session;
    Identity m_identity;
    ClearedReader::Caches &m_caches;
    ClearedReader m_reader;
};

/// Admits what a gatekeeper's session may know of progress. Call it before making a SessionGatekeeper, since
/// it refreshes the session.
void takeInProgress(Session &session);

} // namespace dd
