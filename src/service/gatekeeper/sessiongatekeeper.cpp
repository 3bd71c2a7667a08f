#include "service/gatekeeper/sessiongatekeeper.h"

#include "base/text.h"
#include "board/queries.h"
#include "service/mandates/admission.h"
#include "service/mandates/watching.h"
#include "service/session/oneplace.h"
#include "service/session/outbox.h"
#include "service/session/telling.h"
#include "trust/issuerecords.h"

namespace dd {

namespace {

/// All that the cleared board and the waiting drafts depend on.
auto stateOfDrafts(const Session &session)
{
    const Projection &projection = session.projection();
    return std::array<std::uint64_t, 6>{projection.clearance().generation(),
                                        projection.clearance().people().size(),
                                        projection.cleared().issueRecords().size(),
                                        projection.cleared().events().size(),
                                        session.notes(DraftNote).size(),
                                        session.notes(DraftDecisionNote).size()};
}

/// The board that the last drafts were tried on, so that the next need not apply all those again.
struct KeptDraftBoard {
    std::unique_ptr<DraftBoard> copy;
    std::array<std::uint64_t, 6> state{};
};

} // namespace

SessionGatekeeper::SessionGatekeeper(Session &session)
    : m_session(session), m_identity(session.identity()), m_caches(session.memo<ClearedReader::Caches>()),
      m_reader(session.projection(), m_caches, qs(self().name), session.now())
{
}

std::vector<ClearedField> SessionGatekeeper::clearedFields() const
{
    const ClearedView &cleared = m_session.projection().cleared();
    std::vector<ClearedField> fields;
    for (std::size_t i = 0; i < cleared.issueRecords().size(); ++i) {
        const Record &record = *cleared.issueRecords()[i];
        const auto field = IssueRecord::read(record).value_or(IssueRecord()).field();
        const LineTrust line = cleared.lineTrustOf(record.digest());
        // A released plan's fields are signed before its issues, and read better after them.
        std::size_t position = cleared.eventsBeforeRecords()[i];
        while (field && position < cleared.events().size() &&
               cleared.decisionOn(cleared.events()[position]->digest()) ==
                   cleared.decisionOn(record.digest()))
            ++position;
        if (field)
            fields.push_back({*field,
                              {line.trust, line.author ? qs(line.author->name) : QStringLiteral("unknown"),
                               line.author != nullptr, cleared.timeOf(record.digest())},
                              position});
    }
    return fields;
}

bool SessionGatekeeper::wrote(const Event &event) const
{
    const Member *author = m_session.projection().cleared().lineTrustOf(event.digest()).author;
    return author && author->key == m_identity.key;
}

ClearingDecision SessionGatekeeper::decisionOn(const Event &event) const
{
    const Record *first = m_session.projection().cleared().decisionOn(event.digest());
    return {first->digest(), first->part != 0};
}

std::vector<PassedProgress> SessionGatekeeper::passedProgress() const
{
    const ClearedView &cleared = m_session.projection().cleared();
    std::vector<PassedProgress> passed;
    for (const auto &[id, all] : m_caches.admitted) {
        const Node *issue = cleared.board().node(id);
        if (!issue || !isVisible(cleared.board(), *issue) || cleared.orders().of(id).result)
            continue;
        for (const AdmittedPiece *piece : m_reader.admittedOn(*issue))
            passed.push_back({issue, piece->progress, digestOf(id + std::to_string(piece - all.data()))});
    }
    for (const auto &[id, state] : cleared.orders().all()) {
        const Node *issue = state.result ? cleared.board().node(id) : nullptr;
        if (issue && isVisible(cleared.board(), *issue) && !isClosed(cleared.board(), *issue))
            passed.push_back({issue, m_reader.progressOf(*issue).value_or(Progress()),
                              digestOf(id + " cleared " + std::to_string(state.round)), true});
    }
    return passed;
}

std::vector<Colleague> SessionGatekeeper::colleagues() const
{
    std::vector<Colleague> active;
    for (const Member *member : m_session.projection().roster().members()) {
        if (!member->revoked)
            active.push_back({qs(member->name), member->role});
    }
    return active;
}

std::vector<Draft> SessionGatekeeper::drafts(WhichDrafts which) const
{
    std::vector<Draft> own = readDrafts(m_session, which);
    std::erase_if(own, [this](const Draft &draft) { return draft.author != m_identity.key; });
    return own;
}

std::unique_ptr<DraftBoard> SessionGatekeeper::draftBoard() const
{
    auto copy = std::make_unique<DraftBoard>(copyOfClearedBoard(m_session), m_session.options().clock);
    (*copy)->applyAll(drafts(WhichDrafts::Waiting), self());
    return copy;
}

std::unique_ptr<Reader> SessionGatekeeper::readerOf(DraftBoard &copy) const
{
    return std::make_unique<ClearedReader>(m_session.projection(), m_caches, qs(self().name), now(),
                                           &copy.preview());
}

Result<> SessionGatekeeper::addDrafts(const std::function<Result<Intents>(DraftBoard &)> &prepare)
{
    // A draft is not signed, but only whoever can use the key may write one.
    DD_CHECK(m_session.signingKey());
    Journal &journal = m_session.store().journal();
    DD_TRY(auto lock, journal.lock());
    DD_CHECK(m_session.refresh());
    // The repository's configuration is text that nobody has approved, so it is not quoted.
    if (!requireOwnRepository(m_session.store(), m_session.checkout()))
        return fail(
            ErrorCode::RemoteChanged,
            Msg::tr("This repository no longer points to the project's remote, so nothing was written."),
            Msg::tr("A person on this machine can see why with “deaddrop doctor”."));
    KeptDraftBoard kept = std::exchange(m_session.memo<KeptDraftBoard>(), {});
    if (!kept.copy || kept.state != stateOfDrafts(m_session)) {
        kept.copy.reset();
        kept.copy = draftBoard();
    }
    DD_TRY(const Intents intents, prepare(*kept.copy));
    Batch batch;
    for (OutboxNote &note : notesOfDrafts(m_session, intents))
        batch.add(note.path, std::move(note.text));
    DD_CHECK(journal.append(lock, Origin::Local, batch.chunks()));
    kept.state = stateOfDrafts(m_session);
    m_session.memo<KeptDraftBoard>() = std::move(kept);
    lock.reset();
    return m_session.refresh();
}

Result<Arrivals> SessionGatekeeper::awaitArrivals(std::chrono::seconds timeout,
                                                  const std::function<ArrivalFeed()> &feed)
{
    DD_TRY(auto arrived, awaitUntold(m_session, timeout, feed, [this] {
               takeInProgress(m_session);
               return Result<>();
           }));
    return Arrivals{std::move(arrived)};
}

void takeInProgress(Session &session)
{
    watchMandates(session);
    loadAdmitted(session);
}

} // namespace dd
