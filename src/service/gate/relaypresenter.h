#pragma once

#include "service/gate/relaysnapshot.h"
#include "service/gate/verdicts.h"
#include "service/view/sharedreader.h"

namespace dd {

/// Puts relays before a person: every word that the other side would gain, with the scanner's findings.
/// Call `remember` once they have been shown, so that their ids resolve.
class RelayPresenter
{
public:
    explicit RelayPresenter(Session &session)
        : m_session(session), m_view(session), m_verdicts(session.projection())
    {
    }

    QJsonObject present(const InboundRelay &relay);
    QJsonObject present(const std::vector<Draft> &drafts);
    void remember() { rememberSnapshots(m_session, m_snapshots); }

private:
    class Changes;
    QJsonObject common(RelaySnapshot snapshot, const Board &board, const Changes &changes, std::int64_t time);
    QJsonArray impersonation(const QString &claimedName) const;

    Session &m_session;
    SharedReader m_view;
    Verdicts m_verdicts;
    std::optional<DraftBoard> m_draftBoard;
    std::vector<RelaySnapshot> m_snapshots;
};

} // namespace dd
