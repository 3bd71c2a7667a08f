#include "service/view/orderreader.h"

#include "base/text.h"
#include "board/criteria.h"
#include "board/queries.h"
#include "reading/terms.h"
#include "service/claims/results.h"
#include "service/mandates/watching.h"
#include "service/repos/crosslinks.h"
#include "service/view/sharedreader.h"

namespace dd {

OrderReader::OrderReader(const SharedReader &shared)
    : ClearedReader(shared.session().projection(), shared.session().memo<Caches>(), {}, shared.now()),
      m_shared(shared)
{
}

Provenance OrderReader::provenanceOf(const Event &event) const
{
    return m_shared.provenanceOf(event);
}

QString OrderReader::idOf(std::string_view id) const
{
    return m_shared.idOf(id);
}

QString OrderReader::commentIdOf(const Node &issue, std::string_view comment) const
{
    return m_shared.commentIdOf(issue, comment);
}

QString OrderReader::self() const
{
    return m_shared.self();
}

const Mandate *OrderReader::runningMandateOn(const Node &issue) const
{
    const Mandate *mandate = mandateOn(issue);
    return mandate && isRunning(m_shared.session(), *mandate) ? mandate : nullptr;
}

std::optional<Progress> OrderReader::progressOf(const Node &issue) const
{
    Session &session = m_shared.session();
    const Piece *result = standingResultOn(session, issue.id);
    if (!result)
        return holdingOf(issue).claim == ClaimState::None || isDone(board(), issue) || !isOrder(issue)
                   ? std::nullopt
                   : std::optional(Progress());
    const Member *agent = session.projection().roster().authorOf(*result->record);
    const bool isCleared = session.projection().cleared().hasApplied(result->record->digest());
    if (!isCleared && !mayTake(*this, issue, agent ? Actor{agent->actor, agent->name} : Actor{result->actor}))
        return std::nullopt;
    const auto criteria = static_cast<std::size_t>(criteriaIn(issue.description).size());
    Progress progress = result->progress.upTo(criteria);
    progress.unblocks = agent && agent->activeRole() == Role::Agent && progress.meetsAll(criteria) &&
                        runningMandateOn(issue) && result->criteria == criteriaMark(issue.description);
    return progress;
}

Holding OrderReader::holdingOf(const Node &issue) const
{
    const ClaimBook &book = ClaimBook::of(m_shared.session());
    return isClosed(board(), issue) ? Holding() : holdingBy(book, book.leaseOn(issue.id));
}

const CrossLinks &OrderReader::crossLinks() const
{
    if (!m_crossLinks)
        m_crossLinks = findPeoplesCrossLinks(m_shared.session(), board());
    return *m_crossLinks;
}

} // namespace dd
