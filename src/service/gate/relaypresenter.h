#pragma once

#include "service/claims/usage.h"
#include "service/gate/inbox.h"
#include "service/gate/markedtext.h"
#include "service/gate/relaysnapshot.h"
#include "service/gate/shownimport.h"
#include "service/gate/verdicts.h"
#include "service/view/sharedreader.h"
#include "trust/relaykind.h"

namespace dd {

/// One line of a relay, as a person reads it.
struct ShownChange {
    /// What an edit of this change names.
    QString key;
    /// The change in our words, and in its author's.
    QString what, text;
    /// "title", "description" or "comment" where a person may put their own wording instead.
    QString field;
    /// Set for a line that the relay depends on and that someone else wrote.
    QString by;
    std::vector<MarkedRun> runs;
    /// The ref of the issue that it belongs under, in a relay about several.
    QString issue;
    /// The text that it replaces, if it replaces one.
    std::optional<QString> before;
    /// For a draft's link that makes another issue wait: that issue's ref.
    QString blocks;
};

/// Something that the scanner found in a relay.
struct ShownFinding {
    QString kind, message, text;
    bool isAlarm = false;
    /// In an import: the ref of the issue that has it.
    QString issue;
};

struct ShownVerdict {
    QString auditor, verdict, reason;
};

/// One order of a plan, or one that has a result.
struct ShownOrder {
    QString ref, title;
    /// The refs of its blockers and its parent.
    QStringList after;
    QString parent;
    QStringList criteria;
    /// What an agent claims, and that agent's name.
    std::optional<Progress> result;
    QString agent;
    /// The key of the change that states that claim.
    QString resultKey;
    /// What its runner says that this result took.
    Usage usage;
};

/// The mandate that some results were gathered under.
struct ShownPlan {
    PlanState state = PlanState::Running;
    /// That state in a sentence.
    QString summary;
    qint64 until = 0;
};

/// A relay as a person is shown it: every word that the other side would gain.
struct Relay {
    /// Its issue as the gatekeeper knows it, or will once this is approved.
    struct Subject {
        QString id, title, lane;
        /// False for an issue that is only a draft so far.
        bool isOnBoard = false;
    };

    QString id;
    /// Whether it is the gatekeeper's, on its way to the agents.
    bool outbound = false;
    /// The issue's ref. Empty for a relay on the project's settings.
    QString issue;
    std::optional<Subject> subject;
    QString author;
    Trust trust = Trust::Agent;
    qint64 time = 0;
    /// Whether it needs a person, as opposed to being quiet activity.
    bool urgent = true;
    Attention attention = Attention::None;
    std::vector<ShownChange> changes;
    std::vector<ShownFinding> findings;
    std::vector<ShownVerdict> verdicts;
    /// Whether policy wants a reason before it is approved.
    bool needsOverride = false;
    /// Whether it is a choice between the two boards, as opposed to someone's changes.
    bool isMismatch = false;
    RelayKind kind = RelayKind::Other;
    /// The refs of all the issues that it is about.
    QStringList issues;
    std::vector<ShownOrder> orders;
    std::optional<ShownPlan> plan;
    std::optional<ShownImport> import;
    /// The key of the change that holds its last question, and that question's choices.
    QString question;
    QStringList choices;
    /// Whether it is about an agent that has gone silent. Approving releases the order, and rejecting leaves
    /// it held.
    bool isSilence = false;

    /// Its changes, a line each.
    QString text() const;
};

/// Puts relays before a person. Call `remember` once they have been shown, so that their ids resolve.
class RelayPresenter
{
public:
    explicit RelayPresenter(Session &session)
        : m_session(session), m_reader(session), m_verdicts(session.projection())
    {
    }

    Relay present(const InboundRelay &inbound);
    Relay present(const std::vector<Draft> &drafts);
    Relay present(const Mismatch &mismatch);
    Relay present(const Claim &silent);
    /// What the gatekeeper has already of an issue that is to be adopted.
    Relay presentTerms(const Node &cleared);
    void remember() { rememberSnapshots(m_session, m_snapshots); }

private:
    void identify(Relay &relay, RelaySnapshot snapshot, const Board &board);
    /// For an issue that the gatekeeper does not have yet.
    Relay::Subject subjectOnceCleared(const InboundRelay &inbound) const;
    void warnOfImpersonation(Relay &relay) const;
    void addDraft(Relay &relay, Draft draft, const Actor &author);
    void outlinePlan(Relay &relay, std::span<const Draft> drafts);
    void outlineImport(Relay &relay, const InboundRelay &inbound) const;
    void addResults(Relay &relay, const InboundRelay &inbound);

    Session &m_session;
    SharedReader m_reader;
    Verdicts m_verdicts;
    std::optional<DraftBoard> m_draftBoard;
    std::vector<RelaySnapshot> m_snapshots;
};

} // namespace dd
