#include "service/agents/holding.h"

#include "board/queries.h"
#include "reading/terms.h"
#include "service/agents/offers.h"
#include "service/claims/claimrecords.h"
#include "service/view/sharedreader.h"
#include "service/write/transaction.h"

namespace dd {

Hold holdOn(Session &session, const std::string &issue)
{
    const ClaimBook &book = ClaimBook::of(session);
    const Identity &self = session.identity();
    const Claim *claim = book.claimOf(self.key, issue);
    if (claim && claim->ended && claim->ended->key == self.key)
        return claim->ended->kind == RecordKind::Result ? Hold::Finished : Hold::Released;

    const SharedReader reader(session);
    const Reader &terms = reader.terms();
    const Node *order = terms.board().node(issue);
    if (!claim || book.takenBy(*claim) || !order || !isVisible(terms.board(), *order) ||
        !terms.isOrder(*order) || isClosed(terms.board(), *order) || !mayTake(terms, *order, self.actor))
        return Hold::Lost;
    if (hasOpenQuestion(book, self.key, issue))
        return Hold::Asking;
    return holderCallsItDone(reader, *claim) ? Hold::Finished : Hold::Held;
}

Result<> keepLeaseAlive(Session &session, const std::string &issue)
{
    const ClaimBook &book = ClaimBook::of(session);
    const Claim *claim = book.claimOf(session.identity().key, issue);
    if (!claim || claim->ended || session.now() - book.renewedAt(*claim) < claim->lease / 2)
        return {};
    DD_TRY(auto transaction, Transaction::begin(session));
    transaction.record(RecordKind::Alive, JsonWriter().text("issue", issue));
    return transaction.commit();
}

} // namespace dd
