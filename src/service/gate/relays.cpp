#include "service/gate/relays.h"

#include "base/text.h"
#include "service/approvals/exchange.h"
#include "service/gate/inbox.h"
#include "service/gate/mandating.h"
#include "store/approvalssettings.h"

namespace dd {

namespace {

Result<std::string> mainTextKey(Session &session, std::span<const RelaySnapshot> snapshots)
{
    QString key;
    for (const Relay &relay : listRelays(session, {})) {
        if (snapshots.size() != 1 || relay.id != qs(snapshots.front().id()))
            continue;
        if (relay.issues.size() > 1 && (relay.outbound || relay.import))
            return fail(ErrorCode::Usage,
                        relay.import ? Msg::tr("An import has several texts.")
                                     : Msg::tr("A plan has several texts."),
                        Msg::tr("Name the one to replace with --edit."));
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

/// Up to `limit` of the urgent or of the quiet relays, with signed ones first. The authors take turns to give
/// their newest, and all that is unsigned counts as one author's, so that nobody can crowd another out.
std::vector<const InboundRelay *> fairShare(std::span<const InboundRelay> inbound, bool urgent,
                                            std::size_t limit)
{
    std::map<std::pair<bool, const Member *>, std::size_t> turns;
    std::vector<std::pair<std::size_t, const InboundRelay *>> ranked;
    for (auto relay = inbound.rbegin(); relay != inbound.rend(); ++relay) {
        if (relay->urgent == urgent)
            ranked.emplace_back(2 * turns[{relay->isSigned, relay->author}]++ + (relay->isSigned ? 0 : 1),
                                &*relay);
    }
    std::ranges::stable_sort(ranked, {}, [](const auto &entry) { return entry.first; });
    std::vector<const InboundRelay *> chosen;
    for (const auto &[turn, relay] : Page{.limit = limit}.of(ranked))
        chosen.push_back(relay);
    std::ranges::sort(chosen, {},
                      [](const InboundRelay *relay) { return std::pair(!relay->isSigned, relay); });
    return chosen;
}

/// Another machine may have decided them, or this one before it was restored from a backup.
void catchUpOnDrafts(Session &session, std::span<const RelaySnapshot> snapshots)
{
    if (std::ranges::none_of(snapshots, &RelaySnapshot::outbound) || session.options().syncsInBackground)
        return;
    (void)fetchFirst(session);
    (void)exchangeApprovals(session);
}

/// Whether one of the approved relays of drafts has been overtaken by a rejection.
bool hasNoRelease(Session &session, std::span<const RelaySnapshot> approved)
{
    return std::ranges::any_of(approved, [&](const RelaySnapshot &snapshot) {
        return snapshot.outbound && std::ranges::all_of(snapshot.lines, [&](const Digest &draft) {
                   return draftDecisionsOf(session).releasesOf(draft).empty();
               });
    });
}

} // namespace

std::vector<Relay> listRelays(Session &session, const ListRelays &request)
{
    RelayPresenter presenter(session);
    std::vector<Relay> relays;
    session.projection().want(Wants::Waiting);
    const Inbox inbox = findInbox(session);
    relays.reserve(inbox.outbound.size());
    for (const auto &drafts : inbox.outbound)
        relays.push_back(presenter.present(drafts));
    for (const Mismatch &mismatch : Page{.limit = request.limit}.of(inbox.mismatches))
        relays.push_back(presenter.present(mismatch));
    for (const Claim *claim : Page{.limit = request.limit}.of(inbox.silences))
        relays.push_back(presenter.present(*claim));
    for (const bool urgent : {true, false}) {
        if (!urgent && request.onlyUrgent)
            break;
        for (const InboundRelay *relay : fairShare(inbox.inbound, urgent, request.limit))
            relays.push_back(presenter.present(*relay));
    }
    presenter.remember();
    return relays;
}

Result<Relay> showRelay(Session &session, const std::string &id)
{
    DD_TRY(const auto snapshots, findSnapshots(session, {id}));
    for (Relay &relay : listRelays(session, {})) {
        if (relay.id == qs(snapshots.front().id()))
            return std::move(relay);
    }
    return fail(ErrorCode::UnknownRelay,
                Msg::tr("That relay has been decided, or has changed since it was listed."),
                Msg::tr("List the relays again, and use an id from that list."));
}

Result<Decided> approveRelays(AsPerson person, const ApproveRelays &request)
{
    Session &session = person.session();
    DD_TRY(const auto snapshots, findSnapshots(session, request.ids));
    catchUpOnDrafts(session, snapshots);
    Approval approval = request.approval;
    if (request.runUntil) {
        DD_TRY(approval.runUntil, endOfMandate(session, *request.runUntil));
    }
    if (request.mainText) {
        DD_TRY(const auto key, session.withEnough([&] { return mainTextKey(session, snapshots); }));
        approval.edits[key] = *request.mainText;
    }
    DD_CHECK(session.withEnough([&] { return recordApproval(session, snapshots, approval); }));
    const Publication publication = publishWithApprovals(session);
    if (!session.options().syncsInBackground && hasNoRelease(session, snapshots))
        return fail(ErrorCode::AlreadyDecided, session.takeCaveat());
    return Decided{static_cast<int>(snapshots.size()), publication};
}

Result<Taken> previewRejection(AsPerson person, const std::vector<std::string> &ids)
{
    Session &session = person.session();
    DD_TRY(const auto snapshots, findSnapshots(session, ids));
    return takingOfRejection(session, snapshots).shown(session.projection());
}

Result<Decided> rejectRelays(AsPerson person, const std::vector<std::string> &ids, const std::string &reason)
{
    Session &session = person.session();
    DD_TRY(const auto snapshots, findSnapshots(session, ids));
    if (ApprovalsSettings::wasEverOn(session.store().folder()))
        catchUpOnDrafts(session, snapshots);
    DD_CHECK(session.withEnough([&] { return recordRejection(session, snapshots, reason); }));
    return Decided{static_cast<int>(snapshots.size()), publishWithApprovals(session)};
}

} // namespace dd
