#include "service/agents/controlling.h"

#include "base/text.h"
#include "service/claims/claimrecords.h"
#include "service/write/transaction.h"

#include <set>

namespace dd {

namespace {

Result<std::vector<const Member *>> chosenMembers(const Roster &roster,
                                                  const std::optional<std::string> &name)
{
    std::vector<const Member *> members = roster.members();
    std::erase_if(members, [&](const Member *member) {
        return member->revoked || isPerson(member->role) ||
               (name && !sameIgnoringCase(member->name, trimmed(*name)) &&
                !hasFingerprint(member->key, *name));
    });
    if (members.empty() && name)
        return fail(ErrorCode::UnknownMember,
                    Msg::tr("No agent is called “%1”.").arg(shortened(qs(*name), 80)), Remedy::ListMembers);
    return members;
}

Result<> releaseWhere(Session &session, const std::function<bool(const Claim &)> &isChosen,
                      QStringList *refs = nullptr)
{
    DD_TRY(auto transaction, Transaction::begin(session));
    for (const Claim *claim : ClaimBook::of(session).allHeld()) {
        if (!isChosen(*claim))
            continue;
        DD_CHECK(writeRelease(session, transaction, *claim));
        if (refs)
            *refs << qs(refOf(claim->issue));
    }
    return transaction.commit();
}

} // namespace

Result<Controlled> controlAgents(AsPerson person, const ControlAgents &request)
{
    Session &session = person.session();
    // So that it follows other people's latest word, and knows what the agents hold.
    if (!session.options().syncsInBackground)
        (void)fetchFirst(session);
    Controlled controlled;
    std::set<std::string> actors;
    {
        DD_TRY(auto transaction, Transaction::begin(session));
        DD_TRY(const auto members, chosenMembers(session.projection().roster(), request.name));
        const JsonWriter fields = JsonWriter().text("state", verbOf(request.state));
        for (const Member *member : members) {
            if (!actors.insert(member->actor).second)
                continue;
            controlled.names << qs(member->name);
            if (request.name)
                transaction.record(
                    RecordKind::Control,
                    JsonWriter(fields).text("actor", member->actor).text("about", member->name));
        }
        if (!request.name)
            transaction.record(RecordKind::Control, fields);
        DD_CHECK(transaction.commit());
    }
    // Apart, so that nothing which could go wrong with a release keeps the stop from being signed.
    const auto hasNoRunner = [&](const Claim &claim) {
        const Member *holder = session.projection().roster().find(claim.key());
        return holder && actors.contains(holder->actor) &&
               (!claim.isByRunner || ClaimBook::of(session).isStale(claim));
    };
    if (request.state == Control::Stopped) {
        if (const auto released = releaseWhere(session, hasNoRunner, &controlled.released); !released) {
            controlled.released.clear();
            session.addCaveat(Msg::tr("What it holds could not be given back.") + u' ' +
                              released.error().text());
        }
    }
    controlled.publication = publishDecision(session);
    return controlled;
}

Result<> releaseOwnClaims(Session &session, std::string_view issue)
{
    return releaseWhere(session, [&](const Claim &claim) {
        return (issue.empty() || claim.issue == issue) && isOwnClaim(session, claim);
    });
}

Result<bool> confirmControl(Session &session)
{
    const std::uint64_t before = session.store().journal().size();
    if (ownControl(session).state == Control::Stopped)
        DD_CHECK(releaseOwnClaims(session));
    const Member *self = session.projection().roster().find(session.identity().key);
    if (self && !isConfirmed(session.projection(), ownControl(session), self->actor)) {
        DD_TRY(auto transaction, Transaction::begin(session));
        if (const Record *control = ownControl(session).record)
            transaction.recordLines(RecordKind::Confirm, {&control->digest(), 1}, {}, {});
        DD_CHECK(transaction.commit());
    }
    return session.store().journal().size() != before;
}

} // namespace dd
