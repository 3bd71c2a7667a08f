#include "service/gate/audit.h"

#include "base/text.h"
#include "service/gate/inbox.h"
#include "service/write/transaction.h"

namespace dd {

std::vector<Relay> listUnaudited(AsAuditor auditor, const Page &page)
{
    Session &session = auditor.session();
    const Projection &projection = session.projection();
    const Verdicts verdicts(projection);
    std::vector<InboundRelay> relays = inboundRelays(session);
    std::ranges::stable_partition(relays, &InboundRelay::urgent);
    std::vector<const InboundRelay *> unjudged;
    for (auto relay = relays.begin(); relay != relays.end() && unjudged.size() < page.end(); ++relay) {
        const auto given = verdicts.on(RelaySnapshot::of(projection, *relay).lines);
        if (std::ranges::none_of(given, [&](const Verdict &verdict) {
                return verdict.auditor->key == session.identity().key && verdict.coversAll;
            }))
            unjudged.push_back(&*relay);
    }
    RelayPresenter presenter(session);
    std::vector<Relay> waiting;
    for (const InboundRelay *relay : page.of(unjudged))
        waiting.push_back(presenter.present(*relay));
    presenter.remember();
    return waiting;
}

Result<QString> giveVerdict(AsAuditor auditor, const GiveVerdict &request)
{
    Session &session = auditor.session();
    DD_TRY(const auto reason, cleanText(Field::Reason, request.reason));
    DD_TRY(const auto snapshots, findSnapshots(session, {request.relay}));
    if (snapshots.front().outbound)
        return fail(ErrorCode::NotAllowed, Msg::tr("Auditors judge inbound relays only."));
    DD_TRY(auto transaction, Transaction::begin(session));
    transaction.record(RecordKind::Verdict, JsonWriter()
                                                .text("verdict", request.verdict)
                                                .text("reason", reason)
                                                .digests("lines", snapshots.front().lines));
    DD_CHECK(transaction.commit());
    return qs(snapshots.front().id());
}

} // namespace dd
