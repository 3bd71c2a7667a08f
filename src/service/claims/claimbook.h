#pragma once

#include "reading/reader.h"
#include "service/session/session.h"

/// Claims are leases. One is confirmed only by a push onto a tip that holds no live claim on the issue, so
/// Git's compare-and-swap picks the winner; one made offline is provisional.
namespace dd {

struct Claim {
    const Record *record = nullptr;
    std::string issue;
    Actor holder;
    /// Confirmed claims on one issue count up from 1. A provisional one has the turn that it hopes for.
    std::int64_t turn = 0;
    std::int64_t lease = 0;
    bool confirmed = false;
    /// The record that released or broke it, or the result that ended it.
    const Record *ended = nullptr;
    /// Whether its holder was an assignee before, and so stays one after.
    bool keepsAssignee = false;
    /// Whether the machine that made it has a note of that, by which it differs from a copy of that machine.
    bool isNoted = false;
    /// Whether a runner holds it, and so will release it when it is stopped.
    bool isByRunner = false;

    const PublicKey &key() const { return record->key; }
};

/// A report or a question, and the seal that marks it so.
struct ReportOrQuestion {
    const Record *seal = nullptr;
    const Event *comment = nullptr;
};

/// Reads claim records as they arrive, and answers from them. Get it with `ClaimBook::of`.
class ClaimBook
{
public:
    /// Current until the session next refreshes.
    static const ClaimBook &of(Session &session);

    /// The latest confirmed claim unless it has ended, or else a provisional one. None on a closed issue.
    const Claim *holderOf(std::string_view issue) const;
    /// As `holderOf`, whatever has become of the issue on the shared board.
    const Claim *leaseOn(std::string_view issue) const;
    const Claim *latestConfirmed(std::string_view issue) const;
    /// As `holderOf`, but only if it is confirmed and live: the claim that keeps others out.
    const Claim *blockerOf(std::string_view issue) const;
    std::int64_t nextTurn(std::string_view issue) const;
    /// All that were ever made on an issue.
    const std::deque<Claim> &claimsOn(std::string_view issue) const;
    /// Each issue's latest claim by one key, ended ones included, oldest first. An excerpt has only those
    /// that are provisional, or were lost, on open issues.
    std::vector<const Claim *> claimsOf(const PublicKey &key) const;
    /// The same for several keys, such as a ticket's, in one pass.
    std::vector<const Claim *> claimsOf(const HashSet<PublicKey> &keys) const;
    /// The latest claim of a key on an issue.
    const Claim *claimOf(const PublicKey &key, std::string_view issue) const;
    /// The claim or the record that took an issue from its holder, if anyone else did.
    std::optional<QString> takenBy(const Claim &claim) const;

    /// When a key last signed anything. Any write renews all its leases.
    std::int64_t lastSeen(const PublicKey &key) const;
    /// Silent for longer than the lease, and not waiting for a person on that issue.
    bool isStale(const Claim &claim) const;
    /// When its lease was last renewed: by a write of its holder's, or by an answer to their question.
    std::int64_t renewedAt(const Claim &claim) const;
    /// Those that `holderOf` gives, in no particular order.
    std::vector<const Claim *> allHeld() const;
    /// A key's reports that nobody has decided, and its questions that nobody has answered.
    std::vector<ReportOrQuestion> openReportsAndQuestions(const PublicKey &key) const;
    /// Those of them that are on one issue.
    std::vector<ReportOrQuestion> openReportsAndQuestions(const PublicKey &key, std::string_view issue) const;
    /// Everyone's unanswered questions that a person has let through to the gatekeeper.
    std::vector<ReportOrQuestion> questionsWithGatekeeper() const;
    /// The roster's name for the holder, or the one it gave itself.
    QString nameOf(const Claim &claim) const;

private:
    void update(Session &session);
    void take(const Record &record);
    std::vector<ReportOrQuestion> reportsAndQuestionsOn(std::string_view issue, const PublicKey &key) const;
    bool isOpen(const ReportOrQuestion &asked) const;
    const Remark *answerTo(const Event &question) const;

    const Projection *m_projection = nullptr;
    std::int64_t m_now = 0;
    std::uint64_t m_generation = 0, m_journalSize = 0;
    std::size_t m_taken = 0;
    std::map<std::string, std::deque<Claim>, std::less<>> m_byIssue;
    HashMap<Digest, Records> m_endings;
    /// Their seals, by key and by the comment's line.
    HashMap<PublicKey, Records> m_reportsAndQuestions;
    HashMap<Digest, Records> m_sealsOfComments;
    HashMap<Digest, std::int64_t> m_skews;
    /// For each claim: when a person last chose to go on waiting for its silent holder.
    HashMap<Digest, std::int64_t> m_extensions;
};

/// `claim` may be null.
Holding holdingBy(const ClaimBook &book, const Claim *claim);

} // namespace dd
