#include "service/gate/relays.h"

#include "base/text.h"

namespace dd {

namespace {

Result<std::string> mainTextKey(Session &session, std::span<const RelaySnapshot> snapshots)
{
    QString key;
    for (const Relay &relay : listRelays(session, {})) {
        if (snapshots.size() != 1 || relay.id != qs(snapshots.front().id()))
            continue;
        for (const ShownChange &change : relay.changes) {
            if (!change.field.isEmpty() && (change.field != "title" || key.isEmpty()))
                key = change.key;
        }
    }
    if (key.isEmpty())
        return fail(ErrorCode::Usage,
                    Msg::tr("--text needs one relay that has text and has not changed since it was listed."),
                    Msg::tr("List the relays again."));
    return key.toStdString();
}

} // namespace

std::vector<Relay> listRelays(Session &session, const ListRelays &request)
{
    RelayPresenter presenter(session);
    std::vector<Relay> relays;
    // Drafts may hold secrets, so they are for the people at this machine alone.
    if (isPerson(session.role())) {
        for (const auto &drafts : outboundRelays(session))
            relays.push_back(presenter.present(drafts));
    }
    const std::vector<InboundRelay> inbound = findRelays(session.projection());
    const std::vector<Mismatch> mismatches = findMismatches(session.projection(), inbound);
    for (const Mismatch &mismatch : Page{.limit = request.limit}.of(mismatches))
        relays.push_back(presenter.present(mismatch));
    for (const bool urgent : {true, false}) {
        auto surplus = std::ranges::count(inbound, urgent, &InboundRelay::urgent) -
                       static_cast<std::ptrdiff_t>(request.limit);
        for (const InboundRelay &relay : inbound) {
            if (relay.urgent == urgent && surplus-- <= 0 && (urgent || !request.onlyUrgent))
                relays.push_back(presenter.present(relay));
        }
    }
    presenter.remember();
    return relays;
}

Result<Decided> approveRelays(AsPerson person, const ApproveRelays &request)
{
    Session &session = person.session();
    DD_TRY(const auto snapshots, findSnapshots(session, request.ids));
    // This machine may have been restored from before it released these very drafts.
    if (std::ranges::any_of(snapshots, &RelaySnapshot::outbound) && !session.options().syncsInBackground)
        (void)fetchFirst(session);
    Approval approval = request.approval;
    if (request.mainText) {
        DD_TRY(const auto key, mainTextKey(session, snapshots));
        approval.edits[key] = *request.mainText;
    }
    DD_CHECK(recordApproval(session, snapshots, approval));
    return Decided{static_cast<int>(snapshots.size()), publishDecision(session)};
}

Result<Decided> rejectRelays(AsPerson person, const std::vector<std::string> &ids, const std::string &reason)
{
    Session &session = person.session();
    DD_TRY(const auto snapshots, findSnapshots(session, ids));
    DD_CHECK(recordRejection(session, snapshots, reason));
    return Decided{static_cast<int>(snapshots.size()), publishDecision(session)};
}

} // namespace dd
