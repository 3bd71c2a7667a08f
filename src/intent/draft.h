#pragma once

#include "base/digest.h"
#include "board/rewindableboard.h"
#include "intent/intent.h"
#include "log/eventlog.h"

namespace dd {

/// Whether a person has decided on a draft, and how. `Edited` is approved in other words.
enum class DraftOutcome : std::uint8_t { Waiting, Approved, Edited, Rejected };
/// As the outbox stores it and replies say it.
const char *nameOf(DraftOutcome outcome);

/// One write of a gatekeeper's. It waits in the outbox, on the gatekeeper's machine, and never enters Git.
struct Draft {
    Digest digest{};
    /// The gatekeeper's public key.
    std::array<std::uint8_t, 32> author{};
    std::int64_t time = 0;
    Intent intent;
    DraftOutcome outcome = DraftOutcome::Waiting;
    QString reason, decidedBy;
    std::int64_t decidedAt = 0;
    /// The same for the drafts that one call made. Empty in those of version 0.1.0.
    std::string call;
    /// The same for the drafts that one decision dealt with alike.
    Digest decision{};
    /// Whether this decision has replaced one of which the gatekeeper may have been told.
    bool wasDecidedBefore = false;
    /// For a rejection: whether its reason is still on its way from another machine.
    bool awaitsReason = false;
};

enum class WhichDrafts : std::uint8_t { Waiting, All };

/// Tries intents out on a spare copy of the cleared board, and puts that copy back as it was when it ends.
class DraftPreview
{
public:
    /// The events come from `writer`. If they are to be published, their ranks come from the write's
    /// `ranker`.
    DraftPreview(std::shared_ptr<RewindableBoard> copy, EventWriter &writer,
                 std::shared_ptr<Ranker> ranker = {});
    DraftPreview(const DraftPreview &) = delete;
    DraftPreview &operator=(const DraftPreview &) = delete;
    ~DraftPreview();

    const Board &board() const { return m_copy->board(); }
    /// What the applied intents have set that is not on a board, in order.
    const std::vector<Link> &links() const { return m_links; }
    const std::vector<FieldValue> &fields() const { return m_fields; }
    /// Returns the new events, which last as long as the preview. A failure changes nothing on the board.
    Result<Events> apply(Intent &intent, const Actor &actor);
    /// Applies those of the drafts that still can be.
    void applyAll(std::vector<Draft> drafts, const Actor &actor);

private:
    std::shared_ptr<RewindableBoard> m_copy;
    EventWriter &m_writer;
    Ranker::SeenOn m_seenOn;
    std::shared_ptr<Ranker> m_ranker;
    EventLog m_log;
    std::vector<Link> m_links;
    std::vector<FieldValue> m_fields;
};

/// A preview whose events go nowhere.
class DraftBoard
{
public:
    DraftBoard(std::shared_ptr<RewindableBoard> copy, Clock clock)
        : m_ids(std::move(clock)), m_preview(std::move(copy), m_writer)
    {
    }

    DraftPreview *operator->() { return &m_preview; }
    const DraftPreview &preview() const { return m_preview; }

private:
    IdSource m_ids;
    EventWriter m_writer{m_ids, "draft"};
    DraftPreview m_preview;
};

} // namespace dd
