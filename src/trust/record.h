#pragma once

#include "base/jsonwriter.h"
#include "intent/attention.h"
#include "log/flatjson.h"
#include "log/line.h"
#include "trust/keys.h"

/// Deaddrop's own signed lines. docs/records.md is their specification.
namespace dd {

inline constexpr int RecordVersion = 1;
/// Far below the limit on a line's size, so that a person's record is never set aside.
inline constexpr std::size_t MostLinesInARecord = 20000;

enum class RecordKind : std::uint8_t {
    Seal,
    Approve,
    Baseline,
    Exclude,
    Lift,
    Root,
    Grant,
    Revoke,
    Policy,
    Request,
    Verdict,
    Declare,
    Link,
    Claim,
    Attach,
    Import,
    Successor,
    TakeOver,
    Field,
    Result,
    Adopt,
    SendBack,
    Settle,
    Mandate,
    Ticket,
    Join,
    Control,
    Confirm,
    Usage,
    Alive,
    Name,
    HoldBack,
    Rank,
    /// An unknown kind or a newer version. It holds its place in its chain and does nothing else.
    Unknown,
};

/// What the rest of the program needs to know about a kind of record. Each kind has one row, in record.cpp.
struct RecordTraits {
    enum Flag : std::uint8_t {
        /// Its `lines` are ones that it signs for. A person's record thereby clears them.
        Vouches = 1,
        /// It changes who or what counts, so that trust must be worked out anew.
        Governs = 2,
        /// Only a person may sign it. From anyone else it is an alarm.
        IsDecision = 4,
        /// It is an IssueRecord, which passes the gate as an event does.
        BelongsToIssue = 8,
        /// It changes what the shared board shows, so quarantining its author takes it too.
        ShowsOnBoard = 16,
    };

    RecordKind kind;
    /// Its `kind` on the branch.
    std::string_view name;
    unsigned flags = 0;
};

std::string_view nameOf(RecordKind kind);
bool hasTrait(RecordKind kind, RecordTraits::Flag flag);
std::vector<RecordKind> kindsThat(RecordTraits::Flag flag);

/// The fields that every reader needs. Rarer ones are read on demand through `body`.
struct Record {
    enum State : std::uint8_t {
        Malformed,
        OtherProject,
        BadSignature,
        /// Its key wrote it, but something that it names is missing.
        Incomplete,
        Complete,
    };

    Line line;
    PublicKey key{};
    /// The key's previous record, and the grant that a person acts under. Zeros for none.
    Digest prev{}, grant{};
    std::vector<Digest> saw, lines;
    /// For an approval: the person's lines that cover up text in `lines`. It counts only while they do.
    std::vector<Digest> covers;
    /// For a person's seal: the last line of a person's that came before its lines when they were written, if
    /// others' lines lay between.
    std::vector<Digest> after;
    /// The record that `prev` names, once the ledger has found it.
    Record *previous = nullptr;
    std::int64_t time = 0;
    /// The logical clock of a person's record; 0 for anyone else's.
    std::int64_t clock = 0;
    RecordKind kind = RecordKind::Unknown;
    /// 1 if it is the first record of a decision, and 2 if it continues the decision of `prev`.
    std::uint8_t part = 0;
    Attention attention = Attention::None;
    /// Whether it names the authors of its lines, rather than being their author's own.
    bool namesAuthors = false;
    /// For an exclusion: whether it asks for its lines to be erased.
    bool purges = false;
    /// From an excerpt, which may lack its lines and the records around it; and its Excerpt::Marks there.
    bool isAssumed = false;
    std::uint8_t marks = 0;
    State state = Malformed;

    const Digest &digest() const { return *line.digest; }
    bool isSigned() const { return state >= Incomplete; }
    bool vouches() const { return hasTrait(kind, RecordTraits::Vouches); }
    bool belongsToIssue() const { return hasTrait(kind, RecordTraits::BelongsToIssue); }
    /// Valid until this thread next parses JSON.
    FlatJson body() const;
    /// The hashes in a field of the body.
    std::vector<Digest> digestsUnder(std::string_view field) const;
    /// The key in a field of the body, or zeros.
    PublicKey keyUnder(std::string_view field) const;
    bool hasValidSignature() const;
};

/// The state is Malformed, OtherProject or, until the signature has been checked, BadSignature.
Record parseRecord(const Line &line, std::string_view project, FlatJson &scratch);

/// Where a new record joins its key's chain and, for a person, the other people's.
struct ChainPosition {
    Digest prev{}, grant{};
    std::vector<Digest> saw;
    std::int64_t clock = 0;
};

/// Signs records and advances `position` past each.
std::string signRecord(const SigningKey &key, std::string_view project, ChainPosition &position,
                       RecordKind kind, std::int64_t time, const JsonWriter &body);

/// Puts a new signature on a record whose fields have been changed.
std::string signAgain(const SigningKey &key, std::string record);

std::string recordLogPath(const PublicKey &key);

} // namespace dd
