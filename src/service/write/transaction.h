#pragma once

#include "service/session/session.h"
#include "store/batch.h"
#include "trust/issuerecords.h"

namespace dd {

/// One atomic write: events, the records that sign them, and private notes. It holds the journal's lock,
/// so the session's boards are current from `begin` on. Dropping it writes nothing.
class Transaction
{
public:
    /// Refused to a gatekeeper: whatever it signed would leave this machine without a person's approval.
    /// Refused to a revoked key too, since nothing that it signs would count, and in a copy of the
    /// repository.
    static Result<Transaction> begin(Session &session);
    static Result<Transaction> beginEvenIfRevoked(Session &session);
    Transaction(Transaction &&) = default;

    /// The chain of events that continues the shared log.
    EventWriter &events();
    /// Plans on the shared board, as this identity.
    Planner planner();
    /// Chooses every rank in this write.
    std::shared_ptr<Ranker> ranker();
    /// Files the events written since the last call in this identity's log, under its seal.
    std::vector<Digest> seal(const JsonWriter &fields = {});
    /// Files given lines in the log of `actor`, under this identity's seal, which also names `records`.
    std::vector<Digest> sealAs(const Actor &actor, std::vector<std::string> lines, const JsonWriter &fields,
                               std::span<const Digest> records = {});

    Digest record(RecordKind kind, const JsonWriter &body, std::optional<std::int64_t> time = {});
    /// As many records as it takes to name `lines`, with `authors` beside them if there are any.
    void recordLines(RecordKind kind, std::span<const Digest> lines, std::span<const std::string> authors,
                     const JsonWriter &body);
    /// Dated after any earlier record that it overwrites, whatever the clocks say.
    Digest addIssueRecord(const IssueRecord &change);
    void addMedia(std::string_view name, std::string bytes);
    /// A private note, or a line that this identity does not vouch for.
    Digest note(std::string_view path, std::string text) { return m_batch.add(path, std::move(text)); }
    /// Makes version 0.1.0 show its gatekeeper nothing from here on.
    void stopFirstVersion();
    /// For the founder, whose root record does not exist yet.
    void actAsFounder();

    /// Says that what a person writes here answers a relay, which showed it as the gatekeeper reads it.
    void followsReview() { m_followsReview = true; }
    /// Marks the records from here to the next call as those of one decision.
    void beginDecision() { m_part = 1; }

    /// In place of committing, for lines that only count if a push takes them.
    Batch takeUnsaved() { return std::move(m_batch); }
    /// Flushes to the disk, unlocks and refreshes the session. A person's write is checked first, and if the
    /// gatekeeper does not get it as it was meant, the session is left a caveat.
    Result<> commit();

private:
    Transaction(Session &session, const SigningKey &key, Journal::Lock lock);
    void recordRanksForCleared();

    Session &m_session;
    const SigningKey &m_key;
    Journal::Lock m_lock;
    ChainPosition m_position;
    std::unique_ptr<EventWriter> m_events;
    std::shared_ptr<Ranker> m_ranker;
    Batch m_batch;
    /// The events that a person has sealed here as their own.
    std::unique_ptr<EventLog> m_personsEvents = std::make_unique<EventLog>();
    std::vector<IssueRecord> m_issueRecords;
    bool m_followsReview = false, m_vouches = false;
    int m_part = 0;
    /// The time of each issue record added here, by its key.
    std::map<std::string, std::int64_t> m_recordTimes;
};

/// Plans events in a transaction of their own, and commits them under the identity's seal.
Result<> writeEvents(Session &session, const std::function<Result<>(Planner &)> &work);

/// The fields by which a record says who a key is.
JsonWriter identityFields(const Actor &actor);

} // namespace dd
