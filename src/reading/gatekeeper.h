#pragma once

#include "base/job.h"
#include "intent/draft.h"
#include "reading/arrivals.h"

namespace dd {

/// A member of the project, as a gatekeeper knows them.
struct Colleague {
    QString name;
    Role role = Role::None;
};

struct ClearedField {
    FieldValue field;
    Provenance provenance;
    /// How many events were cleared before it.
    std::size_t position = 0;
};

/// The act of a person's by which an event was cleared.
struct ClearingDecision {
    Digest id{};
    /// False for a person's own write, a baseline, and an approval by version 0.1.0.
    bool isOfRelay = false;
};

/// Progress in an order's present round.
struct PassedProgress {
    const Node *issue = nullptr;
    Progress progress;
    /// Depends only on the issue and on how many came before.
    Digest id{};
    /// Whether a person cleared it, as opposed to a mandate letting it through.
    bool isCleared = false;
};

/// All that an operation can reach when a gatekeeper runs it: cleared material, the progress that mandates
/// have let through, and the gatekeeper's own drafts. Such an operation is given this in place of a session.
/// So the gate's promise rests on this library and on the one implementation of this class, in
/// service/gatekeeper.
class Gatekeeper
{
public:
    virtual ~Gatekeeper() = default;

    virtual const std::string &projectId() const = 0;
    virtual const Actor &self() const = 0;
    virtual std::int64_t now() const = 0;
    virtual const Job &job() const = 0;

    /// For the cleared board. It follows the board for as long as this object lives, but what it has handed
    /// out does not outlive `addDrafts` or `awaitArrivals`.
    virtual const Reader &reader() const = 0;
    /// The events of the cleared board, in the order in which people cleared them.
    virtual const Events &clearedEvents() const = 0;
    /// The same for fields.
    virtual std::vector<ClearedField> clearedFields() const = 0;
    /// Whether such an event came from one of this gatekeeper's drafts.
    virtual bool wrote(const Event &event) const = 0;
    virtual ClearingDecision decisionOn(const Event &event) const = 0;
    /// In an order that does not depend on when each arrived.
    virtual std::vector<PassedProgress> passedProgress() const = 0;
    /// Those that are not revoked.
    virtual std::vector<Colleague> colleagues() const = 0;

    /// This gatekeeper's own, oldest first.
    virtual std::vector<Draft> drafts(WhichDrafts which) const = 0;
    /// A copy of the cleared board with the waiting drafts on it, and a reader for such a copy.
    virtual std::unique_ptr<DraftBoard> draftBoard() const = 0;
    virtual std::unique_ptr<Reader> readerOf(DraftBoard &copy) const = 0;
    /// Shuts out other writers, catches up, and puts the planned intents that `prepare` returns into the
    /// outbox, to be decided together. It is given a `draftBoard`, and must apply them to that.
    virtual Result<> addDrafts(const std::function<Result<Intents>(DraftBoard &)> &prepare) = 0;

    /// Blocks until `feed` has something that this gatekeeper has not been told, or the time is up. It never
    /// uses the network.
    virtual Result<Arrivals> awaitArrivals(std::chrono::seconds timeout,
                                           const std::function<ArrivalFeed()> &feed) = 0;
};

} // namespace dd
