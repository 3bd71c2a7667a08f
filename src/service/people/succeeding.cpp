#include "service/people/succeeding.h"

#include "base/text.h"
#include "service/people/enrolment.h"
#include "service/write/cutoff.h"
#include "trust/succession.h"

namespace dd {

namespace {

ChangedMember changedMember(Session &session, const PublicKey &key)
{
    const Publication publication = publishDecision(session);
    const std::vector<MemberInfo> members = listMembers(session);
    return {*std::ranges::find(members, qs(fingerprintOf(key)), &MemberInfo::key), publication};
}

/// The root that named this identity. A thief's own successor may have come between.
Result<PublicKey> predecessorOf(Session &session)
{
    const Projection &projection = session.projection();
    const PublicKey &self = session.identity().key;
    for (const Member *member : projection.roster().members()) {
        if (projection.roster().wasRoot(member->key) && !projection.roster().wasRoot(self) &&
            wasNamedSuccessor(projection.ledger(), member->key, self))
            return member->key;
    }
    return fail(ErrorCode::NotAllowed,
                Msg::tr("Only a key that the founder has named as its successor may take over."));
}

} // namespace

Result<ChangedMember> nameSuccessor(AsOwner root, const std::string &key)
{
    Session &session = root.session();
    DD_TRY(auto transaction, Transaction::begin(session));
    if (session.projection().roster().root() != session.identity().key)
        return fail(ErrorCode::NotAllowed, Msg::tr("Only the founder names a successor."));
    DD_TRY(const Member member, findMember(session.projection(), key));
    if (session.projection().roster().roleOf(member.key) != Role::Owner || member.isRoot)
        return fail(ErrorCode::BadRoleChange, Msg::tr("The successor must be another owner."),
                    Msg::tr("Make that key an owner first, best on another machine."));
    transaction.record(RecordKind::Successor, JsonWriter().text("member", toHex(member.key)));
    DD_CHECK(transaction.commit());
    return changedMember(session, member.key);
}

Result<Taken> previewTakeOver(Session &session, const std::optional<QString> &since)
{
    DD_CHECK(fetchFirst(session));
    DD_TRY(const PublicKey old, predecessorOf(session));
    DD_TRY(const CutOff cut, CutOff::of(session, old, since));
    return cut.shown(session.projection());
}

Result<ChangedMember> takeOver(Session &session, const std::optional<QString> &since)
{
    DD_CHECK(fetchFirst(session));
    DD_CHECK(predecessorOf(session));
    // Whoever has the old key may have revoked this one.
    DD_TRY(auto transaction, Transaction::beginEvenIfRevoked(session));
    DD_TRY(const PublicKey old, predecessorOf(session));
    DD_TRY(const CutOff cut, CutOff::of(session, old, since));
    const QString warning = cut.shown(session.projection()).warning;
    if (!isPerson(session.role()))
        transaction.actAsFounder();
    transaction.record(RecordKind::TakeOver,
                       identityFields(session.identity().actor).text("from", toHex(old)).merge(cut.fields()));
    // It would go on taking the old root's word.
    transaction.stopFirstVersion();
    DD_CHECK(transaction.commit());
    DD_CHECK(session.keyring().pin(session.identity().key));
    DD_CHECK(session.refresh());
    session.setCaveat(warning);
    return changedMember(session, session.identity().key);
}

} // namespace dd
