#include "service/write/coverage.h"

#include "base/text.h"
#include "board/queries.h"
#include "service/mandates/watching.h"

namespace dd {

std::vector<std::string> runningOrders(Session &session)
{
    std::vector<std::string> running;
    if (session.projection().ledger().ofKind(RecordKind::Mandate).empty())
        return running;
    const ClearedReader terms(session.projection(), session.memo<ClearedReader::Caches>(), {}, session.now());
    for (const Mandate &mandate : session.projection().cleared().orders().mandates()) {
        for (const std::string &id :
             isRunning(session, mandate) ? mandate.issues : std::vector<std::string>()) {
            if (const Node *order = terms.board().node(id);
                order && terms.mandateOn(*order) == &mandate && !isDone(terms.board(), *order))
                running.push_back(id);
        }
    }
    std::ranges::sort(running);
    return running;
}

QString caveatAboutMandates(Session &session, const std::vector<std::string> &runningBefore)
{
    const std::vector<std::string> running = runningBefore.empty() ? runningBefore : runningOrders(session);
    const ClearedView &cleared = session.projection().cleared();
    QStringList refs;
    for (const std::string &id : runningBefore) {
        const Node *order = cleared.board().node(id);
        const Mandate *mandate = cleared.orders().of(id).mandate;
        if (order && cleared.isOrder(*order) && !isDone(cleared.board(), *order) && mandate &&
            isRunning(session, *mandate) && !std::ranges::binary_search(running, id))
            refs << qs(refOf(id));
    }
    return refs.isEmpty()
               ? QString()
               : Msg::tr(
                     "With other terms, this no longer runs without you: %1. Let it run again if it should.")
                     .arg(refs.join(", "));
}

} // namespace dd
