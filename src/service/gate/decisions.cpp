#include "service/gate/decisions.h"

#include "base/text.h"
#include "service/gate/decider.h"
#include "service/gate/importadoption.h"
#include "service/gate/mandating.h"
#include "trust/questions.h"

namespace dd {

namespace {

/// Approving tells the gatekeeper, and neither ends an order nor answers a question.
void addWhatStillWaits(Session &session, std::span<const RelaySnapshot> snapshots)
{
    const Projection &projection = session.projection();
    bool hasResult = false;
    Events events;
    for (const RelaySnapshot &snapshot : snapshots) {
        for (const Digest &line : snapshot.lines) {
            const Record *record = projection.ledger().find(line);
            hasResult = hasResult || (record && record->kind == RecordKind::Result);
            if (const Event *event = projection.log().find(line))
                events.push_back(event);
        }
    }
    if (hasResult)
        session.addCaveat(Msg::tr("The gatekeeper has the result. Its order stays open, and goes to no agent "
                                  "until it is sent back."));
    if (lastQuestionAmong(projection, events))
        session.addCaveat(Msg::tr("The gatekeeper has the question. Its agent waits until the gatekeeper or "
                                  "a person comments on the issue."));
}

} // namespace

Result<> recordApproval(Session &session, std::span<const RelaySnapshot> snapshots, Approval approval)
{
    DD_TRY(auto transaction, Transaction::begin(session));
    Decider decider(session, transaction);
    if (approval.onlyOpen && std::ranges::none_of(snapshots, &RelaySnapshot::isImport))
        return fail(ErrorCode::Usage, Msg::tr("--only-open is for an import, so nothing was approved."));
    QStringList caveats;
    for (const RelaySnapshot &snapshot : snapshots) {
        if (snapshot.isImport) {
            DD_TRY(caveats.emplace_back(), adoptShownImport(session, decider, snapshot, approval));
        } else {
            DD_CHECK(decider.approve(snapshot, approval));
        }
    }
    if (decider.editsUsed() < approval.edits.size())
        return fail(ErrorCode::Usage,
                    Msg::tr("An edit names no text of this relay, so nothing was approved."),
                    Msg::tr("Only titles, descriptions and comments can be edited. “relay list --json” gives "
                            "their keys."));
    DD_CHECK(decider.drafts().requireAllDropped(approval));
    if (approval.runUntil)
        DD_CHECK(decider.drafts().letRun(*approval.runUntil));
    DD_CHECK(transaction.commit());
    session.addCaveat(caveats.join(u' ').trimmed());
    session.addCaveat(decider.drafts().caveat());
    addWhatStillWaits(session, snapshots);
    if (approval.runUntil)
        warnIfStalled(session);
    return {};
}

Taking takingOfRejection(Session &session, std::span<const RelaySnapshot> snapshots)
{
    const Clearance &clearance = session.projection().clearance();
    std::vector<Digest> lines;
    for (const RelaySnapshot &snapshot : snapshots) {
        std::ranges::copy_if(snapshot.own, std::back_inserter(lines),
                             [&](const Digest &line) { return clearance.isUndecided(line); });
    }
    return Taking::of(session, std::move(lines));
}

Result<> recordRejection(Session &session, std::span<const RelaySnapshot> snapshots, std::string_view reason)
{
    DD_TRY(const auto clean, cleanText(Field::Reason, reason));
    DD_TRY(auto transaction, Transaction::begin(session));
    Decider decider(session, transaction);
    const Taking taking = takingOfRejection(session, snapshots);
    const QString warning = taking.shown(session.projection()).warning;
    for (const RelaySnapshot &snapshot : snapshots)
        DD_CHECK(decider.reject(snapshot, clean, taking));
    DD_CHECK(transaction.commit());
    session.setCaveat(warning);
    return {};
}

} // namespace dd
