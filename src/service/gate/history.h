#pragma once

#include "service/session/access.h"
#include "service/sync/publishing.h"
#include "service/write/taking.h"

namespace dd {

/// One decision that a person has made.
struct Decision {
    enum Kind : std::uint8_t {
        Approved,
        /// A gatekeeper's draft was let out.
        Released,
        Rejected,
        Withdrew,
        Reworded,
        /// A request to join was turned down.
        Declined,
        Quarantined,
        Lifted,
        Baseline,
        Enrolled,
        Revoked,
        Policy,
        /// A gatekeeper's draft was rejected. That is on no record, so only its machine knows.
        HeldBack,
        NamedSuccessor,
        TookOver,
        WroteOff,
        Purged,
        Accepted,
        SentBack,
        Answered,
        Adopted,
        /// A mandate was signed, or ended.
        LetRun,
        Stopped,
        PausedAgent,
        StoppedAgent,
        ResumedAgent,
        /// An order was taken from the agent that held it, or left with a silent one.
        TookBack,
        KeptWaiting,
        AdoptedImport,
    };

    QString id;
    Kind kind = Approved;
    /// Who decided, and whose work or key it was about.
    QString by, about;
    qint64 time = 0;
    QString reason, overrideReason;
    bool automatic = false;
    qint64 lines = 0;
    /// The issue's ref and id, if it is about one, and its title while it is on the board.
    QString issue, issueId;
    std::optional<QString> title;
    /// What was decided, in short.
    std::optional<QString> text;
    /// The file, if it rejects a person's import.
    QString import;
    bool canWithdraw = false, canLift = false;

    bool operator==(const Decision &) const = default;
};

/// As replies spell it.
const char *nameOf(Decision::Kind kind);

struct ShowHistory {
    std::optional<std::string> ref;
    /// Only those by or about this member, if given.
    QString member;
    std::int64_t before = std::numeric_limits<std::int64_t>::max();
    std::size_t limit = 100;
};

/// Newest first.
Result<std::vector<Decision>> showHistory(Session &session, const ShowHistory &request);

/// What the session's identity has decided in person since the ledger had so many complete records, oldest
/// first.
std::vector<Decision> ownDecisionsSince(Session &session, std::size_t records);

Result<Taken> previewWithdrawal(AsPerson person, const std::string &decision);
/// Takes an approval back. Its lines leave the gatekeeper's view and the board, but for what others' work
/// rests on.
Result<Decided> withdrawApproval(AsPerson person, const std::string &decision, const std::string &why);
/// Undoes a quarantine, a rejection or a withdrawal.
Result<Decided> liftExclusion(AsPerson person, const std::string &decision);

} // namespace dd
