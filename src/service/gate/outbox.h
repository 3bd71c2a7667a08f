#pragma once

#include "board/rewindableboard.h"
#include "service/write/intent.h"
#include "service/write/transaction.h"

/// The gatekeeper's writes wait here, as private notes that never enter Git.
namespace dd {

struct Draft {
    Digest digest{};
    PublicKey author{};
    std::int64_t time = 0;
    Intent intent;
    /// Empty while it waits; then "approved", "edited" or "rejected".
    std::string outcome;
    QString reason, decidedBy;
    std::int64_t decidedAt = 0;
};

enum class WhichDrafts : std::uint8_t { Waiting, All };
/// Oldest first. A gatekeeper gets only its own.
std::vector<Draft> readDrafts(Session &session, WhichDrafts which);

void addDraft(Session &session, Transaction &transaction, const Intent &intent);
void decideDrafts(Session &session, Transaction &transaction, std::span<const Digest> drafts,
                  const char *outcome, std::string_view reason);

/// A board as it would be with some intents carried out. The original is left alone.
class DraftPreview
{
public:
    /// The cleared board, with events from `writer`.
    DraftPreview(Session &session, EventWriter &writer);
    DraftPreview(const DraftPreview &) = delete;
    DraftPreview &operator=(const DraftPreview &) = delete;
    ~DraftPreview();

    const Board &board() const { return m_stage.state.board(); }
    /// Returns the new events, which last as long as the rehearsal. A failure changes nothing on the board.
    Result<Events> apply(Intent &intent, const Actor &actor);

private:
    /// A copy of the cleared board, which one rehearsal leaves to the session's next.
    struct Stage {
        RewindableBoard state;
        std::optional<std::uint64_t> generation;
        std::size_t events = 0;
    };

    std::shared_ptr<Stage> m_spare;
    Stage m_stage;
    EventWriter &m_writer;
    EventLog m_log;
};

/// A rehearsal whose events go nowhere.
class DraftBoard
{
public:
    explicit DraftBoard(Session &session) : m_ids(session.options().clock), m_preview(session, m_writer) {}

    DraftPreview *operator->() { return &m_preview; }
    /// Applies those of the drafts that still can be.
    void applyAll(std::vector<Draft> drafts, const Actor &actor);

private:
    IdSource m_ids;
    EventWriter m_writer{m_ids, "draft"};
    DraftPreview m_preview;
};

} // namespace dd
